//! What a game against the clock has beside its moves, and what a review says of its pace.

use std::fmt;
use std::str::FromStr;

use crate::{Message, Remark};

/// How much of a Minesweeper board is cleared, in 3BV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cleared {
    /// The whole board's.
    pub par: u32,
    /// The part that is done.
    pub done: u32,
}

/// A click that did nothing. It is written `PLY/MS/MOVE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WastedClick {
    /// The number of moves before it.
    pub ply: usize,
    /// The milliseconds since the last of those.
    pub ms: u32,
    /// The move that it would have been.
    pub text: String,
}

impl WastedClick {
    /// The most whose places a game keeps. Any more are only counted.
    pub const MAX: usize = 5_000;

    /// Nothing, if `text` is unlike any move.
    pub fn new(ply: usize, ms: u32, text: &str) -> Option<WastedClick> {
        let is_plain = text.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b':'));
        (is_plain && (1..=16).contains(&text.len()) && !text.ends_with(':')).then(|| WastedClick {
            ply,
            ms,
            text: text.to_owned(),
        })
    }
}

impl fmt::Display for WastedClick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.ply, self.ms, self.text)
    }
}

impl FromStr for WastedClick {
    type Err = ();

    fn from_str(text: &str) -> Result<WastedClick, ()> {
        let [ply, ms, text] = text.split('/').collect::<Vec<_>>()[..] else { return Err(()) };
        let (ply, ms) = (ply.parse().map_err(drop)?, ms.parse().map_err(drop)?);
        WastedClick::new(ply, ms, &text.to_lowercase()).ok_or(())
    }
}

/// Where the mouse pointer was at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathPoint {
    /// The time on the timer.
    pub ms: u32,
    /// From the board's left edge, in [`PathPoint::PER_SQUARE`]ths of a square.
    pub x: u16,
    /// From its top edge.
    pub y: u16,
}

impl PathPoint {
    /// The units along one square.
    pub const PER_SQUARE: u16 = 16;
}

/// The clicks of a game against the clock, which are to be reviewed.
#[derive(Clone, Copy)]
pub struct TimedGame<'a> {
    /// The moves, each of which is legal.
    pub moves: &'a [String],
    /// The milliseconds of each on the timer: none until it has started.
    pub times: &'a [u32],
    /// The plies of the moves that came after a stall.
    pub stalls: &'a [usize],
    /// How many clicks did nothing.
    pub wasted_clicks: u32,
    /// Those of them whose places are known.
    pub wasted_at: &'a [WastedClick],
}

/// Where the time and the clicks of a game went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PaceReview {
    /// The whole in a few sentences.
    pub says: Vec<Message>,
    /// The longest stalls, in the order of the game. A kind is the pattern that was there to be seen.
    pub stalls: Vec<PaceNote>,
    /// The clicks that gained nothing, in the order of the game.
    pub waste: Vec<PaceNote>,
    /// The click that lost, if one did.
    pub loss: Option<PaceNote>,
    /// The time by what each move took seeing, the simplest first.
    pub patterns: Vec<PatternTime>,
    /// The 3BV that was done after each move.
    pub done: Vec<u32>,
    /// A short way to clear the board.
    pub solution: Vec<String>,
}

/// What is said of one moment of a game against the clock.
#[derive(Clone, Debug, PartialEq)]
pub struct PaceNote {
    /// The number of moves before it.
    pub ply: usize,
    /// Its name in JSON.
    pub kind: String,
    /// The words, with marks for the position after that many moves.
    pub remark: Remark,
}

/// The moves that needed one pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternTime {
    /// Its name as a motif.
    pub name: String,
    /// How many moves there were.
    pub moves: u32,
    /// The time that they took together.
    pub ms: u64,
}

impl PatternTime {
    /// What people call the pattern.
    pub fn label(&self) -> Message {
        Message::new(format!("pace-pattern-{}", self.name))
    }

    /// The time of one move.
    pub fn mean_ms(&self) -> u64 {
        self.ms / u64::from(self.moves.max(1))
    }
}

/// Milliseconds as seconds, to the hundredth.
pub fn seconds(ms: impl Into<u64>) -> String {
    format!("{:.2}", ms.into() as f64 / 1000.0)
}
