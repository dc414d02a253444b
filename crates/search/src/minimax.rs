//! Minimax to a fixed depth, with alpha-beta pruning, which does not change the result.

use ludoteca_core::{Analysis, Bot, Budget, Game, Limits, Score, Seat, Seed, Turn, Verdict};

use crate::{SearchOptions, Timer, in_parallel};

/// The scale of a won position's value. A win is worth one less for each ply that it takes.
const WIN: i32 = 1_000_000;
/// The depth of a search whose spec names no limit.
const DEFAULT_DEPTH: u32 = 3;
/// The number of nodes between two checks of the time.
const POLL_INTERVAL: u64 = 256;

/// A static evaluation: a seat's lead, in hundredths of the game's unit.
type Evaluate<G> = fn(&<G as Game>::State, Seat) -> i32;

/// A bot for games of perfect information in which two seats move in turn.
/// Of equal moves it plays the first.
pub struct Minimax<G: Game> {
    options: SearchOptions,
    evaluate: Evaluate<G>,
    analysis: Analysis<G::Move>,
}

impl<G: Game> Minimax<G> {
    /// A search that scores its leaves with `evaluate`.
    pub fn new(options: SearchOptions, evaluate: Evaluate<G>) -> Self {
        Minimax { options, evaluate, analysis: Analysis::default() }
    }
}

impl<G: Game> Bot<G> for Minimax<G> {
    fn choose(&mut self, game: &G, view: &G::View, budget: &Budget) -> G::Move {
        // The depth is what defines this bot, so a budget may cut it short but not deepen it.
        let mut fallback = budget.limits;
        fallback.depth = fallback.depth.or(Some(DEFAULT_DEPTH));
        let timer = Timer::start(self.options.limits.or(fallback), budget);
        let state = game.sample(view, &mut Seed(0).rng()).expect("nothing is hidden");
        let seat = game.turn(&state).seat().expect("a seat is to move");
        let mut moves = Vec::new();
        game.legal(view, &mut moves);

        self.analysis = Analysis::default();
        self.analysis.line.push(moves[0]);
        let threads = self.options.threads.min(moves.len());
        for depth in 1..=timer.depth.unwrap_or(Limits::MAX_DEPTH) {
            let nodes_left = timer.nodes.unwrap_or(u64::MAX).saturating_sub(self.analysis.nodes);
            let chunks: Vec<_> = moves.chunks(moves.len().div_ceil(threads)).collect();
            let node_limit = nodes_left / chunks.len() as u64;
            let results = in_parallel(chunks, |chunk| {
                let evaluate = self.evaluate;
                let mut search = Search { game, evaluate, timer: &timer, node_limit, nodes: 0 };
                let mut plies = vec![Ply { moves: vec![], line: vec![] }; depth as usize];
                plies[0].moves = chunk.to_vec();
                let value = search.best_move(&state, seat, &mut plies, -WIN, WIN);
                (search.nodes, value.map(|value| (value, plies.swap_remove(0).line)))
            });
            self.analysis.nodes += results.iter().map(|(nodes, _)| nodes).sum::<u64>();
            let finished: Option<Vec<_>> = results.into_iter().map(|(_, best)| best).collect();
            let best = finished.and_then(|all| all.into_iter().min_by_key(|(value, _)| -value));
            let Some((value, line)) = best else { break };
            (self.analysis.depth, self.analysis.line) = (depth, line);
            if value.abs() > WIN / 2 {
                self.analysis.score = None;
                self.analysis.proven = Some(if value > 0 { Verdict::Win } else { Verdict::Loss });
                break;
            }
            self.analysis.score = Some(Score::Lead(value));
        }
        self.analysis.line[0]
    }

    fn analysis(&self) -> Analysis<G::Move> {
        self.analysis.clone()
    }
}

/// The buffers of one ply: its moves, and the best line from there.
#[derive(Clone)]
struct Ply<M> {
    moves: Vec<M>,
    line: Vec<M>,
}

/// One thread's search to one depth. Its methods return `None` if a limit stopped them.
struct Search<'a, G: Game> {
    game: &'a G,
    evaluate: Evaluate<G>,
    timer: &'a Timer,
    node_limit: u64,
    nodes: u64,
}

impl<G: Game> Search<'_, G> {
    /// The value for `seat` of the best move in `plies[0].moves`.
    fn best_move(
        &mut self,
        state: &G::State,
        seat: Seat,
        plies: &mut [Ply<G::Move>],
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let (ply, deeper) = plies.split_first_mut()?;
        let mut best = i32::MIN;
        for &mv in &ply.moves {
            let mut next = state.clone();
            self.game.play(&mut next, mv);
            let value = -self.value(&next, seat.other(), deeper, -beta, -alpha)?;
            if value > best {
                best = value;
                alpha = alpha.max(value);
                ply.line.clear();
                ply.line.push(mv);
                ply.line.extend(deeper.first().iter().flat_map(|next| &next.line));
            }
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The value of `state` for `seat`, who is to move. The depth left is the length of `plies`.
    fn value(
        &mut self,
        state: &G::State,
        seat: Seat,
        plies: &mut [Ply<G::Move>],
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if self.nodes >= self.node_limit
            || self.nodes % POLL_INTERVAL == POLL_INTERVAL - 1 && self.timer.is_up()
        {
            return None;
        }
        self.nodes += 1;
        if let Some(ply) = plies.first_mut() {
            ply.line.clear();
            self.game.moves(state, &mut ply.moves);
        }
        match self.game.turn(state) {
            Turn::Over(outcome) => {
                let win_score = WIN - Limits::MAX_DEPTH as i32 + plies.len() as i32;
                Some(match outcome.verdict(seat, 2) {
                    Verdict::Win => win_score,
                    Verdict::Draw => 0,
                    Verdict::Loss => -win_score,
                })
            }
            Turn::Seat(_) if plies.is_empty() => Some((self.evaluate)(state, seat)),
            Turn::Seat(_) => self.best_move(state, seat, plies, alpha, beta),
        }
    }
}
