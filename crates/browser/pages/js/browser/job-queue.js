// Slow jobs, run one after another in a worker. A search cannot be interrupted without shared memory,
// which needs special headers from the host. So a job is cancelled by ending its worker.

import { say } from "../contents.js";
import { Refusal } from "../refusal.js";
import { downloadWeights, service, weights } from "./downloads.js";

/** @import {FromJobWorker, ToJobWorker} from "./messages.js" */

/** A worker never gives back the memory of its largest search, so one that is idle for so long is ended. */
const IDLE_MS = 60_000;

export class JobQueue {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #idleTimer = 0;

  /**
   * @param {Uint8Array} job
   * @param {AbortSignal} signal
   * @param {boolean} isBrief Once begun it is left to finish, which costs less than a new worker.
   * @returns {Promise<Uint8Array>} Its result.
   */
  run(job, signal, isBrief) {
    const result = this.#last.then(() => {
      signal.throwIfAborted();
      return this.#runNow(job, isBrief ? new AbortController().signal : signal);
    });
    this.#last = result.catch(() => {});
    return result;
  }

  /**
   * @param {Uint8Array} job
   * @param {AbortSignal} signal
   */
  async #runNow(job, signal) {
    clearTimeout(this.#idleTimer);
    try {
      for (;;) {
        const answer = await this.#ask(job, (await service()).module, signal);
        if ("result" in answer) return answer.result;
        this.#endWorker();
        if ("fault" in answer) throw new Error(answer.fault);
        if (!weights.has(answer.missing)) await downloadWeights(answer.missing);
      }
    } finally {
      this.#idleTimer = setTimeout(() => this.#endWorker(), IDLE_MS);
    }
  }

  /**
   * @param {Uint8Array} job
   * @param {WebAssembly.Module} module
   * @param {AbortSignal} signal
   * @returns {Promise<FromJobWorker>}
   */
  #ask(job, module, signal) {
    signal.throwIfAborted();
    /** @type {ToJobWorker} */
    const message = { module, job, weights: this.#worker ? [] : [...weights] };
    this.#worker ??= new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      /** @param {unknown} error */
      const fail = (error) => {
        this.#endWorker();
        signal.onabort = null;
        reject(error);
      };
      signal.onabort = () => fail(signal.reason);
      worker.onerror = () => fail(new Refusal(say("site-unreachable")));
      worker.onmessage = ({ data }) => {
        signal.onabort = null;
        resolve(data);
      };
      worker.postMessage(message);
    });
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
