//! The cards of the Spanish pack, and sets of them.

use std::fmt;

use ludoteca_core::{Arg, Message, msg};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const SUIT_LETTERS: [char; 4] = ['o', 'c', 'e', 'b'];
const RANKS: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 10, 11, 12];
/// The points of each rank.
const POINTS: [u8; 16] = [0, 11, 0, 10, 0, 0, 0, 0, 0, 0, 2, 3, 4, 0, 0, 0];

/// Oros, copas, espadas or bastos, numbered in that order from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Suit(pub u8);

/// A card. Bits 0 to 3 hold its rank and bits 4 and 5 its suit, so no card is 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// Stands in the places of an array that hold no card.
    pub(crate) const BLANK: Card = Card(0);

    /// All forty, suit by suit.
    pub(crate) const PACK: [Card; 40] = {
        let mut pack = [Card::BLANK; 40];
        let mut index = 0;
        while index < pack.len() {
            pack[index] = Card(((index / 10) as u8) << 4 | RANKS[index % 10]);
            index += 1;
        }
        pack
    };

    /// Its suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit(self.0 >> 4)
    }

    /// The number on it: 1 to 7, 10, 11 or 12.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 & 15
    }

    /// What it scores.
    #[inline]
    pub const fn points(self) -> u8 {
        POINTS[self.rank() as usize]
    }

    /// Reads a card: its rank, then its suit's letter.
    pub(crate) fn parse(text: &str) -> Result<Card, Message> {
        let squeezed = text.split_whitespace().collect::<String>().to_lowercase();
        let card = Card::PACK.into_iter().find(|card| card.to_string() == squeezed);
        card.ok_or_else(|| msg!("brisca-not-a-card", text = Arg::typed(text.trim())))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), SUIT_LETTERS[usize::from(self.suit().0)])
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Card> for Arg {
    fn from(card: Card) -> Arg {
        card.to_string().into()
    }
}

impl From<Suit> for Arg {
    fn from(suit: Suit) -> Arg {
        Message::new(format!("brisca-suit-{}", SUIT_LETTERS[usize::from(suit.0)])).into()
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Card, D::Error> {
        let text = String::deserialize(deserializer)?;
        Card::parse(&text)
            .map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&text), &"a card"))
    }
}

/// A set of cards, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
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
}
