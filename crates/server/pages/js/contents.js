// The list of games, and the messages in the visitor's language.

import { contentsUrl } from "./deployment.js";

/** @import {Contents, Pattern} from "./protocol.js" */
/** @typedef {Record<string, string | number>} Values */

/** @type {Contents} */
export const contents = await (await fetch(contentsUrl)).json();

const plurals = new Intl.PluralRules(contents.locale);
const numbers = new Intl.NumberFormat(contents.locale, { useGrouping: false });
const lists = new Intl.ListFormat(contents.locale);

/**
 * @param {Pattern} pattern
 * @param {Values} values
 * @returns {string}
 */
function format(pattern, values) {
  if (typeof pattern === "string") {
    return pattern.replace(/\{\$([\w-]+)\}/g, (_, name) => {
      const value = values[name];
      return typeof value === "number" ? numbers.format(value) : value;
    });
  }
  if (Array.isArray(pattern)) return pattern.map((part) => format(part, values)).join("");
  const value = values[pattern.selector];
  const keys = [String(value), typeof value === "number" && plurals.select(value)];
  const variant = pattern.variants.find(([key]) => keys.includes(key));
  return format((variant ?? pattern.variants[pattern.default])[1], values);
}

/**
 * Formats a message from the Fluent files. A count must be a number, or it selects no plural.
 * @param {string} id
 * @param {Values} values
 */
export function say(id, values = {}) {
  const pattern = contents.words[id];
  if (pattern === undefined) throw new Error(`no message is called ${id}`);
  return format(pattern, values);
}

/**
 * Joins names as the language does: "Ana, Bea and Caio".
 * @param {string[]} names
 */
export function formatList(names) {
  return lists.format(names);
}

/** @param {string} spec */
export function gameOf(spec) {
  return contents.games.find(({ name }) => name === spec.split(":")[0]);
}

/**
 * The bots to choose from, of those that can play. `master` is left out, since it is level 5.
 * @param {string} spec
 * @param {string[]} names
 */
export function botsToOffer(spec, names) {
  return gameOf(spec)?.bots.filter(({ name }) => names.includes(name) && name !== "master") ?? [];
}

/** Each game, and each preset that has a name of its own. */
export function namedGames() {
  return contents.games.flatMap(({ name, spec, title, help, presets }) => [
    { name, spec, title, help },
    ...presets
      .filter(({ featured }) => featured)
      .map((it) => ({ name: it.name, spec: `${name}:${it.name}`, title: it.label, help: it.help })),
  ]);
}
