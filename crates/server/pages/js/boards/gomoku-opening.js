// The strip under a Gomoku board that says whose choice it is, and holds the moves that are not points.

import { say } from "../contents.js";
import { button, h, renderIfChanged } from "../dom.js";

/** @import {BoardState} from "./index.js" */
/** @import {View} from "./gomoku.js" */
/**
 * @typedef {object} Opening
 * @property {"place" | "choose" | "declare" | "offer" | "pick" | "play"} stage
 * @property {number} stone The colour of the next stone.
 * @property {number | null} square The side of the central square within which it must be placed.
 * @property {number} left
 * @property {number} declared
 * @property {string[]} offers
 * @property {string[]} choices
 */

const DECLARATION = /^offer-(\d+)$/;

/** What a button or a list calls a move. @param {string} move */
export function nameMove(move) {
  const count = DECLARATION.exec(move)?.[1];
  if (count) return say("gomoku-move-offer", { count: Number(count) });
  return /\d/.test(move) ? move : say(`gomoku-move-${move}`);
}

/**
 * What the player whose turn it is must do, unless the opening is over.
 * @param {BoardState<View>} state
 */
export function task({ view: { opening }, toMove, names }) {
  if (!opening || opening.stage === "play" || toMove === null) return "";
  const { stage, stone, square, left, declared, choices } = opening;
  const values = { stone, side: square ?? 0, left, declared, choice: choices[2] ?? "none" };
  return say("gomoku-task-of", { who: names[toMove], task: say(`gomoku-task-${stage}`, values) });
}

export class OpeningStrip {
  element = h("div", "opening-strip");
  #play;

  /** @param {(move: string) => void} play */
  constructor(play) {
    this.#play = play;
  }

  /** @param {BoardState<View>} state */
  show(state) {
    const { view, legal, canMove, outcome } = state;
    const words = [...(view.opening?.choices ?? []), "pass"];
    const choices = words.filter((word) => canMove && legal.includes(word));
    const name = view.opening_name && say("gomoku-opening-name", { name: view.opening_name });
    const said = task(state) || (view.passes === 1 && !outcome && say("gomoku-passed"));
    renderIfChanged(this.element, [name, said, choices], () => [
      h("p", {}, said && h("strong", {}, said), name && h("span", {}, name)),
      h("div", "choices", ...choices.map((move) => this.#button(move, choices.length))),
    ]);
  }

  /**
   * @param {string} move
   * @param {number} count Of all the buttons. Many have room only for their numbers.
   */
  #button(move, count) {
    const [label, play] = [nameMove(move), () => this.#play(move)];
    if (count > 3)
      return button({ "aria-label": label }, play, DECLARATION.exec(move)?.[1] ?? label);
    const isColour = move === "black" || move === "white";
    return button("", play, isColour && h("span", `piece ${move}`), label);
  }
}
