//! Which square to open when none is certainly safe.

use std::sync::{Arc, LazyLock};

use ludoteca_search::{Network, Timer, Weights};

use super::endgame::{Endgame, MOST_SQUARES};
use super::features::{self, Candidate, GLANCE};
use super::fifty_fifty::{self, Trap};
use super::lookahead::Lookahead;
use crate::Mines;
use crate::rules::Start;
use crate::solver::{Knowledge, Solver};

/// A smaller rough chance of a fifty-fifty is ignored.
const LEAST_TRAP: f64 = 0.0005;

/// How hard to think.
#[derive(Clone, Copy)]
pub struct Tuning {
    /// The most candidates to look ahead from, and how far behind the best they may be at a glance.
    pub breadth: usize,
    pub margin: f32,
    /// The most layouts of an endgame, and the most work for its search.
    pub layouts: f64,
    pub work: u64,
}

impl Tuning {
    const USUAL: Tuning = Tuning { breadth: 8, margin: 0.04, layouts: 1500.0, work: 500_000 };

    /// More time or nodes buy a wider look and a longer endgame.
    fn under(timer: &Timer) -> Tuning {
        let mut tuning = Tuning::USUAL;
        if timer.is_bounded() {
            let work = timer.nodes.unwrap_or(u64::MAX);
            let layouts = (work as f64 / 200.0).min(50_000.0);
            tuning = Tuning { breadth: 16, margin: 0.1, layouts, work };
        }
        if timer.depth == Some(1) {
            tuning.breadth = 1;
        }
        tuning
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    Safe,
    First,
    /// The layouts could not be counted.
    Rough,
    /// It did not count them.
    Hunch,
    Safest,
    /// It must be guessed sooner or later, and waiting tells nothing.
    Unavoidable,
    /// It wins in the most of the layouts that are left.
    Endgame {
        wins: u32,
        layouts: usize,
    },
    /// The networks expect the most of it.
    Promising,
}

#[derive(Clone, Copy)]
pub struct Guess {
    pub square: usize,
    pub why: Why,
    pub nodes: u64,
}

impl Guess {
    #[inline]
    pub fn new(square: usize, why: Why) -> Guess {
        Guess { square, why, nodes: 0 }
    }

    /// The safest square and, of several, one with the fewest unknown neighbours but not none.
    pub fn safest(solver: &Solver) -> Guess {
        let rank = |&(square, chance): &(usize, f64)| {
            ((chance * 1e12) as u64, solver.known.spots[square].room.wrapping_sub(1), square)
        };
        let safest = solver.odds.all(&solver.known).min_by_key(rank);
        Guess::new(safest.expect("a running game has a safe square").0, Why::Safest)
    }

    /// The square that its most demanding number makes look safest.
    pub fn rough(known: &Knowledge) -> Guess {
        let risk = |&square: &usize| {
            let numbers = known.around(square, known.spots[square].numbers);
            let shares =
                numbers.map(|at| (known.spots[at].need.into(), known.spots[at].room.into()));
            let per_mille = |(mines, room): (isize, usize)| 1000 * mines / room.max(1) as isize;
            shares.map(per_mille).max().unwrap_or(per_mille((known.mines_left, known.unknown)))
        };
        // Only a position that no layout fits can leave no unknown square.
        let square = known.unknown_squares().min_by_key(risk).or(known.closed_squares().next());
        Guess::new(square.expect("a running game has a closed square"), Why::Rough)
    }
}

/// The networks that judge a guess: one at a glance, and one after looking ahead.
pub struct Judges {
    glance: Network,
    ahead: Network,
}

impl Judges {
    /// What a file of their weights says that it is for.
    pub const KIND: &str = "mines-guess-1";

    /// The networks `glance` and `ahead` of some weights.
    pub fn new(weights: &Weights) -> Result<Judges, ludoteca_core::Message> {
        let glance = Network::new(weights, "glance", [GLANCE, 1])?;
        Ok(Judges { glance, ahead: Network::new(weights, "ahead", [features::ALL, 1])? })
    }

    /// Those of `master`.
    pub fn shipped() -> Arc<Judges> {
        static SHIPPED: LazyLock<Arc<Judges>> = LazyLock::new(|| {
            let weights =
                Weights::read(include_bytes!("../../weights/guess.safetensors"), Judges::KIND);
            Arc::new(weights.and_then(|weights| Judges::new(&weights)).expect("sound weights"))
        });
        SHIPPED.clone()
    }
}

/// A position in which nothing but judgement picks the guess.
#[derive(Clone)]
pub struct Choice {
    /// The best at a glance come first.
    pub candidates: Vec<Candidate>,
    traps: Vec<Trap>,
}

pub struct Guesser {
    /// Before any training there are none, and a square is judged by its safety alone.
    judges: Option<Arc<Judges>>,
    endgame: Endgame,
    lookahead: Lookahead,
    buffers: ludoteca_search::Activations,
}

impl Guesser {
    pub fn new(judges: impl Into<Option<Arc<Judges>>>) -> Guesser {
        let (endgame, lookahead, buffers) = Default::default();
        Guesser { judges: judges.into(), endgame, lookahead, buffers }
    }

