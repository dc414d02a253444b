// Drawing markup on a board: with the right button or Shift, or with a pen that takes the place of moving.

import { squareOf } from "../boards/grid.js";
import { say } from "../contents.js";
import { iconButton, set } from "../dom.js";

/** @import {Grid} from "../boards/grid.js" */
/** @import {Markup} from "../protocol.js" */

/**
 * @typedef {object} DrawingListener
 * @property {() => Grid | undefined} grid
 * @property {() => Markup[]} markup What the position has now.
 * @property {(markup: Markup) => void} toggle Draws it, or erases it if it is there.
 * @property {() => void} changed The sketch or the pen has changed.
 */

export class Drawing {
  /** @type {Markup | undefined} What is being drawn. */
  sketch;
  /** @type {"arrow" | "label" | undefined} */
  #pen;
  /** Whether the last press drew, so that its click must not make a move. */
  #hasDrawn = false;
  #stage;
  #listener;
  pens = {
    arrow: iconButton("arrow", say("page-draw-arrows"), () => this.#take("arrow")),
    label: iconButton("letter", say("page-draw-letters"), () => this.#take("label")),
  };

  /**
   * @param {HTMLElement} stage
   * @param {DrawingListener} listener
   * @param {boolean} hasRightButton Whether the game leaves it free.
   */
  constructor(stage, listener, hasRightButton) {
    this.#stage = stage;
    this.#listener = listener;
    this.#showPens();
    const under = (/** @type {MouseEvent} */ event) => listener.grid()?.under(event);
    /** @type {<K extends keyof HTMLElementEventMap>(type: K, act: (event: HTMLElementEventMap[K]) => void) => void} */
    const beforeBoard = (type, act) => stage.addEventListener(type, act, { capture: true });
    beforeBoard("pointerdown", (event) => {
      const square = under(event);
      const isAsked = this.#pen || event.shiftKey || (hasRightButton && event.button === 2);
      this.#hasDrawn = Boolean(square && isAsked);
      if (!square || !isAsked) return;
      event.stopPropagation();
      stage.setPointerCapture(event.pointerId);
      this.#stretch(square, square);
    });
    beforeBoard("pointermove", (event) => {
      if (this.sketch && event.buttons) this.#stretch(this.sketch.place, under(event));
    });
    beforeBoard("pointerup", () => this.#hasDrawn && this.#finish());
    beforeBoard("pointercancel", () => this.#cancel());
    beforeBoard("click", (event) => this.#hasDrawn && event.detail > 0 && event.stopPropagation());
    beforeBoard("contextmenu", (event) => this.#hasDrawn && event.preventDefault());
    beforeBoard("keydown", (event) => {
      const square = squareOf(event);
      if (!square || !["Enter", " "].includes(event.key) || !(this.#pen || event.shiftKey)) return;
      event.preventDefault();
      event.stopPropagation();
      const isBegun = Boolean(this.sketch);
      this.#stretch(this.sketch?.place ?? square, square);
      if (isBegun || this.#pen === "label") this.#finish();
    });
  }

  get hasArrowPen() {
    return this.#pen === "arrow";
  }

  /** Takes up a pen, or puts it down. @param {"arrow" | "label"} pen */
  #take(pen) {
    [this.#pen, this.sketch] = [pen === this.#pen ? undefined : pen, undefined];
    this.#showPens();
    this.#listener.changed();
  }

  #showPens() {
    this.#stage.classList.toggle("has-pen", Boolean(this.#pen));
    for (const [name, element] of Object.entries(this.pens)) {
      set(element, { "aria-pressed": String(name === this.#pen) });
    }
  }

  /** @type {(place: string, end: string | undefined) => void} */
  #stretch(place, end = place) {
    const before = JSON.stringify(this.sketch);
    if (this.#pen === "label") this.sketch = this.#letterFor(end);
    else if (end === place) this.sketch = { symbol: "circle", place, value: "" };
    else this.sketch = { symbol: "arrow", place, value: end };
    if (JSON.stringify(this.sketch) !== before) this.#listener.changed();
  }

  /**
   * The label that a square has, or else the first letter that is free.
   * @type {(place: string) => Markup}
   */
  #letterFor(place) {
    const labels = this.#listener.markup().filter(({ symbol }) => symbol === "label");
    const free = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((it) =>
      labels.every(({ value }) => value !== it),
    );
    const value = free ?? String(labels.length + 1);
    return labels.find((it) => it.place === place) ?? { symbol: "label", place, value };
  }

  #finish() {
    const { sketch } = this;
    this.sketch = undefined;
    if (sketch) this.#listener.toggle(sketch);
  }

  #cancel() {
    this.sketch = undefined;
    this.#listener.changed();
  }
}
