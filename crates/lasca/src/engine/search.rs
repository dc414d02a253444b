//! Alpha-beta below the root. Only moves cost no depth, and no position is judged while a capture is due.
//! No side ever tries passing: in Lasca, having to move is often what loses.

use arrayvec::ArrayVec;
use ludoteca_core::Rng;
use ludoteca_search::alpha_beta::{
    Bound, Deepening, Entry, Found, INFINITE, Pace, Searcher, Table, Task, WIN, WON, logarithm,
};

use super::network::{Eye, Network};
use super::node::Node;
use super::tuning::Tuning;
use crate::board::{MOST_MOVES, Moves};
use crate::rules::QUIET_LIMIT;
use crate::{Move, Position};

pub const MAX_PLY: usize = 240;
/// The table keeps depths in so many parts of a ply.
const PARTS: f32 = 2.0;
const MOST_HISTORY: i32 = 1 << 13;
/// While there are at least so many columns, each move has a random bonus of up to so much, which keeps
/// one line from winning every time.
const VARIED_COLUMNS: u32 = 17;
const VARIETY: usize = 8;
/// From so many quiet plies on, the table tells positions apart by them.
const LONG_QUIET: usize = 24;

/// What the threads of a search share.
#[derive(Clone, Copy)]
pub struct Engine<'a> {
    pub single: bool,
    /// Without one, columns are counted.
    pub network: Option<&'a Network>,
    pub table: &'a Table,
    pub tuning: Tuning,
}

impl Engine<'_> {
    /// Searches a game that is not over.
    pub fn search(
        self,
        position: &Position,
        (how, rng): (&Deepening, &mut Rng),
        report: impl Fn(&Found<Move>) + Sync,
    ) -> Found<Move> {
        let board = &position.board;
        let columns =
            (board.owned_by(board.to_move) | board.owned_by(board.to_move.other())).count_ones();
        let most = if how.is_analysis || columns < VARIED_COLUMNS { 0 } else { VARIETY };
        let mut moves = Vec::new();
        board.each_move(self.single, &mut |mv| moves.push((mv, rng.below(most + 1) as i32)));
        how.run(&moves, || Search::new(self, position), report)
    }
}

/// One thread's search.
pub struct Search<'a> {
    engine: Engine<'a>,
    eye: Option<Eye<'a>>,
    pub root: Node,
    /// The keys of the positions before the one at hand: of the game, and then of the search.
    pub path: Vec<u64>,
    /// For each side, first square and last square, how well that step has done.
    history: Box<[[[i16; 32]; 32]; 2]>,
}

