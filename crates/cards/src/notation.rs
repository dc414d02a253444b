//! Moves and positions as text.

use ludoteca_core::{Diagram, Listed, Message, Notation, Seat, Seed, msg, split_moves};

use crate::{Brisca, Card, CardSet, Move, Scene, State, View, explain, scene, seen};

const SWAP: &str = "swap";

impl Notation for Brisca {
    type Scene = Scene;

    fn parse_move(&self, view: &View, text: &str) -> Result<Move, Message> {
        let is_swap = text.trim().eq_ignore_ascii_case(SWAP);
        let mv = if is_swap { Move::Swap } else { Move::Play(self.variant.pack.parse(text)?) };
        explain::refusal(self, view, mv).map_or(Ok(mv), |why| Err(why.into()))
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Play(card) => self.card_text(card),
            Move::Swap => SWAP.to_owned(),
        }
    }

    /// A position is the first deal's pack in order, with seat 0 to lead, or else what one seat sees.
    /// `seed` deals what that seat does not see, and shuffles later deals.
    fn parse_position(&self, text: &str, seed: Seed) -> Result<State, Message> {
        if seen::is_seen_position(text) {
            return seen::parse(self, text, seed);
        }
        let (mut pack, mut given) = ([Card::BLANK; 40], CardSet::default());
        for (place, word) in split_moves(text).into_iter().enumerate() {
            let card = self.variant.pack.parse(word)?;
            if given.contains(card) {
                return Err(msg!(
                    "brisca-position-repeated",
                    card = self.card_text(card),
                    cards = self.cards
                ));
            }
            if !self.all.contains(card) {
                return Err(msg!(
                    "brisca-position-stranger",
                    card = self.card_text(card),
                    cards = self.cards
                ));
            }
            (pack[place], given) = (card, given.with(card));
        }
        if given != self.all {
            let missing = self.variant.pack.texts((self.all - given).iter());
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

    fn end_reason(&self, view: &View) -> Option<Message> {
        let ((side, deals), sides) = (self.deal_result(view.points)?, self.by_side(view.points));
        if sides.iter().filter(|&&points| points == sides[side]).count() > 1 {
            return Some(msg!("brisca-ended-level", seat = self.seat_name(Seat(side as u8))));
        }
        (deals > 1 && self.deals_to_win.is_some())
            .then(|| msg!("brisca-ended-multiple", points = sides[side], deals = deals))
    }

    fn points(&self, view: &View) -> Option<Vec<u32>> {
        Some(view.points.map(u32::from)[..self.seats.into()].to_vec())
    }
}
