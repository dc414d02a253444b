// What the coach says, and its marks on the board.

import { h, refill } from "../dom.js";

/** @import {Mark, Remark} from "../types.js" */

/** The hue of each region, and of a square that is safe. A certain mine has none. */
const HUES = [285, 130, 55, 335, 170, 250];
const SAFE_HUE = 135;

/** @param {Mark} mark */
function draw({ place, tone, number, label }) {
  const element = h("span", {
    class: `mark ${tone}`,
    "data-label": label || null,
    "data-place": place,
  });
  const hue = tone === "region" ? HUES[(number ?? 0) % HUES.length] : riskHue(number ?? 0);
  element.style.setProperty("--hue", String(hue));
  return element;
}

/** Green is for certainty alone, so any risk begins at yellow. @param {number} percent */
function riskHue(percent) {
  return percent === 0 ? SAFE_HUE : 65 * (1 - Math.sqrt(percent / 100));
}

/** A sentence's words, in which no move is broken at its hyphen. @param {string} text */
function unbroken(text) {
  return text.split(/(\w+\d-\w+)/).map((part, at) => (at % 2 ? h("span", "whole", part) : part));
}

/** @param {string} text */
export function saying(text) {
  return { says: [text], marks: [] };
}

export class Speech {
  element = h("div", { class: "speech", role: "status" });
  #stage;

  /** @param {HTMLElement} stage Holds the board. */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * Says the last of the remarks, and shows the marks of all. Call it again once the board is redrawn.
   * @param {(Remark | null | undefined)[]} remarks
   */
  show(...remarks) {
    const given = remarks.flatMap((remark) => remark ?? []);
    const { says = [], better = null } = given.at(-1) ?? {};
    refill(this.element, says, () =>
      says.map((text, at) => h("p", at === better ? "better" : {}, ...unbroken(text))),
    );
    for (const old of this.#stage.querySelectorAll(".mark")) old.remove();
    const marks = new Map(given.flatMap(({ marks }) => marks).map((mark) => [mark.place, mark]));
    if (marks.size === 0) return;
    for (const place of this.#stage.querySelectorAll("[data-square], [data-card]")) {
      const mark = marks.get(
        place.getAttribute("data-square") ?? place.getAttribute("data-card") ?? "",
      );
      if (mark) place.append(draw(mark));
    }
  }
}
