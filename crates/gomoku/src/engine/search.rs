//! Alpha-beta below the root.

use ludoteca_core::{Rng, Seat};
use ludoteca_search::alpha_beta::{
    Bound, Deepening, Entry, Found, INFINITE, Pace, Searcher, Table, Task, WIN, WON, logarithm,
};

use super::board::Board;
use super::layout::{POINTS, Point};
use super::order::Order;
use super::tactics::Duty;
use super::threats::Threat;
use super::tuning::TUNING;

const MAX_PLY: usize = 160;
/// The table keeps depths in so many parts of a ply.
const PARTS: f32 = 4.0;
/// Under `last-turn`, the side at the root takes a draw only if it stands worse than this.
const CONTEMPT: i32 = 150;
/// The most that a move's record can add to its appeal.
const MOST_HISTORY: i32 = 256;

/// While there are fewer stones than this, each move has a random bonus of up to so much. That is
/// little beside the error of a score, and keeps one line from winning every time.
const VARIED_STONES: usize = 12;
const VARIETY: usize = 10;

/// Searches a game that is not over, and has begun.
pub fn search(
    board: &Board,
    (table, how): (&Table, &Deepening),
    rng: &mut Rng,
    report: impl Fn(&Found<Point>) + Sync,
) -> Found<Point> {
    let is_varied = !how.is_analysis && board.layout.around.len() - board.room < VARIED_STONES;
    let bonus = |point| (point, if is_varied { rng.below(VARIETY + 1) as i32 } else { 0 });
    let moves: Vec<_> = board.root_moves().into_iter().map(bonus).collect();
    how.run(&moves, || Search::new(board.clone(), table), report)
}

/// One thread's search.
pub struct Search<'a> {
    pub board: Board<'a>,
    table: &'a Table,
    root: Seat,
    killers: [Option<Point>; MAX_PLY],
    /// For each side and point, how well a move there has done.
    history: Box<[[i16; POINTS]; 2]>,
}

