// Requests to the server, and the token by which it knows this browser.

import { say } from "../contents.js";
import { Refusal } from "../refusal.js";
import { loadLocal, saveLocal } from "../storage.js";

/** @import * as Protocol from "../protocol.js" */
/** @typedef {{token?: string, owner?: string}} Credentials */

/**
 * Sends a request, and throws a `Refusal` unless it succeeds.
 * @param {string} path
 * @param {Credentials} credentials
 * @param {RequestInit} [init]
 */
export async function requestAs(path, { token, owner }, init) {
  const headers = new Headers();
  if (token) headers.set("authorization", `Bearer ${token}`);
  if (owner) headers.set("ludoteca-owner", owner);
  const response = await fetch(`/api/v1/${path}`, { ...init, headers }).catch(() => null);
  if (response?.ok) return response;
  // When the server is down, a proxy may answer instead, with a body that is not JSON.
  /** @type {Partial<Protocol.Refused> | undefined} */
  const body = await response?.json().catch(() => undefined);
  const { message = say("page-unreachable"), status, code } = body?.error ?? {};
  throw new Refusal(message, status, code);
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
export async function request(path, init) {
  return requestAs(path, { token: await token(), owner: loadLocal("owner", "") }, init);
}
