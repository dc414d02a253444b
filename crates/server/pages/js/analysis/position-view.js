// The board of an analysis, with everything that is shown on it.

import { READ_ONLY } from "../boards/index.js";
import { CoachPanel } from "../coach/panel.js";
import { Labels, withOwnName } from "../table/labels.js";
import { scrollBoardTo } from "../table/scrolling.js";
import { Stage } from "../table/stage.js";
import { drawOverlay } from "./overlay.js";

/** @import {Board} from "../boards/index.js" */
/** @import {AnalysisStep} from "../protocol.js" */
/** @import {ShownRemark} from "../types.js" */
/** @import {Layers} from "./overlay.js" */
/** @import {Start} from "./study.js" */

/** A move that comes sooner than this after the last is not animated. */
const SKIM_MS = 500;

export class PositionView {
  /** @type {Board<unknown> | undefined} */
  board;
  /** @type {Labels | undefined} */
  labels;
  isFlipped = false;
  /** @type {{step: AnalysisStep, canPlay: boolean, since: number} | undefined} */
  #shown;
  #isAnimating = false;
  #switches = { isFlagging: false };
  #start;
  #side;
  #listener;

  /**
   * @param {Start} start
   * @param {number | undefined} side The seat at the near edge, if the game has a person to put there.
   * @param {{play: (move: string) => void, redraw: () => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(start, side, listener, signal) {
    this.#start = start;
    this.#side = side;
    this.#listener = listener;
    this.stage = new Stage(signal);
    // The page stays still, so that the buttons that step through the moves stay under the finger.
    this.coachPanel = new CoachPanel(this.stage.element, scrollBoardTo);
  }

  /** @param {string} move */
  nameMove = (move) => this.board?.nameMove?.(move) ?? move;

  /**
   * @param {AnalysisStep} step
   * @param {{move: string | null, before?: AnalysisStep, canPlay: boolean}} how The move that led to it,
   *   and the position before that.
   */
  showPosition(step, { move, before, canPlay }) {
    const { game, worths, seats } = this.#start;
    const { view, to_move: toMove, outcome, colours } = step;
    const [isCards, shown] = [worths.length > 0, this.#shown];
    this.#side ??= isCards ? (toMove ?? 0) : 0;
    const side = isCards && this.isFlipped ? (this.#side + 1) % seats.length : this.#side;
    const board = this.stage.boardFor({
      ...{ game, view, worths, side, colour: seats[side].colour, isFlipped: this.isFlipped },
      ...{
        mode: "table",
        hasCoordinates: true,
        play: this.#listener.play,
        switches: this.#switches,
      },
    });
    // A seat's title follows its colour, which an opening rule may exchange.
    const titles = colours.map((colour) => seats.find((it) => it.colour === colour)?.title ?? "");
    this.labels = new Labels(
      withOwnName(seats).map((it, seat) => ({ ...it, title: titles[seat] })),
      [],
      board,
    );
    const isSameBoard = board === this.board;
    if (this.#isAnimating || (isSameBoard && step === shown?.step && canPlay === shown.canPlay))
      return;
    [this.board, this.#shown] = [board, { step, canPlay, since: performance.now() }];
    const canMove = canPlay && toMove !== null;
    const state = {
      ...{ ...READ_ONLY, view, move, toMove, outcome, colours, names: this.labels.names },
      ...{ canMove, legal: canMove ? step.legal : [] },
      // Only the near hand has room for its faces at a table of three or four.
      isShared: seats.length > 2,
    };
    const isOneStep = isSameBoard && canPlay && before && shown?.canPlay && shown.step === before;
    if (!isOneStep || !board.animateMove || performance.now() - shown.since < SKIM_MS) {
      return board.show(state);
    }
    this.#isAnimating = true;
    board.animateMove(state, step.frames ?? [], before.to_move ?? 0).finally(() => {
      this.#isAnimating = false;
      board.show(state);
      this.#listener.redraw();
    });
  }

  /**
   * @param {Layers} layers
   * @param {(ShownRemark | undefined)[]} remarks The text of the last one is shown.
   */
  showMarks(layers, remarks) {
    const grid = this.board?.grid;
    this.stage.element.classList.toggle("moving", this.#isAnimating);
    this.coachPanel.show(...remarks);
    if (grid) drawOverlay(grid, layers);
  }
}
