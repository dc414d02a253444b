// The strips that show who sits in each seat, and their clocks.

import { say } from "../contents.js";
import { button, h, renderIfChanged } from "../dom.js";
import { announce } from "../notices.js";
import { playerName } from "./labels.js";

/** @import {Board} from "../boards/index.js" */
/** @import {Labels} from "./labels.js" */
/** @import {TableState} from "../types.js" */

const LOW_MS = 10_000;

/** @param {number} ms */
function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return ms < LOW_MS ? `${text}.${Math.floor(ms / 100) % 10}` : text;
}

export class Players {
  far = h("div", "players far");
  near = h("div", "players near");
  /** @type {HTMLElement[]} */
  #clocks = [];
  /** @type {TableState | undefined} */
  #latest;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticking = setInterval(() => this.#tick(), 100);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /**
   * @param {Labels} labels
   * @param {Board<unknown>} board
   * @param {{side: number, toMove: number | null, present?: number[],
   *   cover?: (seat: number) => void}} now
   */
  show({ seats, titles, fixedTitles, own }, board, { side, toMove, present, cover }) {
    /** @param {number} at */
    const strip = (at) => {
      const seat = seats[at];
      const isAway = present && !seat.bot && !seat.open && !present.includes(at);
      const unnamed = at === own ? say("page-you") : fixedTitles[at];
      const name = seat.open ? say("page-open-seat") : playerName(seat, unnamed);
      const notes = [
        name !== titles[at] && titles[at],
        isAway && say(seat.covered ? "page-covered" : "page-away"),
      ];
      this.#clocks[at] ??= h("span", { class: "clock", role: "timer" });
      return h(
        "div",
        ["player", at === toMove && "to-move", isAway && "away"].filter(Boolean).join(" "),
        h("span", `piece ${board.piece(seat.colour)}`),
        h("p", {}, h("bdi", {}, name), h("small", {}, notes.filter(Boolean).join(" · "))),
        isAway && !seat.covered && cover && button("chip", () => cover(at), say("page-cover")),
        this.#clocks[at],
      );
    };
    const shown = seats.length > 1 ? [...seats.keys()] : [];
    const key = [seats, own, side, toMove, present, Boolean(cover)];
    renderIfChanged(this.far, key, () => shown.filter((at) => at !== side).map(strip));
    renderIfChanged(this.near, key, () => shown.filter((at) => at === side).map(strip));
    this.#tick();
  }

  /**
   * The clocks follow the server at once, even while a move is being animated.
   * @param {TableState} state
   */
  setClocks(state) {
    this.#latest = state;
  }

  #tick() {
    if (!this.#latest?.clocks) return;
    const { clocks, receivedAt, you } = this.#latest;
    for (const [seat, clock] of this.#clocks.entries()) {
      const isRunning = seat === clocks.running;
      const ms = Math.max(0, clocks.ms[seat] - (isRunning ? performance.now() - receivedAt : 0));
      const isLow = ms < LOW_MS;
      if (isLow && isRunning && you.includes(seat) && !clock.classList.contains("low")) {
        announce(say("page-low-time"));
      }
      clock.classList.toggle("running", isRunning);
      clock.classList.toggle("low", isLow);
      renderIfChanged(clock, clockText(ms), () => [clockText(ms)]);
    }
  }
}
