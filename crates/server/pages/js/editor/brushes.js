// The choice of what the editor's next click puts down.

import { say } from "../contents.js";
import { button, h, set } from "../dom.js";

/** @typedef {{symbol: string, label: string, piece?: string}} Brush `piece` is the class that draws it. */

export class Brushes {
  symbol = "";
  #buttons;

  /** @param {Brush[]} brushes The first is chosen. */
  constructor(brushes) {
    this.#buttons = new Map(
      brushes.map(({ symbol, label, piece }) => [
        symbol,
        button(
          "",
          () => this.choose(symbol),
          piece && h("span", `piece ${piece}`),
          h("span", "label", label),
        ),
      ]),
    );
    const attributes = {
      class: "actions brushes",
      role: "group",
      "aria-label": say("editor-brush"),
    };
    this.element = h("div", attributes, ...this.#buttons.values());
    this.choose(brushes[0].symbol);
  }

  /** @param {string} symbol */
  choose(symbol) {
    this.symbol = symbol;
    for (const [own, element] of this.#buttons)
      set(element, { "aria-pressed": String(own === symbol) });
  }
}
