// Who has done what, for a teacher: a table for each course, and all of it as CSV.

import { api, download } from "../api.js";
import { contents, say } from "../contents.js";
import { button, h, icon, iconButton } from "../dom.js";
import { resultsOf } from "../learn/courses.js";
import { shownName } from "../learn/learner.js";
import { askToConfirm } from "../notices.js";
import { route } from "../router.js";

/** @import {Course, Progress} from "../protocol.js" */
/** @import {Page} from "../types.js" */

/** @type {(course: Course, learner: Progress) => boolean} */
const hasBegun = (course, learner) =>
  course.lessons.some(({ id }) => learner.begun.includes(id)) || course.game in learner.puzzles;

/** The rating and the count of puzzles tried. @type {(course: Course, learner: Progress) => (number | string)[]} */
function puzzleCells({ game }, { puzzles }) {
  return [puzzles[game]?.rating ?? "", puzzles[game]?.tried ?? 0];
}

/**
 * A spreadsheet would run text that begins like a formula, so an apostrophe is put before that.
 * @param {string | number} value
 */
function cell(value) {
  if (typeof value === "number") return String(value);
  return `"${value.replace(/^\s*[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
}

/** @param {Progress[]} learners */
function csv(learners) {
  const columns = ["name", "course", "lesson", "exercises", "done", "first-try", "rating", "tried"];
  const rows = learners.flatMap((learner) =>
    contents.courses
      .filter((course) => hasBegun(course, learner))
      .flatMap((course) =>
        course.lessons.map((lesson) => {
          const results = resultsOf(lesson, learner);
          const counts = [
            results,
            results.filter(Boolean),
            results.filter((it) => it === "solved"),
          ].map((it) => it.length);
          return [
            shownName(learner.name),
            course.title,
            lesson.title,
            ...counts,
            ...puzzleCells(course, learner),
          ];
        }),
      ),
  );
  const lines = [columns.map((it) => say(`learners-${it}`)), ...rows].map(
    (row) => `${row.map(cell).join(",")}\r\n`,
  );
  // Without the byte order mark, Excel does not read the names as UTF-8.
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}

/** @type {(course: Course, learners: Progress[]) => HTMLElement} */
function table(course, learners) {
  const numbers = course.lessons.map(({ title }, at) =>
    h("th", { scope: "col" }, h("abbr", { title }, String(at + 1))),
  );
  const heading = h(
    "tr",
    {},
    h("th", { scope: "col" }, say("learners-name")),
    ...numbers,
    h("th", { scope: "col" }, say("learners-rating")),
    h("th", { scope: "col" }, say("learners-tried")),
  );
  const rows = learners.map((learner) => {
    const counts = course.lessons.map((lesson) => {
      const done = resultsOf(lesson, learner).filter(Boolean).length;
      if (!learner.begun.includes(lesson.id)) return h("td", "muted", "–");
      return h("td", done === lesson.exercises ? "finished" : "", `${done}/${lesson.exercises}`);
    });
    const name = h("th", { scope: "row" }, h("bdi", {}, shownName(learner.name)));
    return h(
      "tr",
      {},
      name,
      ...counts,
      ...puzzleCells(course, learner).map((it) => h("td", {}, String(it))),
    );
  });
  const scroller = {
    class: "class-table",
    tabindex: 0,
    role: "region",
    "aria-label": course.title,
  };
  return h(
    "section",
    {},
    h("h2", {}, course.title),
    h("div", scroller, h("table", {}, h("thead", {}, heading), h("tbody", {}, ...rows))),
  );
}

/** @param {Progress} learner */
function removal({ name }) {
  const question = name ? say("learners-delete", { name }) : say("learners-delete-own");
  const ask = () =>
    askToConfirm(question, say("delete-title"), () => api.deleteLearner(name).then(route));
  return h("li", {}, h("bdi", {}, shownName(name)), iconButton("delete", question, ask));
}

/** @type {Page} */
export async function page() {
  const { learners } = await api.learners();
  const heading = h("h1", {}, say("learners-title"));
  if (learners.length === 0)
    return h("main", "sheet learn", heading, h("p", "nothing", say("learners-none")));
  const tables = contents.courses.map((course) => {
    const begun = learners.filter((learner) => hasBegun(course, learner));
    return begun.length > 0 && table(course, begun);
  });
  const save = button(
    "",
    () => download(csv(learners), "ludoteca-progress.csv"),
    icon("export"),
    say("learners-csv"),
  );
  return h(
    "main",
    "sheet learn",
    heading,
    h("p", {}, say("learners-about")),
    ...tables,
    save,
    h("ul", "learner-removals", ...learners.map(removal)),
  );
}
