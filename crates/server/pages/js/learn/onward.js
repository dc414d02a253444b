// The way back to a course, from the game with which one of its lessons ends.

import { loadLocal, saveLocal } from "../storage.js";

const KEY = "lesson game";

/** Notes that the table on this page is such a game. @param {string} onward The path at which the course goes on. */
export function rememberLessonGame(onward) {
  saveLocal(KEY, { table: location.href, onward });
}

/** The path at which the course goes on, if the table on this page is such a game. */
export function courseAfterGame() {
  const { table, onward } = loadLocal(KEY, { table: "", onward: "" });
  return table === location.href ? onward : "";
}
