// What a player can do beside moving: take back, resign, rematch, and answer such offers.

import { gameOf, say } from "../contents.js";
import { button, form, h, icon, refill } from "../dom.js";
import { confirmFirst, dialog } from "../notices.js";
import { invitation } from "./lobby.js";

/** @import {Naming} from "./naming.js" */
/** @import {Command, State} from "../types.js" */

/**
 * An offer that stands, in words.
 * @param {State} state
 * @param {Naming} naming
 */
export function offerText({ offer, you }, { names }) {
  if (!offer) return "";
  if (you.some((seat) => offer.agreed.includes(seat))) return say(`page-asked-${offer.what}`);
  return say(`page-offer-${offer.what}`, { who: names[offer.by] });
}

export class Actions {
  offer = h("div", "offer");
  #buttons;
  #replay = h("a", "button", icon("play"), say("page-replay"));
  #review = h("a", "button", icon("review"), say("review-title"));
  #send;

  /**
   * @param {string} code
   * @param {(command: Command) => void} send
   * @param {HTMLElement} zoom
   */
  constructor(code, send, zoom) {
    const resign = () =>
      confirmFirst(say("resign-question"), say("resign-title"), () => send({ type: "resign" }));
    const invite = () => dialog(say("page-invite-watch"), invitation(code));
    /** @type {(what: "takeback" | "rematch") => () => void} */
    const ask = (what) => () => send({ type: "offer", what });
    this.#send = send;
    this.#buttons = {
      rematch: button("primary", ask("rematch"), icon("again"), say("page-rematch")),
      takeBack: button("", ask("takeback"), icon("undo"), say("page-take-back")),
      resign: button("", resign, icon("flag"), say("resign-title")),
      invite: button("", invite, icon("link"), say("page-invite")),
    };
    const { rematch, takeBack, resign: giveUp, invite: share } = this.#buttons;
    this.element = h(
      "div",
      "actions",
      rematch,
      this.#review,
      this.#replay,
      takeBack,
      giveUp,
      share,
      zoom,
    );
  }

  /**
   * @param {State} state
   * @param {Naming} naming
   */
  show(state, naming) {
    const { you, offer, outcome, seats } = state;
    const { rematch, takeBack, resign, invite } = this.#buttons;
    invite.hidden = seats.some(({ open }) => open) && !outcome;
    const isPlaying = you.length > 0 && state.to_move !== null && seats.length > 1;
    rematch.hidden = !state.can_rematch || seats.length === 1 || Boolean(offer);
    takeBack.hidden = resign.hidden = !isPlaying;
    takeBack.disabled = !state.can_take_back;
    this.#replay.hidden = !(outcome && you.length > 0 && state.id !== null);
    this.#review.hidden = this.#replay.hidden;
    this.#review.href = `/review/${state.id}`;
    this.#replay.href = `/history/${state.id}`;

    const text = offerText(state, naming);
    const hasAgreed = you.some((seat) => offer?.agreed.includes(seat));
    const accept = () => this.#send({ type: "accept", what: offer?.what });
    const decline = () => this.#send({ type: "decline" });
    const answers = () =>
      hasAgreed
        ? [button("", decline, say("page-cancel"))]
        : [button("primary", accept, say("page-accept")), button("", decline, say("page-decline"))];
    refill(this.offer, text, () =>
      text ? [h("p", {}, text), ...(you.length ? answers() : [])] : [],
    );
  }
}

/**
 * The keys, and a field in which a move can be typed.
 * @param {string} spec
 * @param {string} keys
 * @param {(move: string) => void} play
 */
export function keyboardHelp(spec, keys, play) {
  const attributes = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const input = h("input", { ...attributes, maxlength: 200, "aria-label": say("page-type-move") });
  input.placeholder = say("page-type-move");
  const submit = () => {
    if (input.value.trim()) play(input.value);
    input.value = "";
  };
  return h(
    "details",
    "keyboard",
    h("summary", {}, say("page-keyboard")),
    h("p", {}, keys),
    form("joined", submit, input, h("button", {}, say("menu-play"))),
    h("p", {}, say(`${gameOf(spec)?.name}-move-help`)),
  );
}
