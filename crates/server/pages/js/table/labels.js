// What the seats are called, and how a game stands, in words.

import { say } from "../contents.js";

/** @import {Board} from "../boards/index.js" */
/** @import {Pace, Player, SeatInfo, Step, TableSeat} from "../protocol.js" */

/**
 * What to call a bot that is not a level.
 * @param {string} spec
 */
function botName(spec) {
  // Baralla's strategies are named by the version of that project which introduced them.
  const version = /^v(\d+\.\d+\.\d+)$/.exec(spec)?.[1];
  return version ? say("page-bot-baralla", { version }) : say("page-bot", { name: spec });
}

/**
 * @param {Player} player
 * @param {string} fallback
 */
export function playerName({ name, bot, label }, fallback = say("page-you")) {
  if (bot) return label === name ? botName(name) : label;
  return name || fallback;
}

/**
 * The seats of a stored game, in which a person without a name who played only against bots is "You".
 * @template {SeatInfo} T
 * @param {T[]} seats
 */
export function withOwnName(seats) {
  const isAlone = seats.length > 1 && seats.filter(({ bot }) => !bot).length === 1;
  return seats.map((it) => (isAlone && !it.name ? { ...it, name: say("page-you") } : it));
}

/** What a list calls the players of a game. @param {import("../protocol.js").GameRow} row */
export function rowNames({ players, names }) {
  return players.map((player, seat) => (player.bot ? playerName(player) : names[seat]));
}

/** A name short enough to stand in a sentence. @param {string} name */
function shorten(name) {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return letters.length > 24 ? `${letters.slice(0, 23).join("")}…` : name;
}

export class Labels {
  /**
   * @param {(SeatInfo & Partial<TableSeat>)[]} seats
   * @param {number[]} you
   * @param {Board<unknown>} board
   */
  constructor(seats, you, board) {
    this.seats = seats;
    this.board = board;
    /** The one seat that is "you", if there is just one. */
    this.own = you.length === 1 ? you[0] : null;
    this.titles = seats.map(({ title }) => title);
    /** Those that hold for the whole game, even if the colours are swapped. */
    this.fixedTitles = seats.map(({ title, fixed_title }) => fixed_title ?? title);
    this.names = seats.map((player, seat) => {
      if (seat === this.own) return say("page-you");
      const isDuplicate = seats.some((other) => other !== player && other.name === player.name);
      const title = this.fixedTitles[seat];
      return isDuplicate ? title : shorten(playerName(player, title));
    });
  }

  /** What a list calls a move. @param {string} move */
  move(move) {
    return this.board.nameMove?.(move) ?? move;
  }

  /** @param {Step} step */
  status({ to_move, outcome }) {
    if (outcome) return this.#result(outcome.winners);
    if (to_move === null) {
      const count = this.seats.filter(({ open }) => open).length;
      return count > 0 ? say("page-waiting", { count }) : "";
    }
    if (this.seats.length === 1) return "";
    if (to_move === this.own) return say("page-your-turn");
    const name = this.names[to_move];
    return say("status-to-move", { seat: name === say("page-you") ? this.titles[to_move] : name });
  }

  /** @param {number[]} winners */
  #result(winners) {
    if (this.seats.length === 1) return say(winners.length > 0 ? "page-cleared" : "status-lost");
    if (winners.length === 0) return say("status-draw");
    if (this.own !== null && winners.includes(this.own)) return say("page-you-won");
    return say("history-won-by", { winners: winners.map((seat) => this.names[seat]).join(", ") });
  }

  /** The line under the result: why the game ended, its score, or its speed. @param {Step} step */
  resultDetail({ ending, end_reason, progress, view }) {
    const who = this.names[ending?.seat ?? 0];
    const reason = ending ? say(`page-ending-${ending.kind}`, { who }) : end_reason;
    if (ending && !progress) return reason ?? "";
    const figures = progress ? paceText(progress) : this.board.score?.(view, this.names);
    return [reason, figures].filter(Boolean).join(" ");
  }
}

/**
 * 3BV a second. A board that one click clears has none.
 * @param {Pace} pace
 */
export function speedText(pace) {
  return pace["3bv_per_second"]?.toFixed(2) ?? "-";
}

/** Milliseconds as seconds, to the hundredth. @param {number} ms */
export const seconds = (ms) => (ms / 1000).toFixed(2);

/** The time, and then the other figures of a game against the clock. @param {Pace} pace */
export function paceFigures(pace) {
  const { "3bv": par, "3bv_done": done, estimated_ms: estimate } = pace;
  return [
    say("pace-seconds", { seconds: seconds(pace.ms) }),
    done === par ? say("pace-3bv", { par }) : say("pace-3bv-done", { done, par }),
    say("pace-speed", { speed: speedText(pace) }),
    say("pace-efficiency", { percent: Math.round(100 * pace.efficiency) }),
    done < par && estimate && say("pace-estimate", { seconds: Math.round(estimate / 1000) }),
  ].flatMap((figure) => figure || []);
}

/** @param {Pace} pace */
export function paceText(pace) {
  return (
    paceFigures(pace)
      .map((it) => it.replaceAll(" ", "\u00a0"))
      .join(" · ") + (pace.assisted ? ` ${say("panel-assisted")}` : "")
  );
}
