// In a game by link, the panel with the link to send.

import { say } from "../contents.js";
import { h, setChildren } from "../dom.js";

/** @import {State} from "../protocol.js" */

export class MoveLink {
  element = h("div", "move-link");
  /** @type {string | undefined} */
  #record;

  /** @param {State} state */
  async show({ to_send: record, ply, outcome }) {
    if (record === this.#record) return;
    this.#record = record;
    setChildren(this.element);
    if (record === undefined) return;
    const link = await (await import("../game-link.js")).moveLink(record, ply);
    if (record !== this.#record) return;
    setChildren(
      this.element,
      h("p", {}, say(outcome ? "site-send-result" : "site-send-move")),
      link,
    );
    this.element.scrollIntoView({ block: "nearest" });
  }
}
