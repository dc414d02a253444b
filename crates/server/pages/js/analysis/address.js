// The addresses of an analysis board and of the editor. After the page's name stands a game's name, a
// number in the history, or `link~` and a packed record. A last `~NUMBER` is a node, counted in preorder.

import { api, Refusal } from "../api.js";
import { gameOf, say } from "../contents.js";
import { pack, unpack } from "../game-link.js";
import { Study } from "./study.js";
import { ROOT } from "./tree.js";

/** @import {Line} from "../protocol.js" */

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
 * The study that an address names, and the node to show. A stored game is shown at its end.
 * @param {string} rest The address after the page's name.
 * @returns {Promise<{study: Study, node: number, id?: number}>}
 */
export async function openAddress(rest) {
  const given = handedOver;
  handedOver = undefined;
  const [first, ...others] = rest.split("~");
  const id = /^\d+$/.test(first) ? Number(first) : undefined;
  const open = async () => {
    if (id !== undefined) return api.openAnalysis(id);
    if (first === "link") return api.openFile(new Blob([await unpack(others.shift() ?? "")]), {});
    const game = gameOf(first)?.spec;
    if (!game) throw new Refusal(say("page-missing"));
    return api.newAnalysis({ game });
  };
  const study = given ?? new Study(await open());
  const { tree, stored } = study;
  const isLibrary = Boolean(stored) || tree.continuation(ROOT).length < tree.size;
  const node = /^\d+$/.test(others[0]) ? Number(others[0]) : isLibrary ? ROOT : tree.size;
  return { study, node: node <= tree.size ? node : ROOT, id };
}
