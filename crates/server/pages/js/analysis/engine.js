// The engine's panel: the best lines of a position, searched ever deeper while it is shown.

import { api, errorMessage } from "../api.js";
import { say } from "../contents.js";
import { button, h, icon, renderIfChanged, select, set, setChildren } from "../dom.js";
import { sleep } from "../motion.js";
import { loadLocal, saveLocal } from "../storage.js";

/** @import {Candidate, Evaluation, Line, Mark, Remark} from "../protocol.js" */

const LINE_COUNTS = ["1", "2", "3", "5", "8"];
/** Positions that follow each other faster than this are being skimmed, and are not evaluated. */
const SKIM_MS = 120;
const MOVES_SHOWN = 12;
const MOST_KEPT = 500;

/**
 * @typedef {object} EngineListener
 * @property {() => void} changed The evaluation or the chosen step of its proof has changed.
 * @property {(moves: string[]) => void} play
 * @property {(moves: string[]) => void} preview Without moves, it ends the preview.
 * @property {(move: string) => string} nameMove
 */

/**
 * A chance as a whole percentage. Only a proven result reaches 0 or 100.
 * @param {Candidate} candidate
 */
export function percent({ chance, proven }) {
  return proven ? Math.round(100 * chance) : Math.max(1, Math.min(99, Math.round(100 * chance)));
}

