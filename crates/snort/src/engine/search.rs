//! A heuristic alpha-beta search, for positions that are too large to solve.

use arrayvec::ArrayVec;
use ludoteca_search::alpha_beta::{
    INFINITE, NodeCounter, NodeParams, Searcher, TranspositionTable, ln_lookup,
};
use ludoteca_search::vectorized;

use crate::Move;
use crate::board::{Board, MAX_SQUARES, indices};
use crate::engine::eval::{MOVE_VALUE, evaluate, move_score};
use crate::territory::Territory;

/// The number of moves to search at a node: a base, and an amount for each ply of depth.
const MOVE_COUNT_LIMIT: [f32; 2] = [3.0, 2.0];
/// Late move reduction, in plies, is this times ln(depth) times ln(move number).
const LMR_SCALE: f32 = 0.5;

pub struct Search<'a> {
    pub board: &'a Board,
    pub tt: &'a TranspositionTable,
    pub root: Territory,
}

impl Search<'_> {
    /// The score for the first side, which is to move. If no contested square is left and the saved
    /// squares are equal, that side loses, so having to move then costs half a move.
    fn negamax(&self, counter: &mut NodeCounter, whole: Territory, params: NodeParams) -> i32 {
        counter.add(1);
        let (territory, saved) = whole.contested(self.board);
        if territory.live() == 0 {
            return saved * MOVE_VALUE - MOVE_VALUE / 2;
        }
        if params.depth <= 0.0 || counter.is_stopped() {
            return saved * MOVE_VALUE
                + vectorized(
                    #[inline(always)]
                    || evaluate(self.board, territory),
                );
        }
        let params = NodeParams {
            alpha: params.alpha - saved * MOVE_VALUE,
            beta: params.beta - saved * MOVE_VALUE,
            ..params
        };
        let entry = self.tt.probe(territory.key(self.board), 0);
        saved * MOVE_VALUE
            + match entry {
                Some(it)
                    if f32::from(it.depth) >= params.depth.floor()
                        && !params.is_pv()
                        && it.is_cutoff(params.alpha, params.beta) =>
                {
                    it.score
                }
                _ => {
                    self.search_moves(counter, territory, params, entry.and_then(|it| it.best_move))
                }
            }
    }

    fn search_moves(
        &self,
        counter: &mut NodeCounter,
        territory: Territory,
        params: NodeParams,
        tt_move: Option<u16>,
    ) -> i32 {
        let mut order = ArrayVec::<i32, MAX_SQUARES>::new();
        vectorized(
            #[inline(always)]
            || {
                for square in indices(territory.undominated_moves(self.board)) {
                    let priority = if tt_move == Some(square.into()) {
                        INFINITE
                    } else {
                        move_score(self.board, territory, square)
                    };
                    order.push(priority << 7 | i32::from(square));
                }
            },
        );
        order.sort_unstable();
        let (mut best_score, mut best_move, max_moves) =
            (-INFINITE, None, (MOVE_COUNT_LIMIT[0] + MOVE_COUNT_LIMIT[1] * params.depth) as usize);
        for (tried, square) in
            order.iter().rev().take(max_moves).map(|entry| (entry & 127) as u8).enumerate()
        {
            let (next, alpha) =
                (territory.after(self.board, square).negated(), params.alpha.max(best_score));
            let mut score = INFINITE;
            if tried > 0 {
                let reduction = LMR_SCALE * ln_lookup(params.depth as usize) * ln_lookup(tried + 1);
                score = -self.negamax(
                    counter,
                    next,
                    NodeParams::null_window(params.depth - reduction.floor(), alpha, false)
                        .child(1.0),
                );
            }
            if score > alpha {
                score = -self.negamax(counter, next, NodeParams { alpha, ..params }.child(1.0));
            }
            (best_score, best_move) = (
                best_score.max(score),
                if score > alpha { Some(square.into()) } else { best_move },
            );
            if score >= params.beta {
                break;
            }
        }
        if !counter.is_stopped() {
            self.tt.store(
                territory.key(self.board),
                0,
                params.tt_entry(best_score, best_move, 1.0),
            );
        }
        best_score
    }
}

impl Searcher for Search<'_> {
    type Move = Move;

    const ASPIRATION_WINDOW: i32 = MOVE_VALUE / 2;

    fn search(
        &mut self,
        counter: &mut NodeCounter,
        mv: Move,
        [depth, tried]: [u32; 2],
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        let (params, next) = (
            NodeParams { depth: depth as f32, alpha, beta, is_cut_node: false },
            self.root.after(self.board, mv.0).negated(),
        );
        let reduction = LMR_SCALE * ln_lookup(depth as usize) * ln_lookup(tried as usize + 1);
        -self.negamax(counter, next, params.child(1.0 + reduction.floor()))
    }

    fn principal_variation(&mut self, first: Move) -> Vec<Move> {
        let mut territory = self.root;
        let next = |&Move(square): &Move| {
            territory = territory.after(self.board, square).negated().contested(self.board).0;
            let best_move = self.tt.probe(territory.key(self.board), 0)?.best_move?;
            (territory.0[0].checked_shr(best_move.into())? & 1 == 1)
                .then_some(Move(best_move as u8))
        };
        std::iter::successors(Some(first), next).collect()
    }
}