impl<'a> Search<'a> {
    pub fn new(board: Board<'a>, table: &'a Table) -> Search<'a> {
        let (root, history) = (board.mover, Box::new([[0; POINTS]; 2]));
        Search { board, table, root, killers: [None; MAX_PLY], history }
    }

    /// The score of the board as it stands.
    pub fn score(&mut self, pace: &mut Pace, depth: u32, [alpha, beta]: [i32; 2]) -> i32 {
        self.node(pace, Task { depth: depth as f32, alpha, beta, is_cut: false })
    }

    /// What the table holds for the board, without a move that cannot be played there.
    pub fn entry(&self) -> Option<Entry> {
        let entry = self.table.probe(self.board.hash, self.board.ply())?;
        let is_legal = |point| self.board.vacant.contains(point) && !self.board.is_forbidden(point);
        Some(Entry { best: entry.best.filter(|&best| is_legal(Point(best))), ..entry })
    }

    /// Has the table forget what it believed of the board, and try this move first.
    pub fn doubt(&self, best: Option<Point>) {
        let best = best.map(|point| point.0);
        let entry = Entry { best, score: WON - 1, bound: Bound::Upper, depth: 0 };
        self.table.store(self.board.hash, self.board.ply(), entry);
    }

    fn win_in(&self, plies: i32) -> i32 {
        WIN - self.board.ply() as i32 - plies
    }

    fn draw(&self) -> i32 {
        let contempt = CONTEMPT * i32::from(self.board.layout.game.last_turn);
        if self.board.mover == self.root { -contempt } else { contempt }
    }

    fn after(&mut self, pace: &mut Pace, point: Point, task: Task, cost: f32) -> i32 {
        self.board.play(point);
        let score = -self.node(pace, task.reply(cost));
        self.board.take_back();
        score
    }

    fn fours(&mut self, pace: &mut Pace) -> Option<i32> {
        let mut nodes = 0;
        let win = self.board.win_by_fours(&mut nodes);
        pace.count(nodes);
        win.map(|win| self.win_in(win.plies))
    }

    fn node(&mut self, pace: &mut Pace, task: Task) -> i32 {
        pace.count(1);
        let cost = TUNING.block_cost;
        match self.board.duty() {
            Duty::Win(_) => self.win_in(1),
            Duty::Lose => -self.win_in(2),
            Duty::Draw => self.draw(),
            _ if self.board.ply() >= MAX_PLY || pace.is_over() => 0,
            Duty::Block(point) => self.after(pace, point, task, cost),
            Duty::Race(point) => self.after(pace, point, task, cost).max(self.draw()),
            Duty::Flee => self.flee(pace, task),
            Duty::Free => self.choose(pace, task),
        }
    }

    /// White's replies to a four under `last-turn`. Past the depth, only the likeliest is tried.
    fn flee(&mut self, pace: &mut Pace, mut task: Task) -> i32 {
        let mut best = -INFINITE;
        for (point, _) in Order::of(&self.board, &self.board.escapes()) {
            let is_block = self.board.makes(self.board.mover.other(), point, Threat::Five);
            if !is_block && task.depth <= 0.0 && best > -INFINITE {
                continue;
            }
            best = best.max(self.after(pace, point, task, if is_block { 0.0 } else { 0.5 }));
            if best >= task.beta {
                break;
            }
            task.alpha = task.alpha.max(best);
        }
        best
    }

    /// A position in which neither side can make five.
    fn choose(&mut self, pace: &mut Pace, mut task: Task) -> i32 {
        let [own, other] = self.board.counts();
        let futility = (TUNING.futility_base + TUNING.futility * task.depth) as i32;
        if own.reach(Threat::OpenFour)
            && let Some(win) = self.fours(pace)
        {
            return win;
        }
        if task.depth <= 0.0 {
            let score = self.board.evaluate();
            return if score >= task.beta { score } else { self.fours(pace).unwrap_or(score) };
        }
        if task.alpha >= self.win_in(3) || task.beta <= -self.win_in(4) {
            return self.win_in(3).min(task.alpha).max(-self.win_in(4));
        }

        let entry = self.entry();
        if let Some(entry) = entry
            && !task.is_principal()
            && (f32::from(entry.depth) >= (task.depth * PARTS).floor() || entry.is_decisive())
            && entry.settles(task.alpha, task.beta)
        {
            return entry.score;
        }
        let mut guess = self.board.evaluate();
        if let Some(entry) = entry.filter(|it| it.score.abs() < WON && it.settles(guess, guess)) {
            guess = entry.score;
        }
        let is_calm = !task.is_principal() && task.beta > -WON && !other.reach(Threat::OpenFour);
        if is_calm && guess - futility >= task.beta {
            return guess;
        }
        if entry.is_none()
            && let Some(win) = self.fours(pace)
        {
            return win;
        }

        let first = entry.and_then(|entry| entry.best).map(Point);
        let mut extension = 0.0;
        if let (Some(entry), Some(first)) = (entry, first) {
            if task.depth >= TUNING.singular_depth
                && entry.bound != Bound::Upper
                && entry.score.abs() < WON
                && f32::from(entry.depth) / PARTS >= task.depth - 3.0
            {
                let bar = entry.score - (TUNING.singular_margin * task.depth) as i32;
                let test = Task::test(task.depth / 2.0, bar - 1, task.is_cut);
                match self.try_moves(pace, test, Some(first), None).0 {
                    second if second < bar => extension = TUNING.singular,
                    _ if bar >= task.beta => return bar,
                    _ => {}
                }
            }
        } else if task.depth >= 3.0 {
            task.depth -= TUNING.unknown;
        }

        let (score, best) = self.try_moves(pace, task, first, Some(extension));
        if !pace.is_over() {
            let entry = task.entry(score, best.map(|point| point.0), PARTS);
            self.table.store(self.board.hash, self.board.ply(), entry);
        }
        score
    }

    fn cost(&self, point: Point) -> f32 {
        let makes = |threat| self.board.makes(self.board.mover, point, threat);
        match () {
            _ if makes(Threat::Four) => TUNING.four_cost,
            _ if self.board.counts()[1].reach(Threat::OpenFour) => TUNING.defence_cost,
            _ if makes(Threat::OpenThree) => TUNING.three_cost,
            _ => 1.0,
        }
    }

    fn reduction(task: Task, tried: usize, gap: f32) -> f32 {
        TUNING.late * logarithm(task.depth as usize + 1) * logarithm(tried + 1)
            + TUNING.unlikely * gap
            + TUNING.cutting * f32::from(task.is_cut)
            - TUNING.principal * f32::from(task.is_principal())
    }

    /// The best score, and its move if that beats `alpha`. `first` is tried first, so much deeper; or,
    /// with no extension, it is left out.
    fn try_moves(
        &mut self,
        pace: &mut Pace,
        task: Task,
        first: Option<Point>,
        extension: Option<f32>,
    ) -> (i32, Option<Point>) {
        let (ply, side) = (self.board.ply(), self.board.mover.index() & 1);
        let (mut top, mut best, mut tried) = (-INFINITE, None, usize::from(first.is_some()));
        if let (Some(first), Some(extension)) = (first, extension) {
            let cost = (self.cost(first) - extension).max(0.0);
            top = self.after(pace, first, task, cost);
            best = Some(first).filter(|_| top > task.alpha);
            if top >= task.beta {
                self.reward(first, task.depth);
                return (top, best);
            }
        }

        let (mut order, is_principal) = (Order::default(), task.is_principal());
        let (killer, history) = (self.killers[ply], &self.history[side]);
        let (bonus, weight) = (TUNING.killer as i32, (16.0 * TUNING.history) as i32);
        order.fill(&self.board, &self.board.candidates(), |point| {
            i32::from(history[point.index()]) * weight / 16
                + bonus * i32::from(Some(point) == killer)
        });
        let most = (TUNING.moves_base + TUNING.moves_a_ply * task.depth) as usize;
        let widest = TUNING.gap_base + TUNING.gap_a_ply * task.depth;
        for (point, gap) in &mut order {
            if top > -WON && (tried >= most || gap > widest) || pace.is_over() {
                break;
            }
            if Some(point) == first || self.board.is_forbidden(point) {
                continue;
            }
            let (alpha, cost) = (task.alpha.max(top), self.cost(point));
            let reduction = if tried == 0 { 0.0 } else { Search::reduction(task, tried, gap) };
            self.board.play(point);
            let mut score = INFINITE;
            if reduction > 0.25 && task.depth > cost {
                score =
                    -self.node(pace, Task::test(task.depth - reduction, alpha, false).reply(cost));
            }
            if score > alpha && (tried > 0 || !is_principal) {
                score = -self.node(pace, Task::test(task.depth, alpha, task.is_cut).reply(cost));
            }
            if score > alpha && is_principal && (tried == 0 || score < task.beta) {
                score = -self.node(pace, Task { alpha, ..task }.reply(cost));
            }
            self.board.take_back();
            (tried, top) = (tried + 1, top.max(score));
            if score > alpha {
                best = Some(point);
            }
            if score >= task.beta {
                self.reward(point, task.depth);
                break;
            }
            self.record(point, -task.depth / 4.0);
        }
        match top {
            _ if top > -INFINITE => (top, best),
            _ if self.board.defences().is_some() => (-self.win_in(4), None),
            _ => (self.draw(), None),
        }
    }

    fn reward(&mut self, point: Point, depth: f32) {
        self.killers[self.board.ply()] = Some(point);
        self.record(point, depth);
    }

    /// Moves a point's history towards its limit, the further the deeper the search was.
    fn record(&mut self, point: Point, depth: f32) {
        let history = &mut self.history[self.board.mover.index() & 1][point.index()];
        let step = ((4.0 * depth) as i32).clamp(-64, 64);
        *history += (step - i32::from(*history) * step.abs() / MOST_HISTORY) as i16;
    }
}

