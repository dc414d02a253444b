//! Minesweeper's coach: why a square is safe, and what a guess risked. It judges the decision, not
//! the luck.

use ludoteca_core::{
    Appraisal, Appraise, Appraiser, Arg, Bot, Budget, Candidate, Coach, CourseFile, Effort,
    Evaluation, Grade, Habit, Limits, Listed, Mark, Message, Motif, Question, RatedMove, Remark,
    STRONGEST, Square, Stop, Tone, Verdict, msg, percent,
};
use ludoteca_search::Timer;

use crate::engine::self_play::{Evaluator, SelfPlay};
use crate::rules::Start;
use crate::solver::{self, Deduction, NoLayout, Rule, Solver, WorkLimit};
use crate::{Cell, Mines, Move, View, explain};
use crate::{bots, motifs};

/// The time limit for counting layouts. A position from real play takes about a hundredth of it.
const COUNTING_MS: u64 = 200;
/// The nodes that `master` has for a guess at `Effort::Quick`.
const BRIEF_NODES: u64 = 100_000;
/// The most playouts that estimate a chance of winning.
const MAX_PLAYOUTS: usize = 64;
/// A large board gets fewer playouts, so that their number times its area is at most this.
const MAX_PLAYOUT_SQUARES: usize = 24_000;
/// A hint shows only this many of the last steps of a proof.
const MAX_PROOF_STEPS: usize = 4;
/// An evaluation lists only this many of the first steps of its proof.
const MAX_LISTED_STEPS: usize = 40;
/// A hint chooses among so many of the safe squares that are nearest to the last click.
const MAX_NEAR_SQUARES: usize = 24;
/// It would rather be so many squares farther away than need one more step by one number, or by two.
const STEP_COSTS: [usize; 2] = [1, 3];
/// The fewest open numbers that a puzzle has.
const PUZZLE_NUMBERS: usize = 12;

pub(crate) fn timer(stop: &Stop) -> Timer {
    Timer::start(Limits::ms(COUNTING_MS), &Budget::analysing(Limits::default(), stop))
}

pub(crate) fn proof_remark(proof: &[Deduction]) -> Remark {
    let (earlier, last) = proof.split_at(proof.len().saturating_sub(MAX_PROOF_STEPS));
    let mines: Vec<Square> = last.iter().flat_map(|step| &step.given_mines).copied().collect();
    let given: Vec<Square> =
        earlier.iter().flat_map(|it| &it.mines).filter(|it| mines.contains(it)).copied().collect();
    let first = (!given.is_empty())
        .then(|| msg!("mines-coach-given", count = given.len(), squares = given));
    last.iter().fold(first.map(Remark::new).unwrap_or_default(), Remark::and)
}

/// The risk of each covered square.
fn risk_overlay(view: &View, risks: &[f64]) -> Remark {
    let mark = |index: usize| {
        let risk = percent(risks[index]);
        let label = if risk == 100 { "*".to_owned() } else { risk.to_string() };
        Mark { place: view.field.square(index).to_string(), tone: Tone::Risk(risk), label }
    };
    let covered = view.field.indices().filter(|&index| view.cells[index] == Cell::Covered);
    Remark { says: vec![msg!("mines-overlay-legend")], marks: covered.map(mark).collect() }
}

impl Mines {
    fn is_safe_start(&self, view: &View) -> bool {
        view.is_blank(self.mines) && (self.start != Start::Any || self.never_guess)
    }

    fn proof(
        &self,
        view: &View,
        timer: &Timer,
        is_wanted: impl Fn(Square) -> bool,
    ) -> Vec<Deduction> {
        solver::proof_of(solver::deductions(view, self.mines, timer), is_wanted)
    }

    /// A safe square that is near `at` and has a short proof, among those that one or two numbers
    /// at a time decide.
    pub(crate) fn safe_square_near(
        &self,
        view: &View,
        at: Square,
        timer: &Timer,
    ) -> Option<Square> {
        let steps = solver::deductions(view, self.mines, timer);
        let steps: Vec<_> =
            steps.take_while(|it| it.rule as u8 <= Rule::TwoNumbers as u8).collect();
        let distance =
            |it: &Square| usize::from(it.column.abs_diff(at.column).max(it.row.abs_diff(at.row)));
        let mut safe: Vec<Square> = steps.iter().flat_map(|it| &it.safe).copied().collect();
        safe.retain(|&it| view.cell(it) == Cell::Covered);
        safe.sort_by_key(distance);
        let cost = |square: &Square| {
            let proof = solver::proof_of(steps.iter().cloned(), |it| it == *square);
            distance(square) + proof.iter().map(|it| STEP_COSTS[it.rule as usize]).sum::<usize>()
        };
        safe.into_iter().take(MAX_NEAR_SQUARES).min_by_key(cost)
    }

