// The Spanish pack: each card drawn from the pieces in art/cards.svg, and named.

import { say } from "../contents.js";
import { svg } from "../dom.js";

/** The suits in the order of their pinta: the gaps in a card's frame, from none to three. */
const SUITS = ["o", "c", "e", "b"];

/**
 * For each number, the size of its pips and then where they lie, on a card of 120 by 184.
 * @type {Record<number, [number, ...number[][]]>}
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
  return { rank: Number.parseInt(card, 10), suit: card.slice(-1) };
}

/** @type {(name: string, transform?: string) => SVGElement} */
const piece = (name, transform) => svg("use", { href: `/art/cards.svg#${name}`, transform });

/** @param {number} gaps */
function frame(gaps) {
  const dash = (104 - 9 * gaps) / (gaps + 1);
  const edge = `h${dash}${`m9 0h${dash}`.repeat(gaps)}`;
  return svg("path", { class: "pinta", d: `M8 8${edge}V176M8 8V176${edge}` });
}

/** @param {string | null} card None for a card that lies face down. */
export function drawCard(card) {
  const attributes = { viewBox: "0 0 120 184", "aria-hidden": "true" };
  if (!card) return svg("svg", attributes, piece("back"));
  const { rank, suit } = parts(card);
  const [scale, ...places] = PIPS[rank] ?? [0.34, [92, 40]];
  const index = { x: 13, y: 31 };
  return svg(
    "svg",
    { ...attributes, class: `suit-${suit}` },
    frame(SUITS.indexOf(suit)),
    rank >= 10 && piece(`court-${rank}`),
    ...places.map(([x, y]) => piece(`suit-${suit}`, `translate(${x} ${y})scale(${scale})`)),
    svg("text", index, String(rank)),
    rank < 10 && svg("text", { x: 107, y: 170, "text-anchor": "end" }, String(rank)),
  );
}

/** @param {string} suit */
export function drawSuit(suit) {
  const attributes = { class: "icon suit", viewBox: "-55 -55 110 110", "aria-hidden": "true" };
  return svg("svg", attributes, piece(`suit-${suit}`));
}

/** @param {string} card */
export function nameRank(card) {
  const { rank } = parts(card);
  return rank >= 10 ? say(`page-court-${rank}`) : String(rank);
}

/** @param {string} card */
export function nameCard(card) {
  return say("page-card", { rank: nameRank(card), suit: say(`brisca-suit-${parts(card).suit}`) });
}
