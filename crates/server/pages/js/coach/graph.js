// The winning chances through a game.

import { setChildren, svg } from "../dom.js";

/** @import {ReviewedMove} from "../protocol.js" */

/** The drawing is this high, with a margin for the dots. */
const HEIGHT = 100;
const MARGIN = 7;

/** @param {ReviewedMove} judged */
export const isBadMove = ({ verdict }) => ["inaccuracy", "mistake", "blunder"].includes(verdict);

export class Graph {
  #plies;

  /**
   * @param {number} plies
   * @param {(ply: number) => void} pick
   */
  constructor(plies, pick) {
    this.#plies = plies;
    const box = `0 ${-MARGIN} ${plies + 1} ${HEIGHT + 2 * MARGIN}`;
    this.element = svg("svg", {
      class: "graph",
      viewBox: box,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    });
    this.element.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      pick(((clientX - left) / width) * (plies + 1) - 1);
    });
  }

  /**
   * @param {ReviewedMove[]} moves
   * @param {number} ply The move that is shown.
   */
  show(moves, ply) {
    const known = moves.filter(({ standing }) => standing !== null);
    /** @param {ReviewedMove} judged */
    const point = ({ ply, standing }) =>
      `${ply + 1} ${(HEIGHT * (1 - (standing ?? 0))).toFixed(1)}`;
    const curve = `M${known.map(point).join("L")}`;
    const [middle, floor] = [HEIGHT / 2, HEIGHT + MARGIN];
    setChildren(
      this.element,
      svg("path", { class: "even", d: `M0 ${middle}H${this.#plies + 1}` }),
      known.length > 0 &&
        svg("path", { class: "area", d: `${curve}V${floor}H${known[0].ply + 1}Z` }),
      known.length > 0 && svg("path", { class: "curve", d: curve }),
      svg("path", { class: "here", d: `M${ply + 1} ${-MARGIN}V${floor}` }),
      ...known
        .filter(isBadMove)
        .map((it) => svg("path", { class: `fault ${it.verdict}`, d: `M${point(it)}h0` })),
    );
  }
}
