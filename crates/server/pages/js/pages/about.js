// Who invented the games, and what inspired the program.

import { contents, say } from "../contents.js";
import { hasServer } from "../deployment.js";
import { h } from "../dom.js";

/** A paragraph, or a list if its lines are in two columns. @param {string} text */
function block(text) {
  const rows = text.split("\n").map((line) => line.split(/ {2,}/));
  if (rows.length === 1) return h("p", {}, text);
  return h("dl", {}, ...rows.flatMap(([term, words]) => [h("dt", {}, term), h("dd", {}, words)]));
}

/** @type {import("../types.js").Page} */
export function page() {
  const blocks = say("about", { version: contents.version }).split("\n\n").map(block);
  const privacy = h("p", {}, say(hasServer ? "page-privacy" : "site-privacy"));
  return h("main", "sheet about", h("h1", {}, say("page-about")), ...blocks, privacy);
}
