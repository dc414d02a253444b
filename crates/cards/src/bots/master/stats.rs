//! The results of each card over the worlds so far, and which cards are still worth trying.

use arrayvec::ArrayVec;

use crate::engine::{ExpectedOutcome, Prediction};
use crate::{Brisca, Card, View};

/// The network's own prediction for a card has the weight of this many worlds.
const PRIOR_WORLDS: f64 = 40.0;
/// A card is dropped when it trails the best by this many standard errors. The margin is wide
/// because the formula assumes independent worlds, and those of a Markov chain are not.
const DROP_STANDARD_ERRORS: f64 = 5.0;
/// Added to the sum of squared deviations, to allow for a rare world that has not been sampled yet.
const VARIANCE_FLOOR: f64 = 0.05;

#[derive(Clone)]
struct Entry {
    card: Card,
    /// The network's prediction of its equity, relative to the other cards.
    prior: f64,
    is_dropped: bool,
    /// The sum of its equity over the worlds.
    equity: f64,
    /// The sums of the parts of its expected outcome.
    outcome: [f64; ExpectedOutcome::PARTS],
    /// For each card, the sum of that card's equity times this one's, for the variance of their
    /// difference.
    products: [f64; 10],
}

pub struct CardStats {
    entries: ArrayVec<Entry, 10>,
    worlds: u64,
    pub nodes: u64,
}

impl CardStats {
    fn new(cards: impl Iterator<Item = (Card, f32)>) -> CardStats {
        let entry = |(card, prior): (Card, f32)| Entry {
            card,
            prior: prior.into(),
            is_dropped: false,
            equity: 0.0,
            outcome: Default::default(),
            products: [0.0; 10],
        };
        CardStats { entries: cards.map(entry).collect(), worlds: 0, nodes: 0 }
    }

    pub fn without_prior(cards: impl Iterator<Item = Card>) -> CardStats {
        CardStats::new(cards.map(|card| (card, 0.0)))
    }

    pub fn with_prior(prediction: &Prediction, game: &Brisca, view: &View) -> CardStats {
        let scale = prediction.expected_outcome(game, view).output_scale();
        CardStats::new(prediction.cards.iter().map(|&(card, output)| (card, output * scale)))
    }

    /// Adds one world. `trial` gives a card's equity in it, and its expected outcome.
    pub fn add(&mut self, mut trial: impl FnMut(Card) -> (f32, ExpectedOutcome)) {
        let mut equities = [0.0; 10];
        for (entry, kept) in self.entries.iter_mut().zip(&mut equities) {
            if !entry.is_dropped {
                let (equity, expected) = trial(entry.card);
                *kept = f64::from(equity);
                entry.equity += *kept;
                entry
                    .outcome
                    .iter_mut()
                    .zip(expected.0)
                    .for_each(|(sum, it)| *sum += f64::from(it));
            }
        }
        for (entry, own) in self.entries.iter_mut().zip(equities) {
            entry.products.iter_mut().zip(equities).for_each(|(sum, other)| *sum += own * other);
        }
        self.worlds += 1;
    }

    fn score(entry: &Entry) -> f64 {
        entry.equity + PRIOR_WORLDS * entry.prior
    }

    fn best_index(&self) -> usize {
        let alive = (0..self.entries.len()).filter(|&at| !self.entries[at].is_dropped);
        let score = |&at: &usize| CardStats::score(&self.entries[at]);
        alive.max_by(|a, b| score(a).total_cmp(&score(b))).expect("some card is left")
    }

    /// Drops the hopeless cards, and returns whether only one is left.
    pub fn drop_hopeless(&mut self) -> bool {
        let (first, worlds) = (self.best_index(), self.worlds as f64);
        let best = self.entries[first].clone();
        for (at, entry) in self.entries.iter_mut().enumerate() {
            let squares = best.products[first] - 2.0 * best.products[at] + entry.products[at];
            let variance =
                (squares - (best.equity - entry.equity).powi(2) / worlds).max(0.0) + VARIANCE_FLOOR;
            entry.is_dropped |= CardStats::score(&best) - CardStats::score(entry)
                > DROP_STANDARD_ERRORS * variance.sqrt();
        }
        self.entries.iter().filter(|entry| !entry.is_dropped).count() == 1
    }

    /// Adds the results of another thread, keeping the cards that both kept. If there is no such
    /// card, only the nodes are added.
    pub fn merged(mut self, other: &CardStats) -> CardStats {
        let pairs = || self.entries.iter().zip(&other.entries);
        if pairs().any(|(own, other)| !own.is_dropped && !other.is_dropped) {
            for (own, other) in self.entries.iter_mut().zip(&other.entries) {
                own.is_dropped |= other.is_dropped;
                own.equity += other.equity;
                own.outcome.iter_mut().zip(other.outcome).for_each(|(sum, it)| *sum += it);
            }
            self.worlds += other.worlds;
        }
        self.nodes += other.nodes;
        self
    }

    fn mean(&self, entry: &Entry) -> ExpectedOutcome {
        ExpectedOutcome(entry.outcome.map(|sum| (sum / self.worlds as f64) as f32))
    }

    /// Each card with its expected outcome, the likeliest to win first. No card may have been dropped.
    pub fn outcomes(mut self) -> Vec<(Card, ExpectedOutcome)> {
        self.entries.sort_by(|a, b| {
            b.outcome[0].total_cmp(&a.outcome[0]).then(b.equity.total_cmp(&a.equity))
        });
        self.entries.iter().map(|it| (it.card, self.mean(it))).collect()
    }

    /// The best card, its chance of winning the deal, and the number of worlds.
    pub fn best(&self) -> (Card, f32, u64) {
        let best = &self.entries[self.best_index()];
        (best.card, self.mean(best).chance(), self.worlds)
    }
}
