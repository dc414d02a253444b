//! Where a bot's network comes from: a user's file, or the weights built into the program.

use std::sync::OnceLock;

use ludoteca_core::{WeightsFile, weights_file};

use super::Evaluator;
use crate::Brisca;

macro_rules! built_in {
    ($($shape:expr => $name:literal,)*) => {
        const COUNT: usize = [$($name),*].len();
        pub static WEIGHTS: [WeightsFile; COUNT] = [$(weights_file!($name)),*];
        /// For each of `WEIGHTS`, the number of seats, of cards in a hand and of cards in the pack that
        /// it was trained for.
        const SHAPES: [[u8; 3]; COUNT] = [$($shape),*];
    };
}

built_in! {
    [2, 3, 40] => "two",
    [3, 3, 39] => "three",
    [4, 3, 40] => "four",
    [2, 9, 40] => "two-nine",
    [3, 9, 36] => "three-nine",
    [4, 9, 40] => "four-nine",
    [4, 10, 40] => "sueca",
}

static EVALUATORS: [OnceLock<Evaluator>; COUNT] = [const { OnceLock::new() }; COUNT];

pub enum NetworkSource {
    File(Evaluator),
    /// An index into `WEIGHTS`. It is parsed on first use, because the menus build every bot to see
    /// whether it can play.
    BuiltIn(usize),
}

impl NetworkSource {
    /// The built-in network for `game`, if there is one. It can also play with a smaller pack,
    /// whose missing cards look as if they had been played.
    pub fn built_in(game: &Brisca) -> Option<NetworkSource> {
        let fits =
            |shape: &[u8; 3]| shape[..2] == [game.seats, game.dealt] && shape[2] >= game.cards;
        SHAPES.iter().position(fits).filter(|_| game.ranking.is_usual()).map(NetworkSource::BuiltIn)
    }

    /// The network. `game` must be the rules that this source was chosen for.
    pub fn evaluator(&self, game: &Brisca) -> &Evaluator {
        match self {
            NetworkSource::File(evaluator) => evaluator,
            &NetworkSource::BuiltIn(at) => EVALUATORS[at].get_or_init(|| {
                let trained = Brisca { cards: SHAPES[at][2], ..game.clone() };
                Evaluator::read(&trained, WEIGHTS[at].bytes()).expect("the built-in weights fit")
            }),
        }
    }
}
