// Taking turns with other tabs at the history's files. A tab has them open only while it reads or
// writes, so one that the browser has put to sleep keeps no other waiting.

import { Storage } from "./ludoteca.js";

/** A tab that was closed in the middle of a write may hold the files a little longer than the lock. */
const OPEN_TRIES = 30;
const RETRY_MS = 100;

export class HistoryAccess {
  #storage = new Storage();
  /** @type {Promise<unknown>} */
  #last;
  #onFailure;

  /** @param {() => void} onFailure Called once if the history comes to be kept only in memory. */
  constructor(onFailure) {
    this.#onFailure = onFailure;
    // Without HTTPS, and in some private windows, a page has no file system.
    this.#last = Promise.resolve()
      .then(() => navigator.storage.getDirectory())
      .catch(() => {
        this.#storage.moveToMemory();
        onFailure();
      });
  }

  /**
   * Runs `work` with the storage open, after all earlier work.
   * @template T
   * @param {(storage: Storage) => T} work
   * @returns {Promise<T>}
   */
  use(work) {
    const result = this.#last.then(() =>
      this.#storage.isInMemory
        ? work(this.#storage)
        : navigator.locks.request("ludoteca history", () => this.#useFiles(work)),
    );
    this.#last = result.catch(() => {});
    return result;
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} work
   */
  async #useFiles(work) {
    try {
      await this.#open();
      return work(this.#storage);
    } finally {
      this.#storage.close();
      if (this.#storage.isInMemory) this.#onFailure();
    }
  }

  async #open() {
    for (let tries = 1; ; tries++) {
      try {
        return await this.#storage.open();
      } catch (error) {
        if (tries === OPEN_TRIES) {
          console.error(error);
          return this.#storage.moveToMemory();
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}
