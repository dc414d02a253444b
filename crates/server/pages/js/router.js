// Showing the page for the address, without loading the document again.

import { errorMessage, Refusal } from "./api.js";
import { say } from "./contents.js";
import { href, OWN_PAGES, pathOf } from "./deployment.js";
import { h } from "./dom.js";
import { clearToast } from "./notices.js";

/** @import {PageLoaders} from "./types.js" */

/** @type {PageLoaders} */
const PAGES = {
  "": () => import("./pages/home.js"),
  t: () => import("./pages/table.js"),
  new: () => import("./pages/setup.js"),
  rules: () => import("./pages/rules.js"),
  history: () => import("./pages/history.js"),
  review: () => import("./pages/review.js"),
  analysis: () => import("./pages/analysis.js"),
  editor: () => import("./pages/editor.js"),
  retry: () => import("./pages/retry.js"),
  puzzle: () => import("./pages/puzzle.js"),
  learn: () => import("./pages/learn.js"),
  lesson: () => import("./pages/lesson.js"),
  due: () => import("./pages/due.js"),
  drill: () => import("./pages/drill.js"),
  learners: () => import("./pages/learners.js"),
  worksheet: () => import("./pages/worksheet.js"),
  about: () => import("./pages/about.js"),
  ...OWN_PAGES,
};

let pageLifetime = new AbortController();
let shownPath = "";

/** @param {string} why */
export function errorPage(why) {
  const home = h("a", { href: href("/"), class: "button primary" }, say("page-to-games"));
  return h("main", "sheet error-page", h("h1", {}, say("page-dead-end")), h("p", {}, why), home);
}

/** @param {string} text */
export function setTitle(text) {
  document.title = `${text} · ${say("app-title")}`;
}

/** @param {HTMLElement} main */
export function mount(main) {
  document.querySelector("main")?.replaceWith(main);
  setTitle(main.querySelector("h1")?.textContent ?? "");
  main.tabIndex = -1;
  main.focus({ preventScroll: true });
}

export async function route() {
  const [, first, ...rest] = pathOf(location).split("/");
  pageLifetime.abort();
  document.querySelector("dialog")?.close();
  clearToast();
  pageLifetime = new AbortController();
  shownPath = pathOf(location);
  const { signal } = pageLifetime;
  // The page that is being left must take no more input while the next one loads.
  for (const leaving of document.querySelectorAll("main")) leaving.inert = true;
  const build = async () => {
    if (!Object.hasOwn(PAGES, first)) throw new Refusal(say("page-missing"));
    return (await PAGES[first]()).page(rest[0] ?? "", signal);
  };
  const main = await build().catch(async (error) => errorPage(await errorMessage(error)));
  if (signal.aborted) return;
  mount(main);
  scrollTo(0, 0);
  for (const link of document.querySelectorAll("body > header nav a")) {
    link.ariaCurrent = link.getAttribute("href") === href(`/${first}`) ? "page" : null;
  }
}

/** @param {string} path */
export function navigate(path) {
  if (path !== pathOf(location)) history.pushState(null, "", href(path));
  return route();
}

/**
 * Changes the address of the page that is shown, and leaves no step for Back.
 * @param {string} path
 */
export function replacePath(path) {
  history.replaceState(null, "", href(path));
  shownPath = path;
}

addEventListener("popstate", () => pathOf(location) !== shownPath && route());
addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (link?.origin === location.origin && !link.target && isPlain) {
    event.preventDefault();
    navigate(pathOf(link));
  }
});
