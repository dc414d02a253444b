//! The first four levels. The lower ones choose by the threats that a stone makes and blocks, and
//! sometimes see only their own. The higher ones search a little.

use std::cell::LazyCell;

use ludoteca_core::{Bot, Budget, Limits, Rng, seeded_bot};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{IterativeDeepening, TranspositionTable};

use crate::engine::tuning::{TUNING, Tuning};
use crate::engine::{Board, Evaluator, Geometry, Point, Search, Threat};
use crate::{Gomoku, Position};

struct Level {
    /// The fraction of greedy moves in which it overlooks every threat of the other side except a
    /// five.
    oversight_rate: f64,
    /// The fraction of moves that are made without a search.
    greedy_rate: f64,
    depth: u32,
    /// The most noise that is added to a move's search score.
    noise: usize,
}

const LEVELS: [Level; 4] = [
    Level { oversight_rate: 0.55, greedy_rate: 1.0, depth: 0, noise: 0 },
    Level { oversight_rate: 0.12, greedy_rate: 1.0, depth: 0, noise: 0 },
    Level { oversight_rate: 0.0, greedy_rate: 0.5, depth: 1, noise: 200 },
    Level { oversight_rate: 0.0, greedy_rate: 0.03, depth: 2, noise: 110 },
];
const NODES: u64 = 3_000;
/// The parameters that matter at these depths are fixed, so that tuning `master` leaves the levels'
/// strength as it is.
const LEVEL_TUNING: Tuning = Tuning {
    block_cost: 0.39,
    four_cost: 0.53,
    three_cost: 0.48,
    defence_cost: 0.67,
    rfp_margin: 55.0,
    rfp_base: 14.0,
    rfp_threatened: NEVER,
    razor_margin: NEVER,
    razor_base: NEVER,
    move_count_base: 2.76,
    move_count_per_ply: 2.12,
    policy_gap_base: 1.36,
    policy_gap_per_ply: 0.85,
    lmr_scale: 0.58,
    policy_gap_reduction: 0.57,
    root_gap_factor: 0.0,
    deficit_reduction: 0.0,
    cut_node_reduction: 0.53,
    pv_reduction_discount: 1.46,
    surplus_reduction: 0.0,
    killer_bonus: 270.0,
    history_weight: 0.76,
    ..TUNING
};
/// A margin that no evaluation reaches.
const NEVER: f32 = 100_000.0;
/// The value of making each threat, for a greedy move. The strongest comes first.
const THREAT_VALUES: [(Threat, f64); 10] = [
    (Threat::Five, 10_000.0),
    (Threat::OpenFour, 1_000.0),
    (Threat::FourThree, 200.0),
    (Threat::Four, 14.0),
    (Threat::DoubleThree, 80.0),
    (Threat::OpenThreePlus, 18.0),
    (Threat::OpenThree, 13.0),
    (Threat::DoubleTwo, 8.0),
    (Threat::Three, 4.0),
    (Threat::OpenTwo, 4.0),
];
/// Blocking a threat is worth this fraction of making it.
const BLOCK_FACTOR: f64 = 0.7;
/// The most noise that is added to the value of a greedy move.
const GREEDY_NOISE: f64 = 5.0;

fn greedy_move(board: &mut Board, overlooks: bool, rng: &mut Rng) -> Point {
    let near = board.near_points();
    let value = |seat, point| {
        THREAT_VALUES.iter().find(|it| board.makes(seat, point, it.0)).map_or(0.0, |it| it.1)
    };
    let scored = |point| {
        let is_seen = !overlooks || board.makes(board.to_move.other(), point, Threat::Five);
        let block_value =
            if is_seen { BLOCK_FACTOR * value(board.to_move.other(), point) } else { 0.0 };
        (point, value(board.to_move, point) + block_value + GREEDY_NOISE * rng.fraction())
    };
    let points = near.iter(board.geometry).filter(|&it| !board.is_forbidden(it)).map(scored);
    let best = points.max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or_else(|| board.root_moves()[0], |it| it.0)
}

pub fn level(game: &Gomoku, level: usize) -> Box<dyn Bot<Gomoku>> {
    let (Level { oversight_rate, greedy_rate, depth, noise }, rules) =
        (&LEVELS[level], game.clone());
    let geometry = LazyCell::new(move || Geometry::new(&rules));
    seeded_bot(move |game: &Gomoku, position: &Position, budget: &Budget, rng: &mut Rng| {
        let mut board = Board::new(&geometry, Evaluator::built_in(false), position);
        if board.vacant_count == game.size.area() {
            return game.size.centre();
        }
        if rng.fraction() < *greedy_rate || position.fives[0] {
            return geometry.square(greedy_move(&mut board, rng.fraction() < *oversight_rate, rng));
        }
        let (timer, mut tt) = (
            Timer::start(Limits::new(None, Some(NODES), Some(*depth)), budget),
            TranspositionTable::default(),
        );
        tt.prepare(&timer, None);
        let moves: Vec<_> =
            board.root_moves().into_iter().map(|it| (it, rng.below(noise + 1) as i32)).collect();
        let deepening =
            IterativeDeepening { timer: &timer, threads: 1, multi_pv: 1, is_analysis: false };
        geometry.square(
            deepening
                .run(&moves, || Search::new(board.clone(), &tt, &LEVEL_TUNING), |_| ())
                .root_moves[0]
                .pv[0],
        )
    })
}
