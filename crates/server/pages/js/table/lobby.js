// The panel that lies over the board until every seat is taken.

import { api } from "../api.js";
import { botsToOffer, contents, gameOf, say } from "../contents.js";
import { button, h, renderIfChanged, select, set } from "../dom.js";
import { DoubleTapGuard } from "../double-tap.js";
import { copyableLink, lanAdvice, qrCode } from "../share.js";
import { loadLocal, saveLocal } from "../storage.js";
import { playerName } from "./labels.js";

/** @import {Labels} from "./labels.js" */
/** @import {ClientMessage, State} from "../protocol.js" */
/** @import {Send} from "../types.js" */

/**
 * The link to a table, with its QR code if other devices can open it.
 * @param {string} code
 */
export function invitation(code) {
  const address = contents.shared_address;
  return h(
    "div",
    "invitation",
    copyableLink(`${address ?? location.origin}/t/${code}`, say("page-link")),
    address ? qrCode(`/api/v1/tables/${code}/qr`) : lanAdvice(say("page-loopback")),
  );
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => h("label", "field", h("span", {}, label), control);

/** @param {string} autocomplete */
function nameInput(autocomplete) {
  const placeholder = say("page-optional");
  return h("input", { maxlength: contents.name_length, autocomplete, placeholder });
}

/** An input for the visitor's name, which is stored for the next table. */
function ownNameInput() {
  const input = set(nameInput("nickname"), { value: loadLocal("name", "") });
  input.addEventListener("input", () => saveLocal("name", input.value));
  return input;
}

export function nameField() {
  return field(say("page-your-name"), ownNameInput());
}

/** @param {State} state */
function timeControl({ clocks }) {
  if (!clocks) return "";
  const [minutes, seconds] = [+(clocks.ms[0] / 60_000).toFixed(2), clocks.increment_ms / 1000];
  const time = say("page-time-control", { minutes });
  return seconds > 0 ? `${time} ${say("page-increment", { seconds })}` : time;
}

/**
 * The inputs are made once and never replaced, so that a change at the table does not interrupt typing.
 */
export class Lobby {
  #heading = h("h2");
  #invitation;
  #timeControl = h("p");
  #name = ownNameInput();
  #seatList = h("div", "seats");
  /** @type {{occupant: HTMLElement, buttons: HTMLElement}[]} */
  #rows = [];
  #bot = select({}, [], "");
  #botField = field(say("page-which-bot"), this.#bot);
  #secondName = nameInput("off");
  #secondSeats = h("div", "row");
  #secondPerson = h(
    "details",
    "second-person",
    h("summary", {}, say("page-add-person")),
    field(say("page-their-name"), this.#secondName),
    this.#secondSeats,
  );
  #guard = new DoubleTapGuard(() => this.#updateLock());
  /** @type {State | undefined} */
  #state;
  /** @type {number | undefined} The seat that "Your name" belongs to. */
  #ownSeat;
  /** Whether the typed name has yet to be sent. */
  #isNameEdited = false;
  /** Whether a command that changes the seats has had no answer yet. */
  #isAwaitingServer = false;
  #send;

  /**
   * @param {string} code
   * @param {Send} send
   */
  constructor(code, send) {
    this.#send = send;
    this.#invitation = invitation(code);
    this.#name.addEventListener("input", () => {
      this.#isNameEdited = true;
    });
    this.#name.addEventListener("blur", () => this.#sendName());
    this.#name.addEventListener("keydown", ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      if (this.#ownSeat !== undefined) this.#sendName();
      else this.#sit(this.#state?.seats.findIndex(({ open }) => open) ?? 0);
    });
    this.element = h(
      "div",
      { class: "lobby panel", hidden: true },
      this.#heading,
      this.#invitation,
      this.#timeControl,
      field(say("page-your-name"), this.#name),
      this.#seatList,
      this.#botField,
      this.#secondPerson,
    );
  }

  /**
   * @param {State} state
   * @param {Labels} labels
   * @param {ClientMessage[]} pending The commands that the server has not answered.
   */
  show(state, labels, pending) {
    const { you, seats } = state;
    const isWaiting = state.to_move === null && !state.outcome;
    if (!isWaiting && this.element.hidden) return;
    const before = this.#state;
    this.#state = state;
    this.#isAwaitingServer = pending.some((command) =>
      command.type === "sit"
        ? !you.includes(command.seat)
        : command.type === "stand" || command.type === "bot",
    );
    if (!you.some((seat) => seat === this.#ownSeat)) {
      this.#ownSeat = you.find((seat) => seats[seat].name === this.#name.value) ?? you.at(0);
      if (this.#ownSeat !== undefined && !this.#isNameEdited) {
        this.#name.value = seats[this.#ownSeat].name;
      }
    }
    const isTyping = isWaiting && document.activeElement === this.#name;
    this.element.hidden = !isWaiting;
    if (isWaiting) {
      if (!before) this.#build(state, labels);
      /** @param {State} state */
      const layout = ({ seats, you }) => `${seats.map(({ open, bot }) => [open, bot])} ${you}`;
      if (!before || layout(before) !== layout(state)) this.#guard.start();
      this.#render(state, labels);
    }
    if (!isTyping) this.#sendName();
  }

  /**
   * @param {State} state
   * @param {Labels} labels
   */
  #build({ game }, { fixedTitles: titles }) {
    this.#rows = titles.map((title) => {
      const [occupant, buttons] = [h("bdi"), h("div", { class: "row", tabindex: -1 })];
      const text = h("p", {}, occupant, h("small", {}, title));
      this.#seatList.append(h("div", { role: "group", "aria-label": title }, text, buttons));
      return { occupant, buttons };
    });
    const fillBots = (/** @type {string[]} */ names, /** @type {string} */ chosen) => {
      // `adaptive` follows one player, and a lobby is for several.
      const bots = botsToOffer(game, names).filter(({ name }) => name !== "adaptive");
      const options = bots.map(
        (bot) =>
          new Option(playerName({ ...bot, bot: true }), bot.name, false, bot.name === chosen),
      );
      this.#bot.replaceChildren(...options);
    };
    api.setup(game).then(({ bots, default_bot }) => fillBots(bots, default_bot));
  }

  /**
   * @param {State} state
   * @param {Labels} labels
   */
  #render(state, labels) {
    const { seats, you } = state;
    const canManage = state.is_host || you.length > 0;
    const inviter = seats.findIndex(({ open, bot, name }) => !open && !bot && name);
    const welcome =
      inviter < 0 ? say("page-seat-free") : say("page-invited", { name: labels.names[inviter] });
    this.#heading.textContent = canManage ? say("page-invite-friend") : welcome;
    this.#invitation.hidden = this.#botField.hidden = !canManage;
    this.#timeControl.textContent = timeControl(state);
    this.#timeControl.hidden = !state.clocks;

    for (const [at, { occupant, buttons }] of this.#rows.entries()) {
      const unnamed = at === this.#ownSeat ? say("page-you") : say("player-no-name");
      occupant.textContent = seats[at].open
        ? say("page-open-seat")
        : playerName(seats[at], unnamed);
      occupant.classList.toggle("open", seats[at].open);
      const actions = this.#seatActions(state, labels, at);
      const hadFocus = buttons.contains(document.activeElement);
      renderIfChanged(buttons, actions, () =>
        actions.map(({ label, act, isPrimary }) => button(isPrimary ? "primary" : "", act, label)),
      );
      if (hadFocus && !buttons.contains(document.activeElement)) buttons.focus();
    }

    const open = [...seats.keys()].filter((seat) => seats[seat].open);
    this.#secondPerson.hidden = you.length === 0;
    renderIfChanged(this.#secondSeats, open, () =>
      open.map((seat) =>
        button(
          "",
          () => this.#addPerson(seat),
          say("page-add-as", { seat: labels.fixedTitles[seat] }),
        ),
      ),
    );
    this.#updateLock();
  }

  /**
   * @param {State} state
   * @param {Labels} labels
   * @param {number} seat
   * @returns {{label: string, act: () => void, isPrimary?: boolean}[]}
   */
  #seatActions({ seats, you, is_host, game }, { fixedTitles: titles, names }, seat) {
    const canManage = is_host || you.length > 0;
    const vacate = () => this.#changeSeats({ type: "stand", seat });
    if (you.includes(seat)) return [{ label: say("page-stand"), act: vacate }];
    if (seats[seat].bot && canManage) return [{ label: say("page-remove-bot"), act: vacate }];
    if (!seats[seat].open) return [];

    const partner = seats.findIndex(({ side, open }) => side === seats[seat].side && !open);
    const sitLabel =
      partner < 0
        ? say("page-sit", { seat: titles[seat] })
        : say("page-sit-with", { seat: titles[seat], partner: names[partner] });
    const sit = () => this.#sit(seat);
    const addBot = () => {
      const bot = this.#bot.value || (gameOf(game)?.default_bot ?? "");
      this.#changeSeats({ type: "bot", seat, bot });
    };
    return [
      you.length === 0 && { label: sitLabel, act: sit, isPrimary: true },
      you.length === 1 && { label: say("page-change-seat"), act: sit },
      canManage && { label: say("page-seat-bot"), act: addBot },
    ].flatMap((action) => action || []);
  }

  /** The seats take one command at a time, and none just after their buttons have changed. */
  get #isLocked() {
    return this.#isAwaitingServer || this.#guard.isActive;
  }

  #updateLock() {
    for (const control of this.element.querySelectorAll(".row > button")) {
      set(control, { "aria-disabled": String(this.#isLocked) });
    }
  }

  /** @param {ClientMessage} command */
  #changeSeats(command) {
    if (this.#isLocked) return;
    this.#isAwaitingServer = true;
    this.#send(command);
  }

  /** @param {number} seat */
  #sit(seat) {
    if (this.#isLocked) return;
    this.#isNameEdited = false;
    this.#changeSeats({ type: "sit", seat, name: this.#name.value, also: false });
  }

  /** @param {number} seat */
  #addPerson(seat) {
    if (this.#isLocked) return;
    const name = this.#secondName.value;
    this.#secondName.value = "";
    this.#secondPerson.open = false;
    this.#changeSeats({ type: "sit", seat, name, also: true });
  }

  /** A rename is a `sit` in one's own seat, so it waits for any change of seat that it would undo. */
  #sendName() {
    if (!this.#isNameEdited || this.#ownSeat === undefined || this.#isAwaitingServer) return;
    this.#isNameEdited = false;
    this.#send({ type: "sit", seat: this.#ownSeat, name: this.#name.value, also: false });
  }
}
