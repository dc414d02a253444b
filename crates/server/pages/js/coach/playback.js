// One of the coach's lines, played move by move on a board that then returns to its own position.

import { say } from "../contents.js";
import { button } from "../dom.js";
import { announce } from "../notices.js";

/** @import {BoardState} from "../boards/index.js" */
/** @import {LineStep, Remark} from "../protocol.js" */

/** How long each move of a line stays. The last stays twice as long. */
export const PLY_MS = 900;

export class Playback {
  element = button("chip", () => (this.#step ? this.stop() : this.play()));
  /** @type {LineStep[]} */
  #steps = [];
  /** @type {LineStep | undefined} The one on the board. */
  #step;
  #timer = 0;
  #redraw;

  /**
   * @param {HTMLElement} stage A click on it ends the line.
   * @param {() => void} redraw
   * @param {AbortSignal} signal
   */
  constructor(stage, redraw, signal) {
    this.#redraw = redraw;
    stage.addEventListener("click", () => this.stop());
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.#label();
  }

  /** Sets the line that the button plays. It does not redraw. @param {LineStep[]} steps */
  offer(steps = []) {
    if (steps === this.#steps) return;
    clearTimeout(this.#timer);
    [this.#steps, this.#step] = [steps, undefined];
    this.#label();
  }

  play(at = 0) {
    clearTimeout(this.#timer);
    this.#step = this.#steps[at];
    if (this.#step) {
      const delay = at + 1 < this.#steps.length ? PLY_MS : 2 * PLY_MS;
      this.#timer = setTimeout(() => this.play(at + 1), delay);
      announce(`${at + 1}. ${this.#step.move}`);
    }
    this.#label();
    this.#redraw();
  }

  stop() {
    if (this.#step) this.play(Infinity);
  }

  /**
   * What the board shows in place of `state`.
   * @param {BoardState<unknown>} state
   * @returns {BoardState<unknown>}
   */
  boardState(state) {
    if (!this.#step) return state;
    const { view, move } = this.#step;
    return { ...state, view, move, toMove: null, canMove: false, legal: [], pending: [] };
  }

  /** The same words, with the line's marks while it plays. @param {Remark | undefined} remark */
  remark(remark) {
    return remark && this.#step ? { ...remark, marks: this.#step.marks } : remark;
  }

  #label() {
    this.element.hidden = this.#steps.length === 0;
    this.element.textContent = say(this.#step ? "coach-end-line" : "review-show-line");
  }
}
