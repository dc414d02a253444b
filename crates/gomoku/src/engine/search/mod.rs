//! Alpha-beta search: one thread's state, and the moves at the root.

mod moves;
mod node;

use ludoteca_core::{Rng, Seat};
use ludoteca_search::alpha_beta::{
    Bound, IterativeDeepening, NodeCounter, NodeParams, SearchResult, Searcher, TranspositionTable,
    TtEntry, WIN, WIN_THRESHOLD,
};

use self::moves::MIN_REDUCTION;
use super::board::Board;
use super::geometry::{POINTS, Point};
use super::move_picker::MovePicker;
use super::tactics::ForcedPlay;
use super::threats::Threat;
use super::tuning::{TUNING, Tuning};

const MAX_PLY: usize = 160;
/// Under `last-turn`, the side to move at the root takes a draw only if it is behind by more than
/// this.
const CONTEMPT: i32 = 150;

/// Root moves get a random bonus while there are fewer stones than this, so that games vary.
const NOISE_STONES: usize = 12;
/// The largest such bonus. It is small compared with the error of a score.
const MAX_ROOT_NOISE: usize = 10;

/// Searches a game that has at least one stone and is not over.
pub fn search(
    board: &mut Board,
    (tt, deepening): (&TranspositionTable, &IterativeDeepening),
    rng: &mut Rng,
    report: impl Fn(&SearchResult<Point>) + Sync,
) -> SearchResult<Point> {
    let has_noise =
        !deepening.is_analysis && board.geometry.area() - board.vacant_count < NOISE_STONES;
    let bonus = |point| (point, if has_noise { rng.below(MAX_ROOT_NOISE + 1) as i32 } else { 0 });
    let moves: Vec<_> = board.root_moves().into_iter().map(bonus).collect();
    deepening.run(&moves, || Search::new(board.clone(), tt, &TUNING), report)
}

/// One thread's search.
pub struct Search<'a> {
    pub board: Board<'a>,
    tt: &'a TranspositionTable,
    tuning: &'a Tuning,
    root_side: Seat,
    /// The policy gap of each root move that the search would try elsewhere too.
    root_gaps: Vec<(Point, f32)>,
    killers: [Option<Point>; MAX_PLY],
    /// The history heuristic, indexed by side and point.
    history: Box<[[i16; POINTS]; 2]>,
}

impl<'a> Search<'a> {
    pub fn new(mut board: Board<'a>, tt: &'a TranspositionTable, tuning: &'a Tuning) -> Search<'a> {
        let candidates = board.candidates();
        let root_gaps = MovePicker::of(&mut board, &candidates).collect();
        let (root_side, history) = (board.to_move, Box::new([[0; POINTS]; 2]));
        Search { board, tt, tuning, root_side, root_gaps, killers: [None; MAX_PLY], history }
    }

    /// Searches the current position to `depth`.
    pub fn score(&mut self, counter: &mut NodeCounter, depth: u32, [alpha, beta]: [i32; 2]) -> i32 {
        self.negamax(counter, NodeParams { depth: depth as f32, alpha, beta, is_cut_node: false })
    }

    /// The table entry of the current position. An illegal best move is removed.
    pub fn probe(&self) -> Option<TtEntry> {
        let entry = self.tt.probe(self.board.hash, self.board.ply())?;
        let is_legal = |point| self.board.vacant.contains(point) && !self.board.is_forbidden(point);
        Some(TtEntry { best_move: entry.best_move.filter(|&best| is_legal(Point(best))), ..entry })
    }

    /// Replaces the table entry of the current position with one that claims no win, and that has
    /// `best_move` searched first.
    pub fn invalidate(&self, best_move: Option<Point>) {
        let best_move = best_move.map(|point| point.0);
        let entry = TtEntry { best_move, score: WIN_THRESHOLD - 1, bound: Bound::Upper, depth: 0 };
        self.tt.store(self.board.hash, self.board.ply(), entry);
    }

    fn win_in(&self, plies: i32) -> i32 {
        WIN - self.board.ply() as i32 - plies
    }

    fn draw(&self) -> i32 {
        let contempt = CONTEMPT * i32::from(self.board.geometry.game.last_turn);
        if self.board.to_move == self.root_side { -contempt } else { contempt }
    }

    fn search_child(
        &mut self,
        counter: &mut NodeCounter,
        point: Point,
        params: NodeParams,
        cost: f32,
    ) -> i32 {
        self.board.play(point);
        let score = -self.negamax(counter, params.child(cost));
        self.board.undo();
        score
    }
}

impl Searcher for Search<'_> {
    type Move = Point;

    const ASPIRATION_WINDOW: i32 = 30;

    fn search(
        &mut self,
        counter: &mut NodeCounter,
        point: Point,
        [depth, tried]: [u32; 2],
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        if self.board.makes(self.board.to_move, point, Threat::Five) {
            return if self.board.forced_play() == ForcedPlay::Win(point) {
                self.win_in(1)
            } else {
                self.draw()
            };
        }
        let (params, cost) = (
            NodeParams { depth: depth as f32, alpha, beta, is_cut_node: false },
            self.depth_cost(point),
        );
        let gap =
            self.root_gaps.iter().find(|it| it.0 == point && tried > 0).map_or(0.0, |it| it.1);
        let reduction = self.reduction(params, tried as usize, gap * self.tuning.root_gap_factor);
        match (reduction > MIN_REDUCTION)
            .then(|| self.search_child(counter, point, params, cost + reduction))
        {
            Some(score) if score <= alpha => score,
            _ => self.search_child(counter, point, params, cost),
        }
    }

    fn principal_variation(&mut self, first: Point) -> Vec<Point> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(point) = next.filter(|_| line.len() < MAX_PLY) {
            let is_five = self.board.makes(self.board.to_move, point, Threat::Five);
            line.push(point);
            self.board.play(point);
            next = match self.board.forced_play() {
                _ if is_five => None,
                ForcedPlay::Win(point) | ForcedPlay::Block(point) => Some(point),
                ForcedPlay::Loss => self.board.root_moves().first().copied(),
                ForcedPlay::Unforced | ForcedPlay::EitherBlock(_) => {
                    match self.board.find_vcf(&mut 0) {
                        Some(win) => Some(win.first),
                        None => self.probe().and_then(|entry| entry.best_move).map(Point),
                    }
                }
                _ => None,
            };
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }
}
