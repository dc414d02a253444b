// Starting the service's worker. It has most of the site to download, so index.html runs this script
// before any other, and this script imports none.

/** @import {ServiceNews} from "./messages.js" */
/** @typedef {{worker: Worker, module: WebAssembly.Module}} Service */

/** @type {(value?: unknown) => void} */
let reportStorageFailure;
/** Resolves if the history comes to be kept only in memory. */
export const storageFailure = new Promise((resolve) => {
  reportStorageFailure = resolve;
});

/** @type {Promise<Service> | undefined} */
let started;

/** @returns {Promise<Service>} */
async function start() {
  const worker = new Worker(new URL("service-host.js", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = () => reject("site-unreachable");
      /** @param {MessageEvent<ServiceNews>} event */
      worker.onmessage = ({ data }) => {
        if (data.type === "ready") resolve({ worker, module: data.module });
        else if (data.type === "failed") reject(data.why);
        else reportStorageFailure();
      };
    });
  } catch (why) {
    worker.terminate();
    started = undefined;
    throw why;
  }
}

/** Resolves once the service is ready, or rejects with the id of a message. The next call then tries again. */
export function startService() {
  started ??= start();
  return started;
}

// Whoever needs the service reports a failure.
startService().catch(() => {});
