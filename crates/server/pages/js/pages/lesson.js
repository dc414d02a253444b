// A lesson: its words beside each of its exercises, and then its game. The address has the exercise's number after a dot.

import { Refusal } from "../api.js";
import { exercise } from "../coach/exercise.js";
import { gameOf, say } from "../contents.js";
import { href } from "../deployment.js";
import { button, h, icon, setChildren } from "../dom.js";
import { lessonNamed, progressBar, resultName, resultsOf } from "../learn/courses.js";
import { learnerName, loadProgress } from "../learn/learner.js";
import { rememberLessonGame } from "../learn/onward.js";
import { replacePath } from "../router.js";
import { start } from "../start.js";

/** @import {Lesson, Progress} from "../protocol.js" */
/** @import {Page} from "../types.js" */

/**
 * A link to each exercise, which shows its result.
 * @type {(lesson: Lesson, progress: Progress, current: number) => HTMLElement[]}
 */
function steps(lesson, progress, current) {
  return resultsOf(lesson, progress).map((result, at) => {
    const label = `${say("lesson-exercise", { number: at + 1 })}, ${resultName(result)}`;
    const attributes = {
      href: href(`/lesson/${lesson.id}.${at + 1}`),
      "aria-current": at + 1 === current && "step",
      "aria-label": label,
    };
    return h("a", attributes, h("span", `star ${result ?? ""}`));
  });
}

/** @param {string} text */
const sentence = (text) => say("sentence", { text: text[0].toUpperCase() + text.slice(1) });

/** @type {(id: string, progress: Progress) => HTMLElement} */
function ending(id, progress) {
  const { course, lesson, next } = lessonNamed(id);
  const opponent = gameOf(lesson.final_game)?.bots.find(({ name }) => name === lesson.bot);
  const play = async () => {
    await start({ game: lesson.final_game, bot: lesson.bot ?? undefined });
    rememberLessonGame(next ? `/lesson/${next.id}` : `/learn/${course.id}`);
  };
  return h(
    "main",
    "sheet learn lesson-end",
    h("h1", {}, lesson.title),
    h(
      "nav",
      { class: "steps", "aria-label": say("learners-exercises") },
      ...steps(lesson, progress, 0),
    ),
    h(
      "p",
      {},
      sentence(say("lesson-done")),
      " ",
      sentence(opponent ? say("lesson-play", { bot: opponent.label }) : say("lesson-play-alone")),
    ),
    button("primary large", play, icon("play"), say("menu-play")),
    next && h("a", { class: "button large", href: href(`/lesson/${next.id}`) }, say("lesson-next")),
    progressBar(course, progress),
    h("a", { href: href(`/learn/${course.id}`) }, course.title),
  );
}

/** @type {Page} */
export async function page(rest, signal) {
  const [id, place] = rest.split(".");
  const { course, lesson } = lessonNamed(id);
  const progress = await loadProgress();
  if (place === "end") return ending(id, progress);
  const number = place ? Number(place) : Math.max(resultsOf(lesson, progress).indexOf(null), 0) + 1;
  if (!Number.isInteger(number) || number < 1) throw new Refusal(say("page-missing"));
  replacePath(`/lesson/${id}.${number}`);
  const stars = h(
    "nav",
    { class: "steps", "aria-label": say("learners-exercises") },
    ...steps(lesson, progress, number),
  );
  const following = `/lesson/${id}.${number < lesson.exercises ? number + 1 : "end"}`;
  const back = h("a", { href: href(`/learn/${course.id}`) }, course.title);
  const frame = {
    title: lesson.title,
    subtitle: () => h("span", {}, back, learnerName() && " · ", h("bdi", {}, learnerName())),
    next: h("a", { class: "button", href: href(following) }, say("puzzle-next")),
    intro: h(
      "details",
      { class: "lesson-text", open: number === 1 || matchMedia("(width >= 60rem)").matches },
      h("summary", {}, say("learners-lesson")),
      h("p", {}, say(`lesson-${id}`)),
    ),
    more: stars,
    onProgress: (/** @type {Progress} */ now) => setChildren(stars, ...steps(lesson, now, number)),
  };
  return exercise({ lesson: id, number }, frame, signal);
}
