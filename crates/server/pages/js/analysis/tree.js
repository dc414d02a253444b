// A study's tree of moves. A node is a number, and the links are lists, so that a library of a million
// moves costs no object for each.

/** @import {Edit, Markup, MoveTree} from "../protocol.js" */
/** @typedef {{comment: string, markup: Markup[]}} Annotation */

export const ROOT = 0;
/** The root is nobody's child or sibling, so its number also stands for none. */
const NONE = 0;

/** @type {(a: Markup, b: Markup) => boolean} */
export const isSameMarkup = (a, b) =>
  a.symbol === b.symbol && a.place === b.place && a.value === b.value;

export class Tree {
  #moves;
  #parents;
  /** @type {number[]} */
  #firstChild;
  /** @type {number[]} */
  #nextSibling;
  /** @type {Map<number, Annotation>} */
  #annotations;
  /** The number of moves. */
  size;

  /** @param {MoveTree} listed Its nodes keep their numbers. */
  constructor({ moves, parents, annotations }) {
    this.#moves = [""].concat(moves);
    this.#parents = [ROOT].concat(parents);
    this.#firstChild = Array(moves.length + 1).fill(NONE);
    this.#nextSibling = Array(moves.length + 1).fill(NONE);
    for (let node = moves.length; node > ROOT; node--) this.#linkFirst(node);
    this.#annotations = new Map(annotations.map(({ node, ...annotation }) => [node, annotation]));
    this.size = moves.length;
  }

  /** Whether it is one line, with no comment or mark. */
  get isPlain() {
    return this.#annotations.size === 0 && this.continuation(ROOT).length === this.size;
  }

  /** The move that leads to a node. @param {number} node */
  move(node) {
    return this.#moves[node];
  }

  /** The root is its own parent. @param {number} node */
  parent(node) {
    return this.#parents[node];
  }

  /** The first is the main line's. @param {number} node */
  children(node) {
    const children = [];
    for (let it = this.#firstChild[node]; it !== NONE; it = this.#nextSibling[it])
      children.push(it);
    return children;
  }

  /** The nodes from the first move to this one. @param {number} node */
  path(node) {
    const path = [];
    for (let it = node; it !== ROOT; it = this.#parents[it]) path.push(it);
    return path.reverse();
  }

  /** The moves that lead to a node. @param {number} node */
  line(node) {
    return this.path(node).map((it) => this.#moves[it]);
  }

  /** The first child, its first child, and so on. @param {number} node */
  continuation(node, most = Infinity) {
    const nodes = [];
    for (let it = this.#firstChild[node]; it && nodes.length < most; it = this.#firstChild[it]) {
      nodes.push(it);
    }
    return nodes;
  }

  /** The nodes of as many of these moves as the tree has. @param {string[]} line */
  follow(line) {
    /** @type {number[]} */
    const nodes = [];
    for (const move of line) {
      const child = this.children(nodes.at(-1) ?? ROOT).find((it) => this.#moves[it] === move);
      if (!child) break;
      nodes.push(child);
    }
    return nodes;
  }

  /** The first move of the innermost variation that holds a node, if any. @param {number} node */
  variationOf(node) {
    return this.path(node).findLast((it) => this.#firstChild[this.#parents[it]] !== it);
  }

  /** A node and all below it, each before its children. */
  preorder(top = ROOT) {
    const nodes = [];
    const waiting = [top];
    for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
      nodes.push(node);
      if (node !== top && this.#nextSibling[node] !== NONE) waiting.push(this.#nextSibling[node]);
      if (this.#firstChild[node] !== NONE) waiting.push(this.#firstChild[node]);
    }
    return nodes;
  }

  /**
   * @param {number} node
   * @returns {Annotation}
   */
  annotation(node) {
    return this.#annotations.get(node) ?? { comment: "", markup: [] };
  }

  /**
   * Makes an edit as the service will.
   * @param {Exclude<Edit, {type: "rename"}>} edit
   */
  apply(edit) {
    const known = this.follow(edit.moves);
    let node = known.at(-1) ?? ROOT;
    if (edit.type === "delete") {
      if (known.length < edit.moves.length) return;
      this.size -= this.preorder(node).length;
      return this.#unlink(node);
    }
    for (const move of edit.moves.slice(known.length)) node = this.#add(node, move);
    let { comment, markup } = this.annotation(node);
    if (edit.type === "promote") {
      this.#unlink(node);
      this.#linkFirst(node);
    } else if (edit.type === "comment") {
      comment = replaceParagraph(comment, edit.old, edit.new);
    } else if (edit.type !== "add") {
      markup = markup.filter((it) => !isSameMarkup(it, edit.markup));
      if (edit.type === "draw") markup.push(edit.markup);
    }
    if (comment || markup.length > 0) this.#annotations.set(node, { comment, markup });
    else this.#annotations.delete(node);
  }

  /** @returns {MoveTree} */
  list() {
    const nodes = this.preorder();
    const numbers = new Map(nodes.map((node, number) => [node, number]));
    return {
      moves: nodes.slice(1).map((node) => this.#moves[node]),
      parents: nodes.slice(1).map((node) => numbers.get(this.#parents[node]) ?? ROOT),
      annotations: nodes.flatMap((node, number) =>
        this.#annotations.has(node) ? { node: number, ...this.annotation(node) } : [],
      ),
    };
  }

  /** @type {(parent: number, move: string) => number} */
  #add(parent, move) {
    const [node, last] = [this.#moves.push(move) - 1, this.children(parent).at(-1)];
    [this.#parents[node], this.#firstChild[node], this.#nextSibling[node]] = [parent, NONE, NONE];
    if (last) this.#nextSibling[last] = node;
    else this.#firstChild[parent] = node;
    this.size++;
    return node;
  }

  /** @param {number} node */
  #linkFirst(node) {
    this.#nextSibling[node] = this.#firstChild[this.#parents[node]];
    this.#firstChild[this.#parents[node]] = node;
  }

  /** @param {number} node */
  #unlink(node) {
    const parent = this.#parents[node];
    const before = this.children(parent).find((it) => this.#nextSibling[it] === node);
    if (before) this.#nextSibling[before] = this.#nextSibling[node];
    else this.#firstChild[parent] = this.#nextSibling[node];
  }
}

/**
 * Replaces `old` by `text`, and keeps whatever someone else has written meanwhile.
 * @type {(comment: string, old: string, text: string) => string}
 */
function replaceParagraph(comment, old, text) {
  const [all, own] = [`\n${comment.trim()}\n`, `\n${old.trim()}\n`];
  const isThere = old.trim() !== "" && all.includes(own);
  return (isThere ? all.replace(own, () => `\n${text.trim()}\n`) : all + text).trim();
}
