// In a game by link, the panel with the link to send.

import { say } from "../contents.js";
import { h, setChildren } from "../dom.js";
import { nameField } from "./lobby.js";

/** @import {State} from "../protocol.js" */
/** @import {Send} from "../types.js" */

export class MoveLink {
  #link = h("div");
  #name = nameField();
  element = h("div", { class: "move-link", hidden: true }, this.#link);
  #shown = "";
  #seat = 0;

  /** @param {Send} send */
  constructor(send) {
    const input = /** @type {HTMLInputElement} */ (this.#name.querySelector("input"));
    input.addEventListener("change", () =>
      send({ type: "sit", seat: this.#seat, name: input.value }),
    );
  }

  /** @param {State} state */
  async show({ is_by_link, to_send: record, ply, outcome, you, seats }) {
    const advice = is_by_link && !outcome ? say("site-move-first") : "";
    const wanted = record ?? advice;
    [this.#seat] = you;
    this.element.hidden = !wanted;
    if (!advice || seats[this.#seat].name) this.#name.remove();
    else if (!this.#name.parentNode) this.element.append(this.#name);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    if (!record) return setChildren(this.#link, advice && h("p", {}, advice));
    const link = await (await import("../game-link.js")).moveLink(record, ply);
    if (wanted !== this.#shown) return;
    setChildren(this.#link, h("p", {}, say(outcome ? "site-send-result" : "site-send-move")), link);
    this.element.scrollIntoView({ block: "nearest" });
  }
}
