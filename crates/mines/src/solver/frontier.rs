//! The closed squares that touch a number, put in an order that keeps few numbers undecided at once.

use super::NoLayout;
use crate::{Cell, View};

/// The most numbers that can be undecided at once: each has four bits of a `u128`.
const SLOTS: usize = 32;

/// One number's part in deciding a square.
pub struct Touch {
    /// Where its count of mines still to find is kept, in bits.
    pub shift: u32,
    /// That count, if this is the first of its squares to be decided; otherwise 0.
    pub starts_with: u8,
    /// Its squares that are still undecided after this one.
    pub room: u8,
}

/// One square to decide.
pub struct Step {
    pub index: usize,
    pub touches: Vec<Touch>,
}

pub struct Frontier {
    /// The mines that single numbers make certain.
    pub layout: Vec<bool>,
    /// The other closed squares that touch a number.
    pub steps: Vec<Step>,
    /// The closed squares that touch none.
    pub beyond: Vec<usize>,
}

/// The squares that are undecided, and the mines found so far.
struct Progress<'a> {
    view: &'a View,
    undecided: Vec<bool>,
    layout: Vec<bool>,
}

impl Progress<'_> {
    fn undecided_around(&self, index: usize) -> impl Iterator<Item = usize> {
        self.view.field.around(index).into_iter().filter(|&other| self.undecided[other])
    }

    fn numbers_around(&self, index: usize) -> Vec<usize> {
        let around = self.view.field.around(index).into_iter();
        around.filter(|&other| matches!(self.view.cells[other], Cell::Number(_))).collect()
    }

    /// The mines that the number on `index` has still to find.
    fn need(&self, index: usize) -> Result<u8, NoLayout> {
        let Cell::Number(number) = self.view.cells[index] else { return Ok(0) };
        let need = number.checked_sub(self.view.field.count(&self.layout, index));
        need.filter(|&need| usize::from(need) <= self.undecided_around(index).count())
            .ok_or(NoLayout::Impossible)
    }

    /// Decides the squares of every number that needs none of them or all.
    fn settle_single_numbers(&mut self, mut pending: Vec<usize>) -> Result<(), NoLayout> {
        while let Some(number) = pending.pop() {
            let need = usize::from(self.need(number)?);
            let squares: Vec<usize> = self.undecided_around(number).collect();
            if need == 0 || need == squares.len() {
                for square in squares {
                    (self.undecided[square], self.layout[square]) = (false, need > 0);
                    pending.extend(self.numbers_around(square));
                }
            }
        }
        Ok(())
    }

    /// The undecided squares connected to the number on `first`, in an order that follows a thin
    /// frontier well: always one of the begun number that is nearest to being finished.
    fn trace(&mut self, first: usize) -> Vec<usize> {
        let (mut order, mut begun) = (Vec::new(), vec![first]);
        loop {
            begun.retain(|&number| self.undecided_around(number).next().is_some());
            let nearest = begun.iter().min_by_key(|&&number| self.undecided_around(number).count());
            let Some(index) = nearest.and_then(|&number| self.undecided_around(number).next())
            else {
                order.iter().for_each(|&index| self.undecided[index] = true);
                return order;
            };
            self.undecided[index] = false;
            order.push(index);
            let numbers =
                self.numbers_around(index).into_iter().filter(|number| !begun.contains(number));
            begun.append(&mut numbers.collect());
        }
    }

    /// The steps that decide the squares in `order`, with a measure of the work that they will be.
    /// `None` if too many numbers are begun at once.
    fn steps(&self, order: &[usize]) -> Option<(u64, Vec<Step>)> {
        // Each begun number, with its squares still to decide.
        let mut slots: [Option<(usize, u8)>; SLOTS] = [None; SLOTS];
        let (mut work, mut steps) = (0, Vec::new());
        for &index in order {
            let mut touches = Vec::new();
            for number in self.numbers_around(index) {
                let begun =
                    slots.iter().position(|slot| slot.is_some_and(|(own, _)| own == number));
                let slot = begun.or(slots.iter().position(Option::is_none))?;
                let starts_with = if begun.is_some() { 0 } else { self.need(number).ok()? };
                let (_, room) = slots[slot]
                    .get_or_insert((number, self.undecided_around(number).count() as u8));
                *room -= 1;
                touches.push(Touch { shift: 4 * slot as u32, starts_with, room: *room });
            }
            slots = slots.map(|slot| slot.filter(|&(_, room)| room > 0));
            work += 1 << slots.iter().flatten().count();
            steps.push(Step { index, touches });
        }
        Some((work, steps))
    }

    /// The steps for the squares connected to the number on `first`. A thick frontier is better
    /// swept by rows or by columns than traced, so this takes the least work of the three.
    fn decide_from(&mut self, first: usize) -> Result<Vec<Step>, NoLayout> {
        let traced = self.trace(first);
        let (mut by_rows, mut by_columns) = (traced.clone(), traced.clone());
        by_rows.sort_unstable();
        by_columns.sort_unstable_by_key(|&index| (index % self.view.field.stride(), index));
        let plans =
            [&traced, &by_rows, &by_columns].into_iter().filter_map(|order| self.steps(order));
        let (_, steps) = plans.min_by_key(|&(work, _)| work).ok_or(NoLayout::TooHard)?;
        traced.iter().for_each(|&index| self.undecided[index] = false);
        Ok(steps)
    }
}

impl Frontier {
    pub fn new(view: &View) -> Result<Frontier, NoLayout> {
        let undecided = view.cells.iter().map(|cell| cell.is_closed()).collect();
        let mut progress = Progress { view, undecided, layout: vec![false; view.field.len()] };
        let numbers = view.field.indices().filter(|&index| !view.cells[index].is_closed());
        let numbers: Vec<usize> = numbers.collect();
        progress.settle_single_numbers(numbers.clone())?;
        let mut steps = Vec::new();
        for number in numbers {
            steps.extend(progress.decide_from(number)?);
        }
        let beyond = view.field.indices().filter(|&index| progress.undecided[index]).collect();
        Ok(Frontier { layout: progress.layout, steps, beyond })
    }
}
