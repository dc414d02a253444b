//! The bots. Both open every square that is certainly safe, and they differ in how they guess.

mod sweeper;

pub use self::sweeper::{MASTER, QUICK, level};
