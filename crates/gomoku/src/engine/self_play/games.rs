//! Self-play: the games that the network learns from.

use ludoteca_core::{Budget, Game, Limits, Rng, Seed};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{
    IterativeDeepening, TranspositionTable, WIN, WIN_THRESHOLD, win_chance,
};
use serde::{Deserialize, Serialize};

use super::super::tuning::TUNING;
use super::super::{Board, Evaluator, ForcedPlay, Geometry, Point, Search};
use super::SelfPlay;

/// A game is cut off after this many plies, because later positions would be very similar.
const MAX_PLIES: usize = 140;
/// The fraction of moves that are picked at random from the best few by policy: normally, and for a
/// side that is far ahead. This shows the network the bad moves that a search visits, and keeps
/// most games close.
const EXPLORATION_RATE: [f64; 2] = [0.06, 0.4];
/// A side is far ahead if its chance of winning is above this.
const FAR_AHEAD: f32 = 0.88;
/// A random move is one of this many best.
const EXPLORATION_MOVES: usize = 10;
/// Only this many root moves are searched. The others would use up much of a small budget.
const ROOT_MOVES: usize = 20;

/// One move of self-play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ply {
    /// A point that was played without a search: an opening stone, or the block of a four.
    Unsearched(u16),
    /// The point that the search chose, and its score.
    Best(u16, i16),
    /// A random point, played in place of the best.
    Explored {
        /// The point played.
        point: u16,
        /// The point that the search chose.
        best: u16,
        /// The score of `best`.
        score: i16,
    },
}

impl Ply {
    /// The point played.
    pub fn point(self) -> u16 {
        match self {
            Ply::Unsearched(point) | Ply::Best(point, _) | Ply::Explored { point, .. } => point,
        }
    }
}

/// A game of self-play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SelfPlayGame {
    /// Its moves, from the empty board.
    pub plies: Vec<Ply>,
    /// The score of the last position for the side to move, unless the game was cut off.
    pub last_score: Option<i16>,
}

/// Two to nine points that are near each other, anywhere on the board.
fn opening(geometry: &Geometry, rng: &mut Rng) -> Vec<Point> {
    let (size, reach, stones) = (geometry.game.size, 2 + rng.below(3), 2 + rng.below(8));
    let mut near = |from, reach: usize| loop {
        let mut shift = || rng.below(2 * reach + 1) as i32 - reach as i32;
        if let Some(square) = size.step(from, (shift(), shift())) {
            break square;
        }
    };
    let centre = near(size.centre(), usize::from(size.width / 2) - 1);
    (0..stones).map(|_| geometry.point(near(centre, reach))).collect()
}

impl SelfPlay {
    /// Plays one game with `nodes` nodes a move, until a side has a VCF.
    pub fn play(&self, evaluator: &Evaluator, nodes: u64, seed: Seed) -> SelfPlayGame {
        let geometry = &self.geometry;
        let mut board = Board::new(geometry, evaluator, &geometry.game.start(Seed(0)));
        let (mut tt, mut rng) = (TranspositionTable::default(), seed.rng());
        let timer = Timer::start(Limits::nodes(nodes), &Budget::default());
        let deepening =
            IterativeDeepening { timer: &timer, threads: 1, multi_pv: 1, is_analysis: false };
        let (mut opening, mut plies) = (opening(geometry, &mut rng), Vec::new());
        let last_score = loop {
            let (point, ply) = match board.forced_play() {
                ForcedPlay::Block(point) => (point, Ply::Unsearched(point.0)),
                ForcedPlay::Loss => break Some(-WIN as i16),
                ForcedPlay::Draw => break Some(0),
                _ if board.find_vcf(&mut 0).is_some() => break Some(WIN as i16),
                _ if plies.len() >= MAX_PLIES => break None,
                _ if let Some(point) = opening.pop() => {
                    if !board.vacant.contains(point) || board.is_forbidden(point) {
                        continue;
                    }
                    (point, Ply::Unsearched(point.0))
                }
                _ => {
                    tt.prepare(&timer, None);
                    let moves = board.root_moves();
                    let searched: Vec<_> =
                        moves.iter().take(ROOT_MOVES).map(|&it| (it, 0)).collect();
                    let result = deepening.run(
                        &searched,
                        || Search::new(board.clone(), &tt, &TUNING),
                        |_| (),
                    );
                    let (best, score) = (result.root_moves[0].pv[0], result.root_moves[0].score);
                    let is_far_ahead = win_chance(score) > FAR_AHEAD && score < WIN_THRESHOLD;
                    let point = match rng.fraction() < EXPLORATION_RATE[usize::from(is_far_ahead)] {
                        true => rng.pick(&moves[..moves.len().min(EXPLORATION_MOVES)]),
                        false => best,
                    };
                    match point == best {
                        true => (best, Ply::Best(best.0, score as i16)),
                        false => (
                            point,
                            Ply::Explored { point: point.0, best: best.0, score: score as i16 },
                        ),
                    }
                }
            };
            plies.push(ply);
            board.play(point);
            board.forget_history();
        };
        SelfPlayGame { plies, last_score }
    }
}
