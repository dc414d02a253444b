// A card table: the hands, the stock, the trick, and the last trick left in sight.

import { say } from "../contents.js";
import { button, h, isPlainKey, renderIfChanged, set } from "../dom.js";
import { DoubleTapGuard } from "../double-tap.js";
import { animate, sleep } from "../motion.js";
import { Pack, parts, SWAP } from "./card-face.js";

/** @import {Board, BoardConfig, BoardState} from "./index.js" */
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

/** @type {Record<number, string[]>} Where each seat sits, from the near one on. Play goes round to the right. */
const PLACES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

/**
 * What the cards of a suit are worth, from the strongest down.
 * @param {BoardConfig<View>["worths"]} worths
 * @param {Pack} pack
 */
function pointsTable(worths, pack) {
  const ranks = worths.map(([card]) => h("th", { title: pack.nameRank(card) }, parts(card).rank));
  const points = worths.map(([, points]) => h("td", {}, points ? String(points) : "–"));
  return h(
    "table",
    "points-table",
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
 * Animates an element from its old place to its new one.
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
 * @param {BoardConfig<View>} config
 * @returns {Board<View>}
 */
export function cards({ view: first, side, mode, worths, play, reveal }) {
  const [pack, seats, { sides }] = [new Pack(first.pack), first.points.length, first];
  /** @type {(name: string, label: string) => HTMLElement} */
  const zone = (name, label) => h("div", { class: name, role: "group", "aria-label": label });
  /** The hand and the score of each seat, from the near one on. */
  const places = PLACES[seats].map((_, at) => ({
    hand: at ? h("div", "hand far") : zone("hand near", say("page-cards-hand")),
    scoreBox: h("p", at ? "score far" : "score near"),
  }));
  const [{ hand: near, scoreBox: nearScore }, ...others] = places;
  const far = h(
    "div",
    "others",
    ...others.map(({ hand, scoreBox }) => h("div", "other", scoreBox, hand)).reverse(),
  );
  const stock = zone("stock", say("page-cards-stock"));
  const trick = zone("trick", say("page-cards-trick"));
  const last = zone("last-trick", say("brisca-table-last"));
  const [banner, curtain] = [h("p", "banner"), h("div", "curtain")];
  const felt = h("div", "felt", far, stock, trick, last, banner, near, nearScore, curtain);
  const isFan = first.dealt > 3;
  felt.classList.toggle("crowded", seats > 2);
  felt.classList.toggle("fanned", isFan);
  const element = h("div", { class: "cards", tabindex: mode === "figure" ? null : -1 }, felt);

  /** @type {BoardState<View>} */
  let shown;
  /** On a shared device, this is the seat whose turn it was most recently. */
  let nearSeat = side;
  /** Runs whenever the curtain falls or lifts. */
  const guard = new DoubleTapGuard(() => updateButtons());

  /** @param {string} card */
  const worth = (card) =>
    worths.find(([known]) => parts(known).rank === parts(card).rank)?.[1] ?? 0;
  const controls = () =>
    [...felt.querySelectorAll("button")].filter((it) => !it.matches(".illegal, .swap"));
  const handButtons = () =>
    [...felt.querySelectorAll("button")].filter((it) => it.matches(".card"));
  const focus = () => (controls()[0] ?? element).focus({ preventScroll: true });

  /** @param {string} move */
  const submit = (move) => shown.canMove && !guard.isActive && play(move);
  const canReveal = () => !guard.isActive && !shown.isRevealing;

  function updateButtons() {
    for (const card of handButtons()) {
      const isLegal = shown.legal.includes(card.dataset.card ?? "");
      set(card, { "aria-disabled": String(!isLegal || guard.isActive) });
      card.classList.toggle("illegal", shown.legal.length > 0 && !isLegal);
      card.classList.toggle("pending", shown.pending.includes(card.dataset.card ?? ""));
    }
    stock.querySelector("button")?.setAttribute("aria-disabled", String(guard.isActive));
    curtain.querySelector("button")?.setAttribute("aria-disabled", String(!canReveal()));
  }

  /** @param {number | null} seat */
  function renderCurtain(seat) {
    const name = shown.names[seat ?? -1];
    renderIfChanged(curtain, [seat, name], () => {
      if (seat === null) return [];
      return [
        h("p", {}, say("page-cards-pass", { name })),
        button("primary", () => canReveal() && reveal?.(seat), say("page-cards-reveal")),
      ];
    });
  }

  /** @param {string | null} card */
  function staticCard(card) {
    const named = card && { role: "img", "aria-label": pack.name(card), "data-card": card };
    return h("div", { class: "card", ...named }, pack.draw(card));
  }

  /** @param {string} card */
  function playableCard(card) {
    const label = say("page-cards-worth", { card: pack.name(card), points: worth(card) });
    const face = set(pack.draw(card), { role: "img", "aria-hidden": null, "aria-label": label });
    const attributes = { class: "card", title: label, "data-card": card };
    return button(attributes, () => submit(card), face);
  }

  /** @type {(view: View, seat: number, own: number) => void} */
  function renderScore({ points, deals, deals_to_win: goal }, seat, own) {
    const [name, { scoreBox }] = [shown.names[seat], places[(seat + seats - own) % seats]];
    const total = points.reduce(
      (sum, each, at) => sum + (at % sides === seat % sides ? each : 0),
      0,
    );
    const isPartner = seat !== own && seat % sides === own % sides;
    const match = goal !== null && say("page-cards-deals", { won: deals[seat], goal });
    scoreBox.classList.toggle("to-move", seat === shown.toMove);
    renderIfChanged(scoreBox, [name, total, deals[seat]], () => [
      h("span", "who", name),
      h("strong", {}, String(total), h("small", {}, say("page-cards-unit"))),
      (isPartner || match) && h("span", {}, isPartner ? say("page-cards-partner") : match),
    ]);
  }

  /** A large hand is sorted, by suit and from the strongest down. @param {string[]} hand */
  function sorted(hand) {
    /** @param {string} card */
    const place = (card) => worths.findIndex(([known]) => parts(known).rank === parts(card).rank);
    /** @param {string} card */
    const suit = (card) => "shcd".indexOf(parts(card).suit);
    return isFan ? hand.toSorted((a, b) => suit(a) - suit(b) || place(a) - place(b)) : hand;
  }

  /** @param {View} view */
  function render(view) {
    const { seat, hand, cards_held: held, trump, last_trick: taken } = view;
    const own = nearSeat;
    const hadFocus = element.contains(document.activeElement);
    for (const [place, { hand: row }] of places.entries()) {
      const at = (own + place) % seats;
      const faces = at === seat ? sorted(hand) : null;
      /** @type {(card: string) => HTMLElement} */
      const draw = mode === "table" ? playableCard : staticCard;
      renderIfChanged(
        row,
        faces ?? held[at],
        () => faces?.map(draw) ?? Array(held[at]).fill(null).map(staticCard),
      );
      renderScore(view, at, own);
    }

    const canSwap = shown.legal.includes(SWAP);
    const left = h("p", {}, say("page-cards-left", { count: view.stock }));
    // With no stock at all, the dealer shows the card for the first trick.
    const isShown = view.stock > 0 || view.played.length < seats;
    renderIfChanged(stock, [trump, view.stock, canSwap, isShown], () => [
      isShown && h("div", "pile", staticCard(trump), view.stock > 1 && staticCard(null)),
      h("p", {}, pack.drawSuit(trump), say("brisca-table-trumps", { suit: pack.nameSuit(trump) })),
      canSwap
        ? button("primary swap", () => submit(SWAP), say("page-cards-swap"))
        : view.stock > 0 && left,
    ]);
    /** @type {(card: string, at: number) => HTMLElement} */
    const played = (card, at) =>
      set(staticCard(card), {
        "data-from": PLACES[seats][(view.leader + at + seats - own) % seats],
      });
    renderIfChanged(trick, [view.trick, own], () => view.trick.map(played));
    const winner = shown.names[taken?.winner ?? -1];
    renderIfChanged(last, [taken, winner], () => [
      taken && h("div", "pile", ...taken.cards.map(staticCard)),
      taken && h("p", {}, say("brisca-table-last")),
      taken && h("p", {}, say("brisca-table-taken", { winner, points: taken.points })),
    ]);
    const ended = view.played.length < seats && view.trick.length < seats && view.last_deal;
    const score = ended && bySide(ended, { sides, names: shown.names, arePoints: true });
    banner.textContent = score ? say("brisca-last-deal", { score }) : "";

    renderCurtain(shown.curtain ?? null);
    updateButtons();
    if (hadFocus && !controls().some((control) => control === document.activeElement)) focus();
  }

  /**
   * Renders a view, and flies each card there: from its last place, a hidden hand, or the stock.
   * @param {View} view
   * @param {number} mover
   */
  function animateTo(view, mover) {
    const faces = () => [...felt.querySelectorAll("[data-card]")];
    const nameOf = (/** @type {Element} */ card) => card.getAttribute("data-card");
    const before = new Map(faces().map((card) => [nameOf(card), card.getBoundingClientRect()]));
    const hand =
      places[(mover + seats - nearSeat) % seats].hand.lastElementChild?.getBoundingClientRect();
    const pile = stock.querySelector(".card:last-child")?.getBoundingClientRect();
    const backs = others.map(({ hand }) => hand.childElementCount);
    render(view);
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
    // A held Enter would otherwise lift the curtain, and then play the card that gets the focus.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (!isPlainKey(event) || event.repeat) return;
    if (step) all.at((at + step) % all.length)?.focus();
    else if (event.key === "x") stock.querySelector("button")?.click();
    else handButtons()["1234567890".indexOf(event.key)]?.click();
  });

  return {
    element,
    show(state) {
      const { curtain = null, isShared, view } = state;
      const hasCurtainMoved = curtain !== (shown?.curtain ?? null);
      if (hasCurtainMoved) guard.start();
      nearSeat = isShared ? (curtain ?? view.seat ?? nearSeat) : side;
      const names = state.names.length > 0 ? state.names : null;
      shown = {
        ...state,
        names: names ?? PLACES[seats].map((place) => say(`page-compass-${place}`)),
      };
      render(state.view);
      if (hasCurtainMoved)
        element.querySelector(".curtain button")?.scrollIntoView({ block: "nearest" });
    },
    async animateMove(state, frames, mover) {
      shown = { ...shown, canMove: false, legal: [], pending: [] };
      for (const frame of frames) await Promise.all([animateTo(frame, mover), sleep(TRICK_MS)]);
      await animateTo(state.view, mover);
    },
    focus,
    nearSeat: () => nearSeat,
    score({ points, deals, deals_to_win: goal }, names) {
      const score = bySide(goal ? deals : points, { sides, names, arePoints: !goal });
      return goal ? say("brisca-deals", { score, goal }) : say("brisca-points", { score });
    },
    keys: say("page-keys-cards"),
    piece: () => "back",
    nameMove: (move) => pack.nameMove(move),
    isCapture: (move, { trick }) => move !== SWAP && trick.length === 0,
    describeMove(move, who) {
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
    aside: pointsTable(worths, pack),
  };
}
