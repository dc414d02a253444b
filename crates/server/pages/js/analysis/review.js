// A game's review on the analysis board: the coach's verdicts, the graph of chances and the turning points.
// It loads page by page, and stops when the visitor leaves.

import { api, errorMessage } from "../api.js";
import { portraitPhone } from "../boards/grid.js";
import { Graph, isBadMove } from "../coach/graph.js";
import { PLY_MS } from "../coach/playback.js";
import { say } from "../contents.js";
import { href } from "../deployment.js";
import { button, h, icon, renderIfChanged, setDisabled } from "../dom.js";
import { lessonNamed } from "../learn/courses.js";
import { sleep } from "../motion.js";
import { toast } from "../notices.js";
import { navigate } from "../router.js";
import { playerName, withOwnName } from "../table/labels.js";
import { scrollDownTo } from "../table/scrolling.js";
import { ROOT } from "./tree.js";

/** @import {ReviewedMove, ReviewPage, Summary} from "../protocol.js" */
/** @import {ShownRemark} from "../types.js" */
/** @import {AnalysisBoard} from "./board.js" */
/** @import {Study} from "./study.js" */

/** How many moves of a line are shown. */
const SHOWN_PLIES = 13;

/** @param {ReviewedMove} judged */
function scored({ ply, chance, loss, verdict, is_find, motifs }) {
  return { ply, chance, loss, verdict, is_find, motif: motifs[0] ?? null };
}

/** @param {string} id */
function lessonLink(id) {
  const label = say("lesson-link", { title: lessonNamed(id).lesson.title });
  return h("a", { class: "button chip", href: href(`/lesson/${id}.1`) }, label);
}

