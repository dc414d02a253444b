// The analysis board: where in the tree the visitor is, what they do there, and what is then shown.

import { errorMessage, Refusal } from "../api.js";
import { portraitPhone } from "../boards/grid.js";
import { gameOf, say } from "../contents.js";
import { h } from "../dom.js";
import { announce, askToConfirm, toast } from "../notices.js";
import { loadLocal } from "../storage.js";
import { Drawing } from "./drawing.js";
import { EnginePanel } from "./engine.js";
import { PositionView } from "./position-view.js";
import { Steps } from "./steps.js";
import { isSameMarkup, ROOT } from "./tree.js";
import { TreeView } from "./tree-view.js";

/** @import {AnalysisStep, Edit, Markup} from "../protocol.js" */
/** @import {Review} from "./review.js" */
/** @import {Study} from "./study.js" */

/** Once the visitor has stayed so long on a position, those beside it are fetched. */
const PREFETCH_MS = 60;
/** How far along the line, and into how many variations on each side. */
const [PREFETCH_PLIES, PREFETCH_VARIATIONS] = [20, 3];

export class AnalysisBoard {
  /** @type {string[]} The moves that lead to the current position. */
  line = [];
  /** Whether the visitor has gone anywhere. */
  isTouched = false;
  hasNumbers = loadLocal("numbers", false);
  /** Called after each drawing, for the controls around the board. */
  onDraw = () => {};
  status = h("p", "standing");
  /** @type {string[]} An engine's line that is shown after the current position. */
  #preview = [];
  /** @type {string[]} The line that was last left backwards, which stepping forwards takes again. */
  #wayBack = [];
  /** @type {string[]} */
  #drawnLine = [];
  #moves = Promise.resolve();
  #prefetchTimer = 0;
  #steps;
  #signal;

