// A card table: the hands, the stock, the trick, and the last trick left in sight.

import { say } from "../contents.js";
import { button, h, isPlainKey, refill, set } from "../dom.js";
import { animate, pause } from "../motion.js";
import { drawCard, drawSuit, nameCard, nameRank, parts } from "./card-face.js";

/** @import {Board, Fitting, Picture} from "./index.js" */
/** @import {Worths} from "../types.js" */
/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {string[]} hand
 * @property {number[]} cards_held
 * @property {string} trump
 * @property {number} stock
 * @property {string[]} trick
 * @property {{leader: number, cards: string[], winner: number} | null} last_trick
 * @property {string[]} played
 * @property {number[]} points
 * @property {number[] | null} last_deal
 * @property {number[]} deals
 * @property {number | null} deals_to_win
 */

const FLIGHT_MS = 280;
/** How long a whole trick lies on the table. */
const TRICK_MS = 700;

/** @param {string | null} card */
function lying(card) {
  const named = card && { role: "img", "aria-label": nameCard(card), "data-card": card };
  return h("div", { class: "card", ...named }, drawCard(card));
}

/** What the cards of a suit are worth, from the strongest down. @param {Worths} worths */
function crib(worths) {
  const ranks = worths.map(([card]) => h("th", { title: nameRank(card) }, `${parts(card).rank}`));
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
export function cards({ side, use, worths, play }) {
  /** @type {(name: string, label: string) => HTMLElement} */
  const zone = (name, label) => h("div", { class: name, role: "group", "aria-label": label });
  const [far, near] = [h("div", "hand far"), zone("hand near", say("page-cards-hand"))];
  const [farScore, nearScore] = [h("p", "score far"), h("p", "score near")];
  const stock = zone("stock", say("page-cards-stock"));
  const trick = zone("trick", say("page-cards-trick"));
  const last = zone("last-trick", say("brisca-table-last"));
  const [banner, curtain] = [h("p", "banner"), h("div", "curtain")];
  const felt = h(
    "div",
    "felt",
    far,
    farScore,
    stock,
    trick,
    last,
    banner,
    near,
    nearScore,
    curtain,
  );
  const element = h("div", { class: "cards", tabindex: use === "figure" ? null : -1 }, felt);

  /** @type {Picture<View>} */
  let shown;
  /** @type {number | null} On a shared screen, whose cards are turned up. */
  let revealed = null;

  /** @param {string} card */
  const worth = (card) =>
    worths.find(([known]) => parts(known).rank === parts(card).rank)?.[1] ?? 0;
  /** @param {string[]} cards */
  const total = (cards) => cards.reduce((sum, card) => sum + worth(card), 0);
  /** @param {number[]} points */
  const score = (points) => points.map((each, seat) => `${shown.names[seat]} ${each}`).join(", ");
  const controls = () => [...felt.querySelectorAll("button")];
  const focus = () => (controls()[0] ?? element).focus({ preventScroll: true });

  /** @param {string} card */
  function inHand(card) {
    const label = say("page-cards-worth", { card: nameCard(card), points: worth(card) });
    const face = set(drawCard(card), { role: "img", "aria-hidden": null, "aria-label": label });
    const attributes = { class: "card", title: label, "data-card": card };
    return button(attributes, () => shown.canMove && play(card), face);
  }

  /** @type {(view: View, seat: number, plaque: HTMLElement) => void} */
  function tally({ points, deals, deals_to_win: goal }, seat, plaque) {
    const name = shown.names[seat];
    plaque.classList.toggle("to-move", seat === shown.toMove);
    refill(plaque, [name, points[seat], deals[seat]], () => [
      h("span", "who", name),
      h("strong", {}, String(points[seat]), h("small", {}, say("page-cards-unit"))),
      goal !== null && h("span", {}, say("page-cards-deals", { won: deals[seat], goal })),
    ]);
  }

  /** @param {View} view */
  function lay(view) {
    const { seat, hand, cards_held: held, trump, last_trick: taken } = view;
    const own = shown.isShared ? (seat ?? side) : side;
    const isVeiled = Boolean(shown.isShared) && seat !== revealed && !shown.outcome;
    const hadFocus = element.contains(document.activeElement);
    for (const [place, at] of /** @type {const} */ ([
      [near, own],
      [far, 1 - own],
    ])) {
      const faces = at === seat && !isVeiled ? hand : null;
      /** @type {(card: string) => HTMLElement} */
      const draw = use === "table" ? inHand : lying;
      refill(
        place,
        faces ?? held[at],
        () => faces?.map(draw) ?? Array(held[at]).fill(null).map(lying),
      );
    }
    for (const card of near.querySelectorAll("button")) {
      set(card, { "aria-disabled": String(!shown.legal.includes(card.dataset.card ?? "")) });
      card.classList.toggle("meant", shown.pending.includes(card.dataset.card ?? ""));
    }
    tally(view, own, nearScore);
    tally(view, 1 - own, farScore);

    const { suit } = parts(trump);
    refill(stock, [trump, view.stock], () => [
      h("div", "pile", view.stock > 0 && lying(trump), view.stock > 1 && lying(null)),
      h("p", {}, drawSuit(suit), say("brisca-table-trumps", { suit: say(`brisca-suit-${suit}`) })),
      h("p", {}, say("page-cards-left", { count: view.stock })),
    ]);
    refill(trick, view.trick, () => view.trick.map(lying));
    const winner = shown.names[taken?.winner ?? -1];
    refill(last, [taken, winner], () => [
      taken && h("div", "pile", ...taken.cards.map(lying)),
      taken && h("p", {}, say("brisca-table-last")),
      taken && h("p", {}, say("brisca-table-taken", { winner, points: total(taken.cards) })),
    ]);
    const ended = view.played.length < 2 && view.trick.length < 2 && view.last_deal;
    banner.textContent = ended ? say("brisca-last-deal", { score: score(ended) }) : "";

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
    const isNear = mover === (shown.isShared ? revealed : side);
    const hand = (isNear ? near : far).lastElementChild?.getBoundingClientRect();
    const pile = stock.querySelector(".card:last-child")?.getBoundingClientRect();
    const backs = far.childElementCount;
    lay(view);
    const flights = faces().map((card) => {
      const from = before.get(nameOf(card)) ?? (trick.contains(card) ? hand : pile);
      return from && fly(card, from);
    });
    if (pile && far.lastElementChild && far.childElementCount > backs)
      fly(far.lastElementChild, pile);
    return Promise.all(flights);
  }

  element.addEventListener("keydown", (event) => {
    const all = controls();
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const at = all.findIndex((control) => control.matches(":focus"));
    if (!isPlainKey(event) || event.repeat) return;
    if (step) all.at((at + step) % all.length)?.focus();
    else near.querySelectorAll("button")[Number(event.key) - 1]?.click();
  });

  return {
    element,
    show(picture) {
      const names = picture.names.length > 0 ? picture.names : null;
      const seats = picture.view.points.map((_, seat) => say(`brisca-seat-${seat}`));
      shown = { ...picture, names: names ?? seats };
      lay(picture.view);
    },
    async pass(picture, frames, mover) {
      shown = { ...shown, canMove: false, legal: [], pending: [] };
      for (const frame of frames) await Promise.all([deal(frame, mover), pause(TRICK_MS)]);
      await deal(picture.view, mover);
    },
    focus,
    score({ points, deals, deals_to_win: goal }, names) {
      const score = (goal ? deals : points).map((each, at) => `${names[at]} ${each}`).join(", ");
      return goal ? say("brisca-deals", { score, goal }) : say("brisca-points", { score });
    },
    keys: say("page-keys-cards"),
    piece: () => "back",
    tell(move, who) {
      const { trick, last_trick: taken, last_deal, played } = shown.view;
      const lines = [say("page-played", { who, move: nameCard(move) })];
      if (taken && trick.length === 0) {
        const values = { who: shown.names[taken.winner], points: total(taken.cards) };
        lines.push(say("page-cards-took", values));
      }
      if (last_deal && played.length === 0) lines.push(`${banner.textContent}.`);
      return lines.join(" ");
    },
    aside: crib(worths),
  };
}