    /// The move of `master`, and its reasons.
    fn advice(&self, view: &View, budget: &Budget) -> (Move, Remark) {
        let mut master = self.bot(STRONGEST).expect("every game has it");
        let mv = master.choose(self, view, budget);
        (mv, master.analysis().reasons.into_iter().fold(Remark::default(), Remark::and))
    }

    /// The chance of winning from `view`, estimated by playouts.
    fn win_chance(&self, view: &View, solver: Option<&Solver>, stop: &Stop) -> f32 {
        let (mut self_play, count) = (
            SelfPlay::new(Some(Evaluator::built_in())),
            MAX_PLAYOUT_SQUARES / self.field.size.area(),
        );
        let seeds = (0..count.clamp(1, MAX_PLAYOUTS) as u64).map(ludoteca_core::Seed);
        let play = |seed| match solver {
            _ if stop.is_raised() => 0.0,
            _ if view.is_blank(self.mines) => self_play.play(self, seed, None),
            Some(solver) => self_play.playout_from(solver, seed),
            None => 0.0,
        };
        let values: Vec<f64> = seeds.map(play).collect();
        (values.iter().sum::<f64>() / values.len() as f64) as f32
    }
}

impl Appraise<Mines> for Mines {
    fn appraise(
        &self,
        view: &View,
        Question { played, last, effort, recent_chance }: Question<Move>,
        stop: &Stop,
    ) -> Appraisal<Move> {
        let timer = timer(stop);
        let solver = Solver::counted(view, self.mines, WorkLimit::FULL.until(&timer)).ok();
        let risks = solver.as_ref().filter(|_| !self.is_safe_start(view)).map(Solver::chances);
        let risk = |square: Square| risks.as_ref().map_or(0.0, |all| all[view.field.index(square)]);
        let riskiest =
            |mv| view.opened_by(mv).into_iter().max_by(|&a, &b| risk(a).total_cmp(&risk(b)));
        let risk_of = |mv| riskiest(mv).map_or(0.0, risk);
        let is_safe = |mv| risk_of(mv) == 0.0 && (risks.is_some() || self.is_safe_start(view));

        let limits = Limits::new(Some(COUNTING_MS), Some(BRIEF_NODES * effort as u64), None);
        let nearest = || {
            let at = Square::parse(last?.rsplit(':').next()?, view.size()).ok()?;
            self.safe_square_near(view, at, &timer).filter(|&it| is_safe(Move::Open(it)))
        };
        let (mv, mut remark) = match played.filter(|&mv| is_safe(mv)) {
            Some(mv) if self.is_safe_start(view) => (mv, Remark::new(msg!("mines-first-is-safe"))),
            Some(mv) => (mv, Remark::default()),
            None => match nearest() {
                Some(square) => (Move::Open(square), Remark::default()),
                None => self.advice(view, &Budget::analysing(limits, stop)),
            },
        };
        let square = riskiest(mv).unwrap_or_else(|| mv.square());
        let proof =
            if is_safe(mv) { self.proof(view, &timer, |it| it == square) } else { Vec::new() };
        let mut motifs = motifs::of_proof(view, &proof);
        let named = |motifs: &[Motif]| {
            motifs.iter().fold(Remark::default(), |all, it| all.then(it.remark.clone()))
        };
        let nudge = match proof.last() {
            Some(step) if step.rule == Rule::MineCount => {
                Remark::new(msg!("mines-coach-see-count"))
            }
            Some(step) => Remark::new(msg!("mines-coach-see-numbers"))
                .marking(Tone::Lit, step.numbers.iter().map(|it| it.0))
                .then(named(&motifs)),
            None if self.is_safe_start(view) => Remark::new(msg!("mines-first-is-safe")),
            None => Remark::new(msg!("mines-coach-see-guess")).then(Remark::near(
                square,
                self.field.size,
                |it| view.cell(it) == Cell::Covered,
            )),
        };
        if !proof.is_empty() {
            let unflag =
                matches!(mv, Move::Flag(_)).then(|| msg!("mines-why-unflag", square = square));
            // The proof itself says what one number shows.
            let is_plain = proof.iter().all(|it| it.rule == Rule::OneNumber);
            let heading = if is_plain { Remark::default() } else { named(&motifs) };
            remark = unflag.into_iter().fold(heading.then(proof_remark(&proof)), Remark::and);
        } else if !is_safe(mv) && risks.is_some() {
            let is_even = risk(square) == 0.5;
            let said = if is_even {
                Remark::new(msg!("mines-motif-fifty-fifty"))
            } else {
                Remark::default()
            };
            remark = said.clone().then(remark);
            motifs.push(Motif::named(if is_even { "fifty-fifty" } else { "guess" }, said));
        }
        let is_sure = is_safe(mv);
        let chance = if is_sure && self.never_guess {
            1.0
        } else {
            let recent = recent_chance.filter(|_| is_sure);
            recent.unwrap_or_else(|| self.win_chance(view, solver.as_ref(), stop))
        };

        let weigh_played = |played: Move| {
            let (square, own) = (riskiest(played).unwrap_or(square), risk_of(played));
            let percent = explain::percent(own);
            let motif = |name, said| Some(Motif::named(name, Remark::new(said)));
            let fault = match own {
                _ if risks.is_none() => None,
                1.0 => motif("known-mine", msg!("mines-coach-mine", square = square)),
                _ if is_sure => motif(
                    "needless-guess",
                    msg!("mines-coach-needless", square = square, risk = percent),
                ),
                _ => {
                    motif("other-guess", msg!("mines-coach-guess", square = square, risk = percent))
                }
            };
            // A chord opens a risky square only if one of its flags may be on a safe one.
            let around = view.field.around(view.field.index(played.square())).into_iter();
            let flags = around
                .filter(|&it| matches!(played, Move::Chord(_)) && view.cells[it] == Cell::Flag);
            let flag =
                flags.map(|it| view.field.square(it)).min_by(|&a, &b| risk(a).total_cmp(&risk(b)));
            let wrong_flag = flag
                .filter(|_| risks.is_some())
                .map(|it| Motif::new(msg!("mines-motif-wrong-flag", square = it)));
            let share = ((1.0 - own) / (1.0 - risk_of(mv))).min(1.0) as f32;
            let faults: Vec<Motif> = wrong_flag.into_iter().chain(fault).collect();
            let remark = if faults.is_empty() {
                Remark::new(msg!("mines-coach-uncounted"))
            } else {
                named(&faults)
            };
            RatedMove { remark, ..RatedMove::new(played, chance * share, faults) }
        };
        let played = played.filter(|&it| it != mv).map(weigh_played);
        let is_mistake_anyway = is_sure && played.is_some();
        Appraisal {
            nudge,
            best: RatedMove { remark, ..RatedMove::new(mv, chance, motifs) },
            played,
            is_mistake_anyway,
        }
    }

