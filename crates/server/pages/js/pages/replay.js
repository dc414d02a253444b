// A stored game, move by move.

import { api, download } from "../api.js";
import { portraitPhone } from "../boards/grid.js";
import { READ_ONLY } from "../boards/index.js";
import { gameOf, say } from "../contents.js";
import { askToDelete } from "../deleting.js";
import { hasServer, href } from "../deployment.js";
import { button, h, icon, iconButton, isPlainKey, set, setChildren } from "../dom.js";
import { sleep } from "../motion.js";
import { announce } from "../notices.js";
import { navigate } from "../router.js";
import { resume } from "../start.js";
import { Labels } from "../table/labels.js";
import { MoveList } from "../table/moves.js";
import { Players } from "../table/players.js";
import { Stage } from "../table/stage.js";

/** @import {Child} from "../dom.js" */
/** @import {Replay} from "../protocol.js" */
/** @import {Page} from "../types.js" */

const STEPS_PER_REQUEST = 100;
const AUTOPLAY_MS = 700;

/** @param {Replay} game */
function exports({ id, game, formats }) {
  return formats.map((format, at) => {
    // The first format is Ludoteca's record. The name of each other one is its file extension.
    const name = `${gameOf(game)?.name}-${id}.${at === 0 ? "txt" : format}`;
    const save = async () => download(await api.exportGame(id, format), name);
    return button("", save, icon("export"), at === 0 ? say("page-export") : `.${format}`);
  });
}

/** @type {Page} */
export function page(id, signal) {
  /** @type {ReplaySource["actions"]} */
  const actions = (stored, shownPly) => {
    const share = async () => (await import("../game-link.js")).showGameLink(stored.id, shownPly());
    return [
      !stored.outcome && button("primary", () => resume(stored), say("menu-continue")),
      stored.moves.length > 0 &&
        h(
          "a",
          { class: "button", href: href(`/review/${id}`) },
          icon("review"),
          say("review-title"),
        ),
      button(
        "",
        () => navigate(`/analysis/${id}~${shownPly()}`),
        icon("tree"),
        say("page-analyse"),
      ),
      !hasServer && stored.formats.length > 0 && button("", share, icon("link"), say("site-share")),
      ...exports(stored),
      button("", () => askToDelete(stored.id, false), icon("delete"), say("delete-title")),
    ];
  };
  const subtitle = say("page-game-number", { id });
  return replayPage({ load: (from) => api.replay(id, from), subtitle, actions }, signal);
}

/**
 * @typedef {object} ReplaySource
 * @property {(from: number) => Promise<Replay>} load Gives the game, with its steps from a ply on.
 * @property {number} [ply] Where to start, if not at the end.
 * @property {string} subtitle
 * @property {(game: Replay, shownPly: () => number) => Child[]} actions
 */

/**
 * @param {ReplaySource} source
 * @param {AbortSignal} signal
 */
