// A stored game, move by move.

import { api, download, errorMessage } from "../api.js";
import { portraitPhone } from "../boards/grid.js";
import { READ_ONLY } from "../boards/index.js";
import { CoachPanel } from "../coach/panel.js";
import { gameOf, say } from "../contents.js";
import { askToDelete } from "../deleting.js";
import { hasServer, href } from "../deployment.js";
import { button, h, icon, iconButton, isPlainKey, setChildren } from "../dom.js";
import { announce } from "../notices.js";
import { navigate } from "../router.js";
import { Pointer } from "../speed/pointer.js";
import { PaceReviewPanel } from "../speed/review.js";
import { resume } from "../start.js";
import { Autoplay } from "../table/autoplay.js";
import { Labels, paceText, withOwnName } from "../table/labels.js";
import { MoveList } from "../table/moves.js";
import { Players } from "../table/players.js";
import { Stage } from "../table/stage.js";

/** @import {Child} from "../dom.js" */
/** @import {PaceReview, Remark, Replay} from "../protocol.js" */
/** @import {Page, Size} from "../types.js" */

const STEPS_PER_REQUEST = 100;
/** The time for each move, unless the game was against the clock. */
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
  const review = () => api.pace(id, signal);
  return replayPage({ load: (from) => api.replay(id, from), review, subtitle, actions }, signal);
}

/**
 * @typedef {object} ReplaySource
 * @property {(from: number) => Promise<Replay>} load Gives the game, with its steps from a ply on.
 * @property {() => Promise<PaceReview>} [review] Gives the review of its pace, if it is against the clock.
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
  const pages = new Map([[0, Promise.resolve(stored.steps)]]);
  const people = [...seats.keys()].filter((seat) => !seats[seat].bot);
  const side = people.length === 1 ? people[0] : 0;
  const [stage, players, list] = [new Stage(signal), new Players(signal), new MoveList(jump)];
  const status = h("div", "status");
  const slider = h("input", {
    type: "range",
    max: moves.length,
    "aria-label": say("page-position"),
  });
  const times = [0, ...(stored.timer_ms ?? moves.map((_, at) => (at + 1) * AUTOPLAY_MS))];
  const autoplay = new Autoplay(times, showFrame, signal);
  const pace =
    stored.timer_ms && source.review && stored.outcome ? new PaceReviewPanel(jump) : null;
  const coachPanel = new CoachPanel(stage.element);
  const pointer = new Pointer(stored.pointer, /** @type {Size} */ (stored.steps[0].view));
  let [wanted, shown] = [0, -2];
  /** @type {import("../boards/grid.js").Grid | undefined} */
  let grid;
  /** @type {string[] | undefined} */
  let moveNames;

  /** @param {number} ply */
  async function stepAt(ply) {
    const from = ply - (ply % STEPS_PER_REQUEST);
    // The next page is asked for early, so that a replay in real time does not wait for it.
    for (const first of autoplay.isOn ? [from, from + STEPS_PER_REQUEST] : [from]) {
      if (pages.has(first) || first > moves.length) continue;
      const steps = source.load(first).then((page) => page.steps);
      pages.set(first, steps);
      steps.catch(() => pages.delete(first));
    }
    return (await pages.get(from))?.[ply - from];
  }

  /**
   * @param {number} ply
   * @param {Remark} [remark]
   */
  async function seek(ply, remark) {
    wanted = ply;
    slider.value = String(ply);
    const step = await stepAt(ply);
    await stage.enqueue(async () => {
      if (ply !== wanted || !step) return;
      const { view, to_move: toMove, outcome } = step;
      const board = stage.boardFor({
        game,
        view,
        worths,
        side,
        colour: colours[side],
        mode: "replay",
        hasCoordinates: Boolean(pace),
        play() {},
      });
      const labels = new Labels(withOwnName(seats), [], board);
      const [move, mover, { names }] = [moves[ply - 1] ?? null, movers[ply - 1], labels];
      const boardState = {
        ...READ_ONLY,
        view,
        move,
        toMove,
        outcome,
        names,
        colours,
        elapsed: () => (stored.timer_ms ? autoplay.ms : step.elapsed_ms),
        isTimerRunning: autoplay.isOn && !outcome,
      };
      if (ply === shown + 1) await board.animateMove?.(boardState, step.frames ?? [], mover);
      [shown, grid] = [ply, board.grid];
      board.show(boardState);
      coachPanel.show(remark);
      players.show(labels, board, { side, toMove });
      stage.followLastMove();
      moveNames ??= moves.map((move) => labels.move(move));
      list.show(moveNames, ply);
      const place = say("page-place", { place: ply, count: moves.length });
      const figures = step.progress ? paceText(step.progress) : "";
      const lines = outcome ? [labels.status(step), labels.resultDetail(step)] : [place, figures];
      status.classList.toggle("over", Boolean(outcome));
      setChildren(status, h("p", "headline", lines[0]), h("p", {}, lines[1]));
      const who = names[mover];
      const played = move && (board.describeMove?.(move, who) ?? say("page-played", { who, move }));
      const isTooQuick = stored.timer_ms && autoplay.isOn;
      if (!isTooQuick) announce([played, ...lines].filter(Boolean).join(" "));
    });
    showTime();
  }

  function showTime() {
    if (grid && stored.pointer.length > 0) pointer.show(grid, autoplay.ms);
    pace?.follow(autoplay.ms);
  }

  /** @param {number} ply */
  async function showFrame(ply) {
    return ply !== wanted || !autoplay.isOn ? seek(ply) : showTime();
  }

  /**
   * @param {number} to
   * @param {Remark} [remark]
   */
  function jump(to, remark) {
    const ply = Math.max(0, Math.min(moves.length, to));
    autoplay.stopAt(ply);
    return seek(ply, remark);
  }

  /** @type {Record<string, () => unknown>} */
  const keys = {
    Home: () => jump(0),
    ArrowLeft: () => jump(wanted - 1),
    ArrowRight: () => jump(wanted + 1),
    End: () => jump(moves.length),
  };
  const transport = h(
    "div",
    "transport",
    iconButton("first", say("page-first"), keys.Home),
    iconButton("previous", say("page-previous"), keys.ArrowLeft),
    autoplay.button,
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

  if (pace)
    source.review?.().then(
      (review) => {
        pace.show(review, seats[0].name);
        showTime();
      },
      async (error) => signal.aborted || setChildren(pace.summary, await errorMessage(error)),
    );

  const player = seats.length === 1 && seats[0].name && h("p", {}, h("bdi", {}, seats[0].name));
  const facts = h("div", "facts", h("p", {}, source.subtitle), player);
  const actions = h("div", "actions", ...source.actions(stored, () => wanted), stage.zoom);
  return h(
    "main",
    seats.length > 1 ? "table" : `table solo ${pace ? "timed" : ""}`,
    h("div", "heading", h("h1", {}, stored.title), facts),
    players.far,
    h("div", "centre", stage.element),
    players.near,
    h(
      "div",
      "controls",
      transport,
      h("div", "seek", slider, autoplay.speed),
      status,
      pace?.moments,
      coachPanel.element,
      !pace && actions,
    ),
    pace ? h("div", "aside", pace.summary, actions) : h("div", "aside", list.element),
    pace?.details,
  );
}
