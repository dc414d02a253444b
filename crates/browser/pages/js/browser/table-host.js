// Hosts one open table: it feeds the table its events, and carries out the table's actions.

import { Table } from "./ludoteca.js";

/** @import {HistoryAccess} from "./history-access.js" */
/** @import {Action} from "./ludoteca.js" */
/** @import {FromService, ToService} from "./messages.js" */

export class TableHost {
  /** @type {(ToService | {type: "wake"})[]} */
  #events = [];
  #notify = () => {};
  #port;
  #history;

  /**
   * @param {string} code
   * @param {MessagePort} port
   * @param {HistoryAccess} history
   */
  constructor(code, port, history) {
    this.code = code;
    this.#port = port;
    this.#history = history;
    port.onmessage = ({ data }) => this.#push(data);
  }

  /** Closes the table, once the moves that have come are stored. */
  close() {
    this.#push({ type: "close" });
  }

  /**
   * Resolves when the table has closed.
   * @param {string} client
   * @param {string} language
   */
  async run(client, language) {
    const table = await this.#history
      .use((storage) => new Table(storage, this.code, client, language))
      .catch((error) => {
        if (typeof error !== "string") throw error;
        this.#post({ type: "message", text: error });
      });
    if (!table) return;
    try {
      while (await this.#carryOutActions(table)) {
        const event = await this.#nextEvent(table.wakeAt());
        if (event.type === "close") return;
        if (event.type === "wake") table.wake();
        else if (event.type === "message") table.receive(event.text);
        else table.finishJob(event.job, event.result);
        // Clicks that came during a save are taken together, and share the next.
        while (this.#events[0]?.type === "message") {
          table.receive(this.#events[0].text);
          this.#events.shift();
        }
      }
    } finally {
      table.free();
    }
  }

  /** @param {ToService | {type: "wake"}} event */
  #push(event) {
    this.#events.push(event);
    this.#notify();
  }

  /** @param {number | undefined} wakeAt */
  async #nextEvent(wakeAt) {
    if (this.#events.length === 0) {
      const timer =
        wakeAt && setTimeout(() => this.#push({ type: "wake" }), wakeAt + 1 - Date.now());
      await new Promise((resolve) => {
        this.#notify = () => resolve(undefined);
      });
      clearTimeout(timer);
    }
    return this.#events.splice(0, 1)[0];
  }

  /** @param {FromService} message */
  #post(message) {
    this.#port.postMessage(message);
  }

  /**
   * Resolves to whether the table stays open.
   * @param {Table} table
   */
  async #carryOutActions(table) {
    for (let json = table.nextAction(); json; json = table.nextAction()) {
      /** @type {Action} */
      const action = JSON.parse(json);
      if (action.type === "close") return false;
      if (action.type === "send") this.#post({ type: "message", text: action.text });
      else if (action.type === "run") this.#post({ ...action, bytes: table.takeJob() });
      else if (action.type === "cancel") this.#post(action);
      else await this.#history.use((storage) => table.save(storage));
    }
    return true;
  }
}
