// Playing a replay through, by a clock whose speed can be chosen.

import { say } from "../contents.js";
import { icon, iconButton, select, set, setChildren } from "../dom.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export class Autoplay {
  button = iconButton("play", say("page-autoplay"), () => this.#toggle());
  speed = select(
    { "aria-label": say("page-replay-speed") },
    SPEEDS.map((speed) => [String(speed), `${speed}×`]),
    "1",
  );
  /** The replay's time, in milliseconds. */
  ms = 0;
  isOn = false;
  #run = 0;
  #times;
  #show;
  #signal;

  /**
   * @param {number[]} times The replay's time after each number of moves.
   * @param {(ply: number) => Promise<unknown>} show Is called for each frame. The clock waits for it.
   * @param {AbortSignal} signal
   */
  constructor(times, show, signal) {
    this.#times = times;
    this.#show = show;
    this.#signal = signal;
  }

  /** Stops, and sets the clock to a move. @param {number} ply */
  stopAt(ply) {
    this.#turn(false);
    this.ms = this.#times[ply];
  }

  /** @param {boolean} isOn */
  #turn(isOn) {
    this.#run++;
    this.isOn = isOn;
    set(setChildren(this.button, icon(isOn ? "pause" : "play")), { "aria-pressed": String(isOn) });
  }

  async #toggle() {
    this.#turn(!this.isOn);
    const [own, end] = [this.#run, this.#times[this.#times.length - 1]];
    if (this.isOn && this.ms >= end) this.ms = 0;
    let last = performance.now();
    do {
      if (this.ms >= end) this.#turn(false);
      const began = performance.now();
      await this.#show(this.#times.findLastIndex((at) => at <= this.ms));
      // An animation or a slow answer holds the replay up, and so does a hidden tab.
      const waited = performance.now() - began;
      await new Promise(requestAnimationFrame);
      const step = performance.now() - last - (waited > 100 ? waited : 0);
      last = performance.now();
      if (own !== this.#run) return;
      if (this.isOn) this.ms = Math.min(end, this.ms + Math.min(step, 250) * +this.speed.value);
    } while (this.isOn && !this.#signal.aborted);
  }
}
