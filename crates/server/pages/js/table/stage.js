// The container of the board, at a table or in a replay. It queues updates so that animations do not overlap.

import { portraitPhone } from "../boards/grid.js";
import { makeBoard } from "../boards/index.js";
import { say } from "../contents.js";
import { button, h, icon, set, setChildren } from "../dom.js";
import { scrollPageTo } from "./scrolling.js";

/** @import {Board, BoardConfig} from "../boards/index.js" */

/** Squares narrower than this many pixels can be enlarged. */
const SMALL_SQUARE_PX = 26;

export class Stage {
  element = h("div", "stage");
  zoom = button({ "aria-pressed": "false", hidden: true }, () => this.#switchZoom());
  /** @type {Board<unknown> | undefined} */
  #board;
  #boardKey = "";
  #wasPortrait = portraitPhone.matches;
  #queue = Promise.resolve();
  #waiting = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    setChildren(this.zoom, icon("zoom"), say("page-zoom"));
    const observer = new ResizeObserver(() => {
      const square = this.element.querySelector("[role=gridcell]")?.clientWidth ?? SMALL_SQUARE_PX;
      this.zoom.hidden = square >= SMALL_SQUARE_PX && !this.#isZoomed;
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  #switchZoom() {
    set(this.zoom, { "aria-pressed": String(this.element.classList.toggle("zoomed")) });
    this.#centre();
  }

  get #isZoomed() {
    return this.element.classList.contains("zoomed");
  }

  #lastMoveSquares() {
    return [...this.element.querySelectorAll("[role=gridcell]:is(.last, .latest)")];
  }

  /** Centres the board on the coach's move, or else on the last move, or else on the cursor. */
  #centre() {
    const square =
      this.element.querySelector("[role=gridcell] > .mark.best") ??
      this.#lastMoveSquares()[0] ??
      this.element.querySelector("[role=gridcell][tabindex]");
    square?.scrollIntoView({ block: "center", inline: "center" });
  }

  /** Scrolls an enlarged board so that the last move is in sight. */
  followLastMove() {
    if (this.#isZoomed) scrollPageTo(this.#lastMoveSquares());
  }

  /**
   * Returns the current board, or replaces it if it was made for another configuration or must turn
   * with the phone.
   * @param {BoardConfig<unknown>} config
   */
  boardFor(config) {
    const { game, side, colour, isFlipped, restart } = config;
    const key = JSON.stringify([game, side, colour, isFlipped, Boolean(restart)]);
    const mustTurn =
      this.#wasPortrait !== portraitPhone.matches && this.element.querySelector(".can-turn");
    this.#wasPortrait = portraitPhone.matches;
    if (!this.#board || key !== this.#boardKey || mustTurn) {
      [this.#board, this.#boardKey] = [makeBoard(config), key];
      setChildren(this.element, h("div", "scroller", this.#board.element));
      // By the next frame, the caller has shown a position on the new board.
      if (this.#isZoomed) requestAnimationFrame(() => this.#centre());
    }
    return this.#board;
  }

  /**
   * Runs `task` after those before it. It skips its animation if others wait, or the tab is hidden.
   * @param {(skipAnimation: boolean) => Promise<void> | void} task
   */
  enqueue(task) {
    this.#waiting++;
    this.#queue = this.#queue
      .then(() => task(--this.#waiting > 1 || document.hidden))
      .catch(reportError);
    return this.#queue;
  }
}
