//! The record of a game: enough to replay it, and what else is worth keeping.

mod attempt;
mod lines;
mod movetext;
mod read;
mod write;

use std::sync::Arc;

use jiff::Timestamp;
use ludoteca_core::tree::Tree;
use ludoteca_core::{
    ADAPTIVE, Arg, Ending, LEVELS, Message, Outcome, PathPoint, Seed, Strength, WastedClick, msg,
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Clocks, catalog};

pub use self::attempt::{Attempt, Success};
pub(crate) use self::lines::{RecordSigns, RecordText, record_signs, record_texts};
pub use self::read::read_records;

/// The version of the text format.
const VERSION: u64 = 2;

/// A game or a study. It prints in the text format that [`read_records`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game's spec.
    pub game: String,
    /// Decides every chance event.
    pub seed: Seed,
    /// The position that it started from, if not the usual one.
    pub position: Option<String>,
    /// Where the mines lie, so that the record outlives the generator that laid them.
    pub layout: Option<String>,
    /// Who sat in each seat; empty if that is not known.
    pub players: Vec<Occupant>,
    /// When it began.
    pub started: Option<Timestamp>,
    /// A line of free text, such as its place in a match.
    pub note: Option<String>,
    /// The moves.
    pub moves: Vec<String>,
    /// The moves again, with their variations and annotations, if there are any.
    pub tree: Option<Arc<Tree>>,
    /// A title, which may be empty, if this is a study and not a game. Its moves are then its main line.
    pub study: Option<String>,
    /// The milliseconds that each move took, as far as that is known.
    pub times: Vec<u32>,
    /// The milliseconds already spent on the next move, when the game was put away.
    pub turn_ms: u32,
    /// The time control and what is left on each clock, in a game that has clocks.
    pub clocks: Option<Clocks>,
    /// How many of the first moves were set as an opening, and not chosen by the players.
    pub opening_moves: usize,
    /// How often moves were taken back.
    pub undos: u32,
    /// How many hints were given.
    pub hints: u32,
    /// How often a game for one was put away while its timer ran.
    pub pauses: u32,
    /// Whether its result does not count: it began from a puzzle or from the middle of another game, or
    /// its player knew the board.
    pub is_practice: bool,
    /// Whether people may have the coach's help against each other.
    pub allows_hints: bool,
    /// The clicks that did nothing, which count against a Minesweeper player's efficiency.
    pub wasted_clicks: u32,
    /// Those of them whose places are known, in order.
    pub wasted_at: Vec<WastedClick>,
    /// The path of the mouse pointer, in a replay from another program.
    pub pointer: Arc<[PathPoint]>,
    /// An ending that is no move.
    pub ending: Option<Ending>,
    /// How it ended. A table works this out from the rest.
    pub outcome: Option<Outcome>,
    /// The game's identity, which a history gives it and which stays the same as the game goes on.
    pub uuid: Option<Uuid>,
}

impl Record {
    /// The most moves in a game: three for each square of the largest board.
    pub const MAX_MOVES: usize = 200_000;

    /// A game that has not begun, with a fresh seed.
    pub fn new(game: &str) -> Record {
        Record::seeded(game, Seed::fresh())
    }

    /// A game that has not begun.
    pub fn seeded(game: &str, seed: Seed) -> Record {
        Record {
            game: game.to_owned(),
            seed,
            position: None,
            layout: None,
            players: Vec::new(),
            started: None,
            note: None,
            moves: Vec::new(),
            tree: None,
            study: None,
            times: Vec::new(),
            turn_ms: 0,
            clocks: None,
            opening_moves: 0,
            undos: 0,
            hints: 0,
            pauses: 0,
            is_practice: false,
            allows_hints: false,
            wasted_clicks: 0,
            wasted_at: Vec::new(),
            pointer: Arc::default(),
            ending: None,
            outcome: None,
            uuid: None,
        }
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// A person, by a name that may be empty.
    Person(String),
    /// A program, by its spec. This is a label, and never starts anything.
    Bot(String),
}

impl Occupant {
    /// The person's name or the bot's spec.
    pub fn name(&self) -> &str {
        let (Occupant::Person(name) | Occupant::Bot(name)) = self;
        name
    }

    /// The bot of a level, from 0.
    pub fn of_level(level: usize) -> Occupant {
        Occupant::Bot(LEVELS[level].name.to_owned())
    }

    /// Its level from 0, if it is one of those bots.
    pub fn level(&self) -> Option<usize> {
        (0..LEVELS.len()).find(|&level| !self.is_person() && self.name() == LEVELS[level].name)
    }

    /// Its strength, if it is the bot `adaptive`.
    pub fn strength(&self) -> Option<Strength> {
        Strength::of(self.name()).filter(|_| !self.is_person())
    }

    /// What to call them: a level has a friendly name, and a person without a name is "You".
    pub fn label(&self) -> Message {
        self.labelled(Arg::from)
    }

    /// The same for others to read, so a person without a name is "Player".
    pub fn public_label(&self) -> Message {
        if self.name().is_empty() { msg!("player-unnamed") } else { self.label() }
    }

    /// Its label, with a long name cut to fit a column of a list.
    pub fn short_label(&self) -> Message {
        self.labelled(Arg::typed)
    }

    fn labelled<'a>(&'a self, name: impl Fn(&'a str) -> Arg) -> Message {
        if let Some(Strength { hundredths, .. }) = self.strength() {
            let (name, tenths) = (catalog::label(ADAPTIVE.help), (hundredths + 5) / 10);
            return match self.name() == ADAPTIVE.name {
                true => name,
                false => {
                    msg!("player-adaptive", name = name, whole = tenths / 10, tenths = tenths % 10)
                }
            };
        }
        match self.level() {
            Some(level) => {
                msg!("player-level", name = catalog::label(LEVELS[level].help), number = level + 1)
            }
            None if self.name().is_empty() => msg!("page-you"),
            None => msg!("player-named", name = name(self.name())),
        }
    }

    /// Whether this is a person.
    pub fn is_person(&self) -> bool {
        matches!(self, Occupant::Person(_))
    }
}
