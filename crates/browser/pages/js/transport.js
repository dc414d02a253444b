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
    createTable: (table) => lasting(callJson({ type: "create_table", with: table })),
    // No table waits for players, since nobody else can sit down.
    lobbies: async () => ({ tables: [] }),
    // On a first visit the home page is shown while the service is still downloading.
    history: async (query) =>
      (await isNothingStored())
        ? { owner: true, count: 0, games: [] }
        : callJson({ type: "history", with: query }),
    replay: (id, from = 0) => callJson({ type: "replay", with: { id: number(id), from } }),
    deleteGame: (id) => callJson({ type: "delete", with: { id: number(id) } }),
    resume: (id) => callJson({ type: "resume", with: { id: number(id) } }),
    review: (id, from, signal) =>
      callJson({ type: "review", with: { id: number(id), from } }, signal),
    summary: (id, moves, signal) =>
      callJson({ type: "summary", with: { id: number(id), moves } }, signal),
    pace: (id, signal) => callJson({ type: "pace", with: { id: number(id) } }, signal),
    drill: (query, signal) => callJson({ type: "drill", with: query }, signal),
    pacers: (game, name) => callJson({ type: "pacers", with: { game, name } }),
    nextLevel: (id) => callJson({ type: "next_level", with: { id: number(id) } }),
    exercise: (query, signal) => callJson({ type: "exercise", with: query }, signal),
    answerExercise: (query, signal) => callJson({ type: "exercise", with: query }, signal),
    exerciseTable: (query) => callJson({ type: "play_on", with: query }),
    progress: async (name) =>
      (await isNothingStored())
        ? { name, lessons: {}, begun: [], puzzles: {}, due: [] }
        : callJson({ type: "progress", with: { name } }),
    attempt: (attempt) => lasting(callJson({ type: "attempt", with: attempt })),
    learners: () => callJson({ type: "learners" }),
    deleteLearner: (name) => callJson({ type: "delete_learner", with: { name } }),
    statistics: (query) => callJson({ type: "statistics", with: query }),
    importFile: (file, query) => callJson({ type: "import", with: { query } }, undefined, file),
    newAnalysis: (query) => callJson({ type: "new_analysis", with: query }),
    openAnalysis: (id) => callJson({ type: "open_analysis", with: { id: number(id) } }),
    openFile: (file, query) => callJson({ type: "open_file", with: { query } }, undefined, file),
    steps: (query, signal) => callJson({ type: "steps", with: query }, signal),
    evaluate: (query, signal) => callJson({ type: "evaluate", with: query }, signal),
    createStudy: (study) => lasting(callJson({ type: "create_study", with: study })),
    keepFile: (file, query) =>
      lasting(callJson({ type: "keep_file", with: { query } }, undefined, file)),
    editStudy: (id, edits) => callJson({ type: "edit_study", with: { id, edits } }),
    writeStudy: (study, format) =>
      call({
        type: "request",
        request: { type: "write_study", with: { study, format: format ?? null } },
      }),
    exportGame: (id, format) =>
      call({
        type: "request",
        request: { type: "export", with: { id: number(id), format: format ?? null } },
      }),
    exportAll: () => call({ type: "request", request: { type: "export_all" } }),
  },
  openSocket: (code) => new TableSocket(code),
  token: async () => null,
  connectionFault: () =>
    fetch(contentsUrl, { cache: "no-store" }).then(
      ({ ok }) => (ok ? "" : say("site-unreachable")),
      () => say("site-unreachable"),
    ),
};
