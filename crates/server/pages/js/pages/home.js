// The five games, each one click from play.

import { api } from "../api.js";
import { drawFigure } from "../boards/index.js";
import { contents, say } from "../contents.js";
import { hasServer, href } from "../deployment.js";
import { button, h, icon } from "../dom.js";
import { dueLink, nextLesson, tally } from "../learn/courses.js";
import { loadProgress } from "../learn/learner.js";
import { resume, start, startWithFriends } from "../start.js";
import { rowNames } from "../table/labels.js";

/** @import {GameContents, GameRow, Lobby, Progress} from "../protocol.js" */
/** @import {Page} from "../types.js" */

/** @param {GameContents} game */
function card({ name, spec, title, help, seats, presets, figures }) {
  /** @type {(label: string) => Record<string, string>} */
  const named = (label) => ({ "aria-label": `${label}: ${title}` });
  const cover = h("div", "cover", drawFigure(figures[0]));
  cover.addEventListener("click", () => start({ game: spec }));
  const variants = presets
    .filter(({ featured }) => featured || seats === 1)
    .map(({ name: preset, label, help }) =>
      button({ class: "chip", title: help }, () => start({ game: `${name}:${preset}` }), label),
    );
  const relatives = contents.games
    .filter((game) => game.family === name && game.name !== name)
    .map((game) =>
      button({ class: "chip", title: game.help }, () => start({ game: game.spec }), game.title),
    );
  const [play, friend, race] = [say("menu-play"), say("page-with-friend"), say("race-friends")];
  const [options, rules] = [say("page-options"), say("menu-rules")];
  return h(
    "li",
    "game",
    cover,
    h(
      "div",
      "blurb",
      h("h2", {}, title),
      h("p", {}, help),
      h("div", "chips", ...variants, ...relatives),
    ),
    h(
      "div",
      "ways",
      button({ class: "primary", ...named(play) }, () => start({ game: spec }), play),
      seats > 1 && button(named(friend), () => startWithFriends(spec), friend),
      seats === 1 &&
        hasServer &&
        button(named(race), () => start({ game: spec, race: true }), race),
      h("a", { href: href(`/new/${name}`), ...named(options) }, options),
      h("a", { href: href(`/rules/${name}`), ...named(rules) }, rules),
    ),
  );
}

/** @param {GameRow} row */
function unfinished(row) {
  const players = row.players.length > 1 ? rowNames(row) : [];
  const facts = [players.join(", "), say("page-at-move", { count: row.plies })].filter(Boolean);
  const text = h("span", {}, h("strong", {}, row.title), h("small", {}, facts.join(" · ")));
  return button("", () => resume(row), icon("play"), text);
}

/** @param {Lobby} table */
function waitingTable({ code, title, open }) {
  const fact = open > 0 ? say("page-open-seats", { count: open }) : say("page-no-move-yet");
  const text = h("span", {}, h("strong", {}, title), h("small", {}, fact));
  const attributes = { class: "button", href: href(`/t/${code}`) };
  return h("a", attributes, icon(open > 0 ? "link" : "play"), text);
}

/** The courses that are begun, each leading to its next lesson. @param {Progress} progress */
function begunCourses(progress) {
  return contents.courses.flatMap((course) => {
    const [counts, lesson] = [tally(course, progress), nextLesson(course, progress)];
    if (counts.done === 0) return [];
    const text = h(
      "span",
      {},
      h("strong", {}, course.title),
      h("small", {}, say("learn-done", counts)),
    );
    return h(
      "a",
      { class: "button", href: href(lesson ? `/lesson/${lesson.id}` : `/learn/${course.id}`) },
      icon("hint"),
      text,
    );
  });
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} items
 */
function shortcuts(heading, items) {
  return items.length > 0 && h("section", "shortcuts", h("h2", {}, heading), ...items);
}

/** @type {Page} */
export async function page() {
  // The page waits for all three, because adding them later would move the buttons under the pointer.
  const [lobbies, unfinishedGames, progress] = await Promise.all([
    api.lobbies().catch(() => null),
    api.history({ unfinished: true, playable: true, count: 3 }).catch(() => null),
    loadProgress(),
  ]);
  const tables = lobbies?.tables ?? [];
  const games = unfinishedGames?.games.filter((row) => tables.every((it) => it.code !== row.table));
  return h(
    "main",
    "home",
    h("div", "welcome", h("h1", {}, say("page-welcome")), h("p", {}, say("page-welcome-more"))),
    shortcuts(say("page-waiting-tables"), tables.filter((it) => it.open > 0).map(waitingTable)),
    shortcuts(say("menu-continue"), [
      ...tables.filter((it) => it.open === 0).map(waitingTable),
      ...(games?.map(unfinished) ?? []),
    ]),
    shortcuts(say("learn-title"), [dueLink(progress) || [], begunCourses(progress)].flat()),
    h("ul", "games", ...contents.games.filter(({ name, family }) => name === family).map(card)),
    h("p", "colophon", h("a", { href: href("/about") }, say("page-about"))),
  );
}
