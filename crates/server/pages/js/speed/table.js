// What a table has in a game against the clock: the figures as the game goes on, and any race.

import { h, renderIfChanged } from "../dom.js";
import { paceFigures } from "../table/labels.js";
import { showBars } from "./bars.js";
import { RaceLobby, raceResult } from "./race.js";
import { Rival } from "./rival.js";

/** @import {Pace, Race} from "../protocol.js" */
/** @import {Send, TableState} from "../types.js" */

const TICK_MS = 250;

/**
 * The figures after the time has run on from the last move.
 * @param {TableState} state
 * @returns {Pace | null}
 */
function paceNow({ progress, timer_running, turn_ms, receivedAt }) {
  if (!progress || !timer_running) return progress;
  const [ms, done] = [progress.ms + turn_ms + performance.now() - receivedAt, progress["3bv_done"]];
  // The first square takes no time, so at first any speed would be absurd.
  const isKnown = ms >= 1000 && done > 0;
  return {
    ...progress,
    ms,
    "3bv_per_second": isKnown ? (1000 * done) / ms : null,
    estimated_ms: isKnown ? (ms * progress["3bv"]) / done : null,
  };
}

export class SpeedTable {
  bars = h("div", "bars");
  #figures = h("ul", "pace-figures");
  #rival = new Rival(() => this.#draw());
  panel = h("div", "speed", this.#figures, this.#rival.element);
  /** @type {TableState | undefined} */
  #state;
  /** @type {{race: Race, receivedAt: number} | undefined} */
  #standings;
  /** @type {RaceLobby | undefined} */
  #lobby;

  /**
   * @param {{code: string, send: Send, centre: HTMLElement, isRace: boolean}} table
   * @param {AbortSignal} signal
   */
  constructor({ code, send, centre, isRace }, signal) {
    this.#lobby = isRace ? new RaceLobby(code, send) : undefined;
    centre.append(...(this.#lobby?.elements ?? []));
    const ticking = setInterval(() => this.#draw(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /**
   * @param {TableState} state
   * @param {{race: Race, receivedAt: number}} [standings] They may be newer than the state.
   */
  show(state, standings) {
    [this.#state, this.#standings] = [state, standings];
    this.#draw();
  }

  #draw() {
    const [state, standings] = [this.#state, this.#standings];
    if (!state) return;
    const pace = paceNow(state);
    const figures = pace && !state.outcome ? paceFigures(pace).slice(1) : [];
    renderIfChanged(this.#figures, figures, () => figures.map((text) => h("li", {}, text)));
    this.#rival.element.hidden = Boolean(this.#lobby) || state.you.length === 0;
    if (this.#lobby && standings) {
      const age = performance.now() - standings.receivedAt;
      showBars(this.bars, this.#lobby.show(standings.race, age), raceResult(standings.race));
    } else if (!this.#rival.element.hidden) {
      const { bars, result } = this.#rival.show(state, pace);
      showBars(this.bars, bars, result);
    }
  }
}
