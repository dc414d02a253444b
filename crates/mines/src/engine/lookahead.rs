//! Two clicks ahead: for each number that a square may show, what would follow from it.

use super::features::{Candidate, GLANCE, ln_1p};
use super::fifty_fifty::Trap;
use super::prospect::{MEASURES, Prospect};
use crate::solver::{Fact, Knowledge, Odds, Solver};

/// The features of the second click, of the number itself, of fifty-fifties, and of where the mines go.
const SECOND: usize = 7;
pub const FEATURES: usize = MEASURES + 2 + 2 + 6 + SECOND;

/// A trap with a smaller rough chance is not worth an exact count.
const LEAST_TRAP: f64 = 0.004;
/// Numbers that have less chance than this between them are not looked at, after each click.
const NEGLIGIBLE: [f64; 2] = [0.01, 0.04];
/// A less likely number is not followed by a second click.
const LEAST_FOLLOWED: f64 = 0.04;

/// Looks ahead from the candidates of one position.
#[derive(Default)]
pub struct Lookahead {
    odds: Odds,
    /// The chance on each square as things stand, and room for the same under a supposition.
    chances: Vec<f64>,
    supposed: Vec<f64>,
    /// The exact chance of each trap, once it was needed.
    traps: Vec<Option<f64>>,
    /// The positions counted.
    pub nodes: u64,
}

fn add<const N: usize>(sums: &mut [f64; N], weight: f64, values: [f64; N]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
}

impl Lookahead {
    pub fn begin(&mut self, solver: &Solver, traps: &[Trap]) {
        self.nodes = 0;
        self.chances = solver.chances();
        self.supposed.resize(self.chances.len(), 0.0);
        self.traps.clear();
        self.traps.resize(traps.len(), None);
    }

    /// Each number that `square` may show after an `earlier` click, with its chance and prospect.
    /// `ln_safe` counts the layouts in which it is safe.
    fn numbers(
        &mut self,
        solver: &mut Solver,
        earlier: Option<(usize, u8)>,
        (square, ln_safe): (usize, f64),
    ) -> Vec<(u8, f64, Prospect)> {
        let spot = solver.known.spots[square];
        let (mut found, mut seen) = (Vec::new(), 0.0);
        for number in (0..=spot.room).map(|mines| (mines as i8 - spot.need) as u8) {
            let reveal = |known: &mut Knowledge| {
                earlier
                    .into_iter()
                    .chain([(square, number)])
                    .for_each(|(at, shown)| known.reveal(at, shown));
            };
            let look = |known: &Knowledge, decided: &[usize], odds: &Odds| {
                Prospect::new(known, decided, odds, &mut self.supposed)
            };
            self.nodes += 1;
            let Some(prospect) = solver.suppose(&mut self.odds, reveal, look) else { continue };
            let chance = libm::exp(prospect.ln_layouts - ln_safe);
            found.push((number, chance, prospect));
            seen += chance;
            if seen > 1.0 - NEGLIGIBLE[usize::from(earlier.is_some())] {
                break;
            }
        }
        found.iter_mut().for_each(|(_, chance, _)| *chance /= seen.max(f64::MIN_POSITIVE));
        found
    }

    /// What comes of the click that would follow a first one: a square that it proved safe, or a guess.
    fn second(
        &mut self,
        solver: &mut Solver,
        first: (usize, u8),
        chance: f64,
        after: &Prospect,
    ) -> [f64; SECOND] {
        let measure = |it: &Prospect| [it.dead_end * it.cost, it.dead_end, ln_1p(it.safe)];
        let (mut sums, mut risk) = (measure(after), after.cost);
        if let Some((square, own)) =
            after.next.filter(|_| chance >= LEAST_FOLLOWED && after.safe < 4.0)
        {
            (sums, risk) = ([0.0; 3], own);
            let ln_safe = after.ln_layouts + libm::log(1.0 - own);
            for (_, chance, prospect) in self.numbers(solver, Some(first), (square, ln_safe)) {
                add(&mut sums, chance, measure(&prospect));
            }
        }
        let [cost, dead_end, safe] = sums;
        match after.safe {
            0.0 => [risk, cost, dead_end, safe, 0.0, 0.0, 0.0],
            _ => [0.0, 0.0, 0.0, 0.0, cost, dead_end, safe],
        }
    }

