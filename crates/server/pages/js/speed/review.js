// The review of a game's pace, beside and under its replay.

import { say } from "../contents.js";
import { href } from "../deployment.js";
import { button, h, icon, set, setChildren, svg } from "../dom.js";
import { figuresTable } from "../figures-table.js";
import { seconds } from "../table/labels.js";

/** @import {PaceNote, PaceReview, Remark} from "../protocol.js" */

/** The drawing's own units. */
const [WIDTH, HEIGHT] = [1000, 100];
/** The most clicks that are listed for each kind of waste. */
const MAX_LISTED = 40;

export class PaceReviewPanel {
  /** The words, for the side of the board. */
  summary = h("div", "pace-summary", h("p", "muted", say("page-coach-thinking")));
  /** The buttons that lead to the stalls and to the loss. */
  moments = h("div", "chips");
  /** The chart and the lists. */
  details = h("section", "pace-details");
  #here = svg("path", { class: "here" });
  #total = 1;
  #goTo;

  /** @param {(ply: number, remark?: Remark) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
  }

  /**
   * @param {PaceReview} review
   * @param {string} player
   */
  show(review, player) {
    const { summary, stalls, loss, waste, patterns } = review;
    this.#total = Math.max(1, review.ms);
    /** @type {(note: PaceNote, label: string) => HTMLElement} */
    const chip = (note, label) => button("chip", () => this.#goTo(note.ply, note), label);
    const stallChips = stalls.map((it) =>
      chip(it, say("pace-stall-chip", { number: it.ply + 1, seconds: seconds(it.ms) })),
    );
    setChildren(
      this.summary,
      h("h2", {}, say("pace-title")),
      ...summary.map((text) => h("p", {}, text)),
    );
    setChildren(this.moments, ...stallChips, loss && chip(loss, say("pace-loss-chip")));

    const rows = patterns.map(({ label, moves, ms }) => [
      label,
      String(moves),
      seconds(ms),
      seconds(ms / moves),
    ]);
    const drill = { class: "button", href: href(`/drill/@${encodeURIComponent(player)}`) };
    /** @type {(note: PaceNote) => HTMLElement} */
    const wasteChip = (it) =>
      set(chip(it, `${it.ply + 1}. ${it.marks[0].place}`), { title: it.says[0] });
    const kinds = [...new Set(waste.map((it) => it.kind))].flatMap((kind) => {
      const chips = waste.filter((it) => it.kind === kind).slice(0, MAX_LISTED);
      return [h("small", {}, say(`pace-kind-${kind}`)), h("div", "chips", ...chips.map(wasteChip))];
    });
    setChildren(
      this.details,
      h("div", "chances", h("small", {}, say("pace-chart")), this.#chart(review)),
      rows.length > 0 &&
        h(
          "div",
          {},
          figuresTable(say("pace-title"), say("pace-pattern-headings"), rows),
          h("a", drill, icon("clock"), say("drill-slowest")),
        ),
      waste.length > 0 && h("div", {}, h("h2", {}, say("pace-waste-title")), ...kinds),
    );
  }

  /** Marks a time on the chart. @param {number} ms */
  follow(ms) {
    set(this.#here, { d: `M${this.#x(ms)} 0V${HEIGHT}` });
  }

  /** @param {number} ms */
  #x(ms) {
    return ((WIDTH * ms) / this.#total).toFixed(1);
  }

  /** The 3BV over the time. A stall is a flat stretch. @param {PaceReview} review */
  #chart({ timeline, stalls, "3bv": par }) {
    const steps = timeline.map(
      ([ms, done]) => `H${this.#x(ms)}V${(HEIGHT * (1 - done / par)).toFixed(1)}`,
    );
    const curve = `M0 ${HEIGHT}${steps.join("")}`;
    const bands = stalls.map(({ ply, ms }) => {
      const [from, to] = [timeline[ply][0] - ms, timeline[ply][0]].map((it) => this.#x(it));
      return svg("path", { class: "stall", d: `M${from} 0H${to}V${HEIGHT}H${from}Z` });
    });
    const box = `0 0 ${WIDTH} ${HEIGHT}`;
    const chart = svg(
      "svg",
      { class: "graph", viewBox: box, preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("path", { class: "area", d: `${curve}V${HEIGHT}Z` }),
      ...bands,
      svg("path", { class: "curve", d: curve }),
      this.#here,
    );
    chart.addEventListener("click", ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      const ms = ((clientX - left) / width) * this.#total;
      const ply = timeline.findLastIndex(([at]) => at <= ms) + 1;
      this.#goTo(
        ply,
        stalls.find((it) => it.ply === ply),
      );
    });
    return chart;
  }
}
