//! The end of a game by something other than a move.

use crate::{Outcome, Seat};

/// The end of a game by something other than a move. Each seat here is the one that lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player gave up.
    Resignation(Seat),
    /// The clock ran out.
    Time(Seat),
    /// The player broke the rules, or a program failed.
    Forfeit(Seat),
    /// The players agreed on a draw.
    Agreement,
    /// A result that was recorded with no cause, or that a referee declared. A draw has no loser.
    Adjudication(Option<Seat>),
}

impl Ending {
    /// Its word in a record and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Ending::Resignation(_) => "resignation",
            Ending::Time(_) => "time",
            Ending::Forfeit(_) => "forfeit",
            Ending::Agreement => "agreement",
            Ending::Adjudication(_) => "adjudication",
        }
    }

    /// The ending with this [`name`](Ending::name) and [`loser`](Ending::loser), if there is one.
    pub fn named(name: &str, loser: Option<Seat>) -> Option<Ending> {
        let without_loser = [Ending::Agreement, Ending::Adjudication(None)];
        let with_loser = loser.into_iter().flat_map(|seat| {
            let adjudication = Ending::Adjudication(Some(seat));
            [Ending::Resignation(seat), Ending::Time(seat), Ending::Forfeit(seat), adjudication]
        });
        with_loser.chain(without_loser).find(|it| it.name() == name && it.loser() == loser)
    }

    /// The seat that lost by it. A draw has none.
    pub fn loser(self) -> Option<Seat> {
        match self {
            Ending::Resignation(seat) | Ending::Time(seat) | Ending::Forfeit(seat) => Some(seat),
            Ending::Adjudication(loser) => loser,
            Ending::Agreement => None,
        }
    }

    /// A draw, or a win for every seat that is not on the loser's side.
    pub fn outcome(self, seats: usize, sides: usize) -> Outcome {
        let Some(loser) = self.loser() else { return Outcome::NO_WINNER };
        let is_opponent = |seat: &Seat| seat.index() % sides != loser.index() % sides;
        Outcome::shared(Seat::all(seats).filter(is_opponent))
    }
}
