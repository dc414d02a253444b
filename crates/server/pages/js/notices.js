// Toasts, dialogs, and announcements for screen readers.

import { say } from "./contents.js";
import { button, h, iconButton, setChildren } from "./dom.js";

/** @import {Child} from "./dom.js" */

const liveRegion = h("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
const toasts = h("div", { class: "toasts", role: "alert" });
export const notices = [liveRegion, toasts];

/**
 * Says something to screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  liveRegion.append(h("p", {}, text));
  if (liveRegion.childElementCount > 5) liveRegion.firstElementChild?.remove();
}

/**
 * Shows a sentence for about as long as it takes to read twice.
 * @param {string} text
 */
export function toast(text) {
  const shown = h("p", {}, text);
  setChildren(toasts, shown);
  setTimeout(() => shown.remove(), 2500 + 50 * text.length);
}

export function clearToast() {
  setChildren(toasts);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function dialog(title, ...children) {
  const close = iconButton("close", say("page-close"), () => box.close());
  const heading = h("h2", {}, title);
  const box = h("dialog", { "aria-label": title, closedby: "any" }, heading, ...children, close);
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  box.showModal();
  return box;
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} act
 * @param {string} [detail] A sentence under the question.
 */
export function askToConfirm(question, yes, act, detail) {
  const agree = () => {
    box.close();
    act();
  };
  const no = button("", () => box.close(), say("page-cancel"));
  const answers = h("div", "row", no, button("primary", agree, yes));
  const box = dialog(question, detail && h("p", {}, detail), answers);
}
