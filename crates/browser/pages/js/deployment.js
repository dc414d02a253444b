// The addresses of the static site. A page's path is in the fragment, so the site works in any folder
// of any host, and every page survives a reload.

import { loadLocal, saveLocal } from "./storage.js";

/** @import {PageLoaders} from "./types.js" */

const offered = (document.documentElement.dataset.languages ?? "").split(" ");
const wanted = [loadLocal("language", ""), ...navigator.languages.map((tag) => tag.split("-")[0])];
const language = wanted.find((tag) => offered.includes(tag)) ?? offered[0];

/** @type {boolean} */
export const hasServer = false;
export const contentsUrl = new URL(`../contents/${language}.json`, import.meta.url).href;

/** @type {PageLoaders} */
export const OWN_PAGES = {
  game: () => import("./pages/shared-game.js"),
  move: () => import("./pages/friends-move.js"),
};

/** @param {string} path */
export function href(path) {
  return `#${path}`;
}

/** @param {Location | HTMLAnchorElement} address */
export function pathOf({ hash }) {
  return hash.startsWith("#/") ? hash.slice(1) : "/";
}

/** @param {string} tag */
export function rememberLanguage(tag) {
  saveLocal("language", tag);
}
