//! The closed squares that touch a number, put in an order that keeps few numbers undecided at once.

use super::NoLayout;
use crate::{Cell, View};

/// The most numbers that can be undecided at once: each has four bits of a `u128`.
const SLOTS: u32 = 32;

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

    /// Orders the squares connected to the number on `first`: always one of the begun number that
    /// is nearest to being finished.
    fn order_from(&mut self, first: usize, steps: &mut Vec<Step>) -> Result<(), NoLayout> {
        let mut slots: Vec<Option<usize>> = vec![None; SLOTS as usize];
        let mut next = self.undecided_around(first).next();
        while let Some(index) = next {
            let mut touches = Vec::new();
            for number in self.numbers_around(index) {
                let begun = slots.iter().position(|&slot| slot == Some(number));
                let slot =
                    begun.or(slots.iter().position(Option::is_none)).ok_or(NoLayout::TooHard)?;
                slots[slot] = Some(number);
                let starts_with = if begun.is_some() { 0 } else { self.need(number)? };
                let room = self.undecided_around(number).count() as u8 - 1;
                touches.push(Touch { shift: 4 * slot as u32, starts_with, room });
            }
            self.undecided[index] = false;
            for touch in touches.iter().filter(|touch| touch.room == 0) {
                slots[touch.shift as usize / 4] = None;
            }
            steps.push(Step { index, touches });
            let nearest =
                slots.iter().flatten().min_by_key(|&&n| (self.undecided_around(n).count(), n));
            next = nearest.and_then(|&number| self.undecided_around(number).next());
        }
        Ok(())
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
            progress.order_from(number, &mut steps)?;
        }
        let beyond = view.field.indices().filter(|&index| progress.undecided[index]).collect();
        Ok(Frontier { layout: progress.layout, steps, beyond })
    }
}
