// The list of a game's moves.

import { say } from "../contents.js";
import { button, h } from "../dom.js";

export class MoveList {
  #list = h("ol");
  element = h(
    "div",
    { class: "moves", role: "region", tabindex: 0, "aria-label": say("panel-moves") },
    this.#list,
  );
  /** @type {string[]} */
  #listed = [];
  #pick;

  /** @param {(ply: number) => void} [pick] Shows the position after `ply` moves. */
  constructor(pick) {
    this.#pick = pick;
    // The list shrinks when the coach's panel grows.
    new ResizeObserver(() => this.#scroll()).observe(this.element);
  }

  /**
   * @param {string[]} moves
   * @param {number} ply The moves played in the position that is shown.
   */
  show(moves, ply) {
    const { children } = this.#list;
    let unchanged = 0;
    while (unchanged < moves.length && moves[unchanged] === this.#listed[unchanged]) unchanged++;
    while (children.length > unchanged) this.#list.lastElementChild?.remove();
    for (let at = unchanged; at < moves.length; at++) {
      const pick = this.#pick;
      const text = pick ? button({ tabindex: -1 }, () => pick(at + 1), moves[at]) : moves[at];
      this.#list.append(h("li", {}, text));
    }
    this.#listed = moves;

    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    children[ply - 1]?.setAttribute("aria-current", "step");
    this.#scroll();
  }

  /** Only the list scrolls: on a phone, scrollIntoView would take the board out of sight. */
  #scroll() {
    /** @type {HTMLElement | null} */
    const current = this.#list.querySelector("[aria-current]");
    const middle = current ? current.offsetTop + current.offsetHeight / 2 : 0;
    this.element.scrollTop = middle - this.element.clientHeight / 2;
  }
}
