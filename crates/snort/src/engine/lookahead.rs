//! Alpha-beta over guesses, for fields that are too large to solve.

use arrayvec::ArrayVec;
use ludoteca_search::alpha_beta::{INFINITE, Pace, Searcher, Table, Task, logarithm};
use ludoteca_search::vectorized;

use crate::Move;
use crate::board::{Board, MAX_SQUARES, indices};
use crate::engine::estimate::{MOVE, gain, outlook};
use crate::field::Field;

/// The moves that are tried: so many, and so many more for each ply left.
const WIDTH: [f32; 2] = [3.0, 2.0];
/// A later move's reduction is this times the logarithms of the depth and of its place.
const LATE: f32 = 0.5;

pub struct Lookahead<'a> {
    pub board: &'a Board,
    pub table: &'a Table,
    pub root: Field,
}

impl Lookahead<'_> {
    /// The first side's lead, to move. With no contested square left and no lead it has lost, so having
    /// to move costs half a move.
    fn node(&self, pace: &mut Pace, whole: Field, task: Task) -> i32 {
        pace.count(1);
        let (field, saved) = whole.contested(self.board);
        if field.live() == 0 {
            return saved * MOVE - MOVE / 2;
        }
        if task.depth <= 0.0 || pace.is_over() {
            return saved * MOVE
                + vectorized(
                    #[inline(always)]
                    || outlook(self.board, field),
                );
        }
        let task =
            Task { alpha: task.alpha - saved * MOVE, beta: task.beta - saved * MOVE, ..task };
        let entry = self.table.probe(field.key(), 0);
        saved * MOVE
            + match entry {
                Some(it)
                    if f32::from(it.depth) >= task.depth.floor()
                        && !task.is_principal()
                        && it.settles(task.alpha, task.beta) =>
                {
                    it.score
                }
                _ => self.try_moves(pace, field, task, entry.and_then(|it| it.best)),
            }
    }

    fn try_moves(&self, pace: &mut Pace, field: Field, task: Task, first: Option<u16>) -> i32 {
        let mut order = ArrayVec::<i32, MAX_SQUARES>::new();
        vectorized(
            #[inline(always)]
            || {
                for square in indices(field.best_squares(self.board)) {
                    let appeal = if first == Some(square.into()) {
                        INFINITE
                    } else {
                        gain(self.board, field, square)
                    };
                    order.push(appeal << 7 | i32::from(square));
                }
            },
        );
        order.sort_unstable();
        let (mut top, mut best, most) =
            (-INFINITE, None, (WIDTH[0] + WIDTH[1] * task.depth) as usize);
        for (tried, square) in
            order.iter().rev().take(most).map(|entry| (entry & 127) as u8).enumerate()
        {
            let (next, alpha) = (field.after(self.board, square).turned(), task.alpha.max(top));
            let mut score = INFINITE;
            if tried > 0 {
                let reduction = LATE * logarithm(task.depth as usize) * logarithm(tried + 1);
                score = -self.node(
                    pace,
                    next,
                    Task::test(task.depth - reduction.floor(), alpha, false).reply(1.0),
                );
            }
            if score > alpha {
                score = -self.node(pace, next, Task { alpha, ..task }.reply(1.0));
            }
            (top, best) = (top.max(score), if score > alpha { Some(square.into()) } else { best });
            if score >= task.beta {
                break;
            }
        }
        if !pace.is_over() {
            self.table.store(field.key(), 0, task.entry(top, best, 1.0));
        }
        top
    }
}

impl Searcher for Lookahead<'_> {
    type Move = Move;

    const WINDOW: i32 = MOVE / 2;

    fn search(
        &mut self,
        pace: &mut Pace,
        mv: Move,
        [depth, tried]: [u32; 2],
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        let (task, next) = (
            Task { depth: depth as f32, alpha, beta, is_cut: false },
            self.root.after(self.board, mv.0).turned(),
        );
        let reduction = LATE * logarithm(depth as usize) * logarithm(tried as usize + 1);
        -self.node(pace, next, task.reply(1.0 + reduction.floor()))
    }

    fn line(&mut self, first: Move) -> Vec<Move> {
        let mut field = self.root;
        let next = |&Move(square): &Move| {
            field = field.after(self.board, square).turned().contested(self.board).0;
            let best = self.table.probe(field.key(), 0)?.best?;
            (field.0[0].checked_shr(best.into())? & 1 == 1).then_some(Move(best as u8))
        };
        std::iter::successors(Some(first), next).collect()
    }
}
