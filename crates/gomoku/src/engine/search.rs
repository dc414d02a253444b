//! Alpha-beta search below the root.

use ludoteca_core::{Rng, Seat};
use ludoteca_search::alpha_beta::{
    Bound, INFINITE, IterativeDeepening, NodeCounter, NodeParams, SearchResult, Searcher,
    TranspositionTable, TtEntry, WIN, WIN_THRESHOLD, ln_lookup,
};

use super::board::Board;
use super::geometry::{POINTS, Point};
use super::move_picker::MovePicker;
use super::tactics::ForcedPlay;
use super::threats::Threat;
use super::tuning::TUNING;

const MAX_PLY: usize = 160;
/// The transposition table stores depths in this many units per ply.
const TT_UNITS_PER_PLY: f32 = 4.0;
/// Under `last-turn`, the side to move at the root takes a draw only if it is behind by more than
/// this.
const CONTEMPT: i32 = 150;
/// The limit on a history score.
const MAX_HISTORY: i32 = 256;

/// Root moves get a random bonus while there are fewer stones than this, so that games vary.
const NOISE_STONES: usize = 12;
/// The largest such bonus. It is small compared with the error of a score.
const MAX_ROOT_NOISE: usize = 10;

/// Searches a game that has at least one stone and is not over.
pub fn search(
    board: &Board,
    (tt, deepening): (&TranspositionTable, &IterativeDeepening),
    rng: &mut Rng,
    report: impl Fn(&SearchResult<Point>) + Sync,
) -> SearchResult<Point> {
    let has_noise = !deepening.is_analysis
        && board.geometry.neighbourhoods.len() - board.vacant_count < NOISE_STONES;
    let bonus = |point| (point, if has_noise { rng.below(MAX_ROOT_NOISE + 1) as i32 } else { 0 });
    let moves: Vec<_> = board.root_moves().into_iter().map(bonus).collect();
    deepening.run(&moves, || Search::new(board.clone(), tt), report)
}

/// One thread's search.
pub struct Search<'a> {
    pub board: Board<'a>,
    tt: &'a TranspositionTable,
    root_side: Seat,
    killers: [Option<Point>; MAX_PLY],
    /// The history heuristic, indexed by side and point.
    history: Box<[[i16; POINTS]; 2]>,
}

