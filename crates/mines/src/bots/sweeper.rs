//! What the bots share: tracking the board, opening safe squares, and giving reasons.

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Limits, Message, Rng, Score, Seed, Verdict, msg,
};
use ludoteca_search::{SearchOptions, Timer, options};

use crate::engine::guess::{Evaluator, Guess, GuessReason, Guesser, first_click};
use crate::explain;
use crate::rules::Start;
use crate::solver::{self, Knowledge, Solver, Status, WorkLimit};
use crate::{Cell, Mines, Move, View};

pub const QUICK: BotListing<Mines> = BotListing {
    declaration: &Declaration {
        name: "quick",
        help: "mines-bot-quick",
        options: &[],
        presets: &[],
    },
    build: |game, _| Ok(Box::new(Sweeper::new(game, Limits::default(), None))),
};

pub const MASTER: BotListing<Mines> = BotListing {
    declaration: &Declaration {
        name: "master",
        help: "mines-bot-master",
        options: options::SEARCH,
        presets: &[],
    },
    build: |game, settings| {
        let guesser = Guesser::new(Evaluator::built_in());
        Ok(Box::new(Sweeper::new(game, SearchOptions::from(settings).limits, Some(guesser))))
    },
};

/// How much a bot can deduce before it guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Skill {
    /// It uses one number at a time, and guesses at random.
    RandomGuess,
    /// It uses one number at a time, and guesses the square that its numbers make look safest.
    OneNumber,
    /// It also uses pairs of numbers that overlap.
    TwoNumbers,
    /// It counts the layouts.
    Counting,
}

/// One of the first four levels. The last is `quick`.
pub fn level(game: &Mines, level: usize) -> Box<dyn Bot<Mines>> {
    let skill = [Skill::RandomGuess, Skill::OneNumber, Skill::TwoNumbers, Skill::Counting][level];
    Box::new(Sweeper { skill, ..Sweeper::new(game, Limits::nodes(1), None) })
}

/// Every Minesweeper bot except `random`.
struct Sweeper {
    skill: Skill,
    rng: Rng,
    limits: Limits,
    /// Without a guesser, it opens the safest square.
    guesser: Option<Guesser>,
    solver: Solver,
    initial: Knowledge,
    /// The squares that may have been opened since its last move.
    expected: Vec<usize>,
    /// Its last choice.
    last: Option<Guess>,
    /// Why that square is safe, if the reasons were asked for.
    proof: Vec<Message>,
    is_flagged: bool,
    /// The next best squares, if they were asked for.
    others: Vec<Move>,
}

impl Sweeper {
    fn new(game: &Mines, limits: Limits, guesser: Option<Guesser>) -> Sweeper {
        let initial = Knowledge::new(game.field, game.mines);
        let solver = Solver::new(initial.clone());
        Sweeper {
            skill: Skill::Counting,
            rng: Seed(0).rng(),
            limits,
            guesser,
            solver,
            initial,
            expected: vec![],
            last: None,
            proof: vec![],
            is_flagged: false,
            others: vec![],
        }
    }

    /// Reads the squares that its last click opened. If the board changed in any other way, it
    /// reads the whole board again.
    #[inline]
    fn sync(&mut self, game: &Mines, view: &View) {
        let known = &mut self.solver.known;
        while let Some(index) = self.expected.pop() {
            if let (Cell::Number(number), Status::Unknown | Status::Safe) =
                (view.cells[index], known.status(index))
            {
                known.reveal(index, number);
                if number == 0 {
                    self.expected.extend(view.field.around(index));
                }
            }
        }
        if known.key != view.key {
            *known = Knowledge::of(view, game.mines);
        }
    }

    /// The square to open when the rules for one or two numbers prove none safe.
    fn deduce_or_guess(&mut self, game: &Mines, view: &View, timer: &Timer) -> Guess {
        let solver = &mut self.solver;
        let is_first = view.is_blank(game.mines) && game.mines > 0;
        if is_first && (game.start != Start::Any || game.never_guess) {
            return first_click(game);
        }
        if self.skill != Skill::Counting {
            let unknown: Vec<usize> = solver.known.unknown_squares().collect();
            let is_random = self.skill == Skill::RandomGuess && !unknown.is_empty();
            let square = if is_random {
                self.rng.pick(&unknown)
            } else {
                Guess::heuristic(&solver.known).square
            };
            return Guess::new(square, GuessReason::Heuristic);
        }
        // With no limit on time or nodes, only the work limit can stop a count, so use the small
        // one.
        let limit = if timer.is_bounded() { WorkLimit::FULL } else { WorkLimit::BRIEF };
        let guess = match (solver.deduce(limit.until(timer)), &mut self.guesser) {
            (Ok(Some(safe)), _) => Guess::new(safe, GuessReason::Safe),
            (Ok(None), Some(guesser)) => guesser.guess(solver, timer),
            (Ok(None), None) => Guess::safest(solver),
            (Err(_), _) => Guess::heuristic(&solver.known),
        };
        if is_first && guess.reason == GuessReason::Promising { first_click(game) } else { guess }
    }

