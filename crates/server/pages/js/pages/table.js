// A table: it ties the line to the board and to the panels around it.

import { upright } from "../boards/grid.js";
import { gameOf, say } from "../contents.js";
import { h, refill } from "../dom.js";
import { announce, clearToast, toast } from "../notices.js";
import { deadEnd, entitle, present } from "../router.js";
import { Actions, keyboardHelp, offerText } from "../table/actions.js";
import { Coaching } from "../table/coaching.js";
import { Line } from "../table/line.js";
import { lobby } from "../table/lobby.js";
import { MoveList } from "../table/moves.js";
import { Naming } from "../table/naming.js";
import { Players } from "../table/players.js";
import { Stage } from "../table/stage.js";

/** @import {Board, Picture} from "../boards/index.js" */
/** @import {Command, Failure, Page, Presence, State} from "../types.js" */

/** @param {State} state */
const sideOf = ({ you }) => (you.length === 1 ? you[0] : 0);

class Table {
  /** @type {State | undefined} The one on the screen, which may be behind the server's. */
  #state;
  /** @type {Presence | undefined} */
  #presence;
  /** Moves that the server has taken, and whose states wait to be shown. */
  #behind = 0;
  #moves = new MoveList();
  #title = h("h1");
  #rules = h("a", { target: "_blank" }, say("menu-rules"));
  #connection = h("p", { class: "connection", role: "status" }, say("page-connecting"));
  #watchers = h("p");
  #status = h("div", "status");
  #alarm = h("p", "warning");
  #lobby = h("div", "lobby");
  #aside = h("div", "aside");
  #keyboard = h("div");
  #code;
  #stage;
  #players;
  #actions;
  #coaching;
  #line;
  #leaving;

  /**
   * @param {string} code
   * @param {AbortSignal} leaving
   */
  constructor(code, leaving) {
    const stop = new AbortController();
    leaving.addEventListener("abort", () => stop.abort());
    this.#code = code;
    this.#leaving = leaving;
    this.#stage = new Stage(leaving);
    this.#players = new Players(leaving);
    this.#coaching = new Coaching(this.#stage.element, (type) => this.#line.ask(type));
    this.#actions = new Actions(code, (command) => this.#send(command), this.#stage.zoom);
    this.#actions.element.prepend(...this.#coaching.buttons);
    this.element = h(
      "main",
      "table",
      h(
        "div",
        "heading",
        this.#title,
        h("div", "facts", this.#connection, this.#watchers, this.#rules),
      ),
      this.#players.far,
      h("div", "centre", this.#stage.element, this.#lobby),
      this.#players.near,
      h(
        "div",
        "controls",
        this.#alarm,
        this.#status,
        this.#coaching.speech.element,
        this.#actions.offer,
        this.#actions.element,
      ),
      this.#aside,
      h("div", "extras", this.#keyboard),
    );
    this.element.dataset.loading = "";
    this.#line = new Line(
      code,
      {
        state: (state) => this.#receive(state),
        presence: (presence) => {
          this.#presence = presence;
          this.#refresh();
        },
        coach: (message) => this.#coaching.hear(message),
        refused: (error) => this.#refused(error),
        online: (isOnline, why) => this.#showConnection(isOnline, why),
        gone: ({ message }) => {
          stop.abort();
          present(deadEnd(message));
        },
      },
      stop.signal,
    );
    upright.addEventListener("change", () => this.#refresh(), { signal: leaving });
  }

  /** @param {Command} command */
  #send(command) {
    clearToast();
    if (!this.#line.send(command)) toast(say("page-too-much-waiting"));
    this.#refresh();
  }

  /** Alone, one may click ahead of the server. With others, a move is for the position shown. */
  #play = (/** @type {string} */ move) => {
    const { round, ply, seats } = this.#state ?? {};
    this.#send({ type: "move", move, ...(seats?.length === 1 ? {} : { round, ply }) });
  };

  /** @param {State} state */
  #board(state) {
    const { game, view, worths, seats, you } = state;
    const isAlone = seats.length === 1 && you.length === 1;
    const restart = isAlone ? () => this.#send({ type: "offer", what: "rematch" }) : undefined;
    const fitting = { game, view, worths, side: sideOf(state), play: this.#play, restart };
    return this.#stage.fit({ ...fitting, use: "table" }, upright.matches);
  }

  /**
   * @param {State} state
   * @param {Naming} naming
   * @returns {Picture<unknown>}
   */
  #picture(state, { names }) {
    const { you, to_move, outcome, seats, ply } = state;
    const commands = this.#line.pending;
    const restart =
      seats.length > 1 ? -1 : commands.findLastIndex(({ what }) => what === "rematch");
    const pending = commands.slice(restart + 1).flatMap(({ move }) => move ?? []);
    const isFree = seats.length === 1 || (pending.length === 0 && this.#behind === 0);
    const canMove = restart >= 0 || (to_move !== null && you.includes(to_move) && isFree);
    const running = () =>
      ply > 0 && !outcome ? state.turn_ms + performance.now() - state.heard : 0;
    return {
      ...{ view: state.view, move: state.moves.at(-1) ?? null, toMove: to_move, outcome, names },
      ...{ canMove, legal: canMove ? state.legal : [], pending, isRestarting: restart >= 0 },
      isShared: you.length > 1,
      elapsed: () => state.elapsed_ms + running(),
    };
  }

  /** @param {State} state */
  #receive(state) {
    this.#players.time(state);
    this.#behind++;
    this.#stage.enqueue(async (hurry) => {
      const [before, board] = [this.#state, this.#board(state)];
      const naming = new Naming(state.seats, state.you, board);
      if (before && state.frames && !hurry) {
        if (state.seats.length > 1) this.#coaching.speech.show();
        await board.pass?.(this.#picture(state, naming), state.frames, state.movers[state.ply - 1]);
      }
      this.#state = state;
      this.#behind--;
      if (this.#leaving.aborted) return;
      this.#draw(state);
      if (state.seq !== before?.seq) this.#tell(state, before, board, naming);
      if (state.outcome && before && !before.outcome) this.#showResult(state, naming);
      // The keyboard goes to the board when the page opens, and when what it was on has gone.
      const focused = document.activeElement;
      const isAdrift = focused === document.body || focused === this.element;
      if (state.to_move !== null && (isAdrift || !focused?.checkVisibility())) board.focus();
    });
  }

  /**
   * Brings a result into sight. A board for one stays where it is, since the next click comes soon.
   * @param {State} state
   * @param {Naming} naming
   */
  #showResult(state, naming) {
    if (state.seats.length > 1) this.#actions.element.scrollIntoView({ block: "nearest" });
    else if (this.#status.getBoundingClientRect().bottom > innerHeight) toast(naming.status(state));
  }

  /** Draws again what has changed on this side, unless a state is about to be drawn anyway. */
  #refresh() {
    if (this.#state && this.#behind === 0) this.#draw(this.#state);
  }

  /** @param {State} state */
  #draw(state) {
    const board = this.#board(state);
    const naming = new Naming(state.seats, state.you, board);
    const picture = this.#picture(state, naming);
    const isWaiting = state.to_move === null && !state.outcome;
    delete this.element.dataset.loading;
    this.element.dataset.ply = String(state.ply);
    this.element.classList.toggle("solo", state.seats.length === 1);
    this.#title.textContent = state.title;
    this.#rules.href = `/rules/${gameOf(state.game)?.name}`;
    board.show(picture);
    this.#stage.element.inert = isWaiting;

    const { present, watchers } = this.#presence ?? {};
    const isWatched = watchers && !isWaiting;
    this.#watchers.textContent = isWatched ? say("page-watchers", { count: watchers }) : "";
    const mayCover = state.seats.length > 2 && state.you.length > 0 && !isWaiting;
    /** @type {((seat: number) => void) | undefined} */
    const cover = mayCover ? (seat) => this.#send({ type: "cover", seat }) : undefined;
    this.#players.show(naming, board, {
      side: sideOf(state),
      toMove: state.to_move,
      present,
      cover,
    });
    const status = picture.isRestarting ? "" : naming.status(state);
    const isOver = state.outcome && !picture.isRestarting;
    const note = isOver ? naming.epilogue(state) : !isWaiting && board.note?.(picture);
    const watching = state.you.length === 0 && !isWaiting && say("page-watching");
    this.#status.classList.toggle("over", Boolean(isOver));
    refill(this.#status, [status, note, watching], () =>
      [status, note, watching].map((text, at) => text && h("p", at ? "" : "headline", text)),
    );
    entitle(status ? `${status} · ${state.title}` : state.title);
    this.#alarm.textContent = state.saved ? "" : say("page-unsaved");
    this.#actions.show(state, naming);
    this.#coaching.show(state);

