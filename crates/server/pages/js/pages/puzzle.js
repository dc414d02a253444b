// A puzzle. Its address names the game, the grade and the seed, so it can be sent to a friend. Without a
// seed it is one that fits the learner. A motif follows a dot.

import { Refusal } from "../api.js";
import { exercise } from "../coach/exercise.js";
import { contents, say } from "../contents.js";
import { href } from "../deployment.js";
import { h, icon, select } from "../dom.js";
import { gameList } from "../game-list.js";
import { puzzleName } from "../learn/courses.js";
import { learnerButton, loadProgress } from "../learn/learner.js";
import { navigate, replacePath } from "../router.js";

/** @import {Exercise, Progress} from "../protocol.js" */
/** @import {Page} from "../types.js" */

const GRADES = ["easy", "medium", "hard"];
const ADDRESS = /^([a-z-]+?)(?:-(daily|easy|medium|hard)(?:-(\d{1,15}))?)?(?:\.([\w-]+))?$/;

/** @param {Progress} progress */
function choiceOfGame(progress) {
  const cards = contents.puzzles.map(({ game, title }) => {
    const own = progress.puzzles[game];
    const rating = own && h("p", {}, say("puzzle-own-rating", { rating: own.rating }));
    const daily = { class: "button chip", href: href(`/puzzle/${puzzleName(game)}-daily`) };
    const about = [rating, h("div", "chips", h("a", daily, say("puzzle-daily")))];
    return { game, title, path: `/puzzle/${puzzleName(game)}`, about };
  });
  const heading = h("div", "learn-heading", h("h1", {}, say("puzzle-title")), learnerButton());
  return h("main", "sheet learn", heading, h("p", {}, say("page-puzzles-about")), gameList(cards));
}

/** @type {Page} */
export async function page(rest, signal) {
  if (!rest) return choiceOfGame(await loadProgress());
  const [, name, kind = "", seed, motif = ""] = ADDRESS.exec(rest) ?? [];
  const offered = contents.puzzles.find(({ game }) => puzzleName(game) === name);
  if (!offered) throw new Refusal(say("page-missing"));
  const { game, title, themes } = offered;
  const grade = GRADES.includes(kind) ? kind : "";
  /** @type {(kind: string, motif: string, name?: string) => string} */
  const path = (kind, motif, own = name) =>
    `/puzzle/${own}${kind && `-${kind}`}${motif && `.${motif}`}`;

  const kinds = [
    ["", say("puzzle-fitting")],
    ...GRADES.map((it) => [it, say(`puzzle-${it}`)]),
    ["daily", say("puzzle-daily")],
  ];
  const tabs = kinds.map(([other, label]) =>
    h("a", { href: href(path(other, "")), "aria-current": other === kind && "page" }, label),
  );
  const themeMenu = select(
    { "aria-label": say("puzzle-theme") },
    [["", say("puzzle-any-theme")], ...themes],
    motif,
  );
  themeMenu.addEventListener("change", () => navigate(path("", themeMenu.value)));
  const gameMenu = select(
    { "aria-label": say("tab-games") },
    contents.puzzles.map((it) => [puzzleName(it.game) ?? "", it.title]),
    name,
  );
  gameMenu.addEventListener("change", () => navigate(path(kind, "", gameMenu.value)));
  const sheet = { class: "button chip", href: href(`/worksheet/${name}.${motif}`) };
  const drill = { class: "button chip", href: href("/drill") };
  const rating = h("span");
  /** @param {Progress} progress */
  function onProgress({ puzzles }) {
    rating.textContent = puzzles[game]
      ? ` · ${say("puzzle-own-rating", { rating: puzzles[game].rating })}`
      : "";
  }
  /** @param {Exercise} problem */
  function subtitle({ puzzle }) {
    if (!puzzle) return "";
    if (kind !== "daily" && !signal.aborted)
      replacePath(path(`${puzzle.grade}-${puzzle.seed}`, motif));
    const own =
      kind === "daily" ? say("puzzle-daily") : say("puzzle-number", { seed: String(puzzle.seed) });
    return h("span", {}, `${own} · ${say(`puzzle-${puzzle.grade}`)}`, rating);
  }
  const frame = {
    title,
    subtitle,
    next: h(
      "a",
      { class: "button", href: href(path(motif ? "" : grade, motif)) },
      say("puzzle-next"),
    ),
    more: h(
      "div",
      "puzzle-choices",
      h("nav", { class: "tabs", "aria-label": say("puzzle-title") }, ...tabs),
      h(
        "div",
        "chips",
        gameMenu,
        themes.length > 0 && themeMenu,
        h("a", sheet, icon("print"), say("worksheet-title")),
        game === "mines" && h("a", drill, icon("clock"), say("drill-title")),
        learnerButton(),
      ),
    ),
    onProgress,
  };
  const choice =
    seed && grade
      ? { grade, seed: Number(seed) }
      : { grade: grade || undefined, motif: motif || undefined };
  const [main] = await Promise.all([
    exercise(kind === "daily" ? { game, daily: true } : { game, ...choice }, frame, signal),
    loadProgress().then(onProgress),
  ]);
  return main;
}
