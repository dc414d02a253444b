// A sheet to print, with the answers on a sheet of their own. The address names a lesson, or else a game
// and, after a dot, the motif of its puzzles or nothing. The sheet's number may follow another dot.

import { api, Refusal } from "../api.js";
import { makeBoard, READ_ONLY } from "../boards/index.js";
import { CoachPanel } from "../coach/panel.js";
import { contents, say } from "../contents.js";
import { href } from "../deployment.js";
import { button, h, icon } from "../dom.js";
import { lessonNamed, puzzleName } from "../learn/courses.js";

/** @import {Exercise, ExerciseQuery} from "../protocol.js" */
/** @import {Page} from "../types.js" */

/** The puzzles on one sheet. */
const PUZZLES = 6;

/** @type {(id: string) => {title: string, text: string, queries: ExerciseQuery[]}} */
function ofLesson(id) {
  const { course, lesson } = lessonNamed(id);
  const queries = Array.from({ length: lesson.exercises }, (_, at) => ({
    lesson: id,
    number: at + 1,
  }));
  return { title: `${course.title}: ${lesson.title}`, text: say(`lesson-${id}`), queries };
}

/**
 * A motif's puzzles come in the order of their grades, so the first sheet has the easiest.
 * @type {(name: string, motif: string, sheet: number) => ReturnType<typeof ofLesson>}
 */
function ofPuzzles(name, motif, sheet) {
  const offered = contents.puzzles.find(({ game }) => puzzleName(game) === name);
  if (!offered || !Number.isInteger(sheet) || sheet < 1) throw new Refusal(say("page-missing"));
  const queries = Array.from({ length: PUZZLES }, (_, at) => ({
    game: offered.game,
    seed: (sheet - 1) * PUZZLES + at,
    ...(motif ? { motif } : { grade: at < PUZZLES / 2 ? "easy" : "medium" }),
  }));
  const label = offered.themes.find(([own]) => own === motif)?.[1] ?? say("puzzle-title");
  return { title: `${offered.title}: ${label} (${sheet})`, text: "", queries };
}

/** @param {Exercise} problem */
function question({ game, view, worths, seats, seat, marks, task, facts }) {
  const colours = seats.map(({ colour }) => colour);
  const board = makeBoard({
    game,
    view,
    worths,
    side: seat,
    colour: colours[seat],
    mode: "figure",
    hasCoordinates: true,
    play() {},
  });
  board.show({
    ...READ_ONLY,
    view,
    move: null,
    names: seats.map(({ title }, at) => (at === seat ? say("page-you") : title)),
    colours,
  });
  const figure = h("div", { class: "figure", "aria-hidden": "true" }, board.element);
  new CoachPanel(figure, () => {}).show({ says: [], marks });
  return h(
    "li",
    {},
    h("p", {}, [task, ...facts].join(" ")),
    figure,
    h("p", "blank", say("worksheet-answer")),
  );
}

/** @param {Exercise} problem */
function answer({ answers, hint }) {
  const moves = answers.join(", ") || say("worksheet-any", { move: hint.best });
  const isLong = hint.line.length > 3;
  const line = isLong && h("p", {}, say("worksheet-line", { line: hint.line.join(" ") }));
  const start = hint.line.slice(0, 3).join(" ");
  const reasons = hint.answer.says
    .slice(answers.length > 1 ? 0 : 1)
    .filter((it) => !(isLong && it.includes(start)));
  const why = answers.length > 0 && h("p", {}, reasons.join(" "));
  return h("li", {}, h("strong", {}, moves), why, line);
}

/** @type {Page} */
export async function page(rest, signal) {
  const [name, motif, sheet = "1"] = rest.split(".");
  const onward = {
    class: "button",
    href: href(`/worksheet/${name}.${motif}.${Number(sheet) + 1}`),
  };
  const { title, text, queries } =
    motif === undefined ? ofLesson(name) : ofPuzzles(name, motif, Number(sheet));
  const problems = [];
  for (const query of queries) problems.push(await api.exercise(query, signal));
  return h(
    "main",
    "sheet worksheet",
    h(
      "div",
      "chips",
      button("primary", () => print(), icon("print"), say("worksheet-print")),
      motif !== undefined && h("a", onward, say("puzzle-next")),
    ),
    h(
      "section",
      "paper",
      h("h1", {}, title),
      h("p", "blank", say("learners-name")),
      text && h("p", {}, text),
      h("ol", "questions", ...problems.map(question)),
    ),
    h(
      "section",
      "paper",
      h("h2", {}, say("worksheet-answers", { title })),
      h("ol", "answers", ...problems.map(answer)),
    ),
  );
}
