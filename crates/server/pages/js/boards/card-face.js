// The three packs: each card drawn from the pieces in art/cards.svg, and named.

import { say } from "../contents.js";
import { artUrl, svg } from "../dom.js";

/** The Spanish suits in the order of their pinta: the gaps in a card's frame, from none to three. */
const PINTA = ["o", "c", "e", "b"];

/** @type {Record<string, {suits: string, ranks: string}>} */
const PACKS = {
  spanish: { suits: "oceb", ranks: "1 2 3 4 5 6 7 10 11 12" },
  italian: { suits: "dcsb", ranks: "1 2 3 4 5 6 7 F C R" },
  french: { suits: "shcd", ranks: "A 2 3 4 5 6 7 Q J K" },
};

/** The one move that is not a card. */
export const SWAP = "swap";

/** @type {Record<string, string>} The figure on each court card. */
const COURTS = {
  ...{ 10: "page", 11: "knight", 12: "king" },
  ...{ F: "page", C: "knight", R: "king" },
  ...{ J: "page", Q: "queen", K: "king" },
};

/**
 * For each number, the size of its pips and then where they lie, on a card of 120 by 184.
 * @type {Record<string, [number, ...number[][]]>}
 */
const PIPS = {
  1: [0.82, [60, 92]],
  2: [0.5, [60, 61], [60, 123]],
  3: [0.42, [60, 60], [38, 120], [82, 120]],
  4: [0.4, [38, 64], [82, 64], [38, 120], [82, 120]],
  5: [0.34, [35, 59], [85, 59], [60, 92], [35, 125], [85, 125]],
  6: [0.31, [40, 55], [80, 55], [40, 92], [80, 92], [40, 129], [80, 129]],
  7: [0.28, [38, 56], [82, 56], [28, 92], [60, 92], [92, 92], [38, 128], [82, 128]],
};

/** @param {string} card */
export function parts(card) {
  return { rank: card.slice(0, -1), suit: card.slice(-1) };
}

/** @type {(name: string, transform?: string) => SVGElement} */
const piece = (name, transform) => svg("use", { href: artUrl(`cards.svg#${name}`), transform });

/** @param {number} gaps */
function frame(gaps) {
  const dash = (104 - 9 * gaps) / (gaps + 1);
  const edge = `h${dash}${`m9 0h${dash}`.repeat(gaps)}`;
  return svg("path", { class: "pinta", d: `M8 8${edge}V176M8 8V176${edge}` });
}

export class Pack {
  #name;

  /** @param {string} name Spanish, Italian or French, as a view writes it. */
  constructor(name) {
    this.#name = name;
  }

  /** Every card, suit by suit. */
  cards() {
    const { suits, ranks } = PACKS[this.#name];
    return [...suits].flatMap((suit) => ranks.split(" ").map((rank) => rank + suit));
  }

  /** @param {string | null} card None for a card that lies face down. */
  draw(card) {
    const attributes = { viewBox: "0 0 120 184", "aria-hidden": "true" };
    if (!card) return svg("svg", attributes, piece("back"));
    const { rank, suit } = parts(card);
    const [sign, court, isFrench] = [
      `${this.#name}-${suit}`,
      COURTS[rank],
      this.#name === "french",
    ];
    const [scale, ...places] = PIPS[rank === "A" ? 1 : rank] ?? [0.34, [92, 40]];
    const pips = places.map(([x, y]) => piece(sign, `translate(${x} ${y})scale(${scale})`));
    // French cards are held in a fan, so their corner tells the suit too.
    const inset = isFrench ? "translate(14 8)scale(.88)" : undefined;
    return svg(
      "svg",
      { ...attributes, class: sign },
      !isFrench && frame(this.#name === "spanish" ? PINTA.indexOf(suit) : 0),
      svg("g", { transform: inset }, court && piece(court), ...pips),
      svg("text", { x: isFrench ? 9 : 13, y: 31 }, rank),
      isFrench && piece(sign, "translate(18 49)scale(.25)"),
      !court && svg("text", { x: 107, y: 170, "text-anchor": "end" }, rank),
    );
  }

  /** @param {string} card */
  drawSuit(card) {
    const sign = `${this.#name}-${parts(card).suit}`;
    const attributes = { viewBox: "-55 -55 110 110", "aria-hidden": "true" };
    return svg("svg", { ...attributes, class: `icon suit ${sign}` }, piece(sign));
  }

  /** @param {string} card */
  nameSuit(card) {
    return say(`cards-suit-${this.#name}-${parts(card).suit}`);
  }

  /** @param {string} card */
  nameRank(card) {
    const { rank } = parts(card);
    return rank in PIPS ? rank : say(`cards-rank-${this.#name}-${rank}`);
  }

  /** @param {string} card */
  name(card) {
    return say("cards-name", { rank: this.nameRank(card), suit: this.nameSuit(card) });
  }

  /** @param {string} move */
  nameMove(move) {
    return move === SWAP ? say("page-cards-swap") : this.name(move);
  }
}
