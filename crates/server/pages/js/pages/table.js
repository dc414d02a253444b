// The table page. It joins the connection to the board and to the panels around it.

import { portraitPhone } from "../boards/grid.js";
import { gameOf, say } from "../contents.js";
import { hasServer, href } from "../deployment.js";
import { h, renderIfChanged, setText } from "../dom.js";
import { DoubleTapGuard } from "../double-tap.js";
import { announce, clearToast, toast } from "../notices.js";
import { errorPage, mount, setTitle } from "../router.js";
import { playSound, soundSwitch } from "../sound.js";
import { Actions, keyboardHelp, offerText } from "../table/actions.js";
import { Coaching } from "../table/coaching.js";
import { Connection } from "../table/connection.js";
import { Labels } from "../table/labels.js";
import { Lobby } from "../table/lobby.js";
import { MoveLink } from "../table/move-link.js";
import { MoveList } from "../table/moves.js";
import { Players } from "../table/players.js";
import { Stage } from "../table/stage.js";

/** @import {Board, BoardState} from "../boards/index.js" */
/** @import {ClientMessage, Failure, Presence, Race} from "../protocol.js" */
/** @import {Sound} from "../sound.js" */
/** @import {SpeedTable} from "../speed/table.js" */
/** @import {Page, TableState} from "../types.js" */

/** The seat at the near edge of the board. @param {TableState} state */
const sideOf = ({ you }) => (you.length === 1 ? you[0] : 0);

/**
 * The sounds of a change: that of a new move, and that of the game's end.
 * @param {TableState} state
 * @param {TableState} before
 * @param {Board<unknown>} board
 */
function soundsOf({ round, ply, moves, view, outcome, you, seats }, before, board) {
  /** @type {Sound[]} */
  const sounds = [];
  if (round === before.round && ply > before.ply) {
    sounds.push(board.isCapture?.(moves[ply - 1], view) ? "capture" : "move");
  }
  if (outcome && !before.outcome) {
    const isDraw = seats.length > 1 && outcome.winners.length === 0;
    const isLoss = you.length > 0 && !you.some((seat) => outcome.winners.includes(seat));
    sounds.push(isDraw ? "draw" : isLoss ? "loss" : "win");
  }
  return sounds;
}