impl Searcher for Search<'_> {
    type Move = Point;

    const WINDOW: i32 = 30;

    fn search(
        &mut self,
        pace: &mut Pace,
        point: Point,
        [depth, tried]: [u32; 2],
        [alpha, beta]: [i32; 2],
    ) -> i32 {
        if self.board.makes(self.board.mover, point, Threat::Five) {
            return if self.board.duty() == Duty::Win(point) {
                self.win_in(1)
            } else {
                self.draw()
            };
        }
        let (task, cost) =
            (Task { depth: depth as f32, alpha, beta, is_cut: false }, self.cost(point));
        let reduction = Search::reduction(task, tried as usize, 0.0);
        match (reduction > 0.25).then(|| self.after(pace, point, task, cost + reduction)) {
            Some(score) if score <= alpha => score,
            _ => self.after(pace, point, task, cost),
        }
    }

    fn line(&mut self, first: Point) -> Vec<Point> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(point) = next.filter(|_| line.len() < MAX_PLY) {
            let is_five = self.board.makes(self.board.mover, point, Threat::Five);
            line.push(point);
            self.board.place(point);
            next = match self.board.duty() {
                _ if is_five => None,
                Duty::Win(point) | Duty::Block(point) => Some(point),
                Duty::Lose => self.board.root_moves().first().copied(),
                Duty::Free => match self.board.win_by_fours(&mut 0) {
                    Some(win) => Some(win.first),
                    None => self.entry().and_then(|entry| entry.best).map(Point),
                },
                _ => None,
            };
        }
        line.iter().for_each(|_| self.board.lift());
        line
    }
}
