//! A lookahead of two clicks: for each number that a square may show, what would follow from it.

use super::features::{Candidate, SECOND_CLICK_FEATURES, STATIC_FEATURES, SUMMARY_FEATURES, ln_1p};
use super::fifty_fifty::FiftyFifty;
use super::summary::Summary;
use crate::solver::{Knowledge, Odds, Solver, Status};

/// A fifty-fifty with a smaller approximate chance is not counted exactly.
const MIN_EXACT_FIFTY_CHANCE: f64 = 0.004;
/// For the first click and the second: the remaining numbers are skipped once their total chance is
/// below this.
const NEGLIGIBLE: [f64; 2] = [0.01, 0.04];
/// A number that is less likely than this gets no second click.
const MIN_SECOND_CLICK_CHANCE: f64 = 0.04;

/// Looks ahead from the candidates of one position.
#[derive(Default)]
pub struct Lookahead {
    odds: Odds,
    /// The chance of a mine on each square in the current position.
    chances: Vec<f64>,
    /// A buffer for the same chances under an assumption.
    assumed_chances: Vec<f64>,
    /// The exact chance of each fifty-fifty, computed on first use.
    fifty_chances: Vec<Option<f64>>,
    /// The number of positions counted.
    pub nodes: u64,
}

fn add<const N: usize>(sums: &mut [f64; N], weight: f64, values: [f64; N]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
}

impl Lookahead {
    pub fn begin(&mut self, solver: &Solver, fifties: &[FiftyFifty]) {
        self.nodes = 0;
        self.chances = solver.chances();
        self.assumed_chances.resize(self.chances.len(), 0.0);
        self.fifty_chances.clear();
        self.fifty_chances.resize(fifties.len(), None);
    }

    /// Each number that `square` may show after an optional `earlier` click, with its chance and a
    /// summary of the position. `ln_safe` is the logarithm of the number of layouts in which the
    /// square is safe.
    fn outcomes(
        &mut self,
        solver: &mut Solver,
        earlier: Option<(usize, u8)>,
        (square, ln_safe): (usize, f64),
    ) -> Vec<(u8, f64, Summary)> {
        let info = solver.known.infos[square];
        let (mut found, mut seen) = (Vec::new(), 0.0);
        for number in (0..=info.unknown_count).map(|mines| (mines as i8 - info.mines_needed) as u8)
        {
            let reveal = |known: &mut Knowledge| {
                earlier
                    .into_iter()
                    .chain([(square, number)])
                    .for_each(|(at, shown)| known.reveal(at, shown));
            };
            let inspect = |known: &Knowledge, decided: &[usize], odds: &Odds| {
                Summary::new(known, decided, odds, &mut self.assumed_chances)
            };
            self.nodes += 1;
            let Some(summary) = solver.with_assumption(&mut self.odds, reveal, inspect) else {
                continue;
            };
            let chance = libm::exp(summary.ln_layouts - ln_safe);
            found.push((number, chance, summary));
            seen += chance;
            if seen > 1.0 - NEGLIGIBLE[usize::from(earlier.is_some())] {
                break;
            }
        }
        found.iter_mut().for_each(|(_, chance, _)| *chance /= seen.max(f64::MIN_POSITIVE));
        found
    }

    /// Features of the click that would follow the first: on a square proved safe, or else on the
    /// best guess.
    fn second_click_features(
        &mut self,
        solver: &mut Solver,
        first: (usize, u8),
        chance: f64,
        after: &Summary,
    ) -> [f64; SECOND_CLICK_FEATURES] {
        let measure = |it: &Summary| [it.dead_end * it.cost, it.dead_end, ln_1p(it.safe)];
        let (mut sums, mut risk) = (measure(after), after.cost);
        if let Some((square, own)) =
            after.next.filter(|_| chance >= MIN_SECOND_CLICK_CHANCE && after.safe < 4.0)
        {
            (sums, risk) = ([0.0; 3], own);
            let ln_safe = after.ln_layouts + libm::log(1.0 - own);
            for (_, chance, summary) in self.outcomes(solver, Some(first), (square, ln_safe)) {
                add(&mut sums, chance, measure(&summary));
            }
        }
        let [cost, dead_end, safe] = sums;
        match after.safe {
            0.0 => [risk, cost, dead_end, safe, 0.0, 0.0, 0.0],
            _ => [0.0, 0.0, 0.0, 0.0, cost, dead_end, safe],
        }
    }

