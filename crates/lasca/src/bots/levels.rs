//! The first four levels. They use the classic evaluation with some noise and a shallow search, and
//! sometimes move without searching.

use ludoteca_core::{Bot, Budget, Limits, Rng, seeded_bot};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{IterativeDeepening, TranspositionTable};

use crate::engine::{Engine, Search, TUNING};
use crate::{Lasca, Move, Position};

struct Level {
    /// The fraction of moves that are made without a search.
    greedy_rate: f64,
    depth: u32,
    /// The most noise that is added to a move's score. A column is worth 100.
    noise: usize,
}

const LEVELS: [Level; 4] = [
    Level { greedy_rate: 0.5, depth: 1, noise: 60 },
    Level { greedy_rate: 0.08, depth: 1, noise: 40 },
    Level { greedy_rate: 0.03, depth: 2, noise: 100 },
    Level { greedy_rate: 0.01, depth: 3, noise: 60 },
];
const NODES: u64 = 5_000;

pub fn level(level: usize) -> Box<dyn Bot<Lasca>> {
    let Level { greedy_rate, depth, noise } = LEVELS[level];
    seeded_bot(move |game: &Lasca, position: &Position, budget: &Budget, rng: &mut Rng| {
        let board = &position.board;
        let with_noise = |mv| (mv, rng.below(noise + 1) as i32);
        let mut moves: Vec<(Move, i32)> =
            board.moves(game.single_jump).into_iter().map(with_noise).collect();
        moves.sort_by_cached_key(|&(mv, bonus)| {
            let mut next = *board;
            next.play(mv);
            -next.lead(board.to_move) - bonus
        });
        if moves.len() == 1 || rng.fraction() < greedy_rate {
            return moves[0].0;
        }
        let (timer, mut tt) = (
            Timer::start(Limits::new(None, Some(NODES), Some(depth)), budget),
            TranspositionTable::default(),
        );
        tt.prepare(&timer, None);
        let engine =
            Engine { single_jump: game.single_jump, network: None, tt: &tt, tuning: TUNING };
        let deepening =
            IterativeDeepening { timer: &timer, threads: 1, multi_pv: 1, is_analysis: false };
        deepening.run(&moves, || Search::new(engine, position), |_| ()).root_moves[0].pv[0]
    })
}
