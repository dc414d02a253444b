// The place of the board, at a table or in a replay. It acts out moves one after another.

import { makeBoard } from "../boards/index.js";
import { say } from "../contents.js";
import { button, fill, h, icon, set } from "../dom.js";

/** @import {Board, Fitting} from "../boards/index.js" */

/** Squares narrower than this many pixels can be enlarged. */
const SMALL = 26;

export class Stage {
  element = h("div", "stage");
  zoom = button({ "aria-pressed": "false", hidden: true }, () => this.#switchZoom());
  /** @type {Board<unknown> | undefined} */
  #board;
  #fitted = "";
  #turn = Promise.resolve();
  #waiting = 0;

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    fill(this.zoom, icon("zoom"), say("page-zoom"));
    const observer = new ResizeObserver(() => {
      const square = this.element.querySelector("[role=gridcell]")?.clientWidth ?? SMALL;
      this.zoom.hidden = square >= SMALL && !this.element.classList.contains("zoomed");
    });
    observer.observe(this.element);
    leaving.addEventListener("abort", () => observer.disconnect());
  }

  #switchZoom() {
    set(this.zoom, { "aria-pressed": String(this.element.classList.toggle("zoomed")) });
    const cursor =
      this.element.querySelector(".latest") ??
      this.element.querySelector("[role=gridcell][tabindex]");
    cursor?.scrollIntoView({ block: "center", inline: "center" });
  }

  /**
   * The board for a fitting: the one in place, unless something about it has changed.
   * @param {Fitting<unknown>} fitting
   * @param {unknown} shape What else it depends on.
   */
  fit(fitting, shape) {
    const key = JSON.stringify([fitting.game, fitting.side, Boolean(fitting.restart), shape]);
    if (!this.#board || key !== this.#fitted) {
      [this.#board, this.#fitted] = [makeBoard(fitting), key];
      fill(this.element, h("div", "scroller", this.#board.element));
    }
    return this.#board;
  }

  /**
   * Runs `scene` after those before it. It is told to hurry when others wait, or nobody looks.
   * @param {(hurry: boolean) => Promise<void> | void} scene
   */
  enqueue(scene) {
    this.#waiting++;
    this.#turn = this.#turn
      .then(() => scene(--this.#waiting > 1 || document.hidden))
      .catch(reportError);
    return this.#turn;
  }
}
