//! Brisca's own bots.

pub mod baralla;
