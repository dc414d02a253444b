//! What each side gains along a line of play.

use ludoteca_core::{MoveAnalysis, Seat, Verdict};

use super::tactics::{after, is_quiet};
use crate::board::Board;
use crate::geometry::indices;
use crate::{Column, Lasca, Move};

/// The most plies of a line whose gains are told. Beyond that the search is guessing.
pub const HORIZON: usize = 12;

/// What a side has on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forces {
    pub columns: i32,
    /// Its pieces that are not prisoners.
    pub guards: i32,
    /// The pieces of the guards, without the top one of each.
    pub reserves: i32,
}

impl Forces {
    fn of(board: &Board, seat: Seat) -> Forces {
        let add = |sum: Forces, column: Column| Forces {
            columns: sum.columns + 1,
            guards: sum.guards + column.guard() as i32,
            reserves: sum.reserves + column.guard() as i32 - 1,
        };
        indices(board.owned_by(seat)).map(|it| board.column(it)).fold(Forces::default(), add)
    }
}

/// What one side's own moves did in part of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gains {
    pub freed: i32,
    /// The most prisoners freed by one move.
    pub most_freed: i32,
    pub buried_officers: i32,
    pub promotions: i32,
}

/// A line, with the board before each of its moves and after the last. Side 0 makes the first move.
pub struct Sequence<'a> {
    pub game: &'a Lasca,
    pub analysis: &'a MoveAnalysis<Move>,
    pub boards: Vec<Board>,
}

impl<'a> Sequence<'a> {
    pub fn new(game: &'a Lasca, start: &Board, analysis: &'a MoveAnalysis<Move>) -> Sequence<'a> {
        let mut boards = vec![*start];
        analysis.line.iter().for_each(|&mv| boards.push(after(&boards[boards.len() - 1], mv)));
        Sequence { game, analysis, boards }
    }

    pub fn seat(&self, side: usize) -> Seat {
        [self.boards[0].to_move, self.boards[0].to_move.other()][side]
    }

    /// The first ply from `ply` on at which no capture is due.
    fn next_quiet(&self, ply: usize) -> Option<usize> {
        (ply..self.boards.len().min(HORIZON + 1)).find(|&it| is_quiet(&self.boards[it]))
    }

    /// The end of the captures that follow the move at `ply`, and of those that `side` then forces by
    /// a further sacrifice.
    fn end_of_exchange(&self, ply: usize, side: usize) -> Option<usize> {
        let mut end = self.next_quiet(ply + 1)?;
        while end > ply + 1 && end % 2 == side {
            match self.next_quiet(end + 1) {
                Some(next) if next > end + 1 => end = next,
                _ => break,
            }
        }
        Some(end)
    }

    /// The last quiet ply within the horizon.
    pub fn horizon(&self) -> usize {
        (1..self.boards.len().min(HORIZON + 1)).rfind(|&it| is_quiet(&self.boards[it])).unwrap_or(0)
    }

    /// How much a side's lead in something has grown by `ply`.
    pub fn lead_gained(&self, side: usize, ply: usize, count: fn(Forces) -> i32) -> i32 {
        let lead = |board: &Board| {
            count(Forces::of(board, self.seat(side)))
                - count(Forces::of(board, self.seat(1 - side)))
        };
        lead(&self.boards[ply]) - lead(&self.boards[0])
    }

    pub fn gains(&self, side: usize, end: usize) -> Gains {
        let mut gains = Gains::default();
        for ply in (side..end).step_by(2) {
            let (mv, [before, next]) =
                (self.analysis.line[ply], [&self.boards[ply], &self.boards[ply + 1]]);
            let [old, new] = [before, next].map(|it| Forces::of(it, self.seat(side)));
            gains.freed += new.guards - old.guards;
            gains.most_freed = gains.most_freed.max(new.guards - old.guards);
            gains.buried_officers +=
                mv.path().filter(|it| before.column(it[0]).is_officer()).count() as i32;
            gains.promotions += i32::from(
                next.column(mv.to()).is_officer() && !before.column(mv.from()).is_officer(),
            );
        }
        gains
    }

    /// Whether the line is a proven win that leaves `side`'s opponent with columns and no move.
    pub fn ends_in_block(&self, side: usize) -> bool {
        let (end, loser) = (&self.boards[self.boards.len() - 1], self.seat(1 - side));
        self.analysis.proven == Some([Verdict::Win, Verdict::Loss][side])
            && end.to_move == loser
            && !end.has_move()
            && end.owned_by(loser) != 0
    }

    /// The end of the first two moves of each side, and of the captures that they lead to.
    pub fn near(&self) -> usize {
        self.next_quiet(4).unwrap_or_else(|| self.horizon())
    }

    /// Whether `side` has gained columns, or pieces that are free, by the horizon.
    pub fn pays(&self, side: usize) -> bool {
        let gained = |count| self.lead_gained(side, self.horizon(), count);
        gained(|it| it.columns) + gained(|it| it.guards) > 0
    }

    /// The columns that `side` wins by captures that begin with its own first move, or at once, unless
    /// it gives all that back.
    pub fn shot(&self, side: usize) -> i32 {
        let first = if is_quiet(&self.boards[1]) { side } else { 0 };
        let ends = [self.next_quiet(first + 1), self.end_of_exchange(first, side)];
        let gains =
            ends.into_iter().flatten().map(|end| self.lead_gained(side, end, |it| it.columns));
        gains.max().filter(|_| self.pays(side)).unwrap_or(0)
    }
}
