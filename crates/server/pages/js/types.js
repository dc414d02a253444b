// The types that only the pages have. Whatever the server sends or takes is in protocol.d.ts.

/** @import {ClientMessage, Remark, ServerMessage, State} from "./protocol.js" */
/** @import * as Protocol from "./protocol.js" */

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

/** @typedef {Record<string, () => Promise<{page: Page}>>} PageLoaders By the first part of the path. */

/** @typedef {number | string} Id A game's number in the history, perhaps from the address. */

/**
 * A signal cancels its request, and the work on it.
 * @typedef {object} Api
 * @property {(game: string) => Promise<Protocol.Setup>} setup
 * @property {(table: Protocol.NewTable) => Promise<Protocol.TableCode>} createTable
 * @property {() => Promise<Protocol.Lobbies>} lobbies
 * @property {(query: Protocol.HistoryQuery) => Promise<Protocol.GameList>} history
 * @property {(id: Id, from?: number) => Promise<Protocol.Replay>} replay
 * @property {(id: Id) => Promise<Protocol.Deleted>} deleteGame
 * @property {(id: Id) => Promise<Protocol.TableCode>} resume
 * @property {(id: Id, from: number, signal: AbortSignal) => Promise<Protocol.ReviewPage>} review
 * @property {(id: Id, moves: Protocol.ScoredMove[], signal: AbortSignal) => Promise<Protocol.Summary>} summary
 * @property {(id: Id, signal: AbortSignal) => Promise<Protocol.PaceReview>} pace
 * @property {(query: Protocol.DrillQuery, signal: AbortSignal) => Promise<Protocol.Drill>} drill
 * @property {(game: string, name: string) => Promise<Protocol.Pacers>} pacers
 * @property {(id: Id) => Promise<Protocol.NextLevel>} nextLevel
 * @property {(query: Protocol.ExerciseQuery, signal: AbortSignal) => Promise<Protocol.Exercise>} exercise
 * @property {(query: Protocol.ExerciseQuery & {move: string}, signal: AbortSignal) =>
 *   Promise<Protocol.ExerciseAnswer>} answerExercise
 * @property {(query: Protocol.ExerciseQuery) => Promise<Protocol.TableCode>} exerciseTable
 * @property {(name: string) => Promise<Protocol.Progress>} progress
 * @property {(attempt: Protocol.NewAttempt) => Promise<Protocol.Progress>} attempt
 * @property {() => Promise<Protocol.Learners>} learners
 * @property {(name: string) => Promise<Protocol.Learners>} deleteLearner
 * @property {(query: Protocol.StatisticsQuery) => Promise<Protocol.Statistics>} statistics
 * @property {(file: Blob, query: Protocol.ImportQuery) => Promise<Protocol.ImportReport>} importFile
 * @property {(query: Protocol.NewAnalysis) => Promise<Protocol.Analysis>} newAnalysis
 * @property {(id: Id) => Promise<Protocol.Analysis>} openAnalysis
 * @property {(file: Blob, query: Protocol.ImportQuery) => Promise<Protocol.Analysis>} openFile
 * @property {(query: Protocol.StepsQuery, signal?: AbortSignal) => Promise<Protocol.Steps>} steps
 * @property {(query: Protocol.EvaluationQuery, signal: AbortSignal) => Promise<Protocol.Evaluation>} evaluate
 * @property {(study: Protocol.NewStudy) => Promise<Protocol.StoredStudy>} createStudy
 * @property {(file: Blob, query: Protocol.ImportQuery) => Promise<Protocol.StoredStudy>} keepFile
 * @property {(id: number, edits: Protocol.Edits) => Promise<Protocol.Edited>} editStudy
 * @property {(study: Protocol.NewStudy, format?: string) => Promise<Blob>} writeStudy
 * @property {(id: Id, format?: string) => Promise<Blob>} exportGame
 * @property {() => Promise<Blob>} exportAll
 */

/**
 * @typedef {EventTarget & {send(text: string): void, close(): void}} Socket
 * The line to a table. Like a WebSocket, it has the events `open`, `message` and `close`.
 */

/**
 * How the pages reach the service: in a server, or in a worker of this browser.
 * @typedef {object} Transport
 * @property {Api} api
 * @property {(code: string) => Socket} openSocket
 * @property {() => Promise<string | null>} token For the greeting on a socket.
 * @property {() => Promise<string>} connectionFault What is wrong with the connection, if anything.
 */

export {};
