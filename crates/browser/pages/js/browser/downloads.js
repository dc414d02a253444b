// Downloading the WebAssembly module and the bots' weights, which all of a tab's workers share.

import { say } from "../contents.js";
import { Refusal } from "../refusal.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @type {Map<string, Uint8Array>} The files of weights so far, by name. */
export const weights = new Map();

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(`../../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response;
}

async function compile() {
  // Some hosts do not know this type of file.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(
    new Response((await download("ludoteca.wasm")).body, { headers }),
  );
}

/** After a failure, the next call tries again. */
export function wasmModule() {
  compiled ??= compile().catch((error) => {
    compiled = undefined;
    throw new Refusal(
      say(error instanceof WebAssembly.CompileError ? "site-old-browser" : "site-unreachable"),
    );
  });
  return compiled;
}

/** @param {string} name */
export async function downloadWeights(name) {
  try {
    weights.set(name, new Uint8Array(await (await download(`weights/${name}`)).arrayBuffer()));
  } catch {
    throw new Refusal(say("site-unreachable"));
  }
}
