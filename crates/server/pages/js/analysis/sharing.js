// Taking a study or its position elsewhere: as a link, as text, as a file or as a picture.

import { api, download, errorMessage } from "../api.js";
import { gameOf, say } from "../contents.js";
import { href } from "../deployment.js";
import { button, h, icon } from "../dom.js";
import { dialog } from "../notices.js";
import { copyableLink } from "../share.js";
import { linePath, linkPath, linkRecord } from "./address.js";

/** @import {Study} from "./study.js" */

/** @type {(label: string, text: string) => HTMLElement} */
const labelled = (label, text) => h("div", {}, h("small", {}, label), copyableLink(text, label));

/** @type {(study: Study, format?: string) => Promise<Blob>} */
function write(study, format) {
  const { stored, isSaved } = study;
  return stored && isSaved
    ? api.exportGame(stored.id, format)
    : api.writeStudy(study.list(), format);
}

/** @type {(study: Study, node: number) => Promise<HTMLElement>} */
async function link(study, node) {
  const { tree, start } = study;
  const record = await linkRecord(study);
  const [label, path] = record
    ? [say("page-share-link"), linkPath("analysis", record, tree.preorder().indexOf(node))]
    : [
        say("page-share-line"),
        linePath("analysis", { record: start.record, moves: tree.line(node) }),
      ];
  return labelled(label, new URL(href(await path), location.href).href);
}

/**
 * @param {Study} study
 * @param {{node: number, position: string | null, stage: HTMLElement}} shown
 */
export async function showShareDialog(study, { node, position, stage }) {
  const stem = [gameOf(study.start.game)?.name, study.stored?.id].filter(Boolean).join("-");
  const problem = h("p", { class: "warning", role: "alert" });
  /** @type {(label: string, extension: string, make: () => Promise<Blob>) => HTMLElement} */
  const saver = (label, extension, make) => {
    const save = async () => {
      problem.textContent = await make()
        .then((file) => download(file, `${stem}.${extension}`))
        .then(() => "", errorMessage);
    };
    return button("", save, icon("export"), label);
  };
  // The first format is Ludoteca's record. The name of each other one is its file extension.
  const files = study.start.formats.map((format, at) =>
    at === 0
      ? saver(say("page-share-record"), "txt", () => write(study))
      : saver(`.${format}`, format, () => write(study, format)),
  );
  const picture = async () => (await import("./picture.js")).picture(stage);
  const moves = study.tree.line(node).join(" ");
  dialog(
    say("page-share"),
    await link(study, node),
    position && labelled(say("page-share-position"), position),
    moves && labelled(say("panel-moves"), moves),
    h("div", "row", saver(say("page-share-picture"), "png", picture), ...files),
    problem,
  );
}
