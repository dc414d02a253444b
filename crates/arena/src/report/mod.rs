//! Results as people and programs read them: a table, JSON, CSV and a page.

mod data;
mod html;
mod plots;
mod standings;
mod text;
mod wording;

pub use data::{csv, json};
pub use html::{html, is_html};
pub use text::{forfeit, running_score, text};
pub use wording::warnings;
