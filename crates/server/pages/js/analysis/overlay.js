// What lies over a board of squares: markup, the stones' numbers, and the moves to choose from.
// A square is 100 units wide.

import { setChildren, svg } from "../dom.js";
import { percent } from "./engine.js";

/** @import {Grid} from "../boards/grid.js" */
/** @import {Candidate, Markup} from "../protocol.js" */

/**
 * @typedef {object} Layers
 * @property {Markup[]} markup
 * @property {string[]} numbered The moves of a line. Each stone gets its number.
 * @property {string[]} branches The moves that the tree has from here.
 * @property {Candidate[]} candidates
 */

/** @type {Record<string, string>} */
const SHAPES = {
  circle: "M-42 0a42 42 0 1 0 84 0 42 42 0 1 0-84 0",
  triangle: "M0-32 30 20H-30Z",
  square: "M-26-26H26V26H-26Z",
  cross: "M-24-24 24 24M24-24-24 24",
};

/** The squares that a move passes. @param {string} move */
const squaresOf = (move) => move.split(/(?<=\d)[-x]/);

/** @type {(grid: Grid, square: string) => {x: number, y: number}} */
function centre(grid, square) {
  const { x, y } = grid.place(square);
  return { x: 100 * x, y: 100 * y };
}

/** @type {(grid: Grid, square: string, classes: string, ...children: SVGElement[]) => SVGElement} */
function on(grid, square, classes, ...children) {
  const { x, y } = centre(grid, square);
  const attributes = { class: classes, "data-place": square, transform: `translate(${x} ${y})` };
  return svg("g", attributes, ...children);
}

/** Text that fits a square, or as nearly as stays legible. @param {string} text */
function label(text, largest = 54) {
  const size = Math.min(largest, Math.max(26, 125 / [...text].length));
  return svg("text", { "font-size": size }, text);
}

/** @type {(grid: Grid, squares: string[], classes: string) => SVGElement} */
function arrow(grid, squares, classes) {
  const points = squares.map((square) => centre(grid, square));
  const [from, to] = points.slice(-2);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  points[points.length - 1] = { x: to.x - 44 * Math.cos(angle), y: to.y - 44 * Math.sin(angle) };
  const transform = `translate(${to.x} ${to.y})rotate(${(angle * 180) / Math.PI})`;
  return svg(
    "g",
    { class: `arrow ${classes}`, "data-place": squares.join(" ") },
    svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    svg("path", { d: "M-4 0-46 24V-24Z", transform }),
  );
}

/** @type {(grid: Grid, markup: Markup) => SVGElement} */
function drawMarkup(grid, { symbol, place, value }) {
  if (symbol === "arrow") return arrow(grid, [place, value], "markup");
  if (symbol === "label") return on(grid, place, "letter", label(value, 66));
  return on(grid, place, `markup ${symbol}`, svg("path", { d: SHAPES[symbol] }));
}

/** The ground of a chance, which must not look like a stone. @param {number} half Of its width. */
function tag(half) {
  return svg("rect", {
    x: -half,
    y: -0.6 * half,
    width: 2 * half,
    height: 1.2 * half,
    rx: half / 4,
  });
}

/** @type {(grid: Grid, candidates: Candidate[]) => SVGElement[]} */
function drawCandidates(grid, candidates) {
  const drawn = candidates.map((candidate, at) => {
    const squares = squaresOf(candidate.line[0]);
    const { proven } = candidate;
    const classes = `candidate ${at === 0 ? "first" : ""} ${proven ?? ""}`;
    const text = proven ? { win: "✓", draw: "=", loss: "✕" }[proven] : `${percent(candidate)}%`;
    if (!squares.every((square) => grid.has(square))) return [];
    if (squares.length === 1) {
      return [on(grid, squares[0], classes, tag(45), label(text, 36))];
    }
    // Two moves may land on one square, so the chance stands on the way there.
    const [from, to] = squares.slice(-2).map((square) => centre(grid, square));
    const transform = `translate(${0.6 * from.x + 0.4 * to.x} ${0.6 * from.y + 0.4 * to.y})`;
    const chance = svg("g", { class: classes, transform }, tag(25), label(text, 20));
    return [arrow(grid, squares, classes), chance];
  });
  return drawn.reverse().flat();
}

/**
 * Draws the layers over a grid, in place of the last ones.
 * @param {Grid} grid
 * @param {Layers} layers
 */
export function drawOverlay(grid, { markup, numbered, branches, candidates }) {
  const viewBox = `-50 -50 ${100 * grid.columns} ${100 * grid.rows}`;
  const element =
    grid.field.querySelector(".overlay") ??
    grid.field.appendChild(svg("svg", { class: "overlay", viewBox, "aria-hidden": "true" }));
  // An opening's choices and offers take no number, but a pass does.
  const turns = numbered.filter((move, at) =>
    grid.has(move)
      ? grid.cell(move).matches(".x, .o") && numbered.lastIndexOf(move) === at
      : move === "pass",
  );
  const numbers = turns.flatMap((square, at) => {
    if (!grid.has(square)) return [];
    const isDark = grid.cell(square).matches(".gomoku .x");
    const classes = `number ${isDark ? "on-dark" : ""} ${at === turns.length - 1 ? "latest" : ""}`;
    return on(grid, square, classes, label(String(at + 1), 46));
  });
  const ends = branches.map((move) => squaresOf(move).at(-1) ?? "").filter((it) => grid.has(it));
  grid.field.classList.toggle("has-numbers", numbers.length > 0);
  setChildren(
    element,
    ...drawCandidates(grid, candidates),
    ...ends.map((square) => on(grid, square, "branch", svg("circle", { r: 46 }))),
    ...numbers,
    ...markup.map((it) => drawMarkup(grid, it)),
  );
}
