// Snort: stones, or cats and dogs, on squares tinted by who may still play there.

import { say } from "../contents.js";
import { Grid, symbols } from "./grid.js";
import { StoneInput } from "./stone-input.js";

/** @import {Board, BoardConfig, BoardState} from "./index.js" */
/**
 * @typedef {import("../types.js").Size & {rows: string[], territory: string[], centre: string[]}} View
 */

const SIDES = ["x", "o"];

/** Whether the board's centre still matters. @param {View} view */
const isOpening = ({ rows, centre }) =>
  centre.length > 0 && rows.join("").replaceAll(".", "").length < 2;

/**
 * @param {BoardConfig<View>} config
 * @returns {Board<View>}
 */
export function snort({ view: size, mode, isFlipped, play }) {
  const hasPets = size.centre.length > 0;
  const name = hasPets ? "snort pets" : "snort";
  const margin = Math.max(0.05 * Math.max(size.width, size.height), 0.2);
  const grid = new Grid({ name, size, isFigure: mode === "figure", margin, isFlipped });
  /** @type {(colour: number) => string} */
  const colourName = (colour) =>
    hasPets ? say(`snort-pets-${colour}`) : say(`snort-seat-${colour}`);
  /** @type {BoardState<View>} */
  let shown;
  const input = new StoneInput(grid, play, () => show(shown));

  /** @param {BoardState<View>} state */
  function show(state) {
    shown = state;
    const { view, move, toMove, legal, pending, canMove, colours } = state;
    const territory = symbols(view.territory);
    const centre = isOpening(view) ? view.centre : [];
    input.allow(canMove);
    grid.element.dataset.mover = SIDES[colours[toMove ?? -1]] ?? "";
    for (const [square, stone] of symbols(view.rows)) {
      const [owner, room] = [SIDES.indexOf(stone), territory.get(square) ?? ""];
      const savedFor = SIDES.indexOf(room);
      const isCentre = owner < 0 && centre.includes(square);
      const isClosed = owner < 0 && room === "-";
      const isPending = pending.includes(square) || input.aim === square;
      grid.paint(
        square,
        [
          owner >= 0 && `stone ${stone}`,
          savedFor >= 0 && `saved for-${room}`,
          isClosed && "closed",
          isCentre && "centre",
          square === move && "last",
          legal.includes(square) && "legal",
          isPending && owner < 0 && "pending",
        ],
        [
          owner >= 0 && colourName(owner),
          savedFor >= 0 && say("page-snort-saved", { seat: colourName(savedFor) }),
          isClosed && say("page-snort-closed"),
          owner < 0 && room === "." && say("page-empty"),
          isCentre && say("page-snort-centre"),
        ],
      );
    }
  }

  return {
    element: grid.element,
    grid,
    show,
    focus: () => grid.focus(undefined, { preventScroll: true }),
    keys: say("page-keys-stones"),
    piece: (colour) => (hasPets ? ["cat", "dog"] : ["cross", "nought"])[colour],
    note({ view, outcome }) {
      if (outcome) return "";
      if (isOpening(view)) return say("snort-opening-pets");
      /** @type {(symbol: string) => number} */
      const count = (symbol) => view.territory.join("").split(symbol).length - 1;
      const [first, second] = [0, 1].map(colourName);
      return say("page-snort-room", { first, second, x: count("x"), o: count("o") });
    },
    refusalText: (code) =>
      hasPets && code === "snort-beside-enemy" ? say("page-pets-beside") : undefined,
  };
}
