//! The forty cards, and sets of them. Every pack has the same cards under different names.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::pack::SPANISH;

/// The numbers on the Spanish cards of a suit.
pub const RANKS: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 10, 11, 12];

/// Oros, copas, espadas or bastos, or the matching suit of another pack, numbered from 0 in that
/// order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Suit(pub u8);

/// A card. It prints as a Spanish one; [`Brisca::card_text`](crate::Brisca::card_text) names it in
/// the game's own pack.
//
// Bits 0 to 3 hold its rank and bits 4 and 5 its suit, so no card is 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// Fills the elements of an array that hold no card.
    pub(crate) const BLANK: Card = Card(0);

    /// All forty, suit by suit.
    pub(crate) const PACK: [Card; 40] = {
        let mut pack = [Card::BLANK; 40];
        let mut index = 0;
        while index < pack.len() {
            pack[index] = Card::new(RANKS[index % 10], Suit((index / 10) as u8));
            index += 1;
        }
        pack
    };

    #[inline]
    pub(crate) const fn new(rank: u8, suit: Suit) -> Card {
        Card(suit.0 << 4 | rank)
    }

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit(self.0 >> 4)
    }

    /// The number on it: 1 to 7, or 10, 11 and 12 for the courts from the lowest up.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 & 15
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&SPANISH.text(*self))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cards, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(crate) u64);

impl CardSet {
    /// A mask of `suit`. It also has bits that are not cards, so use it only with `&` or `-`.
    #[inline]
    pub(crate) const fn suit(suit: Suit) -> CardSet {
        CardSet(0xffff << (16 * (suit.0 % 4)))
    }

    /// Whether it holds `card`.
    #[inline]
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// This set and `card`.
    #[inline]
    #[must_use]
    pub fn with(self, card: Card) -> CardSet {
        CardSet(self.0 | 1 << card.0)
    }

    /// This set without `card`.
    #[inline]
    #[must_use]
    pub fn without(self, card: Card) -> CardSet {
        CardSet(self.0 & !(1 << card.0))
    }

    /// The number of cards.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no card.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The cards, by suit and rank.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| Card(rest.trailing_zeros() as u8))
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::default(), CardSet::with)
    }
}

macro_rules! operators {
    ($($name:ident::$method:ident($a:ident, $b:ident) => $bits:expr,)*) => {$(
        impl $name for CardSet {
            type Output = CardSet;

            #[inline]
            fn $method(self, other: CardSet) -> CardSet {
                let ($a, $b) = (self.0, other.0);
                CardSet($bits)
            }
        }
    )*};
}

operators! {
    BitAnd::bitand(a, b) => a & b,
    BitOr::bitor(a, b) => a | b,
    Sub::sub(a, b) => a & !b,
}
