// The WebAssembly module and the bots' weights, which all of a tab's workers share.

import { say } from "../contents.js";
import { Refusal } from "../refusal.js";
import { startService } from "./start-service.js";

/** @type {Map<string, Uint8Array>} The files of weights so far, by name. */
export const weights = new Map();

/** The service's worker, and the module that it has compiled. */
export function service() {
  return startService().catch((why) => {
    throw new Refusal(say(why));
  });
}

/** @param {string} name */
export async function downloadWeights(name) {
  try {
    const response = await fetch(new URL(`../../weights/${name}`, import.meta.url));
    if (!response.ok) throw new Error(`status ${response.status}`);
    weights.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch {
    throw new Refusal(say("site-unreachable"));
  }
}
