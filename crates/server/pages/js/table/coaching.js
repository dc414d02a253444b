// The coach at a table: a hint in two steps, the overlay, and the next level after a win.

import { call } from "../api.js";
import { Speech, saying } from "../coach/speech.js";
import { gameOf, say } from "../contents.js";
import { button, icon, refill, set } from "../dom.js";
import { rememberLevel, start } from "../start.js";

/** @import {Hint, Remark, State} from "../types.js" */

export class Coaching {
  /** @type {State | undefined} */
  #state;
  /** @type {(Hint & {seq: number}) | undefined} */
  #hint;
  /** @type {(Remark & {seq: number}) | undefined} */
  #overlay;
  /** @type {{bot: string, why: string} | undefined} */
  #next;
  /** How often a hint was asked for in this position. */
  #asked = 0;
  #wantsOverlay = false;
  #hintButton = button("", () => this.#askHint());
  #overlayButton = button("", () => this.#switchOverlay());
  #nextButton = button("primary", () => this.#stepUp(), say("page-next-level"));
  buttons = [this.#nextButton, this.#hintButton, this.#overlayButton];
  #ask;

  /**
   * @param {HTMLElement} stage
   * @param {(type: "hint" | "overlay") => void} ask
   */
  constructor(stage, ask) {
    this.speech = new Speech(stage);
    this.#ask = ask;
  }

  #askHint() {
    if (this.#hint?.seq !== this.#state?.seq) this.#ask("hint");
    this.#asked++;
    this.#draw();
  }

  #switchOverlay() {
    [this.#wantsOverlay, this.#asked] = [!this.#wantsOverlay, 0];
    if (this.#wantsOverlay) this.#ask("overlay");
    this.#draw();
  }

  #stepUp() {
    if (!this.#state || !this.#next) return;
    rememberLevel(this.#state.game, this.#next.bot);
    return start({ game: this.#state.game });
  }

  /** @param {Hint & Remark & {type: string, seq: number}} message */
  hear(message) {
    if (message.type === "hint") this.#hint = message;
    else this.#overlay = message;
    this.#draw();
  }

  /** Whatever was asked for will not come. */
  refused() {
    if (this.#hint?.seq !== this.#state?.seq) this.#asked = 0;
  }

  /** @param {State} state Its board has just been drawn. */
  show(state) {
    const before = this.#state;
    this.#state = state;
    if (state.seq !== before?.seq) {
      [this.#asked, this.#next] = [0, undefined];
      // A new game starts without it, and so unassisted.
      this.#wantsOverlay &&= state.round === before?.round && state.can_be_coached;
      if (this.#wantsOverlay) this.#ask("overlay");
      const hasWon = state.you.some((seat) => state.outcome?.winners.includes(seat));
      if (hasWon && state.id !== null && state.seats.some(({ bot }) => bot)) this.#askNext(state);
    }
    this.#draw();
  }

  /** @param {State} state */
  async #askNext({ id, seq }) {
    const next = await call(`history/${id}/next-level`).catch(() => null);
    if (next?.bot && seq === this.#state?.seq) this.#next = next;
    this.#draw();
  }

  #draw() {
    if (!this.#state) return;
    const { seq, can_be_coached: isAllowed, you, to_move, game } = this.#state;
    const hint = this.#hint?.seq === seq ? this.#hint : undefined;
    const told = hint
      ? [hint.nudge, hint.answer][Math.min(this.#asked, 2) - 1]
      : saying(say("page-coach-thinking"));
    // The old overlay stays until the next comes, so that the board does not flicker.
    const overlay = this.#wantsOverlay ? this.#overlay : null;
    this.speech.show(overlay, this.#asked > 0 ? told : null, this.#next && saying(this.#next.why));

    const name = gameOf(game)?.overlay;
    const label = say(this.#asked > 0 ? "page-show-move" : "page-hint");
    refill(this.#hintButton, label, () => [icon("hint"), label]);
    set(this.#hintButton, { hidden: !isAllowed, disabled: !you.some((seat) => seat === to_move) });
    refill(this.#overlayButton, name ?? "", () => [icon("overlay"), name]);
    set(this.#overlayButton, {
      hidden: !isAllowed || !name,
      "aria-pressed": String(this.#wantsOverlay),
    });
    this.#nextButton.hidden = !this.#next;
  }
}
