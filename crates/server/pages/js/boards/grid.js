// A board of squares: its layout, its coordinates, and reading it by keyboard or screen reader.

import { say } from "../contents.js";
import { h, isPlainKey, set } from "../dom.js";

/** @import {Size} from "../types.js" */

/** On such a screen a wide board is turned by a quarter. */
export const portraitPhone = matchMedia("(orientation: portrait) and (max-width: 700px)");

/**
 * @param {number} column
 * @returns {string}
 */
function letters(column) {
  const last = String.fromCharCode(97 + (column % 26));
  return column < 26 ? last : letters(Math.floor(column / 26) - 1) + last;
}

/** @type {string[][]} By row and column. A map finds a string that it has seen before much sooner. */
const squareNames = [];

/**
 * Each square of a view's rows, with its symbol.
 * @param {string[]} rows From the top.
 * @returns {Map<string, string>}
 */
export function symbols(rows) {
  const found = new Map();
  rows.forEach((row, y) => {
    squareNames[rows.length - y] ??= [];
    const names = squareNames[rows.length - y];
    for (let x = 0; x < row.length; x++) {
      names[x] ??= letters(x) + (rows.length - y);
      found.set(names[x], row[x]);
    }
  });
  return found;
}

/**
 * @typedef {object} Layout
 * @property {string} name The board's class.
 * @property {Size} size
 * @property {boolean} isFigure
 * @property {number} margin The room around the squares, in squares.
 * @property {number} [headroom] Extra room above them.
 * @property {boolean} [hasCoordinates]
 * @property {boolean} [isFlipped]
 */

export class Grid {
  /** @type {Map<string, {cell: HTMLElement, x: number, y: number, painted: string}>} */
  #places = new Map();
  /** @type {string[][]} The squares as they lie on the screen. */
  #squares;
  #cursor;

  /** @param {Layout} layout */
  constructor({ name, size, isFigure, margin, headroom = 0, hasCoordinates = true, isFlipped }) {
    const { width, height } = size;
    const canTurn = !isFigure && width > height && width > 12;
    const isTurned = canTurn && portraitPhone.matches;
    const [columns, rows] = isTurned ? [height, width] : [width, height];
    /** @type {(x: number, y: number) => string} */
    const square = (x, y) => {
      if (isTurned) return isFlipped ? letters(width - 1 - y) + (height - x) : letters(y) + (x + 1);
      return isFlipped ? letters(width - 1 - x) + (y + 1) : letters(x) + (height - y);
    };
    this.columns = columns;
    this.rows = rows;
    this.#squares = Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => square(x, y)),
    );
    const lines = this.#squares.map((line, y) => {
      const cells = line.map((square, x) => {
        const cell = h("div", { role: "gridcell", "data-square": square });
        this.#places.set(square, { cell, x, y, painted: "" });
        return cell;
      });
      return h("div", { role: "row" }, ...cells);
    });
    this.squares = h("div", { role: "grid", "aria-label": say("page-board") }, ...lines);
    /** Exactly covers the squares, for whatever is drawn under or over them. */
    this.field = h("div", "field", this.squares);
    if (hasCoordinates) this.#addCoordinates(isTurned);
    this.element = h("div", `board ${name}`, h("div", "frame", this.field));
    this.element.classList.toggle("wide", columns > rows);
    this.element.classList.toggle("can-turn", canTurn);
    for (const [property, value] of Object.entries({ columns, rows, margin, headroom })) {
      this.element.style.setProperty(`--${property}`, String(value));
    }

    this.#cursor = square(columns >> 1, rows >> 1);
    if (isFigure) return;
    this.cell(this.#cursor).tabIndex = 0;
    this.squares.addEventListener("keydown", (event) => this.#moveCursor(event));
  }

  /** @param {boolean} isTurned */
  #addCoordinates(isTurned) {
    const [across, down] = isTurned ? [/\d+/, /\D+/] : [/\D+/, /\d+/];
    /** @type {(name: string, squares: string[], part: RegExp) => HTMLElement} */
    const edge = (name, squares, part) => {
      const labels = squares.map((square) => h("span", { "data-text": part.exec(square)?.[0] }));
      return h("div", { class: `coordinates ${name}`, "aria-hidden": "true" }, ...labels);
    };
    const firsts = this.#squares.map((line) => line[0]);
    this.field.append(edge("across", this.#squares[0], across), edge("down", firsts, down));
  }

  /** @param {KeyboardEvent} event */
  #moveCursor(event) {
    const { x, y } = this.place(this.#cursor);
    /** @type {Record<string, [number, number]>} */
    const targets = {
      ArrowLeft: [x - 1, y],
      ArrowRight: [x + 1, y],
      ArrowUp: [x, y - 1],
      ArrowDown: [x, y + 1],
      Home: [0, y],
      End: [this.columns - 1, y],
      PageUp: [x, 0],
      PageDown: [x, this.rows - 1],
    };
    if (!(event.key in targets && isPlainKey(event))) return;
    event.preventDefault();
    this.focus(this.at(...targets[event.key]));
  }

  /**
   * Calls `act` with the cursor's square whenever one of `keys` is pressed.
   * @param {string[]} keys
   * @param {(square: string) => void} act
   */
  onKeys(keys, act) {
    this.squares.addEventListener("keydown", (event) => {
      if (!(keys.includes(event.key) && isPlainKey(event))) return;
      event.preventDefault();
      if (!event.repeat) act(this.#cursor);
    });
  }

  /**
   * @param {string} square
   * @param {FocusOptions} [options]
   */
  focus(square = this.#cursor, options = undefined) {
    const left = this.cell(this.#cursor);
    this.#cursor = square;
    this.cell(square).tabIndex = 0;
    this.cell(square).focus(options);
    if (left !== this.cell(square)) left.removeAttribute("tabindex");
  }

  /** @param {string} square */
  has(square) {
    return this.#places.has(square);
  }

  /** @param {string} square */
  place(square) {
    const place = this.#places.get(square);
    if (!place) throw new Error(`${square} is not on the board`);
    return place;
  }

  /** @param {string} square */
  cell(square) {
    return this.place(square).cell;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {string | undefined}
   */
  at(x, y) {
    return this.#squares[y]?.[x];
  }

  all() {
    return this.#squares.flat();
  }

  /**
   * Where a pointer is, in squares from the top left.
   * @param {MouseEvent} event
   */
  point({ clientX, clientY }) {
    const { left, top, width } = this.field.getBoundingClientRect();
    const side = width / this.columns;
    return { x: (clientX - left) / side, y: (clientY - top) / side };
  }

  /** @param {MouseEvent} event */
  under(event) {
    const { x, y } = this.point(event);
    return this.at(Math.floor(x), Math.floor(y));
  }

  /**
   * Updates a square's element, if anything about it has changed.
   * @param {string} square
   * @param {(string | false)[]} classes
   * @param {(string | false)[]} words What is there, for a screen reader.
   */
  paint(square, classes, words) {
    const place = this.place(square);
    const className = classes.filter(Boolean).join(" ");
    const label = [square, ...words].filter(Boolean).join(", ");
    if (place.painted !== className + label)
      set(place.cell, { class: className, "aria-label": label });
    place.painted = className + label;
  }
}

/**
 * The square whose element, or ghost, an event came from.
 * @param {Event} event
 */
export function squareOf({ target }) {
  return target instanceof HTMLElement ? target.dataset.square : undefined;
}
