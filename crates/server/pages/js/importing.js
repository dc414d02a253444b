// Importing files of games into the history.

import { api, errorMessage, Refusal } from "./api.js";
import { contents, say } from "./contents.js";
import { button, h, icon, pastedText, select, setChildren, setting } from "./dom.js";

/** @import {Game, ImportQuery, ImportReport} from "./protocol.js" */

/** With more files than this, those that need no remark are only counted. */
const MAX_LISTED = 5;
const [MAX_TRIES, RETRY_MS] = [4, 2000];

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

/**
 * The form that says how to read the files, and a function that gives its choices as a query.
 * @param {{canSkip: boolean}} options Whether it offers to skip bad games.
 */
export function optionsForm({ canSkip }) {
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
    canSkip && setting(say("page-import-skip"), skip),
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
 * A file's contents. It is read before it is sent, so that a read error is not mistaken for a network error.
 * @param {File} file
 */
export async function readFile(file) {
  const path = file.name;
  /** @param {string} text */
  const refusal = (text) => new Refusal(say("sentence", { text }));
  if (file.size > contents.import_bytes) {
    throw refusal(say("file-too-large", { path, max: contents.import_bytes / 1e6 }));
  }
  const bytes = await file.arrayBuffer().catch((/** @type {Error} */ error) => {
    throw refusal(say("file-unreadable", { path, why: error.name }));
  });
  return new Blob([bytes]);
}

/**
 * A server takes only so many requests a second, so a long list of files waits for it.
 * @param {Blob} bytes
 * @param {ImportQuery} query
 */
async function send(bytes, query) {
  for (let tries = 1; ; tries++) {
    try {
      return await api.importFile(bytes, query);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 429 && tries < MAX_TRIES)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/**
 * Imports one file, and returns the report on it.
 * @param {File} file
 * @param {ImportQuery} query
 * @param {ImportReport[]} reports Gains the service's report, if it took the file.
 */
async function importFile(file, query, reports) {
  const path = file.name;
  /** @param {string} why */
  const refused = (why) => fileReport("refused", `${why} ${say("page-import-nothing")}`);
  const bytes = await readFile(file).catch(errorMessage);
  if (typeof bytes === "string") return refused(bytes);
  try {
    const report = await send(bytes, query);
    const { summary, skipped, warnings } = report;
    reports.push(report);
    return fileReport("stored", say("in-file", { path, why: summary }), [...skipped, ...warnings]);
  } catch (error) {
    const why = say("in-file", { path, why: await errorMessage(error) });
    // If the connection broke, the server may have stored the games all the same.
    return error instanceof Refusal && error.status ? refused(why) : fileReport("refused", why);
  }
}

/**
 * The button that imports files, its options, and the place where it reports. A paste is imported too.
 * @param {(reports: ImportReport[]) => unknown} done Called after each choice of files.
 * @param {AbortSignal} signal
 */
export function importer(done, signal) {
  const options = optionsForm({ canSkip: true });
  const report = h("div", { class: "report", role: "status" });
  const picker = h("input", { type: "file", multiple: true, hidden: true });
  /** @type {(files: File[], query: ImportQuery) => Promise<void>} */
  const importAll = async (files, query) => {
    /** @type {ImportReport[]} */
    const reports = [];
    const total = files.length > MAX_LISTED && h("div", "stored");
    /** The reports with notes, by those notes. Many files often have the same. */
    const noted = new Map();
    /** Refusals come first, after the total. */
    let lastRefusal = total;
    setChildren(report, total);
    for (const [at, file] of files.entries()) {
      const own = await importFile(file, query, reports);
      const notes = own.querySelector("ul")?.textContent;
      if (!total) report.append(own);
      else if (lastRefusal && own.matches(".refused")) {
        lastRefusal.after(own);
        lastRefusal = own;
      } else if (noted.has(notes)) noted.get(notes).append(`, ${file.name}`);
      else if (notes) {
        const names = h("p", {}, file.name);
        noted.set(notes, names);
        own.firstChild?.replaceWith(names);
        report.append(own);
      }
      const stored = reports.reduce((sum, it) => sum + it.stored.length, 0);
      const known = reports.reduce((sum, it) => sum + it.known, 0);
      const counts = { done: at + 1, count: files.length, stored, known };
      if (total) setChildren(total, h("p", {}, say("page-import-many", counts)));
    }
    picker.value = "";
    await done(reports);
  };
  picker.addEventListener("change", () => importAll([...(picker.files ?? [])], options.query()));
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const text = pastedText(event);
    if (text)
      importAll([new File([text], say("page-pasted"))], {
        ...options.query(),
        encoding: undefined,
      });
  };
  document.addEventListener("paste", paste, { signal });
  options.element.append(picker);
  return {
    button: button("", () => picker.click(), icon("import"), say("page-import")),
    options: options.element,
    report,
  };
}
