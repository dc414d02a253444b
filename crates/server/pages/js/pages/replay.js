// A stored game, move by move.

import { call, download, remove } from "../api.js";
import { upright } from "../boards/grid.js";
import { STILL } from "../boards/index.js";
import { gameOf, say } from "../contents.js";
import { button, fill, h, icon, iconButton, isPlainKey, set } from "../dom.js";
import { pause } from "../motion.js";
import { announce, confirmFirst, toast } from "../notices.js";
import { go } from "../router.js";
import { resume } from "../start.js";
import { MoveList } from "../table/moves.js";
import { Naming } from "../table/naming.js";
import { Players } from "../table/players.js";
import { Stage } from "../table/stage.js";

/** @import {Page, Played, Row, Step} from "../types.js" */
/** @typedef {Row & Played & {formats: string[], steps: Step[]}} Stored */

/** The steps that the server sends at once. */
const PAGE = 100;
const AUTOPLAY_MS = 700;

/** @param {Stored} game */
function exports({ id, game, formats }) {
  return formats.map((format, at) => {
    // Our own format comes first, and the others are named for their endings.
    const name = `${gameOf(game)?.name}-${id}.${at === 0 ? "txt" : format}`;
    const save = () => download(`history/${id}/export?format=${format}`, name);
    return button("", save, icon("export"), at === 0 ? say("page-export") : `.${format}`);
  });
}

/** @param {string} id */
function deleteButton(id) {
  const act = async () => {
    await remove(`history/${id}`);
    // Going back must not lead to a game that is gone.
    history.replaceState(null, "", "/history");
    await go("/history");
    toast(say("page-deleted", { id }));
  };
  const ask = () => confirmFirst(say("page-delete-question", { id }), say("delete-title"), act);
  return button("", ask, icon("delete"), say("delete-title"));
}

/** @type {Page} */
export async function page(id, leaving) {
  /** @type {Stored} */
  const stored = await call(`history/${id}`);
  const { game, worths, seats, moves, movers } = stored;
  const pages = new Map([[0, stored.steps]]);
  const people = [...seats.keys()].filter((seat) => !seats[seat].bot);
  const side = people.length === 1 ? people[0] : 0;
  const [stage, players, list] = [new Stage(leaving), new Players(leaving), new MoveList(jump)];
  const status = h("div", "status");
  const slider = h("input", {
    type: "range",
    max: moves.length,
    "aria-label": say("page-position"),
  });
  let [wanted, shown, run] = [0, -2, 0];

  /** @param {number} ply */
  async function stepAt(ply) {
    const from = ply - (ply % PAGE);
    const steps = pages.get(from) ?? (await call(`history/${id}?from=${from}`)).steps;
    pages.set(from, steps);
    return /** @type {Step} */ (steps[ply - from]);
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
      const board = stage.fit(
        { game, view, worths, side, use: "replay", play() {} },
        upright.matches,
      );
      const naming = new Naming(seats, [], board);
      const [move, mover, { names }] = [moves[ply - 1] ?? null, movers[ply - 1], naming];
      const picture = {
        ...STILL,
        view,
        move,
        toMove,
        outcome,
        names,
        elapsed: () => step.elapsed_ms,
      };
      if (ply === shown + 1) await board.pass?.(picture, step.frames ?? [], mover);
      shown = ply;
      board.show(picture);
      players.show(naming, board, { side, toMove });
      list.show(moves, ply);
      const place = say("page-place", { place: ply, count: moves.length });
      const lines = outcome ? [naming.status(step), naming.epilogue(step)] : [place, ""];
      status.classList.toggle("over", Boolean(outcome));
      fill(status, h("p", "headline", lines[0]), h("p", {}, lines[1]));
      const who = names[mover];
      const played = move && (board.tell?.(move, who) ?? say("page-played", { who, move }));
      announce([played, ...lines].filter(Boolean).join(" "));
    });
  }

  /** @param {boolean} isOn */
  function showAutoplay(isOn) {
    run++;
    set(fill(player, icon(isOn ? "pause" : "play")), { "aria-pressed": String(isOn) });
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
      await Promise.all([seek(ply), pause(AUTOPLAY_MS)]);
      if (own !== run || leaving.aborted) return;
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
  upright.addEventListener("change", () => seek(wanted), { signal: leaving });
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    // On the board itself, the same keys move the cursor.
    if (!(event.key in keys && isPlainKey(event)) || event.defaultPrevented) return;
    event.preventDefault();
    keys[event.key]();
  };
  addEventListener("keydown", press, { signal: leaving });
  await jump(moves.length);
  requestAnimationFrame(() => list.show(moves, wanted));

  const goOn = !stored.outcome && button("primary", () => resume(stored), say("menu-continue"));
  const facts = h("div", "facts", h("p", {}, say("page-game-number", { id })));
  const review =
    moves.length > 0 &&
    h("a", { class: "button", href: `/review/${id}` }, icon("review"), say("review-title"));
  const actions = h(
    "div",
    "actions",
    goOn,
    review,
    ...exports(stored),
    deleteButton(id),
    stage.zoom,
  );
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
