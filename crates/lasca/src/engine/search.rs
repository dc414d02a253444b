//! Alpha-beta search below the root. A forced move costs no depth, and a position is never
//! evaluated while a capture is pending. There is no null move pruning, because zugzwang is common
//! in Lasca.

use arrayvec::ArrayVec;
use ludoteca_core::Rng;
use ludoteca_search::alpha_beta::{
    Bound, INFINITE, IterativeDeepening, NodeCounter, NodeParams, SearchResult, Searcher,
    TranspositionTable, TtEntry, WIN, WIN_THRESHOLD, ln_lookup,
};

use super::network::{Evaluator, Network};
use super::node::Node;
use super::tuning::Tuning;
use crate::board::{MAX_MOVES, MoveList};
use crate::rules::QUIET_PLY_LIMIT;
use crate::{Move, Position};

pub const MAX_PLY: usize = 240;
/// The transposition table stores depths in this many units per ply.
const TT_UNITS_PER_PLY: f32 = 2.0;
const MAX_HISTORY: i32 = 1 << 13;
/// Root moves get a random bonus while the board has at least this many columns, so that games
/// vary.
const MIN_NOISE_COLUMNS: u32 = 14;
/// The largest such bonus. A logit is 200.
const MAX_ROOT_NOISE: usize = 30;
/// Beyond this many quiet plies, their count is part of the table's key, because the draw is near.
const HASHED_QUIET_PLIES: usize = 24;

/// What the threads of a search share.
#[derive(Clone, Copy)]
pub struct Engine<'a> {
    pub single_jump: bool,
    /// Without a network, the classic evaluation is used.
    pub network: Option<&'a Network>,
    pub tt: &'a TranspositionTable,
    pub tuning: Tuning,
}

impl Engine<'_> {
    /// Searches a game that is not over.
    pub fn search(
        self,
        position: &Position,
        (deepening, rng): (&IterativeDeepening, &mut Rng),
        report: impl Fn(&SearchResult<Move>) + Sync,
    ) -> SearchResult<Move> {
        let board = &position.board;
        let columns =
            (board.owned_by(board.to_move) | board.owned_by(board.to_move.other())).count_ones();
        let max_noise =
            if deepening.is_analysis || columns < MIN_NOISE_COLUMNS { 0 } else { MAX_ROOT_NOISE };
        let mut moves = Vec::new();
        board.for_each_move(self.single_jump, &mut |mv| {
            moves.push((mv, rng.below(max_noise + 1) as i32))
        });
        deepening.run(&moves, || Search::new(self, position), report)
    }
}

/// One thread's search.
pub struct Search<'a> {
    engine: Engine<'a>,
    evaluator: Option<Evaluator<'a>>,
    pub root: Node,
    /// The keys of the positions before the current one: first from the game, and then from the
    /// search.
    pub path: Vec<u64>,
    /// The history heuristic, indexed by side, start square and end square.
    history: Box<[[[i16; 32]; 32]; 2]>,
}