export class Review {
  /** @type {ReviewedMove[]} */
  moves = [];
  progress = h("p", { role: "status" });
  nextFault = button("", () => this.goToNextFault(), say("review-next-fault"));
  retry = button("", () => this.#retry(), icon("again"), say("review-retry"));
  /** The buttons that play the lines of a verdict. */
  lines = h("div", "chips");
  #showings = 0;
  #caption = h("small");
  #points = h("div", "chips");
  #words = h("p");
  /** What the review opens with. It folds away, to leave room for the moves. */
  summary = h(
    "details",
    { class: "review-summary", open: true, hidden: true },
    h("summary", {}, say("review-summary")),
    this.#words,
    h("small", {}, say("review-assumes")),
  );
  /** @type {Summary | undefined} It comes once every move is judged. */
  #summary;
  /** @type {AnalysisBoard | undefined} */
  #board;
  #graph;
  #played;
  #study;
  #first;

  /**
   * @param {number} id The game's number.
   * @param {Study} study The game, before any edit.
   * @param {ReviewPage} first
   */
  constructor(id, study, first) {
    this.id = id;
    /** The seat whose chances the graph shows. */
    this.seat = first.seat;
    this.#study = study;
    if (study.start.seats.length === 1) {
      const pace = { class: "button chip", href: href(`/history/${id}`) };
      this.#words.after(h("a", pace, icon("clock"), say("page-replay-pace")));
    }
    this.#first = first;
    this.#played = study.tree.continuation(ROOT).map((node) => study.tree.move(node));
    this.#graph = new Graph(this.#played.length, (ply) => this.#goNear(ply));
    this.element = h("div", "chances", this.#caption, this.#graph.element, this.#points);
  }

  /** @type {(board: AnalysisBoard, signal: AbortSignal) => void} */
  start(board, signal) {
    this.#board = board;
    /** @param {ReviewPage} page */
    const add = async ({ moves, next }) => {
      this.moves.push(...moves);
      if (next === null) this.#summary = await api.summary(this.id, this.moves.map(scored), signal);
      const ply = this.#summary?.decisive ?? this.moves[0]?.ply ?? 0;
      if (!board.isTouched) board.begin(this.#played.slice(0, ply));
      else board.draw();
      if (next !== null) await add(await api.review(this.id, next, signal));
    };
    add(this.#first).catch(async (error) => signal.aborted || toast(await errorMessage(error)));
  }

  /** Each judged move, by the node that it leads to. */
  verdicts() {
    const nodes = this.#study.tree.follow(this.#played);
    return new Map(
      this.moves.filter(({ ply }) => ply < nodes.length).map((it) => [nodes[it.ply], it]),
    );
  }

  /**
   * What the coach says of the move that the game made after `line`, if the game went that way.
   * @param {string[]} line
   * @returns {ShownRemark | undefined}
   */
  remark(line) {
    if (this.#summary && this.moves.length === 0)
      return { says: [say("page-nothing-judged")], marks: [] };
    const judged = this.#judgedAfter(line);
    if (!judged) return undefined;
    const { says, marks, better, ply, seat } = judged;
    const heading = say("review-move", { number: ply + 1, seat: this.#sideName(seat) });
    return { says: [heading, ...says], marks, better: better && better + 1 };
  }

  /** @type {(line: string[], nameMove: (move: string) => string) => void} */
  draw(line, nameMove) {
    const done = (this.moves.at(-1)?.ply ?? -1) + 1;
    this.#words.textContent = this.#summary?.summary.join("\n") ?? "";
    this.summary.hidden = !this.#words.textContent;
    this.progress.textContent = this.#summary
      ? say("review-title")
      : say("review-progress", { done, count: this.#played.length });
    setDisabled(this.retry, this.#ownBadMoves().length === 0);
    setDisabled(this.nextFault, !this.moves.some(isBadMove));
    this.#graph.show(this.moves, this.#sharedPlies(line));
    this.#caption.textContent = say("review-graph", { seat: this.#sideName(this.seat) });
    const judged = this.#judgedAfter(line);
    /** @type {(label: string, moves: string[]) => HTMLElement} */
    const shower = (label, moves) => button("chip", () => this.#show(moves), label);
    renderIfChanged(this.lines, judged?.ply ?? null, () =>
      judged
        ? [
            judged.line.length > 0 &&
              shower(say("review-show-line"), [judged.move, ...judged.line]),
            judged.line.length > 0 &&
              isBadMove(judged) &&
              shower(say("review-show-better"), judged.best_line),
            judged.lesson && lessonLink(judged.lesson),
          ]
        : [],
    );
    const turning = this.moves.filter(({ ply }) => this.#summary?.turning_points.includes(ply));
    /** @param {ReviewedMove} it */
    const chip = (it) =>
      button(
        { class: `chip ${it.verdict}`, title: say(`verdict-${it.verdict}`) },
        () => this.#goNear(it.ply),
        `${it.ply + 1}. ${nameMove(it.move)}${it.sign}`,
      );
    renderIfChanged(this.#points, [turning.map(({ ply }) => ply), Boolean(this.#summary)], () =>
      turning.length > 0
        ? [h("small", {}, say("review-turning-points")), ...turning.map(chip)]
        : [this.#summary && h("small", {}, say("review-no-turning-point"))],
    );
  }

  goToNextFault() {
    const [here, faults] = [
      this.#sharedPlies(this.#board?.line ?? []),
      this.moves.filter(isBadMove),
    ];
    const next = faults.find(({ ply }) => ply > here) ?? faults[0];
    if (!next || !this.#board) return;
    this.#goNear(next.ply);
    if (!portraitPhone.matches) return;
    // Makes room for the verdict under the board.
    this.summary.open = false;
    scrollDownTo(this.element, [this.#board.view.stage.element]);
  }

  /** A seat's colour or, where an opening rule may exchange those, its player. @param {number} seat */
  #sideName(seat) {
    const player = withOwnName(this.#study.start.seats)[seat];
    return player.fixed_title ? playerName(player, player.fixed_title) : player.title;
  }

  /** The game's move after `line`, if the game went that way and it was judged. @param {string[]} line */
  #judgedAfter(line) {
    const isInGame = this.#sharedPlies(line) === line.length;
    return this.moves.find(({ ply }) => isInGame && ply === line.length);
  }

  /** Previews a line move by move, until the visitor does something else. @param {string[]} moves */
  async #show(moves) {
    const own = ++this.#showings;
    for (let count = 1; count <= Math.min(moves.length, SHOWN_PLIES); count++) {
      this.#board?.preview(moves.slice(0, count));
      await sleep(PLY_MS);
      if (own !== this.#showings || !this.#board?.isPreviewing || !this.lines.isConnected) return;
    }
  }

  /** How far a line follows the game. @param {string[]} line */
  #sharedPlies(line) {
    const parting = line.findIndex((move, ply) => move !== this.#played[ply]);
    return parting < 0 ? line.length : parting;
  }

  /** Goes to the position before the judged move that is nearest. @param {number} ply */
  #goNear(ply) {
    const [near] = this.moves.toSorted((a, b) => Math.abs(a.ply - ply) - Math.abs(b.ply - ply));
    if (near) this.#board?.goToLine(this.#played.slice(0, near.ply));
  }

  #ownBadMoves() {
    const { seats } = this.#study.start;
    return this.moves.filter((it) => isBadMove(it) && !seats[it.seat].bot).map(({ ply }) => ply);
  }

  #retry() {
    return navigate(`/retry/${[this.id, ...this.#ownBadMoves()].join("-")}`);
  }
}
