// Downloading and compiling the WebAssembly module, which all of a tab's workers share.

import { say } from "../contents.js";
import { Refusal } from "../refusal.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const response = await fetch(new URL("../../ludoteca.wasm", import.meta.url));
  if (!response.ok) throw new Error(`status ${response.status}`);
  // Some hosts do not know this type of file.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body, { headers }));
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
