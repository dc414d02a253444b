//! `memory`: it counts the cards played, and weighs what a card gains now against keeping it.

use ludoteca_core::{Analysis, Bot, BotListing, Budget, Declaration, Score, Seat};

use super::endgame::Endgame;
use crate::explain::{Plan, percent};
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

/// What a kept trump is expected to gain: a trick, more if it is strong, and most of its own points.
const TRUMP: f32 = 6.0;
const TRUMP_STRENGTH: f32 = 0.5;
const TRUMP_POINTS: f32 = 0.9;
/// The same for another card, whose points may as well go to the other side.
const PLAIN_STRENGTH: f32 = 0.05;
const PLAIN_POINTS: f32 = 0.1;
/// The points of a card that is yet to be played to the trick.
const TO_COME: f32 = 3.0;
/// What it costs to have to lead.
const LEAD: f32 = 1.0;
/// The chance that a seat spends a trump on an empty trick, and the points that add 1 to that.
const RUFF: f32 = 0.3;
const RUFF_POINTS: f32 = 12.0;
/// The chance that a partner who could win the trick back does so.
const RESCUE: f32 = 0.5;

/// What one seat can work out from the cards played.
pub struct Count<'a> {
    game: &'a Brisca,
    view: &'a View,
    /// The cards that are in other hands or in the stock.
    out: CardSet,
    voids: [CardSet; 4],
    /// The points on the table, and the card that is winning them with its seat.
    on_table: f32,
    best: Option<(Card, Seat)>,
}

impl<'a> Count<'a> {
    #[inline]
    pub fn new(game: &'a Brisca, view: &'a View) -> Count<'a> {
        let gone: CardSet = view.plays().iter().copied().chain(view.hand.iter()).collect();
        let out =
            if view.stock() > 0 { (game.all - gone).without(view.trump) } else { game.all - gone };
        let (trick, leader) = (view.trick(), view.after(view.seat, view.seats - view.on_table));
        let best = view.led().map(|_| game.winning(trick, view.trumps()));
        Count {
            game,
            view,
            out,
            voids: game.voids(view),
            on_table: trick.iter().map(|&card| f32::from(game.worth(card))).sum(),
            best: best.map(|place| (trick[place], view.after(leader, place as u8))),
        }
    }

    /// The same for one who does not remember the earlier tricks.
    pub fn forgetful(self) -> Count<'a> {
        let earlier = &self.view.plays()[..usize::from(self.view.played - self.view.on_table)];
        Count {
            out: self.out.iter().chain(earlier.iter().copied()).collect(),
            voids: Default::default(),
            ..self
        }
    }

    fn is_ours(&self, seat: Seat) -> bool {
        seat == self.view.seat || self.game.seats == 4 && seat.0 ^ 2 == self.view.seat.0
    }

    /// The chance that `seat` holds one of `cards`.
    fn holds(&self, seat: Seat, cards: CardSet) -> f32 {
        let possible = self.out - self.voids[seat.index()];
        let (all, others) = (possible.len() as f32, (possible - cards).len() as f32);
        let misses = (0..self.view.hand.len())
            .map(|drawn| (others - drawn as f32).max(0.0) / (all - drawn as f32).max(1.0));
        1.0 - misses.product::<f32>()
    }

    /// The chance that `seat` can take a trick of `points` from `best`, and finds that worth it.
    fn overtakes(&self, seat: Seat, led: Card, best: Card, points: f32) -> f32 {
        let (takers, suit) =
            (self.game.ranking.takers(best, self.view.trumps()), CardSet::suit(led.suit()));
        let (in_suit, keenness) =
            (self.holds(seat, takers & suit), (RUFF + points / RUFF_POINTS).min(1.0));
        let may_ruff = match self.game.follows && self.view.stock() == 0 {
            true => 1.0 - self.holds(seat, suit),
            false => 1.0 - in_suit,
        };
        in_suit + may_ruff * keenness * self.holds(seat, takers - suit)
    }

    /// The chance that our side takes the trick if we play `card`.
    fn chance(&self, card: Card) -> f32 {
        let (view, points) = (self.view, self.on_table + f32::from(self.game.worth(card)));
        let stands = |&(best, _): &(Card, Seat)| !self.game.beats(card, best, view.trumps());
        let (best, holder) = self.best.filter(stands).unwrap_or((card, view.seat));
        let later = (1..view.seats - view.on_table).map(|place| view.after(view.seat, place));
        later.fold(self.is_ours(holder).into(), |ours: f32, seat| {
            let overtakes = self.overtakes(seat, view.led().unwrap_or(card), best, points);
            if self.is_ours(seat) {
                ours + (1.0 - ours) * overtakes * RESCUE
            } else {
                ours * (1.0 - overtakes)
            }
        })
    }

    /// What a card is expected to gain if it is kept.
    fn keeping(&self, card: Card) -> f32 {
        let (worth, strength) =
            (f32::from(self.game.worth(card)), f32::from(self.game.strength(card)));
        if card.suit() == self.view.trumps() {
            TRUMP + TRUMP_STRENGTH * strength + TRUMP_POINTS * worth
        } else {
            PLAIN_POINTS * worth + PLAIN_STRENGTH * strength
        }
    }

    /// What playing `card` is expected to gain, in points.
    pub fn gain(&self, card: Card) -> f32 {
        let (view, chance) = (self.view, self.chance(card));
        let to_come = f32::from(view.seats - view.on_table - 1);
        let points = self.on_table + f32::from(self.game.worth(card)) + TO_COME * to_come;
        // The winner of a trick must lead, and for two the loser of the last with a stock gets its trump.
        let cost = if view.stock() == 2 { LEAD + self.keeping(view.trump) } else { LEAD };
        (2.0 * chance - 1.0) * points - chance * cost - self.keeping(card)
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
        let mut explain = |plan: Plan| self.0.reasons.extend(budget.analysing.then(|| plan.into()));
        if game.may_swap(view) {
            explain(Plan::Swap);
            return Move::Swap;
        }
        if let Some(mut endgame) = Endgame::of(game, view) {
            let (card, points) = endgame.best(view);
            let total = view.points(view.seat) + points;
            explain(Plan::Exact { points: total });
            let all = i32::from(game.total);
            (self.0.nodes, self.0.score) =
                (endgame.nodes, Some(Score::Lead(100 * (2 * i32::from(total) - all))));
            return Move::Play(card);
        }
        let count = Count::new(game, view);
        let card = count.best_card();
        if budget.analysing {
            let (points, chance) = (count.on_table as u8 + game.worth(card), count.chance(card));
            explain(match chance {
                0.0 => Plan::Concede,
                1.0 => Plan::Take { points },
                _ => Plan::Try { points, chance: percent(chance) },
            });
        }
        Move::Play(card)
    }

    fn analysis(&self) -> Analysis<Move> {
        self.0.clone()
    }
}
