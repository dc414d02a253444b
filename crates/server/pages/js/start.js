// Going to a table: a new one, or that of a stored game.

import { api } from "./api.js";
import { gameOf } from "./contents.js";
import { navigate } from "./router.js";
import { loadLocal, saveLocal } from "./storage.js";

/** @import {ExerciseQuery, GameRow, Line, NewSeat, NewTable, TableCode} from "./protocol.js" */

/** A second click, while the first waits for the server, must not make a second table. */
let isEntering = false;

/** @param {() => Promise<TableCode>} requestTable */
async function enter(requestTable) {
  if (isEntering) return;
  isEntering = true;
  try {
    await navigate(`/t/${(await requestTable()).code}`);
  } finally {
    isEntering = false;
  }
}

/** @param {string} spec */
const levelKey = (spec) => `level ${gameOf(spec)?.name}`;

/**
 * Makes a level the default opponent in this game.
 * @param {string} spec
 * @param {string} bot
 */
export function rememberLevel(spec, bot) {
  saveLocal(levelKey(spec), bot);
}

/** The level that the visitor last chose in a game. @param {string} spec */
export function usualLevel(spec) {
  return loadLocal(levelKey(spec), gameOf(spec)?.default_bot ?? "");
}

/** The visitor's name, and their default opponent in a game. @param {string} spec */
const usualPlayers = (spec) => ({
  name: loadLocal("name", ""),
  bot: loadLocal(levelKey(spec), undefined),
});

/** @param {NewTable & {game: string}} table */
export function start(table) {
  return enter(() => api.createTable({ ...usualPlayers(table.game), ...table }));
}

/**
 * Plays on from a position of an analysis board.
 * @param {string} spec
 * @param {Line} from
 * @param {NewSeat[]} seats
 */
export function startFrom(spec, from, seats) {
  return enter(() => api.createTable({ ...usualPlayers(spec), from, seats }));
}

/**
 * Plays on from a puzzle or from a position of a stored game, under the visitor's own name.
 * @param {ExerciseQuery} exercise
 */
export function playOn(exercise) {
  return enter(() => api.exerciseTable({ ...exercise, name: loadLocal("name", "") }));
}

/** @param {string} game */
export async function startWithFriends(game) {
  const { seats, usual_seat } = await api.setup(game);
  return start({
    game,
    seats: seats.map((_, at) => ({ kind: at === usual_seat ? "me" : "open" })),
  });
}

/** @param {GameRow} game */
export function resume({ id }) {
  return enter(() => api.resume(id));
}
