// The visitor's games, results, best times and speed.

import { api, download, Refusal } from "../api.js";
import { contents, namedGames, say } from "../contents.js";
import { hasServer, href } from "../deployment.js";
import { button, h, icon, select, setChildren, setDisabled } from "../dom.js";
import { figuresTable } from "../figures-table.js";
import { importer } from "../importing.js";
import { dialog, toast } from "../notices.js";
import { replacePath } from "../router.js";
import { lanAdvice } from "../share.js";
import { speedCard } from "../speed/statistics.js";
import { playerName, rowNames, seconds, speedText } from "../table/labels.js";

/** @import {Child} from "../dom.js" */
/** @import {BestTime, GameRow, ImportReport, Tally} from "../protocol.js" */
/** @import {Page} from "../types.js" */

/** The browser's regional variant of the page's language, if it has one. */
const locale = navigator.languages.find((tag) => tag.startsWith(contents.language));
const dates = new Intl.DateTimeFormat(locale ?? contents.language, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** The game that the filter had when a tab was pressed. */
let gameForNextTab = "";

/** @param {GameRow} row */
function entry(row) {
  const { id, title, started, plies, outcome, result } = row;
  const players = rowNames(row).map((name) => h("bdi", {}, name));
  const link = h(
    "a",
    { href: href(`/history/${id}`) },
    h("strong", {}, title),
    h("span", outcome ? "result" : "result open", result),
    h("span", {}, ...players.flatMap((name, at) => (at ? [", ", name] : [name]))),
    h(
      "span",
      {},
      `${say("page-game-number", { id })} · `,
      started && `${dates.format(new Date(started))} · `,
      say("page-moves", { count: plies }),
    ),
  );
  return h("li", {}, link);
}

/** @param {GameRow} row */
function studyEntry({ id, title, started, plies, study }) {
  const facts = [say("study-number", { id }), started && dates.format(new Date(started))];
  const link = h(
    "a",
    { href: href(`/analysis/${id}`) },
    h("strong", {}, h("bdi", {}, study || say("page-study-untitled"))),
    h("span", {}, title),
    h("span", {}, say("page-main-line", { count: plies })),
    h("span", {}, facts.filter(Boolean).join(" · ")),
  );
  return h("li", {}, link);
}

/** What stands for an empty list. @type {(game: string, message?: string) => HTMLElement} */
function nothing(game, message = "history-empty") {
  const title = namedGames().find(({ name }) => name === game)?.title;
  return h("p", "nothing", title ? say("history-empty-for", { game: title }) : say(message));
}

/** @type {(game: string, studies: boolean) => Promise<HTMLElement[]>} */
async function entries(game, studies) {
  const list = h("ul", "entries");
  const more = button("", () => loadMore(), say("page-more"));
  const scopeNote = h("p", "muted");
  const loadMore = async () => {
    const query = { game: game || undefined, studies, skip: list.childElementCount, count: 30 };
    setDisabled(more, true);
    const found = await api.history(query).finally(() => setDisabled(more, false));
    list.append(...found.games.map(studies ? studyEntry : entry));
    more.hidden = list.childElementCount >= found.count;
    const scope = found.owner ? "page-history-all" : "page-history-own";
    scopeNote.textContent = say(hasServer ? scope : "site-history");
  };
  scopeNote.hidden = studies && hasServer;
  await loadMore();
  const empty = nothing(game, studies ? "history-no-studies" : undefined);
  return [list.childElementCount > 0 ? list : empty, more, scopeNote];
}

/** @param {string} game */
const statistics = (game) => api.statistics({ game: game || undefined });
/** @param {Tally | BestTime} row */
const personOf = ({ player }) => player || say("page-you");

/** @param {string} game */
async function results(game) {
  const { results } = await statistics(game);
  const rows = results.map((row) => {
    const counts = [row.won, row.drawn, row.lost, row.assisted].map(String);
    // Between two people without names, the history cannot tell which was the reader.
    const isUnclear = row.opponent?.name === "" && !row.player;
    const player = isUnclear ? say("player-no-name") : personOf(row);
    const opponent = row.opponent && playerName(row.opponent, say("player-no-name"));
    return [player, row.title, opponent, ...counts];
  });
  if (rows.length === 0) return [nothing(game)];
  return [figuresTable(say("tab-results"), say("history-results-headings"), rows)];
}

/** @param {string} game */
async function times(game) {
  const { best_times } = await statistics(game);
  if (best_times.length === 0) return [h("p", "nothing", say("history-no-times"))];
  const rows = best_times.map((row) => [
    row.title,
    personOf(row),
    seconds(row.ms),
    String(row["3bv"]),
    speedText(row),
    `${Math.round(100 * row.efficiency)}%`,
    h("a", { href: href(`/history/${row.id}`) }, String(row.id)),
    [!row.flags && say("speed-no-flags"), row.assisted && say("history-assisted")]
      .filter(Boolean)
      .join(", "),
  ]);
  return [figuresTable(say("tab-times"), say("history-times-headings"), rows)];
}

/** @param {string} game */
async function speeds(game) {
  const cards = (await statistics(game)).speeds.map(speedCard);
  return cards.length > 0 ? cards : [h("p", "nothing", say("speed-none"))];
}

async function showDeviceLink() {
  if (hasServer) return (await import("../server/identity.js")).showDeviceLink();
  return dialog(say("page-device"), lanAdvice(say("site-device")));
}

/** @type {Page} */
export async function page(rest, signal) {
  if (/^\d+$/.test(rest)) return (await import("./replay.js")).page(rest, signal);
  /** @type {{path: string, label: string, load: (game: string) => Promise<Child[]>}[]} */
  const lists = [
    { path: "", label: say("tab-games"), load: (game) => entries(game, false) },
    { path: "studies", label: say("tab-studies"), load: (game) => entries(game, true) },
    { path: "results", label: say("tab-results"), load: results },
    { path: "times", label: say("tab-times"), load: times },
    { path: "speed", label: say("tab-speed"), load: speeds },
  ];
  const first = lists.find(({ path }) => path === rest);
  if (!first) throw new Refusal(say("page-missing"));
  let list = first;
  const tabs = lists.map(({ path, label }) =>
    h("a", { href: href(`/history/${path}`), "aria-current": path === rest && "page" }, label),
  );
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      gameForNextTab = filter.value;
    });
  }
  /** @param {typeof list} other */
  const choose = (other) => {
    list = other;
    replacePath(`/history/${list.path}`);
    for (const [at, tab] of tabs.entries()) tab.ariaCurrent = lists[at] === list ? "page" : null;
  };
  const titles = namedGames().map(
    ({ name, title }) => /** @type {[string, string]} */ ([name, title]),
  );
  const filter = select(
    { "aria-label": say("page-which-game") },
    [["", say("page-all-games")], ...titles],
    history.state?.game ?? gameForNextTab,
  );
  gameForNextTab = "";
  const body = h("div", "listing");
  const load = async () => {
    if (signal.aborted) return;
    // So the choice is still there after Back, or a reload.
    history.replaceState({ game: filter.value }, "");
    setChildren(body, ...(await list.load(filter.value)));
  };
  filter.addEventListener("change", load);
  /** Turns to the list that an import has added to. @param {ImportReport[]} reports */
  const showImported = (reports) => {
    const hasGames = reports.some(({ stored }) => stored.length > 0);
    if (hasGames && list === lists[1]) choose(lists[0]);
    if (!hasGames && reports.some(({ studies }) => studies.length > 0)) choose(lists[1]);
    filter.value = "";
    return load();
  };
  const importing = importer(showImported, signal);
  const exportAll = async () => {
    download(await api.exportAll(), "ludoteca.txt");
    toast(say("page-exported"));
  };
  await load();
  return h(
    "main",
    "sheet history",
    h("h1", {}, say("menu-history")),
    h("nav", { class: "tabs", "aria-label": say("menu-history") }, ...tabs),
    h(
      "div",
      "row",
      filter,
      importing.button,
      button("", exportAll, icon("export"), say("page-export-all")),
    ),
    importing.options,
    importing.report,
    body,
    button("device", showDeviceLink, icon("link"), say("page-device")),
  );
}
