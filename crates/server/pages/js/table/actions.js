// What a player can do beside moving: take back, resign, rematch, and answer such offers.

import { formatList, gameOf, say } from "../contents.js";
import { hasServer, href } from "../deployment.js";
import { button, form, h, icon, renderIfChanged, setDisabled } from "../dom.js";
import { askToConfirm, dialog } from "../notices.js";
import { invitation } from "./lobby.js";

/** @import {Labels} from "./labels.js" */
/** @import {OfferKind, State} from "../protocol.js" */
/** @import {Send} from "../types.js" */

/**
 * The current offer in words, with who has yet to agree.
 * @param {State} state
 * @param {Labels} labels
 */
export function offerText({ offer, you }, { names }) {
  if (!offer) return "";
  const values = { who: names[offer.by], count: offer.moves };
  const request = you.includes(offer.by)
    ? say(`page-asked-${offer.what}`, values)
    : say(`page-offer-${offer.what}`, values);
  const others = offer.waiting.filter((seat) => !you.includes(seat)).map((seat) => names[seat]);
  if (others.length === 0) return request;
  const id = others.length < offer.waiting.length ? "page-offer-waiting-too" : "page-offer-waiting";
  return `${request} ${say(id, { names: formatList(others), count: others.length })}`;
}

export class Actions {
  offer = h("div", "offer");
  #buttons;
  #replay = h("a", "button", icon("play"), say("page-replay"));
  #review = h("a", "button", icon("review"), say("review-title"));
  #send;
  /** @type {State | undefined} */
  #state;
  #resignQuestion = "";

  /**
   * @param {string} code
   * @param {Send} send
   * @param {HTMLElement} zoom
   */
  constructor(code, send, zoom) {
    const resign = () =>
      askToConfirm(this.#resignQuestion, say("resign-title"), () => send({ type: "resign" }));
    const invite = () => dialog(say("page-invite-watch"), invitation(code));
    /** @type {(what: OfferKind) => () => void} */
    const ask = (what) => () => send({ type: "offer", what });
    this.#send = send;
    this.#buttons = {
      rematch: button("primary", ask("rematch"), icon("again"), say("page-rematch")),
      takeBack: button("", ask("takeback"), icon("undo"), say("page-take-back")),
      resign: button("", resign, icon("flag"), say("resign-title")),
      invite: hasServer
        ? button("", invite, icon("link"), say("page-invite"))
        : button("", () => this.#share(), icon("link"), say("site-share")),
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

  async #share() {
    const { id, ply = 0 } = this.#state ?? {};
    if (id) await (await import("../game-link.js")).showGameLink(id, ply);
  }

  /**
   * @param {State} state
   * @param {Labels} labels
   */
  show(state, labels) {
    const { you, offer, outcome, seats } = state;
    const { rematch, takeBack, resign, invite } = this.#buttons;
    this.#state = state;
    const resigner = you.find((seat) => seat === state.to_move) ?? you[0];
    this.#resignQuestion =
      you.length > 1
        ? say("resign-question-seat", { seat: labels.names[resigner] })
        : say("resign-question");
    // Beside the link for a friend's move, a second link would be sent by mistake.
    const canShare = state.can_export && !state.to_send && !(state.is_by_link && !outcome);
    const isInviting =
      (seats.some(({ open }) => open) && !outcome) || state.race?.phase === "waiting";
    invite.hidden = hasServer ? isInviting : !canShare;
    const hasRivals = seats.length > 1 || Boolean(state.race);
    const isPlaying = you.length > 0 && state.to_move !== null && hasRivals;
    rematch.hidden = !state.can_rematch || !hasRivals || Boolean(offer);
    takeBack.hidden = resign.hidden = !isPlaying;
    takeBack.hidden ||= state.is_by_link || Boolean(state.race);
    setDisabled(takeBack, !state.can_take_back);
    this.#replay.hidden = !(outcome && you.length > 0 && state.id !== null);
    this.#replay.lastChild?.replaceWith(say(state.progress ? "page-replay-pace" : "page-replay"));
    this.#review.hidden = this.#replay.hidden;
    this.#review.href = href(`/review/${state.id}`);
    this.#replay.href = href(`/history/${state.id}`);

    const text = offerText(state, labels);
    const hasAgreed = you.some((seat) => offer?.agreed.includes(seat));
    const accept = () => offer && this.#send({ type: "accept", what: offer.what });
    const decline = () => this.#send({ type: "decline" });
    const answers = () =>
      hasAgreed
        ? [button("", decline, say("page-cancel"))]
        : [button("primary", accept, say("page-accept")), button("", decline, say("page-decline"))];
    renderIfChanged(this.offer, [text, hasAgreed], () =>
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
