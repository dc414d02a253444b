//! What the family's networks see, what they say, and the play from which they learn.

mod features;
mod judge;
mod playout;
pub mod practice;
mod source;

pub use judge::{Advice, Judge, Outlook};
pub use playout::Thinker;
pub use source::Source;
