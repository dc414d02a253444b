// The connection to a table. It reconnects by itself, and resends each command that had no answer.
// Commands are numbered, so the server carries out each one only once.

import { transport } from "../transport.js";

/** @import {ClientMessage, Failure, Greeting, Presence, Race, ServerMessage, State} from "../protocol.js" */
/** @import {CoachMessage, Socket, TableState} from "../types.js" */

/**
 * @typedef {object} Listener
 * @property {(state: TableState) => void} state
 * @property {(presence: Presence) => void} presence
 * @property {(race: Race) => void} race The standings, by themselves or from a state.
 * @property {(message: CoachMessage) => void} coach
 * @property {(error: Failure) => void} refused
 * @property {(isOnline: boolean, why?: Failure) => void} online
 * @property {(error: Failure) => void} notFound The table does not exist.
 */

const PING_MS = 10_000;
/** A socket that does not answer in this time is treated as closed. */
const REPLY_TIMEOUT_MS = 4_000;
const MAX_BACKOFF_MS = 4_000;
/** All pending commands are resent at once, so this is below the server's limit on a burst. */
const MAX_PENDING = 250;

export class Connection {
  /** @type {(ClientMessage & {n: number})[]} The commands that have had no answer. */
  pending = [];
  /** @type {Socket | undefined} */
  #socket;
  /** @type {TableState | undefined} */
  #state;
  /** @type {Failure | undefined} */
  #closeReason;
  #client = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #lastNumber = 0;
  #failures = 0;
  #hasSentHello = false;
  /** The reply timeout while there is a socket, and otherwise the delay before reconnecting. */
  #timer = 0;
  #code;
  #listener;
  #signal;

  /**
   * @param {string} code
   * @param {Listener} listener
   * @param {AbortSignal} signal Closes the connection for good.
   */
  constructor(code, listener, signal) {
    this.#code = code;
    this.#listener = listener;
    this.#signal = signal;
    const pinging = setInterval(() => this.#write({ type: "ping" }), PING_MS);
    signal.addEventListener("abort", () => {
      clearInterval(pinging);
      this.#disconnect();
    });
    for (const event of ["focus", "online", "visibilitychange"]) {
      addEventListener(event, () => this.#resync(), { signal });
    }
    addEventListener("pointerdown", () => this.#isTakenOver && this.#resync(), { signal });
    addEventListener("offline", () => this.#write({ type: "ping" }), { signal });
    this.#connect();
  }

  /**
   * @param {ClientMessage} command
   * @returns {boolean} False if it was dropped, because too many are pending.
   */
  send(command) {
    if (this.pending.length >= MAX_PENDING) return false;
    const numbered = { ...command, n: ++this.#lastNumber };
    this.pending.push(numbered);
    if (this.#isTakenOver) this.#resync();
    else this.#write(numbered);
    return true;
  }

  /**
   * The coach may take long, so this request has no timeout. It is never resent.
   * @param {CoachMessage["type"]} type
   */
  askCoach(type) {
    /** @type {ClientMessage} */
    const message = { type };
    if (this.#hasSentHello) this.#socket?.send(JSON.stringify(message));
  }

  /** @param {Greeting | ClientMessage} message */
  #write(message) {
    if (!this.#hasSentHello) return;
    this.#socket?.send(JSON.stringify(message));
    this.#timer ||= setTimeout(() => this.#reconnectLater(), REPLY_TIMEOUT_MS);
  }

  /** Another tab has the table. It is taken back only when this one is used. */
  get #isTakenOver() {
    return !this.#socket && this.#closeReason?.status === 409;
  }

  #resync() {
    if (document.hidden) return;
    if (this.#socket) this.#write({ type: "sync" });
    else this.#connect();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    [this.#socket, this.#hasSentHello, this.#timer] = [undefined, false, 0];
  }

  #reconnectLater() {
    this.#disconnect();
    if (this.#signal.aborted) return;
    this.#listener.online(false, this.#closeReason);
    if (this.#isTakenOver) return;
    const backoff = Math.min(MAX_BACKOFF_MS, 250 * 2 ** this.#failures++);
    // The jitter keeps all pages from reconnecting at once after the server restarts.
    this.#timer = setTimeout(() => this.#connect(), backoff * (0.5 + Math.random() / 2));
  }

  #connect() {
    this.#disconnect();
    const socket = transport.openSocket(this.#code);
    this.#socket = socket;
    this.#timer = setTimeout(() => this.#reconnectLater(), 2 * REPLY_TIMEOUT_MS);
    socket.addEventListener("open", async () => {
      /** @type {Greeting} */
      const hello = { type: "hello", token: await transport.token(), client: this.#client };
      if (socket !== this.#socket) return;
      this.#hasSentHello = true;
      for (const message of [hello, ...this.pending]) this.#write(message);
    });
    socket.addEventListener("message", (event) => {
      const { data } = /** @type {MessageEvent<string>} */ (event);
      if (socket === this.#socket) this.#receive(JSON.parse(data));
    });
    socket.addEventListener("close", () => socket === this.#socket && this.#reconnectLater());
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "hint" || message.type === "overlay") return this.#listener.coach(message);
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (message.type === "state") this.#receiveState(message);
    else if (message.type === "presence") this.#listener.presence(message);
    else if (message.type === "race") this.#listener.race(message);
    else if (message.type === "pong" && message.seq !== this.#state?.seq) this.#resync();
    else if (message.type === "refused") {
      this.pending = this.pending.filter(({ n }) => n !== message.n);
      this.#listener.refused(message.error);
    } else if (message.type === "closed") {
      this.#closeReason = message.error;
      if (message.error.status === 404) this.#listener.notFound(message.error);
    }
  }

  /**
   * After a move the server sends only that move, which extends the list of the state before it.
   * @param {State} state
   */
  #receiveState(state) {
    const omitted = state.ply - state.moves.length;
    const isNext = state.seq === (this.#state?.seq ?? 0) + 1;
    if (omitted > 0 && !isNext) return this.#write({ type: "sync" });
    this.#state = {
      ...state,
      moves: [...(this.#state?.moves.slice(0, omitted) ?? []), ...state.moves],
      movers: [...(this.#state?.movers.slice(0, omitted) ?? []), ...state.movers],
      receivedAt: performance.now(),
    };
    this.pending = this.pending.filter(({ n }) => n > (state.done ?? 0));
    [this.#failures, this.#closeReason] = [0, undefined];
    this.#listener.online(true);
    this.#listener.state(this.#state);
    if (state.race) this.#listener.race(state.race);
  }
}
