//! What a host tells a session.

use ludoteca_core::Seat;

use crate::{Answer, JobId, OfferKind, Visitor};

/// What a visitor asks. Every [`Seat`] in it must be one of the game's.
#[derive(Clone, Debug)]
pub enum Command {
    /// Takes an open seat, or renames one's own.
    Sit {
        /// The seat.
        seat: Seat,
        /// The name to play under.
        name: String,
        /// Whether to keep the seat that one has, for a second person at the same device.
        also: bool,
    },
    /// Opens one's own seat or a bot's, before the game begins.
    Stand(Seat),
    /// Puts a bot in an open seat.
    SeatBot {
        /// The seat.
        seat: Seat,
        /// The bot.
        spec: String,
    },
    /// Has a bot play for the holder of this seat, who is away.
    Cover(Seat),
    /// Lifts the curtain from the hand of the seat to move.
    Reveal(Seat),
    /// Plays.
    Move(MoveRequest),
    /// Gives up, for the seat to move if that is one's own.
    Resign,
    /// Asks the others to agree to something.
    Offer(OfferKind),
    /// Agrees to the offer that stands.
    Accept(OfferKind),
    /// Refuses the offer, or withdraws it.
    Decline,
    /// Asks for an [`Event::Hint`](crate::Event::Hint).
    Hint,
    /// Asks for an [`Event::Overlay`](crate::Event::Overlay).
    Overlay,
    /// In a terminal: takes back a resignation, or the last move of a person, even after the end.
    Undo,
    /// In a terminal: plays again what was undone.
    Redo,
    /// In a terminal: begins a rematch, whether or not the game is over.
    Restart,
    /// In a terminal: has the bot move now.
    Hurry,
    /// In a terminal: stops a game between bots, or lets it go on.
    Pause(bool),
    /// In a terminal: drops the move that waits for its board to be laid.
    CancelLaying,
}

/// A person's move.
#[derive(Clone, Debug, Default)]
pub struct MoveRequest {
    /// The move, as they gave it.
    pub text: String,
    /// Whether it was typed. Any other move that is refused counts as a wasted click.
    pub is_typed: bool,
    /// The game of the table that it was meant for, if that matters.
    pub round: Option<u32>,
    /// The number of moves that it was meant to follow, if that matters.
    pub ply: Option<usize>,
}

/// Something that has happened.
pub enum Report {
    /// A connection has come to the table. One without a visitor can only watch.
    Arrived(Option<Visitor>),
    /// A connection has gone.
    Left(Option<Visitor>),
    /// The time of [`GameSession::wake_at`](crate::GameSession::wake_at) has come.
    Wake,
    /// A job has ended. The answer of one that was cancelled is ignored.
    Done(JobId, Answer),
    /// The game is being put away, and its clocks stop until it is taken up in a new session.
    Closing,
}
