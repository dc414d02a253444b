//! What each country's pack calls the cards.

use ludoteca_core::{Arg, Message, msg};

use crate::card::{Card, RANKS, Suit};

#[derive(Debug)]
pub struct Pack {
    pub name: &'static str,
    /// The letter of each suit, and a symbol that is also accepted for it.
    suits: [(char, char); 4],
    /// The text for each of [`RANKS`].
    ranks: [&'static str; 10],
}

pub static SPANISH: Pack = Pack {
    name: "spanish",
    suits: [('o', '◉'), ('c', '♥'), ('e', '†'), ('b', '♣')],
    ranks: ["1", "2", "3", "4", "5", "6", "7", "10", "11", "12"],
};

pub static ITALIAN: Pack = Pack {
    name: "italian",
    suits: [('d', '◉'), ('c', '♥'), ('s', '†'), ('b', '♣')],
    ranks: ["1", "2", "3", "4", "5", "6", "7", "F", "C", "R"],
};

/// As in Portugal, the queen takes the place of the sota, below the jack.
pub static FRENCH: Pack = Pack {
    name: "french",
    suits: [('d', '♦'), ('h', '♥'), ('s', '♠'), ('c', '♣')],
    ranks: ["A", "2", "3", "4", "5", "6", "7", "Q", "J", "K"],
};

impl Pack {
    /// A card's rank, then its suit's letter.
    pub fn text(&self, card: Card) -> String {
        let place = RANKS.iter().position(|&rank| rank == card.rank());
        let rank = place.map_or("?", |place| self.ranks[place]);
        format!("{rank}{}", self.suits[usize::from(card.suit().0)].0)
    }

    pub fn texts(&self, cards: impl IntoIterator<Item = Card>) -> Vec<String> {
        cards.into_iter().map(|card| self.text(card)).collect()
    }

    /// A card's rank in words, unless it is only a number.
    pub fn rank_name(&self, card: Card) -> Arg {
        let mut rank = self.text(card);
        rank.pop();
        match rank.parse() {
            Ok(..=7u8) => rank.into(),
            _ => Message::new(format!("cards-rank-{}-{rank}", self.name)).into(),
        }
    }

    pub fn name(&self, card: Card) -> Message {
        msg!("cards-name", rank = self.rank_name(card), suit = self.suit_name(card.suit()))
    }

    pub fn suit_name(&self, suit: Suit) -> Message {
        Message::new(format!("cards-suit-{}-{}", self.name, self.suits[usize::from(suit.0)].0))
    }

    pub fn parse(&self, text: &str) -> Result<Card, Message> {
        let mut rank = text.split_whitespace().collect::<String>().to_lowercase();
        let sign = rank.pop();
        let suit = self.suits.iter().position(|&(a, b)| sign == Some(a) || sign == Some(b));
        let is_ace = ["1", "a"].contains(&&*rank);
        let place = self.ranks.iter().position(|own| own.eq_ignore_ascii_case(&rank));
        let card = place.or(is_ace.then_some(0)).zip(suit);
        card.map(|(place, suit)| Card::new(RANKS[place], Suit(suit as u8))).ok_or_else(|| {
            let suits = Arg::list(self.suits.map(|(letter, _)| letter.to_string()));
            let (ranks, example) = (self.ranks.to_vec(), self.text(Card::PACK[39]));
            let text = Arg::typed(text.trim());
            msg!("brisca-not-a-card", text = text, ranks = ranks, suits = suits, example = example)
        })
    }
}