impl<'a> Search<'a> {
    pub fn new(board: Board<'a>, tt: &'a TranspositionTable) -> Search<'a> {
        let (root_side, history) = (board.to_move, Box::new([[0; POINTS]; 2]));
        Search { board, tt, root_side, killers: [None; MAX_PLY], history }
    }

    /// Searches the current position to `depth`.
    pub fn score(&mut self, counter: &mut NodeCounter, depth: u32, [alpha, beta]: [i32; 2]) -> i32 {
        self.negamax(counter, NodeParams { depth: depth as f32, alpha, beta, is_cut_node: false })
    }

    /// The table entry of the current position. An illegal best move is removed.
    pub fn probe(&self) -> Option<TtEntry> {
        let entry = self.tt.probe(self.board.hash, self.board.ply())?;
        let is_legal = |point| self.board.vacant.contains(point) && !self.board.is_forbidden(point);
        Some(TtEntry { best_move: entry.best_move.filter(|&best| is_legal(Point(best))), ..entry })
    }

    /// Replaces the table entry of the current position with one that claims no win, and that has
    /// `best_move` searched first.
    pub fn invalidate(&self, best_move: Option<Point>) {
        let best_move = best_move.map(|point| point.0);
        let entry = TtEntry { best_move, score: WIN_THRESHOLD - 1, bound: Bound::Upper, depth: 0 };
        self.tt.store(self.board.hash, self.board.ply(), entry);
    }

    fn win_in(&self, plies: i32) -> i32 {
        WIN - self.board.ply() as i32 - plies
    }

    fn draw(&self) -> i32 {
        let contempt = CONTEMPT * i32::from(self.board.geometry.game.last_turn);
        if self.board.to_move == self.root_side { -contempt } else { contempt }
    }

    fn search_child(
        &mut self,
        counter: &mut NodeCounter,
        point: Point,
        params: NodeParams,
        cost: f32,
    ) -> i32 {
        self.board.play(point);
        let score = -self.negamax(counter, params.child(cost));
        self.board.undo();
        score
    }

    fn vcf_score(&mut self, counter: &mut NodeCounter) -> Option<i32> {
        let mut nodes = 0;
        let win = self.board.find_vcf(&mut nodes);
        counter.add(nodes);
        win.map(|win| self.win_in(win.plies))
    }

    fn negamax(&mut self, counter: &mut NodeCounter, params: NodeParams) -> i32 {
        counter.add(1);
        let cost = TUNING.block_cost;
        match self.board.forced_play() {
            ForcedPlay::Win(_) => self.win_in(1),
            ForcedPlay::Loss => -self.win_in(2),
            ForcedPlay::Draw => self.draw(),
            _ if self.board.ply() >= MAX_PLY || counter.is_stopped() => 0,
            ForcedPlay::Block(point) => self.search_child(counter, point, params, cost),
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
        for (point, _) in MovePicker::of(&self.board, &self.board.blocks_and_counters()) {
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

    /// Searches a position in which neither side can make five.
    fn search_unforced(&mut self, counter: &mut NodeCounter, mut params: NodeParams) -> i32 {
        let [own, other] = self.board.counts();
        let rfp_margin = (TUNING.rfp_base + TUNING.rfp_margin * params.depth) as i32;
        if own.has_at_least(Threat::OpenFour)
            && let Some(win) = self.vcf_score(counter)
        {
            return win;
        }
        if params.depth <= 0.0 {
            let score = self.board.evaluate();
            return if score >= params.beta {
                score
            } else {
                self.vcf_score(counter).unwrap_or(score)
            };
        }
        // Mate distance pruning.
        if params.alpha >= self.win_in(3) || params.beta <= -self.win_in(4) {
            return self.win_in(3).min(params.alpha).max(-self.win_in(4));
        }

        let entry = self.probe();
        if let Some(entry) = entry
            && !params.is_pv()
            && (f32::from(entry.depth) >= (params.depth * TT_UNITS_PER_PLY).floor()
                || entry.is_decisive())
            && entry.is_cutoff(params.alpha, params.beta)
        {
            return entry.score;
        }
        let mut eval = self.board.evaluate();
        if let Some(entry) =
            entry.filter(|it| it.score.abs() < WIN_THRESHOLD && it.is_cutoff(eval, eval))
        {
            eval = entry.score;
        }
        // Reverse futility pruning.
        let may_prune = !params.is_pv()
            && params.beta > -WIN_THRESHOLD
            && !other.has_at_least(Threat::OpenFour);
        if may_prune && eval - rfp_margin >= params.beta {
            return eval;
        }
        if entry.is_none()
            && let Some(win) = self.vcf_score(counter)
        {
            return win;
        }

        let tt_move = entry.and_then(|entry| entry.best_move).map(Point);
        let mut extension = 0.0;
        if let (Some(entry), Some(tt_move)) = (entry, tt_move) {
            // Singular extension, and multi-cut if another move also reaches beta.
            if params.depth >= TUNING.singular_depth
                && entry.bound != Bound::Upper
                && entry.score.abs() < WIN_THRESHOLD
                && f32::from(entry.depth) / TT_UNITS_PER_PLY >= params.depth - 3.0
            {
                let threshold = entry.score - (TUNING.singular_margin * params.depth) as i32;
                let verification =
                    NodeParams::null_window(params.depth / 2.0, threshold - 1, params.is_cut_node);
                match self.search_moves(counter, verification, Some(tt_move), None).0 {
                    second if second < threshold => extension = TUNING.singular_extension,
                    _ if threshold >= params.beta => return threshold,
                    _ => {}
                }
            }
        } else if params.depth >= 3.0 {
            params.depth -= TUNING.no_tt_move_reduction;
        }

        let (score, best) = self.search_moves(counter, params, tt_move, Some(extension));
        if !counter.is_stopped() {
            let entry = params.tt_entry(score, best.map(|point| point.0), TT_UNITS_PER_PLY);
            self.tt.store(self.board.hash, self.board.ply(), entry);
        }
        score
    }

    /// The plies of depth that a move on `point` uses up.
    fn depth_cost(&self, point: Point) -> f32 {
        let makes = |threat| self.board.makes(self.board.to_move, point, threat);
        match () {
            _ if makes(Threat::Four) => TUNING.four_cost,
            _ if self.board.counts()[1].has_at_least(Threat::OpenFour) => TUNING.defence_cost,
            _ if makes(Threat::OpenThree) => TUNING.three_cost,
            _ => 1.0,
        }
    }

    /// The late move reduction, in plies, after `tried` other moves. `gap` is how far the move's
    /// policy logit trails the best.
    fn reduction(params: NodeParams, tried: usize, gap: f32) -> f32 {
        TUNING.lmr_scale * ln_lookup(params.depth as usize + 1) * ln_lookup(tried + 1)
            + TUNING.policy_gap_reduction * gap
            + TUNING.cut_node_reduction * f32::from(params.is_cut_node)
            - TUNING.pv_reduction_discount * f32::from(params.is_pv())
    }

    /// Returns the best score, and its move if that raises `alpha`. `tt_move` is searched first,
    /// `extension` plies deeper. If `extension` is `None`, `tt_move` is excluded.
    fn search_moves(
        &mut self,
        counter: &mut NodeCounter,
        params: NodeParams,
        tt_move: Option<Point>,
        extension: Option<f32>,
    ) -> (i32, Option<Point>) {
        let (ply, side) = (self.board.ply(), self.board.to_move.index() & 1);
        let (mut best_score, mut best, mut tried) =
            (-INFINITE, None, usize::from(tt_move.is_some()));
        if let (Some(tt_move), Some(extension)) = (tt_move, extension) {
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
        let (bonus, weight) = (TUNING.killer_bonus as i32, (16.0 * TUNING.history_weight) as i32);
        picker.fill(&self.board, &self.board.candidates(), |point| {
            i32::from(history[point.index()]) * weight / 16
                + bonus * i32::from(Some(point) == killer)
        });
        let max_moves =
            (TUNING.move_count_base + TUNING.move_count_per_ply * params.depth) as usize;
        let max_gap = TUNING.policy_gap_base + TUNING.policy_gap_per_ply * params.depth;
        for (point, gap) in &mut picker {
            if best_score > -WIN_THRESHOLD && (tried >= max_moves || gap > max_gap)
                || counter.is_stopped()
            {
                break;
            }
            if Some(point) == tt_move || self.board.is_forbidden(point) {
                continue;
            }
            let (alpha, cost) = (params.alpha.max(best_score), self.depth_cost(point));
            let reduction = if tried == 0 { 0.0 } else { Search::reduction(params, tried, gap) };
            self.board.play(point);
            let mut score = INFINITE;
            if reduction > 0.25 && params.depth > cost {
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

impl Searcher for Search<'_> {
    type Move = Point;

    const ASPIRATION_WINDOW: i32 = 30;

    fn search(
        &mut self,
        counter: &mut NodeCounter,
        point: Point,
        [depth, tried]: [u32; 2],
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        if self.board.makes(self.board.to_move, point, Threat::Five) {
            return if self.board.forced_play() == ForcedPlay::Win(point) {
                self.win_in(1)
            } else {
                self.draw()
            };
        }
        let (params, cost) = (
            NodeParams { depth: depth as f32, alpha, beta, is_cut_node: false },
            self.depth_cost(point),
        );
        let reduction = Search::reduction(params, tried as usize, 0.0);
        match (reduction > 0.25)
            .then(|| self.search_child(counter, point, params, cost + reduction))
        {
            Some(score) if score <= alpha => score,
            _ => self.search_child(counter, point, params, cost),
        }
    }

    fn principal_variation(&mut self, first: Point) -> Vec<Point> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(point) = next.filter(|_| line.len() < MAX_PLY) {
            let is_five = self.board.makes(self.board.to_move, point, Threat::Five);
            line.push(point);
            self.board.play_without_eval(point);
            next = match self.board.forced_play() {
                _ if is_five => None,
                ForcedPlay::Win(point) | ForcedPlay::Block(point) => Some(point),
                ForcedPlay::Loss => self.board.root_moves().first().copied(),
                ForcedPlay::Unforced => match self.board.find_vcf(&mut 0) {
                    Some(win) => Some(win.first),
                    None => self.probe().and_then(|entry| entry.best_move).map(Point),
                },
                _ => None,
            };
        }
        line.iter().for_each(|_| self.board.undo_without_eval());
        line
    }
}
