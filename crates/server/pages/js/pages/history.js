// The visitor's games, results and best times.

import { call, download, Refusal } from "../api.js";
import { contents, say } from "../contents.js";
import { button, fill, h, icon, select } from "../dom.js";
import { importer } from "../importing.js";
import { toast } from "../notices.js";
import { playerName, speedText } from "../table/naming.js";

/** @import {Child} from "../dom.js" */
/** @import {Pace, Page, Player, Row} from "../types.js" */
/**
 * @typedef {{game: string, title: string, player: string}} Whose
 * @typedef {Whose & {opponent: Player | null, won: number, drawn: number, lost: number,
 *   assisted: number}} Tally
 * @typedef {{results: Tally[], best_times: (Whose & Pace & {id: number})[]}} Statistics
 */

/** The page's language, in the browser's own variety of it if it has one. */
const locale = navigator.languages.find((tag) => tag.startsWith(contents.language));
const dates = new Intl.DateTimeFormat(locale ?? contents.language, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** @param {Row} row */
function entry({ id, title, started, players, plies, outcome, result }) {
  const names = players.map((player) => h("bdi", {}, playerName(player)));
  const link = h(
    "a",
    { href: `/history/${id}` },
    h("strong", {}, title),
    h("span", outcome ? "result" : "result open", result),
    h("span", {}, ...names.flatMap((name, at) => (at ? [", ", name] : [name]))),
    h(
      "span",
      {},
      started && `${dates.format(new Date(started))} · `,
      say("page-moves", { count: plies }),
    ),
  );
  return h("li", {}, link);
}

const nothing = () => h("p", "nothing", say("history-empty"));

/** @param {string} game */
async function games(game) {
  const list = h("ul", "entries");
  const more = button("", () => extend(), say("page-more"));
  const whose = h("p", "muted");
  const extend = async () => {
    const query = new URLSearchParams({ skip: `${list.childElementCount}`, count: "30" });
    if (game) query.set("game", game);
    more.disabled = true;
    /** @type {{owner: boolean, count: number, games: Row[]}} */
    const found = await call(`history?${query}`).finally(() => more.removeAttribute("disabled"));
    list.append(...found.games.map(entry));
    more.hidden = list.childElementCount >= found.count;
    whose.textContent = say(found.owner ? "page-history-all" : "page-history-own");
  };
  await extend();
  return [list.childElementCount > 0 ? list : nothing(), more, whose];
}

/**
 * @param {string} label
 * @param {string} headings One a line.
 * @param {Child[][]} rows
 */
function table(label, headings, rows) {
  if (rows.length === 0) return [nothing()];
  const names = headings.split("\n");
  const head = h("tr", {}, ...names.map((text) => h("th", {}, text)));
  /** @type {(cell: Child, at: number) => HTMLElement} */
  const datum = (cell, at) => {
    const td = h("td", { "data-heading": names[at] }, cell);
    td.classList.toggle("number", /^[\d.%]+$/.test(td.textContent));
    return td;
  };
  const body = rows.map((row) => h("tr", {}, ...row.map(datum)));
  const attributes = { class: "figures-table", role: "region", tabindex: 0, "aria-label": label };
  return [h("div", attributes, h("table", {}, h("thead", {}, head), h("tbody", {}, ...body)))];
}

/** @type {(game: string) => (row: Whose) => boolean} */
const isOf = (game) => (row) => !game || row.game.split(":")[0] === game;
/** @param {Whose} row */
const personOf = ({ player }) => player || say("player-unnamed");

/** @param {string} game */
async function results(game) {
  /** @type {Statistics} */
  const { results } = await call("statistics");
  const rows = results.filter(isOf(game)).map((row) => {
    const counts = [row.won, row.drawn, row.lost, row.assisted].map(String);
    return [personOf(row), row.title, row.opponent && playerName(row.opponent), ...counts];
  });
  return table(say("tab-results"), say("history-results-headings"), rows);
}

/** @param {string} game */
async function times(game) {
  /** @type {Statistics} */
  const { best_times } = await call("statistics");
  const rows = best_times
    .filter(isOf(game))
    .map((row) => [
      row.title,
      personOf(row),
      (row.ms / 1000).toFixed(2),
      String(row["3bv"]),
      speedText(row),
      `${Math.round(100 * row.efficiency)}%`,
      h("a", { href: `/history/${row.id}` }, String(row.id)),
      row.assisted && say("history-assisted"),
    ]);
  return table(say("tab-times"), say("history-times-headings"), rows);
}

/** @type {Page} */
export async function page(rest, leaving) {
  if (/^\d+$/.test(rest)) return (await import("./replay.js")).page(rest, leaving);
  const lists = [
    { path: "", label: say("tab-games"), load: games },
    { path: "results", label: say("tab-results"), load: results },
    { path: "times", label: say("tab-times"), load: times },
  ];
  const list = lists.find(({ path }) => path === rest);
  if (!list) throw new Refusal(say("page-missing"));
  const tabs = lists.map(({ path, label }) =>
    h("a", { href: `/history/${path}`, "aria-current": path === rest && "page" }, label),
  );
  const titles = contents.games.map(
    ({ name, title }) => /** @type {[string, string]} */ ([name, title]),
  );
  const filter = select(
    { "aria-label": say("page-which-game") },
    [["", say("page-all-games")], ...titles],
    "",
  );
  const body = h("div", "listing");
  const load = async () => fill(body, ...(await list.load(filter.value)));
  filter.addEventListener("change", load);
  const importing = importer(load);
  const exportAll = async () => {
    await download("export", "ludoteca.txt");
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
  );
}
