// What the coach says, and its marks on the board.

import { h, renderIfChanged } from "../dom.js";
import { scrollDownTo, scrollPageTo } from "../table/scrolling.js";

/** @import {Mark} from "../protocol.js" */
/** @import {ShownRemark} from "../types.js" */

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

/** Only a safe square is green. Any risk runs from yellow to red. @param {number} percent */
function riskHue(percent) {
  return percent === 0 ? SAFE_HUE : 65 * (1 - Math.sqrt(percent / 100));
}

/** Keeps a line from breaking at the hyphen of a move. @param {string} text */
function keepMovesWhole(text) {
  return text.split(/(\w+\d-\w+)/).map((part, at) => (at % 2 ? h("span", "whole", part) : part));
}

/** @param {string} text */
export function plainRemark(text) {
  return { says: [text], marks: [] };
}

export class CoachPanel {
  element = h("div", { class: "coach-panel", role: "status" });
  #stage;
  #scrollTo;
  /** The places that the coach last pointed at, so that a redraw does not scroll to them again. */
  #pointedAt = "";

  /**
   * @param {HTMLElement} stage Holds the board.
   * @param {(marks: Element[]) => void} scrollTo Brings new marks into sight.
   */
  constructor(stage, scrollTo = scrollPageTo) {
    this.#scrollTo = scrollTo;
    this.#stage = stage;
  }

  /**
   * Shows the text of the last remark, and the marks of all. Call it after each redraw of the board.
   * @param {(ShownRemark | null | undefined)[]} remarks
   */
  show(...remarks) {
    const given = remarks.flatMap((remark) => remark ?? []);
    const { says = [], better = null } = given.at(-1) ?? {};
    renderIfChanged(this.element, says, () =>
      says.map((text, at) => h("p", at === better ? "better" : {}, ...keepMovesWhole(text))),
    );
    for (const old of this.#stage.querySelectorAll(".mark")) old.remove();
    const marks = new Map(given.flatMap(({ marks }) => marks).map((mark) => [mark.place, mark]));
    if (marks.size > 0) this.#drawMarks(marks);
    this.#scrollToMarks(says);
  }

  /** On a phone, a hint's words push its button off the screen. @param {Element} button */
  bringIntoSight(button) {
    scrollDownTo(button, this.#markedSquares());
  }

  #markedSquares() {
    return ["best", "worse", "lit"].flatMap((tone) => [
      ...this.#stage.querySelectorAll(`[role=gridcell] > .mark.${tone}`),
    ]);
  }

  /** @param {Map<string, Mark>} marks By place. */
  #drawMarks(marks) {
    for (const place of this.#stage.querySelectorAll("[data-square], [data-card]")) {
      const mark = marks.get(
        place.getAttribute("data-square") ?? place.getAttribute("data-card") ?? "",
      );
      if (mark) place.append(draw(mark));
    }
  }

  /**
   * Brings the squares of a hint or a verdict into sight. An overlay covers the whole board, and moves nothing.
   * @param {string[]} says
   */
  #scrollToMarks(says) {
    const marks = this.#markedSquares();
    const pointedAt = JSON.stringify([says, marks.map((mark) => mark.getAttribute("data-place"))]);
    if (pointedAt !== this.#pointedAt) this.#scrollTo(marks);
    this.#pointedAt = pointedAt;
  }
}
