//! What the bots share: following the board, opening what is safe, and saying why.

use ludoteca_core::{
    Analysis, Bot, BotListing, Budget, Declaration, Limits, Message, Rng, Score, Seed, Verdict, msg,
};
use ludoteca_search::{SearchOptions, Timer, options};

use crate::engine::guess::{Guess, Guesser, Judges, Why, first_click};
use crate::explain;
use crate::rules::Start;
use crate::solver::{self, Effort, Fact, Knowledge, Solver};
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
        let guesser = Guesser::new(Judges::shipped());
        Ok(Box::new(Sweeper::new(game, SearchOptions::from(settings).limits, Some(guesser))))
    },
};

/// How far a player gets before it guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wit {
    /// It reads one number at a time, and guesses anywhere.
    Blind,
    /// It guesses where the numbers look lowest.
    OneNumber,
    TwoNumbers,
    /// It counts the layouts.
    Full,
}

/// One of the first four levels. The last is `quick`.
pub fn level(game: &Mines, level: usize) -> Box<dyn Bot<Mines>> {
    let wit = [Wit::Blind, Wit::OneNumber, Wit::TwoNumbers, Wit::Full][level];
    Box::new(Sweeper { wit, ..Sweeper::new(game, Limits::nodes(1), None) })
}

struct Sweeper {
    wit: Wit,
    rng: Rng,
    limits: Limits,
    /// Without one, it opens the safest square.
    guesser: Option<Guesser>,
    solver: Solver,
    blank: Knowledge,
    /// The squares that may have opened since it last looked.
    expected: Vec<usize>,
    /// Its last choice and, if that was asked for, why it is safe.
    last: Option<Guess>,
    proof: Vec<Message>,
    is_flagged: bool,
}

impl Sweeper {
    fn new(game: &Mines, limits: Limits, guesser: Option<Guesser>) -> Sweeper {
        let blank = Knowledge::new(game.field, game.mines);
        let solver = Solver::new(blank.clone());
        Sweeper {
            wit: Wit::Full,
            rng: Seed(0).rng(),
            limits,
            guesser,
            solver,
            blank,
            expected: vec![],
            last: None,
            proof: vec![],
            is_flagged: false,
        }
    }

    /// Learns what its last click opened. If the board has changed in any other way, it starts afresh.
    #[inline]
    fn follow(&mut self, game: &Mines, view: &View) {
        let known = &mut self.solver.known;
        while let Some(index) = self.expected.pop() {
            if let (Cell::Number(number), Fact::Unknown | Fact::Safe) =
                (view.cells[index], known.fact(index))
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

    /// The square to open when one number or two prove none safe.
    fn think(&mut self, game: &Mines, view: &View, timer: &Timer) -> Guess {
        let solver = &mut self.solver;
        let is_first = view.is_blank(game.mines) && game.mines > 0;
        if is_first && (game.start != Start::Any || game.never_guess) {
            return first_click(game);
        }
        if self.wit != Wit::Full {
            let unknown: Vec<usize> = solver.known.unknown_squares().collect();
            let is_blind = self.wit == Wit::Blind && !unknown.is_empty();
            let square =
                if is_blind { self.rng.pick(&unknown) } else { Guess::rough(&solver.known).square };
            return Guess::new(square, Why::Hunch);
        }
        // Nothing ends a count but its size, unless a time was set.
        let effort = if timer.is_bounded() { Effort::FULL } else { Effort::BRIEF };
        let guess = match (solver.deduce(effort.until(timer)), &mut self.guesser) {
            (Ok(Some(safe)), _) => Guess::new(safe, Why::Safe),
            (Ok(None), Some(guesser)) => guesser.guess(solver, timer),
            (Ok(None), None) => Guess::safest(solver),
            (Err(_), _) => Guess::rough(&solver.known),
        };
        if is_first && guess.why == Why::Promising { first_click(game) } else { guess }
    }

    /// Of several safe squares, the one that is simplest to prove. The proof is kept.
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
        self.solver.known.clone_from(&self.blank);
        self.expected.clear();
    }

    fn choose(&mut self, game: &Mines, view: &View, budget: &Budget) -> Move {
        self.follow(game, view);
        let start = || Timer::start(self.limits, budget);
        let timer = budget.analysing.then(start);
        let known = &mut self.solver.known;
        let safe = match self.wit {
            Wit::Blind | Wit::OneNumber => known.use_single_numbers().map(|()| known.next_safe()),
            Wit::TwoNumbers | Wit::Full => known.use_nearby_numbers(),
        };
        let mut guess = match safe {
            Ok(Some(safe)) => Guess::new(safe, Why::Safe),
            _ => self.think(game, view, &timer.clone().unwrap_or_else(start)),
        };
        // A flag is in the way, but no more than that: where it must, the bot clears it.
        let is_covered = |&index: &usize| view.cells[index] == Cell::Covered;
        if !is_covered(&guess.square) {
            guess.square =
                self.solver.known.safe_squares().find(is_covered).unwrap_or(guess.square);
        }
        self.proof.clear();
        if let (Why::Safe, Some(timer)) = (guess.why, timer) {
            guess.square = self.prove(game, view, guess.square, &timer);
        }
        self.expected.push(guess.square);
        (self.last, self.is_flagged) = (Some(guess), !is_covered(&guess.square));
        let click = if self.is_flagged { Move::Flag } else { Move::Open };
        click(view.field.square(guess.square))
    }

    fn analysis(&self) -> Analysis<Move> {
        let Some(Guess { square: index, why, nodes }) = self.last else {
            return Analysis::default();
        };
        let square = self.blank.field.square(index);
        let risk = || explain::percent(self.solver.odds.chance(index));
        let mut analysis = Analysis::because(match why {
            Why::Safe => msg!("mines-why-safe", square = square),
            Why::First => msg!("mines-why-first"),
            Why::Rough => msg!("mines-why-rough", square = square),
            Why::Hunch => msg!("mines-why-hunch"),
            Why::Safest => explain::safest(square, self.solver.odds.chance(index)),
            Why::Unavoidable => msg!("mines-why-unavoidable", square = square, risk = risk()),
            Why::Promising => msg!("mines-why-promising", square = square, risk = risk()),
            Why::Endgame { wins, layouts } => {
                msg!("mines-why-endgame", square = square, wins = wins, layouts = layouts)
            }
        });
        if !self.proof.is_empty() {
            analysis.reasons.clone_from(&self.proof);
        }
        analysis.reasons.extend(self.is_flagged.then(|| msg!("mines-why-unflag", square = square)));
        if let Why::Endgame { wins, layouts } = why {
            analysis.score = Some(Score::Chance(wins as f32 / layouts as f32));
        }
        analysis.proven = self.solver.known.is_cleared().then_some(Verdict::Win);
        analysis.nodes = nodes;
        analysis
    }
}
