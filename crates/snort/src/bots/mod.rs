//! Snort's own bots.

mod lookahead;
pub mod master;
