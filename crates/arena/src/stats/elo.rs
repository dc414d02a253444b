//! Scores, Elo and their 95% intervals, from games played in pairs.

use super::Z_95;

/// The score of a pair in each cell, from 0 to 1.
pub(super) const SCORES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// A figure with its 95% interval. In Elo, any of the three may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The point estimate.
    pub value: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Estimate {
    /// The same estimate after an increasing function is applied to it.
    #[must_use]
    pub fn map(self, scale: impl Fn(f64) -> f64) -> Estimate {
        Estimate { value: scale(self.value), low: scale(self.low), high: scale(self.high) }
    }
}

/// The number of pairs in which the first bot scored 0, 0.5, 1, 1.5 and 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(pub [u64; 5]);

/// The mean and variance of a pair's score, given a weight for each cell.
pub(super) fn moments(weights: [f64; 5]) -> (f64, f64) {
    let total: f64 = weights.iter().sum();
    let expect =
        |of: &dyn Fn(f64) -> f64| (0..5).map(|i| weights[i] * of(SCORES[i])).sum::<f64>() / total;
    let mean = expect(&|score| score);
    (mean, expect(&|score| (score - mean).powi(2)))
}

impl Pairs {
    /// The number of pairs.
    pub fn count(self) -> u64 {
        self.0.iter().sum()
    }

    pub(super) fn weights(self) -> [f64; 5] {
        self.0.map(|count| count as f64)
    }

    /// The first bot's share of the points, if a pair has been played.
    pub fn score(self) -> Option<Estimate> {
        let count = (self.count() > 0).then_some(self.count() as f64)?;
        let (value, variance) = moments(self.weights());
        if variance == 0.0 {
            // Every pair ended alike, which does not show that all would: at 95%, other endings
            // may yet make up this share of them.
            let unseen = 1.0 - 0.05f64.powf(1.0 / count);
            let (low, high) = (value - unseen * value, value + unseen * (1.0 - value));
            return Some(Estimate { value, low, high });
        }
        let margin = Z_95 * (variance / count).sqrt();
        Some(Estimate { value, low: (value - margin).max(0.0), high: (value + margin).min(1.0) })
    }

    /// The first bot's lead in Elo.
    pub fn elo(self) -> Option<Estimate> {
        Some(self.score()?.map(|score| 400.0 * (score / (1.0 - score)).log10()))
    }

    /// The likelihood of superiority: the chance that the first bot is the stronger.
    pub fn los(self) -> Option<f64> {
        let count = (self.count() > 0).then_some(self.count() as f64)?;
        let (mean, variance) = moments(self.weights());
        // The normal law is too sure of a few pairs: even if all that were not level had gone one
        // way, a flat prior would leave this much doubt.
        let doubt = 0.5f64.powf((self.count() - self.0[2]) as f64 + 1.0);
        let deviations =
            if mean == 0.5 { 0.0 } else { (0.5 - mean) / (2.0 * variance / count).sqrt() };
        Some((0.5 * libm::erfc(deviations)).clamp(doubt, 1.0 - doubt))
    }
}

/// The chance of winning, with Wilson's interval, if a game has been played.
pub fn win_rate(wins: u64, games: u64) -> Option<Estimate> {
    let games = (games > 0).then_some(games as f64)?;
    let (value, pull) = (wins as f64 / games, Z_95 * Z_95 / games);
    let centre = (value + pull / 2.0) / (1.0 + pull);
    let margin = (pull * value * (1.0 - value) + pull * pull / 4.0).sqrt() / (1.0 + pull);
    Some(Estimate {
        value,
        low: (centre - margin).clamp(0.0, value),
        high: (centre + margin).clamp(value, 1.0),
    })
}
