//! `memory`: it counts the cards played, and compares what a card gains now with the value of
//! keeping it.

use ludoteca_core::{Analysis, Bot, BotListing, Budget, Declaration, Score, Seat};

use super::open_hands::OpenHands;
use crate::explain::{Reason, percent};
use crate::{Brisca, Card, CardSet, Move, View};

pub const LISTING: BotListing<Brisca> = BotListing {
    declaration: &Declaration {
        name: "memory",
        help: "brisca-bot-memory",
        options: &[],
        presets: &[],
    },
    build: |_, _| Ok(Box::new(Memory(Analysis::default()))),
};

/// The value of keeping a trump, in points: a base for the trick that it will take, a term for its
/// strength, and most of its own points.
const TRUMP_BASE: f32 = 6.0;
const TRUMP_STRENGTH: f32 = 0.5;
const TRUMP_POINTS: f32 = 0.9;
/// The value of keeping a card of a plain suit. It is low, because its points may go to either
/// side.
const PLAIN_STRENGTH: f32 = 0.05;
const PLAIN_POINTS: f32 = 0.1;
/// The expected points of a card that is still to be played to the trick.
const UNPLAYED_CARD_POINTS: f32 = 3.0;
/// The cost of having to lead, in points.
const LEAD_COST: f32 = 1.0;
/// The chance that a seat ruffs a trick with no points.
const RUFF_BASE: f32 = 0.3;
/// The points in a trick that raise that chance by 1.
const RUFF_POINTS: f32 = 12.0;
/// The chance that a partner who can win the trick back does so.
const PARTNER_OVERTAKE: f32 = 0.5;

/// What one seat can work out from the cards played.
pub struct CardCount<'a> {
    game: &'a Brisca,
    view: &'a View,
    /// The cards that are in other hands or in the stock.
    unseen: CardSet,
    voids: [CardSet; 4],
    /// The points on the table.
    on_table: f32,
    /// The card that is winning the trick, and its seat.
    best: Option<(Card, Seat)>,
}

