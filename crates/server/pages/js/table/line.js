// The connection to a table. It comes back by itself, and sends again whatever was not answered:
// commands are numbered, so the server counts each once.

import { token } from "../api.js";

/** @import {Command, Failure, Hint, Presence, Remark, State} from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state With all of its moves.
 * @property {(presence: Presence) => void} presence
 * @property {(message: Hint & Remark & {type: string, seq: number}) => void} coach
 * @property {(error: Failure) => void} refused
 * @property {(isOnline: boolean, why?: Failure) => void} online
 * @property {(error: Failure) => void} gone There is no such table.
 */

const PING_MS = 10_000;
/** A socket that does not answer in this time is dead, whatever it says. */
const PATIENCE_MS = 4_000;
const LONGEST_WAIT_MS = 4_000;
/** Fewer than the server takes in one burst. */
const MOST_PENDING = 250;

export class Line {
  /** @type {(Command & {n: number})[]} */
  pending = [];
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {State | undefined} */
  #state;
  /** @type {Failure | undefined} */
  #why;
  #client = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #sent = 0;
  #failures = 0;
  #isGreeted = false;
  /** The one thing that is waited for: an answer, or the time to try again. */
  #timer = 0;
  #address;
  #listener;
  #leaving;

  /**
   * @param {string} code
   * @param {Listener} listener
   * @param {AbortSignal} leaving
   */
  constructor(code, listener, leaving) {
    this.#address = `${location.origin.replace("http", "ws")}/api/v1/tables/${code}/socket`;
    this.#listener = listener;
    this.#leaving = leaving;
    const pinging = setInterval(() => this.#write({ type: "ping" }), PING_MS);
    leaving.addEventListener("abort", () => {
      clearInterval(pinging);
      this.#hangUp();
    });
    for (const event of ["focus", "online", "visibilitychange"]) {
      addEventListener(event, () => this.#wake(), { signal: leaving });
    }
    addEventListener("offline", () => this.#write({ type: "ping" }), { signal: leaving });
    this.#connect();
  }

  /**
   * @param {Command} command
   * @returns {boolean} Whether there was room for it.
   */
  send(command) {
    if (this.pending.length >= MOST_PENDING) return false;
    const numbered = { ...command, n: ++this.#sent };
    this.pending.push(numbered);
    this.#write(numbered);
    return true;
  }

  /** Asks for help, which may be long in coming and is not asked for again. @param {string} type */
  ask(type) {
    if (this.#isGreeted) this.#socket?.send(JSON.stringify({ type }));
  }

  /** @param {Command} command */
  #write(command) {
    if (!this.#isGreeted) return;
    this.#socket?.send(JSON.stringify(command));
    this.#timer ||= setTimeout(() => this.#retry(), PATIENCE_MS);
  }

  #wake() {
    if (document.hidden) return;
    if (this.#socket) this.#write({ type: "sync" });
    else this.#connect();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    [this.#socket, this.#isGreeted, this.#timer] = [undefined, false, 0];
  }

  #retry() {
    this.#hangUp();
    if (this.#leaving.aborted) return;
    this.#listener.online(false, this.#why);
    // After a restart, the pages must not all come back in the same instant.
    const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#connect(), wait);
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(this.#address);
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#retry(), 2 * PATIENCE_MS);
    socket.addEventListener("open", async () => {
      const hello = { type: "hello", token: await token(), client: this.#client };
      if (socket !== this.#socket) return;
      this.#isGreeted = true;
      for (const command of [hello, ...this.pending]) this.#write(command);
    });
    socket.addEventListener("message", ({ data }) => {
      if (socket === this.#socket) this.#read(JSON.parse(data));
    });
    socket.addEventListener("close", () => socket === this.#socket && this.#retry());
  }

  /** @param {State & Presence & Hint & Remark & {type: string, n: number | null, error: Failure}} message */
  #read(message) {
    if (["hint", "overlay"].includes(message.type)) return this.#listener.coach(message);
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (message.type === "state") this.#take(message);
    else if (message.type === "presence") this.#listener.presence(message);
    else if (message.type === "pong" && message.seq !== this.#state?.seq) this.#wake();
    else if (message.type === "refused") {
      this.pending = this.pending.filter(({ n }) => n !== message.n);
      this.#listener.refused(message.error);
    } else if (message.type === "closed") {
      this.#why = message.error;
      if (message.error.status === 404) this.#listener.gone(message.error);
    }
  }

  /** @param {State} state */
  #take(state) {
    const known = state.ply - state.moves.length;
    if (known > 0 && state.seq !== (this.#state?.seq ?? 0) + 1)
      return this.#write({ type: "sync" });
    this.#state = {
      ...state,
      moves: [...(this.#state?.moves.slice(0, known) ?? []), ...state.moves],
      movers: [...(this.#state?.movers.slice(0, known) ?? []), ...state.movers],
      heard: performance.now(),
    };
    this.pending = this.pending.filter(({ n }) => n > (state.done ?? 0));
    [this.#failures, this.#why] = [0, undefined];
    this.#listener.online(true);
    this.#listener.state(this.#state);
  }
}
