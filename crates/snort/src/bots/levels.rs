//! The first four levels. They count squares with some noise and search a few plies at most. They
//! use neither the solver nor the copying strategy.

use ludoteca_core::{Bot, Budget, Limits, Rng, seeded_bot};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{IterativeDeepening, TranspositionTable};

use crate::board::indices;
use crate::engine::eval::move_score;
use crate::engine::search::Search;
use crate::{Move, Position, Snort};

/// For each level: the search depth in plies, and the most noise that is added to a move's score,
/// in hundredths of a move.
const LEVELS: [(u32, usize); 4] = [(0, 750), (0, 330), (0, 160), (2, 60)];
const NODES: u64 = 5_000;

pub fn level(level: usize) -> Box<dyn Bot<Snort>> {
    let (depth, noise) = LEVELS[level];
    seeded_bot(move |game: &Snort, position: &Position, budget: &Budget, rng: &mut Rng| {
        let (board, root) = (&game.board, position.territory());
        let with_noise = |square| (Move(square), rng.below(noise + 1) as i32);
        let mut moves: Vec<_> = indices(game.playable(position)).map(with_noise).collect();
        moves.sort_by_key(|&(mv, bonus)| -move_score(board, root, mv.0) - bonus);
        if depth == 0 {
            return moves[0].0;
        }
        let (timer, mut tt) = (
            Timer::start(Limits::new(None, Some(NODES), Some(depth)), budget),
            TranspositionTable::default(),
        );
        tt.prepare(&timer, None);
        let deepening =
            IterativeDeepening { timer: &timer, threads: 1, multi_pv: 1, is_analysis: false };
        deepening.run(&moves, || Search { board, tt: &tt, root }, |_| ()).root_moves[0].pv[0]
    })
}
