//! Why a card may not be played, and why a bot played one.

use ludoteca_core::{Message, reasons};

use crate::{Brisca, Move, View};

reasons! {
    pub enum Illegal {
        NotInHand { card: String, hand: Vec<String> } => "brisca-not-in-hand",
        MustFollow { suit: Message } => "brisca-must-follow",
        NoExchange => "brisca-swap-off",
        SwapWithoutStock => "brisca-swap-no-stock",
        SwapBeforeTrick => "brisca-swap-no-trick",
        NothingSwapsFor { card: String } => "brisca-swap-nothing",
        SwapNeeds { card: String, price: String } => "brisca-swap-needs",
    }
}

pub fn refusal(game: &Brisca, view: &View, mv: Move) -> Option<Illegal> {
    let (pack, face_up) = (game.variant.pack, || game.card_text(view.trump));
    Some(match mv {
        Move::Play(card) if game.playable(view).any(|own| own == card) => return None,
        Move::Play(card) if view.hand.iter().all(|own| own != card) => {
            Illegal::NotInHand { card: pack.text(card), hand: pack.texts(view.hand.iter()) }
        }
        Move::Play(_) => Illegal::MustFollow { suit: pack.suit_name(game.suit_to_follow(view)?) },
        Move::Swap if game.may_swap(view) => return None,
        Move::Swap if !game.exchange => Illegal::NoExchange,
        Move::Swap if view.stock() == 0 => Illegal::SwapWithoutStock,
        Move::Swap => match game.exchange_card_for(view.trump) {
            None => Illegal::NothingSwapsFor { card: face_up() },
            Some(_) if !view.has_won_a_trick(view.seat) => Illegal::SwapBeforeTrick,
            Some(price) => Illegal::SwapNeeds { card: face_up(), price: pack.text(price) },
        },
    })
}

pub fn percent(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}

reasons! {
    /// Why `memory`, `network` or `master` moved as it did.
    pub enum Reason {
        Swap => "brisca-plan-swap",
        Exact { points: u8 } => "brisca-plan-exact",
        Take { points: u8 } => "brisca-plan-take",
        Try { points: u8, chance: String } => "brisca-plan-try",
        Concede => "brisca-plan-concede",
        Learned { chance: String } => "brisca-plan-learned",
        Searched { worlds: u64, chance: String } => "brisca-plan-searched",
    }
}

reasons! {
    /// The tactics that Baralla's strategies are made of.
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
