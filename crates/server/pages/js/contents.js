// The server's games and words, and putting those words together.

/** @import {Game} from "./types.js" */

/**
 * @type {{version: string, language: string, languages: [tag: string, name: string][],
 *   words: Record<string, string>, games: Game[], name_length: number,
 *   import_bytes: number, shared_address: string | null}}
 */
export const contents = await (await fetch("/contents.json")).json();

/**
 * A message from the Fluent files, with its values filled in.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function say(id, values = {}) {
  const template = contents.words[id];
  if (template === undefined) throw new Error(`no message is called ${id}`);
  return template.replace(/\{\$([\w-]+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} spec */
export function gameOf(spec) {
  return contents.games.find(({ name }) => name === spec.split(":")[0]);
}
