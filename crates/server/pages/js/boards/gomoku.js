// Gomoku: stones on a wooden board. Around a torus, the far edges are echoed.

import { say } from "../contents.js";
import { h, set, svg } from "../dom.js";
import { Grid, symbols } from "./grid.js";
import { Placing } from "./placing.js";

/** @import {Board, Fitting, Picture} from "./index.js" */
/**
 * @typedef {object} Stones
 * @property {boolean} wrap
 * @property {string[]} rows
 * @property {string[][]} fives
 * @property {{point: string, foul: string}[]} forbidden
 * @property {number | null} overline
 * @typedef {import("../types.js").Size & Stones} View
 */

const SIDES = ["x", "o"];
/** With two points echoed on each side, any five in a row shows whole on one side or the other. */
const ECHO = 2;

/**
 * The lines, and the dots that help to find one's place.
 * @param {Grid} grid
 * @param {number} echo
 */
function ruling({ columns, rows }, echo) {
  const beyond = echo ? echo + 0.5 : 0;
  const [right, bottom] = [columns - 1 + beyond, rows - 1 + beyond];
  const lines = [];
  for (let x = -echo; x < columns + echo; x++) lines.push(`M${x} ${-beyond}V${bottom}`);
  for (let y = -echo; y < rows + echo; y++) lines.push(`M${-beyond} ${y}H${right}`);
  /** @type {(side: number) => number[]} */
  const stars = (side) => (side > 12 ? [3, side - 4] : side > 8 ? [2, side - 3] : []);
  const dots = stars(columns).flatMap((x) => stars(rows).map((y) => [x, y]));
  if (columns % 2 && rows % 2) dots.push([columns >> 1, rows >> 1]);
  return svg(
    "svg",
    { class: "ruling", viewBox: `-0.5 -0.5 ${columns} ${rows}`, "aria-hidden": "true" },
    svg("path", { d: lines.join("") }),
    ...(echo ? [] : dots).map(([cx, cy]) => svg("circle", { cx, cy, r: 0.11 })),
  );
}

/**
 * Elements around the squares, each of which stands for the square on the far side.
 * @param {Grid} grid
 */
function echoes(grid) {
  const { columns, rows } = grid;
  const cells = [];
  for (let y = -ECHO; y < rows + ECHO; y++) {
    for (let x = -ECHO; x < columns + ECHO; x++) {
      if (grid.at(x, y)) continue;
      const square = grid.at((x + columns) % columns, (y + rows) % rows) ?? "";
      const cell = h("div", { "data-square": square });
      cell.style.gridArea = `${y + ECHO + 1} / ${x + ECHO + 1}`;
      cells.push({ square, cell });
    }
  }
  return cells;
}

/**
 * @param {Fitting<View>} fitting
 * @returns {Board<View>}
 */
export function gomoku({ view: size, use, play }) {
  const echo = size.wrap ? ECHO : 0;
  const margin = echo + 0.25 + 0.028 * Math.max(size.width, size.height);
  const grid = new Grid({ name: "gomoku", size, isFigure: use === "figure", margin });
  const echoed = echo ? echoes(grid) : [];
  grid.element.style.setProperty("--echo", String(echo));
  const cells = echoed.map(({ cell }) => cell);
  if (echo) grid.field.prepend(h("div", { class: "echoes", "aria-hidden": "true" }, ...cells));
  grid.field.prepend(ruling(grid, echo));
  /** @type {Picture<View>} */
  let shown;
  const placing = new Placing(grid, play, () => show(shown));

  /** @param {Picture<View>} picture */
  function show(picture) {
    shown = picture;
    const { view, move, toMove, pending, canMove } = picture;
    const fives = view.fives.flat();
    placing.allow(canMove);
    grid.element.dataset.mover = SIDES[toMove ?? -1] ?? "";
    for (const [square, stone] of symbols(view.rows)) {
      const owner = SIDES.indexOf(stone);
      const isMeant = pending.includes(square) || placing.aim === square;
      const foul = view.forbidden.find(({ point }) => point === square)?.foul;
      const why = foul ? say(`gomoku-foul-${foul}`, { square }) : "";
      grid.cell(square).title = why;
      grid.paint(
        square,
        [
          owner >= 0 && `stone ${stone}`,
          owner < 0 && canMove && !foul && "legal",
          why && "forbidden",
          square === move && "last",
          fives.includes(square) && "five",
          isMeant && owner < 0 && "meant",
        ],
        [
          owner < 0 ? say("page-empty") : say(`gomoku-seat-${owner}`),
          fives.includes(square) && say("page-gomoku-five"),
          why,
        ],
      );
    }
    for (const { square, cell } of echoed) {
      const { className } = grid.cell(square);
      if (cell.className !== className) set(cell, { class: className });
    }
  }

  return {
    element: grid.element,
    show,
    focus: () => grid.focus(undefined, { preventScroll: true }),
    keys: say("page-keys-stones"),
    piece: (seat) => ["black", "white"][seat],
    note({ view, outcome }) {
      if (outcome) return "";
      if (view.fives.length > 0) return say("gomoku-last-turn");
      if (view.overline) return say("gomoku-overline", { length: view.overline });
      if (view.forbidden.length > 0) return say("page-gomoku-forbidden");
      return view.wrap ? say("gomoku-panel-wrap") : "";
    },
  };
}
