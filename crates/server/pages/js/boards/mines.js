// Minesweeper: the field, and over it the counter, the timer and the switches.

import { say } from "../contents.js";
import { button, h, icon, set, setText } from "../dom.js";
import { askToConfirm } from "../notices.js";
import { Grid, symbols } from "./grid.js";
import { listen } from "./mines-input.js";

/** @import {Board, BoardConfig, BoardState} from "./index.js" */
/** @typedef {import("../types.js").Size & {mines: number, flags: number, rows: string[]}} View */

/** @type {Record<string, string>} */
const CLASSES = { "?": "covered", F: "flag", "*": "mine", "!": "hit", X: "wrong" };
/** @param {string | null | undefined} move */
const squareIn = (move) => move?.replace(/.*:/, "") ?? "";
/** @param {string} symbol */
const isFlag = (symbol) => symbol === "F" || symbol === "X";

/**
 * @param {BoardConfig<View>} config
 * @returns {Board<View>}
 */
export function mines({
  view: size,
  mode,
  hasCoordinates = false,
  play,
  restart,
  redraw,
  switches = { isFlagging: false },
}) {
  const isFigure = mode === "figure";
  const margin = 0.018 * Math.min(size.width, size.height) + (hasCoordinates ? 0.4 : 0.05);
  const grid = new Grid({ name: "mines", size, isFigure, margin, hasCoordinates });
  /** @type {BoardState<View>} */
  let shown;
  /** @type {Map<string, string>} */
  let cells = new Map();
  /** @type {string[]} */
  let pressed = [];
  /** @type {string[]} The squares that stay down until their move is answered. */
  let awaited = [];
  let opened = 0;

  /** @param {string} square */
  const isOpen = (square) => /\d/.test(cells.get(square) ?? "");
  /** @param {string} square */
  const classOf = (square) => CLASSES[cells.get(square) ?? ""];
  /** @param {string} square */
  const wordFor = (square) =>
    classOf(square) ? say(`page-mines-${classOf(square)}`) : (cells.get(square) ?? "");

  /** @param {string} square */
  function neighbours(square) {
    const { x, y } = grid.place(square);
    return [-1, 0, 1].flatMap((dy) => [-1, 0, 1].flatMap((dx) => grid.at(x + dx, y + dy) ?? []));
  }

  /** @param {string} square */
  function paint(square) {
    const kind = classOf(square);
    const isDown = pressed.includes(square) || awaited.includes(square);
    const classes = [kind ?? `open n${cells.get(square)}`, kind === "covered" && isDown && "down"];
    const isLatest = square === squareIn(shown.move);
    grid.paint(square, [...classes, isLatest && "latest"], [wordFor(square)]);
  }

  /** @param {string} move */
  const send = (move) => shown.canMove && play(move);
  /** @type {(square: string, flags: boolean) => void} */
  const act = (square, flags) => {
    if (isOpen(square)) send(`chord:${square}`);
    else send(flags ? `flag:${square}` : square);
  };
  /** A board that has begun is given up only after a question. */
  function askToRestart() {
    const begin = () => {
      switches.isFlagging = false;
      restart?.();
    };
    if (shown.outcome || ![...cells.keys()].some(isOpen)) return begin();
    const [question, cost] = [say("page-mines-new-question"), say("page-mines-new-cost")];
    askToConfirm(question, say("page-mines-new-agree"), begin, cost);
  }
  if (mode === "table") {
    listen(grid, {
      main: (square) => act(square, switches.isFlagging),
      other: (square) => act(square, !switches.isFlagging),
      flag: (square) => isOpen(square) || act(square, true),
      chord: (square) => send(`chord:${square}`),
      press(square, isChord) {
        const before = pressed;
        pressed = square && shown.canMove ? [square] : [];
        if (pressed[0] && (isChord || isOpen(pressed[0]))) pressed = neighbours(pressed[0]);
        [...before, ...pressed].forEach(paint);
      },
    });
    if (restart) grid.onKeys(["n", "N"], askToRestart);
  }

  const [counter, timer] = [h("span"), h("span", { role: "timer" })];
  const flagging = button("flagging", () => {
    switches.isFlagging = !switches.isFlagging;
    showFlagging();
    redraw?.();
  });
  const showFlagging = () => set(flagging, { "aria-pressed": String(switches.isFlagging) });
  flagging.append(icon("flag"), say("page-mines-flagging"));
  /** @type {(name: string, label: string, value: Node) => HTMLElement} */
  const gauge = (name, label, value) =>
    h(
      "p",
      { class: "gauge", title: label },
      icon(name),
      h("span", "visually-hidden", label),
      value,
    );
  const again = restart && button("", askToRestart, icon("again"), say("page-mines-new"));
  const bar = h(
    "div",
    "gauges",
    again,
    gauge("mine", say("page-mines-left"), counter),
    gauge("clock", say("page-mines-time"), timer),
    redraw && flagging,
  );
  const element = isFigure ? grid.element : h("div", "sweeper", bar, grid.element);
  element.style.cssText = grid.element.style.cssText;

  /** @type {number | undefined} */
  let ticking;
  function tick() {
    const ms = shown.isRestarting ? 0 : (shown.elapsed?.() ?? 0);
    setText(timer, ms && shown.outcome ? (ms / 1000).toFixed(1) : `${Math.floor(ms / 1000)}`);
    clearTimeout(ticking);
    const isRunning = shown.isTimerRunning && !shown.isRestarting;
    if (isRunning) ticking = setTimeout(() => element.isConnected && tick(), 1000 - (ms % 1000));
  }

  return {
    element,
    grid,
    show(state) {
      const { view, outcome, pending, isRestarting } = state;
      const isWon = !isRestarting && Boolean(outcome?.winners.length);
      const [old, marked] = [cells, [squareIn(shown?.move), ...awaited]];
      // The new board may also have been asked for on another device.
      if (shown?.move && !state.move && !shown.isRestarting) switches.isFlagging = false;
      showFlagging();
      shown = state;
      cells = symbols(view.rows);
      for (const [square, symbol] of isRestarting || isWon ? cells : []) {
        if (isRestarting) cells.set(square, "?");
        else if (isWon && symbol === "*") cells.set(square, "F");
      }
      // A flag shows at once. The server's answer then replaces it.
      for (const [kind, square] of pending.map((move) => move.split(":"))) {
        const switched = { covered: "F", flag: "?" }[classOf(square)];
        if (kind === "flag" && switched) cells.set(square, switched);
      }
      // An expert's click must show within a frame, so only the squares that change are painted.
      const changed = [...cells.keys()].filter((square) => cells.get(square) !== old.get(square));
      awaited = pending.flatMap((move) =>
        move.startsWith("chord:") && cells.has(squareIn(move)) ? neighbours(squareIn(move)) : move,
      );
      marked.push(squareIn(state.move), ...awaited);
      opened = changed.filter(isOpen).length;
      [...changed, ...marked].filter((square) => cells.has(square)).forEach(paint);
      const flags = [...cells.values()].filter(isFlag).length;
      setText(counter, String(view.mines - flags));
      again?.classList.toggle("primary", Boolean(outcome) && !isRestarting);
      tick();
    },
    focus: () => grid.focus(undefined, { preventScroll: true }),
    keys: `${say("page-keys-mines")} ${restart ? say("page-keys-mines-table") : ""}`.trim(),
    piece: () => "flag",
    nameMove(move) {
      const [kind, square] = move.split(":");
      return square ? say(`page-mines-move-${kind}`, { square }) : move;
    },
    describeMove(move) {
      const square = squareIn(move);
      const values = { square, what: wordFor(square), count: opened };
      const isMany = opened > 1 || move.startsWith("chord");
      return say(isMany ? "page-mines-opened" : "page-mines-is", values);
    },
    note({ canMove }) {
      if (!canMove) return "";
      return switches.isFlagging ? say("page-mines-help-flagging") : say("page-mines-help");
    },
    // A click that does nothing is part of quick play, and needs no message.
    refusalText: (code) =>
      /^(mines-(already|flagged|chord)|game-over)/.test(code) ? "" : undefined,
    aside: h("div"),
  };
}
