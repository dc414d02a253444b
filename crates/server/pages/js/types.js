// The shapes of what the server sends. docs/api.md says what each field means.

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{name: string, bot: boolean, label: string}} Player */
/** @typedef {Player & {title: string, side: number, open?: boolean, covered?: boolean}} Seat */
/** @typedef {{winners: number[], points?: number[]}} Outcome */
/** @typedef {[card: string, points: number][]} Worths */
/** @typedef {{status: number, code: string, message: string}} Failure */
/** @typedef {"takeback" | "rematch"} Wish */
/**
 * @typedef {{ms: number, "3bv": number, "3bv_per_second": number | null, efficiency: number,
 *   assisted: boolean}} Pace
 */

/**
 * @typedef {object} Step A position, at a table or in a replay.
 * @property {number} ply
 * @property {number | null} viewer
 * @property {number | null} to_move
 * @property {Outcome | null} outcome
 * @property {{kind: string, seat: number | null} | null} ending
 * @property {number} elapsed_ms
 * @property {Pace | null} pace
 * @property {unknown} view
 * @property {unknown[] | null} frames
 */

/**
 * @typedef {object} Played What a table and a stored game share.
 * @property {string} game
 * @property {string} title
 * @property {Seat[]} seats
 * @property {string[]} moves
 * @property {number[]} movers
 * @property {Worths} worths
 */

/**
 * @typedef {object} Sitting
 * @property {number} seq
 * @property {number} round
 * @property {number | null} done
 * @property {number[]} you
 * @property {string[]} legal
 * @property {number} turn_ms
 * @property {{ms: number[], increment_ms: number, running: number | null} | null} clocks
 * @property {{what: Wish, by: number, agreed: number[]} | null} offer
 * @property {boolean} can_take_back
 * @property {boolean} can_rematch
 * @property {boolean} can_be_coached
 * @property {number | null} id
 * @property {boolean} saved
 * @property {number} heard When the page got it, by `performance.now()`.
 */

/** @typedef {Step & Played & Sitting} State */
/** @typedef {{present: number[], watchers: number}} Presence */
/** @typedef {{type: string, move?: string, what?: Wish, [field: string]: unknown}} Command */

/** @typedef {{place: string, tone: string, number: number | null, label: string}} Mark */
/** @typedef {{says: string[], marks: Mark[], better?: number | null}} Remark */
/** @typedef {{best: string, nudge: Remark, answer: Remark}} Hint */
/**
 * @typedef {Remark & {ply: number, seat: number, move: string, loss: number, standing: number | null,
 *   verdict: string, sign: string, view: unknown}} Judged
 */

/**
 * @typedef {object} Row A game in the history.
 * @property {number} id
 * @property {string} game
 * @property {string} title
 * @property {string | null} started
 * @property {Player[]} players
 * @property {number} plies
 * @property {Outcome | null} outcome
 * @property {string} result
 * @property {string | null} table
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} default
 * @property {{kind: string, min?: number, max?: number,
 *   words?: {word: string, label: string}[]}} takes
 */

/**
 * @typedef {object} Figure A diagram of the rules, shown after a paragraph of them.
 * @property {number} paragraph
 * @property {string} caption
 * @property {string} game
 * @property {unknown} view
 * @property {string | null} move
 * @property {Worths} worths
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} family
 * @property {string} spec The rules that are offered first.
 * @property {string} title
 * @property {string} help
 * @property {number} seats
 * @property {Option[]} options
 * @property {{name: string, label: string, help: string, featured: boolean,
 *   values: Record<string, string>}[]} presets
 * @property {{name: string, label: string, help: string, rating: number | null}[]} bots
 * @property {string | null} overlay
 * @property {boolean} puzzles
 * @property {boolean} has_formats Whether other programs' files of it can be read.
 * @property {Figure[]} figures
 */

/**
 * @typedef {object} Setup
 * @property {string} game
 * @property {string[]} seats
 * @property {number} usual_seat
 * @property {string[]} bots
 * @property {string} default_bot
 */

/**
 * @typedef {(rest: string, leaving: AbortSignal) => Promise<HTMLElement> | HTMLElement} Page
 * Makes the `main` for the rest of a path. The signal tells it when the visitor has gone on.
 */

export {};
