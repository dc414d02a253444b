// The types that only the pages have. Whatever the server sends or takes is in protocol.d.ts.

/** @import {ClientMessage, Remark, ServerMessage, State} from "./protocol.js" */

/** @typedef {{width: number, height: number}} Size */

/**
 * @typedef {State & {receivedAt: number}} TableState
 * A state with all of the game's moves, and the time of its arrival by `performance.now()`.
 */

/** @typedef {(command: ClientMessage) => void} Send */
/** @typedef {Extract<ServerMessage, {type: "hint" | "overlay"}>} CoachMessage */

/**
 * @typedef {Remark & {better?: number | null}} ShownRemark
 * `better` is the index of the sentence that names the better move.
 */

/**
 * @typedef {(rest: string, signal: AbortSignal) => Promise<HTMLElement> | HTMLElement} Page
 * Makes the `main` element from the second part of the path. The signal aborts when the page is left.
 */

export {};
