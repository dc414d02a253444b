//! What a session asks of its host.

use ludoteca_coach::{Advisor, Hint};
use ludoteca_core::{Budget, Limits, Message, Outcome, Remark, Seat, Stop, msg};
use ludoteca_table::{ChosenMove, Fault, Player, Seating, Sight, Table};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The time for a bot that names no limit.
const USUAL_MS: u64 = 1_000;

/// Something for the host to do. Effects are to be carried out in order.
pub enum Effect {
    /// Start this job, and report its answer.
    Run(JobId, Job),
    /// Raise the job's stop. Its answer is no longer wanted.
    Cancel(JobId),
    /// Raise the job's stop, and report the answer that it then gives.
    Hurry(JobId),
    /// Store the game and the session's state.
    Save,
    /// Tell the players.
    Notify(Event),
    /// The game has ended. Tell any programs that play in it.
    Finished(Outcome),
    /// Another game has begun. Store the last one, and give the new one a place of its own.
    NewGame {
        /// The last game, as it was left.
        last: Box<Table>,
        /// How many places to the left the players have moved.
        turned: usize,
    },
}

/// Identifies a job within its session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct JobId(pub u64);

/// Slow work, for any thread.
pub enum Job {
    /// A bot's turn.
    Think(Think),
    /// Any other work.
    Work(Work),
}

/// A job that needs nothing but the game, so that another program can do it too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Work {
    /// Laying the mines, before this first move.
    Lay(String),
    /// Finding a hint for this seat.
    Hint(Seat),
    /// Working out the overlay for this seat, or for a spectator.
    Overlay(Option<Seat>),
}

impl Work {
    /// Does it on `table`, the game as it stood when the job began. `limits` are for laying the mines.
    pub fn run(&self, table: &Table, limits: Limits, stop: &Stop) -> Answer {
        let too_late = || Answer::Failed(msg!("game-over"));
        match *self {
            _ if table.turn().seat().is_none() => too_late(),
            Work::Lay(ref text) => table.laying(text).map_or_else(too_late, |laying| {
                laying(&Budget::analysing(limits, stop)).map_or_else(Answer::Failed, Answer::Layout)
            }),
            Work::Hint(seat) => Answer::Hint(Advisor::new(table, Some(seat)).hint(stop)),
            Work::Overlay(seat) => Answer::Overlay(Advisor::new(table, seat).overlay(stop)),
        }
    }
}

/// All that a bot is given for its turn.
pub struct Think {
    /// Its spec.
    pub bot: String,
    /// Its place in the game.
    pub seating: Seating,
    /// What it knows.
    pub sight: Sight,
}

impl Think {
    /// Asks `player`, which has been told its seating.
    pub fn run(&self, player: &mut dyn Player, stop: &Stop) -> Answer {
        let mut budget = Budget::from(Limits::ms(USUAL_MS));
        budget.clock = self.sight.clocks.get(self.seating.seat.index()).copied();
        budget.stop = stop.clone();
        Answer::Move(player.choose(&self.sight, &budget))
    }
}

/// The result of a job.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// A bot's move, or how it failed.
    Move(Result<ChosenMove, Fault>),
    /// Where the mines lie.
    Layout(String),
    /// A hint.
    Hint(Hint),
    /// The overlay.
    Overlay(Remark),
    /// Why the job could not be done.
    Failed(Message),
}

/// Something for the players to know.
pub enum Event {
    /// The game, the seats or the offer have changed: by this move, if by one.
    Changed(Option<Played>),
    /// The last move that a person asked for was not played after all.
    Refused(Message),
    /// A bot has lost the game by this fault. [`Event::Changed`] follows.
    Forfeited(Seat, Fault),
    /// The program in this seat could not be started. The game is paused.
    NeverStarted(Seat, Fault),
    /// The answer to a request for a hint, for the one who asked.
    Hint(JobId, Hint),
    /// The answer to a request for the overlay, likewise.
    Overlay(JobId, Remark),
    /// Why there is no answer to such a request.
    NoHelp(JobId, Message),
}

/// A move that has just been made.
pub struct Played {
    /// Who made it.
    pub seat: Seat,
    /// What a spectator, and then each seat, saw on the way through it.
    pub(crate) frames: Vec<Vec<Value>>,
}

impl Played {
    /// The scenes on the way through the move, for the seat that [`GameSession::viewer`] now gives.
    ///
    /// [`GameSession::viewer`]: crate::GameSession::viewer
    pub fn frames(&self, viewer: Option<Seat>) -> &[Value] {
        &self.frames[viewer.map_or(0, |seat| seat.index() + 1)]
    }
}
