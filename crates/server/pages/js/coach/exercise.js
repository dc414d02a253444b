// A position in which to find the best move. Puzzles and retried mistakes both use it.

import { api, errorMessage } from "../api.js";
import { portraitPhone } from "../boards/grid.js";
import { READ_ONLY } from "../boards/index.js";
import { say } from "../contents.js";
import { button, h, icon } from "../dom.js";
import { toast } from "../notices.js";
import { playOn } from "../start.js";
import { keyboardHelp } from "../table/actions.js";
import { Labels } from "../table/labels.js";
import { Stage } from "../table/stage.js";
import { CoachPanel, plainRemark } from "./panel.js";
import { Playback } from "./playback.js";

/** @import {Child} from "../dom.js" */
/** @import {ExerciseAnswer, ExerciseQuery, Remark} from "../protocol.js" */

/**
 * @param {ExerciseQuery} query
 * @param {{subtitle: string, next: HTMLElement, more?: Child}} frame
 * @param {AbortSignal} signal
 */
export async function exercise(query, { subtitle, next, more }, signal) {
  const problem = await api.exercise(query, signal);
  const { game, view, worths, seats, seat, legal, hint } = problem;
  const colours = seats.map(({ colour }) => colour);
  const stage = new Stage(signal);
  const coachPanel = new CoachPanel(stage.element);
  const playback = new Playback(stage.element, draw, signal);
  const hintButton = button("", askHint, icon("hint"), say("page-hint"));
  /** @type {Remark | undefined} */
  let remark;
  let pending = "";
  /** @type {ExerciseAnswer | undefined} The right answer, with the view after it. */
  let solved;

  function draw() {
    const board = stage.boardFor({
      game,
      view,
      worths,
      side: seat,
      colour: colours[seat],
      mode: "table",
      play,
    });
    const { names } = new Labels(seats, [seat], board);
    const canMove = !pending && !solved;
    const now = {
      toMove: solved ? null : seat,
      canMove,
      legal: canMove ? legal : [],
      pending: pending ? [pending] : [],
    };
    const shown = solved ?? problem;
    const position = { view: shown.view, move: shown.last ?? null };
    board.show(playback.boardState({ ...READ_ONLY, ...now, ...position, names, colours }));
    coachPanel.show(playback.remark(remark));
    return board;
  }

  function askHint() {
    remark = hintButton.textContent === say("page-hint") ? hint.nudge : hint.answer;
    playback.offer(remark === hint.answer ? hint.steps : []);
    hintButton.lastChild?.replaceWith(say("page-show-move"));
    draw();
  }

  /** @param {string} move */
  async function play(move) {
    if (solved) return;
    [pending, remark] = [move, plainRemark(say("page-coach-thinking"))];
    playback.offer();
    draw();
    const answer = await api.answerExercise({ ...query, move }, signal).catch((error) => {
      if (!signal.aborted) errorMessage(error).then(toast);
      return undefined;
    });
    [pending, remark] = ["", answer];
    if (answer?.right) {
      solved = answer;
      main.classList.add("solved");
      headline.textContent = say("page-solved");
      next.classList.add("primary");
      if (hintButton.matches(":focus")) next.focus();
      hintButton.hidden = true;
    }
    playback.offer(answer?.steps);
    if (solved) draw();
    else playback.play();
  }

  portraitPhone.addEventListener("change", draw, { signal: signal });
  const headline = h("p", "headline", problem.task);
  const playButton = button("", () => playOn(query), icon("play"), say("review-try"));
  const main = h(
    "main",
    seats.length > 1 ? "table" : "table solo",
    h("div", "heading", h("h1", {}, problem.title), h("div", "facts", h("p", {}, subtitle))),
    h("div", "centre", stage.element),
    h(
      "div",
      "controls",
      h("div", "status", headline),
      coachPanel.element,
      playback.element,
      h("div", "actions", hintButton, playButton, next, stage.zoom),
      more,
    ),
    h("div", "extras", keyboardHelp(game, draw().keys, play)),
  );
  main.classList.add("exercise");
  return main;
}
