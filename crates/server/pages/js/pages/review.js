// The review of a stored game. It fills in as the server judges, and stops when the page is left.

import { call, consult, explain } from "../api.js";
import { upright } from "../boards/grid.js";
import { STILL } from "../boards/index.js";
import { Graph, isFault } from "../coach/graph.js";
import { Speech } from "../coach/speech.js";
import { say } from "../contents.js";
import { button, h, icon, iconButton, isPlainKey, refill } from "../dom.js";
import { toast } from "../notices.js";
import { go } from "../router.js";
import { playOn } from "../start.js";
import { MoveList } from "../table/moves.js";
import { Naming } from "../table/naming.js";
import { Stage } from "../table/stage.js";

/** @import {Judged, Page, Played} from "../types.js" */
/** @typedef {{seat: number, moves: Judged[], next: number | null}} Slice */

const TURNING_POINTS = 3;

/** The few mistakes that cost most, in the order of the game. @param {Judged[]} moves */
function turningPoints(moves) {
  const mistakes = moves.filter(({ verdict }) => ["mistake", "blunder"].includes(verdict));
  const worst = mistakes.toSorted((a, b) => b.loss - a.loss).slice(0, TURNING_POINTS);
  return mistakes.filter((judged) => worst.includes(judged));
}

/** @type {Page} */
export async function page(id, leaving) {
  /** @type {(from: number) => Promise<Slice>} */
  const fetchFrom = (from) => consult(`history/${id}/review`, { from }, leaving);
  /** @type {[Played, Slice]} */
  const [stored, first] = await Promise.all([call(`history/${id}`), fetchFrom(0)]);
  const { game, worths, seats, moves: played } = stored;
  /** @type {Judged[]} */
  const moves = [];
  const stage = new Stage(leaving);
  const [speech, graph] = [new Speech(stage.element), new Graph(played.length, pickNear)];
  const list = new MoveList((count) => pickNear(count - 1));
  const [caption, place, points] = [h("small"), h("p", { role: "status" }), h("div", "chips")];
  const retry = button(
    "",
    () => go(`/retry/${[id, ...ownFaults()].join("-")}`),
    icon("again"),
    say("review-retry"),
  );
  let [at, isTouched, isDone] = [0, false, false];

  const ownFaults = () =>
    moves.filter((it) => isFault(it) && !seats[it.seat].bot).map(({ ply }) => ply);

  function draw() {
    const done = (moves.at(-1)?.ply ?? -1) + 1;
    place.textContent = isDone
      ? say("review-title")
      : say("review-progress", { done, count: played.length });
    retry.disabled = ownFaults().length === 0;
    if (moves.length === 0) return speech.show({ says: [say("page-nothing-judged")], marks: [] });
    const { view, ply, seat } = moves[at];
    const board = stage.fit(
      { game, view, worths, side: first.seat, use: "replay", play() {} },
      upright.matches,
    );
    const { names, titles } = new Naming(seats, [], board);
    board.show({ ...STILL, view, move: played[ply - 1] ?? null, toMove: seat, names });
    const heading = say("review-move", { number: ply + 1, seat: titles[seat] });
    const { says, marks, better } = moves[at];
    speech.show({ says: [heading, ...says], marks, better: better && better + 1 });
    graph.show(moves, ply);
    list.show(played, ply + 1);
    caption.textContent = say("review-graph", { seat: titles[first.seat] });
    const turning = turningPoints(moves);
    /** @param {Judged} it */
    const chip = (it) =>
      button(
        { class: `chip ${it.verdict}`, title: say(`verdict-${it.verdict}`) },
        () => pickNear(it.ply),
        `${it.ply + 1}. ${it.move}${it.sign}`,
      );
    refill(points, [turning.map(({ ply }) => ply), isDone], () =>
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

  function pickFault() {
    const faults = [...moves.keys()].filter((index) => isFault(moves[index]));
    pick(faults.find((index) => index > at) ?? faults[0] ?? at);
  }

  /** @param {Slice} slice */
  async function take({ moves: judged, next }) {
    moves.push(...judged);
    for (const { ply, verdict, sign } of judged) list.judge(ply, verdict, sign);
    isDone = next === null;
    if (isDone && !isTouched) at = Math.max(0, moves.indexOf(turningPoints(moves)[0]));
    draw();
    if (next !== null) await take(await fetchFrom(next));
  }

  /** @type {Record<string, () => void>} */
  const keys = { ArrowLeft: () => pick(at - 1), ArrowRight: () => pick(at + 1), n: pickFault };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.key in keys && isPlainKey(event) && !event.defaultPrevented) keys[event.key]();
  };
  addEventListener("keydown", press, { signal: leaving });
  upright.addEventListener("change", draw, { signal: leaving });
  list.show(played, 0);
  take(first).catch(async (error) => leaving.aborted || toast(await explain(error)));

  const transport = h(
    "div",
    "transport",
    iconButton("previous", say("page-previous"), keys.ArrowLeft),
    iconButton("next", say("page-next"), keys.ArrowRight),
    button("", pickFault, say("review-next-fault")),
  );
  const tryIt = () => moves[at] && playOn({ id: Number(id), ply: moves[at].ply });
  const actions = h(
    "div",
    "actions",
    button("", tryIt, icon("play"), say("review-try")),
    retry,
    stage.zoom,
  );
  const facts = h("div", "facts", place, h("a", { href: `/history/${id}` }, say("page-replay")));
  return h(
    "main",
    "table review",
    h("div", "heading", h("h1", {}, stored.title), facts),
    h("div", "centre", stage.element),
    h("div", "controls", transport, speech.element, actions),
    h("div", "chances", caption, graph.element, points),
    h("div", "aside", list.element),
  );
}
