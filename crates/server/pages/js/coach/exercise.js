// A position in which to find the move: what a puzzle and a mistake to try again both show.

import { consult, explain } from "../api.js";
import { upright } from "../boards/grid.js";
import { STILL } from "../boards/index.js";
import { say } from "../contents.js";
import { button, h, icon } from "../dom.js";
import { toast } from "../notices.js";
import { playOn } from "../start.js";
import { keyboardHelp } from "../table/actions.js";
import { Naming } from "../table/naming.js";
import { Stage } from "../table/stage.js";
import { Speech, saying } from "./speech.js";

/** @import {Child} from "../dom.js" */
/** @import {Hint, Played, Remark} from "../types.js" */
/**
 * @typedef {Played & {seat: number, view: unknown, last: string | null, legal: string[], task: string,
 *   hint: Hint}} Posed
 */

/**
 * @param {Record<string, string | number>} which
 * @param {{subtitle: string, next: HTMLElement, more?: Child}} frame
 * @param {AbortSignal} leaving
 */
export async function exercise(which, { subtitle, next, more }, leaving) {
  /** @type {Posed} */
  const posed = await consult("exercise", which, leaving);
  const { game, view, worths, seats, seat, legal, hint } = posed;
  const stage = new Stage(leaving);
  const speech = new Speech(stage.element);
  const hinting = button("", askHint, icon("hint"), say("page-hint"));
  /** @type {Remark | undefined} */
  let told;
  let pending = "";
  /** @type {{view: unknown, last: string | null} | undefined} The board with the right move on it. */
  let solved;

  function draw() {
    const board = stage.fit(
      { game, view, worths, side: seat, use: "table", play },
      upright.matches,
    );
    const { names } = new Naming(seats, [seat], board);
    const canMove = !pending && !solved;
    const now = {
      toMove: solved ? null : seat,
      canMove,
      legal: canMove ? legal : [],
      pending: pending ? [pending] : [],
    };
    const shown = solved ?? posed;
    board.show({ ...STILL, ...now, view: shown.view, move: shown.last, names });
    speech.show(told);
    return board;
  }

  function askHint() {
    told = hinting.textContent === say("page-hint") ? hint.nudge : hint.answer;
    hinting.lastChild?.replaceWith(say("page-show-move"));
    draw();
  }

  /** @param {string} move */
  async function play(move) {
    if (solved) return;
    [pending, told] = [move, saying(say("page-coach-thinking"))];
    draw();
    /** @type {(Remark & {right: boolean, view: unknown, last: string | null}) | undefined} */
    const answer = await consult("exercise", { ...which, move }, leaving).catch((error) => {
      if (!leaving.aborted) explain(error).then(toast);
    });
    [pending, told] = ["", answer];
    if (answer?.right) {
      solved = answer;
      main.classList.add("solved");
      next.classList.add("primary");
      hinting.hidden = true;
    }
    draw();
  }

  upright.addEventListener("change", draw, { signal: leaving });
  const onward = button("", () => playOn(which), icon("play"), say("review-try"));
  const main = h(
    "main",
    seats.length > 1 ? "table" : "table solo",
    h("div", "heading", h("h1", {}, posed.title), h("div", "facts", h("p", {}, subtitle))),
    h("div", "centre", stage.element),
    h(
      "div",
      "controls",
      h("div", "status", h("p", "headline", posed.task)),
      speech.element,
      h("div", "actions", hinting, onward, next, stage.zoom),
      more,
    ),
    h("div", "extras", keyboardHelp(game, draw().keys, play)),
  );
  main.classList.add("exercise");
  return main;
}
