// Generated from crates/browser by `cargo xtask site`. Do not edit.
/* tslint:disable */
/* eslint-disable */
export type Action =
    | { type: "save" | "close" }
    | { type: "send"; text: string }
    | { type: "run"; job: number; isHelp: boolean }
    | { type: "cancel"; job: number };


/**
 * A request, and what is left to do of it. An error is a refusal, as JSON.
 */
export class Call {
  free(): void;
  [Symbol.dispose](): void;
  finishJob(result: Uint8Array | number[]): void;
  /**
   * Whether the job that it needs should be left to finish, even if it is cancelled.
   */
  isJobBrief(): boolean;
  need(): Need;
  /**
   * Begins to answer a request in JSON. `file` is the file that goes with it, if any.
   */
  constructor(json: string, file: Uint8Array | number[], tag: string);
  /**
   * Takes a step on the history. If the storage fails, the request begins again in memory.
   */
  query(storage: Storage): void;
  /**
   * The codes of the tables that the answer has made out of date.
   */
  staleTables(): string[];
  /**
   * The answer: JSON, or a file.
   */
  takeBody(): Uint8Array;
  takeJob(): Uint8Array;
}

/**
 * What a [`Call`] needs next.
 */
export enum Need {
  /**
   * A call of `query`, with the storage open.
   */
  History = 0,
  /**
   * That the job from `takeJob` is run, and its result given to `finishJob`.
   */
  Job = 1,
  /**
   * Nothing: `takeBody` gives the answer.
   */
  Nothing = 2,
}

/**
 * The history's place. Only one tab at a time can have its files open.
 */
export class Storage {
  free(): void;
  [Symbol.dispose](): void;
  /**
   * Leaves the files to other tabs.
   */
  close(): void;
  /**
   * Goes on in memory, with a copy of the files if they are open and can be read.
   */
  moveToMemory(): void;
  constructor();
  /**
   * Opens the files. It fails while another tab has them open.
   */
  open(): Promise<void>;
  /**
   * Whether the files have failed, so that what is stored from now on is lost with the tab.
   */
  readonly isInMemory: boolean;
}

/**
 * After each call, take `nextAction` until there is none.
 */
export class Table {
  free(): void;
  [Symbol.dispose](): void;
  finishJob(job: number, result: Uint8Array | number[]): void;
  /**
   * Opens a table for a page. `client` is from its greeting. An error is the last message to send it.
   */
  constructor(storage: Storage, code: string, client: string, tag: string);
  /**
   * An `Action` in JSON. `save` asks for a call of `save`, and `run` for one of `takeJob`.
   */
  nextAction(): string | undefined;
  /**
   * Takes a message from the page.
   */
  receive(text: string): void;
  /**
   * Stores the game. If the storage fails, it is stored in memory.
   */
  save(storage: Storage): void;
  takeJob(): Uint8Array;
  /**
   * When to call `wake`, in milliseconds since 1970.
   */
  wakeAt(): number | undefined;
  wake(): void;
}

/**
 * What `bot` plays at the end of `record`, in JSON, with the fields `best`, `nodes` and `ms` of
 * `ludoteca analyze`. It serves to compare this build's moves and speed with the native program's.
 */
export function analyze(record: string, bot: string): string;

/**
 * The name of the file of weights for want of which a job stopped. Run the job again in a new worker.
 */
export function missingWeights(): string | undefined;

/**
 * Takes the contents of a file of weights.
 */
export function provideWeights(name: string, bytes: Uint8Array | number[]): void;

/**
 * Does a job, and returns its result. To cancel it, end the worker. If it throws, see `missingWeights`.
 */
export function runJob(bytes: Uint8Array | number[]): Uint8Array;

/**
 * Checks a spec, and says in JSON who can sit at such a game. An error is a refusal, as JSON.
 */
export function setup(spec: string, tag: string): string;

export function start(): void;

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
