//! One node of the search: forced play, the transposition table, and the pruning that comes before
//! any move is tried.

use ludoteca_search::alpha_beta::{
    Bound, INFINITE, NodeCounter, NodeParams, SCORE_PER_LOGIT, TtEntry, WIN_THRESHOLD,
};

use super::super::geometry::Point;
use super::super::move_picker::MovePicker;
use super::super::tactics::ForcedPlay;
use super::super::threats::Threat;
use super::super::vcf::Vcf;
use super::moves::TtMove;
use super::{MAX_PLY, Search};

/// The transposition table stores depths in this many units per ply.
const TT_UNITS_PER_PLY: f32 = 4.0;
/// The most logits between the evaluation and the window that count towards a reduction.
const MAX_LOGITS: f32 = 2.0;

/// Whether an entry holds the evaluation of a position in which no VCF has been looked for. Any
/// other lower bound has a move.
fn is_evaluation(entry: TtEntry) -> bool {
    entry.bound == Bound::Lower && entry.best_move.is_none()
}

impl Search<'_> {
    fn find_vcf(&mut self, counter: &mut NodeCounter) -> Option<Vcf> {
        let mut nodes = 0;
        let win = self.board.find_vcf(&mut nodes);
        counter.add(nodes);
        win
    }

    pub(super) fn negamax(&mut self, counter: &mut NodeCounter, params: NodeParams) -> i32 {
        counter.add(1);
        let cost = self.tuning.block_cost;
        match self.board.forced_play() {
            ForcedPlay::Win(_) => self.win_in(1),
            ForcedPlay::Loss => -self.win_in(2),
            ForcedPlay::Draw => self.draw(),
            _ if self.board.ply() >= MAX_PLY || counter.is_stopped() => 0,
            ForcedPlay::Block(point) => self.search_child(counter, point, params, cost),
            ForcedPlay::EitherBlock([first, second]) => {
                let score = self.search_child(counter, first, params, cost);
                if score >= params.beta {
                    return score;
                }
                let params = NodeParams { alpha: params.alpha.max(score), ..params };
                self.search_child(counter, second, params, cost).max(score)
            }
            ForcedPlay::DrawOrBlock(point) => {
                self.search_child(counter, point, params, cost).max(self.draw())
            }
            ForcedPlay::BlockOrCounter => self.search_blocks_and_counters(counter, params),
            ForcedPlay::Unforced => self.search_unforced(counter, params),
        }
    }

    /// Searches White's replies to a four under `last-turn`. With no depth left, a counter-four is
    /// tried only if it is the first move.
    fn search_blocks_and_counters(
        &mut self,
        counter: &mut NodeCounter,
        mut params: NodeParams,
    ) -> i32 {
        let mut best = -INFINITE;
        let moves = self.board.blocks_and_counters();
        for (point, _) in MovePicker::of(&mut self.board, &moves) {
            let is_block = self.board.makes(self.board.to_move.other(), point, Threat::Five);
            if !is_block && params.depth <= 0.0 && best > -INFINITE {
                continue;
            }
            best = best.max(self.search_child(
                counter,
                point,
                params,
                if is_block { 0.0 } else { 0.5 },
            ));
            if best >= params.beta {
                break;
            }
            params.alpha = params.alpha.max(best);
        }
        best
    }

    /// The evaluation of the position, or a better estimate from its table entry.
    fn estimate(&mut self, entry: Option<TtEntry>) -> i32 {
        match entry.filter(|it| it.score.abs() < WIN_THRESHOLD) {
            Some(entry) if entry.bound == Bound::Exact || is_evaluation(entry) => entry.score,
            Some(entry) => {
                let eval = self.board.evaluate();
                if entry.is_cutoff(eval, eval) { entry.score } else { eval }
            }
            None => self.board.evaluate(),
        }
    }

    /// Stores the result of a node at which no move was searched, and returns its score.
    fn store_leaf(&self, score: i32, bound: Bound, best_move: Option<Point>) -> i32 {
        let entry = TtEntry { best_move: best_move.map(|point| point.0), score, bound, depth: 0 };
        self.tt.store(self.board.hash, self.board.ply(), entry);
        score
    }

    /// Searches a position in which neither side can make five.
    fn search_unforced(&mut self, counter: &mut NodeCounter, mut params: NodeParams) -> i32 {
        let ([own, other], tuning) = (self.board.counts(), self.tuning);
        if own.has_at_least(Threat::OpenFour)
            && let Some(win) = self.find_vcf(counter)
        {
            return self.win_in(win.plies);
        }
        // Mate distance pruning.
        if params.alpha >= self.win_in(3) || params.beta <= -self.win_in(4) {
            return self.win_in(3).min(params.alpha).max(-self.win_in(4));
        }

        let (entry, is_leaf) = (self.probe(), params.depth <= 0.0);
        if let Some(entry) = entry
            && (is_leaf || !params.is_pv())
            && (f32::from(entry.depth) >= (params.depth * TT_UNITS_PER_PLY).ceil()
                || entry.is_decisive())
            && entry.is_cutoff(params.alpha, params.beta)
        {
            return entry.score;
        }
        let eval = self.estimate(entry);
        let may_prune = !params.is_pv() && params.beta.abs() < WIN_THRESHOLD;
        let rfp_margin = tuning.rfp_base
            + tuning.rfp_margin * params.depth
            + tuning.rfp_threatened * f32::from(other.has_at_least(Threat::OpenFour));
        // Standing pat at a leaf, and reverse futility pruning.
        if eval >= params.beta && (is_leaf || may_prune && eval - rfp_margin as i32 >= params.beta)
        {
            return if entry.is_none() { self.store_leaf(eval, Bound::Lower, None) } else { eval };
        }
        if entry.is_none_or(is_evaluation) {
            match self.find_vcf(counter) {
                Some(win) => {
                    return self.store_leaf(self.win_in(win.plies), Bound::Exact, Some(win.first));
                }
                None if is_leaf => return self.store_leaf(eval, Bound::Exact, None),
                None => {}
            }
        }
        let razor_margin = tuning.razor_base + tuning.razor_margin * params.depth;
        let surplus = if may_prune { (eval - params.beta) as f32 / SCORE_PER_LOGIT } else { 0.0 };
        let reduction = tuning.surplus_reduction * surplus.clamp(0.0, MAX_LOGITS);
        if params.depth <= reduction || may_prune && eval + razor_margin as i32 <= params.alpha {
            return eval;
        }
        params.depth -= reduction;
        let deficit_reduction = tuning.deficit_reduction * (-surplus).clamp(0.0, MAX_LOGITS);

        let tt_move = match entry.and_then(|entry| Some((entry, Point(entry.best_move?)))) {
            Some((entry, point)) if self.may_be_singular(entry, params.depth) => {
                let threshold = entry.score - (tuning.singular_margin * params.depth) as i32;
                let verification =
                    NodeParams::null_window(params.depth / 2.0, threshold - 1, params.is_cut_node);
                match self
                    .search_moves(counter, verification, TtMove::Excluded(point), deficit_reduction)
                    .0
                {
                    second if second < threshold => TtMove::First(point, tuning.singular_extension),
                    // Multi-cut: another move reaches beta too.
                    _ if threshold >= params.beta => return threshold,
                    _ => TtMove::First(point, 0.0),
                }
            }
            Some((_, point)) => TtMove::First(point, 0.0),
            None => {
                params.depth -= tuning.no_tt_move_reduction * f32::from(params.depth >= 3.0);
                TtMove::None
            }
        };
        let (score, best) = self.search_moves(counter, params, tt_move, deficit_reduction);
        if !counter.is_stopped() {
            // The depth is rounded up, which tells the entry apart from a leaf's.
            params.depth += reduction + 1.0 / TT_UNITS_PER_PLY;
            let entry = params.tt_entry(score, best.map(|point| point.0), TT_UNITS_PER_PLY);
            self.tt.store(self.board.hash, self.board.ply(), entry);
        }
        score
    }

    /// Whether to test if an entry's move is singular.
    fn may_be_singular(&self, entry: TtEntry, depth: f32) -> bool {
        depth >= self.tuning.singular_depth
            && entry.bound != Bound::Upper
            && entry.score.abs() < WIN_THRESHOLD
            && f32::from(entry.depth) / TT_UNITS_PER_PLY >= depth - 3.0
    }
}
