// A race with friends: the panel in which they gather, the countdown and the standings.

import { say } from "../contents.js";
import { button, h, renderIfChanged, setDisabled } from "../dom.js";
import { announce } from "../notices.js";
import { loadLocal } from "../storage.js";
import { seconds } from "../table/labels.js";
import { invitation, nameField } from "../table/lobby.js";

/** @import {Race, Racer} from "../protocol.js" */
/** @import {Send} from "../types.js" */
/** @import {Bar} from "./bars.js" */

/** @type {(racer: Racer, at: number) => string} */
const nameOf = ({ name, is_you }, at) =>
  is_you ? say("page-you") : name || say("seat-by-order", { number: at + 1 });

export class RaceLobby {
  #heading = h("h2");
  #racers = h("ol", "racers");
  #name = nameField();
  #join = button("primary", () => this.#sit(), say("race-join"));
  #start = button("primary", () => this.#send({ type: "start" }), say("race-start"));
  #leave = button("", () => this.#send({ type: "stand", seat: 0 }), say("race-leave"));
  #wait = h("p", "muted", say("sentence", { text: say("race-wait") }));
  #countdown = h("p", { class: "countdown", hidden: true });
  #panel;
  #invitation;
  #isRacer = false;
  #phase = "";
  #send;

  /**
   * @param {string} code
   * @param {Send} send
   */
  constructor(code, send) {
    this.#send = send;
    this.#invitation = invitation(code);
    this.#name.addEventListener("change", () => this.#isRacer && this.#sit());
    this.#panel = h(
      "div",
      { class: "lobby panel", hidden: true },
      this.#heading,
      h("p", {}, say("race-about")),
      this.#invitation,
      this.#name,
      this.#racers,
      this.#wait,
      h("div", "row", this.#join, this.#start, this.#leave),
    );
    /** They lie over the board. */
    this.elements = [this.#panel, this.#countdown];
  }

  #sit() {
    this.#send({ type: "sit", seat: 0, name: loadLocal("name", "") });
  }

  /**
   * @param {Race} race
   * @param {number} age The milliseconds since it came.
   * @returns {Bar[]}
   */
  show(race, age) {
    const { phase, racers, can_join, can_start } = race;
    const own = racers.find(({ is_you }) => is_you);
    this.#isRacer = Boolean(own);
    this.#panel.hidden = phase !== "waiting";
    this.#heading.textContent = own ? say("race-invite") : say("race-invited");
    this.#invitation.hidden = this.#start.hidden = this.#leave.hidden = !own;
    this.#join.hidden = !can_join;
    this.#wait.hidden = !own || can_start;
    setDisabled(this.#start, !can_start);
    const names = racers.map((racer, at) =>
      racer.is_present ? nameOf(racer, at) : `${nameOf(racer, at)} · ${say("page-away")}`,
    );
    renderIfChanged(this.#racers, names, () => names.map((it) => h("li", {}, h("bdi", {}, it))));
    this.#countdown.hidden = phase !== "countdown";
    this.#countdown.textContent = String(Math.max(1, Math.ceil((race.starts_in_ms - age) / 1000)));
    if (phase !== this.#phase && phase === "countdown") announce(say("race-get-ready"));
    if (phase !== this.#phase && phase === "running") announce(say("race-go"));
    this.#phase = phase;
    if (phase === "waiting") return [];

    const bars = racers.map((racer, at) => ({
      name: phase === "over" ? `${racer.place}. ${nameOf(racer, at)}` : nameOf(racer, at),
      share: racer["3bv_done"] / (race["3bv"] ?? 1),
      note: noteOn(racer),
      isOwn: racer.is_you,
      isOut: racer.result === "lost" || racer.result === "resigned",
      place: phase === "over" ? racer.place : 0,
    }));
    return bars.toSorted((a, b) => a.place - b.place);
  }
}

/** Who won, once the race is over. @param {Race} race */
export function raceResult({ phase, racers }) {
  if (phase !== "over") return "";
  const first = racers.filter(({ place, result }) => place === 1 && result === "won");
  if (first.length === 0) return say("race-no-winner");
  if (first.some(({ is_you }) => is_you)) return say("race-you-won");
  return say("history-won-by", {
    winners: first.map((it) => nameOf(it, racers.indexOf(it))).join(", "),
  });
}

/** @param {Racer} racer */
function noteOn({ result, ms, is_present }) {
  if (result === "won") return say("pace-seconds", { seconds: seconds(ms) });
  if (result) return say(`race-result-${result}`);
  return is_present ? "" : say("page-away");
}
