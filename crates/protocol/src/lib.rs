//! The requests, responses and events of the API, and the JSON that the command line shares with it.
//!
//! `docs/api.md` and `docs/commands.md` say what each field means, so only what they leave out is said
//! here. The pages' types are generated from these. This crate is internal: depend on the documented
//! routes.

#![allow(missing_docs, reason = "the manual documents each field")]

mod analysis;
mod coach;
mod games;
mod history;
mod learning;
mod pace;
mod position;
mod requests;
mod socket;
mod solution;
#[cfg(test)]
mod typescript;
mod visitor;

pub use analysis::*;
pub use coach::*;
pub use games::*;
pub use history::*;
pub use learning::*;
pub use pace::*;
pub use position::*;
pub use requests::*;
pub use socket::*;
pub use solution::*;
pub use visitor::*;

/// A seat, counted from 0.
pub type SeatNumber = u8;

/// The numbers of some seats.
pub fn seat_numbers<'a>(
    seats: impl IntoIterator<Item = &'a ludoteca_core::Seat>,
) -> Vec<SeatNumber> {
    seats.into_iter().map(|seat| seat.0).collect()
}
