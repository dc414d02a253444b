//! The first four levels. The first three score a trick as `memory` does, with noise, and the first
//! two of them do not count cards. The fourth is `network` with a little noise.

use ludoteca_core::{Bot, Budget, Listed, Rng, seeded_bot};

use super::memory::CardCount;
use super::open_hands::OpenHands;
use crate::engine::NetworkSource;
use crate::{Brisca, Card, Move, View};

/// The most noise that each level adds to a card's value: in points or, for the last, in units of
/// the network's output.
const NOISE: [f32; 4] = [30.0, 14.0, 2.0, 0.2];
/// The first level that counts cards.
const COUNTING_LEVEL: usize = 2;
/// The level that uses the network.
const NETWORK_LEVEL: usize = 3;
/// Plays that level under rules that have no built-in network.
const FALLBACK_BOT: &str = "master:nodes=3000";

pub fn level(game: &Brisca, level: usize) -> Box<dyn Bot<Brisca>> {
    let network = NetworkSource::built_in(game).filter(|_| level == NETWORK_LEVEL);
    if level == NETWORK_LEVEL && network.is_none() {
        return game.bot(FALLBACK_BOT).expect("it plays under any rules");
    }
    seeded_bot(move |game: &Brisca, view: &View, _: &Budget, rng: &mut Rng| {
        if game.may_swap(view) && level > 0 {
            return Move::Swap;
        }
        if let Some(hands) = OpenHands::known_to(game, view).filter(|_| level >= COUNTING_LEVEL) {
            return Move::Play(OpenHands::new(game, view.trumps()).best(view, hands).0);
        }
        let values: Vec<(Card, f32)> = match &network {
            Some(network) => {
                network.evaluator(game).predict(game, view, &mut Default::default()).cards.to_vec()
            }
            None => {
                let count = CardCount::new(game, view);
                let count = if level < COUNTING_LEVEL { count.without_memory() } else { count };
                game.playable(view).map(|card| (card, count.gain(card))).collect()
            }
        };
        let noisy = values
            .into_iter()
            .map(|(card, value)| (card, value + NOISE[level] * rng.fraction() as f32));
        Move::Play(noisy.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the seat to move has a card").0)
    })
}
