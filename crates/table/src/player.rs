//! A program that plays, with the game's type erased: one of our bots, or an outside engine.

use std::fmt;
use std::time::Duration;

use ludoteca_core::{Analysis, Bot, Budget, Notation, Outcome, Seat, Seed};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::Sight;

/// A program that is shown a [`Sight`] and answers with a move as text.
pub trait Player: Send {
    /// Takes a seat in a new game.
    fn begin(&mut self, seating: &Seating) -> Result<(), Fault>;

    /// Picks a move. It is the caller's job to check it.
    fn choose(&mut self, sight: &Sight, budget: &Budget) -> Result<ChosenMove, Fault>;

    /// Hears how the game ended.
    fn end(&mut self, _sight: &Sight, _outcome: Outcome) {}

    /// Tells the player that its move was refused for `reason`, and returns the fault to report.
    fn reject_move(&mut self, reason: String) -> Fault {
        Fault::new(reason)
    }
}

/// A player's place in a new game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Seating {
    /// Its seat.
    pub seat: Seat,
    /// The number of seats.
    pub seats: usize,
    /// The seed for its own random choices, which tells nothing of the deal's.
    pub seed: Seed,
}

/// A player's answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChosenMove {
    /// The move.
    pub best: String,
    /// What lay behind it.
    pub analysis: Analysis<String>,
    /// The time to charge for it.
    pub took: Duration,
}

/// How an outside engine failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The rest of a sentence that begins with the player's name, such as "ran out of time".
    pub reason: String,
    /// The last lines that it wrote.
    pub last_lines: Vec<String>,
    /// Whether it has never shown a sign of life, so that trying again is pointless.
    pub never_started: bool,
}

impl Fault {
    /// A fault with nothing to show but its reason.
    pub fn new(reason: String) -> Fault {
        Fault { reason, last_lines: Vec::new(), never_started: false }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)?;
        self.last_lines.iter().try_for_each(|line| write!(f, "\n    | {line}"))
    }
}

impl std::error::Error for Fault {}

pub(crate) struct BuiltIn<G: Notation>(pub Box<dyn Bot<G>>);

impl<G: Notation> Player for BuiltIn<G> {
    fn begin(&mut self, seating: &Seating) -> Result<(), Fault> {
        self.0.reset(seating.seed);
        Ok(())
    }

    fn choose(&mut self, sight: &Sight, budget: &Budget) -> Result<ChosenMove, Fault> {
        let (game, view) = sight.typed::<G>().expect("a bot is asked about its own game");
        let began = Instant::now();
        let best = game.move_text(self.0.choose(game, view, budget));
        let took = began.elapsed();
        Ok(ChosenMove { best, analysis: self.0.analysis().map(|mv| game.move_text(mv)), took })
    }
}