export async function replayPage(source, signal) {
  const stored = await source.load(0);
  const { game, worths, seats, moves, movers } = stored;
  const colours = seats.map(({ colour }) => colour);
  const pages = new Map([[0, stored.steps]]);
  const people = [...seats.keys()].filter((seat) => !seats[seat].bot);
  const side = people.length === 1 ? people[0] : 0;
  const [stage, players, list] = [new Stage(signal), new Players(signal), new MoveList(jump)];
  const status = h("div", "status");
  const slider = h("input", {
    type: "range",
    max: moves.length,
    "aria-label": say("page-position"),
  });
  let [wanted, shown, run] = [0, -2, 0];
  /** @type {string[] | undefined} */
  let moveNames;

  /** @param {number} ply */
  async function stepAt(ply) {
    const from = ply - (ply % STEPS_PER_REQUEST);
    const steps = pages.get(from) ?? (await source.load(from)).steps;
    pages.set(from, steps);
    return steps[ply - from];
  }

  /** @param {number} to */
  async function seek(to) {
    const ply = Math.max(0, Math.min(moves.length, to));
    wanted = ply;
    slider.value = String(ply);
    const step = await stepAt(ply);
    await stage.enqueue(async () => {
      if (ply !== wanted) return;
      const { view, to_move: toMove, outcome } = step;
      const board = stage.boardFor({
        game,
        view,
        worths,
        side,
        colour: colours[side],
        mode: "replay",
        play() {},
      });
      const labels = new Labels(seats, [], board);
      const [move, mover, { names }] = [moves[ply - 1] ?? null, movers[ply - 1], labels];
      const boardState = {
        ...READ_ONLY,
        view,
        move,
        toMove,
        outcome,
        names,
        colours,
        elapsed: () => step.elapsed_ms,
      };
      if (ply === shown + 1) await board.animateMove?.(boardState, step.frames ?? [], mover);
      shown = ply;
      board.show(boardState);
      players.show(labels, board, { side, toMove });
      stage.followLastMove();
      moveNames ??= moves.map((move) => labels.move(move));
      list.show(moveNames, ply);
      const place = say("page-place", { place: ply, count: moves.length });
      const lines = outcome ? [labels.status(step), labels.resultDetail(step)] : [place, ""];
      status.classList.toggle("over", Boolean(outcome));
      setChildren(status, h("p", "headline", lines[0]), h("p", {}, lines[1]));
      const who = names[mover];
      const played = move && (board.describeMove?.(move, who) ?? say("page-played", { who, move }));
      announce([played, ...lines].filter(Boolean).join(" "));
    });
  }

  /** @param {boolean} isOn */
  function showAutoplay(isOn) {
    run++;
    set(setChildren(player, icon(isOn ? "pause" : "play")), { "aria-pressed": String(isOn) });
  }

  /** @param {number} ply */
  function jump(ply) {
    showAutoplay(false);
    return seek(ply);
  }

  async function autoplay() {
    if (player.ariaPressed === "true") return showAutoplay(false);
    showAutoplay(true);
    const own = run;
    for (let ply = wanted === moves.length ? 0 : wanted + 1; ply <= moves.length; ply++) {
      await Promise.all([seek(ply), sleep(AUTOPLAY_MS)]);
      if (own !== run || signal.aborted) return;
    }
    showAutoplay(false);
  }

  /** @type {Record<string, () => unknown>} */
  const keys = {
    Home: () => jump(0),
    ArrowLeft: () => jump(wanted - 1),
    ArrowRight: () => jump(wanted + 1),
    End: () => jump(moves.length),
  };
  const player = iconButton("play", say("page-autoplay"), autoplay);
  const transport = h(
    "div",
    "transport",
    iconButton("first", say("page-first"), keys.Home),
    iconButton("previous", say("page-previous"), keys.ArrowLeft),
    player,
    iconButton("next", say("page-next"), keys.ArrowRight),
    iconButton("last", say("page-last"), keys.End),
  );
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  portraitPhone.addEventListener("change", () => seek(wanted), { signal: signal });
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    // On the board itself, the same keys move the cursor.
    if (!(event.key in keys && isPlainKey(event)) || event.defaultPrevented) return;
    event.preventDefault();
    keys[event.key]();
  };
  addEventListener("keydown", press, { signal: signal });
  await jump(source.ply ?? moves.length);
  requestAnimationFrame(() => list.show(moveNames ?? [], wanted));

  const facts = h("div", "facts", h("p", {}, source.subtitle));
  const actions = h("div", "actions", ...source.actions(stored, () => wanted), stage.zoom);
  return h(
    "main",
    seats.length > 1 ? "table" : "table solo",
    h("div", "heading", h("h1", {}, stored.title), facts),
    players.far,
    h("div", "centre", stage.element),
    players.near,
    h("div", "controls", transport, slider, status, actions),
    h("div", "aside", list.element),
  );
}
