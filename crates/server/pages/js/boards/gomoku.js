// Gomoku: stones on a wooden board. Around a board that wraps, ghost rows repeat the opposite edge.

import { say } from "../contents.js";
import { h, set, svg } from "../dom.js";
import { nameMove, OpeningStrip, task } from "./gomoku-opening.js";
import { Grid, symbols } from "./grid.js";
import { StoneInput } from "./stone-input.js";

/** @import {Board, BoardConfig, BoardState} from "./index.js" */
/**
 * @typedef {object} Stones
 * @property {boolean} wrap
 * @property {string[]} rows
 * @property {string[][]} fives
 * @property {{point: string, foul: string}[]} forbidden
 * @property {number | null} overline
 * @property {boolean} [closed_five]
 * @property {import("./gomoku-opening.js").Opening} [opening]
 * @property {string} [opening_name]
 * @property {number} [passes]
 * @typedef {import("../types.js").Size & Stones} View
 */

const SIDES = ["x", "o"];
/** With two ghost rows on each side, any five in a row shows whole on one side or the other. */
const GHOST_ROWS = 2;

/**
 * The lines, and the star points.
 * @param {Grid} grid
 * @param {number} ghostRows
 */
function gridLines({ columns, rows }, ghostRows) {
  const beyond = ghostRows ? ghostRows + 0.5 : 0;
  const [right, bottom] = [columns - 1 + beyond, rows - 1 + beyond];
  const lines = [];
  for (let x = -ghostRows; x < columns + ghostRows; x++) lines.push(`M${x} ${-beyond}V${bottom}`);
  for (let y = -ghostRows; y < rows + ghostRows; y++) lines.push(`M${-beyond} ${y}H${right}`);
  /** @type {(side: number) => number[]} */
  const stars = (side) => (side > 12 ? [3, side - 4] : side > 8 ? [2, side - 3] : []);
  const dots = stars(columns).flatMap((x) => stars(rows).map((y) => [x, y]));
  if (columns % 2 && rows % 2) dots.push([columns >> 1, rows >> 1]);
  return svg(
    "svg",
    { class: "grid-lines", viewBox: `-0.5 -0.5 ${columns} ${rows}`, "aria-hidden": "true" },
    svg("path", { d: lines.join("") }),
    ...(ghostRows ? [] : dots).map(([cx, cy]) => svg("circle", { cx, cy, r: 0.11 })),
  );
}

/**
 * Elements around the squares, each of which repeats a square of the opposite edge.
 * @param {Grid} grid
 */
function ghostCells(grid) {
  const { columns, rows } = grid;
  const cells = [];
  for (let y = -GHOST_ROWS; y < rows + GHOST_ROWS; y++) {
    for (let x = -GHOST_ROWS; x < columns + GHOST_ROWS; x++) {
      if (grid.at(x, y)) continue;
      const square = grid.at((x + columns) % columns, (y + rows) % rows) ?? "";
      const cell = h("div", { "data-square": square });
      cell.style.gridArea = `${y + GHOST_ROWS + 1} / ${x + GHOST_ROWS + 1}`;
      cells.push({ square, cell });
    }
  }
  return cells;
}

/**
 * @param {BoardConfig<View>} config
 * @returns {Board<View>}
 */
export function gomoku({ view: size, mode, isFlipped, play }) {
  const ghostRows = size.wrap ? GHOST_ROWS : 0;
  const margin = ghostRows + 0.25 + 0.028 * Math.max(size.width, size.height);
  const grid = new Grid({ name: "gomoku", size, isFigure: mode === "figure", margin, isFlipped });
  const ghosts = ghostRows ? ghostCells(grid) : [];
  grid.element.style.setProperty("--ghost-rows", String(ghostRows));
  const cells = ghosts.map(({ cell }) => cell);
  if (ghostRows) grid.field.prepend(h("div", { class: "ghosts", "aria-hidden": "true" }, ...cells));
  grid.field.prepend(gridLines(grid, ghostRows));
  /** @type {BoardState<View>} */
  let shown;
  const input = new StoneInput(grid, play, () => show(shown));
  const hasStrip = mode !== "figure" && (size.opening || size.passes !== undefined);
  const strip = hasStrip ? new OpeningStrip(play) : undefined;
  if (strip) grid.element.append(strip.element);

  /** @param {BoardState<View>} state */
  function show(state) {
    shown = state;
    const { view, move, toMove, pending, canMove, colours, legal } = state;
    const fives = view.fives.flat();
    input.allow(canMove);
    strip?.show(state);
    const opening = view.opening?.stage === "play" ? undefined : view.opening;
    // In an opening a player may place either colour's stones, and only on some points.
    grid.element.dataset.mover = SIDES[opening?.stone ?? colours[toMove ?? -1]] ?? "";
    const allowed = opening && new Set(legal);
    for (const [square, stone] of symbols(view.rows)) {
      const owner = SIDES.indexOf(stone);
      const isPending = pending.includes(square) || input.aim === square;
      const foul = view.forbidden.find(({ point }) => point === square)?.foul;
      const why = foul ? say(`gomoku-foul-${foul}`, { square }) : "";
      const isLegal = owner < 0 && canMove && !foul && (allowed?.has(square) ?? true);
      const isOffered = Boolean(opening?.offers.includes(square));
      const isInSquare = isLegal && Boolean(opening?.square);
      const isBarred = canMove && owner < 0 && !isLegal && !isOffered && opening?.stage === "offer";
      grid.cell(square).title = why;
      grid.paint(
        square,
        [
          owner >= 0 && `stone ${stone}`,
          isLegal && "legal",
          isOffered && "offered",
          isInSquare && "allowed",
          (why || isBarred) && "forbidden",
          square === move && "last",
          fives.includes(square) && "five",
          isPending && owner < 0 && "pending",
        ],
        [
          owner < 0 ? say("page-empty") : say(`gomoku-seat-${owner}`),
          fives.includes(square) && say("page-gomoku-five"),
          isOffered && say("page-gomoku-offered"),
          isInSquare && say("page-gomoku-allowed"),
          why,
        ],
      );
    }
    for (const { square, cell } of ghosts) {
      const { className } = grid.cell(square);
      if (cell.className !== className) set(cell, { class: className });
    }
  }

  return {
    element: grid.element,
    grid,
    show,
    focus: () => grid.focus(undefined, { preventScroll: true }),
    keys: say("page-keys-stones"),
    piece: (colour) => ["black", "white"][colour],
    nameMove,
    task,
    note({ view, outcome }) {
      if (outcome) return "";
      if (view.fives.length > 0) return say("gomoku-last-turn");
      if (view.overline) return say("gomoku-overline", { length: view.overline });
      if (view.closed_five) return say("gomoku-closed-five");
      if (view.forbidden.length > 0) return say("page-gomoku-forbidden");
      return view.wrap ? say("gomoku-panel-wrap") : "";
    },
  };
}