    /// The squares other than its choice: those that it knows to be safe, and then, if it has counted
    /// the layouts, the rest from the safest.
    #[cold]
    fn ranking(&self, view: &View, guess: Guess) -> impl Iterator<Item = Move> {
        use GuessReason::{Endgame, Promising, Safest, Unavoidable};

        let Solver { known, odds, .. } = &self.solver;
        let has_counted = matches!(guess.reason, Safest | Unavoidable | Promising | Endgame { .. });
        let mut risky: Vec<usize> = known.unknown_squares().filter(|_| has_counted).collect();
        risky.sort_by(|&a, &b| odds.chance(a).total_cmp(&odds.chance(b)));
        let is_other = move |&it: &usize| it != guess.square && view.cells[it] == Cell::Covered;
        let squares = known.safe_squares().chain(risky).filter(is_other);
        squares.map(|it| Move::Open(view.field.square(it)))
    }

    /// Picks the safe square with the simplest proof, and stores the proof.
    #[cold]
    fn prove(&mut self, game: &Mines, view: &View, safe: usize, timer: &Timer) -> usize {
        let is_covered = |square| view.cell(square) == Cell::Covered;
        let is_wanted = |square| is_covered(square) || view.field.index(square) == safe;
        let proof = solver::proof_of(solver::deductions(view, game.mines, timer), is_wanted);
        self.proof = proof.iter().map(Message::from).collect();
        let proved =
            proof.last().into_iter().flat_map(|step| &step.safe).filter(|&&it| is_wanted(it));
        proved
            .min_by_key(|&&square| !is_covered(square))
            .map_or(safe, |&square| view.field.index(square))
    }
}

impl Bot<Mines> for Sweeper {
    fn reset(&mut self, seed: Seed) {
        self.rng = seed.rng();
        self.solver.known.clone_from(&self.initial);
        self.expected.clear();
    }

    fn choose(&mut self, game: &Mines, view: &View, budget: &Budget) -> Move {
        self.sync(game, view);
        let start = || Timer::start(self.limits, budget);
        let timer = budget.analysing.then(start);
        let known = &mut self.solver.known;
        let safe = match self.skill {
            Skill::RandomGuess | Skill::OneNumber => {
                known.use_single_numbers().map(|()| known.next_safe())
            }
            Skill::TwoNumbers | Skill::Counting => known.use_nearby_numbers(),
        };
        let mut guess = match safe {
            Ok(Some(safe)) => Guess::new(safe, GuessReason::Safe),
            _ => self.deduce_or_guess(game, view, &timer.clone().unwrap_or_else(start)),
        };
        // A flag proves nothing, but it blocks a click. Prefer a safe square without one, or else
        // clear the flag.
        let is_covered = |&index: &usize| view.cells[index] == Cell::Covered;
        if !is_covered(&guess.square) {
            guess.square =
                self.solver.known.safe_squares().find(is_covered).unwrap_or(guess.square);
        }
        self.proof.clear();
        if let (GuessReason::Safe, Some(timer)) = (guess.reason, timer) {
            guess.square = self.prove(game, view, guess.square, &timer);
        }
        self.others = match budget.other_lines() {
            0 => Vec::new(),
            count => self.ranking(view, guess).take(count).collect(),
        };
        self.expected.push(guess.square);
        (self.last, self.is_flagged) = (Some(guess), !is_covered(&guess.square));
        let click = if self.is_flagged { Move::Flag } else { Move::Open };
        click(view.field.square(guess.square))
    }

    fn analysis(&self) -> Analysis<Move> {
        let Some(Guess { square: index, reason, nodes }) = self.last else {
            return Analysis::default();
        };
        let square = self.initial.field.square(index);
        let risk = || explain::percent(self.solver.odds.chance(index));
        let mut analysis = Analysis::because(match reason {
            GuessReason::Safe => msg!("mines-why-safe", square = square),
            GuessReason::First => msg!("mines-why-first"),
            GuessReason::Uncounted => msg!("mines-why-rough", square = square),
            GuessReason::Heuristic => msg!("mines-why-hunch"),
            GuessReason::Safest => explain::safest(square, self.solver.odds.chance(index)),
            GuessReason::Unavoidable => {
                msg!("mines-why-unavoidable", square = square, risk = risk())
            }
            GuessReason::Promising => msg!("mines-why-promising", square = square, risk = risk()),
            GuessReason::Endgame { wins, layouts } => {
                msg!("mines-why-endgame", square = square, wins = wins, layouts = layouts)
            }
        });
        if !self.proof.is_empty() {
            analysis.reasons.clone_from(&self.proof);
        }
        analysis.reasons.extend(self.is_flagged.then(|| msg!("mines-why-unflag", square = square)));
        if let GuessReason::Endgame { wins, layouts } = reason {
            analysis.score = Some(Score::Chance(wins as f32 / layouts as f32));
        }
        analysis.proven = self.solver.known.is_cleared().then_some(Verdict::Win);
        analysis.nodes = nodes;
        analysis.others = self.others.iter().map(|&mv| (mv, None)).collect();
        analysis
    }
}
