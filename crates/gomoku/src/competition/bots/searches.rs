//! The searches behind one move of an opening, which share its time and nodes.

use ludoteca_core::{Limits, Square};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{IterativeDeepening, SearchResult, win_chance};

use crate::Position;
use crate::bots::master::Engine;
use crate::competition::BLACK;
use crate::engine::tuning::TUNING;
use crate::engine::{Board, Point, Search};

/// The error of a chance that was searched to some depth is about this, divided by the depth plus one.
const ERROR_AT_DEPTH_0: f32 = 0.5;

pub struct Searches<'a> {
    engine: Engine<'a>,
    timer: Timer,
    /// The fraction of the time that has been given out.
    used: f32,
    /// The nodes of all the searches, and the greatest depth.
    pub nodes: u64,
    pub depth: u32,
}

/// A point, with Black's chance after a stone there.
#[derive(Clone, Copy, Debug)]
pub struct RatedPoint {
    pub square: Square,
    pub black: f32,
    depth: u32,
}

impl<'a> Searches<'a> {
    pub fn new(engine: Engine<'a>, timer: Timer) -> Searches<'a> {
        Searches { engine, timer, used: 0.0, nodes: 0, depth: 0 }
    }

    /// A timer for the next `share` of the time and nodes.
    fn take(&mut self, share: f32) -> Timer {
        self.used = (self.used + share).min(1.0);
        let mut timer = self.timer.portion(self.used);
        timer.nodes = self.timer.portion(share).nodes;
        timer
    }

    fn board(&self, position: &Position) -> Board<'a> {
        Board::new(self.engine.geometry, self.engine.evaluator, position)
    }

    fn search(
        &mut self,
        board: &Board,
        moves: &[Point],
        multi_pv: usize,
        timer: &Timer,
    ) -> SearchResult<Point> {
        let moves: Vec<_> = moves.iter().map(|&it| (it, 0)).collect();
        let deepening = IterativeDeepening { timer, threads: 1, multi_pv, is_analysis: true };
        let result =
            deepening.run(&moves, || Search::new(board.clone(), self.engine.tt, &TUNING), |_| ());
        (self.nodes, self.depth) = (self.nodes + result.nodes, self.depth.max(result.depth));
        result
    }

    /// The best line on `board`, and Black's chance by it.
    fn search_all(&mut self, board: &mut Board, timer: &Timer) -> (SearchResult<Point>, f32) {
        let moves = board.root_moves();
        let result = self.search(board, &moves, 1, timer);
        let own = win_chance(result.root_moves[0].score);
        (result, if board.to_move == BLACK { own } else { 1.0 - own })
    }

    pub fn black_chance(&mut self, position: &Position, share: f32) -> f32 {
        let timer = self.take(share);
        self.search_all(&mut self.board(position), &timer).1
    }

    /// The points near the stones, the most promising first.
    pub fn promising(&self, position: &Position) -> Vec<Square> {
        let moves = self.board(position).root_moves();
        moves.into_iter().map(|it| self.engine.geometry.square(it)).collect()
    }

    /// The best `count` of Black's `moves`, the best first.
    pub fn best(
        &mut self,
        position: &Position,
        moves: &[Square],
        count: usize,
        share: f32,
    ) -> Vec<RatedPoint> {
        let (timer, geometry) = (self.take(share), self.engine.geometry);
        let moves: Vec<_> = moves.iter().map(|&it| geometry.point(it)).collect();
        let SearchResult { depth, root_moves, .. } =
            self.search(&self.board(position), &moves, count, &timer);
        let mut rated: Vec<_> = root_moves
            .iter()
            .map(|it| RatedPoint {
                square: geometry.square(it.pv[0]),
                black: win_chance(it.score),
                depth,
            })
            .collect();
        rated.sort_by(|a, b| b.black.total_cmp(&a.black));
        rated
    }

    /// The `moves`, in the order of how surely each leaves Black the chance `target`.
    ///
    /// It always deepens the move that may yet be the nearest, given the error at its depth. So a move
    /// that is far off costs little, and one that drifts as it is searched gives way to another.
    pub fn nearest(
        &mut self,
        position: &Position,
        moves: &[Square],
        target: f32,
        share: f32,
    ) -> Vec<RatedPoint> {
        let (mut timer, mut board) = (self.take(share), self.board(position));
        let max_depth = timer.depth.unwrap_or(Limits::MAX_DEPTH);
        let mut rated: Vec<_> =
            moves.iter().map(|&square| RatedPoint { square, black: target, depth: 0 }).collect();
        let miss = |it: &RatedPoint, sign: f32| {
            (it.black - target).abs() + sign * ERROR_AT_DEPTH_0 / (it.depth + 1) as f32
        };
        while let Some(next) =
            rated.iter_mut().min_by(|a, b| miss(a, -1.0).total_cmp(&miss(b, -1.0)))
            && next.depth < max_depth
            && !timer.is_up()
        {
            let depth = (next.depth + 2).min(max_depth);
            timer.depth = Some(depth);
            board.play(self.engine.geometry.point(next.square));
            let (result, black) = self.search_all(&mut board, &timer);
            board.undo();
            if result.depth < depth && !result.is_decisive() {
                break;
            }
            // A score swings from depth to depth, so the last one still counts for a little.
            let earlier = if next.depth == 0 || result.is_decisive() { black } else { next.black };
            (next.black, next.depth) = ((2.0 * black + earlier) / 3.0, depth);
            timer.nodes = timer.nodes.map(|nodes| nodes.saturating_sub(result.nodes.max(1)));
            if timer.nodes == Some(0) {
                break;
            }
        }
        rated.sort_by(|a, b| miss(a, 1.0).total_cmp(&miss(b, 1.0)));
        let searched = rated.iter().any(|it| it.depth > 0);
        rated.retain(|it| it.depth > 0 || !searched);
        rated
    }
}
