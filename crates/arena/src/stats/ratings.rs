//! Ratings for a whole tournament, by the Bradley-Terry model.

use super::elo::moments;
use super::{Pairs, Z_95};

/// Elo in one unit of the natural logarithm of the odds.
const ELO: f64 = 400.0 / std::f64::consts::LN_10;
/// Each pairing is given this many lost pairs and as many won ones, one drawn game in all, so that
/// a clean sweep has a finite rating and a wide interval.
const PRIOR: f64 = 0.25;

/// A rating in Elo. The ratings of a tournament average 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The rating.
    pub elo: f64,
    /// The half-width of its 95% interval.
    pub margin: f64,
}

type Matrix = Vec<Vec<f64>>;

/// The ratings that best explain `pairings`, which must connect all the `players`.
///
/// The intervals come from the spread that each pairing's pairs really had, so they allow for draws
/// and for the luck that swapping seats cancels.
pub fn ratings(players: usize, pairings: &[([usize; 2], Pairs)]) -> Vec<Rating> {
    let meetings: Vec<([usize; 2], f64, f64, f64)> = pairings
        .iter()
        .filter(|([a, b], _)| a != b)
        .map(|&(bots, pairs)| {
            let mut weights = pairs.weights();
            (weights[0], weights[4]) = (weights[0] + PRIOR, weights[4] + PRIOR);
            let (mean, variance) = moments(weights);
            (bots, weights.iter().sum(), mean, variance)
        })
        .collect();

    // Newton's method. Results do not determine the mean rating, so a constant in the Hessian fixes it.
    let (mut strengths, mut inverse) = (vec![0.0f64; players], Matrix::new());
    for _ in 0..200 {
        let (mut curvature, mut slope) = (vec![vec![1.0; players]; players], vec![0.0; players]);
        for &([a, b], count, mean, _) in &meetings {
            let expected = 1.0 / (1.0 + (strengths[b] - strengths[a]).exp());
            let weight = count * expected * (1.0 - expected);
            for (one, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                slope[one] += sign * count * (mean - expected);
                curvature[one][one] += weight;
                curvature[one][other] -= weight;
            }
        }
        inverse = inverted(curvature);
        let steps: Vec<f64> =
            inverse.iter().map(|row| row.iter().zip(&slope).map(|(x, y)| x * y).sum()).collect();
        let longest = steps.iter().fold(0.0f64, |longest, step| longest.max(step.abs()));
        strengths
            .iter_mut()
            .zip(steps)
            .for_each(|(strength, step)| *strength += step / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }

    let rating = |(strength, row): (&f64, &Vec<f64>)| {
        let parts = meetings
            .iter()
            .map(|&([a, b], count, _, variance)| count * variance * (row[a] - row[b]).powi(2));
        Rating { elo: ELO * strength, margin: ELO * Z_95 * parts.sum::<f64>().sqrt() }
    };
    strengths.iter().zip(&inverse).map(rating).collect()
}

/// The inverse of a positive definite matrix, by Gauss-Jordan elimination in place.
fn inverted(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|entry| *entry /= divisor);
        let scaled = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(index, _)| index != pivot) {
            let factor = std::mem::replace(&mut row[pivot], 0.0);
            row.iter_mut().zip(&scaled).for_each(|(entry, by)| *entry -= factor * by);
        }
    }
    matrix
}
