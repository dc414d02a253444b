// Racing on one device: against a level, or against one's own best game.

import { api } from "../api.js";
import { say } from "../contents.js";
import { hasServer } from "../deployment.js";
import { button, h, icon, select, setChildren } from "../dom.js";
import { start } from "../start.js";
import { loadLocal, saveLocal } from "../storage.js";
import { seconds } from "../table/labels.js";

/** @import {Pace, Pacer, State} from "../protocol.js" */
/** @import {Bar} from "./bars.js" */

export class Rival {
  #choice = select({}, [], "");
  #friends = button("", () => start({ game: this.#game, race: true }), icon("link"));
  element = h(
    "div",
    "rival",
    h("label", "field", h("span", {}, say("race-against")), this.#choice),
    hasServer && this.#friends,
  );
  /** @type {Pacer[]} */
  #pacers = [];
  #game = "";
  #round = -1;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    this.#friends.append(say("race-friends"));
    this.#choice.addEventListener("change", () => {
      saveLocal("rival", this.#choice.value);
      redraw();
    });
  }

  /** The last game may have been a new best, so each game asks again. @param {State} state */
  async #load({ game, round, seats }) {
    [this.#game, this.#round] = [game, round];
    this.#pacers = (await api.pacers(game, seats[0].name)).pacers;
    const chosen = loadLocal("rival", "");
    const choices = [{ name: "", label: say("race-nobody") }, ...this.#pacers];
    setChildren(
      this.#choice,
      ...choices.map(({ name, label }) => new Option(label, name, false, name === chosen)),
    );
    this.#redraw();
  }

  /**
   * The two bars, if there is a rival, and who won.
   * @param {State} state
   * @param {Pace | null} pace As it stands now.
   * @returns {{bars: Bar[], result?: string}}
   */
  show(state, pace) {
    // A game goes on without its rivals, if they cannot be had.
    if (state.round !== this.#round) this.#load(state).catch(() => {});
    const pacer = this.#pacers.find(({ name }) => name === this.#choice.value);
    const total = pacer && pace ? pacer.fixed_ms + pacer.ms_per_3bv * pace["3bv"] : 0;
    const lead = total - (pace?.ms ?? 0);
    const verdict = say(lead > 0 ? "race-ahead" : "race-behind", {
      seconds: seconds(Math.abs(lead)),
    });
    if (!pacer) return { bars: [] };
    const passed = pacer.splits.filter((share) => pace && share * total <= pace.ms);
    const bars = [
      { name: say("page-you"), share: pace ? pace["3bv_done"] / pace["3bv"] : 0, isOwn: true },
      { name: pacer.label.split(" (")[0], share: passed.length / pacer.splits.length },
    ];
    return { bars, result: state.pace ? verdict : undefined };
  }
}
