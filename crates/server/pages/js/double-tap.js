// Keeps the second tap of a double tap away from a control that the first tap made appear.

/** The longest gap that systems count as a double click by default. */
const DOUBLE_TAP_MS = 500;

export class DoubleTapGuard {
  /** While this is true, the guarded controls must ignore taps and keys. */
  isActive = false;
  #timer = 0;
  #onEnd;

  /** @param {() => void} onEnd */
  constructor(onEnd) {
    this.#onEnd = onEnd;
  }

  /** Call this whenever the controls appear or move. */
  start() {
    this.isActive = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.isActive = false;
      this.#onEnd();
    }, DOUBLE_TAP_MS);
  }
}
