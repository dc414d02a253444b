// Entering what a card player sees: their hand, the card that shows the trumps, and the cards played.

import { Pack } from "../boards/card-face.js";
import { say } from "../contents.js";
import { button, h, select, set, setChildren, setting } from "../dom.js";
import { Brushes } from "./brushes.js";

/** @import {View} from "../boards/cards.js" */
/** @import {Start} from "../analysis/study.js" */
/** @import {Stage} from "../table/stage.js" */

export class CardsEditor {
  help = say("editor-help-cards");
  #brushes = new Brushes(
    ["hand", "trump", "played"].map((symbol) => ({ symbol, label: say(`editor-cards-${symbol}`) })),
  );
  #hand;
  #played;
  #trump;
  /** Who took which face-up card in exchange. */
  #swaps;
  #seat;
  #dealt;
  #buttons;
  #changed;

  /**
   * @param {Start} start
   * @param {{view: unknown}} shown
   * @param {Stage} stage
   * @param {() => void} changed
   */
  constructor({ seats }, shown, stage, changed) {
    const { pack, hand, played, trump, swaps, seat, dealt } = /** @type {View} */ (shown.view);
    this.#hand = [...hand];
    this.#played = [...played];
    this.#trump = trump;
    this.#swaps = swaps;
    this.pack = new Pack(pack);
    this.#dealt = dealt;
    this.#changed = changed;
    const card = (/** @type {string} */ card) =>
      button({ class: "card", "data-card": card }, () => this.#choose(card), this.pack.draw(card));
    this.#buttons = new Map(this.pack.cards().map((it) => [it, card(it)]));
    const label = say("editor-seat");
    this.#seat = select(
      { "aria-label": label },
      seats.map(({ title }, at) => [`${at}`, title]),
      `${seat}`,
    );
    this.#seat.addEventListener("change", changed);
    this.controls = h("div", {}, this.#brushes.element, setting(label, this.#seat));
    setChildren(stage.element, h("div", "cards", h("div", "felt pack", ...this.#buttons.values())));
  }

  text() {
    const parts = [
      ["hand", ...this.#hand],
      ["trump", this.#trump || []],
      ["played", ...this.#played],
      ["seat", Number(this.#seat.value) || []],
      ...this.#swaps.map((swap) => ["swap", ...swap]),
    ].map((part) => part.flat());
    return parts
      .filter((part, at) => at === 0 || part.length > 1)
      .map((part) => part.join(" "))
      .join("; ");
  }

  clear() {
    [this.#hand, this.#played, this.#trump, this.#swaps] = [[], [], "", []];
    this.#seat.value = "0";
    this.#brushes.choose("hand");
  }

  /** What is entered, as plain data. */
  get pieces() {
    return {
      hand: [...this.#hand],
      played: [...this.#played],
      trump: this.#trump,
      swaps: this.#swaps,
      seat: this.#seat.selectedIndex,
    };
  }

  /** Takes another editor's cards, if they are of this pack. @param {any} pieces */
  restore({ hand, played, trump, swaps, seat }) {
    if (![...hand, ...played, trump].every((card) => !card || this.#buttons.has(card))) return;
    [this.#hand, this.#played, this.#trump, this.#swaps] = [[...hand], [...played], trump, swaps];
    this.#seat.selectedIndex = seat < this.#seat.length ? seat : 0;
  }

  draw() {
    for (const [card, element] of this.#buttons) {
      const order = this.#played.indexOf(card) + 1;
      const roles = [
        this.#hand.includes(card) && say("editor-cards-hand"),
        card === this.#trump && say("editor-cards-trump"),
        order > 0 && say("editor-cards-order", { order }),
      ].filter((role) => role !== false);
      const name = [this.pack.name(card), ...roles].join(", ");
      const role = this.#hand.includes(card)
        ? "hand"
        : order > 0
          ? "played"
          : card === this.#trump && "trump";
      set(element, {
        "aria-label": name,
        title: name,
        "data-role": role,
        "data-tag": order || roles[0],
      });
    }
  }

  /** @param {string} card */
  #choose(card) {
    const { symbol } = this.#brushes;
    if (symbol === "trump") {
      [this.#trump, this.#swaps] = [card === this.#trump ? "" : card, []];
      if (this.#trump) this.#brushes.choose("played");
      return this.#changed();
    }
    const wasThere = (symbol === "hand" ? this.#hand : this.#played).includes(card);
    [this.#hand, this.#played] = [this.#hand, this.#played].map((all) =>
      all.filter((it) => it !== card),
    );
    if (!wasThere) (symbol === "hand" ? this.#hand : this.#played).push(card);
    if (symbol === "hand" && this.#hand.length === this.#dealt && !this.#trump)
      this.#brushes.choose("trump");
    return this.#changed();
  }
}
