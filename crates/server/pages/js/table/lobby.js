// Before a game begins: inviting others, and taking a seat.

import { contents, say } from "../contents.js";
import { button, form, h, icon, select } from "../dom.js";
import { recall, remember } from "../kept.js";
import { toast } from "../notices.js";
import { setupOf } from "../start.js";

/** @import {Naming} from "./naming.js" */
/** @import {Command, State} from "../types.js" */

/** The link to a table, and who can open it. @param {string} code */
export function invitation(code) {
  const shared = contents.shared_address;
  const url = `${shared ?? location.origin}/t/${code}`;
  const link = h("input", { readonly: true, value: url, "aria-label": say("page-link") });
  link.addEventListener("focus", () => link.select());
  const copy = async () => {
    link.select();
    // A page on a home network is not secure, so it has only the older way to copy.
    if (isSecureContext) await navigator.clipboard.writeText(url);
    else document.execCommand("copy");
    toast(say("page-copied"));
  };
  const qr = { class: "qr", src: `/api/v1/tables/${code}/qr`, alt: say("page-qr") };
  return h(
    "div",
    "invitation",
    h("div", "joined", link, button("primary", copy, icon("copy"), say("page-copy"))),
    shared ? h("img", qr) : h("p", "warning", say("page-loopback"), h("code", {}, say("page-lan"))),
  );
}

/** The visitor's name, remembered for the next table. */
export function nameField() {
  const attributes = { maxlength: contents.name_length, autocomplete: "nickname" };
  const input = h("input", { ...attributes, value: recall("name", "") });
  input.placeholder = say("page-optional");
  input.addEventListener("input", () => remember("name", input.value));
  return h("label", "field", h("span", {}, say("page-your-name")), input);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {(command: Command) => void} send
 */
function botChoice({ game, seats }, seat, send) {
  const row = h("div", "joined");
  const label =
    seats.length > 2 ? say("page-seat-bot-as", { seat: seats[seat].title }) : say("page-seat-bot");
  setupOf(game).then(({ bots, default_bot }) => {
    const names = bots.map((name) => /** @type {[string, string]} */ ([name, name]));
    const choice = select({ "aria-label": say("page-which-bot") }, names, default_bot);
    const seatBot = () => send({ type: "bot", seat, bot: choice.value });
    row.append(choice, button("", seatBot, label));
  });
  return row;
}

/**
 * What lies over the board while a seat is open.
 * @param {string} code
 * @param {State} state
 * @param {Naming} naming
 * @param {(command: Command) => void} send
 */
export function lobby(code, state, { titles, names }, send) {
  const open = [...state.seats.keys()].filter((seat) => state.seats[seat].open);
  /** @param {number} seat */
  const sit = (seat) => send({ type: "sit", seat, name: recall("name", "") });
  const name = nameField();
  if (state.you.length > 0) {
    name.addEventListener("change", () => sit(state.you[0]));
    const heading = h("h2", {}, say("page-invite-friend"));
    return h(
      "div",
      "panel",
      heading,
      invitation(code),
      name,
      ...open.map((seat) => botChoice(state, seat, send)),
    );
  }
  const host = state.seats.findIndex((seat) => !seat.open && !seat.bot && seat.name);
  const heading = host < 0 ? say("page-seat-free") : say("page-invited", { name: names[host] });
  const { clocks } = state;
  const time = clocks && {
    minutes: +(clocks.ms[0] / 60_000).toFixed(2),
    seconds: clocks.increment_ms / 1000,
  };
  /** @param {number} seat */
  const label = (seat) => {
    const partner = state.seats.findIndex(
      ({ side, open }, at) => at !== seat && side === state.seats[seat].side && !open,
    );
    return say(partner < 0 ? "page-sit" : "page-sit-with", {
      seat: titles[seat],
      partner: names[partner],
    });
  };
  return form(
    "panel",
    () => sit(open[0]),
    h("h2", {}, heading),
    time && h("p", {}, say("page-time-control", time)),
    name,
    h("button", "primary", label(open[0])),
    ...open.slice(1).map((seat) => button("", () => sit(seat), label(seat))),
  );
}
