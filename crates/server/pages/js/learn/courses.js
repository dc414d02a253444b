// The courses, their addresses, and how far a learner has come in them.

import { Refusal } from "../api.js";
import { contents, say } from "../contents.js";
import { href } from "../deployment.js";
import { h, icon } from "../dom.js";

/** @import {Course, Lesson, Progress} from "../protocol.js" */

/** @param {string} id */
export function lessonNamed(id) {
  const course = contents.courses.find(({ lessons }) => lessons.some((it) => it.id === id));
  const at = course?.lessons.findIndex((it) => it.id === id) ?? -1;
  if (!course) throw new Refusal(say("page-missing"));
  return { course, lesson: course.lessons[at], next: course.lessons.at(at + 1) };
}

/**
 * The result of each exercise of a lesson.
 * @param {Lesson} lesson
 * @param {Progress} progress
 */
export function resultsOf({ id, exercises }, { lessons }) {
  return Array.from({ length: exercises }, (_, at) => lessons[id]?.[at] ?? null);
}

/**
 * @param {Course} course
 * @param {Progress} progress
 */
export function tally({ lessons }, progress) {
  const results = lessons.flatMap((lesson) => resultsOf(lesson, progress));
  return { done: results.filter(Boolean).length, count: results.length };
}

/**
 * The first lesson of a course that is not finished.
 * @param {Course} course
 * @param {Progress} progress
 */
export function nextLesson({ lessons }, progress) {
  return lessons.find((lesson) => resultsOf(lesson, progress).includes(null));
}

/**
 * @param {Course} course
 * @param {Progress} progress
 */
export function progressBar(course, progress) {
  const { done, count } = tally(course, progress);
  const label = say("learn-done", { done, count });
  return h(
    "div",
    "course-progress",
    h("progress", { value: done, max: count, "aria-hidden": "true" }),
    h("small", {}, label),
  );
}

/** What a result is called. @param {string | null} result */
export const resultName = (result) => say(result ? `learn-${result}` : "learn-to-do");

/** The link to the mistakes that are due again, if there are any. @param {Progress} progress */
export function dueLink({ due }) {
  const label = say("learn-due-count", { count: due.length });
  return due.length > 0 && h("a", { class: "button", href: href("/due") }, icon("again"), label);
}

/** A game's name in the address of a puzzle: that of its preset, if it has one. @param {string} spec */
export const puzzleName = (spec) => spec.split(":").at(-1);
