// A card table: the hands, the stock, the trick, and the last trick left in sight.

import { say } from "../contents.js";
import { button, h, isPlainKey, refill, set } from "../dom.js";
import { animate, pause } from "../motion.js";
import { Pack, parts } from "./card-face.js";

/** @import {Board, Fitting, Picture} from "./index.js" */
/** @import {Worths} from "../types.js" */
/**
 * @typedef {object} View
 * @property {string} pack
 * @property {number} sides
 * @property {number} dealt
 * @property {number | null} seat
 * @property {string[]} hand
 * @property {number[]} cards_held
 * @property {string} trump
 * @property {number} stock
 * @property {[number, string][]} swaps
 * @property {number} leader
 * @property {string[]} trick
 * @property {{leader: number, cards: string[], winner: number, points: number} | null} last_trick
 * @property {string[]} played
 * @property {number[]} points
 * @property {number[] | null} last_deal
 * @property {number[]} deals
 * @property {number | null} deals_to_win
 */

const FLIGHT_MS = 280;
/** How long a whole trick lies on the table. */
const TRICK_MS = 700;

const SWAP = "swap";
/** @type {Record<number, string[]>} Where each seat sits, from the near one on. Play goes round to the right. */
const PLACES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

/**
 * What the cards of a suit are worth, from the strongest down.
 * @param {Worths} worths
 * @param {Pack} pack
 */
function crib(worths, pack) {
  const ranks = worths.map(([card]) => h("th", { title: pack.nameRank(card) }, parts(card).rank));
  const points = worths.map(([, points]) => h("td", {}, points ? String(points) : "–"));
  return h(
    "table",
    "crib",
    h("caption", {}, say("page-cards-crib")),
    h("tr", {}, h("th", { scope: "row" }, say("page-cards-card")), ...ranks),
    h("tr", {}, h("th", { scope: "row" }, say("page-cards-points")), ...points),
  );
}

/**
 * A number for each seat, as a score by sides. Partners' points are added up, and their deals are not.
 * @param {number[]} numbers
 * @param {{sides: number, names: string[], arePoints: boolean}} how
 */
function bySide(numbers, { sides, names, arePoints }) {
  const side = (/** @type {number} */ number, /** @type {number} */ at) => {
    if (sides === numbers.length) return say("brisca-score", { side: names[at], number });
    const pair = say("brisca-pair", { first: names[at], second: names[at + sides] });
    return say("brisca-score", {
      side: pair,
      number: number + (arePoints ? numbers[at + sides] : 0),
    });
  };
  return numbers.slice(0, sides).map(side).join(", ");
}

/**
 * Moves an element in from where it was.
 * @param {Element} element
 * @param {DOMRect} from
 */
function fly(element, from) {
  const to = element.getBoundingClientRect();
  const [x, y] = [from.x + from.right - to.x - to.right, from.y + from.bottom - to.y - to.bottom];
  const scale = Math.min(from.width, from.height) / Math.min(to.width, to.height);
  const start = { translate: `${x / 2}px ${y / 2}px`, scale, zIndex: 2 };
  if (Math.hypot(x, y) < 2) return undefined;
  return animate(element, [start, { translate: "0 0", scale: 1, zIndex: 2 }], FLIGHT_MS);
}

/**
 * @param {Fitting<View>} fitting
 * @returns {Board<View>}
 */
