//! The first four levels. The lower ones weigh a trick as `memory` does, but roughly and without counting
//! the cards. The fourth is `network`, a little less sure of itself.

use ludoteca_core::{Bot, Budget, Listed, Rng, seeded_bot};

use super::endgame::Endgame;
use super::memory::Count;
use crate::engine::Source;
use crate::{Brisca, Card, Move, View};

/// By how much each may misjudge a card: in points or, for the last, in the network's outputs.
const BLURS: [f32; 4] = [30.0, 14.0, 2.0, 0.2];
/// The first level that counts the cards, and the one that has the network.
const COUNTING: usize = 2;
const LEARNED: usize = 3;
/// What stands in for that where the rules have no network.
const UNLEARNED: &str = "master:nodes=3000";

pub fn level(game: &Brisca, level: usize) -> Box<dyn Bot<Brisca>> {
    let network = Source::built_in(game).filter(|_| level == LEARNED);
    if level == LEARNED && network.is_none() {
        return game.bot(UNLEARNED).expect("it plays under any rules");
    }
    seeded_bot(move |game: &Brisca, view: &View, _: &Budget, rng: &mut Rng| {
        if game.may_swap(view) && level > 0 {
            return Move::Swap;
        }
        if let Some(mut endgame) = Endgame::of(game, view).filter(|_| level >= COUNTING) {
            return Move::Play(endgame.best(view).0);
        }
        let worths: Vec<(Card, f32)> = match &network {
            Some(network) => {
                network.judge(game).advise(game, view, &mut Default::default()).cards.to_vec()
            }
            None => {
                let count = Count::new(game, view);
                let count = if level < COUNTING { count.forgetful() } else { count };
                game.playable(view).map(|card| (card, count.gain(card))).collect()
            }
        };
        let blurred = worths
            .into_iter()
            .map(|(card, worth)| (card, worth + BLURS[level] * rng.fraction() as f32));
        Move::Play(
            blurred.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the seat to move has a card").0,
        )
    })
}