    /// The chance that `square` is part of a fifty-fifty, and that it is a blocker of one.
    fn fifty_exposure(
        &mut self,
        solver: &mut Solver,
        fifties: &[FiftyFifty],
        square: usize,
    ) -> [f64; 2] {
        let mut sums = [0.0; 2];
        for (fifty, exact) in fifties.iter().zip(&mut self.fifty_chances) {
            let is_blocker = fifty.blockers.contains(&square);
            if is_blocker || fifty.members().any(|member| member == square) {
                sums[usize::from(is_blocker)] += match fifty.approx_chance < MIN_EXACT_FIFTY_CHANCE
                {
                    true => fifty.approx_chance,
                    false => *exact.get_or_insert_with(|| fifty.chance(solver, &mut self.odds)),
                };
            }
        }
        sums
    }

    /// Features of where the mines go if `square` is safe, because some layouts are easier to clear
    /// than others. They measure the mines that move to the interior and to frontier squares with
    /// few unknown neighbours, and the change in uncertainty and in fifty-fifties.
    fn mine_shift_features(
        &mut self,
        solver: &mut Solver,
        fifties: &[FiftyFifty],
        square: usize,
    ) -> [f64; 6] {
        let (before, after) = (&self.chances, &mut self.assumed_chances);
        let inspect = |known: &Knowledge, decided: &[usize], odds: &Odds| {
            after.copy_from_slice(before);
            odds.frontier.iter().for_each(|&(at, chance)| after[at] = chance);
            decided.iter().for_each(|&at| after[at] = (known.status(at) == Status::Mine).into());
            odds.interior_chance
        };
        let Some(interior) =
            solver.with_assumption(&mut self.odds, |known| known.decide(square, false), inspect)
        else {
            return [0.0; 6];
        };
        let Solver { known, odds, .. } = solver;
        let moved = if odds.interior > 1 {
            (interior - odds.interior_chance) * odds.interior as f64
        } else {
            0.0
        };
        let mut sums = [moved, 0.0, 0.0, 0.0, 0.0, 0.0];
        for &(at, old) in odds.frontier.iter().filter(|&&(at, _)| at != square) {
            let (new, unknown_count) = (after[at], known.infos[at].unknown_count);
            sums[1] += (new - old) * f64::from(unknown_count <= 2);
            sums[2] += (new - old) * f64::from(unknown_count <= 4);
            sums[3] += new * (1.0 - new) - old * (1.0 - old);
            sums[4] += (new - old).abs();
        }
        for fifty in fifties.iter().filter(|fifty| fifty.members().all(|at| at != square)) {
            let blockers = fifty.blockers.iter().filter(|&&at| at != square);
            let likelihood_ratio: f64 = blockers.map(|&at| after[at] / before[at]).product();
            sums[5] +=
                (fifty.approx_chance * likelihood_ratio).min(0.5) - fifty.approx_chance.min(0.5);
        }
        sums
    }

    /// Fills in a candidate's lookahead features.
    pub fn fill_features(
        &mut self,
        solver: &mut Solver,
        fifties: &[FiftyFifty],
        candidate: &mut Candidate,
    ) {
        let square = candidate.square;
        let ln_safe = solver.odds.ln_layouts + libm::log(candidate.safety);
        let (mut first, mut second, mut spread) =
            ([0.0; SUMMARY_FEATURES], [0.0; SECOND_CLICK_FEATURES], [0.0; 2]);
        for (number, chance, summary) in self.outcomes(solver, None, (square, ln_safe)) {
            add(&mut first, chance, summary.features);
            add(
                &mut second,
                chance,
                self.second_click_features(solver, (square, number), chance, &summary),
            );
            add(&mut spread, chance, [-libm::log(chance.max(f64::MIN_POSITIVE)), chance]);
        }
        let (exposure, shift) = (
            self.fifty_exposure(solver, fifties, square),
            self.mine_shift_features(solver, fifties, square),
        );
        let values = [&first[..], &spread, &exposure, &shift, &second].into_iter().flatten();
        candidate.features[STATIC_FEATURES..]
            .iter_mut()
            .zip(values)
            .for_each(|(it, &value)| *it = value as f32);
    }
}
