//! A summary of a position that the lookahead reaches: its safe squares, or else its next guess.

use super::features::{SUMMARY_FEATURES, ln_1p};
use crate::solver::{Knowledge, Odds, Status};

/// The risk that a guess may trade for each unit of its chance to prove all its neighbours safe.
const CLEARING_WEIGHT: f64 = 0.15;
/// The typical chance of that.
const TYPICAL_CLEARING: f64 = 0.3;

pub struct Summary {
    pub ln_layouts: f64,
    /// The number of closed squares that are certainly safe.
    pub safe: f64,
    /// The approximate chance that opening all of them proves nothing more.
    pub dead_end: f64,
    /// The risk of the best guess, adjusted for its chance to prove its neighbours safe.
    pub cost: f64,
    /// The square to open next, with its risk.
    pub next: Option<(usize, f64)>,
    /// The network's inputs for this position.
    pub features: [f64; SUMMARY_FEATURES],
}

impl Summary {
    /// `decided` holds the squares that the assumption decided. `chances` is a buffer with an entry
    /// for each square.
    pub fn new(known: &Knowledge, decided: &[usize], odds: &Odds, chances: &mut [f64]) -> Summary {
        // The two lowest chances of a mine that are not zero.
        let mut risks = [if odds.interior > 0 { odds.interior_chance.min(0.5) } else { 0.5 }; 2];
        let mut mines =
            decided.iter().filter(|&&at| known.status(at) == Status::Mine).count() as f64;
        let mut halves = 0.0;
        for &(square, chance) in &odds.frontier {
            chances[square] = chance;
            mines += f64::from(chance == 1.0);
            halves += f64::from((chance - 0.5).abs() < 1e-9);
            if chance > 0.0 && chance < risks[1] {
                risks = [risks[0].min(chance), risks[0].max(chance)];
            }
        }
        let is_interior = |at: usize| known.infos[at].numbers == 0;
        let around = |square: usize| known.around(square, known.infos[square].unknown);
        // The approximate chance that a square's number proves all its uncertain neighbours safe.
        let clears = |square: usize| {
            let near = around(square)
                .map(|at| if is_interior(at) { odds.interior_chance } else { chances[at] });
            let uncertain = near.filter(|&chance| chance > 0.0 && chance < 1.0);
            uncertain.map(|chance| 1.0 - chance).reduce(|a, b| a * b).unwrap_or(0.0)
        };

        let is_near = |&&(_, chance): &&(usize, f64)| chance > 0.0 && chance < risks[0] + 0.08;
        let costs = odds.frontier.iter().filter(is_near).map(|&(square, chance)| {
            (chance + CLEARING_WEIGHT * (TYPICAL_CLEARING - clears(square)), (square, chance))
        });
        let guess = costs.min_by(|a, b| a.0.total_cmp(&b.0));
        let cost = guess.map_or(0.5, |it| it.0).min(odds.interior_chance.clamp(risks[0], 0.5));

        let mut next = guess.map(|it| it.1);
        let [mut safe, mut informative, mut reach, mut reach_interior] = [0.0; 4];
        let (mut dead_end, mut likeliest) = (1.0, -1.0);
        let counted = odds.frontier.iter().filter(|it| it.1 == 0.0).map(|it| it.0);
        for square in
            decided.iter().copied().filter(|&at| known.status(at) == Status::Safe).chain(counted)
        {
            let chance = clears(square);
            if chance > likeliest {
                (next, likeliest) = (Some((square, 0.0)), chance);
            }
            (safe, informative) = (safe + 1.0, informative + f64::from(chance > 0.0));
            dead_end *= 1.0 - chance;
            reach += f64::from(known.infos[square].unknown_count);
            reach_interior += around(square).filter(|&at| is_interior(at)).count() as f64;
        }
        if odds.interior_chance == 0.0 {
            safe += odds.interior as f64;
        }
        if odds.ln_layouts < 1e-6 {
            (safe, dead_end) = (safe.max(4.0), 0.0);
        }
        let [stuck, one, two] = [0.0, 1.0, 2.0].map(|count| f64::from(safe == count));
        let features = [
            stuck,
            one,
            two,
            ln_1p(safe),
            ln_1p(mines),
            ln_1p(reach),
            ln_1p(reach_interior),
            ln_1p(informative),
            risks[0],
            stuck * risks[0],
            stuck * risks[1],
            (one + two / 2.0) * risks[0],
            halves,
            dead_end,
            stuck * cost,
            dead_end * cost,
        ];
        Summary { ln_layouts: odds.ln_layouts, safe, dead_end, cost, next, features }
    }
}
