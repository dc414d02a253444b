//! The traits and vocabulary that every game shares.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.
//!
//! ```
//! use ludoteca_core::{Seed, Size, Square};
//!
//! let square = Square::parse("C4", Size::new(9, 9)).unwrap();
//! assert_eq!((square.column, square.row), (2, 3));
//! assert_eq!(Seed(7).rng().below(100), Seed(7).rng().below(100));
//! ```

mod adaptive;
mod appraiser;
mod bot;
mod budget;
mod coach;
mod ending;
pub mod formats;
mod game;
pub mod grid;
mod listing;
mod message;
mod motif;
mod notation;
mod observed;
mod options;
mod random;
mod remark;
mod seat;
mod solution;
mod spec;
mod square;
mod symmetry;
mod timing;
pub mod tree;
mod weights_file;

pub use adaptive::{ADAPTIVE, Strength};
pub use appraiser::{
    Appraise, Appraiser, Candidate, Evaluation, ExplainMoves, ForcedWin, MoveAnalysis, Question,
    line_text,
};
pub use bot::{Analysis, Bot, Random, Score, seeded_bot};
pub use budget::{Budget, Clock, Limits, Progress, Stop, Watcher};
pub use coach::{
    Appraisal, Coach, CourseFile, Effort, Grade, LEVELS, RatedMove, SLIGHT_LOSS, STRONGEST,
};
pub use ending::Ending;
pub use formats::FileFormat;
pub use game::Game;
pub use listing::{BotListing, Figure, Listed, Relative, Translations};
pub use message::{Arg, Message, printable};
pub use motif::{Habit, Motif, contrast};
pub use notation::{Diagram, Notation, split_moves};
pub use observed::{LAYOUT_VERSION, Observed, Permutation, Planes};
pub use options::{Declaration, FileOpener, Kind, Preset, Setting, Settings, Value};
pub use random::{Rng, Seed};
pub use remark::{Mark, Remark, Tone, percent};
pub use seat::{Outcome, Seat, Turn, Verdict};
pub use solution::{Certainty, GameValue, Odds, Puzzle, Solution, SolveOptions};
pub use spec::{Spec, find_named};
pub use square::{Size, Square};
pub use symmetry::Symmetry;
pub use timing::{
    Cleared, PaceNote, PaceReview, PathPoint, PatternTime, TimedGame, WastedClick, seconds,
};
pub use weights_file::WeightsFile;

/// The messages of this crate.
pub const MESSAGES: Translations = translations!("");
