// The board of each game, and what every board is given and must do. A board knows no rule: it is
// handed a view and the legal moves, and reports the move that was chosen.

import { gameOf } from "../contents.js";
import { h } from "../dom.js";
import { cards } from "./cards.js";
import { gomoku } from "./gomoku.js";
import { lasca } from "./lasca.js";
import { mines } from "./mines.js";
import { snort } from "./snort.js";

/** @import {Figure, Outcome, Worths} from "../types.js" */

/**
 * @template View
 * @typedef {object} Fitting What stays the same for as long as a board is shown.
 * @property {string} game
 * @property {View} view Any view of the game, for its size.
 * @property {Worths} worths
 * @property {number} side The seat at the near edge.
 * @property {"figure" | "replay" | "table"} use A figure is only a picture.
 * @property {(move: string) => void} play
 * @property {() => void} [restart]
 */

/**
 * @template View
 * @typedef {object} Picture
 * @property {View} view
 * @property {string | null} move The last one.
 * @property {number | null} toMove
 * @property {Outcome | null} outcome
 * @property {string[]} names What to call each seat.
 * @property {boolean} canMove
 * @property {string[]} legal
 * @property {string[]} pending Moves that the server has not yet answered.
 * @property {boolean} [isRestarting] The pending moves are for a new game.
 * @property {boolean} [isShared] Several people take turns at this screen.
 * @property {() => number} [elapsed] The game's time so far, in milliseconds.
 */

/**
 * @template View
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {(picture: Picture<View>) => void} show
 * @property {(picture: Picture<View>, frames: View[], mover: number) => Promise<void>} [pass]
 *   Acts out the move that leads to a picture, which is shown next.
 * @property {() => void} focus
 * @property {string} keys How to play by keyboard.
 * @property {(seat: number) => string} piece The class that draws a seat's piece.
 * @property {(seat: number) => string} [seatName] If not what the server calls it.
 * @property {(move: string, who: string) => string} [tell] The last move, for a screen reader.
 * @property {(view: View, names: string[]) => string} [score] How a finished game stands.
 * @property {(picture: Picture<View>) => string} [note] What a player should know just now.
 * @property {(code: string) => string | undefined} [excuse] A refusal in its own words, or "".
 * @property {HTMLElement} [aside] Shown at a table in place of the list of moves.
 */

// Each board takes the view of its own game, which only the server can vouch for.
/** @type {Record<string, (fitting: Fitting<any>) => Board<any>>} */
const BOARDS = { snort, lasca, mines, brisca: cards, gomoku };

/**
 * @param {Fitting<unknown>} fitting
 * @returns {Board<unknown>}
 */
export function makeBoard(fitting) {
  return BOARDS[gameOf(fitting.game)?.family ?? ""](fitting);
}

/** A picture in which nobody can move. */
export const STILL = { toMove: null, outcome: null, canMove: false, legal: [], pending: [] };

/** @param {Figure} figure */
export function drawFigure({ game, view, move, worths }) {
  const board = makeBoard({ game, view, worths, side: 0, use: "figure", play() {} });
  board.show({ ...STILL, view, move, names: [] });
  return h("div", { class: "figure", "aria-hidden": "true" }, board.element);
}
