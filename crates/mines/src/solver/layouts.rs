//! Counting the ways to fill the frontier, and drawing one of them.
//!
//! Squares are decided one at a time. Partial layouts that leave the begun numbers with the same
//! needs can be finished in the same ways, so they are merged, and counted by their mines.

use std::collections::HashMap;

use ludoteca_core::Rng;

use super::NoLayout;
use super::frontier::Step;

/// The most memory for counts, in units of eight bytes: about 100 MB.
const MAX_WORDS: usize = 12_000_000;
/// What a class takes beside its counts, in those units.
const CLASS_WORDS: usize = 12;

/// The partial layouts that leave the same needs.
struct Class {
    /// The need of each begun number, in its slot.
    needs: u128,
    /// The class of the step before, for this step's square being safe and being a mine.
    from: [Option<u32>; 2],
    fewest_mines: usize,
    /// The logarithm of the count of layouts, by their mines from `fewest_mines` up. Counts pass
    /// the range of an `f64` on large boards.
    ln_counts: Vec<f64>,
}

impl Class {
    fn ln_count(&self, mines: Option<usize>) -> f64 {
        let count =
            mines.and_then(|mines| self.ln_counts.get(mines.checked_sub(self.fewest_mines)?));
        count.copied().unwrap_or(f64::NEG_INFINITY)
    }

    /// The logarithm of the count of its layouts of `mines` mines in which the last square is safe,
    /// and in which it is a mine.
    fn ln_ways(&self, before: &[Class], mines: usize) -> [f64; 2] {
        [0, 1].map(|last| {
            let count = |class: u32| before[class as usize].ln_count(mines.checked_sub(last));
            self.from[last].map_or(f64::NEG_INFINITY, count)
        })
    }
}

/// The needs after deciding `step`'s square, unless that leaves a number over or short.
fn needs_after(mut needs: u128, step: &Step, is_mine: usize) -> Option<u128> {
    for touch in &step.touches {
        needs += u128::from(touch.starts_with) << touch.shift;
        let left = ((needs >> touch.shift) as usize & 15).checked_sub(is_mine)?;
        if left > touch.room.into() {
            return None;
        }
        needs -= (is_mine as u128) << touch.shift;
    }
    Some(needs)
}

/// The classes after `step`, given those `before` it.
fn advance(before: &[Class], step: &Step) -> Vec<Class> {
    let (mut classes, mut places) = (Vec::new(), HashMap::new());
    for (source, class) in before.iter().enumerate() {
        for is_mine in [0, 1] {
            let Some(needs) = needs_after(class.needs, step, is_mine) else { continue };
            let place = *places.entry(needs).or_insert_with(|| {
                classes.push(Class { needs, from: [None; 2], fewest_mines: 0, ln_counts: vec![] });
                classes.len() - 1
            });
            classes[place].from[is_mine] = Some(source as u32);
        }
    }
    for class in &mut classes {
        let spans = (0..2).filter_map(|last| {
            let source = &before[class.from[last]? as usize];
            Some((source.fewest_mines + last, source.fewest_mines + last + source.ln_counts.len()))
        });
        let (start, end) = spans.fold((usize::MAX, 0), |a, b| (a.0.min(b.0), a.1.max(b.1)));
        class.fewest_mines = start;
        class.ln_counts = (start..end).map(|mines| ln_sum(class.ln_ways(before, mines))).collect();
    }
    classes
}

fn ln_sum([a, b]: [f64; 2]) -> f64 {
    let (low, high) = (a.min(b), a.max(b));
    if low == f64::NEG_INFINITY { high } else { high + (low - high).exp().ln_1p() }
}

/// An index, with a chance in proportion to the exponential of its weight. `None` if all are zero.
fn pick(ln_weights: &[f64], rng: &mut Rng) -> Option<usize> {
    let (mut picked, mut ln_total) = (None, f64::NEG_INFINITY);
    for (index, &weight) in ln_weights.iter().enumerate().filter(|(_, weight)| weight.is_finite()) {
        ln_total = ln_sum([ln_total, weight]);
        if rng.fraction() < (weight - ln_total).exp() {
            picked = Some(index);
        }
    }
    picked
}

/// The frontier's mines in a uniformly random layout of `mines` mines, of which the rest lie on
/// `beyond` other squares.
pub fn draw(
    steps: &[Step],
    mines: usize,
    beyond: usize,
    rng: &mut Rng,
) -> Result<Vec<usize>, NoLayout> {
    let nothing = Class { needs: 0, from: [None; 2], fewest_mines: 0, ln_counts: vec![0.0] };
    let (mut layers, mut words) = (vec![vec![nothing]], 0);
    for (done, step) in steps.iter().enumerate() {
        let layer = advance(&layers[done], step);
        words += layer.iter().map(|class| CLASS_WORDS + class.ln_counts.len()).sum::<usize>();
        if words > MAX_WORDS {
            return Err(NoLayout::TooHard);
        }
        layers.push(layer);
    }

    // Every number is finished, so at most one class is left.
    let mut class = layers[steps.len()].first().ok_or(NoLayout::Impossible)?;
    let mut ln_choices = 0.0;
    let weigh = |rest: usize| {
        let weight = ln_choices + class.ln_count(Some(mines - rest));
        ln_choices += ((beyond - rest) as f64 / (rest + 1) as f64).ln();
        weight
    };
    let by_rest: Vec<f64> = (0..=beyond.min(mines)).map(weigh).collect();
    let mut left = mines - pick(&by_rest, rng).ok_or(NoLayout::Impossible)?;
    let mut laid = Vec::new();
    for (step, before) in steps.iter().zip(&layers).rev() {
        let last = pick(&class.ln_ways(before, left), rng).expect("a counted layout has a past");
        class = &before[class.from[last].expect("a counted layout has a past") as usize];
        left -= last;
        laid.extend((last == 1).then_some(step.index));
    }
    Ok(laid)
}