export class EnginePanel {
  /** @type {Evaluation | undefined} Of the position that is shown. */
  evaluation;
  /** @type {Remark | undefined} The step of a proof that the visitor has chosen. */
  proofStep;
  #switch = h("input", { type: "checkbox", role: "switch" });
  #count = select(
    { "aria-label": say("page-engine-lines") },
    LINE_COUNTS.map((count) => [count, say("page-engine-count", { count: Number(count) })]),
    loadLocal("engine lines", "3"),
  );
  #caption = h("p", "muted");
  #rows = h("ol", "engine-lines");
  #proof = h("div", "proof");
  /** @type {Map<string, Evaluation>} */
  #known = new Map();
  /** @type {Line | undefined} */
  #line;
  #key = "";
  #askedAt = -Infinity;
  #search = new AbortController();
  #listener;
  #isSolo;

  /**
   * @param {EngineListener} listener
   * @param {{isSolo: boolean, isOn?: boolean}} options Unless `isOn` is given, the switch is remembered.
   * @param {AbortSignal} signal
   */
  constructor(listener, { isSolo, isOn }, signal) {
    this.#listener = listener;
    this.#isSolo = isSolo;
    this.#switch.checked = isOn ?? loadLocal("engine", true);
    const label = h("label", {}, this.#switch, say("page-engine"));
    const heading = h("div", "row", label, this.#count);
    this.element = h("section", "engine", heading, this.#caption, this.#rows, this.#proof);
    this.#switch.addEventListener("change", () => {
      if (isOn === undefined) saveLocal("engine", this.#switch.checked);
      this.#restart();
    });
    this.#count.addEventListener("change", () => {
      saveLocal("engine lines", this.#count.value);
      this.#restart();
    });
    // The lines stand still while the mouse is choosing among them.
    this.#rows.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "mouse") return;
      this.#draw();
      listener.preview([]);
    });
    document.addEventListener("visibilitychange", () => this.#restart(), { signal });
    signal.addEventListener("abort", () => this.#search.abort());
    this.#draw();
  }

  /**
   * What to mark on the board, where the engine marks its squares or cards and draws nothing over them.
   * @param {boolean} isCards
   * @returns {Remark}
   */
  marks(isCards) {
    const { candidates = [], overlay } = this.evaluation ?? {};
    const odds = overlay?.marks ?? [];
    /** @type {Mark[]} */
    const cards = candidates.map((candidate, at) => ({
      place: candidate.line[0],
      tone: at === 0 ? "best" : "lit",
      number: null,
      // A long hand shows too little of each card for the sign.
      label: percent(candidate) + (candidates.length > 5 ? "" : "%"),
    }));
    return { says: [], marks: isCards ? cards : [...odds, ...(this.proofStep?.marks ?? [])] };
  }

  toggle() {
    this.#switch.click();
  }

  /** @param {Line | undefined} line The position to evaluate, or none if there is no move to make. */
  show(line) {
    const key = JSON.stringify(line) ?? "";
    if (key === this.#key) return;
    [this.#line, this.#key] = [line, key];
    this.#start();
  }

  #restart() {
    this.#start();
    this.#listener.changed();
  }

  #start() {
    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    const line = this.#switch.checked ? this.#line : undefined;
    const key = this.#count.value + this.#key;
    [this.evaluation, this.proofStep] = [line && this.#known.get(key), undefined];
    this.#draw();
    if (!line || document.hidden) return;
    this.#deepen(line, key, signal).catch(async (error) => {
      const why = signal.aborted ? "" : await errorMessage(error);
      if (signal.aborted) return;
      this.element.classList.remove("thinking");
      setChildren(
        this.#caption,
        `${why} `,
        button("chip", () => this.#start(), say("page-again")),
      );
    });
  }

  /** @type {(line: Line, key: string, signal: AbortSignal) => Promise<void>} */
  async #deepen(line, key, signal) {
    const isSkimming = performance.now() - this.#askedAt < SKIM_MS;
    this.#askedAt = performance.now();
    if (isSkimming) await sleep(SKIM_MS);
    for (let effort = this.evaluation ? this.evaluation.next : 0; effort !== null; ) {
      signal.throwIfAborted();
      const found = await api.evaluate({ line, lines: Number(this.#count.value), effort }, signal);
      signal.throwIfAborted();
      const isFirst = !this.evaluation;
      [this.evaluation, effort] = [found, found.next];
      if (this.#known.size === MOST_KEPT) this.#known.clear();
      this.#known.set(key, found);
      const isChoosing = this.#rows.matches(":hover") && matchMedia("(hover: hover)").matches;
      if (isFirst || !isChoosing) this.#draw();
      this.#listener.changed();
    }
  }

  #draw() {
    const { evaluation } = this;
    const isSearching = this.#switch.checked && Boolean(this.#line);
    this.element.classList.toggle("thinking", isSearching && evaluation?.next !== null);
    this.#count.hidden = this.#caption.hidden = this.#rows.hidden = !this.#switch.checked;
    this.#caption.textContent = evaluation
      ? captionOf(evaluation)
      : isSearching
        ? say("page-coach-thinking")
        : "\u00a0";
    // The rows are kept, and with them the focus and the height of the panel.
    const count = Number(this.#count.value);
    renderIfChanged(this.#rows, count, () => Array.from({ length: count }, () => h("li")));
    for (const [at, row] of [...this.#rows.children].entries()) {
      const candidate = evaluation?.candidates[at];
      const focused = [...row.children].indexOf(row.querySelector(":scope > :focus") ?? row);
      renderIfChanged(row, candidate ?? null, () => (candidate ? this.#row(candidate) : []));
      /** @type {HTMLElement | undefined} */ (row.children[focused])?.focus({
        preventScroll: true,
      });
    }
    const steps = evaluation?.proof ?? [];
    renderIfChanged(this.#proof, steps, () => (steps.length > 0 ? [this.#proofList(steps)] : []));
  }

  /** @param {Candidate} candidate */
  #row(candidate) {
    const { play, preview, nameMove } = this.#listener;
    const { line, proven } = candidate;
    const chance = proven
      ? say(`analysis-proven-${this.#isSolo ? "safe" : proven}`)
      : `${this.#isSolo ? 100 - percent(candidate) : percent(candidate)}%`;
    const moves = line.slice(0, MOVES_SHOWN).map((move, at) => {
      const upTo = line.slice(0, at + 1);
      const element = button({ tabindex: -1 }, () => play(upTo), nameMove(move));
      // In Minesweeper, the position after a move would give its number away.
      if (this.#isSolo) return element;
      element.addEventListener("pointermove", (it) => it.pointerType === "mouse" && preview(upTo));
      return element;
    });
    const first = nameMove(line[0]);
    const [add, look] = [say("page-engine-add", { first }), say("page-engine-preview", { first })];
    return [
      button({ class: `chance ${proven ?? ""}`, title: add }, () => play(line), chance),
      h("div", {}, ...moves),
      line.length > 1 &&
        button(
          { class: "square", title: look, "aria-label": look },
          () => preview(line),
          icon("eye"),
        ),
    ];
  }

  /** @param {Remark[]} steps */
  #proofList(steps) {
    const items = steps.map((step) => {
      const choose = () => {
        this.proofStep = item.ariaPressed === "true" ? undefined : step;
        for (const other of items)
          set(other, { "aria-pressed": String(other === item && !!this.proofStep) });
        this.#listener.changed();
      };
      /** @type {HTMLElement} */
      const item = button({ "aria-pressed": "false" }, choose, step.says.join(" "));
      return item;
    });
    const summary = h("summary", {}, say("page-engine-proof", { count: steps.length }));
    return h(
      "details",
      { open: true },
      summary,
      h("ol", {}, ...items.map((it) => h("li", {}, it))),
    );
  }
}

/** @param {Evaluation} evaluation */
function captionOf({ caption, depth, candidates, overlay }) {
  if (candidates.length === 0) return overlay.says.join(" ");
  const { proven } = candidates[0];
  if (proven && overlay.marks.length === 0) {
    return say(proven === "win" ? "page-engine-proven" : "page-engine-proven-result", { caption });
  }
  return depth > 0 ? say("analysis-at-depth", { caption, depth }) : caption;
}
