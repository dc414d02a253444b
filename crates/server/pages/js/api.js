// The requests that the pages make, and what to say when one fails.

import { say } from "./contents.js";
import { h } from "./dom.js";
import { Refusal } from "./refusal.js";
import { transport } from "./transport.js";

export { Refusal };
export const { api } = transport;

/**
 * What to tell the visitor about an error. A script that failed to load throws just as a bug does,
 * so this tests the connection.
 * @param {unknown} error
 */
export async function errorMessage(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return (await transport.connectionFault()) || say("page-fault");
}

/**
 * Has the browser save a file.
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
