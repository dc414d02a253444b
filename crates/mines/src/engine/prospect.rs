//! How promising a supposed position is: the squares that are safe in it, or else the next guess.

use super::features::ln_1p;
use crate::solver::{Fact, Knowledge, Odds};

pub const MEASURES: usize = 16;

/// What a guess's chance of clearing its neighbours is worth in risk, and the usual such chance.
const CLEARING_WORTH: f64 = 0.15;
const USUAL_CLEARING: f64 = 0.3;

pub struct Prospect {
    pub ln_layouts: f64,
    /// The closed squares that are certainly safe.
    pub safe: f64,
    /// The rough chance that opening them all leads no further.
    pub dead_end: f64,
    /// The risk of the best guess, less what it promises.
    pub cost: f64,
    /// The square to open next, with its risk.
    pub next: Option<(usize, f64)>,
    /// All that a network is told of it.
    pub measures: [f64; MEASURES],
}

impl Prospect {
    /// `decided` holds the squares that the supposition decided, and `chances` is room for each square's.
    pub fn new(known: &Knowledge, decided: &[usize], odds: &Odds, chances: &mut [f64]) -> Prospect {
        // The two least chances that are not certainties.
        let mut risks = [if odds.beyond > 0 { odds.beyond_chance.min(0.5) } else { 0.5 }; 2];
        let mut mines = decided.iter().filter(|&&at| known.fact(at) == Fact::Mine).count() as f64;
        let mut halves = 0.0;
        for &(square, chance) in &odds.frontier {
            chances[square] = chance;
            mines += f64::from(chance == 1.0);
            halves += f64::from((chance - 0.5).abs() < 1e-9);
            if chance > 0.0 && chance < risks[1] {
                risks = [risks[0].min(chance), risks[0].max(chance)];
            }
        }
        let is_beyond = |at: usize| known.spots[at].numbers == 0;
        let around = |square: usize| known.around(square, known.spots[square].unknown);
        // The rough chance that a square's number would show all its uncertain neighbours to be safe.
        let clears = |square: usize| {
            let near = around(square)
                .map(|at| if is_beyond(at) { odds.beyond_chance } else { chances[at] });
            let uncertain = near.filter(|&chance| chance > 0.0 && chance < 1.0);
            uncertain.map(|chance| 1.0 - chance).reduce(|a, b| a * b).unwrap_or(0.0)
        };

        let is_near = |&&(_, chance): &&(usize, f64)| chance > 0.0 && chance < risks[0] + 0.08;
        let priced = odds.frontier.iter().filter(is_near).map(|&(square, chance)| {
            (chance + CLEARING_WORTH * (USUAL_CLEARING - clears(square)), (square, chance))
        });
        let guess = priced.min_by(|a, b| a.0.total_cmp(&b.0));
        let cost = guess.map_or(0.5, |it| it.0).min(odds.beyond_chance.clamp(risks[0], 0.5));

        let mut next = guess.map(|it| it.1);
        let [mut safe, mut telling, mut reach, mut reach_beyond] = [0.0; 4];
        let (mut dead_end, mut likeliest) = (1.0, -1.0);
        let counted = odds.frontier.iter().filter(|it| it.1 == 0.0).map(|it| it.0);
        for square in
            decided.iter().copied().filter(|&at| known.fact(at) == Fact::Safe).chain(counted)
        {
            let chance = clears(square);
            if chance > likeliest {
                (next, likeliest) = (Some((square, 0.0)), chance);
            }
            (safe, telling) = (safe + 1.0, telling + f64::from(chance > 0.0));
            dead_end *= 1.0 - chance;
            reach += f64::from(known.spots[square].room);
            reach_beyond += around(square).filter(|&at| is_beyond(at)).count() as f64;
        }
        if odds.beyond_chance == 0.0 {
            safe += odds.beyond as f64;
        }
        if odds.ln_layouts < 1e-6 {
            (safe, dead_end) = (safe.max(4.0), 0.0);
        }
        let [stuck, one, two] = [0.0, 1.0, 2.0].map(|count| f64::from(safe == count));
        let measures = [
            stuck,
            one,
            two,
            ln_1p(safe),
            ln_1p(mines),
            ln_1p(reach),
            ln_1p(reach_beyond),
            ln_1p(telling),
            risks[0],
            stuck * risks[0],
            stuck * risks[1],
            (one + two / 2.0) * risks[0],
            halves,
            dead_end,
            stuck * cost,
            dead_end * cost,
        ];
        Prospect { ln_layouts: odds.ln_layouts, safe, dead_end, cost, next, measures }
    }
}
