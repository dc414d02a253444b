// The line to a table in the service's worker. To the page it looks like a WebSocket.

import { say } from "../contents.js";
import { Refusal } from "../refusal.js";
import { converse } from "./service.js";

/** @import {Greeting, ServerMessage} from "../protocol.js" */
/** @import {Reply, ToService} from "./messages.js" */

export class TableSocket extends EventTarget {
  #lifetime = new AbortController();
  /** @type {((message: ToService) => void) | undefined} */
  #send;
  #code;

  /** @param {string} code */
  constructor(code) {
    super();
    this.#code = code;
    this.#own();
    setTimeout(() => this.dispatchEvent(new Event("open")));
  }

  /** @param {string} text The first is the greeting. */
  send(text) {
    if (this.#send || this.#lifetime.signal.aborted) return this.#send?.({ type: "message", text });
    /** @type {Greeting} */
    const { client = "" } = JSON.parse(text);
    /** @param {Reply} message */
    const reply = (message) => {
      if (message.type === "message") this.#deliver(message.text);
      else if (message.type === "fault") this.#fail(new Error(message.text));
      else this.close();
    };
    const listener = { reply, failed: (/** @type {unknown} */ error) => this.#fail(error) };
    this.#send = converse(
      { type: "table", code: this.#code, client },
      listener,
      this.#lifetime.signal,
    );
  }

  close() {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort();
    setTimeout(() => this.dispatchEvent(new Event("close")));
  }

  /** A running game has one owner: the tab that opened it last. */
  #own() {
    const closed = new Promise((resolve) =>
      this.#lifetime.signal.addEventListener("abort", resolve),
    );
    navigator.locks
      ?.request(`ludoteca table ${this.#code}`, { steal: true }, () => closed)
      .catch((error) => {
        // Any other error means that storage is refused, and so no other tab has this table.
        if (error.name === "AbortError") this.#closeWith(409, say("site-other-tab"));
      });
  }

  /** @param {string} text */
  #deliver(text) {
    this.dispatchEvent(new MessageEvent("message", { data: text }));
  }

  /**
   * The page connects again, and so a job that failed is run again. A bot must not lose by it.
   * @param {unknown} error
   */
  #fail(error) {
    if (!(error instanceof Refusal)) console.error(error);
    this.#closeWith(503, error instanceof Refusal ? error.message : say("page-fault"));
  }

  /**
   * @param {number} status
   * @param {string} message
   */
  #closeWith(status, message) {
    /** @type {ServerMessage} */
    const last = { type: "closed", error: { status, code: "", message } };
    this.#deliver(JSON.stringify(last));
    this.close();
  }
}
