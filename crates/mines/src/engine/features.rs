//! The squares that are worth guessing, and the network's input features for each.

use super::fifty_fifty::FiftyFifty;
use crate::solver::{Knowledge, NEAR_STEPS, Solver, Status, interior, window};

/// The number of features that need no lookahead.
pub const STATIC_FEATURES: usize = 32;
/// The number of all features: the static ones, and then those of the lookahead.
pub const ALL_FEATURES: usize = STATIC_FEATURES + LOOKAHEAD_FEATURES;
/// The number of features that summarize the position after the first click.
pub const SUMMARY_FEATURES: usize = 16;
/// The number of features of the second click.
pub const SECOND_CLICK_FEATURES: usize = 7;
/// In order: the summary, the spread of the number shown, fifty-fifties, where the mines go, and
/// the second click.
const LOOKAHEAD_FEATURES: usize = SUMMARY_FEATURES + 2 + 2 + 6 + SECOND_CLICK_FEATURES;

/// A square is not a candidate if its safety is below this fraction of the safest square's.
const MIN_RELATIVE_SAFETY: f64 = 0.78;

#[derive(Clone)]
pub struct Candidate {
    pub square: usize,
    /// The chance that it is not a mine.
    pub safety: f64,
    pub features: [f32; ALL_FEATURES],
    /// The logarithm of its chance of winning, up to a term that all candidates share.
    pub score: f32,
}

pub fn ln_1p(value: f64) -> f64 {
    libm::logf(1.0 + value as f32).into()
}

/// For each square, the approximate chance that it is part of a fifty-fifty, and that it is a
/// blocker of one.
fn fifty_exposure(known: &Knowledge, fifties: &[FiftyFifty]) -> Vec<[f32; 2]> {
    let mut exposure = vec![[0.0; 2]; known.infos.len()];
    for fifty in fifties {
        fifty.members().for_each(|square| exposure[square][0] += fifty.approx_chance as f32);
        fifty.blockers.iter().for_each(|&square| exposure[square][1] += fifty.approx_chance as f32);
    }
    exposure
}

/// The frontier, the squares next to it, and one other square for each number of unknown
/// neighbours.
fn candidate_squares(solver: &Solver, exposure: &[[f32; 2]]) -> Vec<usize> {
    let known = &solver.known;
    let mut squares: Vec<usize> = solver.odds.frontier.iter().map(|&(square, _)| square).collect();
    squares.sort_unstable();
    let mut remote: [Option<usize>; 9] = [None; 9];
    for square in interior(known) {
        let info = known.infos[square];
        if known.around(square, info.unknown).any(|other| known.infos[other].numbers != 0) {
            squares.push(square);
        } else {
            let kept = remote[usize::from(info.unknown_count)].get_or_insert(square);
            if exposure[square][0] > exposure[*kept][0] {
                *kept = square;
            }
        }
    }
    squares.extend(remote.into_iter().flatten());
    squares
}

/// Features of a square's unknown neighbours.
fn neighbour_features(known: &Knowledge, chances: &[f64], square: usize) -> [f64; 11] {
    let info = known.infos[square];
    let (mut none, mut all, mut none_interior, mut lowest, mut highest) =
        (1.0, 1.0, 1.0, 1f64, 0f64);
    let (mut interior, mut mean, mut variance, mut inverse_degrees) = (0.0, 0.0, 0.0, 0.0);
    for other in known.around(square, info.unknown) {
        let chance = chances[other];
        (none, all) = (none * (1.0 - chance), all * chance);
        (lowest, highest) = (lowest.min(chance), highest.max(chance));
        (mean, variance) = (mean + chance, variance + chance * (1.0 - chance));
        inverse_degrees += 1.0 / f64::from(known.infos[other].unknown_count);
        if known.infos[other].numbers == 0 {
            (interior, none_interior) = (interior + 1.0, none_interior * (1.0 - chance));
        }
    }
    let (unknown_count, mines) = (f64::from(info.unknown_count), -f64::from(info.mines_needed));
    [
        unknown_count,
        interior,
        mines,
        none,
        all,
        none_interior,
        lowest,
        highest,
        mean,
        variance,
        inverse_degrees,
    ]
}

