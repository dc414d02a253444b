//! The catalog of games, and a game in progress whatever the game.
//!
//! Below this crate everything is typed by its game; above it, moves are text and views are plain
//! data. It is internal: depend on `ludoteca`, whose interface is stable.
//!
//! ```
//! use ludoteca_table::{Language, Record, Table};
//!
//! let mut table = Table::open(Record::new("snort:size=5"))?;
//! table.play("C3")?;
//! let refusal = table.play("c4").unwrap_err();
//! assert_eq!(Language::ENGLISH.say(&refusal.0), "c4 is next to X's stone on c3");
//! # Ok::<(), ludoteca_table::Error>(())
//! ```

mod adapting;
pub mod catalog;
mod clocks;
mod files;
mod formats;
mod language;
mod pace;
mod pacer;
mod player;
mod position;
mod record;
mod sight;
mod study;
mod table;
mod variations;
mod words;

pub use clocks::{Clocks, TimeControl};
pub use files::{BotFiles, read_bytes, read_text};
pub use formats::{GameFile, OWN_FORMAT, ReadOptions, export, format_names, is_text};
pub use language::Language;
pub use ludoteca_core::{Ending, printable};
pub use pace::Pace;
pub use pacer::Pacer;
pub use player::{ChosenMove, Fault, Player, Seating};
pub use position::{Laying, Position};
pub use record::{Attempt, Occupant, Record, Success, read_records};
pub use sight::{Sight, SightData, legal_texts};
pub use study::Study;
pub use table::Table;
pub use words::{Error, aligned};
