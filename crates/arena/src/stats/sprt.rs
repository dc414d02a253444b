//! The sequential probability ratio test, in its exact generalised form.

use serde::{Deserialize, Serialize};

use super::Pairs;
use super::elo::{SCORES, moments};

/// What an empty cell counts as, so that every hypothesis has a likelihood.
const EMPTY_CELL: f64 = 0.001;
/// The ratio is worked out after every pair up to twice this many, and then after each
/// thousandth or so more: it costs more than a quick game does.
const CHECKS: u64 = 1024;
/// The most points kept for a plot.
const TRACE: usize = 512;

/// The scale of a test's bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Model {
    /// Ordinary Elo, which follows from the score.
    Logistic,
    /// Elo that is scaled by the spread of the results, so that a test's length depends on its
    /// bounds alone.
    Normalized,
}

/// A test of whether the first bot leads by `elo0` or by `elo1`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    /// The lead under H0.
    pub elo0: f64,
    /// The lead under H1.
    pub elo1: f64,
    /// The chance of accepting H1 when H0 holds.
    pub alpha: f64,
    /// The chance of accepting H0 when H1 holds.
    pub beta: f64,
    /// The scale of the two leads.
    pub model: Model,
}

/// The hypothesis that a test accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Decision {
    /// The lead is `elo0` rather than `elo1`.
    H0,
    /// The lead is `elo1` rather than `elo0`.
    H1,
}

impl Sprt {
    /// A test in ordinary Elo with both error rates at 5%.
    pub fn new(elo0: f64, elo1: f64) -> Sprt {
        Sprt { elo0, elo1, alpha: 0.05, beta: 0.05, model: Model::Logistic }
    }

    pub(crate) fn check(self) -> Result<(), String> {
        let limit = if self.model == Model::Logistic { 1000.0 } else { 200.0 };
        if !(-limit <= self.elo0 && self.elo0 < self.elo1 && self.elo1 <= limit) {
            return Err(format!("an SPRT needs ELO0 below ELO1, both from -{limit} to {limit}"));
        }
        if ![self.alpha, self.beta].iter().all(|rate| (0.000_001..0.5).contains(rate)) {
            return Err("an SPRT's error rates must be at least 0.000001 and below 0.5".into());
        }
        Ok(())
    }

    /// The ratios at which H0 and H1 are accepted.
    pub fn bounds(self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The log-likelihood ratio: the best likelihood of `pairs` under H1 against the best under H0.
    pub fn llr(self, pairs: Pairs) -> f64 {
        let counts = pairs.weights().map(|count| count.max(EMPTY_CELL));
        let [h0, h1] = [self.elo0, self.elo1].map(|elo| match self.model {
            Model::Logistic => {
                let score = 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
                likeliest(counts, SCORES.map(|cell| cell - score))
            }
            Model::Normalized => likeliest_normalized(counts, elo),
        });
        (0..5).map(|cell| counts[cell] * (h1[cell] / h0[cell]).ln()).sum()
    }
}

/// The likeliest chances for the cells, given `counts`, among those under which `offsets` has mean 0.
///
/// By Lagrange they are the shares over `1 + lambda * offset`, and the mean falls as lambda rises.
fn likeliest(counts: [f64; 5], offsets: [f64; 5]) -> [f64; 5] {
    let total: f64 = counts.iter().sum();
    let chances = |lambda: f64| -> [f64; 5] {
        std::array::from_fn(|cell| counts[cell] / total / (1.0 + lambda * offsets[cell]))
    };
    let extreme = |pick: fn(f64, f64) -> f64| offsets.into_iter().fold(0.0, pick);
    let (mut low, mut high) = (-1.0 / extreme(f64::max), -1.0 / extreme(f64::min));
    for _ in 0..64 {
        let lambda = low.midpoint(high);
        let mean: f64 = chances(lambda).iter().zip(offsets).map(|(p, offset)| p * offset).sum();
        *(if mean > 0.0 { &mut low } else { &mut high }) = lambda;
    }
    chances(low.midpoint(high))
}

/// The likeliest chances among those with this normalized Elo. That condition is not linear, so it
/// is replaced by its tangent at the last answer until the answer settles.
fn likeliest_normalized(counts: [f64; 5], elo: f64) -> [f64; 5] {
    let deviations = elo * std::f64::consts::SQRT_2 * std::f64::consts::LN_10 / 800.0;
    let mut chances = [0.2; 5];
    for _ in 0..20 {
        let (mean, variance) = moments(chances);
        let spread = |score: f64| (variance + (score - mean).powi(2)) / (2.0 * variance.sqrt());
        let next = likeliest(counts, SCORES.map(|score| score - 0.5 - deviations * spread(score)));
        if !next.iter().all(|chance| chance.is_finite() && *chance > 0.0) {
            break;
        }
        let change = (0..5).map(|cell| (next[cell] - chances[cell]).abs()).fold(0.0, f64::max);
        chances = next;
        if change < 1e-10 {
            break;
        }
    }
    chances
}

/// A test in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct SprtState {
    /// The test.
    pub test: Sprt,
    /// The latest ratio.
    pub llr: f64,
    /// What it has accepted.
    pub decision: Option<Decision>,
    /// Evenly spaced samples of its history: the pairs played, and the ratio at that time.
    pub trace: Vec<(u64, f64)>,
    spacing: u64,
    checked: u64,
}

impl SprtState {
    /// A test that has seen no game.
    pub fn new(test: Sprt) -> SprtState {
        SprtState { test, llr: 0.0, decision: None, trace: vec![(0, 0.0)], spacing: 1, checked: 0 }
    }

    /// Takes in the results after one more pair, which may be the last.
    pub fn update(&mut self, pairs: Pairs, is_last: bool) {
        let count = pairs.count();
        if count == 0 || !is_last && count < self.checked + (self.checked / CHECKS).max(1) {
            return;
        }
        (self.llr, self.checked) = (self.test.llr(pairs), count);
        let [lower, upper] = self.test.bounds();
        self.decision = match self.llr {
            llr if llr <= lower => Some(Decision::H0),
            llr if llr >= upper => Some(Decision::H1),
            _ => None,
        };
        if self.trace.last().is_none_or(|&(last, _)| count >= last + self.spacing) {
            self.trace.push((count, self.llr));
        }
        if self.trace.len() > TRACE {
            self.trace = self.trace.iter().copied().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}
