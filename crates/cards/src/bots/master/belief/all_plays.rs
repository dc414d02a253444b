//! Worlds weighted by every card played since the stock ran out, which in Sueca is the whole deal.
//!
//! Few random deals explain so many plays. So most proposals only exchange a few cards between two
//! seats, and a seat's plays are weighed again only if its hand has changed.

use std::collections::HashMap;

use ludoteca_core::{Rng, Seed};

use crate::determinize::HiddenCards;
use crate::engine::Playout;
use crate::{Brisca, Card, CardSet, Hand, State, View};

/// The exchanges proposed before the first world, and before each later one.
const EXCHANGES: [usize; 2] = [40, 5];
/// The most cards that a seat gives in an exchange.
const MAX_EXCHANGED: usize = 3;
/// The softmax temperatures of a partner and of an opponent, and the share of plays that are taken to be
/// random. They are fitted to the plays of `master`, and to those of one with a weaker network.
const TEMPERATURES: [f32; 2] = [0.12, 0.2];
const RANDOM_SHARE: f32 = 0.1;

/// What one seat's plays tell about its hand.
#[derive(Default)]
struct Evidence {
    /// Each card, the latest first, and the view from which it was played. Of the hand, that view has only
    /// the cards that the seat has played since.
    plays: Vec<(Card, View)>,
    likelihoods: HashMap<CardSet, f64>,
    temperature: f32,
}

impl Evidence {
    /// The chance of these plays if the seat now holds `hand`, or `None` if it is below `threshold`.
    fn likelihood(&mut self, hand: Hand, threshold: f64, playout: &mut Playout) -> Option<f64> {
        let (key, mut likelihood) = (hand.iter().collect(), 1.0);
        if let Some(&known) = self.likelihoods.get(&key) {
            return (known >= threshold).then_some(known);
        }
        for (card, then) in &self.plays {
            let view = View { hand: then.hand.iter().chain(hand.iter()).collect(), ..then.clone() };
            likelihood *= f64::from(chance_of(*card, &view, self.temperature, playout));
            if likelihood < threshold {
                return None;
            }
        }
        self.likelihoods.insert(key, likelihood);
        (likelihood >= threshold).then_some(likelihood)
    }
}

/// The chance that the seat of `view` plays `card`.
fn chance_of(card: Card, view: &View, temperature: f32, playout: &mut Playout) -> f32 {
    if playout.game.playable(view).nth(1).is_none() {
        return 1.0;
    }
    let prediction = playout.predict(view);
    let (best, mut played, mut total) = (prediction.best().1, 0.0, 0.0);
    for &(candidate, output) in &prediction.cards {
        let weight = libm::expf((output - best) / temperature);
        total += weight;
        played = if candidate == card { weight } else { played };
    }
    RANDOM_SHARE / prediction.cards.len() as f32 + (1.0 - RANDOM_SHARE) * played / total
}

/// A Metropolis-Hastings chain over the hands.
pub struct AllPlays<'a> {
    view: &'a View,
    hidden: &'a HiddenCards,
    evidence: [Evidence; 4],
    hands: [Hand; 4],
    /// For each seat, the likelihood of its plays. They are 0 until the first world is drawn.
    likelihoods: [f64; 4],
}

