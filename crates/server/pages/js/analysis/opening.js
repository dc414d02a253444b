// Opening a file, or pasted text, on an analysis board.

import { api, errorMessage } from "../api.js";
import { say } from "../contents.js";
import { button, form, h, icon } from "../dom.js";
import { optionsForm, readFile } from "../importing.js";
import { dialog, toast } from "../notices.js";
import { navigate } from "../router.js";
import { handOver } from "./address.js";
import { Study } from "./study.js";

/** @import {ImportQuery} from "../protocol.js" */

/** Rows joined by slashes and then a side or a count, or what a card player sees. */
const POSITION = /^(?:[^\s(:]+\/\S+\s+\w+|(?:hand|trump|played)\b.*)$/is;
/** One of our links that holds a record, from any address. */
const LINK = /^https?:\S+(?:\/link~#?|#\/game\/)([\w-]+~\d+)$/;
/** Moves alone, which name no game. */
const MOVE_LIST = /^(?:\d+\.\s*)?[a-z]{1,2}\d/i;

/** A spec without the options that a position sets. @param {string} spec */
export function specForPosition(spec) {
  const [name, options = ""] = spec.split(":");
  const kept = options.split(",").filter((it) => it && !/^(size|mines)=/.test(it));
  return kept.length > 0 ? `${name}:${kept}` : name;
}

/** @param {Study} study */
async function show(study) {
  await navigate(handOver(study));
  if (study.start.warnings.length > 0) toast(study.start.warnings.join(" "));
}

/** @type {(file: Blob, query: ImportQuery) => Promise<void>} */
async function openFile(file, query) {
  await show(new Study(await api.openFile(file, query), () => api.keepFile(file, query)));
}

/**
 * Opens a link, a position, or anything that an import reads.
 * @param {string} text
 * @param {string} game The spec of the game on the board, for a text that names none.
 * @param {ImportQuery} query
 */
export async function openText(text, game, query = {}) {
  const position = text.trim();
  const [, packed] = LINK.exec(position) ?? [];
  if (packed) return navigate(`/analysis/link~${packed}`);
  if (POSITION.test(position)) {
    const spec = specForPosition(query.game ?? game);
    return show(new Study(await api.newAnalysis({ game: spec, position })));
  }
  const file = new Blob([text]);
  if (query.game || !MOVE_LIST.test(position)) return openFile(file, { game: query.game });
  return openFile(file, { game }).catch((error) =>
    openFile(file, {}).catch(() => Promise.reject(error)),
  );
}

/** @param {string} game The spec of the game on the board. */
export function showOpenDialog(game) {
  const options = optionsForm({ canSkip: false });
  const text = h("textarea", {
    rows: 4,
    "aria-label": say("page-open-paste"),
    spellcheck: "false",
  });
  text.placeholder = say("page-open-paste");
  const picker = h("input", { type: "file", hidden: true });
  const problem = h("p", { class: "warning", role: "alert" });
  /** @param {() => Promise<unknown>} open */
  const attempt = (open) =>
    open().catch(async (error) => {
      problem.textContent = await errorMessage(error);
    });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await attempt(async () => openFile(await readFile(file), options.query()));
    picker.value = "";
  });
  const submit = () => attempt(() => openText(text.value, game, options.query()));
  const buttons = h(
    "div",
    "row",
    button("", () => picker.click(), icon("import"), say("page-open-file")),
    h("button", "primary", say("page-open")),
  );
  dialog(
    say("page-open-title"),
    form("stack", submit, text, options.element, problem, buttons, picker),
  );
}
