// How the static site's pages reach the service: it runs in a worker of this browser.

import { call, callJson, isNothingStored } from "./browser/service.js";
import { TableSocket } from "./browser/table-socket.js";
import { say } from "./contents.js";
import { contentsUrl } from "./deployment.js";
import { Refusal } from "./refusal.js";

/** @import {Id, Transport} from "./types.js" */

/** @param {Id} id */
function number(id) {
  if (!Number.isSafeInteger(Number(id)) || Number(id) < 0) throw new Refusal(say("page-missing"));
  return Number(id);
}

/**
 * Asks the browser not to erase the history, to which `request` adds, when it runs short of space.
 * @template T
 * @param {T} request
 */
function lasting(request) {
  navigator.storage?.persist().catch(() => {});
  return request;
}

/** @type {Transport} */
export const transport = {
  api: {
    setup: async (game) => JSON.parse(await (await call({ type: "setup", game })).text()),
    createTable: (table) => lasting(callJson({ create_table: table })),
    // No table waits for players, since nobody else can sit down.
    lobbies: async () => ({ tables: [] }),
    // On a first visit the home page is shown while the service is still downloading.
    history: async (query) =>
      (await isNothingStored())
        ? { owner: true, count: 0, games: [] }
        : callJson({ history: query }),
    replay: (id, from = 0) => callJson({ replay: { id: number(id), from } }),
    deleteGame: (id) => callJson({ delete: { id: number(id) } }),
    resume: (id) => callJson({ resume: { id: number(id) } }),
    review: (id, from, signal) => callJson({ review: { id: number(id), from } }, signal),
    summary: (id, moves, signal) => callJson({ summary: { id: number(id), moves } }, signal),
    pace: (id, signal) => callJson({ pace: { id: number(id) } }, signal),
    drill: (query, signal) => callJson({ drill: query }, signal),
    pacers: (game, name) => callJson({ pacers: { game, name } }),
    nextLevel: (id) => callJson({ next_level: { id: number(id) } }),
    exercise: (query, signal) => callJson({ exercise: query }, signal),
    answerExercise: (query, signal) => callJson({ exercise: query }, signal),
    exerciseTable: (query) => callJson({ play_on: query }),
    progress: async (name) =>
      (await isNothingStored())
        ? { name, lessons: {}, begun: [], puzzles: {}, due: [] }
        : callJson({ progress: { name } }),
    attempt: (attempt) => lasting(callJson({ attempt: attempt })),
    learners: () => callJson("learners"),
    deleteLearner: (name) => callJson({ delete_learner: { name } }),
    statistics: (query) => callJson({ statistics: query }),
    importFile: (file, query) => callJson({ import: { query } }, undefined, file),
    newAnalysis: (query) => callJson({ new_analysis: query }),
    openAnalysis: (id) => callJson({ open_analysis: { id: number(id) } }),
    openFile: (file, query) => callJson({ open_file: { query } }, undefined, file),
    steps: (query, signal) => callJson({ steps: query }, signal),
    evaluate: (query, signal) => callJson({ evaluate: query }, signal),
    createStudy: (study) => lasting(callJson({ create_study: study })),
    keepFile: (file, query) => lasting(callJson({ keep_file: { query } }, undefined, file)),
    editStudy: (id, edits) => callJson({ edit_study: { id, edits } }),
    writeStudy: (study, format) =>
      call({
        type: "request",
        request: { write_study: { study, format: format ?? null } },
      }),
    exportGame: (id, format) =>
      call({
        type: "request",
        request: { export: { id: number(id), format: format ?? null } },
      }),
    exportAll: () => call({ type: "request", request: "export_all" }),
  },
  openSocket: (code) => new TableSocket(code),
  token: async () => null,
  connectionFault: () =>
    fetch(contentsUrl, { cache: "no-store" }).then(
      ({ ok }) => (ok ? "" : say("site-unreachable")),
      () => say("site-unreachable"),
    ),
};
