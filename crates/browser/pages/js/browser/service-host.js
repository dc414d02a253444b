// The worker that holds the service: it answers requests, and hosts the open table.

import { HistoryAccess } from "./history-access.js";
import init, { Call, Need, setup } from "./ludoteca.js";
import { TableHost } from "./table-host.js";

/** @import {FromService, Opening, ToService} from "./messages.js" */
/** @import {Request} from "../protocol.js" */

/** @type {HistoryAccess} */
let history;
let language = "";
/** @type {Set<TableHost>} */
const tables = new Set();

/**
 * Has the page run a job. Resolves to nothing if the page no longer wants the answer.
 * @param {MessagePort} port
 * @param {Uint8Array} bytes
 * @returns {Promise<Uint8Array | undefined>}
 */
function runJob(port, bytes) {
  /** @type {FromService} */
  const message = { type: "run", job: 0, bytes, isHelp: true };
  port.postMessage(message, [bytes.buffer]);
  return new Promise((resolve) => {
    /** @param {MessageEvent<ToService>} event */
    port.onmessage = ({ data }) => resolve(data.type === "result" ? data.result : undefined);
  });
}

/**
 * @param {Request} request
 * @param {Blob | undefined} file
 * @param {MessagePort} port
 */
async function answer(request, file, port) {
  const bytes = new Uint8Array((await file?.arrayBuffer()) ?? []);
  const call = new Call(JSON.stringify(request), bytes, language);
  try {
    while (call.need() !== Need.Nothing) {
      if (call.need() === Need.History) await history.use((storage) => call.query(storage));
      else {
        const result = await runJob(port, call.takeJob());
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
 * @param {Opening} opening
 * @param {MessagePort} port
 * @returns {Promise<FromService>} The last message of the conversation.
 */
async function converse(opening, port) {
  if (opening.type === "table") {
    const table = new TableHost(opening.code, port, history);
    tables.add(table);
    await table.run(opening.client, language).finally(() => tables.delete(table));
    return { type: "close" };
  }
  const body =
    opening.type === "setup"
      ? setup(opening.game, language)
      : await answer(opening.request, opening.file, port);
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

addEventListener("message", async ({ data, ports: [port] }) => {
  if (port) return port.postMessage(await converse(data.opening, port).catch(failure));
  await init({ module_or_path: data.module });
  ({ language } = data);
  history = new HistoryAccess(() => postMessage("storage failed"));
  postMessage("ready");
});
