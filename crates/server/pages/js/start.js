// Going to a table: a new one, or that of a stored game.

import { call } from "./api.js";
import { gameOf } from "./contents.js";
import { recall, remember } from "./kept.js";
import { go } from "./router.js";

/** @import {Row, Setup} from "./types.js" */

/** A second click, while the first waits for the server, must not make a second table. */
let isAsking = false;

/**
 * @param {string} path
 * @param {object} body
 */
async function enter(path, body) {
  if (isAsking) return;
  isAsking = true;
  try {
    await go(`/t/${(await call(path, body)).code}`);
  } finally {
    isAsking = false;
  }
}

/**
 * @param {string} game
 * @returns {Promise<Setup>}
 */
export function setupOf(game) {
  return call(`setup?${new URLSearchParams({ game })}`);
}

/** @param {string} spec */
const levelKey = (spec) => `level ${gameOf(spec)?.name}`;

/**
 * Makes a level the one that a game is played against, unless another bot is chosen.
 * @param {string} spec
 * @param {string} bot
 */
export function rememberLevel(spec, bot) {
  remember(levelKey(spec), bot);
}

/** @param {{game: string, seats?: object[], clock?: object, allow_hints?: boolean}} table */
export function start(table) {
  return enter("tables", {
    name: recall("name", ""),
    bot: recall(levelKey(table.game), null),
    ...table,
  });
}

/** @param {Record<string, string | number>} exercise */
export function playOn(exercise) {
  return enter("exercise/table", exercise);
}

/** @param {string} game */
export async function startWithFriends(game) {
  const { seats, usual_seat } = await setupOf(game);
  return start({
    game,
    seats: seats.map((_, at) => ({ kind: at === usual_seat ? "me" : "open" })),
  });
}

/** @param {Row} row */
export function resume({ id }) {
  return enter(`history/${id}/resume`, {});
}
