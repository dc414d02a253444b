// In a game by link, the panel with the link to send.

import { say } from "../contents.js";
import { h, setChildren } from "../dom.js";

/** @import {State} from "../protocol.js" */

export class MoveLink {
  element = h("div", "move-link");
  #shown = "";

  /** @param {State} state */
  async show({ is_by_link, to_send: record, ply, outcome }) {
    const advice = is_by_link && !outcome ? say("site-move-first") : "";
    const wanted = record ?? advice;
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    if (!record) return setChildren(this.element, advice && h("p", {}, advice));
    const link = await (await import("../game-link.js")).moveLink(record, ply);
    if (wanted !== this.#shown) return;
    setChildren(
      this.element,
      h("p", {}, say(outcome ? "site-send-result" : "site-send-move")),
      link,
    );
    this.element.scrollIntoView({ block: "nearest" });
  }
}
