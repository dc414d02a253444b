// Setting up a board of squares. The editor knows how each game writes a position, and none of its rules.

import { symbols } from "../boards/grid.js";
import { READ_ONLY } from "../boards/index.js";
import { gameOf, say } from "../contents.js";
import { h, select, setting } from "../dom.js";
import { Brushes } from "./brushes.js";

/** @import {Grid} from "../boards/grid.js" */
/** @import {Start} from "../analysis/study.js" */
/** @import {Stage} from "../table/stage.js" */
/** @import {Brush} from "./brushes.js" */
/** @typedef {Map<string, string>} Cells What stands on each square, from the top left. */

/**
 * @typedef {object} Notation
 * @property {string} blank What an empty square holds.
 * @property {string[]} sides How a position names the side to move. Without any, it has a count there.
 * @property {(start: Start, piece: (colour: number) => string) => Brush[]} brushes
 * @property {(view: any) => Cells} cells
 * @property {(cells: Cells) => string[]} rows
 * @property {(cells: Cells, rows: string[]) => object} view What the cells change in a view.
 * @property {(old: string, brush: string) => string} paint
 */

/** @type {(cells: Cells, separator: string) => string[]} */
function joinRows(cells, separator) {
  /** @type {Map<string, string[]>} */
  const rows = new Map();
  for (const [square, symbol] of cells) {
    const row = square.replace(/\D+/, "");
    rows.set(row, [...(rows.get(row) ?? []), symbol]);
  }
  return [...rows.values()].map((row) => row.join(separator));
}

/** @type {Notation} */
const STONES = {
  blank: ".",
  sides: ["x", "o"],
  brushes: ({ seats }, piece) => [
    ...seats.map(({ title, colour }) => ({
      symbol: "xo"[colour],
      label: title,
      piece: piece(colour),
    })),
    { symbol: ".", label: say("editor-erase") },
  ],
  cells: (view) => symbols(view.rows),
  rows: (cells) => joinRows(cells, ""),
  view: (_, rows) => ({
    rows,
    territory: rows.map((row) => ".".repeat(row.length)),
    fives: [],
    forbidden: [],
    ...{ opening: undefined, opening_name: undefined, passes: undefined },
    centre: [],
  }),
  paint: (old, brush) => (old === brush ? "." : brush),
};

/** @type {Notation} */
const COLUMNS = {
  blank: "-",
  sides: ["w", "b"],
  brushes: (_, piece) => [
    ...["w", "W", "b", "B"].map((symbol, at) => {
      const side = say(`page-lasca-${symbol.toLowerCase()}`);
      const rank = "wb".includes(symbol) ? "soldier" : "officer";
      const label = say(`page-lasca-${rank}`, { side, count: 1 });
      return { symbol, label, piece: piece(at >> 1) };
    }),
    { symbol: "-", label: say("editor-take-top") },
  ],
  cells({ columns }) {
    const played = [...symbols(Array(7).fill("-------")).keys()].filter((_, at) => at % 2 === 0);
    return new Map(played.map((square) => [square, columns[square] ?? "-"]));
  },
  rows: (cells) => joinRows(cells, ","),
  view: (cells) => ({ columns: Object.fromEntries([...cells].filter(([, it]) => it !== "-")) }),
  paint: (old, brush) => (brush === "-" ? old.slice(1) || "-" : brush + old.replace("-", "")),
};

/** @type {Notation} */
const MINES = {
  blank: "?",
  sides: [],
  brushes: () => [
    ...[..."123456780"].map((symbol) => ({ symbol, label: symbol })),
    { symbol: "F", label: say("page-mines-flag") },
    { symbol: "?", label: say("page-mines-covered") },
  ],
  cells: (view) =>
    symbols(
      view.rows.map((/** @type {string} */ row) => row.replace(/[*!]/g, "?").replaceAll("X", "F")),
    ),
  rows: (cells) => joinRows(cells, ""),
  view: (_, rows) => ({ rows }),
  paint: (old, brush) => (old === brush ? "?" : brush),
};

/** @type {Record<string, Notation>} */
const NOTATIONS = { snort: STONES, gomoku: STONES, lasca: COLUMNS, mines: MINES };

/** Whether the game has an editor: one of squares, or the one for cards. @param {Start} start */
export function canEdit({ game, worths }) {
  return worths.length > 0 || Object.hasOwn(NOTATIONS, gameOf(game)?.family ?? "");
}