/// Features of how a square's neighbours overlap with those of the numbers near it.
fn overlap_features(known: &Knowledge, chances: &[f64], square: usize) -> [f64; 9] {
    let (itself, own) = (1 << 27, window(known.infos[square].unknown, (0, 0)));
    // Of the numbers near the square: a subset has no unknown neighbour that the square lacks, and
    // a near subset has one. A saturated number needs mines on all its other unknown neighbours.
    let (mut subsets, mut near_subsets, mut touching, mut saturated, mut covered) = (0, 0, 0, 0, 0);
    let (mut unknown, mut frontier, mut border) = (0, 0, 0);
    for step in NEAR_STEPS {
        let info = known.infos[known.near(square, step)];
        match info.status {
            Status::Number if info.unknown_count > 0 => {
                let theirs = window(info.unknown, step);
                let outside = theirs & !own & !itself;
                touching += u8::from(theirs & itself != 0);
                saturated += u8::from(
                    theirs & itself != 0 && info.mines_needed + 1 == info.unknown_count as i8,
                );
                subsets += u8::from(outside == 0);
                near_subsets += u8::from(outside.is_power_of_two() && theirs & own != 0);
                if outside == 0 {
                    covered |= theirs;
                }
            }
            Status::Unknown => {
                (unknown, frontier) = (unknown + 1, frontier + u8::from(info.numbers != 0))
            }
            Status::Border => border += 1,
            _ => {}
        }
    }
    // The neighbours that belong to no subset. The square's own number will tell how many mines
    // they hold.
    let rest = own & !covered;
    let none = known.in_window(square, rest).map(|other| 1.0 - chances[other]).product::<f64>();
    let counts =
        [subsets, near_subsets, touching, saturated, unknown, frontier, border].map(f64::from);
    let [a, b, c, d, e, f, g] = counts;
    [a, b, c, d, e, f, g, rest.count_ones().into(), if rest == 0 { 0.0 } else { none }]
}

/// The candidates, with their static features. The solver's count must be up to date.
pub fn candidates(solver: &Solver, chances: &[f64], fifties: &[FiftyFifty]) -> Vec<Candidate> {
    let Solver { known, odds, .. } = solver;
    let exposure = fifty_exposure(known, fifties);
    let squares = candidate_squares(solver, &exposure);
    let lowest = squares.iter().map(|&square| chances[square]).fold(1.0, f64::min);
    let mines = known.mines_left as f64;
    let global = [
        lowest,
        ln_1p(odds.ln_layouts.max(0.0)),
        ln_1p(odds.interior as f64),
        ln_1p(odds.frontier.len() as f64),
        ln_1p(mines),
        mines / known.unknown as f64,
    ];
    let describe = |square: usize| {
        let (chance, [inside, blocking]) = (chances[square], exposure[square].map(f64::from));
        let is_alone = known.infos[square].unknown_count == 0;
        let own = [chance, chance - lowest, inside, blocking, inside.sqrt(), is_alone.into()];
        let (near, shared) =
            (neighbour_features(known, chances, square), overlap_features(known, chances, square));
        let mut features = [0.0; ALL_FEATURES];
        let values = [&global[..], &own, &near, &shared].into_iter().flatten();
        features.iter_mut().zip(values).for_each(|(feature, &value)| *feature = value as f32);
        Candidate { square, safety: 1.0 - chance, features, score: 0.0 }
    };
    let is_safe_enough = |&square: &usize| {
        1.0 - chances[square] + f64::from(exposure[square][0])
            >= MIN_RELATIVE_SAFETY * (1.0 - lowest)
    };
    squares.into_iter().filter(is_safe_enough).map(describe).collect()
}
