//! A summary of a position that the lookahead reaches: its safe squares, or else its next guess.

use super::features::{SUMMARY_FEATURES, ln_1p};
use crate::solver::{Knowledge, Odds, Status};

/// A guess clears its neighbours if its number proves them all safe. The chance of that, times this
/// weight, is subtracted from the guess's risk.
const CLEARING_WEIGHT: f64 = 0.15;
/// The typical chance of clearing, at which a guess's cost equals its risk.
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
        let mut even_odds_squares = 0.0;
        for &(square, chance) in &odds.frontier {
            chances[square] = chance;
            mines += f64::from(chance == 1.0);
            even_odds_squares += f64::from((chance - 0.5).abs() < 1e-9);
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
        let [mut safe, mut informative, mut unknown_neighbours, mut interior_neighbours] = [0.0; 4];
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
            unknown_neighbours += f64::from(known.infos[square].unknown_count);
            interior_neighbours += around(square).filter(|&at| is_interior(at)).count() as f64;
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
            ln_1p(unknown_neighbours),
            ln_1p(interior_neighbours),
            ln_1p(informative),
            risks[0],
            stuck * risks[0],
            stuck * risks[1],
            (one + two / 2.0) * risks[0],
            even_odds_squares,
            dead_end,
            stuck * cost,
            dead_end * cost,
        ];
        Summary { ln_layouts: odds.ln_layouts, safe, dead_end, cost, next, features }
    }
}
