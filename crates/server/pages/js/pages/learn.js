// The courses, and the lessons of one.

import { Refusal } from "../api.js";
import { contents, gameOf, say } from "../contents.js";
import { href } from "../deployment.js";
import { h, icon } from "../dom.js";
import { gameList } from "../game-list.js";
import {
  dueLink,
  nextLesson,
  progressBar,
  puzzleName,
  resultName,
  resultsOf,
  tally,
} from "../learn/courses.js";
import { learnerButton, loadProgress } from "../learn/learner.js";

/** @import {Course, Progress} from "../protocol.js" */
/** @import {Page} from "../types.js" */

/** @type {(path: string, label: string) => HTMLElement} */
const chip = (path, label) => h("a", { class: "button chip", href: href(path) }, label);

/** @param {Progress} progress */
function courseList(progress) {
  const cards = contents.courses.map((course) => ({
    ...course,
    path: `/learn/${course.id}`,
    about: [h("p", {}, course.about), progressBar(course, progress)],
  }));
  return h(
    "main",
    "sheet learn",
    h("div", "learn-heading", h("h1", {}, say("learn-title")), learnerButton()),
    dueLink(progress),
    gameList(cards),
    h("div", "chips", chip("/rules", say("menu-rules")), chip("/learners", say("learners-title"))),
  );
}

/** @type {(course: Course, progress: Progress) => HTMLElement} */
function lessonList(course, progress) {
  const next = nextLesson(course, progress);
  const rows = course.lessons.map((lesson) => {
    const results = resultsOf(lesson, progress);
    const stars = results.map((result) =>
      h("span", { class: `star ${result ?? ""}`, role: "img", "aria-label": resultName(result) }),
    );
    const attributes = {
      href: href(`/lesson/${lesson.id}`),
      "aria-current": lesson === next && "step",
    };
    const label = `${say("worksheet-title")}: ${lesson.title}`;
    return h(
      "li",
      results.includes(null) ? "" : "finished",
      h("a", attributes, h("strong", {}, lesson.title), h("span", "stars", ...stars)),
      h(
        "a",
        {
          class: "button square",
          href: href(`/worksheet/${lesson.id}`),
          "aria-label": label,
          title: label,
        },
        icon("print"),
      ),
    );
  });
  const onward = tally(course, progress).done > 0 ? say("menu-continue") : say("learn-begin");
  return h(
    "main",
    "sheet learn",
    h("div", "learn-heading", h("h1", {}, course.title), learnerButton()),
    h("p", {}, course.about),
    progressBar(course, progress),
    next && h("a", { class: "button primary large", href: href(`/lesson/${next.id}`) }, onward),
    h("ol", "lessons", ...rows),
    h(
      "div",
      "chips",
      chip(`/puzzle/${puzzleName(course.game)}`, say("puzzle-title")),
      chip(`/puzzle/${puzzleName(course.game)}-daily`, say("puzzle-daily")),
      chip(`/rules/${gameOf(course.game)?.name}`, say("menu-rules")),
    ),
  );
}

/** @type {Page} */
export async function page(id) {
  const course = contents.courses.find((it) => it.id === id);
  if (id && !course) throw new Refusal(say("page-missing"));
  const progress = await loadProgress();
  return course ? lessonList(course, progress) : courseList(progress);
}
