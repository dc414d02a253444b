//! Which square to open when none is certainly safe.

use std::sync::{Arc, LazyLock};

use ludoteca_search::{Network, Timer, Weights};

use super::endgame::{Endgame, MAX_SQUARES};
use super::features::{self, Candidate, STATIC_FEATURES};
use super::fifty_fifty::{self, FiftyFifty};
use super::lookahead::Lookahead;
use crate::Mines;
use crate::rules::Start;
use crate::solver::{Knowledge, Solver};

/// A fifty-fifty with a smaller approximate chance is ignored.
const MIN_FIFTY_CHANCE: f64 = 0.0005;

/// Limits on the search for a guess.
#[derive(Clone, Copy)]
pub struct GuessLimits {
    /// The most candidates to look ahead from.
    pub breadth: usize,
    /// How far a candidate's static score may trail the best, for it to get a lookahead.
    pub margin: f32,
    /// The most layouts for which the endgame search is tried.
    pub layouts: f64,
    /// The most layouts that the endgame search may examine.
    pub work: u64,
}

impl GuessLimits {
    const DEFAULT: GuessLimits =
        GuessLimits { breadth: 8, margin: 0.04, layouts: 1500.0, work: 500_000 };

    /// With a limit on time or nodes, it looks at more candidates and solves larger endgames.
    fn for_timer(timer: &Timer) -> GuessLimits {
        let mut limits = GuessLimits::DEFAULT;
        if timer.is_bounded() {
            let work = timer.nodes.unwrap_or(u64::MAX);
            let layouts = (work as f64 / 200.0).min(50_000.0);
            limits = GuessLimits { breadth: 16, margin: 0.1, layouts, work };
        }
        if timer.depth == Some(1) {
            limits.breadth = 1;
        }
        limits
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuessReason {
    Safe,
    First,
    /// The layouts could not be counted.
    Uncounted,
    /// The bot's level does not count layouts.
    Heuristic,
    Safest,
    /// It must be guessed sooner or later, and waiting gives no information.
    Unavoidable,
    /// It wins in the most of the layouts that are left.
    Endgame {
        wins: u32,
        layouts: usize,
    },
    /// The networks score it highest.
    Promising,
}

#[derive(Clone, Copy)]
pub struct Guess {
    pub square: usize,
    pub reason: GuessReason,
    pub nodes: u64,
}

impl Guess {
    #[inline]
    pub fn new(square: usize, reason: GuessReason) -> Guess {
        Guess { square, reason, nodes: 0 }
    }

    /// The safest square. On a tie, the one with the fewest unknown neighbours, as long as it has
    /// any.
    pub fn safest(solver: &Solver) -> Guess {
        let rank = |&(square, chance): &(usize, f64)| {
            (
                (chance * 1e12) as u64,
                solver.known.infos[square].unknown_count.wrapping_sub(1),
                square,
            )
        };
        let safest = solver.odds.all(&solver.known).min_by_key(rank);
        Guess::new(safest.expect("a running game has a safe square").0, GuessReason::Safest)
    }

    /// The safest square without counting layouts. A square's risk is taken as the highest density
    /// of mines that any of its numbers needs.
    pub fn heuristic(known: &Knowledge) -> Guess {
        let risk = |&square: &usize| {
            let numbers = known.around(square, known.infos[square].numbers);
            let shares = numbers.map(|at| {
                (known.infos[at].mines_needed.into(), known.infos[at].unknown_count.into())
            });
            let per_mille = |(mines, unknown_count): (isize, usize)| {
                1000 * mines / unknown_count.max(1) as isize
            };
            shares.map(per_mille).max().unwrap_or(per_mille((known.mines_left, known.unknown)))
        };
        // There is always an unknown square, unless no layout fits the position.
        let square = known.unknown_squares().min_by_key(risk).or(known.closed_squares().next());
        Guess::new(square.expect("a running game has a closed square"), GuessReason::Uncounted)
    }
}

/// The two networks that score a guess: one from its static features, and one after a lookahead.
pub struct Evaluator {
    static_network: Network,
    lookahead_network: Network,
}

impl Evaluator {
    /// The kind that its weights file must have.
    pub const KIND: &str = "mines-guess-1";

    /// Loads the networks. In `weights`, the static one is named `glance`, and the lookahead one
    /// `ahead`.
    pub fn new(weights: &Weights) -> Result<Evaluator, ludoteca_core::Message> {
        let static_network = Network::new(weights, "glance", [STATIC_FEATURES, 1])?;
        Ok(Evaluator {
            static_network,
            lookahead_network: Network::new(weights, "ahead", [features::ALL_FEATURES, 1])?,
        })
    }

    /// The built-in networks, which `master` uses.
    pub fn built_in() -> Arc<Evaluator> {
        static BUILT_IN: LazyLock<Arc<Evaluator>> = LazyLock::new(|| {
            let weights =
                Weights::read(include_bytes!("../../weights/guess.safetensors"), Evaluator::KIND);
            Arc::new(weights.and_then(|weights| Evaluator::new(&weights)).expect("sound weights"))
        });
        BUILT_IN.clone()
    }
}

/// The candidates of a position in which no exact method finds the best guess.
#[derive(Clone)]
pub struct Shortlist {
    /// Sorted by static score, best first.
    pub candidates: Vec<Candidate>,
    fifties: Vec<FiftyFifty>,
}

pub struct Guesser {
    /// It is `None` before any training, and a square is then scored by its safety alone.
    evaluator: Option<Arc<Evaluator>>,
    endgame: Endgame,
    lookahead: Lookahead,
    activations: ludoteca_search::Activations,
}

impl Guesser {
    pub fn new(evaluator: impl Into<Option<Arc<Evaluator>>>) -> Guesser {
        let (endgame, lookahead, activations) = Default::default();
        Guesser { evaluator: evaluator.into(), endgame, lookahead, activations }
    }

    /// The square to guess. The solver must already have deduced all that it can.
    pub fn guess(&mut self, solver: &mut Solver, timer: &Timer) -> Guess {
        let limits = GuessLimits::for_timer(timer);
        match self.exact_guess(solver, limits, timer) {
            Ok(guess) => guess,
            Err(shortlist) => self.best_candidate(solver, shortlist, limits),
        }
    }

    /// A guess that is proven to be the best, or else the candidates.
    pub fn exact_guess(
        &mut self,
        solver: &Solver,
        limits: GuessLimits,
        timer: &Timer,
    ) -> Result<Guess, Shortlist> {
        let Solver { known, counter, odds } = solver;
        let max_ln_layouts = libm::log(limits.layouts + 0.5);
        let mut search = |component: Option<usize>, squares: &[usize]| {
            let layouts = counter.list(known, component, squares);
            let (square, wins) =
                self.endgame.solve(known, squares, &layouts, (limits.work, timer)).ok()?;
            let whole = GuessReason::Endgame { wins, layouts: layouts.len() };
            Some(Guess {
                square,
                reason: component.map_or(whole, |_| GuessReason::Unavoidable),
                nodes: self.endgame.work,
            })
        };
        let is_endgame = odds.ln_layouts < max_ln_layouts && known.unknown <= MAX_SQUARES;
        let mut whole = || search(None, &known.unknown_squares().collect::<Vec<_>>());
        if is_endgame && let Some(guess) = whole() {
            return Ok(guess);
        }
        let chances = solver.chances();
        let fifties = fifty_fifty::fifties(known, &chances, MIN_FIFTY_CHANCE);
        if let Some(fifty) = fifties.iter().find(|fifty| fifty.is_unavoidable(known)) {
            return Ok(Guess::new(fifty.mines[0], GuessReason::Unavoidable));
        }
        // A component with no unknown neighbour outside it is an independent game.
        for component in counter.fixed_components(known) {
            let squares = &component.squares[..];
            if component.ln_layouts >= max_ln_layouts
                || squares.len() > MAX_SQUARES
                || squares.len() == known.unknown
            {
                continue;
            }
            let mut around =
                squares.iter().flat_map(|&at| known.around(at, known.infos[at].unknown));
            if around.all(|other| squares.contains(&other)) {
                if let Some(guess) = search(Some(component.index), squares) {
                    return Ok(guess);
                }
            } else if component.ln_layouts < 1.0
                && fifty_fifty::is_indistinguishable(known, &**counter, component.index, squares)
            {
                return Ok(Guess::new(squares[0], GuessReason::Unavoidable));
            }
        }
        let mut candidates = features::candidates(solver, &chances, &fifties);
        candidates.iter_mut().for_each(|candidate| self.score(candidate, STATIC_FEATURES));
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        Err(Shortlist { candidates, fifties })
    }

    /// Scores a candidate by its first `features` features, which also selects the network.
    fn score(&mut self, candidate: &mut Candidate, features: usize) {
        let value = self.evaluator.as_ref().map_or(0.0, |evaluator| {
            let network = if features == STATIC_FEATURES {
                &evaluator.static_network
            } else {
                &evaluator.lookahead_network
            };
            network.run(&candidate.features[..features], &mut self.activations)[0]
        });
        candidate.score = libm::logf(candidate.safety as f32) + value;
    }

    /// Looks ahead from each candidate, and scores it again.
    pub fn look_ahead(&mut self, solver: &mut Solver, shortlist: &mut Shortlist) {
        self.lookahead.begin(solver, &shortlist.fifties);
        for candidate in &mut shortlist.candidates {
            self.lookahead.fill_features(solver, &shortlist.fifties, candidate);
            self.score(candidate, features::ALL_FEATURES);
        }
    }

    pub fn best_candidate(
        &mut self,
        solver: &mut Solver,
        mut shortlist: Shortlist,
        limits: GuessLimits,
    ) -> Guess {
        let min_score = shortlist.candidates[0].score - limits.margin;
        shortlist.candidates.truncate(limits.breadth);
        shortlist.candidates.retain(|candidate| candidate.score >= min_score);
        let mut nodes = 0;
        if shortlist.candidates.len() > 1 {
            self.look_ahead(solver, &mut shortlist);
            nodes = self.lookahead.nodes;
        }
        let best = shortlist.candidates.iter().min_by(|a, b| b.score.total_cmp(&a.score));
        Guess {
            square: best.expect("the best is kept").square,
            reason: GuessReason::Promising,
            nodes,
        }
    }
}

/// The first square of a game. A corner is the most likely to be a 0. If a 0 is guaranteed, a
/// square a little further in reveals more numbers.
pub fn first_click(game: &Mines) -> Guess {
    let (size, stride) = (game.field.size, game.field.stride());
    let inset = match game.start {
        Start::Zero if game.mines * 6 > size.area() => 3,
        Start::Zero => 2,
        Start::Safe | Start::Any => 0,
    };
    let [column, row] = [size.width, size.height].map(|side| inset.min(usize::from(side - 1) / 2));
    Guess::new((usize::from(size.height) - row) * stride + column + 1, GuessReason::First)
}
