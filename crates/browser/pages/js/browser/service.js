// The page's side of the service's worker. It also runs the jobs that the service asks for.

import { contents } from "../contents.js";
import { Refusal } from "../refusal.js";
import { service } from "./downloads.js";
import { JobQueue } from "./job-queue.js";

/** @import {Refused, Request} from "../protocol.js" */
/** @import {FromService, Opening, Reply, ToService} from "./messages.js" */

/** A move never waits behind the coach. Nor does a brief job, which so finds a worker that is ready. */
const [moves, coach] = [new JobQueue(), new JobQueue()];

let hasBeenAsked = false;

/** Whether this is a first visit, on which the history is known to be empty without the service. */
export async function isNothingStored() {
  try {
    const { done } = await (await navigator.storage.getDirectory()).keys().next();
    return done && !hasBeenAsked;
  } catch {
    return false;
  }
}

/**
 * Begins a conversation with the service.
 * @param {Opening} opening
 * @param {{reply: (reply: Reply) => void, failed: (error: unknown) => void}} listener
 * @param {AbortSignal} signal Ends it, and cancels its jobs.
 * @returns {(message: ToService) => void} Sends to the service.
 */
export function converse(opening, { reply, failed }, signal) {
  hasBeenAsked = true;
  const { port1: port, port2 } = new MessageChannel();
  /** @type {(message: ToService) => void} */
  const send = (message) => port.postMessage(message);
  /** @type {Map<number, AbortController>} */
  const jobs = new Map();
  /** @param {MessageEvent<FromService>} event */
  port.onmessage = ({ data }) => {
    if (data.type === "cancel") return jobs.get(data.job)?.abort();
    if (data.type !== "run") return reply(data);
    const { job, bytes, isHelp, isBrief = false } = data;
    const cancel = new AbortController();
    jobs.set(job, cancel);
    (isHelp && !isBrief ? coach : moves)
      .run(bytes, cancel.signal, isBrief)
      .then((result) => send({ type: "result", job, result }))
      .catch((error) => cancel.signal.aborted || failed(error))
      .finally(() => jobs.delete(job));
  };
  signal.addEventListener("abort", () => {
    for (const job of jobs.values()) job.abort();
    send({ type: "close" });
    port.onmessage = null;
  });
  const { language } = contents;
  service().then(({ worker }) => worker.postMessage({ opening, language }, [port2]), failed);
  return send;
}

/**
 * Makes a request, and throws a `Refusal` unless it succeeds.
 * @param {Opening} opening
 * @param {AbortSignal} [signal]
 * @returns {Promise<Blob>}
 */
export function call(opening, signal) {
  const end = new AbortController();
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: end.signal });
    /** @param {Reply} message */
    const reply = (message) => {
      if (message.type === "answer") resolve(message.body);
      else if (message.type === "fault") reject(new Error(message.text));
      else if (message.type === "refusal") {
        /** @type {Refused} */
        const { error } = JSON.parse(message.json);
        reject(new Refusal(error.message, error.status, error.code));
      }
    };
    converse(opening, { reply, failed: reject }, end.signal);
  }).finally(() => end.abort());
}

/**
 * Makes a request whose answer is JSON.
 * @param {Request} request
 * @param {AbortSignal} [signal]
 * @param {Blob} [file] The file that goes with it.
 */
export async function callJson(request, signal, file) {
  return JSON.parse(await (await call({ type: "request", request, file }, signal)).text());
}
