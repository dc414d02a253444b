// A worker that runs slow jobs. It answers with a `result`, with a `fault`, or with neither if the
// weights could not be downloaded.

import init, { provideWeights, ReceivedJob } from "./ludoteca.js";

/** @param {string} name */
async function downloadWeights(name) {
  const response = await fetch(new URL(`../../weights/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`status ${response.status}`);
  provideWeights(name, new Uint8Array(await response.arrayBuffer()));
}

/** @param {{module: WebAssembly.Module, job: Uint8Array}} message */
async function run({ module, job: bytes }) {
  await init({ module_or_path: module });
  const job = new ReceivedJob(bytes);
  const downloads = await Promise.allSettled(job.missingWeights().map(downloadWeights));
  return downloads.every(({ status }) => status === "fulfilled") ? { result: job.run() } : {};
}

addEventListener("message", async ({ data }) => {
  postMessage(await run(data).catch((error) => ({ fault: String(error) })));
});