    fn explain(&self, view: &View, mv: Move, _: Vec<Motif>, stop: &Stop) -> Appraisal<Move> {
        let Move::Flag(square) = mv else {
            let found = self.appraise(view, Question { played: Some(mv), ..Question::QUICK }, stop);
            return Appraisal { best: found.played.unwrap_or(found.best), played: None, ..found };
        };
        let steps = solver::deductions(view, self.mines, &timer(stop))
            .take(MAX_LISTED_STEPS)
            .collect::<Vec<_>>();
        let proof = solver::proof_ending(steps.into_iter(), |it| it.mines.contains(&square));
        let numbers = proof.last().into_iter().flat_map(|it| &it.numbers).map(|it| it.0);
        Appraisal {
            nudge: Remark::new(msg!("mines-coach-see-mine")).marking(Tone::Lit, numbers),
            best: RatedMove { remark: proof_remark(&proof), ..RatedMove::new(mv, 1.0, Vec::new()) },
            played: None,
            is_mistake_anyway: false,
        }
    }

    /// A flag is right on a square that must be a mine.
    fn is_certain(&self, view: &View, mv: Move, stop: &Stop) -> bool {
        let counted = Solver::counted(view, self.mines, WorkLimit::FULL.until(&timer(stop)));
        counted.as_ref().map(Solver::chances).is_ok_and(|risks| {
            let risk = |square| risks[view.field.index(square)];
            match mv {
                Move::Flag(square) => risk(square) == 1.0 && view.cell(square) == Cell::Covered,
                _ => {
                    self.is_safe_start(view)
                        || view.opened_by(mv).into_iter().all(|it| risk(it) == 0.0)
                }
            }
        })
    }

    /// The candidates are the safest squares, after the one that `master` would open.
    fn evaluate(&self, view: &View, lines: usize, budget: &Budget) -> Evaluation<Move> {
        let (timer, caption) = (Timer::start(Limits::default(), budget), msg!("analysis-risk"));
        let risks = match Solver::counted(view, self.mines, WorkLimit::FULL.until(&timer)) {
            Ok(solver) => solver.chances(),
            Err(why) => {
                let is_final = why != NoLayout::OutOfTime;
                return Evaluation {
                    overlay: Remark::new(why),
                    is_final,
                    ..Evaluation::new(caption, vec![])
                };
            }
        };
        let steps = solver::deductions(view, self.mines, &timer).take(MAX_LISTED_STEPS);
        let proof = steps.map(|step| Remark::new(&step)).collect();
        let is_final = !timer.is_up();

        let risk = |square: Square| risks[view.field.index(square)];
        let squares = self.field.size.squares();
        let mut covered: Vec<_> =
            squares.filter(|&it| view.cell(it) == Cell::Covered && risk(it) < 1.0).collect();
        let must_guess = covered.iter().all(|&it| risk(it) > 0.0);
        let guess = must_guess.then(|| {
            let mut limits = budget.limits;
            limits.nodes = Some(BRIEF_NODES * Effort::Thorough as u64);
            self.advice(view, &Budget::analysing(limits, &budget.stop)).0.square()
        });
        covered.sort_by(|&a, &b| {
            (Some(b) == guess).cmp(&(Some(a) == guess)).then(risk(a).total_cmp(&risk(b)))
        });
        let candidate = |&square: &Square| Candidate {
            line: vec![Move::Open(square)],
            chance: 1.0 - risk(square) as f32,
            proven: (risk(square) == 0.0).then_some(Verdict::Win),
        };
        let candidates = covered.iter().take(lines).map(candidate).collect();
        Evaluation {
            overlay: risk_overlay(view, &risks),
            proof,
            is_final,
            ..Evaluation::new(caption, candidates)
        }
    }
}

