// The gestures of Minesweeper: presses that act on release, chords, flags and the long press.

import { squareOf } from "./grid.js";

/** @import {Grid} from "./grid.js" */

const LONG_PRESS_MS = 350;
/** The bits of `PointerEvent.buttons`. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/**
 * @typedef {object} Handlers
 * @property {(square: string) => void} main A click or a tap.
 * @property {(square: string) => void} other A long press.
 * @property {(square: string) => void} flag
 * @property {(square: string) => void} chord
 * @property {(square: string | undefined, isChord: boolean) => void} press What is held down.
 */

/**
 * A second mouse button comes as a move of the pointer, so this follows the buttons themselves.
 * @param {Grid} grid
 * @param {Handlers} handlers
 * @returns {(event: PointerEvent) => void}
 */
function mouse(grid, handlers) {
  let held = 0;
  /** @type {"open" | "chord" | null} */
  let gesture = null;
  return (event) => {
    if (event.type !== "pointerdown" && !held) return;
    const [square, now] = [grid.under(event), event.buttons];
    const [pressed, released] = [now & ~held, held & ~now];
    held = now;
    if (pressed && (now & MIDDLE || (now & LEFT && now & RIGHT))) gesture = "chord";
    else if (pressed & RIGHT || (pressed & LEFT && event.ctrlKey)) square && handlers.flag(square);
    else if (pressed & LEFT) gesture = "open";
    if (released) {
      const act = gesture && { open: handlers.main, chord: handlers.chord }[gesture];
      if (square && event.type !== "pointercancel") act?.(square);
      gesture = null;
    }
    handlers.press(gesture ? square : undefined, gesture === "chord");
  };
}

/**
 * Each finger is tracked separately. The browser cancels a touch that scrolls.
 * @param {Grid} grid
 * @param {Handlers} handlers
 * @returns {(event: PointerEvent) => void}
 */
function fingers(grid, handlers) {
  /** @type {Map<number, {square: string, timer: number}>} */
  const down = new Map();
  /** @param {number} finger */
  const lift = (finger) => {
    const touch = down.get(finger);
    clearTimeout(touch?.timer);
    down.delete(finger);
    handlers.press(undefined, false);
    return touch?.square;
  };
  return (event) => {
    const square = grid.under(event);
    if (event.type === "pointerdown" && square) {
      const hold = () => {
        lift(event.pointerId);
        navigator.vibrate?.(15);
        handlers.other(square);
      };
      down.set(event.pointerId, { square, timer: setTimeout(hold, LONG_PRESS_MS) });
      handlers.press(square, false);
    } else if (event.type !== "pointermove") {
      const touched = lift(event.pointerId);
      if (touched && event.type === "pointerup") handlers.main(touched);
    }
  };
}

/**
 * @param {Grid} grid
 * @param {Handlers} handlers
 */
export function listen(grid, handlers) {
  const { squares } = grid;
  const [byMouse, byFinger] = [mouse(grid, handlers), fingers(grid, handlers)];
  /** @param {PointerEvent} event */
  const follow = (event) => (event.pointerType === "touch" ? byFinger : byMouse)(event);
  squares.addEventListener("pointerdown", (event) => {
    squares.setPointerCapture(event.pointerId);
    grid.focus(grid.under(event), { preventScroll: true });
    follow(event);
  });
  squares.addEventListener("pointermove", follow);
  squares.addEventListener("pointerup", follow);
  squares.addEventListener("pointercancel", follow);
  squares.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start to scroll.
  squares.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  // A screen reader clicks with no pointer.
  squares.addEventListener("click", (event) => {
    const square = squareOf(event);
    if (square && event.detail === 0) handlers.main(square);
  });
  grid.onKeys(["Enter", " "], handlers.main);
  grid.onKeys(["f", "F"], handlers.flag);
}
