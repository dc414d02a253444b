//! Gomoku's tables and network as one list of floats, with the gradient of a lesson's loss.

use std::collections::BTreeMap;

use ludoteca_gomoku::practice::{
    CEILING, CHANNELS, CODE_WEIGHTS, CODES, HIDDEN, KEYS, Lesson, POOLING, SIGNS, Spot, WIDTH,
};
use ludoteca_search::Matrix;

/// Where each matrix begins. That of the codes is first.
pub const SITUATIONS_AT: usize = CODES * CODE_WEIGHTS;
pub const LINES_AT: usize = SITUATIONS_AT + (1 << SIGNS);
pub const HIDDEN_AT: usize = LINES_AT + KEYS * CHANNELS;
pub const VALUE_AT: usize = HIDDEN_AT + (WIDTH + SIGNS + 1) * HIDDEN;
pub const TASTES_AT: usize = VALUE_AT + HIDDEN;
pub const END: usize = TASTES_AT + (HIDDEN + 1) * WIDTH;

/// The number of weights.
pub fn size(has_network: bool) -> usize {
    if has_network { END } else { LINES_AT }
}

pub fn matrices(weights: &[f32]) -> BTreeMap<String, Matrix> {
    let all = [
        ("codes", 0..SITUATIONS_AT, CODE_WEIGHTS),
        ("situations", SITUATIONS_AT..LINES_AT, 1),
        ("lines", LINES_AT..HIDDEN_AT, CHANNELS),
        ("hidden", HIDDEN_AT..VALUE_AT, HIDDEN),
        ("value", VALUE_AT..TASTES_AT, HIDDEN),
        ("tastes", TASTES_AT..END, WIDTH),
    ];
    let matrix = |(name, part, columns): (&str, std::ops::Range<usize>, _)| {
        Some((name.to_owned(), Matrix { columns, values: weights.get(part)?.to_vec() }))
    };
    all.into_iter().filter_map(matrix).collect()
}

#[inline(always)]
fn row<const N: usize>(weights: &[f32], matrix: usize, row: usize) -> &[f32; N] {
    weights[matrix + row * N..].first_chunk().expect("a whole row")
}

#[inline(always)]
fn row_mut<const N: usize>(weights: &mut [f32], matrix: usize, row: usize) -> &mut [f32; N] {
    weights[matrix + row * N..].first_chunk_mut().expect("a whole row")
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    let (mut new, row) = (*sums, *row);
    for at in 0..N {
        new[at] += factor * row[at];
    }
    *sums = new;
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for at in 0..N {
        sums[at % 8] += left[at] * right[at];
    }
    sums.iter().sum()
}

/// The loss of some lessons, and its gradient.
pub struct Pass<'a> {
    weights: &'a [f32],
    /// The sums of the gradient by each weight.
    pub slopes: Vec<f32>,
    /// The sums of the value's cross-entropy and of the best move's, and the lessons that had each.
    pub losses: [f64; 2],
    pub counts: [u64; 2],
    /// Of the lesson at hand: each spot's units, and its appeal or, later, the gradient by that.
    units: Vec<[f32; WIDTH]>,
    appeals: Vec<f32>,
    inputs: [f32; WIDTH + SIGNS + 1],
    hidden: [f32; HIDDEN + 1],
    taste: [f32; WIDTH],
}

/// The places of a spot's two weights from `column` on: by the mover's code, and by the other's.
#[inline(always)]
fn places(spot: &Spot, column: usize) -> [usize; 2] {
    let [own, other] = spot.codes;
    [usize::from(own) * CODE_WEIGHTS + column, usize::from(other) * CODE_WEIGHTS + column + 1]
}

