// Choosing where a stone goes. A finger first aims at a small square, and then confirms.

import { say } from "../contents.js";
import { button } from "../dom.js";
import { squareOf } from "./grid.js";

/** @import {Grid} from "./grid.js" */

/** The smallest square, in pixels, that a finger can be trusted to hit. */
const MIN_TOUCH_PX = 30;

export class StoneInput {
  /** @type {string | null} */
  aim = null;
  #canMove = false;
  #play;
  #redraw;
  #confirm = button("primary confirm", () => this.aim && this.#place(this.aim));

  /**
   * @param {Grid} grid
   * @param {(move: string) => void} play
   * @param {() => void} redraw
   */
  constructor(grid, play, redraw) {
    this.#play = play;
    this.#redraw = redraw;
    this.#confirm.hidden = true;
    grid.element.append(this.#confirm);
    let isFinger = false;
    grid.field.addEventListener("pointerdown", (event) => {
      isFinger = event.pointerType === "touch";
    });
    for (const type of ["pointerover", "pointerout"]) {
      grid.field.addEventListener(type, ({ target }) => {
        if (target instanceof HTMLElement)
          target.toggleAttribute("data-pointed", type === "pointerover");
      });
    }
    grid.field.addEventListener("click", (event) => {
      const square = squareOf(event);
      if (!square) return;
      grid.focus(square, { preventScroll: true });
      const needsConfirming =
        isFinger && event.detail > 0 && grid.cell(square).offsetWidth < MIN_TOUCH_PX;
      if (needsConfirming && this.#canMove && this.aim !== square) this.#aimAt(square);
      else this.#place(square);
    });
    grid.onKeys(["Enter", " "], (square) => this.#place(square));
  }

  /** @param {boolean} canMove */
  allow(canMove) {
    this.#canMove = canMove;
    if (!canMove) {
      this.aim = null;
      this.#confirm.hidden = true;
    }
  }

  /** @param {string | null} square */
  #aimAt(square) {
    this.aim = square;
    this.#confirm.hidden = !square;
    this.#confirm.textContent = square && say("page-place-here", { square });
    this.#redraw();
  }

  /** @param {string} square */
  #place(square) {
    if (!this.#canMove) return;
    this.#aimAt(null);
    this.#play(square);
  }
}
