//! Brisca's moves and positions as text.

use ludoteca_core::{Diagram, Message, Notation, Seat, Seed, msg, split_moves};

use crate::explain::Illegal;
use crate::{Brisca, Card, CardSet, Scene, State, View, scene};

impl Notation for Brisca {
    type Scene = Scene;

    fn parse_move(&self, view: &View, text: &str) -> Result<Card, Message> {
        let card = Card::parse(text)?;
        let hand: Vec<Card> = view.hand().iter().collect();
        if hand.contains(&card) { Ok(card) } else { Err(Illegal::NotInHand { card, hand }.into()) }
    }

    fn move_text(&self, card: Card) -> String {
        card.to_string()
    }

    /// A position is the first deal's pack in order. Seat 0 leads, and `seed` shuffles later deals.
    fn parse_position(&self, text: &str, seed: Seed) -> Result<State, Message> {
        let (mut pack, mut given) = ([Card::BLANK; 40], CardSet::default());
        for (place, word) in split_moves(text).into_iter().enumerate() {
            let card = Card::parse(word)?;
            if given.contains(card) {
                return Err(msg!("brisca-position-repeated", card = card, cards = self.cards));
            }
            if !self.pack().contains(&card) {
                return Err(msg!("brisca-position-suit", card = card));
            }
            (pack[place], given) = (card, given.with(card));
        }
        let missing: Vec<Card> =
            self.pack().iter().copied().filter(|&c| !given.contains(c)).collect();
        if !missing.is_empty() {
            return Err(msg!("brisca-position-short", cards = self.cards, missing = missing));
        }
        Ok(self.deal(pack, Seat::FIRST, seed.rng()))
    }

    fn scene(&self, view: &View) -> Scene {
        Scene::new(self, view)
    }

    fn diagram(&self, view: &View) -> Diagram {
        Diagram { picture: String::new(), notes: scene::notes(self, view) }
    }

    fn points(&self, view: &View) -> Option<Vec<u32>> {
        Some(view.points.map(u32::from).to_vec())
    }
}
