// The review of a stored game. It loads page by page, and stops when the visitor leaves.

import { api, errorMessage } from "../api.js";
import { portraitPhone } from "../boards/grid.js";
import { makeBoard, READ_ONLY } from "../boards/index.js";
import { Graph, isBadMove } from "../coach/graph.js";
import { CoachPanel } from "../coach/panel.js";
import { say } from "../contents.js";
import { href } from "../deployment.js";
import { button, h, icon, iconButton, isPlainKey, renderIfChanged, setDisabled } from "../dom.js";
import { toast } from "../notices.js";
import { navigate } from "../router.js";
import { playOn } from "../start.js";
import { Labels } from "../table/labels.js";
import { MoveList } from "../table/moves.js";
import { scrollBoardTo } from "../table/scrolling.js";
import { Stage } from "../table/stage.js";

/** @import {BoardConfig} from "../boards/index.js" */
/** @import {ReviewedMove, ReviewPage} from "../protocol.js" */
/** @import {Page} from "../types.js" */

const TURNING_POINTS = 3;

/** The few mistakes that cost most, in the order of the game. @param {ReviewedMove[]} moves */
function turningPoints(moves) {
  const mistakes = moves.filter(({ verdict }) => ["mistake", "blunder"].includes(verdict));
  const worst = mistakes.toSorted((a, b) => b.loss - a.loss).slice(0, TURNING_POINTS);
  return mistakes.filter((judged) => worst.includes(judged));
}

/** @type {Page} */
export async function page(id, signal) {
  const fetchFrom = (/** @type {number} */ from) => api.review(id, from, signal);
  const [stored, first] = await Promise.all([api.replay(id), fetchFrom(0)]);
  const { game, worths, seats, moves: played } = stored;
  const colours = seats.map(({ colour }) => colour);
  /** @type {BoardConfig<unknown>} */
  const config = {
    game,
    view: stored.steps[0].view,
    worths,
    side: first.seat,
    colour: colours[first.seat],
    mode: "replay",
    play() {},
  };
  const labels = new Labels(seats, [], makeBoard(config));
  const moveNames = played.map((move) => labels.move(move));
  /** @type {ReviewedMove[]} */
  const moves = [];
  const stage = new Stage(signal);
  // The page stays still, so that the buttons that step through the moves stay under the finger.
  const coachPanel = new CoachPanel(stage.element, scrollBoardTo);
  const graph = new Graph(played.length, pickNear);
  const list = new MoveList((count) => pickNear(count - 1));
  const [caption, place, points] = [h("small"), h("p", { role: "status" }), h("div", "chips")];
  const retry = button(
    "",
    () => navigate(`/retry/${[id, ...ownBadMoves()].join("-")}`),
    icon("again"),
    say("review-retry"),
  );
  let [at, isTouched, isDone] = [0, false, false];

  const ownBadMoves = () =>
    moves.filter((it) => isBadMove(it) && !seats[it.seat].bot).map(({ ply }) => ply);

  function draw() {
    const done = (moves.at(-1)?.ply ?? -1) + 1;
    place.textContent = isDone
      ? say("review-title")
      : say("review-progress", { done, count: played.length });
    setDisabled(retry, ownBadMoves().length === 0);
    if (moves.length === 0)
      return coachPanel.show({ says: [say("page-nothing-judged")], marks: [] });
    const { view, ply, seat } = moves[at];
    const board = stage.boardFor(config);
    const { names, titles } = labels;
    board.show({ ...READ_ONLY, view, move: played[ply - 1] ?? null, toMove: seat, names, colours });
    const heading = say("review-move", { number: ply + 1, seat: titles[seat] });
    const { says, marks, better } = moves[at];
    coachPanel.show({ says: [heading, ...says], marks, better: better && better + 1 });
    graph.show(moves, ply);
    list.show(moveNames, ply + 1);
    caption.textContent = say("review-graph", { seat: titles[first.seat] });
    const turning = turningPoints(moves);
    /** @param {ReviewedMove} it */
    const chip = (it) =>
      button(
        { class: `chip ${it.verdict}`, title: say(`verdict-${it.verdict}`) },
        () => pickNear(it.ply),
        `${it.ply + 1}. ${moveNames[it.ply]}${it.sign}`,
      );
    renderIfChanged(points, [turning.map(({ ply }) => ply), isDone], () =>
      turning.length > 0
        ? [h("small", {}, say("review-turning-points")), ...turning.map(chip)]
        : [isDone && h("small", {}, say("review-no-turning-point"))],
    );
  }

  /** @param {number} index */
  function pick(index) {
    [at, isTouched] = [Math.max(0, Math.min(moves.length - 1, index)), true];
    draw();
  }

  /** @param {number} ply */
  function pickNear(ply) {
    const distances = moves.map((judged) => Math.abs(judged.ply - ply));
    pick(distances.indexOf(Math.min(...distances)));
  }

  function pickBadMove() {
    const badMoves = [...moves.keys()].filter((index) => isBadMove(moves[index]));
    pick(badMoves.find((index) => index > at) ?? badMoves[0] ?? at);
  }

  /** @param {ReviewPage} page */
  async function addPage({ moves: judged, next }) {
    moves.push(...judged);
    for (const { ply, verdict, sign } of judged) list.setVerdict(ply, verdict, sign);
    isDone = next === null;
    if (isDone && !isTouched) at = Math.max(0, moves.indexOf(turningPoints(moves)[0]));
    draw();
    if (next !== null) await addPage(await fetchFrom(next));
  }

  /** @type {Record<string, () => void>} */
  const keys = { ArrowLeft: () => pick(at - 1), ArrowRight: () => pick(at + 1), n: pickBadMove };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.key in keys && isPlainKey(event) && !event.defaultPrevented) keys[event.key]();
  };
  addEventListener("keydown", press, { signal: signal });
  portraitPhone.addEventListener("change", draw, { signal: signal });
  list.show(moveNames, 0);
  addPage(first).catch(async (error) => signal.aborted || toast(await errorMessage(error)));

  const transport = h(
    "div",
    "transport",
    iconButton("previous", say("page-previous"), keys.ArrowLeft),
    iconButton("next", say("page-next"), keys.ArrowRight),
    button("", pickBadMove, say("review-next-fault")),
  );
  const playFromHere = () => moves[at] && playOn({ id: Number(id), ply: moves[at].ply });
  const actions = h(
    "div",
    "actions",
    button("", playFromHere, icon("play"), say("review-try")),
    retry,
    stage.zoom,
  );
  const facts = h(
    "div",
    "facts",
    place,
    h("a", { href: href(`/history/${id}`) }, say("page-replay")),
  );
  return h(
    "main",
    "table review",
    h("div", "heading", h("h1", {}, stored.title), facts),
    h("div", "centre", stage.element),
    h("div", "controls", transport, coachPanel.element, actions),
    h("div", "chances", caption, graph.element, points),
    h("div", "aside", list.element),
  );
}
