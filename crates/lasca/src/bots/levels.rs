//! The first four levels. They count columns a little way ahead and misjudge what they see, and
//! sometimes move without asking what the reply will be.

use ludoteca_core::{Bot, Budget, Limits, Rng, seeded_bot};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{Deepening, Table};

use crate::engine::{Engine, Search, TUNING};
use crate::{Lasca, Move, Position};

struct Level {
    /// The share of its moves that it makes without looking ahead.
    rashness: f64,
    depth: u32,
    /// By how much it may misjudge a move, where a column is 100.
    blur: usize,
}

const LEVELS: [Level; 4] = [
    Level { rashness: 0.5, depth: 1, blur: 60 },
    Level { rashness: 0.08, depth: 1, blur: 40 },
    Level { rashness: 0.03, depth: 2, blur: 100 },
    Level { rashness: 0.01, depth: 3, blur: 60 },
];
const NODES: u64 = 5_000;

pub fn level(level: usize) -> Box<dyn Bot<Lasca>> {
    let Level { rashness, depth, blur } = LEVELS[level];
    seeded_bot(move |game: &Lasca, position: &Position, budget: &Budget, rng: &mut Rng| {
        let board = &position.board;
        let blurred = |mv| (mv, rng.below(blur + 1) as i32);
        let mut moves: Vec<(Move, i32)> =
            board.moves(game.single).into_iter().map(blurred).collect();
        moves.sort_by_cached_key(|&(mv, error)| {
            let mut next = *board;
            next.play(mv);
            -next.lead(board.to_move) - error
        });
        if moves.len() == 1 || rng.fraction() < rashness {
            return moves[0].0;
        }
        let (timer, mut table) =
            (Timer::start(Limits::new(None, Some(NODES), Some(depth)), budget), Table::default());
        table.prepare(&timer, None);
        let engine = Engine { single: game.single, network: None, table: &table, tuning: TUNING };
        let how = Deepening { timer: &timer, threads: 1, lines: 1, is_analysis: false };
        how.run(&moves, || Search::new(engine, position), |_| ()).lines[0].moves[0]
    })
}
