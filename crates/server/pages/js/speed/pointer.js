// The mouse pointer of a replay, with the path that it has just taken.

import { set, svg } from "../dom.js";

/** @import {Grid} from "../boards/grid.js" */
/** @import {Replay} from "../protocol.js" */
/** @import {Size} from "../types.js" */

/** The path's units along one square. */
const UNITS = 16;
const TRAIL_MS = 1000;

export class Pointer {
  #trail = svg("path", { class: "trail" });
  #tip = svg("path", { class: "tip" });
  #element = svg("svg", { class: "pointer", "aria-hidden": "true" }, this.#trail, this.#tip);
  #path;
  #size;

  /**
   * @param {Replay["pointer"]} path
   * @param {Size} size
   */
  constructor(path, size) {
    this.#path = path;
    this.#size = size;
  }

  /** @type {(grid: Grid, ms: number) => void} */
  show(grid, ms) {
    if (this.#element.parentNode !== grid.field) grid.field.append(this.#element);
    const isTurned = grid.columns !== this.#size.width;
    const end = this.#path.findLastIndex(([at]) => at <= ms) + 1;
    const start = this.#path.findLastIndex(([at]) => at <= ms - TRAIL_MS);
    const points = this.#path
      .slice(Math.max(0, start), end)
      .map(([, x, y]) => (isTurned ? `${UNITS * this.#size.height - y} ${x}` : `${x} ${y}`));
    set(this.#element, { viewBox: `0 0 ${UNITS * grid.columns} ${UNITS * grid.rows}` });
    set(this.#trail, { d: points.length > 0 && `M${points.join("L")}` });
    set(this.#tip, { d: points.length > 0 && `M${points.at(-1)}h0` });
  }
}