impl<'a> Search<'a> {
    pub fn new(engine: Engine<'a>, position: &Position) -> Search<'a> {
        let (root, path) = (Node::new(position), Node::past(position).collect());
        Search {
            engine,
            eye: engine.network.map(Eye::new),
            root,
            path,
            history: Box::new([[[0; 32]; 32]; 2]),
        }
    }

    pub fn ply(&self) -> usize {
        self.path.len() - self.root.quiet
    }

    pub fn moves(&self, node: &Node) -> Moves {
        node.board.moves(self.engine.single)
    }

    fn table_key(node: &Node) -> u64 {
        node.key
            ^ (node.quiet.saturating_sub(LONG_QUIET).div_ceil(4) as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    /// What the table holds. Its best move is a place among the node's `moves`.
    pub fn entry(&self, node: &Node, moves: &Moves) -> Option<Entry> {
        let entry = self.engine.table.probe(Search::table_key(node), self.ply())?;
        Some(Entry { best: entry.best.filter(|&best| usize::from(best) < moves.len()), ..entry })
    }

    /// Whether the node is a draw by the rules; or repeats one of the search, which both sides could repeat again.
    #[inline]
    fn is_drawn(&self, node: &Node) -> bool {
        let (mut back, mut seen) = (4, 0);
        while back <= node.quiet {
            if self.path[self.path.len() - back] == node.key {
                seen += 1 + u32::from(self.engine.tuning.prunes && back <= self.ply());
            }
            back += 2;
        }
        seen >= 2 || node.quiet >= QUIET_LIMIT
    }

    /// A lead fades as the quiet plies run out, so the side that has it makes progress.
    fn evaluate(&mut self, node: &Node) -> i32 {
        let score = match &mut self.eye {
            Some(eye) => eye.judge(&node.board),
            None => node.board.lead(node.board.to_move),
        };
        score * (256 - node.quiet as i32) / 256
    }

    /// The score of `child`, for the side that moved there from `node`.
    #[inline]
    fn below(&mut self, pace: &mut Pace, [node, child]: [&Node; 2], task: Task, cost: f32) -> i32 {
        self.path.push(node.key);
        let score = -self.node(pace, child, task.reply(cost));
        self.path.pop();
        score
    }

    pub fn node(&mut self, pace: &mut Pace, node: &Node, task: Task) -> i32 {
        pace.count(1);
        // Filled in place: to return a list would copy all of its room.
        let mut moves = Moves::new();
        node.board.each_move(self.engine.single, &mut |mv| _ = moves.try_push(mv));
        match moves[..] {
            [] => self.ply() as i32 - WIN,
            _ if self.is_drawn(node) || self.ply() >= MAX_PLY || pace.is_over() => 0,
            [only] => self.below(pace, [node, &node.after(only)], task, 0.0),
            _ if task.depth > 0.0 => self.choose(pace, (node, &moves), task),
            [first, ..] if first.jumps() > 0 => {
                self.try_moves(pace, (node, &moves), task, None, Some(0.0)).0
            }
            _ => self.evaluate(node),
        }
    }

    /// A score that can stand for the search of a position in which no capture is due.
    fn short_cut(&mut self, node: &Node, task: Task, entry: Option<Entry>) -> Option<i32> {
        let tuning = self.engine.tuning;
        if task.depth >= tuning.futility_depth.max(tuning.razor_depth) {
            return None;
        }
        let mut guess = self.evaluate(node);
        if let Some(entry) = entry.filter(|it| it.score.abs() < WON && it.settles(guess, guess)) {
            guess = entry.score;
        }
        let is_enough = task.depth < tuning.futility_depth
            && guess - (tuning.futility_base + tuning.futility * task.depth) as i32 >= task.beta;
        let is_hopeless = task.depth < tuning.razor_depth
            && guess + (tuning.razor_base + tuning.razor * task.depth) as i32 <= task.alpha;
        (is_enough || is_hopeless).then_some(guess)
    }

    /// A position with a choice, and depth left.
    fn choose(&mut self, pace: &mut Pace, (node, moves): (&Node, &Moves), mut task: Task) -> i32 {
        let (tuning, entry) = (self.engine.tuning, self.entry(node, moves));
        let (first, mut extension) = (entry.and_then(|it| it.best).map(usize::from), 0.0);
        let soonest = WIN - self.ply() as i32 - 1;
        if task.alpha >= soonest || task.beta < -soonest {
            return soonest.min(task.alpha).max(-soonest - 1);
        }
        if tuning.prunes && !task.is_principal() {
            if let Some(entry) = entry
                && (f32::from(entry.depth) >= (task.depth * PARTS).floor() || entry.is_decisive())
                && entry.settles(task.alpha, task.beta)
            {
                return entry.score;
            }
            if task.beta.abs() < WON / 2 {
                if moves[0].jumps() == 0
                    && let Some(score) = self.short_cut(node, task, entry)
                {
                    return score;
                }
                let bar = task.beta + tuning.probe_margin as i32;
                if task.depth >= tuning.probe_depth
                    && entry.is_none_or(|it| it.bound == Bound::Lower || it.score >= bar)
                {
                    let test = Task::test(task.depth * tuning.probe_share, bar - 1, true);
                    let score = self.try_moves(pace, (node, moves), test, first, Some(0.0)).0;
                    if score >= bar {
                        return if score >= WON {
                            score
                        } else {
                            score - tuning.probe_margin as i32
                        };
                    }
                }
            }
        }
        if let Some(entry) = entry.filter(|it| tuning.prunes && it.best.is_some()) {
            if task.depth >= tuning.singular_depth
                && entry.bound != Bound::Upper
                && entry.score.abs() < WON
                && f32::from(entry.depth) / PARTS >= task.depth - 3.0
            {
                let bar = entry.score - (tuning.singular_margin * task.depth) as i32;
                let test = Task::test(task.depth / 2.0, bar - 1, task.is_cut);
                match self.try_moves(pace, (node, moves), test, first, None).0 {
                    second if second < bar => extension = tuning.singular,
                    _ if bar >= task.beta && !task.is_principal() => return bar,
                    _ => {}
                }
            }
        } else if tuning.prunes && task.depth >= 4.0 {
            task.depth -= tuning.unknown;
        }

        let (score, best) = self.try_moves(pace, (node, moves), task, first, Some(extension));
        if !pace.is_over() {
            let entry = task.entry(score, best.map(|best| best as u16), PARTS);
            self.engine.table.store(Search::table_key(node), self.ply(), entry);
        }
        score
    }

    fn cost(&self, mv: Move, child: &Node) -> f32 {
        match () {
            _ if mv.jumps() > 0 => self.engine.tuning.capture_cost,
            _ if child.board.jumpers(child.board.to_move) != 0 => self.engine.tuning.offer_cost,
            _ => 1.0,
        }
    }

    fn record(&mut self, node: &Node, mv: Move) -> &mut i16 {
        &mut self.history[node.board.to_move.index() & 1][usize::from(mv.from())]
            [usize::from(mv.to())]
    }

    fn reduction(&self, task: Task, tried: usize, record: i32) -> f32 {
        let tuning = &self.engine.tuning;
        if !tuning.prunes || tried == 0 || task.depth < 2.0 {
            return 0.0;
        }
        tuning.late * logarithm(task.depth as usize + 1) * logarithm(tried + 1)
            + tuning.cutting * f32::from(task.is_cut)
            - tuning.principal * f32::from(task.is_principal())
            - tuning.proven * record as f32 / MOST_HISTORY as f32
    }

    /// The best score, and the place of its move if that beats `alpha`. `first` is tried first, so much
    /// deeper; or, with no extension, it is left out.
    fn try_moves(
        &mut self,
        pace: &mut Pace,
        (node, moves): (&Node, &Moves),
        task: Task,
        first: Option<usize>,
        extension: Option<f32>,
    ) -> (i32, Option<usize>) {
        let mut order = ArrayVec::<i32, MOST_MOVES>::new();
        for (at, &mv) in
            moves.iter().enumerate().filter(|it| extension.is_some() || Some(it.0) != first)
        {
            let rank = if Some(at) == first { 16 } else { mv.jumps() as i32 };
            order.push(
                (2 * MOST_HISTORY * rank + i32::from(*self.record(node, mv))) << 8 | at as i32,
            );
        }
        let (mut top, mut best, is_principal) = (-INFINITE, None, task.is_principal());
        for tried in 0..order.len() {
            let likeliest =
                (tried..order.len()).max_by_key(|&it| order[it]).expect("a move is left");
            order.swap(tried, likeliest);
            let at = (order[tried] & 255) as usize;
            let (mv, alpha) = (moves[at], task.alpha.max(top));
            let (child, record) = (node.after(mv), i32::from(*self.record(node, mv)));
            let extension = extension.filter(|_| Some(at) == first).unwrap_or(0.0);
            let (cost, edge) = ((self.cost(mv, &child) - extension).max(0.0), [node, &child]);
            let (reduction, mut score) = (self.reduction(task, tried, record), INFINITE);
            if reduction > 0.25 {
                score =
                    self.below(pace, edge, Task::test(task.depth - reduction, alpha, false), cost);
            }
            if score > alpha && (tried > 0 || !is_principal) {
                score = self.below(pace, edge, Task::test(task.depth, alpha, task.is_cut), cost);
            }
            if score > alpha && is_principal && (tried == 0 || score < task.beta) {
                score = self.below(pace, edge, Task { alpha, ..task }, cost);
            }
            top = top.max(score);
            best = if score > alpha { Some(at) } else { best };
            if score >= task.beta {
                let step = (64.0 + 96.0 * task.depth).clamp(32.0, 1500.0) as i32;
                for (earlier, &entry) in order[..=tried].iter().enumerate() {
                    let record = self.record(node, moves[(entry & 255) as usize]);
                    let goal = if earlier == tried { step } else { -step };
                    *record += (goal - i32::from(*record) * step / MOST_HISTORY) as i16;
                }
                break;
            }
        }
        (top, best)
    }
}

impl Searcher for Search<'_> {
    type Move = Move;

    const WINDOW: i32 = 24;

    fn search(
        &mut self,
        pace: &mut Pace,
        mv: Move,
        [depth, tried]: [u32; 2],
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        let (task, root) = (Task { depth: depth as f32, alpha, beta, is_cut: false }, self.root);
        let (edge, reduction) = ([&root, &root.after(mv)], self.reduction(task, tried as usize, 0));
        match (reduction > 0.25).then(|| self.below(pace, edge, task, 1.0 + reduction)) {
            Some(score) if score <= alpha => score,
            _ => self.below(pace, edge, task, 1.0),
        }
    }

    fn line(&mut self, first: Move) -> Vec<Move> {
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
                    .entry(&node, &moves)
                    .and_then(|it| it.best)
                    .map(|it| moves[usize::from(it)]),
            };
        }
        self.path.truncate(self.root.quiet);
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

    fn unpruned(game: &Lasca, position: &Position, depth: u32) -> Found<Move> {
        let timer = Timer::start(Limits::new(None, Some(1 << 22), Some(depth)), &Budget::default());
        let mut table = Table::default();
        table.prepare(&timer, Some(0));
        let tuning = Tuning { prunes: false, capture_cost: 1.0, offer_cost: 1.0, ..TUNING };
        let how = Deepening { timer: &timer, threads: 1, lines: 1, is_analysis: true };
        let engine = Engine { single: game.single, network: None, table: &table, tuning };
        engine.search(position, (&how, &mut Seed(0).rng()), |_| ())
    }

    #[test]
    fn without_pruning_it_has_the_score_of_plain_minimax() {
        for (game, positions) in (0..16).map(random_game) {
            for (number, position) in positions.iter().enumerate().step_by(3) {
                let found = unpruned(&game, position, 1 + number as u32 % 5);
                assert_eq!(
                    found.lines[0].score,
                    plain(&game, position, found.depth as i32, 0),
                    "{position:?}"
                );
            }
        }
    }

    #[test]
    fn the_side_behind_sees_the_third_occurrence() {
        let start = "-,-,B,-/-,-,-/-,-,-,-/-,-,-/-,-,-,-/-,-,-/W,-,W,W w";
        let position = after(start, "a1-b2 e7-d6 b2-a1 d6-e7 a1-b2 e7-d6 b2-a1");
        let best = &unpruned(&GAME, &position, 2).lines[0];
        assert_eq!((best.moves[0].to_string(), best.score), ("d6-e7".into(), 0));
    }
}
