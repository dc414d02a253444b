// Calling the server, as this browser's visitor.

import { say } from "./contents.js";
import { h } from "./dom.js";
import { recall, remember } from "./kept.js";

/** A failure whose message is for the visitor. */
export class Refusal extends Error {}

/**
 * @param {string} path
 * @param {RequestInit} request
 */
async function ask(path, request) {
  const response = await fetch(`/api/v1/${path}`, request).catch(() => null);
  if (response?.ok) return response;
  // A proxy answers for a server that is down, and not in our JSON.
  const failure = await response?.json().catch(() => null);
  throw new Refusal(failure?.error?.message ?? say("page-unreachable"));
}

/**
 * What to tell the visitor of an error. A script that could not be fetched fails as a bug in the page
 * does, so the server is asked whether it is there.
 * @param {unknown} error
 */
export async function explain(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return ask("server", {}).then(
    () => say("page-fault"),
    () => say("page-unreachable"),
  );
}

/** The secret by which this browser holds its seats and its games. */
export async function token() {
  if (!recall("token", "")) {
    const fresh = await (await ask("visitors", { method: "POST" })).json();
    // Another call, or another tab, may have got one meanwhile.
    remember("token", recall("token", fresh.token));
  }
  return recall("token", "");
}

/**
 * @param {string} path
 * @param {RequestInit} [request]
 */
async function signed(path, request) {
  const headers = {
    authorization: `Bearer ${await token()}`,
    "ludoteca-owner": recall("owner", ""),
  };
  return ask(path, { ...request, headers });
}

/**
 * @param {string} path
 * @param {object} [body] A file, or data to send as JSON. With one, it is a POST.
 */
export async function call(path, body) {
  const post = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  return (await signed(path, body && post)).json();
}

/** @param {string} path */
export async function remove(path) {
  await signed(path, { method: "DELETE" });
}

/**
 * Asks for something that takes the server time, which `leaving` calls off.
 * @param {string} path
 * @param {Record<string, string | number>} query
 * @param {AbortSignal} leaving
 */
export async function consult(path, query, leaving) {
  const fields = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return (await signed(`${path}?${new URLSearchParams(fields)}`, { signal: leaving })).json();
}

/**
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const href = URL.createObjectURL(await (await signed(path)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
