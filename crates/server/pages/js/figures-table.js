// A table of words and numbers.

import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

/**
 * @param {string} label
 * @param {string} headings One a line.
 * @param {Child[][]} rows
 */
export function figuresTable(label, headings, rows) {
  const names = headings.split("\n");
  const head = h("tr", {}, ...names.map((text) => h("th", {}, text)));
  /** @type {(cell: Child, at: number) => HTMLElement} */
  const cellOf = (cell, at) => {
    const td = h("td", { "data-heading": names[at] }, cell);
    td.classList.toggle("number", /^[\d.%]+$/.test(td.textContent));
    return td;
  };
  const body = rows.map((row) => h("tr", {}, ...row.map(cellOf)));
  const attributes = { class: "figures-table", role: "region", tabindex: 0, "aria-label": label };
  return h("div", attributes, h("table", {}, h("thead", {}, head), h("tbody", {}, ...body)));
}
