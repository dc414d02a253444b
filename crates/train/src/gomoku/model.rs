//! Gomoku's tables and network as one list of floats, with the gradient of a lesson's loss.

use ludoteca_gomoku::practice::{
    CEILING, CHANNELS, CODE_WEIGHTS, CODES, HIDDEN, Judge, KEYS, Lesson, POOLING, SIGNS, Spot,
    WIDTH,
};
use ludoteca_search::Weights;

use crate::rows::{self, add, dot, row, row_mut, surprise};

/// Where each matrix begins. That of the codes is first.
pub const SITUATIONS_AT: usize = CODES * CODE_WEIGHTS;
pub const LINES_AT: usize = SITUATIONS_AT + (1 << SIGNS);
pub const HIDDEN_AT: usize = LINES_AT + KEYS * CHANNELS;
pub const VALUE_AT: usize = HIDDEN_AT + (WIDTH + SIGNS + 1) * HIDDEN;
pub const TASTES_AT: usize = VALUE_AT + HIDDEN;
pub const END: usize = TASTES_AT + (HIDDEN + 1) * WIDTH;

/// What the best move's loss counts for beside the value's.
const MOVE_WEIGHT: f32 = 0.25;

/// The number of weights.
pub fn size(has_network: bool) -> usize {
    if has_network { END } else { LINES_AT }
}

pub fn file(weights: &[f32]) -> Weights {
    let all = [
        ("codes", 0..SITUATIONS_AT, CODE_WEIGHTS),
        ("situations", SITUATIONS_AT..LINES_AT, 1),
        ("lines", LINES_AT..HIDDEN_AT, CHANNELS),
        ("hidden", HIDDEN_AT..VALUE_AT, HIDDEN),
        ("value", VALUE_AT..TASTES_AT, HIDDEN),
        ("tastes", TASTES_AT..END, WIDTH),
    ];
    rows::file(Judge::KIND, weights, &all)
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
        let (loss, slope) = surprise(logit, lesson.chance);
        self.losses[0] += loss;
        self.counts[0] += 1;
        if let Some(best) = lesson.best {
            let top = self.appeals.iter().copied().fold(f32::MIN, f32::max);
            let missed = top - self.appeals[best];
            for appeal in &mut self.appeals {
                *appeal = if *appeal > top - 12.0 { (*appeal - top).exp() } else { 0.0 };
            }
            let total: f32 = self.appeals.iter().sum();
            self.appeals.iter_mut().for_each(|appeal| *appeal *= MOVE_WEIGHT / total);
            self.appeals[best] -= MOVE_WEIGHT;
            self.losses[1] += f64::from(missed + total.ln());
            self.counts[1] += 1;
        } else {
            self.appeals.fill(0.0);
        }
        slope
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
                by_hidden[unit] = slope * weights[VALUE_AT + unit]
                    + dot(&by_taste, row(weights, TASTES_AT, unit));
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