impl Coach for Mines {
    const RATINGS: Option<[u16; 5]> = None;
    const OVERLAY: Option<&'static str> = Some("mines-overlay");
    const PUZZLE_STOCK: &'static str = include_str!("../puzzles.tsv");
    const COURSES: &'static [CourseFile] =
        &[CourseFile { game: "mines", text: include_str!("../courses/mines.txt") }];
    const HABITS: &'static [Habit] = motifs::HABITS;
    const PUZZLES: Option<(&'static str, usize)> = Some(("puzzle-safe", 3));

    fn level(&self, level: usize) -> Box<dyn Bot<Mines>> {
        bots::level(self, level)
    }

    fn appraiser(&self) -> Appraiser<'_, Mines> {
        Appraiser::Own(self)
    }

    fn overlay(&self, view: &View, stop: &Stop) -> Remark {
        if self.is_safe_start(view) {
            return Remark::new(msg!("mines-first-is-safe"));
        }
        let solver = match Solver::counted(view, self.mines, WorkLimit::FULL.until(&timer(stop))) {
            Ok(solver) => solver,
            Err(why) => return Remark::new(why),
        };
        risk_overlay(view, &solver.chances())
    }

    /// The grade is that of the hardest step in the simplest proof of a safe square.
    fn is_puzzle(&self, view: &View, grade: Grade, stop: &Stop) -> bool {
        let step_grade = |step: &Deduction| match step.rule {
            Rule::OneNumber => Grade::Easy,
            Rule::TwoNumbers => Grade::Medium,
            Rule::Group | Rule::MineCount => Grade::Hard,
        };
        let numbers = view.cells.iter().filter(|cell| matches!(cell, Cell::Number(1..))).count();
        numbers >= PUZZLE_NUMBERS
            && self
                .proof(view, &timer(stop), |_| true)
                .iter()
                .map(step_grade)
                .max_by_key(|&it| it as u8)
                == Some(grade)
    }

    fn facts(&self, _: &View) -> Vec<Message> {
        vec![msg!("mines-fact-count", count = self.mines)]
    }

    fn is_note(&self, mv: Move) -> bool {
        matches!(mv, Move::Flag(_))
    }

    /// The coach advises a flag move only to clear a square for opening, so it names the square.
    fn move_name(&self, mv: Move) -> Arg {
        match mv {
            Move::Open(square) | Move::Flag(square) => square.to_string().into(),
            Move::Chord(square) => msg!("mines-move-chord", square = square.to_string()).into(),
        }
    }

    fn places(&self, mv: Move) -> Vec<String> {
        vec![mv.square().to_string()]
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Seed, Settings};

    use super::*;

    #[test]
    fn a_square_that_is_called_safe_or_a_mine_is_one_and_the_overlay_agrees() {
        let (game, stop, mut sure) =
            (Mines::configure(&Settings::new(Mines::DECLARATION)).unwrap(), Stop::default(), 0);
        for seed in (0..6).map(Seed) {
            let mut state = game.start(seed);
            while game.turn(&state).seat().is_some() {
                let view = game.view(&state, None).into_owned();
                let best = game.appraise(&view, Question::QUICK, &stop).best;
                let mut is_sure = false;
                for mark in game.overlay(&view, &stop).marks {
                    let is_mine = state.layout
                        [view.field.index(Square::parse(&mark.place, view.size()).unwrap())];
                    assert_ne!(mark.tone, Tone::Risk(if is_mine { 0 } else { 100 }));
                    is_sure |= mark.tone == Tone::Risk(0);
                }
                game.play(&mut state, best.mv);
                assert!(
                    !is_sure
                        || game.turn(&state).outcome() != Some(ludoteca_core::Outcome::NO_WINNER)
                );
                sure += u32::from(is_sure);
            }
        }
        assert!(sure > 50);
    }
}