export function cards({ view: first, side, use, worths, play }) {
  const [pack, seats, { sides }] = [new Pack(first.pack), first.points.length, first];
  /** @type {(name: string, label: string) => HTMLElement} */
  const zone = (name, label) => h("div", { class: name, role: "group", "aria-label": label });
  /** The hand and the score of each seat, from the near one on. */
  const places = PLACES[seats].map((_, at) => ({
    hand: at ? h("div", "hand far") : zone("hand near", say("page-cards-hand")),
    plaque: h("p", at ? "score far" : "score near"),
  }));
  const [{ hand: near, plaque: nearScore }, ...others] = places;
  const far = h(
    "div",
    "others",
    ...others.map(({ hand, plaque }) => h("div", "other", plaque, hand)).reverse(),
  );
  const stock = zone("stock", say("page-cards-stock"));
  const trick = zone("trick", say("page-cards-trick"));
  const last = zone("last-trick", say("brisca-table-last"));
  const [banner, curtain] = [h("p", "banner"), h("div", "curtain")];
  const felt = h("div", "felt", far, stock, trick, last, banner, near, nearScore, curtain);
  const isFan = first.dealt > 3;
  felt.classList.toggle("crowded", seats > 2);
  felt.classList.toggle("fanned", isFan);
  const element = h("div", { class: "cards", tabindex: use === "figure" ? null : -1 }, felt);

  /** @type {Picture<View>} */
  let shown;
  /** @type {number | null} On a shared screen, whose cards are turned up. */
  let revealed = null;

  /** @param {string} card */
  const worth = (card) =>
    worths.find(([known]) => parts(known).rank === parts(card).rank)?.[1] ?? 0;
  const controls = () =>
    [...felt.querySelectorAll("button")].filter((it) => !it.matches(".barred, .swap"));
  const focus = () => (controls()[0] ?? element).focus({ preventScroll: true });

  /** @param {string | null} card */
  function lying(card) {
    const named = card && { role: "img", "aria-label": pack.name(card), "data-card": card };
    return h("div", { class: "card", ...named }, pack.draw(card));
  }

  /** @param {string} card */
  function inHand(card) {
    const label = say("page-cards-worth", { card: pack.name(card), points: worth(card) });
    const face = set(pack.draw(card), { role: "img", "aria-hidden": null, "aria-label": label });
    const attributes = { class: "card", title: label, "data-card": card };
    return button(attributes, () => shown.canMove && play(card), face);
  }

  /** @type {(view: View, seat: number, own: number) => void} */
  function tally({ points, deals, deals_to_win: goal }, seat, own) {
    const [name, { plaque }] = [shown.names[seat], places[(seat + seats - own) % seats]];
    const total = points.reduce(
      (sum, each, at) => sum + (at % sides === seat % sides ? each : 0),
      0,
    );
    const isPartner = seat !== own && seat % sides === own % sides;
    const match = goal !== null && say("page-cards-deals", { won: deals[seat], goal });
    plaque.classList.toggle("to-move", seat === shown.toMove);
    refill(plaque, [name, total, deals[seat]], () => [
      h("span", "who", name),
      h("strong", {}, String(total), h("small", {}, say("page-cards-unit"))),
      (isPartner || match) && h("span", {}, isPartner ? say("page-cards-partner") : match),
    ]);
  }

  /** The seat at the near edge. @param {View} view */
  const nearSeat = ({ seat }) => (shown.isShared ? (seat ?? side) : side);

  /** A large hand is sorted, by suit and from the strongest down. @param {string[]} hand */
  function arranged(hand) {
    /** @param {string} card */
    const place = (card) => worths.findIndex(([known]) => parts(known).rank === parts(card).rank);
    /** @param {string} card */
    const suit = (card) => "shcd".indexOf(parts(card).suit);
    return isFan ? hand.toSorted((a, b) => suit(a) - suit(b) || place(a) - place(b)) : hand;
  }

  /** @param {View} view */
  function lay(view) {
    const { seat, hand, cards_held: held, trump, last_trick: taken } = view;
    const own = nearSeat(view);
    const isVeiled = Boolean(shown.isShared) && seat !== revealed && !shown.outcome;
    const hadFocus = element.contains(document.activeElement);
    for (const [place, { hand: row }] of places.entries()) {
      const at = (own + place) % seats;
      const faces = at === seat && !isVeiled ? arranged(hand) : null;
      /** @type {(card: string) => HTMLElement} */
      const draw = use === "table" ? inHand : lying;
      refill(
        row,
        faces ?? held[at],
        () => faces?.map(draw) ?? Array(held[at]).fill(null).map(lying),
      );
      tally(view, at, own);
    }
    for (const card of near.querySelectorAll("button")) {
      const isLegal = shown.legal.includes(card.dataset.card ?? "");
      set(card, { "aria-disabled": String(!isLegal) });
      card.classList.toggle("barred", shown.legal.length > 0 && !isLegal);
      card.classList.toggle("meant", shown.pending.includes(card.dataset.card ?? ""));
    }

    const canSwap = shown.legal.includes(SWAP) && !isVeiled;
    const left = h("p", {}, say("page-cards-left", { count: view.stock }));
    // With no stock at all, the dealer shows the card for the first trick.
    const isShown = view.stock > 0 || view.played.length < seats;
    refill(stock, [trump, view.stock, canSwap, isShown], () => [
      isShown && h("div", "pile", lying(trump), view.stock > 1 && lying(null)),
      h("p", {}, pack.drawSuit(trump), say("brisca-table-trumps", { suit: pack.nameSuit(trump) })),
      canSwap
        ? button("primary swap", () => play(SWAP), say("page-cards-swap"))
        : view.stock > 0 && left,
    ]);
    /** @type {(card: string, at: number) => HTMLElement} */
    const played = (card, at) =>
      set(lying(card), { "data-from": PLACES[seats][(view.leader + at + seats - own) % seats] });
    refill(trick, [view.trick, own], () => view.trick.map(played));
    const winner = shown.names[taken?.winner ?? -1];
    refill(last, [taken, winner], () => [
      taken && h("div", "pile", ...taken.cards.map(lying)),
      taken && h("p", {}, say("brisca-table-last")),
      taken && h("p", {}, say("brisca-table-taken", { winner, points: taken.points })),
    ]);
    const ended = view.played.length < seats && view.trick.length < seats && view.last_deal;
    const score = ended && bySide(ended, { sides, names: shown.names, arePoints: true });
    banner.textContent = score ? say("brisca-last-deal", { score }) : "";

    const reveal = () => {
      revealed = seat;
      lay(view);
    };
    refill(curtain, isVeiled && seat, () => [
      isVeiled && h("p", {}, say("page-cards-pass", { name: shown.names[own] })),
      isVeiled && button("primary", reveal, say("page-cards-reveal")),
    ]);
    if (hadFocus && !controls().some((control) => control === document.activeElement)) focus();
  }

  /**
   * Lays a view out, and flies each card there: from its last place, a hidden hand, or the stock.
   * @param {View} view
   * @param {number} mover
   */
  function deal(view, mover) {
    const faces = () => [...felt.querySelectorAll("[data-card]")];
    const nameOf = (/** @type {Element} */ card) => card.getAttribute("data-card");
    const before = new Map(faces().map((card) => [nameOf(card), card.getBoundingClientRect()]));
    const own = shown.isShared ? (revealed ?? side) : side;
    const hand =
      places[(mover + seats - own) % seats].hand.lastElementChild?.getBoundingClientRect();
    const pile = stock.querySelector(".card:last-child")?.getBoundingClientRect();
    const backs = others.map(({ hand }) => hand.childElementCount);
    lay(view);
    const flights = faces().map((card) => {
      const from = before.get(nameOf(card)) ?? (trick.contains(card) ? hand : pile);
      return from && fly(card, from);
    });
    for (const [at, { hand }] of others.entries()) {
      const drawn = hand.childElementCount > backs[at] && hand.lastElementChild;
      if (pile && drawn) fly(drawn, pile);
    }
    return Promise.all(flights);
  }

  element.addEventListener("keydown", (event) => {
    const all = controls();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const at = all.findIndex((control) => control.matches(":focus"));
    if (!isPlainKey(event) || event.repeat) return;
    if (step) all.at((at + step) % all.length)?.focus();
    else if (event.key === "x") stock.querySelector("button")?.click();
    else near.querySelectorAll("button")["1234567890".indexOf(event.key)]?.click();
  });

  return {
    element,
    show(picture) {
      const names = picture.names.length > 0 ? picture.names : null;
      shown = {
        ...picture,
        names: names ?? PLACES[seats].map((place) => say(`page-compass-${place}`)),
      };
      lay(picture.view);
    },
    async pass(picture, frames, mover) {
      shown = { ...shown, canMove: false, legal: [], pending: [] };
      for (const frame of frames) await Promise.all([deal(frame, mover), pause(TRICK_MS)]);
      await deal(picture.view, mover);
    },
    focus,
    score({ points, deals, deals_to_win: goal }, names) {
      const score = bySide(goal ? deals : points, { sides, names, arePoints: !goal });
      return goal ? say("brisca-deals", { score, goal }) : say("brisca-points", { score });
    },
    keys: say("page-keys-cards"),
    piece: () => "back",
    tell(move, who) {
      const { trick, last_trick: taken, last_deal, played, swaps } = shown.view;
      const swapped = move === SWAP && swaps.at(-1);
      if (swapped) return say("page-cards-swapped", { who, card: pack.name(swapped[1]) });
      const lines = [say("page-played", { who, move: pack.name(move) })];
      if (taken && trick.length === 0) {
        const values = { who: shown.names[taken.winner], points: taken.points };
        lines.push(say("page-cards-took", values));
      }
      if (last_deal && played.length === 0) lines.push(`${banner.textContent}.`);
      return lines.join(" ");
    },
    note({ view: { hand, swaps, trump, stock }, legal, names }) {
      if (legal.length > 0 && hand.some((card) => !legal.includes(card)))
        return say("page-cards-follow");
      const [seat, card] = swaps.at(-1) ?? [0, trump];
      return card === trump || stock === 0
        ? ""
        : say("page-cards-swapped", { who: names[seat], card: pack.name(card) });
    },
    aside: crib(worths, pack),
  };
}
