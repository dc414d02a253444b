// The missed puzzles and the mistakes that are due again, one after another.

import { exercise } from "../coach/exercise.js";
import { say } from "../contents.js";
import { href } from "../deployment.js";
import { h } from "../dom.js";
import { loadProgress } from "../learn/learner.js";

/** @import {Page} from "../types.js" */

/** How many have been left unanswered, so that Next does not bring the same one. */
let skipped = 0;

/** @type {Page} */
export async function page(_, signal) {
  const { due } = await loadProgress();
  if (due.length === 0) {
    const onward = h("a", { class: "button primary", href: href("/learn") }, say("learn-title"));
    return h(
      "main",
      "sheet learn lesson-end",
      h("h1", {}, say("learn-none-due")),
      h("p", {}, say("learn-due-about")),
      onward,
    );
  }
  const place = skipped++ % due.length;
  const frame = {
    subtitle: () => say("learn-due-count", { count: due.length }),
    next: h("a", { class: "button", href: href("/due") }, say("puzzle-next")),
    onProgress() {
      skipped = place;
    },
  };
  return exercise(due[place], frame, signal);
}
