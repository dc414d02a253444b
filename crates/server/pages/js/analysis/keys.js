// The keys of the analysis board, and what else reaches its page without a control.

import { say } from "../contents.js";
import { isPlainKey, pastedText } from "../dom.js";
import { openText } from "./opening.js";

/** @import {AnalysisBoard} from "./board.js" */

const PAGE_PLIES = 10;

/** @param {AnalysisBoard} board */
export function keysHelp({ study, view }) {
  const seats = study.start.seats.length;
  const drawing =
    view.board?.grid && say(seats > 1 ? "page-keys-drawing" : "page-keys-drawing-shift");
  const parts = [
    say("page-keys-analysis"),
    seats === 2 && say("page-keys-turn"),
    drawing,
    say("page-keys-to-board"),
    view.board?.keys,
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * Listens to the keys and to a paste.
 * @type {(board: AnalysisBoard, main: HTMLElement, own: Record<string, () => void>, signal: AbortSignal) => void}
 */
export function listen(board, main, own, signal) {
  const stage = board.view.stage.element;
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => board.walk(-1),
    ArrowRight: () => board.walk(1),
    ArrowUp: () => board.switchVariation(-1),
    ArrowDown: () => board.switchVariation(1),
    PageUp: () => board.walk(-PAGE_PLIES),
    PageDown: () => board.walk(PAGE_PLIES),
    Home: () => board.walk(-Infinity),
    End: () => board.walk(Infinity),
    Delete: () => board.delete(),
    " ": () => board.playBest(),
    b: () => board.view.board?.focus(),
    e: () => board.engine.toggle(),
    n: () => board.review?.goToNextFault(),
    p: () => board.promote(),
    ...own,
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, target } = event;
    if (key === "Escape" && !document.querySelector("dialog")) {
      board.preview([]);
      main.focus({ preventScroll: true });
    }
    // On the board the keys move its cursor, and on a button Space presses it.
    const isTaken =
      target instanceof Element &&
      (stage.contains(target) || (key === " " && target.matches("button, input, summary")));
    if (isTaken || !Object.hasOwn(keys, key) || !isPlainKey(event)) return;
    event.preventDefault();
    keys[key]();
  };
  addEventListener("keydown", press, { signal });
  // After a move by mouse, the arrow keys still walk the tree.
  stage.addEventListener(
    "click",
    ({ detail }) => detail > 0 && main.focus({ preventScroll: true }),
  );
  // The touch that ends a preview makes no move.
  let endsPreview = false;
  for (const type of ["pointerdown", "click"]) {
    /** @param {Event} event */
    const intercept = (event) => {
      if (type === "pointerdown")
        endsPreview = board.isPreviewing && stage.contains(/** @type {Node} */ (event.target));
      if (!endsPreview) return;
      event.stopPropagation();
      if (type === "click") endsPreview = false;
      board.preview([]);
    };
    main.addEventListener(type, intercept, { capture: true });
  }
  /** @param {ClipboardEvent} event */
  const paste = (event) => pastedText(event) && openText(pastedText(event), board.study.start.game);
  document.addEventListener("paste", paste, { signal });
}
