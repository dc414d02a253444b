// The five games, each one click from play.

import { call } from "../api.js";
import { drawFigure } from "../boards/index.js";
import { contents, say } from "../contents.js";
import { button, fill, h, icon } from "../dom.js";
import { recall } from "../kept.js";
import { resume, start, startWithFriends } from "../start.js";
import { playerName } from "../table/naming.js";

/** @import {Game, Page, Row} from "../types.js" */

/** @param {Game} game */
function card({ name, spec, title, help, seats, presets, figures, puzzles }) {
  /** @type {(label: string) => Record<string, string>} */
  const named = (label) => ({ "aria-label": `${label}: ${title}` });
  const cover = h("div", `cover of-${name}`, drawFigure(figures[0]));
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
  const [play, friend] = [say("menu-play"), say("page-with-friend")];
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
      h(
        "div",
        "chips",
        ...variants,
        ...relatives,
        puzzles &&
          h(
            "a",
            { class: "button chip", href: `/puzzle/${name}`, ...named(say("puzzle-title")) },
            say("puzzle-title"),
          ),
      ),
    ),
    h(
      "div",
      "ways",
      button({ class: "primary", ...named(play) }, () => start({ game: spec }), play),
      seats > 1 && button(named(friend), () => startWithFriends(spec), friend),
      h("a", { href: `/new/${name}`, ...named(options) }, options),
      h("a", { href: `/rules/${name}`, ...named(rules) }, rules),
    ),
  );
}

/** @param {Row} row */
function unfinished(row) {
  const players = row.players.length > 1 ? row.players.map((player) => playerName(player)) : [];
  const facts = [players.join(", "), say("page-at-move", { count: row.plies })].filter(Boolean);
  const text = h("span", {}, h("strong", {}, row.title), h("small", {}, facts.join(" · ")));
  return button("", () => resume(row), icon("play"), text);
}

/** @type {Page} */
export async function page() {
  const waiting = h("section", "unfinished");
  // They are waited for, since to add them later would move the buttons under the pointer.
  if (recall("token", "") || recall("owner", "")) {
    /** @type {{games: Row[]}} */
    const { games } = await call("history?unfinished=true&count=3").catch(() => ({ games: [] }));
    if (games.length > 0)
      fill(waiting, h("h2", {}, say("menu-continue")), ...games.map(unfinished));
  }
  return h(
    "main",
    "home",
    h("div", "welcome", h("h1", {}, say("page-welcome")), h("p", {}, say("page-welcome-more"))),
    waiting,
    h("ul", "games", ...contents.games.filter(({ name, family }) => name === family).map(card)),
    h("p", "colophon", h("a", { href: "/about" }, say("page-about"))),
  );
}
