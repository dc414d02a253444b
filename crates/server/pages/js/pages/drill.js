// A drill: puzzles of a few patterns, each against the clock. The address names a pattern, or after `@`
// the player whose slowest ones are wanted.

import { api } from "../api.js";
import { exercise } from "../coach/exercise.js";
import { say } from "../contents.js";
import { href } from "../deployment.js";
import { button, h } from "../dom.js";
import { mount, route } from "../router.js";
import { seconds } from "../table/labels.js";

/** @import {Drill} from "../protocol.js" */
/** @import {Page} from "../types.js" */

/** How long a puzzle stays after it is solved with no miss. */
const PAUSE_MS = 700;

/**
 * Shows one puzzle. It resolves to the time taken, unless there was a miss or a hint.
 * @param {Drill} drill
 * @param {number} at
 * @param {AbortSignal} pageSignal
 * @returns {Promise<number | undefined>}
 */
async function puzzle({ puzzles }, at, pageSignal) {
  const [own, timer] = [new AbortController(), h("span", { role: "timer" })];
  const signal = AbortSignal.any([own.signal, pageSignal]);
  /** @type {(ms: number | undefined) => void} */
  let finish = () => {};
  /** @type {Promise<number | undefined>} */
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  /** @param {number} ms */
  const showTime = (ms) => {
    timer.textContent = say("pace-seconds", { seconds: (ms / 1000).toFixed(1) });
  };
  /** @type {number | undefined} */
  let took;
  const place = say("drill-place", { place: at + 1, count: puzzles.length });
  const frame = {
    title: place,
    subtitle: () => timer,
    next: button("", () => finish(took), say("puzzle-next")),
    /** @type {(isClean: boolean, clickedAt: number) => void} */
    onSolved(isClean, clickedAt) {
      clearInterval(ticking);
      showTime(clickedAt - began);
      if (!isClean) return;
      took = clickedAt - began;
      setTimeout(() => finish(took), PAUSE_MS);
    },
  };
  const main = await exercise(puzzles[at][1], frame, signal);
  signal.throwIfAborted();
  mount(main);
  const began = performance.now();
  const ticking = setInterval(() => showTime(performance.now() - began), 100);
  signal.addEventListener("abort", () => clearInterval(ticking));
  return finished.finally(() => own.abort());
}

/** @type {(drill: Drill, signal: AbortSignal) => Promise<void>} */
async function run(drill, signal) {
  /** @type {(number | undefined)[]} */
  const times = [];
  for (const at of drill.puzzles.keys()) times.push(await puzzle(drill, at, signal));
  signal.throwIfAborted();
  const results = drill.patterns.map(({ name, label }) => {
    const own = times.filter((_, at) => drill.puzzles[at][0] === name);
    const right = own.flatMap((ms) => ms ?? []);
    const mean = seconds(right.reduce((sum, ms) => sum + ms, 0) / (right.length || 1));
    const values = { pattern: label, right: right.length, count: own.length, seconds: mean };
    return say("sentence", { text: say("drill-result", values) });
  });
  mount(sheet(results, button("primary", route, say("drill-again"))));
}

/** @type {(lines: string[], action: HTMLElement) => HTMLElement} */
function sheet(lines, action) {
  const lessons = h("a", { class: "button", href: href("/learn/mines") }, say("learn-title"));
  return h(
    "main",
    "sheet learn lesson-end drill",
    h("h1", {}, say("drill-title")),
    ...lines.map((text) => h("p", {}, text)),
    h("div", "row", action, lessons),
  );
}

/** @type {Page} */
export async function page(rest, signal) {
  const asked = decodeURIComponent(rest);
  const query = asked.startsWith("@") ? { player: asked.slice(1) } : { motif: asked || undefined };
  const drill = await api.drill(query, signal);
  const patterns = drill.patterns.map(({ label, moves, ms }) =>
    say("drill-pattern", { pattern: label, count: moves, seconds: seconds(ms / (moves || 1)) }),
  );
  const begin = () => {
    start.disabled = true;
    return run(drill, signal);
  };
  const start = button("primary", begin, say("drill-start"));
  return sheet([say("drill-how", { count: drill.puzzles.length }), ...patterns], start);
}