  /**
   * @param {Study} study
   * @param {Review | undefined} review
   * @param {AbortSignal} signal
   */
  constructor(study, review, signal) {
    const { start } = study;
    const isSolo = start.seats.length === 1;
    this.study = study;
    this.review = review;
    this.#signal = signal;
    this.#steps = new Steps(start.record, signal);
    this.view = new PositionView(
      start,
      review?.seat,
      { play: (move) => this.play(move), redraw: () => signal.aborted || this.draw() },
      signal,
    );
    this.treeView = new TreeView((node) => this.#pick(node));
    const engineListener = {
      changed: () => this.draw(),
      play: (/** @type {string[]} */ moves) => this.#add([...this.line, ...moves]),
      preview: (/** @type {string[]} */ moves) => this.preview(moves),
      nameMove: this.view.nameMove,
    };
    this.engine = new EnginePanel(engineListener, { isSolo, isOn: review && false }, signal);
    const drawingListener = {
      grid: () => this.view.board?.grid,
      markup: () => this.annotation.markup,
      toggle: (/** @type {Markup} */ markup) => this.toggleMarkup(markup),
      changed: () => this.draw(),
    };
    this.drawing = new Drawing(this.view.stage.element, drawingListener, !isSolo);
    study.onChange = () => signal.aborted || this.draw();
    portraitPhone.addEventListener("change", () => this.draw(), { signal });
    addEventListener("focus", () => study.refresh(), { signal });
  }

  get node() {
    return this.study.tree.follow(this.line).at(-1) ?? ROOT;
  }

  /** The current position, as the service takes it. */
  get here() {
    return { record: this.study.start.record, moves: this.line };
  }

  get annotation() {
    return this.study.tree.annotation(this.node);
  }

  /** The current position, if it has come. */
  get step() {
    return this.#steps.get(this.line);
  }

  get isPreviewing() {
    return this.#preview.length > 0;
  }

  /** Whether its moves put stones on a board, which can be numbered. */
  get hasStones() {
    return ["snort", "gomoku"].includes(gameOf(this.study.start.game)?.family ?? "");
  }

  /** Shows a position that the visitor did not choose. @param {string[]} line */
  async begin(line) {
    this.line = line;
    await this.#load(line);
    this.draw();
  }

  /** @param {string[]} line */
  goToLine(line) {
    const isBackwards = line.every((move, ply) => move === this.#wayBack[ply]);
    if (!isBackwards) this.#wayBack = line;
    [this.line, this.#preview, this.isTouched] = [line, [], true];
    this.draw();
    if (line.length > 0) announce(`${line.length}. ${this.view.nameMove(line[line.length - 1])}`);
  }

  /** @param {number} node */
  goTo(node) {
    this.goToLine(this.study.tree.line(node));
  }

  /** Steps along the line, or back if `plies` is negative. @param {number} plies */
  walk(plies) {
    const { tree } = this.study;
    const isOnWayBack = this.line.every((move, ply) => move === this.#wayBack[ply]);
    const nodes = tree.follow(isOnWayBack ? this.#wayBack : this.line);
    if (!isOnWayBack) this.#wayBack = this.line;
    const ply = Math.max(0, this.line.length + plies);
    const whole = [ROOT, ...nodes, ...tree.continuation(nodes.at(-1) ?? ROOT, ply - nodes.length)];
    this.goTo(whole[Math.min(ply, whole.length - 1)]);
  }

  /** Goes to the next alternative to the last move, or the one before. @param {1 | -1} direction */
  switchVariation(direction) {
    const { tree } = this.study;
    const siblings = tree.children(tree.parent(this.node));
    const at = siblings.indexOf(this.node);
    if (at >= 0) this.goTo(siblings[(at + direction + siblings.length) % siblings.length]);
  }

  /** Plays a move for whoever is to move. Quick clicks keep their order. @param {string} move */
  play(move) {
    const attempt = async () => {
      const from = this.line;
      const line = await this.#steps.extend(from, move);
      if (String(this.line) !== String(from)) return;
      // Only a flag can be played twice running, and the second time takes it away.
      if (line.at(-1)?.startsWith("flag:") && line.at(-1) === from.at(-1)) this.walk(-1);
      else this.#add(line);
    };
    this.#moves = this.#moves.then(attempt).catch(async (error) => {
      const own = error instanceof Refusal ? this.view.board?.refusalText?.(error.code) : undefined;
      if (!this.#signal.aborted && own !== "") toast(own ?? (await errorMessage(error)));
    });
  }

  playBest() {
    const best = this.engine.evaluation?.candidates[0];
    if (best) this.play(best.line[0]);
  }

  /** Shows the position after these moves, without adding them. @param {string[]} moves */
  preview(moves) {
    if (String(moves) === String(this.#preview)) return;
    this.#preview = moves;
    this.draw();
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.isTouched = true;
    this.study.edit(edit);
    this.draw();
  }

  promote() {
    const { tree } = this.study;
    const first = tree.variationOf(this.node);
    if (first) this.edit({ type: "promote", moves: tree.line(first) });
  }

  /** Deletes the last move, and asks first if anything would go with it. */
  delete() {
    const { line: moves, node, annotation } = this;
    if (node === ROOT) return;
    const count = this.study.tree.preorder(node).length - 1;
    const act = () => this.edit({ type: "delete", moves });
    if (count === 0 && !annotation.comment && annotation.markup.length === 0) return act();
    const first = this.view.nameMove(moves[moves.length - 1]);
    askToConfirm(say("analysis-delete-question", { first, count }), say("delete-title"), act);
  }

  /** @param {Markup} markup */
  toggleMarkup(markup) {
    const isDrawn = this.annotation.markup.some((it) => isSameMarkup(it, markup));
    this.edit({ type: isDrawn ? "erase" : "draw", moves: this.line, markup });
  }

  draw() {
    const { study, review, view } = this;
    const { tree } = study;
    // The end of the line may have been deleted, here or in another tab.
    const kept = tree.follow(this.line).length;
    if (kept < this.line.length) this.line = this.line.slice(0, kept);
    const { line, node, step } = this;
    const shownLine = [...line, ...this.#preview];
    const shown = this.#steps.get(shownLine);
    if (!step || !shown) return this.#drawOnceLoaded(step ? shownLine : line);

    this.#drawnLine = line;
    const [move, before] = [shownLine.at(-1) ?? null, this.#steps.get(shownLine.slice(0, -1))];
    view.showPosition(shown, {
      move,
      before: move ? before : undefined,
      canPlay: !this.isPreviewing,
    });
    this.engine.show(step.to_move === null ? undefined : this.here);
    this.#drawMarks(shownLine);
    this.status.textContent = this.#standing(step);
    const version = `${study.version} ${review?.moves.length}`;
    const verdicts = review?.verdicts() ?? new Map();
    this.treeView.show({ tree, version, node, verdicts, nameMove: view.nameMove });
    review?.draw(line, view.nameMove);
    this.onDraw();
    clearTimeout(this.#prefetchTimer);
    this.#loadAhead().catch(() => {});
  }

  /** @param {string[]} shownLine */
  #drawMarks(shownLine) {
    const { study, view, engine, node } = this;
    const verdict = this.review?.remark(this.line);
    if (this.isPreviewing) {
      const numbered = this.hasStones ? (this.hasNumbers ? shownLine : this.#preview) : [];
      // The coach's text stays, or the lines would move away from the pointer.
      const text = verdict && { ...verdict, marks: [] };
      return view.showMarks({ markup: [], numbered, branches: [], candidates: [] }, [text]);
    }
    const marks = engine.marks(!view.board?.grid);
    const children = study.tree.children(node);
    const layers = {
      markup: [...this.annotation.markup, this.drawing.sketch ?? []].flat(),
      numbered: this.hasStones && this.hasNumbers ? shownLine : [],
      branches: children.length > 1 ? children.map((child) => study.tree.move(child)) : [],
      candidates: marks.marks.length > 0 ? [] : (engine.evaluation?.candidates ?? []),
    };
    view.showMarks(layers, [marks, verdict]);
  }

  /** Who is to move, or how the game has ended. @param {AnalysisStep} step */
  #standing(step) {
    const { labels } = this.view;
    if (this.isPreviewing) return say("page-previewing");
    if (this.drawing.hasArrowPen) return say("page-draw-how");
    return [labels?.status(step), step.outcome && step.end_reason].filter(Boolean).join(" · ");
  }

  /** @param {string[]} line */
  #drawOnceLoaded(line) {
    this.#load(line).then(
      () => this.draw(),
      async (error) => {
        // An edit must go to the position that is on the screen.
        [this.line, this.#preview] = [this.#drawnLine, []];
        if (!this.#signal.aborted) toast(await errorMessage(error));
      },
    );
  }

  /** Fetches the position after a line, with those that follow it in the tree. @param {string[]} line */
  #load(line) {
    const { tree } = this.study;
    const nodes = tree.follow(line);
    const onward = nodes.length < line.length ? [] : tree.continuation(nodes.at(-1) ?? ROOT, 100);
    return this.#steps.load([...line, ...onward.map((it) => tree.move(it))], line.length);
  }

  /** Fetches what the next keys may ask for: the line at once, and the variations after a pause. */
  async #loadAhead() {
    const {
      line,
      node,
      study: { tree },
    } = this;
    const loadVariations = async () => {
      const siblings = node === ROOT ? [] : tree.children(tree.parent(node));
      const at = siblings.indexOf(node);
      const beside = [siblings[at + 1], siblings.at(at - 1)].filter((it) => it !== undefined);
      for (const near of [...beside, ...tree.children(node).slice(0, PREFETCH_VARIATIONS)]) {
        if (line === this.line) await this.#load(tree.line(near));
      }
    };
    this.#prefetchTimer = setTimeout(() => loadVariations().catch(() => {}), PREFETCH_MS);
    await this.#load(tree.line(tree.continuation(node, PREFETCH_PLIES).at(-1) ?? node));
    await this.#load(line.slice(0, -PREFETCH_PLIES));
  }

  /** Adds a line where it is missing, and goes to its end. @param {string[]} moves */
  #add(moves) {
    if (this.study.tree.follow(moves).length < moves.length)
      this.study.edit({ type: "add", moves });
    this.goToLine(moves);
  }

  /** A move that the coach has judged is first shown where it was chosen. @param {number} node */
  #pick(node) {
    const before = this.study.tree.parent(node);
    this.goTo(this.review?.verdicts().has(node) && this.node !== before ? before : node);
  }
}
