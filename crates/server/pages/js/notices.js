// Telling the visitor things: aloud, in passing, or with a question.

import { say } from "./contents.js";
import { button, fill, h, iconButton } from "./dom.js";

/** @import {Child} from "./dom.js" */

const spoken = h("div", { class: "unseen", role: "log", "aria-live": "polite" });
const toasts = h("div", { class: "toasts", role: "alert" });
export const notices = [spoken, toasts];

/**
 * Says something to screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  spoken.append(h("p", {}, text));
  if (spoken.childElementCount > 5) spoken.firstElementChild?.remove();
}

/**
 * Shows a sentence for about as long as it takes to read twice.
 * @param {string} text
 */
export function toast(text) {
  const shown = h("p", {}, text);
  fill(toasts, shown);
  setTimeout(() => shown.remove(), 2500 + 50 * text.length);
}

export function clearToast() {
  fill(toasts);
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
 * @param {() => void} act
 */
export function confirmFirst(question, yes, act) {
  const agree = () => {
    box.close();
    act();
  };
  const no = button("", () => box.close(), say("page-cancel"));
  const box = dialog(question, h("div", "row", no, button("primary", agree, yes)));
}
