//! Matrices inside one flat list of floats, with operations on their rows that compile to SIMD.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut, Range};

use ludoteca_search::{Matrix, Weights};

/// A list that starts at a cache line, so that its rows span as few as they can.
pub struct AlignedList {
    floats: Vec<f32>,
    range: Range<usize>,
}

impl AlignedList {
    pub fn zeros(len: usize) -> AlignedList {
        let floats = vec![0.0_f32; len + 16];
        let start = floats.as_ptr().align_offset(64);
        AlignedList { floats, range: start..start + len }
    }
}

impl Deref for AlignedList {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.floats[self.range.clone()]
    }
}

impl DerefMut for AlignedList {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.floats[self.range.clone()]
    }
}

/// Splits `weights` into matrices, each given by its name, range and number of columns. A matrix
/// whose range is past the end is left out.
pub fn to_weights(kind: &str, weights: &[f32], parts: &[(&str, Range<usize>, usize)]) -> Weights {
    let matrix = |(name, part, columns): &(&str, Range<usize>, usize)| {
        Some((
            (*name).to_owned(),
            Matrix { columns: *columns, values: weights.get(part.clone())?.to_vec() },
        ))
    };
    let matrices: BTreeMap<_, _> = parts.iter().filter_map(matrix).collect();
    Weights { kind: kind.into(), recipe: String::new(), matrices }
}

/// The binary cross-entropy of `logit` against the target `chance`, and its gradient.
#[inline(always)]
pub fn cross_entropy(logit: f32, chance: f32) -> (f64, f32) {
    let softplus = logit.max(0.0) + (-logit.abs()).exp().ln_1p();
    (f64::from(softplus - chance * logit), 1.0 / (1.0 + (-logit).exp()) - chance)
}

#[inline(always)]
pub fn row<const N: usize>(weights: &[f32], matrix: usize, row: usize) -> &[f32; N] {
    weights[matrix + row * N..].first_chunk().expect("a whole row")
}

#[inline(always)]
pub fn row_mut<const N: usize>(weights: &mut [f32], matrix: usize, row: usize) -> &mut [f32; N] {
    weights[matrix + row * N..].first_chunk_mut().expect("a whole row")
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    let (mut new, row) = (*sums, *row);
    for at in 0..N {
        new[at] += factor * row[at];
    }
    *sums = new;
}

#[inline(always)]
pub fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for at in 0..N {
        sums[at % 8] += left[at] * right[at];
    }
    sums.iter().sum()
}

/// [`add`], for rows whose length is not a constant.
#[inline(always)]
pub fn add_slice(sums: &mut [f32], row: &[f32], factor: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}
