// The server's HTTP interface: one typed function for each route that the pages use.

import { say } from "./contents.js";
import { h } from "./dom.js";
import { loadLocal, saveLocal } from "./storage.js";

/** @import * as Protocol from "./protocol.js" */
/** @typedef {{token?: string, owner?: string}} Credentials */

/** An error whose message is written for the visitor. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [status] The HTTP status, if the server refused.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Sends a request, and throws a `Refusal` unless it succeeds.
 * @param {string} path
 * @param {Credentials} credentials
 * @param {RequestInit} [init]
 */
async function requestAs(path, { token, owner }, init) {
  const headers = new Headers();
  if (token) headers.set("authorization", `Bearer ${token}`);
  if (owner) headers.set("ludoteca-owner", owner);
  const response = await fetch(`/api/v1/${path}`, { ...init, headers }).catch(() => null);
  if (response?.ok) return response;
  // When the server is down, a proxy may answer instead, with a body that is not JSON.
  /** @type {Partial<Protocol.Refused> | undefined} */
  const body = await response?.json().catch(() => undefined);
  throw new Refusal(body?.error?.message ?? say("page-unreachable"), body?.error?.status);
}

/**
 * What to tell the visitor about an error. A script that failed to load throws just as a bug does,
 * so this asks the server whether it is up.
 * @param {unknown} error
 */
export async function errorMessage(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return requestAs("server", {}).then(
    () => say("page-fault"),
    () => say("page-unreachable"),
  );
}

/**
 * Also sets the server's cookie to the token that it returns.
 * @param {Credentials} credentials
 * @returns {Promise<Protocol.Identity>}
 */
async function getVisitor(credentials) {
  return (await requestAs("visitor", credentials, { cache: "no-store" })).json();
}

/** Sends the stored token to renew the cookie. Without one, stores the cookie's token or a new one. */
async function syncToken() {
  const stored = loadLocal("token", "");
  const { token } = await getVisitor({ token: stored }).catch((error) => {
    if (stored && error.status === 401) return getVisitor({});
    throw error;
  });
  // Another tab may have stored a token meanwhile.
  if (loadLocal("token", "") === stored) saveLocal("token", token);
  return loadLocal("token", token);
}

/** @type {Promise<string> | undefined} */
let renewal;

/** Makes the cookie and the stored token agree. Calls that overlap share one request. */
export function renewToken() {
  renewal ??= syncToken().finally(() => {
    renewal = undefined;
  });
  return renewal;
}

/** The secret by which this browser holds its seats and its games. */
export async function token() {
  return loadLocal("token", "") || renewToken();
}

/**
 * Whether `key` is the one in the owner's link.
 * @param {string} key
 */
export async function isOwnerKey(key) {
  return (await getVisitor({ token: await token(), owner: key })).owner;
}

/**
 * Whether the server has a game or a waiting table for a token. Most typing mistakes give another
 * well-formed token, which only this can tell from the right one.
 * @param {string} token
 */
export async function isTokenInUse(token) {
  try {
    /** @type {[Protocol.GameList, Protocol.Lobbies]} */
    const [{ count }, { tables }] = await Promise.all([
      requestAs("history?count=1", { token }).then((response) => response.json()),
      requestAs("tables", { token }).then((response) => response.json()),
    ]);
    return count > 0 || tables.length > 0;
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return false;
    throw error;
  }
}

/**
 * Moves this browser's games to another token, and uses that token from now on.
 * @param {string} next
 */
export async function switchToken(next) {
  /** @type {Protocol.Token} */
  const previous = { token: await renewToken() };
  const init = { method: "POST", body: JSON.stringify(previous) };
  /** @type {Protocol.Adopted} */
  const adopted = await (await requestAs("visitor/adopt", { token: next }, init)).json();
  saveLocal("token", next);
  await renewToken();
  return adopted;
}

/**
 * Sends a request as this browser's visitor.
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function request(path, init) {
  return requestAs(path, { token: await token(), owner: loadLocal("owner", "") }, init);
}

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
 */
async function post(path, body) {
  const init = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  return (await request(path, init)).json();
}

/**
 * Saves a response as a file.
 * @param {string} path
 * @param {string} name
 */
async function download(path, name) {
  const href = URL.createObjectURL(await (await request(path)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @typedef {number | string} Id A game's number in the history, perhaps from the address. */

export const api = {
  /** @type {(game: string) => Promise<Protocol.Setup>} */
  setup: (game) => get("setup", { game }),
  /** @type {(table: Protocol.NewTable) => Promise<Protocol.TableCode>} */
  createTable: (table) => post("tables", table),
  /** @type {() => Promise<Protocol.Lobbies>} */
  lobbies: () => get("tables"),
  /** @type {(query: Protocol.HistoryQuery) => Promise<Protocol.GameList>} */
  history: (query) => get("history", query),
  /** @type {(id: Id, from?: number) => Promise<Protocol.Replay>} */
  replay: (id, from) => get(`history/${id}`, { from }),
  /** @type {(id: Id) => Promise<Protocol.Deleted>} */
  deleteGame: async (id) => (await request(`history/${id}`, { method: "DELETE" })).json(),
  /** @type {(id: Id) => Promise<Protocol.TableCode>} */
  resume: (id) => post(`history/${id}/resume`, {}),
  /** @type {(id: Id, from: number, signal: AbortSignal) => Promise<Protocol.ReviewPage>} */
  review: (id, from, signal) => get(`history/${id}/review`, { from }, signal),
  /** @type {(id: Id) => Promise<Protocol.NextLevel>} */
  nextLevel: (id) => get(`history/${id}/next-level`),
  /** @type {(query: Protocol.ExerciseQuery, signal: AbortSignal) => Promise<Protocol.Exercise>} */
  exercise: (query, signal) => get("exercise", query, signal),
  /**
   * @type {(query: Protocol.ExerciseQuery & {move: string}, signal: AbortSignal) =>
   *   Promise<Protocol.ExerciseAnswer>}
   */
  answerExercise: (query, signal) => get("exercise", query, signal),
  /** @type {(query: Protocol.ExerciseQuery) => Promise<Protocol.TableCode>} */
  exerciseTable: (query) => post("exercise/table", query),
  /** @type {() => Promise<Protocol.Statistics>} */
  statistics: () => get("statistics"),
  /** @type {(file: Blob, query: Protocol.ImportQuery) => Promise<Protocol.ImportReport>} */
  importFile: (file, query) => post(withQuery("import", query), file),
  /** @type {(id: Id, format: string, fileName: string) => Promise<void>} */
  exportGame: (id, format, name) => download(withQuery(`history/${id}/export`, { format }), name),
  /** @type {(fileName: string) => Promise<void>} */
  exportAll: (name) => download("export", name),
};