    /// The chance of a fifty-fifty that `square` is in, and of one that it helps to block.
    fn exposure(&mut self, solver: &mut Solver, traps: &[Trap], square: usize) -> [f64; 2] {
        let mut sums = [0.0; 2];
        for (trap, exact) in traps.iter().zip(&mut self.traps) {
            let is_blocker = trap.blockers.contains(&square);
            if is_blocker || trap.members().any(|member| member == square) {
                sums[usize::from(is_blocker)] += match trap.rough < LEAST_TRAP {
                    true => trap.rough,
                    false => *exact.get_or_insert_with(|| trap.chance(solver, &mut self.odds)),
                };
            }
        }
        sums
    }

    /// Where the mines go if `square` is safe, since some layouts are easier to clear than others: how
    /// many more lie beyond the frontier and on its cramped squares, and how the doubt changes.
    fn shift(&mut self, solver: &mut Solver, traps: &[Trap], square: usize) -> [f64; 6] {
        let (before, after) = (&self.chances, &mut self.supposed);
        let look = |known: &Knowledge, decided: &[usize], odds: &Odds| {
            after.copy_from_slice(before);
            odds.frontier.iter().for_each(|&(at, chance)| after[at] = chance);
            decided.iter().for_each(|&at| after[at] = (known.fact(at) == Fact::Mine).into());
            odds.beyond_chance
        };
        let Some(beyond) =
            solver.suppose(&mut self.odds, |known| known.decide(square, false), look)
        else {
            return [0.0; 6];
        };
        let Solver { known, odds, .. } = solver;
        let moved =
            if odds.beyond > 1 { (beyond - odds.beyond_chance) * odds.beyond as f64 } else { 0.0 };
        let mut sums = [moved, 0.0, 0.0, 0.0, 0.0, 0.0];
        for &(at, old) in odds.frontier.iter().filter(|&&(at, _)| at != square) {
            let (new, room) = (after[at], known.spots[at].room);
            sums[1] += (new - old) * f64::from(room <= 2);
            sums[2] += (new - old) * f64::from(room <= 4);
            sums[3] += new * (1.0 - new) - old * (1.0 - old);
            sums[4] += (new - old).abs();
        }
        for trap in traps.iter().filter(|trap| trap.members().all(|at| at != square)) {
            let blockers = trap.blockers.iter().filter(|&&at| at != square);
            let growth: f64 = blockers.map(|&at| after[at] / before[at]).product();
            sums[5] += (trap.rough * growth).min(0.5) - trap.rough.min(0.5);
        }
        sums
    }

    /// Fills in the rest of a candidate's features.
    pub fn describe(&mut self, solver: &mut Solver, traps: &[Trap], candidate: &mut Candidate) {
        let square = candidate.square;
        let ln_safe = solver.odds.ln_layouts + libm::log(candidate.safety);
        let (mut first, mut second, mut spread) = ([0.0; MEASURES], [0.0; SECOND], [0.0; 2]);
        for (number, chance, prospect) in self.numbers(solver, None, (square, ln_safe)) {
            add(&mut first, chance, prospect.measures);
            add(&mut second, chance, self.second(solver, (square, number), chance, &prospect));
            add(&mut spread, chance, [-libm::log(chance.max(f64::MIN_POSITIVE)), chance]);
        }
        let (exposure, shift) =
            (self.exposure(solver, traps, square), self.shift(solver, traps, square));
        let values = [&first[..], &spread, &exposure, &shift, &second].into_iter().flatten();
        candidate.features[GLANCE..]
            .iter_mut()
            .zip(values)
            .for_each(|(it, &value)| *it = value as f32);
    }
}