impl<'a> AllPlays<'a> {
    pub fn new(game: &Brisca, view: &'a View, hidden: &'a HiddenCards) -> AllPlays<'a> {
        let (mut then, mut played, mut rng) = (view.clone(), [Hand::default(); 4], Seed(0).rng());
        let mut evidence: [Evidence; 4] = std::array::from_fn(|seat| Evidence {
            temperature: TEMPERATURES[(seat + view.seat.index()) % 2],
            ..Evidence::default()
        });
        while then.played > view.first_without_stock() * view.seats {
            let card = game.undo_card(&mut then, &mut played, &mut rng);
            if then.seat != view.seat {
                evidence[then.seat.index()].plays.push((card, then.clone()));
            }
        }
        AllPlays { view, hidden, evidence, hands: Default::default(), likelihoods: [0.0; 4] }
    }

    pub fn draw(&mut self, playout: &mut Playout, rng: &mut Rng) -> State {
        let exchanges = EXCHANGES[usize::from(self.likelihoods[0] > 0.0)];
        // Exchanges alone cannot reach every world if three seats each lack another suit.
        let mut world = self.hidden.deal(self.view, rng);
        self.propose(world.hands(), playout, rng);
        for _ in 0..exchanges {
            self.propose(self.hidden.exchanged(self.hands, MAX_EXCHANGED, rng), playout, rng);
        }
        world.set_hands(self.hands);
        world
    }

    /// Moves to `hands`, with a chance equal to the ratio of the likelihoods.
    fn propose(&mut self, hands: [Hand; 4], playout: &mut Playout, rng: &mut Rng) {
        let (before, mut likelihoods) = (self.likelihoods, self.likelihoods);
        let is_changed = [0, 1, 2, 3].map(|it| hands[it] != self.hands[it] || before[it] == 0.0);
        let changed = (0..4).filter(|&it| is_changed[it]);
        let mut threshold = changed.clone().map(|it| before[it]).product::<f64>() * rng.fraction();
        for seat in changed {
            let Some(found) = self.evidence[seat].likelihood(hands[seat], threshold, playout)
            else {
                return;
            };
            (likelihoods[seat], threshold) = (found, threshold / found);
        }
        (self.hands, self.likelihoods) = (hands, likelihoods);
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Listed, Settings};

    use super::*;
    use crate::Move;
    use crate::engine::NetworkSource;
    use crate::family::FAMILY;

    #[test]
    fn the_chain_finds_each_cards_holder_as_often_as_weighing_every_deal_does() {
        let game =
            Brisca::configure(&Settings::new(FAMILY[3].listing.declaration)).unwrap().one_round();
        let network = NetworkSource::built_in(&game).unwrap();
        let (mut playout, mut rng) = (Playout::new(&game, network.evaluator(&game)), Seed(1).rng());
        // The error of the chain, and that of worlds which ignore the plays.
        let mut errors = [0.0; 2];
        for _ in 0..12 {
            let mut state = game.start(rng.seed());
            while state.view.played < 29 {
                let card = playout.predict(&state.view).best().0;
                game.play(&mut state, Move::Play(card));
            }
            let (view, hidden) = (&state.view, game.hidden_cards(&state.view).unwrap());
            let mut chain = AllPlays::new(&game, view, &hidden);
            let shares = |worlds: &[(State, f64)]| {
                let (mut shares, total) = ([0.0; 256], worlds.iter().map(|it| it.1).sum::<f64>());
                for (world, weight) in worlds {
                    for (seat, hand) in world.hands().iter().enumerate() {
                        hand.iter()
                            .for_each(|it| shares[64 * seat + usize::from(it.0)] += weight / total);
                    }
                }
                shares
            };
            let drawn: Vec<_> =
                (0..2_000).map(|_| (chain.draw(&mut playout, &mut rng), 1.0)).collect();
            let mut every: Vec<_> =
                hidden.every_deal(view, 9_999).unwrap().into_iter().map(|it| (it, 1.0)).collect();
            let uniform = shares(&every);
            for (world, weight) in &mut every {
                for (evidence, hand) in chain.evidence.iter_mut().zip(world.hands()) {
                    *weight *= evidence.likelihood(hand, 0.0, &mut playout).unwrap();
                }
            }
            for (error, found) in errors.iter_mut().zip([shares(&drawn), uniform]) {
                *error += found.iter().zip(shares(&every)).map(|(a, b)| (a - b).abs()).sum::<f64>();
            }
        }
        assert!(errors[0] < errors[1] / 6.0, "{errors:?}");
    }
}
