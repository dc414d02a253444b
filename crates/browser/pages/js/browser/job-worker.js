// A worker that runs slow jobs.

import init, { missingWeights, provideWeights, runJob } from "./ludoteca.js";

/** @import {FromJobWorker, ToJobWorker} from "./messages.js" */

/**
 * @param {ToJobWorker} message
 * @returns {Promise<FromJobWorker>}
 */
async function run({ module, weights, job }) {
  await init({ module_or_path: module });
  for (const [name, bytes] of weights) provideWeights(name, bytes);
  try {
    return { result: runJob(job) };
  } catch (error) {
    const missing = missingWeights();
    if (missing) return { missing };
    throw error;
  }
}

addEventListener("message", async ({ data }) => {
  postMessage(await run(data).catch((error) => ({ fault: String(error) })));
});
