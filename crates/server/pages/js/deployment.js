// The addresses of the pages that a server serves. The static site has its own version of this file.

/** @import {PageLoaders} from "./types.js" */

/** @type {boolean} */
export const hasServer = true;
export const contentsUrl = "/contents.json";

/** @type {PageLoaders} The pages that only this deployment has. */
export const OWN_PAGES = {};

/**
 * The address of a page. A packed record goes into the fragment, which may be of any length.
 * @param {string} path Such as `/history/3`.
 */
export function href(path) {
  return path.replace("/link~", "/link~#");
}

/**
 * The path of the page that an address leads to.
 * @param {Location | HTMLAnchorElement} address
 */
export function pathOf({ pathname, hash }) {
  return pathname.endsWith("/link~") ? pathname + hash.slice(1) : pathname;
}

/**
 * The choice is a cookie, because the server needs it for WebSockets too.
 * @param {string} tag
 */
export function rememberLanguage(tag) {
  // biome-ignore lint/suspicious/noDocumentCookie: the cookie store needs HTTPS, which a LAN lacks.
  document.cookie = `language=${tag}; path=/; max-age=31536000; samesite=lax`;
}
