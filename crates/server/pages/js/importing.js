// Importing files of games into the history.

import { api, errorMessage } from "./api.js";
import { contents, say } from "./contents.js";
import { button, h, icon, select, setChildren, setting } from "./dom.js";

/** @import {Game, ImportQuery} from "./protocol.js" */

/** The encodings that old programs for these games save in, each with a language that used it. */
const ENCODINGS = [
  ["windows-1252", "en"],
  ["windows-1250", "cs"],
  ["windows-1251", "ru"],
  ["windows-1257", "et"],
  ["gbk", "zh-Hans"],
  ["big5", "zh-Hant"],
  ["shift_jis", "ja"],
  ["euc-kr", "ko"],
];

/**
 * The rule sets to offer for a game: its default, its presets, and each rule that has no preset.
 * @param {Game} game
 */
function ruleSets({ name, title, presets, options }) {
  const isPreset = (/** @type {object} */ values) =>
    presets.some((preset) => JSON.stringify(preset.values) === JSON.stringify(values));
  const words = options.flatMap((option) =>
    (option.takes.kind === "word" ? option.takes.words : [])
      .filter(({ word }) => !isPreset({ [option.name]: word }))
      .map(({ word, label }) => new Option(label, `${name}:${option.name}=${word}`)),
  );
  const named = presets.map((preset) => new Option(preset.label, `${name}:${preset.name}`));
  return h("optgroup", { label: title }, new Option(title, name), ...words, ...named);
}

/** The form that says how to read the files, and a function that gives its choices as a query. */
function optionsForm() {
  /** @type {[string, string]} */
  const asStated = ["", say("page-import-as-stated")];
  const rules = select({ "aria-label": say("menu-rules") }, [asStated], "");
  rules.append(...contents.games.filter((it) => it.has_formats && it.seats > 1).map(ruleSets));
  const languages = new Intl.DisplayNames(contents.language, { type: "language" });
  /** @type {[string, string][]} */
  const encodings = ENCODINGS.map(([label, tag]) => [label, `${label} · ${languages.of(tag)}`]);
  const encoding = select(
    { "aria-label": say("page-import-encoding") },
    [asStated, ["utf-8", "utf-8"], ...encodings],
    "",
  );
  const skip = h("input", { type: "checkbox", "aria-label": say("page-import-skip") });
  const element = h(
    "details",
    "import-options",
    h("summary", {}, say("page-import-options")),
    setting(say("menu-rules"), rules),
    setting(say("page-import-encoding"), encoding),
    setting(say("page-import-skip"), skip),
  );
  /** @type {() => ImportQuery} */
  const query = () => ({
    game: rules.value || undefined,
    encoding: encoding.value || undefined,
    skip_bad: skip.checked,
  });
  return { element, query };
}

/**
 * Imports one file, and says what came of it.
 * @param {File} file
 * @param {ImportQuery} query
 * @returns {Promise<{summaryLine: string, notes: string[]}>}
 */
async function importFile(file, query) {
  const path = file.name;
  /** @type {(id: string, values: Record<string, string | number>) => {summaryLine: string, notes: []}} */
  const refused = (id, values) => ({
    summaryLine: say("sentence", { text: say(id, values) }),
    notes: [],
  });
  if (file.size > contents.import_bytes) {
    return refused("file-too-large", { path, max: contents.import_bytes / 1e6 });
  }
  // The file is read first, so that a read error is not mistaken for a network error.
  const bytes = await file.arrayBuffer().catch((/** @type {Error} */ error) => error);
  if (bytes instanceof Error) return refused("file-unreadable", { path, why: bytes.name });
  const { summary, skipped, warnings } = await api
    .importFile(new Blob([bytes]), query)
    .catch(async (error) => ({ summary: await errorMessage(error), skipped: [], warnings: [] }));
  return { summaryLine: say("in-file", { path, why: summary }), notes: [...skipped, ...warnings] };
}

/**
 * The button that imports files, its options, and the place where it reports.
 * @param {() => unknown} done Called after each choice of files.
 */
export function importer(done) {
  const options = optionsForm();
  const report = h("div", { class: "report", role: "status" });
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", async () => {
    setChildren(report);
    for (const file of picker.files ?? []) {
      const { summaryLine, notes } = await importFile(file, options.query());
      report.append(h("p", {}, summaryLine));
      if (notes.length > 0) report.append(h("ul", {}, ...notes.map((it) => h("li", {}, it))));
    }
    picker.value = "";
    await done();
  });
  options.element.append(picker);
  return {
    button: button("", () => picker.click(), icon("import"), say("page-import")),
    options: options.element,
    report,
  };
}
