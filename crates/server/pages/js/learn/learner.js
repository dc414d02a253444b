// Who is learning. Several people can share a device, and each name has its own progress.

import { api } from "../api.js";
import { contents, say } from "../contents.js";
import { button, form, h, icon } from "../dom.js";
import { dialog } from "../notices.js";
import { route } from "../router.js";
import { loadLocal, saveLocal } from "../storage.js";

/** It is also the name under which games are played. */
export const learnerName = () => loadLocal("name", "");

/** @param {string} name */
export const shownName = (name) => name || say("page-you");

/** A page can be shown without it, so a failure gives no progress. */
export function loadProgress() {
  const name = learnerName();
  return api.progress(name).catch(() => ({ name, lessons: {}, begun: [], puzzles: {}, due: [] }));
}

/** @param {string} name */
function become(name) {
  saveLocal("name", name.trim());
  return route();
}

async function chooseLearner() {
  const { learners } = await api.learners();
  const names = new Set([...learners.map(({ name }) => name), learnerName()]);
  const choices = [...names].map((name) =>
    button(
      { "aria-pressed": String(name === learnerName()) },
      () => become(name),
      h("bdi", {}, shownName(name)),
    ),
  );
  const label = say("learn-new-name");
  const field = h("input", {
    "aria-label": label,
    placeholder: label,
    maxlength: contents.name_length,
    required: true,
    autofocus: true,
  });
  const adding = form(
    "row",
    () => become(field.value),
    field,
    h("button", "primary", say("learn-add")),
  );
  dialog(
    say("learn-who"),
    h("p", {}, say("learn-learner-about")),
    h("div", "learner-list", ...choices),
    adding,
  );
}

export function learnerButton() {
  const name = learnerName();
  return button(
    "chip learner",
    chooseLearner,
    icon("person"),
    name ? h("bdi", {}, name) : say("learn-who"),
  );
}
