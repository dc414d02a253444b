// How the pages reach a server: by HTTP and WebSockets. The static site has its own version of this file.

import { say } from "./contents.js";
import { request, requestAs, token } from "./server/http.js";

/** @import {Transport} from "./types.js" */

/** @typedef {Record<string, string | number | boolean | undefined>} Query */

/**
 * @param {string} path
 * @param {Query} query
 */
function withQuery(path, query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

/**
 * @param {string} path
 * @param {Query} [query]
 * @param {AbortSignal} [signal] Cancels the request, and the server's work on it.
 */
async function get(path, query = {}, signal = undefined) {
  return (await request(withQuery(path, query), { signal })).json();
}

/**
 * @param {string} path
 * @param {object} body A file, or data to send as JSON.
 * @param {AbortSignal} [signal]
 */
function send(path, body, signal) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return request(path, { method: "POST", body: sent, signal });
}

/** @type {(path: string, body: object, signal?: AbortSignal) => Promise<any>} */
const post = async (path, body, signal) => (await send(path, body, signal)).json();

/** @type {Transport} */
export const transport = {
  api: {
    setup: (game) => get("setup", { game }),
    createTable: (table) => post("tables", table),
    lobbies: () => get("tables"),
    history: (query) => get("history", query),
    replay: (id, from) => get(`history/${id}`, { from }),
    deleteGame: async (id) => (await request(`history/${id}`, { method: "DELETE" })).json(),
    resume: (id) => post(`history/${id}/resume`, {}),
    review: (id, from, signal) => get(`history/${id}/review`, { from }, signal),
    summary: (id, moves, signal) => post(`history/${id}/summary`, moves, signal),
    pace: (id, signal) => get(`history/${id}/pace`, {}, signal),
    drill: (query, signal) => get("drill", query, signal),
    pacers: (game, name) => get("pacers", { game, name }),
    nextLevel: (id) => get(`history/${id}/next-level`),
    exercise: (query, signal) => get("exercise", query, signal),
    answerExercise: (query, signal) => get("exercise", query, signal),
    exerciseTable: (query) => post("exercise/table", query),
    progress: (name) => get("progress", { name }),
    attempt: (attempt) => post("attempts", attempt),
    learners: () => get("learners"),
    deleteLearner: async (name) =>
      (await request(withQuery("progress", { name }), { method: "DELETE" })).json(),
    statistics: (query) => get("statistics", query),
    importFile: (file, query) => post(withQuery("import", query), file),
    newAnalysis: (query) => post("analysis", query),
    openAnalysis: (id) => post(`history/${id}/analysis`, {}),
    openFile: (file, query) => post(withQuery("analysis/file", query), file),
    steps: (query, signal) => post("analysis/steps", query, signal),
    evaluate: (query, signal) => post("analysis/evaluation", query, signal),
    createStudy: (study) => post("studies", study),
    keepFile: (file, query) => post(withQuery("studies/file", query), file),
    editStudy: (id, edits) => post(`studies/${id}/edits`, edits),
    writeStudy: async (study, format) =>
      (await send(withQuery("analysis/export", { format }), study)).blob(),
    exportGame: async (id, format) =>
      (await request(withQuery(`history/${id}/export`, { format }))).blob(),
    exportAll: async () => (await request("export")).blob(),
  },
  openSocket: (code) =>
    new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/tables/${code}/socket`),
  token,
  connectionFault: () =>
    requestAs("server", {}).then(
      () => "",
      () => say("page-unreachable"),
    ),
};
