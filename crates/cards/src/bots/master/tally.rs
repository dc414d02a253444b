//! What each card came to in the worlds so far, and which are still worth trying.

use arrayvec::ArrayVec;

use crate::engine::Advice;
use crate::{Brisca, Card, View};

/// The network's own opinion of a card counts as much as so many worlds.
const ADVICE_WORLDS: f64 = 40.0;
/// A card is dropped when it is so many standard errors behind the best. They are those of independent
/// worlds, which a chain's are not, so this is wide.
const HOPELESS: f64 = 5.0;
/// What is added to each world's squared difference, for the rare world that has not come up yet.
const UNSEEN: f64 = 0.05;

#[derive(Clone)]
struct Entry {
    card: Card,
    /// What the network thinks that it is worth, beside the others.
    advice: f64,
    is_dropped: bool,
    /// Its sums over the worlds: of its worth, its chance, and its worth times that of each card.
    worth: f64,
    chance: f64,
    products: [f64; 10],
}

pub struct Tally {
    entries: ArrayVec<Entry, 10>,
    worlds: u64,
    pub nodes: u64,
}

impl Tally {
    fn new(cards: impl Iterator<Item = (Card, f32)>) -> Tally {
        let entry = |(card, advice): (Card, f32)| Entry {
            card,
            advice: advice.into(),
            is_dropped: false,
            worth: 0.0,
            chance: 0.0,
            products: [0.0; 10],
        };
        Tally { entries: cards.map(entry).collect(), worlds: 0, nodes: 0 }
    }

    pub fn blank(cards: impl Iterator<Item = Card>) -> Tally {
        Tally::new(cards.map(|card| (card, 0.0)))
    }

    pub fn advised(advice: &Advice, game: &Brisca, view: &View) -> Tally {
        let unit = advice.outlook(game, view).unit();
        Tally::new(advice.cards.iter().map(|&(card, output)| (card, output * unit)))
    }

    /// Counts a world, in which `trial` gives a card's worth and its chance of winning the deal.
    pub fn add(&mut self, mut trial: impl FnMut(Card) -> (f32, f32)) {
        let mut worths = [0.0; 10];
        for (entry, kept) in self.entries.iter_mut().zip(&mut worths) {
            if !entry.is_dropped {
                let (worth, chance) = trial(entry.card);
                *kept = f64::from(worth);
                entry.worth += *kept;
                entry.chance += f64::from(chance);
            }
        }
        for (entry, own) in self.entries.iter_mut().zip(worths) {
            entry.products.iter_mut().zip(worths).for_each(|(sum, other)| *sum += own * other);
        }
        self.worlds += 1;
    }

    fn score(entry: &Entry) -> f64 {
        entry.worth + ADVICE_WORLDS * entry.advice
    }

    fn leader(&self) -> usize {
        let alive = (0..self.entries.len()).filter(|&at| !self.entries[at].is_dropped);
        let score = |&at: &usize| Tally::score(&self.entries[at]);
        alive.max_by(|a, b| score(a).total_cmp(&score(b))).expect("some card is left")
    }

    /// Drops the hopeless cards, and says whether only one is left.
    pub fn narrow(&mut self) -> bool {
        let (first, worlds) = (self.leader(), self.worlds as f64);
        let best = self.entries[first].clone();
        for (at, entry) in self.entries.iter_mut().enumerate() {
            let squares = best.products[first] - 2.0 * best.products[at] + entry.products[at];
            let spread = (squares - (best.worth - entry.worth).powi(2) / worlds).max(0.0) + UNSEEN;
            entry.is_dropped |=
                Tally::score(&best) - Tally::score(entry) > HOPELESS * spread.sqrt();
        }
        self.entries.iter().filter(|entry| !entry.is_dropped).count() == 1
    }

    /// This and another thread's tally. The cards left are those that both kept, if there are any.
    pub fn merged(mut self, other: &Tally) -> Tally {
        let pairs = || self.entries.iter().zip(&other.entries);
        if pairs().any(|(own, other)| !own.is_dropped && !other.is_dropped) {
            for (own, other) in self.entries.iter_mut().zip(&other.entries) {
                own.is_dropped |= other.is_dropped;
                own.worth += other.worth;
                own.chance += other.chance;
            }
            self.worlds += other.worlds;
        }
        self.nodes += other.nodes;
        self
    }

    /// Each card with its chance of winning the deal, the likeliest first. None may have been dropped.
    pub fn chances(mut self) -> Vec<(Card, f32)> {
        self.entries
            .sort_by(|a, b| b.chance.total_cmp(&a.chance).then(b.worth.total_cmp(&a.worth)));
        self.entries.iter().map(|it| (it.card, (it.chance / self.worlds as f64) as f32)).collect()
    }

    /// The best card, its chance of winning the deal, and the worlds that it was tried in.
    pub fn best(&self) -> (Card, f32, u64) {
        let best = &self.entries[self.leader()];
        (best.card, (best.chance / self.worlds as f64) as f32, self.worlds)
    }
}
