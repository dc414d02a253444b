//! Brisca: the Spanish game of tricks and trumps, for two.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod bots;
mod card;
mod explain;
mod hand;
mod notation;
mod options;
mod rules;
mod sample;
mod scene;

pub use card::{Card, CardSet, Suit};
pub use hand::Hand;
pub use rules::{Brisca, State, Trick, View};
pub use scene::Scene;
