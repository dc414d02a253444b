// A study on the page. Each edit shows at once, and is then saved. The first one puts it in the history.

import { api, errorMessage, Refusal } from "../api.js";
import { sleep } from "../motion.js";
import { toast } from "../notices.js";
import { Tree } from "./tree.js";

/** @import {Analysis, Edit, NewStudy, StoredStudy} from "../protocol.js" */
/** @typedef {Omit<Analysis, "tree" | "name" | "stored">} Start What no edit of a study changes. */

/** Edits that follow each other as closely as typed letters travel together. */
const BATCH_MS = 150;
const BATCH_EDITS = 50;
const RETRY_MS = 3_000;

export class Study {
  /** @type {Edit[]} Those that are not known to be saved, the oldest first. */
  #pending = [];
  /** How many of those may have reached the service. */
  #sent = 0;
  /** @type {Promise<void> | undefined} */
  #saving;
  #create;
  /** Why the last attempt to save failed, or "". */
  fault = "";
  /** Counts the changes to the tree. */
  version = 0;
  /** Called when it has been saved or has failed to be, and when another tab's edits have come. */
  onChange = () => {};

  /**
   * @param {Analysis} analysis
   * @param {() => Promise<StoredStudy>} [create] Stores it as it was opened, if it came from a file.
   */
  constructor({ tree, name, stored, ...start }, create) {
    this.start = start;
    this.name = name;
    this.stored = stored;
    this.tree = new Tree(tree);
    this.#create = create ?? (() => api.createStudy({ record: start.record, name, tree }));
  }

  get isSaved() {
    return this.#pending.length === 0;
  }

  /** @returns {NewStudy} */
  list() {
    return { record: this.start.record, name: this.name, tree: this.tree.list() };
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.#apply(edit);
    // Closing the tab must ask first, even once another page is shown in it.
    addEventListener("beforeunload", this.#askToStay);
    const last = this.#pending.slice(this.#sent).at(-1);
    // The letters of a comment or a title make one edit, until it is sent.
    if (edit.type === "comment" && last?.type === "comment" && `${last.moves}` === `${edit.moves}`)
      last.new = edit.new;
    else if (edit.type === "rename" && last?.type === "rename") last.name = edit.name;
    else this.#pending.push(edit);
    this.store();
  }

  /** Puts it in the history as it is. */
  store() {
    this.#saving ??= this.#saveAll();
  }

  /** Fetches whatever another tab has changed. */
  refresh() {
    if (this.stored) this.store();
  }

  /** @param {Event} event */
  #askToStay = (event) => event.preventDefault();

  /** @param {Edit} edit */
  #apply(edit) {
    if (edit.type === "rename") this.name = edit.name;
    else this.tree.apply(edit);
    this.version++;
  }

  async #saveAll() {
    let count = BATCH_EDITS;
    do {
      await sleep(this.fault ? RETRY_MS : BATCH_MS);
      try {
        await this.#save(count);
        this.fault = "";
      } catch (error) {
        const status = error instanceof Refusal ? error.status : undefined;
        const why = await errorMessage(error);
        if (status === 404) this.#storeAgain();
        else if ((status !== 400 && status !== 413) || !this.stored) this.fault = why;
        // The service saves all of a batch or none. One at a time, only the edit at fault is lost.
        else if (count > 1) count = 1;
        else await this.#giveUp(this.stored.id, why).catch(() => {});
      }
      this.onChange();
    } while (!this.isSaved);
    this.fault = "";
    this.#saving = undefined;
    removeEventListener("beforeunload", this.#askToStay);
  }

  /** @param {number} count How many of the pending edits to send. */
  async #save(count) {
    this.stored ??= await this.#create();
    const edits = this.#pending.slice(0, count);
    const { id } = this.stored;
    this.#sent = edits.length;
    const { revision, changed } = await api.editStudy(id, {
      revision: this.stored.revision,
      edits,
    });
    this.#pending.splice(0, edits.length);
    this.#sent = 0;
    this.stored = { id, revision };
    if (changed) this.#replace(changed);
  }

  /** The study was deleted somewhere else. The next save stores what is on this page as a new one. */
  #storeAgain() {
    this.stored = null;
    this.#create = () => {
      const edited = this.#pending.length;
      this.#sent = edited;
      return api.createStudy(this.list()).then((stored) => {
        this.#pending.splice(0, edited);
        return stored;
      });
    };
  }

  /**
   * Drops the first pending edit, which the service has refused.
   * @type {(id: number, why: string) => Promise<void>}
   */
  async #giveUp(id, why) {
    this.#pending.shift();
    toast(why);
    this.#replace(await api.openAnalysis(id));
  }

  /** Takes the study as it is stored, and makes the pending edits on it again. @param {Analysis} stored */
  #replace({ tree, name, stored, warnings }) {
    [this.tree, this.name, this.stored] = [new Tree(tree), name, stored];
    this.version++;
    for (const edit of this.#pending) this.#apply(edit);
    if (warnings.length > 0) toast(warnings.join(" "));
  }
}
