// The bars that show how far each racer has got.

import { h, renderIfChanged } from "../dom.js";

/**
 * @typedef {object} Bar
 * @property {string} name
 * @property {number} share From 0 to 1.
 * @property {string} [note] In place of the percentage.
 * @property {boolean} [isOwn]
 * @property {boolean} [isOut]
 */

/** @type {(element: HTMLElement, bars: Bar[], heading?: string) => void} */
export function showBars(element, bars, heading) {
  const rows = bars.map((bar) => ({ ...bar, share: Math.floor(100 * bar.share) }));
  renderIfChanged(element, [rows, heading], () => [
    heading && h("p", {}, heading),
    ...rows.map(({ name, share, note, isOwn, isOut }) =>
      h(
        "div",
        [isOwn && "own", isOut && "out"].filter(Boolean).join(" "),
        h("bdi", {}, name),
        h("progress", { max: 100, value: share, "aria-label": name }),
        h("span", {}, note || `${share}%`),
      ),
    ),
  ]);
}
