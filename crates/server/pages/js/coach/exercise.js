// A position in which to find the moves. Puzzles, lessons and retried mistakes all use it.

import { api, errorMessage } from "../api.js";
import { portraitPhone } from "../boards/grid.js";
import { READ_ONLY } from "../boards/index.js";
import { say } from "../contents.js";
import { button, h, icon } from "../dom.js";
import { learnerName } from "../learn/learner.js";
import { sleep } from "../motion.js";
import { toast } from "../notices.js";
import { playOn } from "../start.js";
import { keyboardHelp } from "../table/actions.js";
import { Labels } from "../table/labels.js";
import { Stage } from "../table/stage.js";
import { CoachPanel, plainRemark } from "./panel.js";
import { Playback } from "./playback.js";

/** @import {Child} from "../dom.js" */
/** @import {Exercise, ExerciseAnswer, ExerciseQuery, NewAttempt, Progress, Remark} from "../protocol.js" */

/** How long a right move stands before the answer to it. */
const REPLY_MS = 450;

/**
 * What a page puts around the exercise.
 * @typedef {object} Frame
 * @property {string} [title] In place of the game's.
 * @property {(problem: Exercise) => Child} subtitle
 * @property {HTMLElement} next
 * @property {Child} [intro] It comes before the task.
 * @property {Child} [more] It comes after the buttons.
 * @property {(isClean: boolean, clickedAt: number) => void} [onSolved] It is clean with no miss or hint.
 * @property {(progress: Progress) => unknown} [onProgress] Takes the learner's progress after an attempt.
 */

/**
 * @param {ExerciseQuery} asked
 * @param {Frame} frame
 * @param {AbortSignal} signal
 */
export async function exercise(asked, frame, signal) {
  const { title, subtitle, next, intro, more, onSolved, onProgress } = frame;
  const name = learnerName();
  let problem = await api.exercise({ ...asked, name }, signal);
  const { game, worths, seats, seat, puzzle } = problem;
  const query = puzzle ? { game: asked.game, grade: puzzle.grade, seed: puzzle.seed } : asked;
  const colours = seats.map(({ colour }) => colour);
  const stage = new Stage(signal);
  const coachPanel = new CoachPanel(stage.element);
  const playback = new Playback(stage.element, draw, signal);
  const hintButton = button("", askHint, icon("hint"), say("page-hint"));
  const facts = h("p", "given");
  const switches = { isFlagging: problem.hint.best.startsWith("flag:") };
  /** @type {Remark | undefined} */
  let remark = { says: [], marks: problem.marks };
  /** @type {{view: unknown, move: string | null}} */
  let position = { view: problem.view, move: problem.last };
  let [moves, pending, isBusy, isMissed, isSolved] = ["", "", false, false, false];
  /** Attempts are stored in the order in which they were made. */
  let noting = Promise.resolve();

  function draw() {
    const config = {
      game,
      view: position.view,
      worths,
      side: seat,
      colour: colours[seat],
      switches,
      play,
    };
    const board = stage.boardFor({ ...config, mode: "table" });
    const { names } = new Labels(seats, [seat], board);
    const canMove = !isBusy && !isSolved;
    const now = {
      toMove: isSolved ? null : seat,
      canMove,
      legal: canMove ? problem.legal : [],
      pending: pending ? [pending] : [],
    };
    board.show(playback.boardState({ ...READ_ONLY, ...now, ...position, names, colours }));
    coachPanel.show(playback.remark(remark));
    facts.textContent = isSolved ? "" : problem.facts.join(" ");
    return board;
  }

  /** @param {NewAttempt["result"]} result */
  function note(result) {
    const store = () => api.attempt({ exercise: { ...query, name }, result });
    noting = noting.then(store).then(
      (progress) => void onProgress?.(progress),
      (error) => errorMessage(error).then(toast),
    );
  }

  function miss() {
    if (!isMissed) note("missed");
    isMissed = true;
  }

  function askHint() {
    if (isBusy) return;
    const { hint } = problem;
    miss();
    remark = hintButton.textContent === say("page-hint") ? hint.nudge : hint.answer;
    playback.offer(remark === hint.answer && hint.line.length > 1 ? hint.steps : []);
    hintButton.lastChild?.replaceWith(say("page-show-move"));
    draw();
    coachPanel.bringIntoSight(hintButton);
  }

  /** Shows a right move and the answers to it. @param {ExerciseAnswer} answer */
  async function advance(answer) {
    const count = answer.moves.split(" ").length - (moves ? moves.split(" ").length : 0);
    if (answer.solved) note(isMissed ? "helped" : "solved");
    [moves, remark] = [answer.moves, undefined];
    for (const [at, step] of answer.steps.slice(0, count).entries()) {
      if (at > 0) await sleep(REPLY_MS);
      position = step;
      draw();
    }
    [problem, isSolved] = [answer.next ?? problem, answer.solved];
    hintButton.lastChild?.replaceWith(say("page-hint"));
    if (!isSolved) return;
    playback.offer(answer.steps.length > count ? answer.steps : []);
    main.classList.add("solved");
    headline.textContent = say("page-solved");
    next.classList.add("primary");
    if (hintButton.matches(":focus")) next.focus();
    hintButton.hidden = true;
  }

  /** @param {string} move */
  async function play(move) {
    if (isSolved || isBusy) return;
    const clickedAt = performance.now();
    [pending, isBusy, remark] = [move, true, plainRemark(say("page-coach-thinking"))];
    playback.offer();
    draw();
    const answer = await api
      .answerExercise({ ...query, moves, move }, signal)
      .catch(async (error) => {
        remark = plainRemark(signal.aborted ? "" : await errorMessage(error));
        return undefined;
      });
    pending = "";
    if (answer?.right) await advance(answer);
    if (isSolved) onSolved?.(!isMissed, clickedAt);
    [isBusy, remark] = [false, answer ?? remark];
    if (answer && !answer.right) {
      miss();
      playback.offer(answer.steps);
      playback.play();
    } else draw();
    // On a phone, the verdict may lie below the screen.
    (isSolved ? next : coachPanel.element).scrollIntoView({ block: "nearest" });
  }

  portraitPhone.addEventListener("change", draw, { signal });
  const headline = h("p", "headline", problem.task);
  const playButton =
    !query.lesson && button("", () => playOn(query), icon("play"), say("review-try"));
  const main = h(
    "main",
    seats.length > 1 ? "table" : "table solo",
    h(
      "div",
      "heading",
      h("h1", {}, title ?? problem.title),
      h("div", "facts", h("p", {}, subtitle(problem))),
    ),
    h("div", "brief", intro, h("div", "status", headline, facts)),
    h("div", "centre", stage.element),
    h(
      "div",
      "controls",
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
