// Importing files of games into the history.

import { api, errorMessage, Refusal } from "./api.js";
import { contents, say } from "./contents.js";
import { button, h, icon, select, setChildren, setting } from "./dom.js";

/** @import {Game, ImportQuery} from "./protocol.js" */

/**
 * The encodings that old programs for these games save in, each with the name of what it can write.
 * @returns {[string, string][]}
 */
function encodings() {
  const languages = new Intl.DisplayNames(contents.language, { type: "language" });
  const names = {
    "windows-1252": say("page-encoding-western"),
    "windows-1250": say("page-encoding-central"),
    "windows-1251": say("page-encoding-cyrillic"),
    "windows-1257": say("page-encoding-baltic"),
    gbk: languages.of("zh-Hans"),
    big5: languages.of("zh-Hant"),
    shift_jis: languages.of("ja"),
    "euc-kr": languages.of("ko"),
  };
  return Object.entries(names).map(([label, name]) => [label, `${label} · ${name}`]);
}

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
  const encoding = select(
    { "aria-label": say("page-import-encoding") },
    [asStated, ["utf-8", "utf-8"], ...encodings()],
    "",
  );
  const skip = h("input", { type: "checkbox", "aria-label": say("page-import-skip") });
  const summary = h("summary", {}, say("page-import-options"));
  const element = h(
    "details",
    "import-options",
    summary,
    setting(say("menu-rules"), rules),
    setting(say("page-import-encoding"), encoding),
    setting(say("page-import-skip"), skip),
  );
  // The choices also apply while the form is folded, so its heading counts them.
  element.addEventListener("change", () => {
    const count = [rules.value, encoding.value, skip.checked].filter(Boolean).length;
    summary.textContent = count
      ? say("page-import-options-set", { count })
      : say("page-import-options");
  });
  /** @type {() => ImportQuery} */
  const query = () => ({
    game: rules.value || undefined,
    encoding: encoding.value || undefined,
    skip_bad: skip.checked,
  });
  return { element, query };
}

/**
 * A sentence in which no command-line option is split at the end of a line.
 * @param {string} text
 */
function withWholeOptions(text) {
  return text.split(/(--[a-z-]+)/).map((part, at) => (at % 2 ? h("code", {}, part) : part));
}

/**
 * @param {"stored" | "refused"} kind
 * @param {string} summary
 * @param {string[]} [notes]
 */
function fileReport(kind, summary, notes = []) {
  const items = notes.map((note) => h("li", {}, ...withWholeOptions(note)));
  const list = items.length > 0 && h("ul", {}, ...items);
  return h("div", kind, h("p", {}, ...withWholeOptions(summary)), list);
}

/**
 * Imports one file, and returns the report on it.
 * @param {File} file
 * @param {ImportQuery} query
 */
async function importFile(file, query) {
  const path = file.name;
  /** @param {string} why */
  const refused = (why) => fileReport("refused", `${why} ${say("page-import-nothing")}`);
  if (file.size > contents.import_bytes) {
    const text = say("file-too-large", { path, max: contents.import_bytes / 1e6 });
    return refused(say("sentence", { text }));
  }
  // The file is read first, so that a read error is not mistaken for a network error.
  const bytes = await file.arrayBuffer().catch((/** @type {Error} */ error) => error);
  if (bytes instanceof Error) {
    return refused(say("sentence", { text: say("file-unreadable", { path, why: bytes.name }) }));
  }
  try {
    const { summary, skipped, warnings } = await api.importFile(new Blob([bytes]), query);
    return fileReport("stored", say("in-file", { path, why: summary }), [...skipped, ...warnings]);
  } catch (error) {
    const why = say("in-file", { path, why: await errorMessage(error) });
    // If the connection broke, the server may have stored the games all the same.
    return error instanceof Refusal && error.status ? refused(why) : fileReport("refused", why);
  }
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
    for (const file of picker.files ?? []) report.append(await importFile(file, options.query()));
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