    /// The solver must have deduced all that it can.
    pub fn guess(&mut self, solver: &mut Solver, timer: &Timer) -> Guess {
        let tuning = Tuning::under(timer);
        match self.exact(solver, tuning, timer) {
            Ok(guess) => guess,
            Err(choice) => self.judge(solver, choice, tuning),
        }
    }

    /// A guess that is proven to be the best, or else the candidates.
    pub fn exact(
        &mut self,
        solver: &Solver,
        tuning: Tuning,
        timer: &Timer,
    ) -> Result<Guess, Choice> {
        let Solver { known, census, odds } = solver;
        let most = libm::log(tuning.layouts + 0.5);
        let mut search = |part: Option<usize>, squares: &[usize]| {
            let layouts = census.list(known, part, squares);
            let (square, wins) =
                self.endgame.solve(known, squares, &layouts, (tuning.work, timer)).ok()?;
            let whole = Why::Endgame { wins, layouts: layouts.len() };
            Some(Guess {
                square,
                why: part.map_or(whole, |_| Why::Unavoidable),
                nodes: self.endgame.work,
            })
        };
        let is_endgame = odds.ln_layouts < most && known.unknown <= MOST_SQUARES;
        let mut whole = || search(None, &known.unknown_squares().collect::<Vec<_>>());
        if is_endgame && let Some(guess) = whole() {
            return Ok(guess);
        }
        let chances = solver.chances();
        let traps = fifty_fifty::traps(known, &chances, LEAST_TRAP);
        if let Some(trap) = traps.iter().find(|trap| trap.is_unavoidable(known)) {
            return Ok(Guess::new(trap.mines[0], Why::Unavoidable));
        }
        // A part that nothing outside it touches is a game of its own.
        for part in census.fixed_parts(known) {
            let squares = &part.squares[..];
            if part.ln_layouts >= most
                || squares.len() > MOST_SQUARES
                || squares.len() == known.unknown
            {
                continue;
            }
            let mut around =
                squares.iter().flat_map(|&at| known.around(at, known.spots[at].unknown));
            if around.all(|other| squares.contains(&other)) {
                if let Some(guess) = search(Some(part.index), squares) {
                    return Ok(guess);
                }
            } else if part.ln_layouts < 1.0
                && fifty_fifty::is_blind(known, &**census, part.index, squares)
            {
                return Ok(Guess::new(squares[0], Why::Unavoidable));
            }
        }
        let mut candidates = features::candidates(solver, &chances, &traps);
        candidates.iter_mut().for_each(|candidate| self.score(candidate, GLANCE));
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        Err(Choice { candidates, traps })
    }

    /// Scores a candidate by its first so many features.
    fn score(&mut self, candidate: &mut Candidate, features: usize) {
        let worth = self.judges.as_ref().map_or(0.0, |judges| {
            let network = if features == GLANCE { &judges.glance } else { &judges.ahead };
            network.run(&candidate.features[..features], &mut self.buffers)[0]
        });
        candidate.score = libm::logf(candidate.safety as f32) + worth;
    }

    /// Looks ahead from each candidate, and scores it again.
    pub fn look_ahead(&mut self, solver: &mut Solver, choice: &mut Choice) {
        self.lookahead.begin(solver, &choice.traps);
        for candidate in &mut choice.candidates {
            self.lookahead.describe(solver, &choice.traps, candidate);
            self.score(candidate, features::ALL);
        }
    }

    pub fn judge(&mut self, solver: &mut Solver, mut choice: Choice, tuning: Tuning) -> Guess {
        let least = choice.candidates[0].score - tuning.margin;
        choice.candidates.truncate(tuning.breadth);
        choice.candidates.retain(|candidate| candidate.score >= least);
        let mut nodes = 0;
        if choice.candidates.len() > 1 {
            self.look_ahead(solver, &mut choice);
            nodes = self.lookahead.nodes;
        }
        let best = choice.candidates.iter().min_by(|a, b| b.score.total_cmp(&a.score));
        Guess { square: best.expect("the best is kept").square, why: Why::Promising, nodes }
    }
}

/// The first square of a game. A corner is the likeliest to be a 0; where that is certain anyway,
/// a square a little way in leaves more numbers to work with.
pub fn first_click(game: &Mines) -> Guess {
    let (size, stride) = (game.field.size, game.field.stride());
    let inset = match game.start {
        Start::Zero if game.mines * 6 > size.area() => 3,
        Start::Zero => 2,
        Start::Safe | Start::Any => 0,
    };
    let [column, row] = [size.width, size.height].map(|side| inset.min(usize::from(side - 1) / 2));
    Guess::new((usize::from(size.height) - row) * stride + column + 1, Why::First)
}
