// The interface that every game's board implements. A board knows no rule: it is
// given a view and the legal moves, and reports the move that was chosen.

import { gameOf } from "../contents.js";
import { h } from "../dom.js";
import { cards } from "./cards.js";
import { gomoku } from "./gomoku.js";
import { lasca } from "./lasca.js";
import { mines } from "./mines.js";
import { snort } from "./snort.js";

/** @import {Figure, Outcome, State} from "../protocol.js" */

/**
 * @template View
 * @typedef {object} BoardConfig What stays the same for as long as a board is shown.
 * @property {string} game
 * @property {View} view Any view of the game, for its size.
 * @property {State["worths"]} worths The ranks of a card game, with their points.
 * @property {number} side The seat at the near edge.
 * @property {number} colour That seat's colour. A colour is numbered by the seat that had it first.
 * @property {"figure" | "replay" | "table"} mode A figure takes no input.
 * @property {boolean} [isFlipped] A board of squares is seen from the far edge.
 * @property {boolean} [hasCoordinates] Minesweeper, which is played without them, shows them too.
 * @property {(move: string) => void} play
 * @property {() => void} [restart]
 * @property {{isFlagging: boolean}} [switches] They outlive a board that is made again for a turned screen.
 * @property {() => void} [redraw] Asks for `show` and `note` to be called again.
 * @property {(seat: number) => void} [reveal] Asks the server to lift the curtain.
 */

/**
 * @template View
 * @typedef {object} BoardState What changes from one drawing to the next.
 * @property {View} view
 * @property {string | null} move The last one.
 * @property {number | null} toMove
 * @property {Outcome | null} outcome
 * @property {string[]} names What to call each seat.
 * @property {number[]} colours Each seat's colour.
 * @property {boolean} canMove
 * @property {string[]} legal
 * @property {string[]} pending Moves that the server has not yet answered.
 * @property {boolean} [isRestarting] The pending moves are for a new game.
 * @property {boolean} [isShared] Several people take turns at this screen.
 * @property {number | null} [curtain] The seat whose hand the server hides until it is asked for.
 * @property {boolean} [isRevealing] The hand has been asked for, and has not yet come.
 * @property {() => number} [elapsed] The game's time so far, in milliseconds.
 * @property {boolean} [isTimerRunning]
 */

/**
 * @template View
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {import("./grid.js").Grid} [grid] Its squares, if it has any.
 * @property {(state: BoardState<View>) => void} show
 * @property {(state: BoardState<View>, frames: View[], mover: number) => Promise<void>} [animateMove]
 *   Animates the move that leads to `state`. `show` is called next.
 * @property {() => void} focus
 * @property {() => number} [nearSeat] The seat at the near edge, if the board turns during a game.
 * @property {string} keys How to play by keyboard.
 * @property {(colour: number) => string} piece The CSS class that draws a colour's piece.
 * @property {(move: string) => string} [nameMove] What a list calls a move, if not its notation.
 * @property {(move: string, view: View) => boolean} [isCapture] Of the move that led to `view`.
 * @property {(move: string, who: string) => string} [describeMove] The last move, for a screen reader.
 * @property {(view: View, names: string[]) => string} [score] The score of a finished game.
 * @property {(state: BoardState<View>) => string} [note] What a player should know just now.
 * @property {(state: BoardState<View>) => string} [task] What it asks of the mover in its own words, for a screen reader.
 * @property {(code: string) => string | undefined} [refusalText] Rewords a refusal; "" hides it.
 * @property {HTMLElement} [aside] Shown at a table in place of the list of moves.
 */

// The protocol leaves views untyped, so each board declares the view of its own game.
/** @type {Record<string, (config: BoardConfig<any>) => Board<any>>} */
const BOARDS = { snort, lasca, mines, brisca: cards, gomoku };

/**
 * @param {BoardConfig<unknown>} config
 * @returns {Board<unknown>}
 */
export function makeBoard(config) {
  return BOARDS[gameOf(config.game)?.family ?? ""](config);
}

/** The part of a `BoardState` that says that nobody can move. */
export const READ_ONLY = { toMove: null, outcome: null, canMove: false, legal: [], pending: [] };

/** @param {Figure} figure */
export function drawFigure({ game, view, move, worths }) {
  const board = makeBoard({ game, view, worths, side: 0, colour: 0, mode: "figure", play() {} });
  board.show({ ...READ_ONLY, view, move, names: [], colours: [] });
  return h("div", { class: "figure", "aria-hidden": "true" }, board.element);
}