    const seats = state.seats.map(({ open, name }) => open || (state.you.length === 0 && name));
    refill(this.#lobby, isWaiting && [seats, state.you], () => [
      isWaiting && lobby(this.#code, state, naming, (command) => this.#send(command)),
    ]);
    refill(this.#aside, state.game, () => [board.aside ?? this.#moves.element]);
    if (!board.aside) this.#moves.show(state.moves, state.ply);
    refill(this.#keyboard, state.you.length > 0, () => [
      state.you.length > 0 && keyboardHelp(state.game, board.keys, this.#play),
    ]);
  }

  /**
   * Says what has happened, for those who cannot see it.
   * @param {State} state
   * @param {State | undefined} before
   * @param {Board<unknown>} board
   * @param {Naming} naming
   */
  #tell(state, before, board, naming) {
    const [move, who] = [state.moves[state.ply - 1], naming.names[state.movers[state.ply - 1]]];
    const isNew = before && before.round !== state.round;
    const isMove = state.ply > (before?.ply ?? 0);
    const isTakenBack = before && !isNew && state.ply < before.ply;
    const { offer } = before ?? {};
    const wasAsked = offer && state.you.includes(offer.by) && !state.offer;
    if (wasAsked && !isNew && state.ply === before?.ply) toast(say("page-offer-gone"));
    const status = naming.status(state);
    const lines = [
      isNew && say("page-new-game"),
      isTakenBack && say("page-taken-back"),
      isMove && (board.tell?.(move, who) ?? say("page-played", { who, move })),
      offerText(state, naming) || (status && say("sentence", { text: status })),
      state.outcome && naming.epilogue(state),
      state.legal.length > 0 && board.note?.(this.#picture(state, naming)),
    ];
    announce(lines.filter(Boolean).join(" "));
  }

  /** @param {Failure} error */
  #refused({ code, message }) {
    // A typed move always gets its reason.
    const isTyped = this.#keyboard.contains(document.activeElement);
    const own = this.#state && !isTyped ? this.#board(this.#state).excuse?.(code) : undefined;
    if (own !== "") toast(own ?? message);
    this.#coaching.refused();
    this.#refresh();
  }

  /**
   * @param {boolean} isOnline
   * @param {Failure} [why]
   */
  #showConnection(isOnline, why) {
    const trouble = why ? why.message : say("page-reconnecting");
    const text = isOnline ? say("page-connected") : trouble;
    refill(this.#connection, text, () => [text]);
    this.#connection.dataset.state = isOnline ? "online" : "offline";
  }
}

/** @type {Page} */
export function page(code, leaving) {
  return new Table(code, leaving).element;
}
