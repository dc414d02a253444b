// Lasca: picking a column and its landings, by click, drag or key, and animating each jump.

import { say } from "../contents.js";
import { h, renderIfChanged, setChildren, svg } from "../dom.js";
import { animate } from "../motion.js";
import { announce } from "../notices.js";
import { drawColumn, nameColumn } from "./column.js";
import { Grid, squareOf } from "./grid.js";

/** @import {Board, BoardConfig, BoardState} from "./index.js" */
/** @typedef {{columns: Record<string, string>, quiet_plies: number, occurrences: number}} View */

const HOP_MS = 260;
/** How far a column is pulled, in squares, before a press becomes a drag. */
const DRAG_THRESHOLD = 0.2;

/** @param {string | null | undefined} move */
const squaresOf = (move) => move?.split(/[-x]/) ?? [];

/**
 * @param {BoardConfig<View>} config
 * @returns {Board<View>}
 */
export function lasca({ colour, mode, isFlipped = false, play }) {
  const [size, isFigure] = [{ width: 7, height: 7 }, mode === "figure"];
  const grid = new Grid({
    ...{ name: "lasca", size, isFigure, isFlipped: (colour === 1) !== isFlipped },
    ...{ margin: 0.32, headroom: isFigure ? 0 : 0.2 },
  });
  const played = grid.all().filter((_, index) => index % 2 === 0);
  const stacks = new Map(played.map((square) => [square, svg("g")]));
  const layer = svg("svg", { class: "columns", viewBox: "-50 -50 700 700", "aria-hidden": "true" });
  const caption = h("p", { class: "caption", "aria-hidden": "true" });
  grid.field.append(layer);

  /** @type {BoardState<View>} */
  let shown;
  /** @type {string[]} The selected column, and the landings chosen for it so far. */
  let path = [];
  /** @type {{from: string, x: number, y: number, wasHeld: boolean, isDrag: boolean} | null} */
  let press = null;
  /** @type {string[]} How far the player took the column by hand. It waits there for the server. */
  let carried = [];

  /** @type {(point: {x: number, y: number}, lift?: number) => string} */
  const at = ({ x, y }, lift = 0) => `translate(${x * 100}px, ${y * 100 - lift}px)`;
  /** The legal moves that begin with `squares`. @type {(squares: string[]) => string[]} */
  const movesStartingWith = (squares) =>
    shown.legal.filter((move) => squares.every((square, step) => squaresOf(move)[step] === square));

  /** @param {View} view */
  function drawColumns({ columns }) {
    for (const [square, group] of stacks) {
      renderIfChanged(group, columns[square] ?? "", () =>
        columns[square] ? drawColumn(columns[square]) : [],
      );
      group.style.transform = at(grid.place(square));
    }
    setChildren(layer, ...stacks.values());
    if (path.length > 0) lift(path[0]).style.transform = at(grid.place(path[path.length - 1]), 10);
  }

  /** Brings a column to the front. @param {string} square */
  function lift(square) {
    return layer.appendChild(stacks.get(square) ?? svg("g"));
  }

  function paintSquares() {
    const moves = movesStartingWith(path).map(squaresOf);
    const starts = new Set(shown.legal.map((move) => squaresOf(move)[0]));
    const targets = new Set(path.length > 0 ? moves.map((move) => move[path.length]) : []);
    const later = new Set(path.length > 0 ? moves.flatMap((move) => move.slice(path.length)) : []);
    for (const square of grid.all()) {
      const pieces = shown.view.columns[square];
      grid.paint(
        square,
        [
          stacks.has(square) && "played",
          squaresOf(shown.pending[0] ?? shown.move).includes(square) && "last",
          starts.has(square) && path.length === 0 && "movable",
          path.includes(square) && "held",
          targets.has(square) ? "target" : later.has(square) && "later",
        ],
        [
          stacks.has(square) && (pieces ? nameColumn(pieces) : say("page-empty")),
          starts.has(square) && say(square === path[0] ? "page-lasca-held" : "page-lasca-movable"),
          targets.has(square) && say("page-lasca-target"),
        ],
      );
    }
  }

  /** @param {string[]} squares */
  function select(squares) {
    [path, press] = [squares, null];
    drawColumns(shown.view);
    paintSquares();
    const landings = new Set(movesStartingWith(path).map((move) => squaresOf(move)[path.length]));
    if (path.length > 0 && landings.size > 0) {
      announce(say("page-lasca-landings", { squares: [...landings].join(", ") }));
    }
  }

  /** @param {string} square */
  function isOwnColumn(square) {
    const { view, colours, toMove } = shown;
    return view.columns[square]?.[0].toLowerCase() === "wb"[colours[toMove ?? -1]];
  }

  /**
   * @param {string} square
   * @param {boolean} [isDropped] The column was dragged there.
   */
  function choose(square, isDropped = false) {
    if (!shown.canMove) return;
    const onward = path.length > 0 ? movesStartingWith([...path, square]) : [];
    const ending =
      path.length > 0 ? movesStartingWith(path).filter((move) => move.endsWith(square)) : [];
    const moves = onward.length > 0 || square === path[0] ? onward : ending;
    const [from, isColumn] = [path[0], square in shown.view.columns];
    if (onward.length > 1) return select([...path, square]);
    if (moves.length === 0 && isColumn) {
      return select(square !== from && isOwnColumn(square) ? [square] : []);
    }
    // In the middle of a capture, a miss does not undo the jumps that were chosen.
    if (path.length > 1 && moves.length !== 1) return select(path);
    const dragged =
      onward.length === 0 && moves.length === 1 ? squaresOf(moves[0]) : [...path, square];
    carried = isDropped ? dragged : path;
    select([]);
    // A move that is not among the legal ones is sent too, for the server to say why.
    if (from && stacks.has(square)) play(moves.length === 1 ? moves[0] : `${from}-${square}`);
  }

  /** @param {string | undefined} square */
  function showCaption(square) {
    const pieces = square && shown.view.columns[square];
    caption.textContent = pieces ? `${square}: ${nameColumn(pieces)}` : "";
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    const square = grid.under(event);
    showCaption(square);
    if (!square || event.button !== 0) return;
    grid.focus(square, { preventScroll: true });
    const wasHeld = square === path.at(-1);
    if (!wasHeld) choose(square);
    if (square !== path.at(-1)) return;
    press = { from: square, ...grid.point(event), wasHeld, isDrag: false };
    grid.squares.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  function onDrag(event) {
    if (!press) return showCaption(grid.under(event));
    const { x, y } = grid.point(event);
    press.isDrag ||= Math.hypot(x - press.x, y - press.y) > DRAG_THRESHOLD;
    if (press.isDrag) lift(path[0]).style.transform = at({ x: x - 0.5, y: y - 0.5 });
  }

  /** @param {PointerEvent} event */
  function onRelease(event) {
    if (!press) return;
    const { from, wasHeld, isDrag } = press;
    const square = event.type === "pointerup" ? grid.under(event) : undefined;
    press = null;
    // A capture may come round to the square that the column left.
    const isFree = square && (!(square in shown.view.columns) || square === path[0]);
    if (isDrag && isFree && square !== from) choose(square, true);
    else if (wasHeld && !isDrag) choose(from);
    else drawColumns(shown.view);
  }

  if (!isFigure) {
    grid.squares.addEventListener("pointerdown", onPress);
    grid.squares.addEventListener("pointermove", onDrag);
    grid.squares.addEventListener("pointerup", onRelease);
    grid.squares.addEventListener("pointercancel", onRelease);
    grid.squares.addEventListener("focusin", (event) => showCaption(squareOf(event)));
    grid.squares.addEventListener("click", (event) => {
      const square = squareOf(event);
      if (square && event.detail === 0) choose(square);
    });
    grid.onKeys(["Enter", " "], choose);
    grid.onKeys(["Escape"], () => select([]));
  }

  return {
    element: isFigure ? grid.element : h("div", "captioned", grid.element, caption),
    grid,
    show(state) {
      if (state.move !== shown?.move || !state.canMove) {
        [path, press] = [[], null];
        caption.textContent = "";
      }
      shown = state;
      if (!press?.isDrag) drawColumns(state.view);
      if (state.pending.length === 0) carried = [];
      const reached = carried.at(-1);
      if (reached) lift(carried[0]).style.transform = at(grid.place(reached));
      paintSquares();
    },
    async animateMove(state, frames) {
      const squares = squaresOf(state.move);
      [path, press] = [[], null];
      for (const [step, view] of [...frames, state.view].entries()) {
        const [from, to] = [grid.place(squares[step]), grid.place(squares[step + 1])];
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        const stops = [at(from), at(middle, state.move?.includes("x") ? 55 : 8), at(to)];
        if (squares[step + 1] !== carried[step + 1]) {
          const column = lift(squares[step]);
          column.style.transform = at(to);
          const keyframes = stops.map((transform) => ({ transform }));
          await animate(column, keyframes, HOP_MS);
          for (const animation of column.getAnimations()) animation.cancel();
        }
        drawColumns(view);
      }
    },
    focus: () => grid.focus(undefined, { preventScroll: true }),
    keys: say("page-keys-lasca"),
    piece: (colour) => ["white", "black"][colour],
    isCapture: (move) => move.includes("x"),
    describeMove(move, who) {
      const squares = squaresOf(move);
      const values = { who, from: squares[0], to: squares.slice(1).join(", ") };
      return say(move.includes("x") ? "page-lasca-jumped" : "page-lasca-stepped", values);
    },
    note({ view, legal, outcome }) {
      if (legal[0]?.includes("x")) return say("sentence", { text: say("lasca-capture-forced") });
      const isRepeated = view.occurrences > 1 && !outcome;
      return isRepeated ? say("lasca-repeated", { times: view.occurrences }) : "";
    },
  };
}
