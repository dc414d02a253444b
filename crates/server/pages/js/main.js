// The frame around every page.

import { explain } from "./api.js";
import { contents, say } from "./contents.js";
import { button, h, iconButton } from "./dom.js";
import { remember } from "./kept.js";
import { dialog, notices, toast } from "./notices.js";
import { route } from "./router.js";

/** Takes the owner's key out of the address, so that it is not passed on with a link. */
function takeOwnerKey() {
  const key = /^#owner=(\w+)/.exec(location.hash)?.[1];
  if (key) {
    remember("owner", key);
    history.replaceState(null, "", location.pathname);
  }
  return key;
}

/** Choosing the system's own theme goes back to following the system. */
function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || system) === "dark" ? "light" : "dark";
  dataset.theme = next === system ? "" : next;
  remember("theme", dataset.theme);
}

/** The server must know the choice for a socket too, so it is a cookie. */
function chooseLanguage() {
  const choices = contents.languages.map(([lang, name]) => {
    const choose = () => {
      // biome-ignore lint/suspicious/noDocumentCookie: the cookie store needs HTTPS, which a LAN lacks.
      document.cookie = `language=${lang}; path=/; max-age=31536000; samesite=lax`;
      location.reload();
    };
    return button({ lang, "aria-pressed": String(lang === contents.language) }, choose, name);
  });
  dialog(say("menu-language"), ...choices);
}

document.documentElement.lang = contents.language;
const mark = h("img", { src: "/art/mark.svg", alt: "", width: 30, height: 30 });
const links = h(
  "nav",
  { "aria-label": say("app-title") },
  h("a", { href: "/rules" }, say("menu-rules")),
  h("a", { href: "/history" }, say("menu-history")),
);
const header = h(
  "header",
  {},
  h("a", { href: "/", class: "brand" }, mark, say("app-title")),
  links,
  iconButton("language", say("menu-language"), chooseLanguage),
  iconButton("theme", say("page-theme"), switchTheme),
);
document.body.append(header, h("main"), ...notices);

// Whatever a button sets going, a refusal or a fault is shown.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason?.name !== "AbortError") explain(event.reason).then(toast);
});
addEventListener("error", ({ error }) => error && toast(say("page-fault")));
// A board takes the focus by itself, but shows its cursor only to those who use the keys.
addEventListener("keydown", () => document.body.classList.add("keyed"), true);
addEventListener("pointerdown", () => document.body.classList.remove("keyed"), true);
addEventListener("hashchange", () => takeOwnerKey() && route());
takeOwnerKey();
route();
