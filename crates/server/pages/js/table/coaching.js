// The coach at a table: a hint in two steps, the overlay, and the next level or lesson after a game.

import { api } from "../api.js";
import { CoachPanel, plainRemark } from "../coach/panel.js";
import { Playback } from "../coach/playback.js";
import { gameOf, say } from "../contents.js";
import { button, icon, renderIfChanged, set, setDisabled } from "../dom.js";
import { courseAfterGame } from "../learn/onward.js";
import { navigate } from "../router.js";
import { rememberLevel, start } from "../start.js";

/** @import {State} from "../protocol.js" */
/** @import {CoachMessage} from "../types.js" */

export class Coaching {
  /** @type {State | undefined} */
  #state;
  /** @type {Extract<CoachMessage, {type: "hint"}> | undefined} */
  #hint;
  /** @type {Extract<CoachMessage, {type: "overlay"}> | undefined} */
  #overlay;
  /** @type {{bot: string, why: string} | undefined} */
  #nextLevel;
  /** How often Hint was pressed in this position: once shows the nudge, twice the move. */
  #hintStep = 0;
  #wantsOverlay = false;
  #hintButton = button("", () => this.#askHint());
  #overlayButton = button("", () => this.#toggleOverlay());
  #nextButton = button("primary", () => this.#playNextLevel(), say("page-next-level"));
  #lessonButton = button("primary", () => navigate(courseAfterGame()), say("lesson-next"));
  buttons = [this.#lessonButton, this.#nextButton, this.#hintButton, this.#overlayButton];
  #ask;

  /**
   * @param {HTMLElement} stage
   * @param {(type: CoachMessage["type"]) => void} ask
   * @param {() => void} redraw Draws the board again.
   * @param {AbortSignal} signal
   */
  constructor(stage, ask, redraw, signal) {
    this.playback = new Playback(stage, redraw, signal);
    this.panel = new CoachPanel(stage);
    this.#ask = ask;
  }

  #askHint() {
    if (this.#hint?.seq !== this.#state?.seq) this.#ask("hint");
    this.#hintStep++;
    this.#draw();
  }

  #toggleOverlay() {
    this.playback.stop();
    [this.#wantsOverlay, this.#hintStep] = [!this.#wantsOverlay, 0];
    if (this.#wantsOverlay) this.#ask("overlay");
    this.#draw();
  }

  #playNextLevel() {
    if (!this.#state || !this.#nextLevel) return;
    rememberLevel(this.#state.game, this.#nextLevel.bot);
    return start({ game: this.#state.game });
  }

  /** @param {CoachMessage} message */
  receive(message) {
    if (message.type === "hint") this.#hint = message;
    else this.#overlay = message;
    this.#draw();
    if (message.type === "hint" && this.#hintStep > 0) this.panel.bringIntoSight(this.#hintButton);
  }

  /** Stops waiting for a hint, because the server has refused something. */
  refused() {
    if (this.#hint?.seq !== this.#state?.seq) this.#hintStep = 0;
  }

  /** @param {State} state Its board has just been drawn. */
  show(state) {
    const before = this.#state;
    this.#state = state;
    if (state.seq !== before?.seq) {
      [this.#hintStep, this.#nextLevel] = [0, undefined];
      // The overlay counts as help, so each new game starts with it off.
      this.#wantsOverlay &&= state.round === before?.round && state.can_be_coached;
      // An overlay is made from one seat's view, and could tell the next player about that hand.
      if (state.viewer !== before?.viewer) this.#overlay = undefined;
      if (this.#wantsOverlay && state.curtain === null) this.#ask("overlay");
      const hasWon = state.you.some((seat) => state.outcome?.winners.includes(seat));
      if (hasWon && state.seats.some(({ bot }) => bot)) this.#loadNextLevel(state);
    }
    this.#draw();
  }

  /** @param {State} state */
  async #loadNextLevel({ id, seq }) {
    if (id === null) return;
    const { bot, why } = (await api.nextLevel(id).catch(() => null)) ?? {};
    if (bot && why && seq === this.#state?.seq) this.#nextLevel = { bot, why };
    this.#draw();
  }

  #draw() {
    if (!this.#state) return;
    const { seq, can_be_coached: isAllowed, you, to_move, game, curtain } = this.#state;
    const hint = this.#hint?.seq === seq ? this.#hint : undefined;
    const hintRemark = hint
      ? [hint.nudge, hint.answer][Math.min(this.#hintStep, 2) - 1]
      : plainRemark(say("page-coach-thinking"));
    this.playback.offer(
      this.#hintStep > 1 && hint && hint.line.length > 1 ? hint.steps : undefined,
    );
    // The old overlay stays until the next one arrives, so that the board does not flicker.
    this.panel.show(
      this.#wantsOverlay ? this.#overlay : null,
      this.#hintStep > 0 ? this.playback.remark(hintRemark) : null,
      this.#nextLevel && plainRemark(this.#nextLevel.why),
    );

    const name = gameOf(game)?.overlay;
    const label = say(this.#hintStep > 0 ? "page-show-move" : "page-hint");
    const canAsk = curtain === null && you.some((seat) => seat === to_move);
    renderIfChanged(this.#hintButton, label, () => [icon("hint"), label]);
    this.#hintButton.hidden = !isAllowed;
    setDisabled(this.#hintButton, !canAsk || this.#hintStep > 1);
    renderIfChanged(this.#overlayButton, name ?? "", () => [icon("overlay"), name]);
    set(this.#overlayButton, {
      hidden: !isAllowed || !name,
      "aria-pressed": String(this.#wantsOverlay),
    });
    setDisabled(this.#overlayButton, curtain !== null);
    this.#nextButton.hidden = !this.#nextLevel;
    this.#lessonButton.hidden = !this.#state.outcome || !courseAfterGame();
  }
}
