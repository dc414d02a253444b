//! The moves of one node: their order, and how deeply each is searched.

use ludoteca_search::alpha_beta::{INFINITE, NodeCounter, NodeParams, WIN_THRESHOLD, ln_lookup};

use super::super::geometry::Point;
use super::super::move_picker::MovePicker;
use super::super::threats::Threat;
use super::Search;

/// A smaller reduction is not worth a search of its own.
pub const MIN_REDUCTION: f32 = 0.25;
/// The limit on a history score.
const MAX_HISTORY: i32 = 256;

/// What to do with the move that the transposition table has for a node.
#[derive(Clone, Copy)]
pub enum TtMove {
    None,
    /// Search it first, this many plies deeper.
    First(Point, f32),
    /// Search only the other moves.
    Excluded(Point),
}

impl Search<'_> {
    /// The plies of depth that a move on `point` uses up.
    pub(super) fn depth_cost(&self, point: Point) -> f32 {
        let makes = |threat| self.board.makes(self.board.to_move, point, threat);
        match () {
            _ if makes(Threat::Four) => self.tuning.four_cost,
            _ if self.board.counts()[1].has_at_least(Threat::OpenFour) => self.tuning.defence_cost,
            _ if makes(Threat::OpenThree) => self.tuning.three_cost,
            _ => 1.0,
        }
    }

    /// The late move reduction, in plies, after `tried` other moves. `gap` is how far the move's
    /// policy logit trails the best.
    pub(super) fn reduction(&self, params: NodeParams, tried: usize, gap: f32) -> f32 {
        self.tuning.lmr_scale * ln_lookup(params.depth as usize + 1) * ln_lookup(tried + 1)
            + self.tuning.policy_gap_reduction * gap
            + self.tuning.cut_node_reduction * f32::from(params.is_cut_node)
            - self.tuning.pv_reduction_discount * f32::from(params.is_pv())
    }

    /// Returns the best score, and its move if that raises `alpha`. Every move after the first is
    /// reduced by `extra_reduction` more.
    pub(super) fn search_moves(
        &mut self,
        counter: &mut NodeCounter,
        params: NodeParams,
        tt_move: TtMove,
        extra_reduction: f32,
    ) -> (i32, Option<Point>) {
        let (ply, side) = (self.board.ply(), self.board.to_move.index() & 1);
        let skipped = match tt_move {
            TtMove::None => None,
            TtMove::First(point, _) | TtMove::Excluded(point) => Some(point),
        };
        let (mut best_score, mut best, mut tried) =
            (-INFINITE, None, usize::from(skipped.is_some()));
        if let TtMove::First(tt_move, extension) = tt_move {
            let cost = (self.depth_cost(tt_move) - extension).max(0.0);
            best_score = self.search_child(counter, tt_move, params, cost);
            best = Some(tt_move).filter(|_| best_score > params.alpha);
            if best_score >= params.beta {
                self.record_cutoff(tt_move, params.depth);
                return (best_score, best);
            }
        }

        let (mut picker, is_pv) = (MovePicker::default(), params.is_pv());
        let (killer, history) = (self.killers[ply], &self.history[side]);
        let (bonus, weight) =
            (self.tuning.killer_bonus as i32, (16.0 * self.tuning.history_weight) as i32);
        let candidates = self.board.candidates();
        picker.fill(&mut self.board, &candidates, |point| {
            i32::from(history[point.index()]) * weight / 16
                + bonus * i32::from(Some(point) == killer)
        });
        let max_moves =
            (self.tuning.move_count_base + self.tuning.move_count_per_ply * params.depth) as usize;
        let max_gap = self.tuning.policy_gap_base + self.tuning.policy_gap_per_ply * params.depth;
        for (point, gap) in &mut picker {
            if best_score > -WIN_THRESHOLD && (tried >= max_moves || gap > max_gap)
                || counter.is_stopped()
            {
                break;
            }
            if Some(point) == skipped || self.board.is_forbidden(point) {
                continue;
            }
            let (alpha, cost) = (params.alpha.max(best_score), self.depth_cost(point));
            let reduction =
                if tried == 0 { 0.0 } else { self.reduction(params, tried, gap) + extra_reduction };
            self.board.play(point);
            let mut score = INFINITE;
            if reduction > MIN_REDUCTION && params.depth > cost {
                score = -self.negamax(
                    counter,
                    NodeParams::null_window(params.depth - reduction, alpha, false).child(cost),
                );
            }
            if score > alpha && (tried > 0 || !is_pv) {
                score = -self.negamax(
                    counter,
                    NodeParams::null_window(params.depth, alpha, params.is_cut_node).child(cost),
                );
            }
            if score > alpha && is_pv && (tried == 0 || score < params.beta) {
                score = -self.negamax(counter, NodeParams { alpha, ..params }.child(cost));
            }
            self.board.undo();
            (tried, best_score) = (tried + 1, best_score.max(score));
            if score > alpha {
                best = Some(point);
            }
            if score >= params.beta {
                self.record_cutoff(point, params.depth);
                break;
            }
            self.update_history(point, -params.depth / 4.0);
        }
        match best_score {
            _ if best_score > -INFINITE => (best_score, best),
            _ if self.board.defences().is_some() => (-self.win_in(4), None),
            _ => (self.draw(), None),
        }
    }

    fn record_cutoff(&mut self, point: Point, depth: f32) {
        self.killers[self.board.ply()] = Some(point);
        self.update_history(point, depth);
    }

    /// Moves a point's history score towards its limit, by more after a deeper search. A negative
    /// `depth` is a penalty.
    fn update_history(&mut self, point: Point, depth: f32) {
        let history = &mut self.history[self.board.to_move.index() & 1][point.index()];
        let step = ((4.0 * depth) as i32).clamp(-64, 64);
        *history += (step - i32::from(*history) * step.abs() / MAX_HISTORY) as i16;
    }
}
