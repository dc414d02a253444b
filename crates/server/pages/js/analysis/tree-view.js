// The tree of moves as text: the main line, with each variation set in under the move that it replaces.

import { say } from "../contents.js";
import { h, setChildren } from "../dom.js";
import { ROOT } from "./tree.js";

/** @import {ReviewedMove} from "../protocol.js" */
/** @import {Tree} from "./tree.js" */

/** A larger tree shows only the line that is being walked, and the first move of each alternative. */
const MOST_MOVES_UNFOLDED = 500;
/** How much of that line shows on each side of the current move, and how many alternatives to a move. */
const [FOLDED_REACH, FOLDED_ALTERNATIVES] = [60, 8];
const COMMENT_CHARS = 120;

/**
 * @typedef {object} TreeState
 * @property {Tree} tree
 * @property {string} version Changes whenever the tree or the verdicts do.
 * @property {number} node
 * @property {Map<number, ReviewedMove>} verdicts By the node that the judged move leads to.
 * @property {(move: string) => string} nameMove
 */

export class TreeView {
  element = h("div", {
    class: "moves tree",
    role: "region",
    tabindex: 0,
    "aria-label": say("panel-moves"),
  });
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();
  /** @type {Set<number> | undefined} In a folded tree, the nodes that need no new drawing. */
  #walkable;
  #version = "";

  /** @param {(node: number) => void} pick */
  constructor(pick) {
    this.element.addEventListener("click", ({ target }) => {
      const node = target instanceof HTMLElement ? target.dataset.node : undefined;
      if (node) pick(Number(node));
    });
    new ResizeObserver(() => this.#scroll()).observe(this.element);
  }

  /** @param {TreeState} state */
  show(state) {
    const { tree, version, node, verdicts } = state;
    if (version !== this.#version || this.#walkable?.has(node) === false) {
      [this.#version, this.#buttons, this.#walkable] = [version, new Map(), undefined];
      const isFolded = tree.size > MOST_MOVES_UNFOLDED;
      const line = isFolded ? this.#folded(state) : this.#unfolded(state, ROOT, 0);
      setChildren(this.element, ...(tree.size ? line : [h("p", "muted", say("page-tree-empty"))]));
    }
    for (const old of this.element.querySelectorAll("[aria-current], .judged")) {
      old.removeAttribute("aria-current");
      old.classList.remove("judged");
    }
    this.#buttons.get(node)?.setAttribute("aria-current", "step");
    const judged = tree.children(node).find((child) => verdicts.has(child));
    this.#buttons.get(judged ?? ROOT)?.classList.add("judged");
    requestAnimationFrame(() => this.#scroll());
  }

  /**
   * All that follows `top`, which is `ply` moves from the start.
   * @type {(state: TreeState, top: number, ply: number) => HTMLElement[]}
   */
  #unfolded(state, top, ply) {
    const { tree } = state;
    return tree.continuation(top).flatMap((node, at) => {
      const own = ply + at + 1;
      const variations = tree
        .children(tree.parent(node))
        .slice(1)
        .map((it) => [...this.#annotated(state, it, own), ...this.#unfolded(state, it, own)])
        .map((moves) => h("div", "variation", ...moves));
      return [...this.#annotated(state, node, own), ...variations];
    });
  }

  /** @param {TreeState} state */
  #folded(state) {
    const { tree, node: current } = state;
    const path = tree.path(current);
    const skipped = Math.max(0, path.length - FOLDED_REACH);
    const line = [...path.slice(skipped), ...tree.continuation(current, FOLDED_REACH)];
    const isCut = tree.children(line.at(-1) ?? ROOT).length > 0;
    this.#walkable = new Set(line.slice(skipped ? 10 : 0, isCut ? -10 : undefined));
    if (!skipped) this.#walkable.add(ROOT);
    const moves = line.flatMap((node, at) => {
      const ply = skipped + at + 1;
      const others = tree.children(tree.parent(node)).filter((it) => it !== node);
      const shown = others.slice(0, FOLDED_ALTERNATIVES).map((it) => this.#button(state, it, ply));
      const more =
        others.length > shown.length && h("span", {}, `+${others.length - shown.length}`);
      const folded = others.length > 0 ? [h("div", "variation folded", ...shown, more)] : [];
      return [...this.#annotated(state, node, ply), ...folded];
    });
    return [skipped > 0 && "…", ...moves, isCut && "…"];
  }

  /** @type {(state: TreeState, node: number, ply: number) => HTMLElement[]} */
  #annotated(state, node, ply) {
    const { comment } = state.tree.annotation(node);
    const text = comment.length > COMMENT_CHARS ? `${comment.slice(0, COMMENT_CHARS)}…` : comment;
    return [this.#button(state, node, ply), ...(text ? [h("bdi", "comment", text)] : [])];
  }

  /** @type {(state: TreeState, node: number, ply: number) => HTMLElement} */
  #button({ tree, verdicts, nameMove }, node, ply) {
    const { verdict, sign = "" } = verdicts.get(node) ?? {};
    const attributes = { class: verdict, tabindex: -1, "data-node": node, "data-ply": ply };
    const element = h("button", attributes, nameMove(tree.move(node)) + sign);
    this.#buttons.set(node, element);
    return element;
  }

  /** Only the list scrolls: on a phone, scrollIntoView would take the board out of sight. */
  #scroll() {
    /** @type {HTMLElement | null} */
    const current = this.element.querySelector("[aria-current]");
    const { scrollTop, clientHeight } = this.element;
    const top = current?.offsetTop ?? 0;
    const isInSight = top >= scrollTop && top + 48 <= scrollTop + clientHeight;
    if (!isInSight) this.element.scrollTop = top - clientHeight / 3;
  }
}
