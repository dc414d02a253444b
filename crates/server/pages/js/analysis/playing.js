// Playing on from the position of an analysis board.

import { gameOf, say } from "../contents.js";
import { form, h, select, setting } from "../dom.js";
import { dialog } from "../notices.js";
import { startFrom, usualLevel } from "../start.js";

/** @import {NewSeat} from "../protocol.js" */
/** @import {AnalysisBoard} from "./board.js" */

/** @type {(board: AnalysisBoard, own: number, other: (seat: number) => NewSeat) => Promise<void>} */
function begin({ study: { start }, here }, own, other) {
  /** @type {NewSeat[]} */
  const seats = start.seats.map((_, seat) => (seat === own ? { kind: "me" } : other(seat)));
  return startFrom(start.game, here, seats);
}

/** @param {AnalysisBoard} board */
export function inviteFriend(board) {
  return begin(board, board.step?.to_move ?? 0, () => ({ kind: "open" }));
}

/**
 * A review goes on at once, against the game's own bots. Otherwise it asks for a side and a level.
 * @param {AnalysisBoard} board
 */
export function playOn(board) {
  const { game, seats } = board.study.start;
  const [mover, bots] = [board.step?.to_move ?? 0, gameOf(game)?.bots ?? []];
  if (board.review || seats.length === 1) {
    /** @param {number} seat */
    const sameBot = (seat) => bots.find(({ name }) => seats[seat].bot && seats[seat].name === name);
    return begin(board, mover, (seat) => ({ kind: "bot", bot: sameBot(seat)?.name }));
  }
  const titles = board.view.labels?.titles ?? [];
  const side = select(
    { "aria-label": say("editor-seat") },
    titles.map((title, seat) => [`${seat}`, title]),
    `${mover}`,
  );
  const levels = bots.filter(({ name }) => name.startsWith("level"));
  const level = select(
    { "aria-label": say("page-opponent") },
    levels.map(({ name, label }) => [name, label]),
    usualLevel(game),
  );
  const submit = () => begin(board, Number(side.value), () => ({ kind: "bot", bot: level.value }));
  const settings = [setting(say("editor-seat"), side), setting(say("page-opponent"), level)];
  return dialog(
    say("review-try"),
    form(
      "stack",
      submit,
      ...settings,
      h("button", { class: "primary", autofocus: true }, say("setup-start")),
    ),
  );
}
