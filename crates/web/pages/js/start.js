// Going to a table: a new one, or that of a stored game.

import { call } from "./api.js";
import { recall } from "./kept.js";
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

/** @param {{game: string, seats?: object[], clock?: object}} table */
export function start(table) {
  return enter("tables", { name: recall("name", ""), ...table });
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
