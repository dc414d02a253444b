//! The first four levels. They count squares roughly, look a little way ahead, and neither solve nor copy.

use ludoteca_core::{Bot, Budget, Limits, Rng, seeded_bot};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{Deepening, Table};

use crate::board::indices;
use crate::engine::estimate::gain;
use crate::engine::lookahead::Lookahead;
use crate::{Move, Position, Snort};

/// The plies that each looks ahead, and by how many hundredths of a move it may misjudge one.
const LEVELS: [(u32, usize); 4] = [(0, 750), (0, 330), (0, 160), (2, 60)];
const NODES: u64 = 5_000;

pub fn level(level: usize) -> Box<dyn Bot<Snort>> {
    let (depth, blur) = LEVELS[level];
    seeded_bot(move |game: &Snort, position: &Position, budget: &Budget, rng: &mut Rng| {
        let (board, root) = (&game.board, position.field());
        let blurred = |square| (Move(square), rng.below(blur + 1) as i32);
        let mut moves: Vec<_> = indices(game.playable(position)).map(blurred).collect();
        moves.sort_by_key(|&(mv, error)| -gain(board, root, mv.0) - error);
        if depth == 0 {
            return moves[0].0;
        }
        let (timer, mut table) =
            (Timer::start(Limits::new(None, Some(NODES), Some(depth)), budget), Table::default());
        table.prepare(&timer, None);
        let how = Deepening { timer: &timer, threads: 1, lines: 1, is_analysis: false };
        how.run(&moves, || Lookahead { board, table: &table, root }, |_| ()).lines[0].moves[0]
    })
}
