//! Balanced openings, and games from them between two settings of the engine.

use ludoteca_core::{Budget, Game, Limits, Rng, Seat, Seed, Square};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{IterativeDeepening, TranspositionTable, WIN_THRESHOLD};

use super::super::tuning::{TUNING, Tuning};
use super::super::{Board, Evaluator, ForcedPlay, Point, Search};
use super::SelfPlay;
use crate::openings::{self, Opening};

/// An opening is balanced if its score is within this of zero: a chance from 44 to 56%.
const BALANCED_SCORE: i32 = 48;
/// Cheaper tests come first. Each has a fraction of the nodes, and a wider margin.
const BALANCE_TESTS: [(u64, i32); 3] = [(30, 110), (6, 70), (1, BALANCED_SCORE)];
/// The margin for the evaluation without a search.
const STATIC_MARGIN: i32 = 130;
/// A game is given up once both sides' scores are beyond this: a chance of 99%.
const RESIGN_SCORE: i32 = 920;
/// A game is drawn once it has this many stones.
const DRAW_STONES: usize = 140;

/// One side of a duel.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    /// Its weights.
    pub evaluator: &'a Evaluator,
    /// Its search's parameters.
    pub tuning: &'a Tuning,
    /// The limits of each of its moves.
    pub limits: Limits,
}

/// The best move and its score.
fn best_move(
    board: &mut Board,
    player: Player,
    tt: &mut TranspositionTable,
    is_analysis: bool,
) -> (Point, i32) {
    let timer = Timer::start(player.limits, &Budget::default());
    tt.prepare(&timer, None);
    let moves: Vec<_> = board.root_moves().into_iter().map(|point| (point, 0)).collect();
    let deepening = IterativeDeepening { timer: &timer, threads: 1, multi_pv: 1, is_analysis };
    let result = deepening.run(&moves, || Search::new(board.clone(), tt, player.tuning), |_| ());
    (result.root_moves[0].pv[0], result.root_moves[0].score)
}

impl SelfPlay {
    fn board_after<'a>(&'a self, evaluator: &'a Evaluator, moves: &[Square]) -> Board<'a> {
        let game = &self.geometry.game;
        let mut position = game.start(Seed(0));
        moves.iter().for_each(|&square| game.play(&mut position, square));
        Board::new(&self.geometry, evaluator, &position)
    }

    /// The first random opening that a search of `nodes` nodes finds balanced, out of `tries`.
    pub fn balanced_opening(
        &self,
        evaluator: &Evaluator,
        [nodes, tries]: [u64; 2],
        rng: &mut Rng,
    ) -> Option<Opening> {
        let mut random = (0..tries).map(|_| openings::random(self.geometry.game.size, rng));
        random.find(|opening| {
            let (mut board, mut tt) =
                (self.board_after(evaluator, opening), TranspositionTable::default());
            board.evaluate().abs() <= STATIC_MARGIN
                && BALANCE_TESTS.into_iter().all(|(divisor, margin)| {
                    let player = Player {
                        evaluator,
                        tuning: &TUNING,
                        limits: Limits::nodes(nodes / divisor),
                    };
                    best_move(&mut board, player, &mut tt, true).1.abs() <= margin
                })
        })
    }

    /// The arena's opening for this seed.
    pub fn opening(&self, seed: Seed) -> Vec<Square> {
        self.geometry.game.opening(&mut seed.rng())
    }

    /// Plays a game between Black and White, and returns the winner. It ends as soon as the result
    /// is clear.
    pub fn duel(&self, opening: &[Square], players: [Player; 2]) -> Option<Seat> {
        let mut sides = players
            .map(|it| (self.board_after(it.evaluator, opening), TranspositionTable::default()));
        let (mut mover, mut last_score) = (sides[0].0.to_move, 0);
        for _ in opening.len()..DRAW_STONES {
            let (board, tt) = &mut sides[mover.index()];
            let point = match board.forced_play() {
                ForcedPlay::Win(_) => return Some(mover),
                ForcedPlay::Loss => return Some(mover.other()),
                ForcedPlay::Draw => return None,
                ForcedPlay::Block(point) => point,
                _ => {
                    let (point, score) = best_move(board, players[mover.index()], tt, false);
                    if score >= WIN_THRESHOLD || score.min(-last_score) > RESIGN_SCORE {
                        return Some(mover);
                    }
                    last_score = score;
                    point
                }
            };
            for (board, _) in &mut sides {
                board.play(point);
                board.forget_history();
            }
            mover = mover.other();
        }
        None
    }
}
