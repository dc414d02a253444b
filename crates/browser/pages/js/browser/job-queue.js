// Slow jobs, run one after another in a worker. A search cannot be interrupted without shared memory,
// which needs special headers from the host. So a job is cancelled by ending its worker.

import { say } from "../contents.js";
import { Refusal } from "../refusal.js";
import { wasmModule } from "./module.js";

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
   * @returns {Promise<Uint8Array>} Its result.
   */
  run(job, signal) {
    const result = this.#last.then(() => this.#runNow(job, signal));
    this.#last = result.catch(() => {});
    return result;
  }

  /**
   * @param {Uint8Array} job
   * @param {AbortSignal} signal
   */
  async #runNow(job, signal) {
    const module = await wasmModule();
    signal.throwIfAborted();
    clearTimeout(this.#idleTimer);
    this.#worker ??= new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    const worker = this.#worker;
    try {
      return await new Promise((resolve, reject) => {
        const unreachable = () => reject(new Refusal(say("site-unreachable")));
        signal.addEventListener("abort", () => reject(signal.reason));
        worker.onerror = unreachable;
        worker.onmessage = ({ data: { result, fault } }) => {
          if (result) resolve(result);
          else if (fault) reject(new Error(fault));
          else unreachable();
        };
        worker.postMessage({ module, job }, [job.buffer]);
      });
    } catch (error) {
      this.#endWorker();
      throw error;
    } finally {
      this.#idleTimer = setTimeout(() => this.#endWorker(), IDLE_MS);
    }
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
