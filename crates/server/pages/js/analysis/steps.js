// The positions of a study. The service works them out, and the page fetches them before they are needed.

import { api } from "../api.js";

/** @import {AnalysisStep} from "../protocol.js" */

/** How far a request reaches on each side of the position that it is for. */
const REACH = 40;
const MOST_KEPT = 1_500;

/** @param {string[]} line */
const keyOf = (line) => line.join(" ");

export class Steps {
  /** @type {Map<string, AnalysisStep>} By the moves that lead there, the oldest first. */
  #known = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  #asked = new Map();
  #record;
  #signal;

  /**
   * @param {string} record The starting position.
   * @param {AbortSignal} signal
   */
  constructor(record, signal) {
    this.#record = record;
    this.#signal = signal;
  }

  /** The position after a line, if it has come. @param {string[]} line */
  get(line) {
    return this.#known.get(keyOf(line));
  }

  /**
   * Fetches the position after `ply` moves of a line, and those near it on that line.
   * @param {string[]} line
   * @param {number} ply
   */
  async load(line, ply = line.length) {
    const isMissing = (/** @type {number} */ at) => !this.get(line.slice(0, at));
    if (!isMissing(ply)) return;
    let from = ply;
    while (from > Math.max(0, ply - REACH) && isMissing(from - 1)) from--;
    const key = keyOf(line.slice(0, ply));
    const request =
      this.#asked.get(key) ??
      this.#fetch(line.slice(0, ply + REACH), from).finally(() => this.#asked.delete(key));
    this.#asked.set(key, request);
    await request;
    if (isMissing(ply)) throw new Error(`${key} is not written as the service writes it`);
  }

  /**
   * The line with one more move, as it should be written. It throws if the move is not legal.
   * @param {string[]} line
   * @param {string} move As it was typed.
   */
  async extend(line, move) {
    const longer = [...line, move];
    return this.get(longer) ? longer : this.#fetch(longer, longer.length);
  }

  /** @type {(line: string[], from: number) => Promise<string[]>} */
  async #fetch(line, from) {
    const query = { line: { record: this.#record, moves: line }, from };
    const { moves, steps } = await api.steps(query, this.#signal);
    for (const [at, step] of steps.entries())
      this.#known.set(keyOf(moves.slice(0, from + at)), step);
    for (const key of this.#known.keys()) {
      if (this.#known.size <= MOST_KEPT) break;
      this.#known.delete(key);
    }
    return moves;
  }
}
