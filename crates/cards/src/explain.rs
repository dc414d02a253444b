//! Why a card may not be played, and why a bot played one.

use ludoteca_core::reasons;

use crate::Card;

reasons! {
    pub enum Illegal {
        NotInHand { card: Card, hand: Vec<Card> } => "brisca-not-in-hand",
    }
}

reasons! {
    /// The steps from which Baralla's strategies are made.
    #[derive(Copy)]
    pub enum Tactic {
        Any => "brisca-tactic-any",
        Oldest => "brisca-tactic-oldest",
        Lowest => "brisca-tactic-lowest",
        Discard => "brisca-tactic-discard",
        Overtake => "brisca-tactic-overtake",
        Ruff => "brisca-tactic-ruff",
    }
}