impl<'a> CardCount<'a> {
    #[inline]
    pub fn new(game: &'a Brisca, view: &'a View) -> CardCount<'a> {
        let gone: CardSet = view.plays().iter().copied().chain(view.hand.iter()).collect();
        let unseen =
            if view.stock() > 0 { (game.all - gone).without(view.trump) } else { game.all - gone };
        let (trick, leader) = (view.trick(), view.after(view.seat, view.seats - view.on_table));
        let best = view.led().map(|_| game.winning(trick, view.trumps()));
        CardCount {
            game,
            view,
            unseen,
            voids: game.voids(view),
            on_table: trick.iter().map(|&card| f32::from(game.worth(card))).sum(),
            best: best.map(|place| (trick[place], view.after(leader, place as u8))),
        }
    }

    /// The count of a player who does not remember the earlier tricks.
    pub fn without_memory(self) -> CardCount<'a> {
        let earlier = &self.view.plays()[..usize::from(self.view.played - self.view.on_table)];
        CardCount {
            unseen: self.unseen.iter().chain(earlier.iter().copied()).collect(),
            voids: Default::default(),
            ..self
        }
    }

    fn is_ours(&self, seat: Seat) -> bool {
        seat == self.view.seat || self.game.seats == 4 && seat.0 ^ 2 == self.view.seat.0
    }

    /// The chance that `seat` holds at least one of `cards`.
    fn chance_holds(&self, seat: Seat, cards: CardSet) -> f32 {
        let possible = self.unseen - self.voids[seat.index()];
        let (all, others) = (possible.len() as f32, (possible - cards).len() as f32);
        let misses = (0..self.view.hand.len())
            .map(|drawn| (others - drawn as f32).max(0.0) / (all - drawn as f32).max(1.0));
        1.0 - misses.product::<f32>()
    }

    /// The chance that `seat` can beat `best`, and chooses to for a trick of `points`.
    fn chance_overtakes(&self, seat: Seat, led: Card, best: Card, points: f32) -> f32 {
        let (takers, suit) =
            (self.game.ranking.takers(best, self.view.trumps()), CardSet::suit(led.suit()));
        let (in_suit, ruff_chance) =
            (self.chance_holds(seat, takers & suit), (RUFF_BASE + points / RUFF_POINTS).min(1.0));
        let may_ruff = match self.game.follows && self.view.stock() == 0 {
            true => 1.0 - self.chance_holds(seat, suit),
            false => 1.0 - in_suit,
        };
        in_suit + may_ruff * ruff_chance * self.chance_holds(seat, takers - suit)
    }

    /// The chance that our side takes the trick if we play `card`.
    fn trick_chance(&self, card: Card) -> f32 {
        let (view, points) = (self.view, self.on_table + f32::from(self.game.worth(card)));
        let stands = |&(best, _): &(Card, Seat)| !self.game.beats(card, best, view.trumps());
        let (best, holder) = self.best.filter(stands).unwrap_or((card, view.seat));
        let later = (1..view.seats - view.on_table).map(|place| view.after(view.seat, place));
        later.fold(self.is_ours(holder).into(), |ours: f32, seat| {
            let overtakes = self.chance_overtakes(seat, view.led().unwrap_or(card), best, points);
            if self.is_ours(seat) {
                ours + (1.0 - ours) * overtakes * PARTNER_OVERTAKE
            } else {
                ours * (1.0 - overtakes)
            }
        })
    }

    /// What a card is expected to gain if it is kept.
    fn value_if_kept(&self, card: Card) -> f32 {
        let (worth, strength) =
            (f32::from(self.game.worth(card)), f32::from(self.game.strength(card)));
        if card.suit() == self.view.trumps() {
            TRUMP_BASE + TRUMP_STRENGTH * strength + TRUMP_POINTS * worth
        } else {
            PLAIN_POINTS * worth + PLAIN_STRENGTH * strength
        }
    }

    /// What playing `card` is expected to gain, in points.
    pub fn gain(&self, card: Card) -> f32 {
        let (view, chance) = (self.view, self.trick_chance(card));
        let to_come = f32::from(view.seats - view.on_table - 1);
        let points =
            self.on_table + f32::from(self.game.worth(card)) + UNPLAYED_CARD_POINTS * to_come;
        // The winner of a trick must lead. With two players, the loser of the last trick before the
        // stock is empty also draws the face-up trump.
        let cost =
            if view.stock() == 2 { LEAD_COST + self.value_if_kept(view.trump) } else { LEAD_COST };
        (2.0 * chance - 1.0) * points - chance * cost - self.value_if_kept(card)
    }

    #[inline]
    pub fn best_card(&self) -> Card {
        let gains = self.game.playable(self.view).map(|card| (card, self.gain(card)));
        gains.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the seat to move has a card").0
    }
}

struct Memory(Analysis<Move>);

impl Bot<Brisca> for Memory {
    fn choose(&mut self, game: &Brisca, view: &View, budget: &Budget) -> Move {
        self.0 = Analysis::default();
        let mut explain =
            |reason: Reason| self.0.reasons.extend(budget.analysing.then(|| reason.into()));
        if game.may_swap(view) {
            explain(Reason::Swap);
            return Move::Swap;
        }
        if let Some(hands) = OpenHands::known_to(game, view) {
            let mut endgame = OpenHands::new(game, view.trumps());
            let (card, points) = endgame.best(view, hands);
            let total = view.points(view.seat) + points;
            explain(Reason::Exact { points: total });
            let all = i32::from(game.total);
            (self.0.nodes, self.0.score) =
                (endgame.nodes, Some(Score::Lead(100 * (2 * i32::from(total) - all))));
            return Move::Play(card);
        }
        let count = CardCount::new(game, view);
        let card = count.best_card();
        if budget.analysing {
            let (points, chance) =
                (count.on_table as u8 + game.worth(card), count.trick_chance(card));
            explain(match chance {
                0.0 => Reason::Concede,
                1.0 => Reason::Take { points },
                _ => Reason::Try { points, chance: percent(chance) },
            });
        }
        Move::Play(card)
    }

    fn analysis(&self) -> Analysis<Move> {
        self.0.clone()
    }
}
