//! The squares worth guessing, each described by numbers that a network can weigh.

use super::fifty_fifty::Trap;
use crate::solver::{Fact, Knowledge, NEAR, Solver, beyond, window};

/// The features that a glance at a square's surroundings gives.
pub const GLANCE: usize = 32;
/// Those and the features of looking ahead.
pub const ALL: usize = GLANCE + super::lookahead::FEATURES;

/// A square is not worth guessing if it is less safe than this share of the safest.
const LEAST_SAFETY: f64 = 0.78;

#[derive(Clone)]
pub struct Candidate {
    pub square: usize,
    /// The chance that it is no mine.
    pub safety: f64,
    pub features: [f32; ALL],
    /// The logarithm of its chance of winning, up to a term that all candidates share.
    pub score: f32,
}

pub fn ln_1p(value: f64) -> f64 {
    libm::logf(1.0 + value as f32).into()
}

/// For each square, the rough chance of a fifty-fifty that it is in, and of one that it helps to block.
fn exposure(known: &Knowledge, traps: &[Trap]) -> Vec<[f32; 2]> {
    let mut exposure = vec![[0.0; 2]; known.spots.len()];
    for trap in traps {
        trap.members().for_each(|square| exposure[square][0] += trap.rough as f32);
        trap.blockers.iter().for_each(|&square| exposure[square][1] += trap.rough as f32);
    }
    exposure
}

/// The frontier, the squares next to it, and one other square for each count of unknown neighbours.
fn squares(solver: &Solver, exposure: &[[f32; 2]]) -> Vec<usize> {
    let known = &solver.known;
    let mut squares: Vec<usize> = solver.odds.frontier.iter().map(|&(square, _)| square).collect();
    squares.sort_unstable();
    let mut remote: [Option<usize>; 9] = [None; 9];
    for square in beyond(known) {
        let spot = known.spots[square];
        if known.around(square, spot.unknown).any(|other| known.spots[other].numbers != 0) {
            squares.push(square);
        } else {
            let kept = remote[usize::from(spot.room)].get_or_insert(square);
            if exposure[square][0] > exposure[*kept][0] {
                *kept = square;
            }
        }
    }
    squares.extend(remote.into_iter().flatten());
    squares
}

/// What the unknown neighbours of a square are like.
fn neighbours(known: &Knowledge, chances: &[f64], square: usize) -> [f64; 11] {
    let spot = known.spots[square];
    let (mut none, mut all, mut none_beyond, mut least, mut most) = (1.0, 1.0, 1.0, 1f64, 0f64);
    let (mut beyond, mut mean, mut variance, mut tightness) = (0.0, 0.0, 0.0, 0.0);
    for other in known.around(square, spot.unknown) {
        let chance = chances[other];
        (none, all) = (none * (1.0 - chance), all * chance);
        (least, most) = (least.min(chance), most.max(chance));
        (mean, variance) = (mean + chance, variance + chance * (1.0 - chance));
        tightness += 1.0 / f64::from(known.spots[other].room);
        if known.spots[other].numbers == 0 {
            (beyond, none_beyond) = (beyond + 1.0, none_beyond * (1.0 - chance));
        }
    }
    let (room, mines) = (f64::from(spot.room), -f64::from(spot.need));
    [room, beyond, mines, none, all, none_beyond, least, most, mean, variance, tightness]
}

/// How a square's neighbourhood overlaps those of the numbers near it.
fn overlaps(known: &Knowledge, chances: &[f64], square: usize) -> [f64; 9] {
    let (itself, own) = (1 << 27, window(known.spots[square].unknown, (0, 0)));
    let (mut within, mut nearly, mut touching, mut settled, mut covered) = (0, 0, 0, 0, 0);
    let (mut unknown, mut frontier, mut border) = (0, 0, 0);
    for step in NEAR {
        let spot = known.spots[known.near(square, step)];
        match spot.fact {
            Fact::Number if spot.room > 0 => {
                let theirs = window(spot.unknown, step);
                let outside = theirs & !own & !itself;
                touching += u8::from(theirs & itself != 0);
                settled += u8::from(theirs & itself != 0 && spot.need + 1 == spot.room as i8);
                within += u8::from(outside == 0);
                nearly += u8::from(outside.is_power_of_two() && theirs & own != 0);
                if outside == 0 {
                    covered |= theirs;
                }
            }
            Fact::Unknown => {
                (unknown, frontier) = (unknown + 1, frontier + u8::from(spot.numbers != 0))
            }
            Fact::Border => border += 1,
            _ => {}
        }
    }
    // The neighbours whose mines no number has counted: the square's own number will count them.
    let rest = own & !covered;
    let none = known.in_window(square, rest).map(|other| 1.0 - chances[other]).product::<f64>();
    let counts = [within, nearly, touching, settled, unknown, frontier, border].map(f64::from);
    let [a, b, c, d, e, f, g] = counts;
    [a, b, c, d, e, f, g, rest.count_ones().into(), if rest == 0 { 0.0 } else { none }]
}

/// The candidates with the features of a glance. The solver's count must be up to date.
pub fn candidates(solver: &Solver, chances: &[f64], traps: &[Trap]) -> Vec<Candidate> {
    let Solver { known, odds, .. } = solver;
    let exposure = exposure(known, traps);
    let squares = squares(solver, &exposure);
    let least = squares.iter().map(|&square| chances[square]).fold(1.0, f64::min);
    let mines = known.mines_left as f64;
    let whole = [
        least,
        ln_1p(odds.ln_layouts.max(0.0)),
        ln_1p(odds.beyond as f64),
        ln_1p(odds.frontier.len() as f64),
        ln_1p(mines),
        mines / known.unknown as f64,
    ];
    let describe = |square: usize| {
        let (chance, [inside, blocking]) = (chances[square], exposure[square].map(f64::from));
        let is_alone = known.spots[square].room == 0;
        let own = [chance, chance - least, inside, blocking, inside.sqrt(), is_alone.into()];
        let (near, shared) = (neighbours(known, chances, square), overlaps(known, chances, square));
        let mut features = [0.0; ALL];
        let values = [&whole[..], &own, &near, &shared].into_iter().flatten();
        features.iter_mut().zip(values).for_each(|(feature, &value)| *feature = value as f32);
        Candidate { square, safety: 1.0 - chance, features, score: 0.0 }
    };
    let is_worthy = |&square: &usize| {
        1.0 - chances[square] + f64::from(exposure[square][0]) >= LEAST_SAFETY * (1.0 - least)
    };
    squares.into_iter().filter(is_worthy).map(describe).collect()
}
