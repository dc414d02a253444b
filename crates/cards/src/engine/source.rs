//! Where a bot's network comes from: a user's file, or the weights built into the program.

use std::sync::OnceLock;

use super::Evaluator;
use crate::Brisca;

macro_rules! built_in {
    ($($shape:expr => $name:literal,)*) => {
        [$(BuiltInNetwork {
            shape: $shape,
            bytes: include_bytes!(concat!("../../weights/", $name, ".safetensors")),
            evaluator: OnceLock::new(),
        }),*]
    };
}

static BUILT_IN: [BuiltInNetwork; 7] = built_in! {
    [2, 3, 40] => "two",
    [3, 3, 39] => "three",
    [4, 3, 40] => "four",
    [2, 9, 40] => "two-nine",
    [3, 9, 36] => "three-nine",
    [4, 9, 40] => "four-nine",
    [4, 10, 40] => "sueca",
};

pub struct BuiltInNetwork {
    /// The number of seats, of cards in a hand and of cards in the pack that it was trained for.
    shape: [u8; 3],
    bytes: &'static [u8],
    evaluator: OnceLock<Evaluator>,
}

pub enum NetworkSource {
    File(Evaluator),
    /// It is parsed on first use, because the menus build every bot to see whether it can play.
    BuiltIn(&'static BuiltInNetwork),
}

impl NetworkSource {
    /// The built-in network for `game`, if there is one. It can also play with a smaller pack,
    /// whose missing cards look as if they had been played.
    pub fn built_in(game: &Brisca) -> Option<NetworkSource> {
        let fits = |it: &&BuiltInNetwork| {
            it.shape[..2] == [game.seats, game.dealt] && it.shape[2] >= game.cards
        };
        BUILT_IN.iter().find(fits).filter(|_| game.ranking.is_usual()).map(NetworkSource::BuiltIn)
    }

    /// The network. `game` must be the rules that this source was chosen for.
    pub fn evaluator(&self, game: &Brisca) -> &Evaluator {
        match self {
            NetworkSource::File(evaluator) => evaluator,
            NetworkSource::BuiltIn(BuiltInNetwork { shape: [.., cards], bytes, evaluator }) => {
                evaluator.get_or_init(|| {
                    let trained = Brisca { cards: *cards, ..game.clone() };
                    Evaluator::read(&trained, bytes).expect("the built-in weights fit")
                })
            }
        }
    }
}