impl<'a> Pass<'a> {
    pub fn new(weights: &'a [f32]) -> Pass<'a> {
        Pass {
            weights,
            slopes: vec![0.0; weights.len()],
            losses: [0.0; 2],
            counts: [0; 2],
            units: Vec::new(),
            appeals: Vec::new(),
            inputs: [0.0; _],
            hidden: [0.0; _],
            taste: [0.0; _],
        }
    }

    #[inline(always)]
    pub fn add(&mut self, lesson: &Lesson) {
        let (weights, has_network) = (self.weights, self.weights.len() == END);
        let column = 2 + 2 * lesson.pressure;
        let pair = |[own, other]: [usize; 2]| weights[own] + weights[other];
        let mut logit = weights[SITUATIONS_AT + lesson.situation];
        self.appeals.clear();
        for spot in &lesson.spots {
            logit += pair(places(spot, 0));
            self.appeals.push(if spot.is_candidate { pair(places(spot, column)) } else { -1e9 });
        }
        if has_network {
            logit += self.forward(lesson);
        }

        let slope = self.errors(lesson, logit);
        self.slopes[SITUATIONS_AT + lesson.situation] += slope;
        for (spot, &appeal) in lesson.spots.iter().zip(&self.appeals) {
            places(spot, 0).into_iter().for_each(|place| self.slopes[place] += slope);
            places(spot, column).into_iter().for_each(|place| self.slopes[place] += appeal);
        }
        if has_network {
            self.backward(lesson, slope);
        }
    }

    /// Counts the losses. Turns the appeals into the gradient by them, and returns that by the logit.
    #[inline(always)]
    fn errors(&mut self, lesson: &Lesson, logit: f32) -> f32 {
        let softplus = logit.max(0.0) + (-logit.abs()).exp().ln_1p();
        self.losses[0] += f64::from(softplus - lesson.chance * logit);
        self.counts[0] += 1;
        if let Some(best) = lesson.best {
            let top = self.appeals.iter().copied().fold(f32::MIN, f32::max);
            let missed = top - self.appeals[best];
            for appeal in &mut self.appeals {
                *appeal = if *appeal > top - 12.0 { (*appeal - top).exp() } else { 0.0 };
            }
            let (total, weight): (f32, f32) = (self.appeals.iter().sum(), crate::knob(3, 0.25));
            self.appeals.iter_mut().for_each(|appeal| *appeal *= weight / total);
            self.appeals[best] -= weight;
            self.losses[1] += f64::from(missed + total.ln());
            self.counts[1] += 1;
        } else {
            self.appeals.fill(0.0);
        }
        1.0 / (1.0 + (-logit).exp()) - lesson.chance
    }

    /// Adds the network's part to the appeals, and returns its part of the logit.
    #[inline(always)]
    fn forward(&mut self, lesson: &Lesson) -> f32 {
        let (weights, mut pool) = (self.weights, [0.0; WIDTH]);
        self.units.clear();
        for spot in &lesson.spots {
            let mut units = [0.0; WIDTH];
            for (sums, keys) in units.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(spot.keys) {
                for key in keys {
                    add(sums, row(weights, LINES_AT, key.into()), 1.0);
                }
            }
            for unit in &mut units {
                *unit = unit.clamp(0.0, CEILING);
            }
            add(&mut pool, &units, POOLING);
            self.units.push(units);
        }
        let signs = (0..=SIGNS).map(|sign| ((lesson.situation | 1 << SIGNS) >> sign & 1) as f32);
        self.inputs.iter_mut().zip(pool.into_iter().chain(signs)).for_each(|(to, it)| *to = it);
        let mut hidden = [0.0; HIDDEN];
        for (input, &value) in self.inputs.iter().enumerate() {
            add(&mut hidden, row(weights, HIDDEN_AT, input), value);
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        (self.hidden, self.taste) = ([1.0; _], [0.0; _]);
        self.hidden[..HIDDEN].copy_from_slice(&hidden);
        for (unit, &value) in self.hidden.iter().enumerate() {
            add(&mut self.taste, row(weights, TASTES_AT, unit), value);
        }
        for (appeal, units) in self.appeals.iter_mut().zip(&self.units) {
            *appeal += dot(units, &self.taste);
        }
        dot(&hidden, row(weights, VALUE_AT, 0))
    }

    #[inline(always)]
    fn backward(&mut self, lesson: &Lesson, slope: f32) {
        let (weights, slopes, mut by_taste) = (self.weights, &mut self.slopes[..], [0.0; WIDTH]);
        for (units, &appeal) in self.units.iter().zip(&self.appeals) {
            add(&mut by_taste, units, appeal);
        }
        let mut by_hidden = [0.0; HIDDEN];
        for (unit, &value) in self.hidden.iter().enumerate().filter(|it| *it.1 > 0.0) {
            add(row_mut(slopes, TASTES_AT, unit), &by_taste, value);
            if unit < HIDDEN {
                slopes[VALUE_AT + unit] += slope * value;
                by_hidden[unit] =
                    slope * weights[VALUE_AT + unit] + dot(&by_taste, row(weights, TASTES_AT, unit));
            }
        }
        let mut by_pool = [0.0; WIDTH];
        for (input, &value) in self.inputs.iter().enumerate() {
            add(row_mut(slopes, HIDDEN_AT, input), &by_hidden, value);
            if input < WIDTH {
                by_pool[input] = POOLING * dot(&by_hidden, row(weights, HIDDEN_AT, input));
            }
        }
        for ((spot, units), &appeal) in lesson.spots.iter().zip(&self.units).zip(&self.appeals) {
            let mut by_units = by_pool;
            add(&mut by_units, &self.taste, appeal);
            for unit in 0..WIDTH {
                let is_clipped = (units[unit] <= 0.0) | (units[unit] >= CEILING);
                by_units[unit] = if is_clipped { 0.0 } else { by_units[unit] };
            }
            for (by_sum, keys) in by_units.as_chunks::<CHANNELS>().0.iter().zip(spot.keys) {
                for key in keys {
                    add(row_mut(slopes, LINES_AT, key.into()), by_sum, 1.0);
                }
            }
        }
    }
}