export class SquaresEditor {
  /** @type {Grid | undefined} */
  #grid;
  #start;
  #template;
  #notation;
  #cells;
  /** The side to move, or the count of mines. */
  #last;
  #stage;
  #changed;
  #brushes;

  /**
   * @param {Start} start
   * @param {{view: unknown, position: string}} shown
   * @param {Stage} stage
   * @param {() => void} changed
   */
  constructor(start, { view, position }, stage, changed) {
    this.#start = start;
    this.#template = /** @type {object} */ (view);
    this.#notation = NOTATIONS[gameOf(start.game)?.family ?? ""];
    this.#cells = this.#notation.cells(view);
    this.#last = position.split(";")[0].split(" ").at(-1) ?? "";
    this.#stage = stage;
    this.#changed = changed;
    const { sides, brushes } = this.#notation;
    this.#brushes = new Brushes(brushes(start, this.draw().piece));
    const label = say("editor-to-move");
    const mover = select(
      { "aria-label": label },
      sides.map((side, at) => [side, start.seats[at].title]),
      this.#last,
    );
    mover.addEventListener("change", () => {
      this.#last = mover.value;
      changed();
    });
    this.controls = h("div", {}, this.#brushes.element, sides.length > 0 && setting(label, mover));
    this.help = say(sides.length > 0 ? "editor-help-board" : "editor-help-mines");
  }

  text() {
    return `${this.#notation.rows(this.#cells).join("/")} ${this.#last}`;
  }

  clear() {
    for (const square of this.#cells.keys()) this.#cells.set(square, this.#notation.blank);
  }

  /** What is set up, as plain data. */
  get pieces() {
    return { cells: [...this.#cells], last: this.#last };
  }

  /** Takes the pieces of another board, where they fit. @param {any} pieces */
  restore({ cells, last }) {
    this.clear();
    for (const [square, symbol] of cells)
      if (this.#cells.has(square)) this.#cells.set(square, symbol);
    if (this.#notation.sides.length === 0) return;
    this.#last = last;
    for (const mover of this.controls.querySelectorAll("select")) mover.value = last;
  }

  draw() {
    const { game, worths } = this.#start;
    const view = {
      ...this.#template,
      ...this.#notation.view(this.#cells, this.#notation.rows(this.#cells)),
    };
    const board = this.#stage.boardFor({
      game,
      view,
      worths,
      side: 0,
      colour: 0,
      mode: "replay",
      hasCoordinates: true,
      play() {},
    });
    board.show({ ...READ_ONLY, view, move: null, names: [], colours: [] });
    if (board.grid && board.grid !== this.#grid) this.#listen(board.grid);
    return board;
  }

  /** @type {(square: string | undefined, paint: (old: string) => string) => void} */
  #change(square = "", paint) {
    const old = this.#cells.get(square);
    if (old === undefined || paint(old) === old) return;
    this.#cells.set(square, paint(old));
    this.#changed();
  }

  /** @param {Grid} grid */
  #listen(grid) {
    this.#grid = grid;
    const { blank, paint } = this.#notation;
    /** @param {string | undefined} square */
    const useBrush = (square) => this.#change(square, (old) => paint(old, this.#brushes.symbol));
    /** What a drag with the mouse spreads: whatever its first square became. */
    let spread = "";
    let isMouse = false;
    grid.field.addEventListener("pointerdown", (event) => {
      const square = grid.under(event);
      isMouse = event.pointerType === "mouse";
      if (!isMouse || !square) return;
      grid.focus(square, { preventScroll: true });
      if (event.button === 0) useBrush(square);
      else this.#change(square, () => blank);
      spread = this.#notation === COLUMNS ? "" : (this.#cells.get(square) ?? "");
    });
    grid.field.addEventListener("pointermove", (event) => {
      if (!event.buttons) spread = "";
      if (spread) this.#change(grid.under(event), () => spread);
    });
    // A finger paints only by a tap, so that it can still scroll the page.
    grid.field.addEventListener("click", (event) => isMouse || useBrush(grid.under(event)));
    grid.field.addEventListener("contextmenu", (event) => event.preventDefault());
    grid.onKeys(["Enter", " "], useBrush);
    grid.onKeys(["Delete", "Backspace"], (square) => this.#change(square, () => blank));
    for (const symbol of this.#notation === MINES ? "012345678F?" : "") {
      grid.onKeys([symbol, symbol.toLowerCase()], (square) => this.#change(square, () => symbol));
    }
  }
}
