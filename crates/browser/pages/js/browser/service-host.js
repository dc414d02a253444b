// The worker that holds the service: it answers requests, and hosts the open table.

import { HistoryAccess } from "./history-access.js";
import init, { Call, Need, setup } from "./ludoteca.js";
import { TableHost } from "./table-host.js";

/** @import {FromService, Opening, ServiceNews, ToService} from "./messages.js" */
/** @import {Request} from "../protocol.js" */

/** @type {HistoryAccess} */
let history;
/** @type {Set<TableHost>} */
const tables = new Set();

/**
 * Has the page run a job. Resolves to nothing if the page no longer wants the answer.
 * @param {MessagePort} port
 * @param {Call} call
 * @returns {Promise<Uint8Array | undefined>}
 */
function runJob(port, call) {
  const [isBrief, bytes] = [call.isJobBrief(), call.takeJob()];
  /** @type {FromService} */
  const message = { type: "run", job: 0, bytes, isHelp: true, isBrief };
  port.postMessage(message, [bytes.buffer]);
  return new Promise((resolve) => {
    /** @param {MessageEvent<ToService>} event */
    port.onmessage = ({ data }) => resolve(data.type === "result" ? data.result : undefined);
  });
}

/**
 * @param {Request} request
 * @param {Blob | undefined} file
 * @param {string} language
 * @param {MessagePort} port
 */
async function answer(request, file, language, port) {
  const bytes = new Uint8Array((await file?.arrayBuffer()) ?? []);
  const call = new Call(JSON.stringify(request), bytes, language);
  try {
    while (call.need() !== Need.Nothing) {
      if (call.need() === Need.History) await history.use((storage) => call.query(storage));
      else {
        const result = await runJob(port, call);
        if (!result) return "";
        call.finishJob(result);
      }
    }
    const stale = call.staleTables();
    for (const table of tables) if (stale.includes(table.code)) table.close();
    return /** @type {Uint8Array<ArrayBuffer>} */ (call.takeBody());
  } finally {
    call.free();
  }
}

/**
 * @param {{opening: Opening, language: string}} message
 * @param {MessagePort} port
 * @returns {Promise<FromService>} The last message of the conversation.
 */
async function converse({ opening, language }, port) {
  if (opening.type === "table") {
    const table = new TableHost(opening.code, port, history);
    tables.add(table);
    await table.run(opening.client, language).finally(() => tables.delete(table));
    return { type: "close" };
  }
  const body =
    opening.type === "setup"
      ? setup(opening.game, language)
      : await answer(opening.request, opening.file, language, port);
  return { type: "answer", body: new Blob([body]) };
}

/**
 * The module throws a refusal as JSON text. Anything else is a bug.
 * @param {unknown} error
 * @returns {FromService}
 */
function failure(error) {
  return typeof error === "string"
    ? { type: "refusal", json: error }
    : { type: "fault", text: String(error) };
}

/** @param {ServiceNews} news */
const tell = (news) => postMessage(news);

async function start() {
  const { ok, body } = await fetch(new URL("../../ludoteca.wasm", import.meta.url));
  if (!ok) throw new Error("the module is missing");
  // Some hosts do not know this type of file.
  const headers = { "content-type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(body, { headers }));
  await init({ module_or_path: module });
  history = new HistoryAccess(() => tell({ type: "storage failed" }));
  tell({ type: "ready", module });
}

addEventListener("message", async ({ data, ports: [port] }) => {
  port.postMessage(await converse(data, port).catch(failure));
});
start().catch((error) => {
  const isTooOld = error instanceof WebAssembly.CompileError;
  tell({ type: "failed", why: isTooOld ? "site-old-browser" : "site-unreachable" });
});
