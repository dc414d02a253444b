// The addresses of an analysis board and of the editor. After the page's name stands a game's name, a
// number in the history, or `link~` and a packed record. A last `~NUMBER` is a node, counted in preorder.

import { api, Refusal } from "../api.js";
import { gameOf, namedGames, say } from "../contents.js";
import { MAX_RECORD_BYTES, pack, unpack } from "../game-link.js";
import { replacePath } from "../router.js";
import { Study } from "./study.js";
import { ROOT } from "./tree.js";

/** @import {Analysis, Line} from "../protocol.js" */

const MOST_MOVES_IN_LINK = 5_000;
/** Some browsers limit how often an address may change. */
export const ADDRESS_MS = 400;

/** @type {Study | undefined} One that has been opened from a file, and waits for its page. */
let handedOver;

/**
 * The path of a page that will show `study`, once.
 * @param {Study} study
 */
export function handOver(study) {
  handedOver = study;
  return `/analysis/${gameOf(study.start.game)?.name}`;
}

/**
 * The path of a page for a record.
 * @param {"analysis" | "editor"} page
 * @param {Blob} record
 * @param {number} node
 */
export async function linkPath(page, record, node) {
  return `/${page}/link~${await pack(record)}~${node}`;
}

/**
 * The path of a page for the position at the end of a line.
 * @param {"analysis" | "editor"} page
 * @param {Line} line
 */
export async function linePath(page, { record, moves }) {
  const tree = { moves, parents: [...moves.keys()], annotations: [] };
  return linkPath(page, await api.writeStudy({ record, name: "", tree }), moves.length);
}

/**
 * The study that an address names, and the node to show. A game is shown at its end.
 * @param {string} rest The address after the page's name.
 * @returns {Promise<{study: Study, node: number, id?: number, source?: string}>} `source` is that
 *   address without its node, if it would open the same study again.
 */
export async function openAddress(rest) {
  const given = handedOver;
  handedOver = undefined;
  const [, source, node] = /^(.*?)(?:~(\d+))?$/.exec(rest) ?? [];
  const id = /^\d+$/.test(source) ? Number(source) : undefined;
  const study = given ?? new Study(await open(source, id));
  const { tree, stored } = study;
  const usual = stored || !tree.isPlain ? ROOT : tree.size;
  return {
    study,
    node: Number(node) <= tree.size ? Number(node) : usual,
    id,
    source: given ? undefined : source,
  };
}

/** @type {(source: string, id: number | undefined) => Promise<Analysis>} */
async function open(source, id) {
  if (id !== undefined) {
    return api.openAnalysis(id).catch((error) => {
      throw error.status === 404 ? new Refusal(say("page-study-elsewhere", { id })) : error;
    });
  }
  if (source.startsWith("link~"))
    return api.openFile(new Blob([await unpack(source.slice(5))]), {});
  const game = namedGames().find(({ name }) => name === source)?.spec;
  if (!game) throw new Refusal(say("page-missing"));
  return api.newAnalysis({ game: source.includes(":") ? source : game });
}

/**
 * The study as a record for a link, unless it is too large for one.
 * @param {Study} study
 */
export async function linkRecord(study) {
  const record = study.tree.size <= MOST_MOVES_IN_LINK && (await api.writeStudy(study.list()));
  return record && record.size <= MAX_RECORD_BYTES ? record : undefined;
}

/**
 * Gives a function that keeps the address on the current line, so that Back and a reload return there.
 * What came from a file is put into the address, or else into the history.
 * @type {(study: Study, source: string | undefined, signal: AbortSignal) => (line: string[]) => void}
 */
export function addressKeeper(study, source, signal) {
  const ofFile = async () => {
    const record = await linkRecord(study);
    if (!record) study.store();
    return record && `link~${await pack(record)}`;
  };
  const unsaved = source ?? ofFile();
  let [timer, shownId] = [0, study.stored?.id];
  /** @param {string[]} line */
  const show = async (line) => {
    const name = study.stored?.id ?? (await unsaved);
    if (signal.aborted || !name || gameOf(String(name))) return;
    const node = study.tree.preorder().indexOf(study.tree.follow(line).at(-1) ?? ROOT);
    replacePath(`/analysis/${name}~${node}`);
  };
  return (line) => {
    clearTimeout(timer);
    // A new study gets its address at once, so that a reload finds it.
    if (shownId === study.stored?.id) timer = setTimeout(show, ADDRESS_MS, line);
    else show(line);
    shownId = study.stored?.id;
  };
}
