//! Where a bot's network comes from: a user's file, or the program itself.

use std::sync::OnceLock;

use super::Judge;
use crate::Brisca;

macro_rules! shipped {
    ($($shape:expr => $name:literal,)*) => {
        [$(Shipped {
            shape: $shape,
            bytes: include_bytes!(concat!("../../weights/", $name, ".safetensors")),
            judge: OnceLock::new(),
        }),*]
    };
}

static SHIPPED: [Shipped; 7] = shipped! {
    [2, 3, 40] => "two",
    [3, 3, 39] => "three",
    [4, 3, 40] => "four",
    [2, 9, 40] => "two-nine",
    [3, 9, 36] => "three-nine",
    [4, 9, 40] => "four-nine",
    [4, 10, 40] => "sueca",
};

pub struct Shipped {
    /// The seats, the cards in a hand and those in the pack, as it was trained.
    shape: [u8; 3],
    bytes: &'static [u8],
    judge: OnceLock<Judge>,
}

pub enum Source {
    File(Judge),
    /// It is unpacked when first asked, since the menus build every bot to see whether it can play.
    BuiltIn(&'static Shipped),
}

impl Source {
    /// The built-in network for `game`, if there is one. To it, a smaller pack is one whose other cards
    /// have been played.
    pub fn built_in(game: &Brisca) -> Option<Source> {
        let fits =
            |it: &&Shipped| it.shape[..2] == [game.seats, game.dealt] && it.shape[2] >= game.cards;
        SHIPPED.iter().find(fits).filter(|_| game.ranking.is_usual()).map(Source::BuiltIn)
    }

    /// The network, for the rules that it was chosen for.
    pub fn judge(&self, game: &Brisca) -> &Judge {
        match self {
            Source::File(judge) => judge,
            Source::BuiltIn(Shipped { shape: [.., cards], bytes, judge }) => {
                judge.get_or_init(|| {
                    let trained = Brisca { cards: *cards, ..game.clone() };
                    Judge::read(&trained, bytes).expect("the built-in weights fit")
                })
            }
        }
    }
}
