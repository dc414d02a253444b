//! Brisca, the Spanish game of tricks and trumps, and its relatives.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod aim;
mod bots;
mod card;
mod coach;
mod determinize;
mod engine;
mod explain;
mod family;
mod hand;
mod motifs;
mod notation;
mod observed;
mod options;
mod pack;
mod proof;
mod ranking;
mod rules;
mod scene;
mod seen;
mod view;

pub use card::{Card, CardSet, Suit};
pub use engine::self_play;
pub use hand::Hand;
pub use rules::{Brisca, Move, State};
pub use scene::{Scene, Trick};
pub use view::View;