impl<'a> Search<'a> {
    pub fn new(engine: Engine<'a>, position: &Position) -> Search<'a> {
        let (root, path) = (Node::new(position), Node::past_keys(position).collect());
        Search {
            engine,
            evaluator: engine.network.map(Evaluator::new),
            root,
            path,
            history: Box::new([[[0; 32]; 32]; 2]),
        }
    }

    pub fn ply(&self) -> usize {
        self.path.len() - self.root.quiet_plies
    }

    pub fn moves(&self, node: &Node) -> MoveList {
        node.board.moves(self.engine.single_jump)
    }

    fn tt_key(node: &Node) -> u64 {
        node.key
            ^ (node.quiet_plies.saturating_sub(HASHED_QUIET_PLIES).div_ceil(4) as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// The node's table entry. Its best move is an index into `moves`.
    pub fn probe(&self, node: &Node, moves: &MoveList) -> Option<TtEntry> {
        let entry = self.engine.tt.probe(Search::tt_key(node), self.ply())?;
        Some(TtEntry {
            best_move: entry.best_move.filter(|&best| usize::from(best) < moves.len()),
            ..entry
        })
    }

    /// Whether the node is a draw by the rules. A selective search also counts the first repetition
    /// of one of its own positions, since both sides could repeat it again.
    #[inline]
    fn is_drawn(&self, node: &Node) -> bool {
        let (mut back, mut seen) = (4, 0);
        while back <= node.quiet_plies {
            if self.path[self.path.len() - back] == node.key {
                seen += 1 + u32::from(self.engine.tuning.is_selective && back <= self.ply());
            }
            back += 2;
        }
        seen >= 2 || node.quiet_plies >= QUIET_PLY_LIMIT
    }

    /// The static evaluation. It shrinks as the quiet plies add up, so the side that leads tries to
    /// make progress.
    fn evaluate(&mut self, node: &Node) -> i32 {
        let score = match &mut self.evaluator {
            Some(evaluator) => evaluator.evaluate(&node.board),
            None => node.board.lead(node.board.to_move),
        };
        score * (256 - node.quiet_plies as i32) / 256
    }

    /// The score of `child`, for the side that moved there from `node`.
    #[inline]
    fn search_child(
        &mut self,
        counter: &mut NodeCounter,
        [node, child]: [&Node; 2],
        params: NodeParams,
        cost: f32,
    ) -> i32 {
        self.path.push(node.key);
        let score = -self.negamax(counter, child, params.child(cost));
        self.path.pop();
        score
    }

    pub fn negamax(&mut self, counter: &mut NodeCounter, node: &Node, params: NodeParams) -> i32 {
        counter.add(1);
        // Filled in place, because returning the list would copy its whole capacity.
        let mut moves = MoveList::new();
        node.board.for_each_move(self.engine.single_jump, &mut |mv| _ = moves.try_push(mv));
        match moves[..] {
            [] => self.ply() as i32 - WIN,
            _ if self.is_drawn(node) || self.ply() >= MAX_PLY || counter.is_stopped() => 0,
            [only] => self.search_child(counter, [node, &node.after(only)], params, 0.0),
            _ if params.depth > 0.0 => self.search_interior(counter, (node, &moves), params),
            [first, ..] if first.jumps() > 0 => {
                self.search_moves(counter, (node, &moves), params, None, Some(0.0)).0
            }
            _ => self.evaluate(node),
        }
    }

    /// Reverse futility pruning and razoring, for a position with no capture pending. Returns the
    /// score if the node can be pruned.
    fn static_prune(
        &mut self,
        node: &Node,
        params: NodeParams,
        entry: Option<TtEntry>,
    ) -> Option<i32> {
        let tuning = self.engine.tuning;
        if params.depth >= tuning.rfp_depth.max(tuning.razor_depth) {
            return None;
        }
        let mut eval = self.evaluate(node);
        if let Some(entry) =
            entry.filter(|it| it.score.abs() < WIN_THRESHOLD && it.is_cutoff(eval, eval))
        {
            eval = entry.score;
        }
        let fails_high = params.depth < tuning.rfp_depth
            && eval - (tuning.rfp_base + tuning.rfp_margin * params.depth) as i32 >= params.beta;
        let fails_low = params.depth < tuning.razor_depth
            && eval + (tuning.razor_base + tuning.razor_margin * params.depth) as i32
                <= params.alpha;
        (fails_high || fails_low).then_some(eval)
    }

    /// Searches a node that has several moves and some depth left.
    fn search_interior(
        &mut self,
        counter: &mut NodeCounter,
        (node, moves): (&Node, &MoveList),
        mut params: NodeParams,
    ) -> i32 {
        let (tuning, entry) = (self.engine.tuning, self.probe(node, moves));
        let (tt_move, mut extension) = (entry.and_then(|it| it.best_move).map(usize::from), 0.0);
        // Mate distance pruning.
        let fastest_win = WIN - self.ply() as i32 - 1;
        if params.alpha >= fastest_win || params.beta < -fastest_win {
            return fastest_win.min(params.alpha).max(-fastest_win - 1);
        }
        if tuning.is_selective && !params.is_pv() {
            if let Some(entry) = entry
                && (f32::from(entry.depth) >= (params.depth * TT_UNITS_PER_PLY).floor()
                    || entry.is_decisive())
                && entry.is_cutoff(params.alpha, params.beta)
            {
                return entry.score;
            }
            if params.beta.abs() < WIN_THRESHOLD / 2 {
                if moves[0].jumps() == 0
                    && let Some(score) = self.static_prune(node, params, entry)
                {
                    return score;
                }
                // ProbCut.
                let threshold = params.beta + tuning.probcut_margin as i32;
                if params.depth >= tuning.probcut_depth
                    && entry.is_none_or(|it| it.bound == Bound::Lower || it.score >= threshold)
                {
                    let verification = NodeParams::null_window(
                        params.depth * tuning.probcut_depth_fraction,
                        threshold - 1,
                        true,
                    );
                    let score = self
                        .search_moves(counter, (node, moves), verification, tt_move, Some(0.0))
                        .0;
                    if score >= threshold {
                        return if score >= WIN_THRESHOLD {
                            score
                        } else {
                            score - tuning.probcut_margin as i32
                        };
                    }
                }
            }
        }
        if let Some(entry) = entry.filter(|it| tuning.is_selective && it.best_move.is_some()) {
            // Singular extension, and multi-cut if another move also reaches beta.
            if params.depth >= tuning.singular_depth
                && entry.bound != Bound::Upper
                && entry.score.abs() < WIN_THRESHOLD
                && f32::from(entry.depth) / TT_UNITS_PER_PLY >= params.depth - 3.0
            {
                let threshold = entry.score - (tuning.singular_margin * params.depth) as i32;
                let verification =
                    NodeParams::null_window(params.depth / 2.0, threshold - 1, params.is_cut_node);
                match self.search_moves(counter, (node, moves), verification, tt_move, None).0 {
                    second if second < threshold => extension = tuning.singular_extension,
                    _ if threshold >= params.beta && !params.is_pv() => return threshold,
                    _ => {}
                }
            }
        } else if tuning.is_selective && params.depth >= 4.0 {
            params.depth -= tuning.no_tt_move_reduction;
        }

        let (score, best) =
            self.search_moves(counter, (node, moves), params, tt_move, Some(extension));
        if !counter.is_stopped() {
            let entry = params.tt_entry(score, best.map(|best| best as u16), TT_UNITS_PER_PLY);
            self.engine.tt.store(Search::tt_key(node), self.ply(), entry);
        }
        score
    }

    /// The plies of depth that `mv`, which leads to `child`, uses up.
    fn depth_cost(&self, mv: Move, child: &Node) -> f32 {
        match () {
            _ if mv.jumps() > 0 => self.engine.tuning.capture_cost,
            _ if child.board.jumpers(child.board.to_move) != 0 => self.engine.tuning.sacrifice_cost,
            _ => 1.0,
        }
    }

    fn history_mut(&mut self, node: &Node, mv: Move) -> &mut i16 {
        &mut self.history[node.board.to_move.index() & 1][usize::from(mv.from())]
            [usize::from(mv.to())]
    }

    /// The late move reduction, in plies, after `tried` other moves.
    fn reduction(&self, params: NodeParams, tried: usize, history: i32) -> f32 {
        let tuning = &self.engine.tuning;
        if !tuning.is_selective || tried == 0 || params.depth < 2.0 {
            return 0.0;
        }
        tuning.lmr_scale * ln_lookup(params.depth as usize + 1) * ln_lookup(tried + 1)
            + tuning.cut_node_reduction * f32::from(params.is_cut_node)
            - tuning.pv_reduction_discount * f32::from(params.is_pv())
            - tuning.history_reduction_discount * history as f32 / MAX_HISTORY as f32
    }

    /// Returns the best score, and the index of its move if that raises `alpha`. `tt_move` is
    /// searched first, `extension` plies deeper. If `extension` is `None`, `tt_move` is excluded.
    fn search_moves(
        &mut self,
        counter: &mut NodeCounter,
        (node, moves): (&Node, &MoveList),
        params: NodeParams,
        tt_move: Option<usize>,
        extension: Option<f32>,
    ) -> (i32, Option<usize>) {
        let mut order = ArrayVec::<i32, MAX_MOVES>::new();
        for (index, &mv) in
            moves.iter().enumerate().filter(|it| extension.is_some() || Some(it.0) != tt_move)
        {
            let priority = if Some(index) == tt_move { 16 } else { mv.jumps() as i32 };
            order.push(
                (2 * MAX_HISTORY * priority + i32::from(*self.history_mut(node, mv))) << 8
                    | index as i32,
            );
        }
        let (mut best_score, mut best, is_pv) = (-INFINITE, None, params.is_pv());
        for tried in 0..order.len() {
            let next = (tried..order.len()).max_by_key(|&it| order[it]).expect("a move is left");
            order.swap(tried, next);
            let index = (order[tried] & 255) as usize;
            let (mv, alpha) = (moves[index], params.alpha.max(best_score));
            let (child, history) = (node.after(mv), i32::from(*self.history_mut(node, mv)));
            let extension = extension.filter(|_| Some(index) == tt_move).unwrap_or(0.0);
            let (cost, edge) = ((self.depth_cost(mv, &child) - extension).max(0.0), [node, &child]);
            let (reduction, mut score) = (self.reduction(params, tried, history), INFINITE);
            if reduction > 0.25 {
                score = self.search_child(
                    counter,
                    edge,
                    NodeParams::null_window(params.depth - reduction, alpha, false),
                    cost,
                );
            }
            if score > alpha && (tried > 0 || !is_pv) {
                score = self.search_child(
                    counter,
                    edge,
                    NodeParams::null_window(params.depth, alpha, params.is_cut_node),
                    cost,
                );
            }
            if score > alpha && is_pv && (tried == 0 || score < params.beta) {
                score = self.search_child(counter, edge, NodeParams { alpha, ..params }, cost);
            }
            best_score = best_score.max(score);
            best = if score > alpha { Some(index) } else { best };
            if score >= params.beta {
                let bonus = (64.0 + 96.0 * params.depth).clamp(32.0, 1500.0) as i32;
                for (earlier, &entry) in order[..=tried].iter().enumerate() {
                    let history = self.history_mut(node, moves[(entry & 255) as usize]);
                    let signed_bonus = if earlier == tried { bonus } else { -bonus };
                    *history += (signed_bonus - i32::from(*history) * bonus / MAX_HISTORY) as i16;
                }
                break;
            }
        }
        (best_score, best)
    }
}

impl Searcher for Search<'_> {
    type Move = Move;

    const ASPIRATION_WINDOW: i32 = 24;

    fn search(
        &mut self,
        counter: &mut NodeCounter,
        mv: Move,
        [depth, tried]: [u32; 2],
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        let (params, root) =
            (NodeParams { depth: depth as f32, alpha, beta, is_cut_node: false }, self.root);
        let (edge, reduction) =
            ([&root, &root.after(mv)], self.reduction(params, tried as usize, 0));
        match (reduction > 0.25).then(|| self.search_child(counter, edge, params, 1.0 + reduction))
        {
            Some(score) if score <= alpha => score,
            _ => self.search_child(counter, edge, params, 1.0),
        }
    }

    fn principal_variation(&mut self, first: Move) -> Vec<Move> {
        let (mut line, mut node, mut next) = (Vec::new(), self.root, Some(first));
        while let Some(mv) = next {
            line.push(mv);
            self.path.push(node.key);
            node = node.after(mv);
            let moves = self.moves(&node);
            next = match moves[..] {
                _ if self.is_drawn(&node) || line.len() >= MAX_PLY => None,
                [only] => Some(only),
                _ => self
                    .probe(&node, &moves)
                    .and_then(|it| it.best_move)
                    .map(|it| moves[usize::from(it)]),
            };
        }
        self.path.truncate(self.root.quiet_plies);
        line
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Budget, Game, Limits, Outcome, Seed, Turn};
    use ludoteca_search::Timer;

    use super::super::tuning::TUNING;
    use super::*;
    use crate::Lasca;
    use crate::testing::{GAME, after, random_game};

    fn plain(game: &Lasca, position: &Position, depth: i32, ply: i32) -> i32 {
        let mut moves = Vec::new();
        game.legal(position, &mut moves);
        let child = |&mv: &Move| {
            let mut next = position.clone();
            game.play(&mut next, mv);
            -plain(game, &next, depth - i32::from(moves.len() > 1 || ply == 0), ply + 1)
        };
        match game.turn(position) {
            Turn::Over(Outcome::NO_WINNER) => 0,
            Turn::Over(_) => ply - WIN,
            Turn::Seat(seat) if depth <= 0 && moves.len() > 1 && moves[0].jumps() == 0 => {
                position.board.lead(seat) * (256 - position.quiet_plies() as i32) / 256
            }
            Turn::Seat(_) => moves.iter().map(child).max().unwrap(),
        }
    }

    fn unpruned(game: &Lasca, position: &Position, depth: u32) -> SearchResult<Move> {
        let timer = Timer::start(Limits::new(None, Some(1 << 22), Some(depth)), &Budget::default());
        let mut tt = TranspositionTable::default();
        tt.prepare(&timer, Some(0));
        let tuning =
            Tuning { is_selective: false, capture_cost: 1.0, sacrifice_cost: 1.0, ..TUNING };
        let deepening =
            IterativeDeepening { timer: &timer, threads: 1, multi_pv: 1, is_analysis: true };
        let engine = Engine { single_jump: game.single_jump, network: None, tt: &tt, tuning };
        engine.search(position, (&deepening, &mut Seed(0).rng()), |_| ())
    }

    #[test]
    fn without_pruning_it_has_the_score_of_plain_minimax() {
        for (game, positions) in (0..16).map(random_game) {
            for (number, position) in positions.iter().enumerate().step_by(3) {
                let result = unpruned(&game, position, 1 + number as u32 % 5);
                assert_eq!(
                    result.root_moves[0].score,
                    plain(&game, position, result.depth as i32, 0),
                    "{position:?}"
                );
            }
        }
    }

    #[test]
    fn the_side_behind_sees_the_third_occurrence() {
        let start = "-,-,B,-/-,-,-/-,-,-,-/-,-,-/-,-,-,-/-,-,-/W,-,W,W w";
        let position = after(start, "a1-b2 e7-d6 b2-a1 d6-e7 a1-b2 e7-d6 b2-a1");
        let best = &unpruned(&GAME, &position, 2).root_moves[0];
        assert_eq!((best.pv[0].to_string(), best.score), ("d6-e7".into(), 0));
    }
}
