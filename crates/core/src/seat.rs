//! Who plays, whose turn it is, and who has won.

use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0. A game has one to four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// Seat 0.
    pub const FIRST: Seat = Seat(0);
    /// Seat 1.
    pub const SECOND: Seat = Seat(1);

    /// The seats of a game that has `count` of them.
    pub fn all(count: usize) -> impl Iterator<Item = Seat> {
        (0..count as u8).map(Seat)
    }

    /// The seat's number, to index with.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The opponent, in a game of two seats.
    #[inline]
    pub const fn other(self) -> Seat {
        Seat(self.0 ^ 1)
    }
}

/// How a game ended: the set of seats that won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    winners: u8,
}

impl Outcome {
    /// A draw, or a lost game of one seat.
    pub const NO_WINNER: Outcome = Outcome { winners: 0 };

    /// A win for one seat.
    #[inline]
    pub const fn win(seat: Seat) -> Outcome {
        Outcome { winners: 1 << seat.0 }
    }

    /// A win shared by several seats, such as a team.
    pub fn shared(seats: impl IntoIterator<Item = Seat>) -> Outcome {
        Outcome { winners: seats.into_iter().fold(0, |set, seat| set | 1 << seat.0) }
    }

    /// Whether `seat` is among the winners.
    #[inline]
    pub const fn is_won_by(self, seat: Seat) -> bool {
        self.winners >> seat.0 & 1 == 1
    }

    /// The winners, in seat order.
    pub fn winners(self) -> impl Iterator<Item = Seat> {
        Seat::all(u8::BITS as usize).filter(move |&seat| self.is_won_by(seat))
    }

    /// What this outcome means for `seat`, in a game of `seats` seats.
    #[inline]
    pub fn verdict(self, seat: Seat, seats: usize) -> Verdict {
        if self.is_won_by(seat) {
            Verdict::Win
        } else if self == Outcome::NO_WINNER && seats > 1 {
            Verdict::Draw
        } else {
            Verdict::Loss
        }
    }
}

/// A result as one seat sees it, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The seat lost.
    Loss,
    /// Nobody won.
    Draw,
    /// The seat won.
    Win,
}

impl Verdict {
    /// Its name in JSON.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        ["loss", "draw", "win"][self as usize]
    }

    /// 0, 0.5 or 1.
    #[inline]
    pub fn score(self) -> f32 {
        f32::from(self as u8) / 2.0
    }

    /// -1, 0 or 1.
    #[doc(hidden)]
    #[inline]
    pub fn reward(self) -> f32 {
        f32::from(self as u8) - 1.0
    }
}

/// What happens next in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This seat moves. It has at least one legal move.
    Seat(Seat),
    /// The game is over.
    Over(Outcome),
}

impl Turn {
    /// The seat to move, if the game goes on.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Turn::Seat(seat) => Some(seat),
            Turn::Over(_) => None,
        }
    }

    /// The outcome, if the game is over.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Turn::Seat(_) => None,
            Turn::Over(outcome) => Some(outcome),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_winner_is_a_draw_in_company_and_a_loss_alone() {
        assert_eq!(Outcome::NO_WINNER.verdict(Seat(0), 2), Verdict::Draw);
        assert_eq!(Outcome::NO_WINNER.verdict(Seat(0), 1), Verdict::Loss);
    }

    #[test]
    fn a_team_shares_its_win() {
        let outcome = Outcome::shared([Seat(1), Seat(3)]);
        assert_eq!(outcome.winners().collect::<Vec<_>>(), [Seat(1), Seat(3)]);
        assert_eq!(outcome.verdict(Seat(2), 4), Verdict::Loss);
    }
}
