// Snort: stones, or cats and dogs, on squares tinted by who may still play there.

import { say } from "../contents.js";
import { Grid, symbols } from "./grid.js";
import { Placing } from "./placing.js";

/** @import {Board, Fitting, Picture} from "./index.js" */
/**
 * @typedef {import("../types.js").Size & {rows: string[], territory: string[], centre: string[]}} View
 */

const SIDES = ["x", "o"];

/**
 * @param {Fitting<View>} fitting
 * @returns {Board<View>}
 */
export function snort({ game, view: size, use, play }) {
  const hasPets = game.includes("cats-and-dogs");
  const name = hasPets ? "snort pets" : "snort";
  const margin = Math.max(0.05 * Math.max(size.width, size.height), 0.2);
  const grid = new Grid({ name, size, isFigure: use === "figure", margin });
  /** @type {(seat: number) => string} */
  const seatName = (seat) => (hasPets ? say(`page-pets-${seat}`) : say(`snort-seat-${seat}`));
  /** @type {Picture<View>} */
  let shown;
  const placing = new Placing(grid, play, () => show(shown));

  /** @param {Picture<View>} picture */
  function show(picture) {
    shown = picture;
    const { view, move, toMove, legal, pending, canMove } = picture;
    const territory = symbols(view.territory);
    const isOpening = view.rows.join("").replaceAll(".", "").length < 2;
    placing.allow(canMove);
    grid.element.dataset.mover = SIDES[toMove ?? -1] ?? "";
    for (const [square, stone] of symbols(view.rows)) {
      const [owner, room] = [SIDES.indexOf(stone), territory.get(square) ?? ""];
      const keeper = SIDES.indexOf(room);
      const isCentre = isOpening && owner < 0 && view.centre.includes(square);
      const isClosed = owner < 0 && room === "-";
      const isMeant = pending.includes(square) || placing.aim === square;
      grid.paint(
        square,
        [
          owner >= 0 && `stone ${stone}`,
          keeper >= 0 && `saved for-${room}`,
          isClosed && "closed",
          isCentre && "centre",
          square === move && "last",
          legal.includes(square) && "legal",
          isMeant && owner < 0 && "meant",
        ],
        [
          owner >= 0 && seatName(owner),
          keeper >= 0 && say("page-snort-saved", { seat: seatName(keeper) }),
          isClosed && say("page-snort-closed"),
          owner < 0 && room === "." && say("page-empty"),
          isCentre && say("page-snort-centre"),
        ],
      );
    }
  }

  return {
    element: grid.element,
    show,
    focus: () => grid.focus(undefined, { preventScroll: true }),
    keys: say("page-keys-stones"),
    piece: (seat) => (hasPets ? ["cat", "dog"] : ["cross", "nought"])[seat],
    seatName,
    note({ view, outcome }) {
      if (outcome) return "";
      /** @type {(symbol: string) => number} */
      const count = (symbol) => view.territory.join("").split(symbol).length - 1;
      // The coach calls the pets by their letters.
      const [first, second] = [0, 1].map(
        (seat) => seatName(seat) + (hasPets ? ` (${say(`snort-seat-${seat}`)})` : ""),
      );
      return say("page-snort-room", { first, second, x: count("x"), o: count("o") });
    },
    excuse(code) {
      if (hasPets && code === "snort-beside-enemy") return say("page-pets-beside");
      return hasPets && code === "snort-occupied" ? say("page-pets-occupied") : undefined;
    },
  };
}
