// What the page and its workers tell each other.

/** @import {Request} from "../protocol.js" */

/**
 * @typedef {{type: "ready", module: WebAssembly.Module}
 *   | {type: "failed", why: string}
 *   | {type: "storage failed"}} ServiceNews
 * What the service's worker says unasked. `why` is the id of a message.
 */

/**
 * @typedef {{type: "setup", game: string}
 *   | {type: "request", request: Request, file?: Blob}
 *   | {type: "table", code: string, client: string}} Opening
 * Begins a conversation with the service's worker, on a port of its own.
 */

/**
 * @typedef {{type: "message", text: string}
 *   | {type: "result", job: number, result: Uint8Array}
 *   | {type: "close"}} ToService
 * What the page sends on such a port.
 */

/**
 * @typedef {{type: "answer", body: Blob}
 *   | {type: "refusal", json: string}
 *   | {type: "fault", text: string}
 *   | {type: "message", text: string}
 *   | {type: "close"}} Reply
 */

/**
 * @typedef {Reply
 *   | {type: "run", job: number, bytes: Uint8Array, isHelp: boolean, isBrief?: boolean}
 *   | {type: "cancel", job: number}} FromService
 * What the service's worker sends on such a port.
 */

/**
 * @typedef {{module: WebAssembly.Module, weights: [string, Uint8Array][], job: Uint8Array}} ToJobWorker
 * A job, with any files of weights that the worker has not been given yet.
 */

/**
 * @typedef {{result: Uint8Array} | {missing: string} | {fault: string}} FromJobWorker
 * `missing` names a file of weights that the job needs. Only after a result can the worker be used again.
 */

export {};