class Table {
  /** @type {TableState | undefined} The state on the screen, which lags while moves are animated. */
  #state;
  /** @type {Presence | undefined} */
  #presence;
  /** @type {{race: Race, receivedAt: number} | undefined} */
  #standings;
  /** @type {Promise<SpeedTable> | undefined} Only a game for one loads it. */
  #speed;
  /** How many states have arrived and are not yet shown. */
  #queued = 0;
  #switches = { isFlagging: false };
  #moves = new MoveList();
  #moveLink = new MoveLink((command) => this.#send(command));
  #title = h("h1");
  #rules = h("a", { target: "_blank" }, say("menu-rules"));
  #connectionStatus = h(
    "p",
    { class: "connection", role: "status", hidden: !hasServer },
    say("page-connecting"),
  );
  #watchers = h("p");
  #status = h("div", "status");
  #saveWarning = h("p", "warning");
  #aside = h("div", "aside");
  #keyboard = h("div");
  /** The tap that takes the last seat starts the game, and a second tap must not make a move. */
  #startGuard = new DoubleTapGuard(() => this.#stage.element.classList.remove("guarded"));
  #lobby;
  #stage;
  #players;
  #actions;
  #coaching;
  #connection;
  #code;
  #signal;

  /**
   * @param {string} code
   * @param {AbortSignal} signal
   */
  constructor(code, signal) {
    const stop = new AbortController();
    signal.addEventListener("abort", () => stop.abort());
    this.#lobby = new Lobby(code, (command) => this.#send(command));
    this.#code = code;
    this.#signal = signal;
    this.#stage = new Stage(signal);
    this.#players = new Players(signal);
    this.#coaching = new Coaching(
      this.#stage.element,
      (type) => this.#connection.askCoach(type),
      () => this.#refresh(),
      signal,
    );
    this.#actions = new Actions(code, (command) => this.#send(command), this.#stage.zoom);
    this.#actions.element.prepend(...this.#coaching.buttons);
    this.element = h(
      "main",
      "table",
      h(
        "div",
        "heading",
        this.#title,
        h("div", "facts", this.#connectionStatus, this.#watchers, this.#rules),
      ),
      this.#players.far,
      h("div", "centre", this.#stage.element, this.#lobby.element),
      this.#players.near,
      h(
        "div",
        "controls",
        this.#saveWarning,
        this.#status,
        this.#moveLink.element,
        this.#coaching.panel.element,
        this.#coaching.playback.element,
        this.#actions.offer,
        this.#actions.element,
      ),
      this.#aside,
      h("div", "extras", this.#keyboard, soundSwitch()),
    );
    this.element.dataset.loading = "";
    this.#connection = new Connection(
      code,
      {
        state: (state) => this.#receive(state),
        presence: (presence) => {
          this.#presence = presence;
          this.#refresh();
        },
        race: (race) => {
          this.#standings = { race, receivedAt: performance.now() };
          this.#showSpeed();
        },
        coach: (message) => this.#coaching.receive(message),
        refused: (error) => this.#refused(error),
        online: (isOnline, why) => this.#showConnection(isOnline, why),
        notFound: ({ message }) => {
          stop.abort();
          mount(errorPage(hasServer ? message : say("site-no-such-table")));
        },
      },
      stop.signal,
    );
    portraitPhone.addEventListener("change", () => this.#refresh(), { signal: signal });
  }

  /** @param {ClientMessage} command */
  #send(command) {
    clearToast();
    if (!this.#connection.send(command)) toast(say("page-too-much-waiting"));
    const state = this.#state;
    if (state?.seats.length !== 1 || command.type !== "move") return this.#refresh();
    // If a click changes the page, Chromium draws that before it takes the answer, which is then a frame late.
    const board = this.#board(state);
    board.show(this.#boardState(state, new Labels(state.seats, state.you, board)));
  }

  /** In a game for one, clicks may run ahead of the server. Otherwise a move names its position. */
  #play = (/** @type {string} */ move) => {
    const { round, ply, seats } = this.#state ?? {};
    this.#send({ type: "move", move, ...(seats?.length === 1 ? {} : { round, ply }) });
  };

  /** @param {TableState} state */
  #board(state) {
    const { game, view, worths, seats, you } = state;
    const isAlone = seats.length === 1 && you.length === 1 && !state.race;
    const restart = isAlone ? () => this.#send({ type: "offer", what: "rematch" }) : undefined;
    const side = sideOf(state);
    const reveal = (/** @type {number} */ seat) => this.#send({ type: "reveal", seat });
    const config = {
      game,
      view,
      worths,
      side,
      colour: seats[side].colour,
      switches: this.#switches,
    };
    const redraw = () => this.#refresh();
    return this.#stage.boardFor({
      ...config,
      mode: "table",
      play: this.#play,
      restart,
      reveal,
      redraw,
    });
  }

  /**
   * @param {TableState} state
   * @param {Labels} labels
   * @returns {BoardState<unknown>}
   */
  #boardState(state, { names }) {
    const { you, to_move, outcome, seats, curtain, timer_running } = state;
    const commands = this.#connection.pending;
    const restart = commands.findLastIndex(
      (command) => seats.length === 1 && command.type === "offer" && command.what === "rematch",
    );
    const pending = commands
      .slice(restart + 1)
      .flatMap((command) => (command.type === "move" ? command.move : []));
    const isUpToDate = seats.length === 1 || (pending.length === 0 && this.#queued === 0);
    const isOwnTurn = to_move !== null && you.includes(to_move) && curtain === null;
    const canMove = restart >= 0 || (isOwnTurn && isUpToDate);
    const turnTime = () => state.turn_ms + performance.now() - state.receivedAt;
    return {
      view: state.view,
      move: state.moves.at(-1) ?? null,
      toMove: to_move,
      outcome,
      names,
      colours: seats.map(({ colour }) => colour),
      canMove,
      legal: canMove ? state.legal : [],
      pending,
      isRestarting: restart >= 0,
      isShared: you.length > 1,
      curtain,
      isRevealing: commands.some(({ type }) => type === "reveal"),
      elapsed: () => state.elapsed_ms + (timer_running ? turnTime() : 0),
      isTimerRunning: timer_running,
    };
  }

  /** @param {TableState} state */
  #receive(state) {
    this.#players.setClocks(state);
    this.#coaching.playback.stop();
    this.#queued++;
    this.#stage.enqueue(async (skipAnimation) => {
      const [before, board] = [this.#state, this.#board(state)];
      const labels = new Labels(state.seats, state.you, board);
      if (before && state.frames && !skipAnimation) {
        if (state.seats.length > 1) this.#coaching.panel.show();
        await board.animateMove?.(
          this.#boardState(state, labels),
          state.frames,
          state.movers[state.ply - 1],
        );
      }
      this.#state = state;
      this.#queued--;
      if (this.#signal.aborted) return;
      this.#draw(state);
      if (state.seq !== before?.seq) this.#announceChange(state, before, board, labels);
      if (before) soundsOf(state, before, board).forEach(playSound);
      if (state.outcome && before && !before.outcome) this.#showResult(state, labels);
      // A player's own move is in sight already, and the board must not shift under their next click.
      const isOwnMove = state.you.includes(state.movers[state.ply - 1]);
      if (state.ply !== before?.ply && !isOwnMove) this.#stage.followLastMove();
      // The board takes the focus when the page opens, and when the focused element has gone.
      const focused = document.activeElement;
      const isUnfocused = focused === document.body || focused === this.element;
      const hasBegun = state.to_move !== null || state.outcome;
      if (hasBegun && (isUnfocused || !focused?.checkVisibility())) board.focus();
    });
  }

  /**
   * Scrolls the result into view. A game for one gets a toast instead, so that its board stays still.
   * @param {TableState} state
   * @param {Labels} labels
   */
  #showResult(state, labels) {
    if (state.seats.length > 1) this.#actions.element.scrollIntoView({ block: "nearest" });
    else if (this.#status.getBoundingClientRect().bottom > innerHeight) toast(labels.status(state));
  }

  /** Redraws after a local change, unless a queued state is about to be drawn anyway. */
  #refresh() {
    if (this.#state && this.#queued === 0) this.#draw(this.#state);
  }

  /** @param {TableState} state */
  #draw(state) {
    const board = this.#board(state);
    const labels = new Labels(state.seats, state.you, board);
    const boardState = this.#boardState(state, labels);
    const isWaiting = state.to_move === null && !state.outcome;
    delete this.element.dataset.loading;
    this.element.dataset.ply = String(state.ply);
    this.element.classList.toggle("solo", state.seats.length === 1);
    setText(this.#title, state.title);
    this.#rules.href = href(`/rules/${gameOf(state.game)?.name}`);
    board.show(this.#coaching.playback.boardState(boardState));
    if (this.#stage.element.inert && !isWaiting && !state.race) {
      this.#stage.element.classList.add("guarded");
      this.#startGuard.start();
    }
    this.#stage.element.inert = isWaiting;

    const { present, watchers } = this.#presence ?? {};
    const isWatched = watchers && !isWaiting;
    this.#watchers.textContent = isWatched ? say("page-watchers", { count: watchers }) : "";
    const mayCover = state.seats.length > 2 && state.you.length > 0 && !isWaiting;
    /** @type {((seat: number) => void) | undefined} */
    const cover = mayCover ? (seat) => this.#send({ type: "cover", seat }) : undefined;
    this.#players.show(labels, board, {
      side: board.nearSeat?.() ?? sideOf(state),
      toMove: state.to_move,
      present,
      cover,
    });
    const status = boardState.isRestarting ? "" : labels.status(state);
    const isOver = state.outcome && !boardState.isRestarting;
    const note = isOver ? labels.resultDetail(state) : !isWaiting && board.note?.(boardState);
    const watching = state.you.length === 0 && !isWaiting && say("page-watching");
    this.#status.classList.toggle("over", Boolean(isOver));
    renderIfChanged(this.#status, [status, note, watching], () =>
      [status, note, watching].map((text, at) => text && h("p", at ? "" : "headline", text)),
    );
    setTitle(status ? `${status} · ${state.title}` : state.title);
    this.#saveWarning.textContent = state.saved ? "" : say("page-unsaved");
    this.#actions.show(state, labels);
    this.#coaching.show(state);
    this.#moveLink.show(state);

    renderIfChanged(this.#aside, state.game, () => [board.aside ?? this.#moves.element]);
    if (!board.aside)
      this.#moves.show(
        state.moves.map((move) => labels.move(move)),
        state.ply,
      );
    renderIfChanged(this.#keyboard, state.you.length > 0, () => [
      state.you.length > 0 && keyboardHelp(state.game, board.keys, this.#play),
    ]);
    if (state.race) this.#lobby.element.remove();
    else this.#lobby.show(state, labels, this.#connection.pending);
    this.#showSpeed();
  }

  async #showSpeed() {
    if (this.#state?.seats.length !== 1) return;
    const isRace = Boolean(this.#state.race);
    this.#speed ??= import("../speed/table.js").then(({ SpeedTable }) => {
      const centre = this.#stage.element.parentElement ?? this.element;
      const table = { code: this.#code, send: this.#send.bind(this), centre, isRace };
      const speed = new SpeedTable(table, this.#signal);
      centre.before(speed.bars);
      this.#actions.element.after(speed.panel);
      return speed;
    });
    (await this.#speed).show(this.#state, this.#standings);
  }

  /**
   * Announces a change to screen readers.
   * @param {TableState} state
   * @param {TableState | undefined} before
   * @param {Board<unknown>} board
   * @param {Labels} labels
   */
  #announceChange(state, before, board, labels) {
    const [move, who] = [state.moves[state.ply - 1], labels.names[state.movers[state.ply - 1]]];
    const isNew = before && before.round !== state.round;
    const isMove = state.ply > (before?.ply ?? 0);
    const isTakenBack = before && !isNew && state.ply < before.ply;
    const { offer } = before ?? {};
    const wasAsked = offer && state.you.includes(offer.by) && !state.offer;
    if (wasAsked && !isNew && state.ply === before?.ply) toast(say("page-offer-gone"));
    const status = labels.status(state);
    const lines = [
      isNew && say("page-new-game"),
      isTakenBack && say("page-taken-back", { count: before.ply - state.ply }),
      isMove &&
        (board.describeMove?.(move, who) ?? say("page-played", { who, move: labels.move(move) })),
      offerText(state, labels) || (status && say("sentence", { text: status })),
      state.outcome && !state.offer && labels.resultDetail(state),
      board.task?.(this.#boardState(state, labels)),
      state.legal.length > 0 && board.note?.(this.#boardState(state, labels)),
    ];
    announce(lines.filter(Boolean).join(" "));
  }

  /** @param {Failure} error */
  #refused({ code, message }) {
    // A board may reword or hide a refusal, but not that of a typed move.
    const isTyped = this.#keyboard.contains(document.activeElement);
    const own = this.#state && !isTyped ? this.#board(this.#state).refusalText?.(code) : undefined;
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
    // Without a server there is no connection to speak of, unless something is wrong.
    this.#connectionStatus.hidden = !hasServer && (isOnline || !why);
    renderIfChanged(this.#connectionStatus, text, () => [text]);
    this.#connectionStatus.dataset.state = isOnline ? "online" : "offline";
  }
}

/** @type {Page} */
export function page(code, signal) {
  return new Table(code, signal).element;
}
