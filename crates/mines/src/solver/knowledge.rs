//! What is known of each square, and the two rules that need no counting: one number, and two
//! numbers that overlap.

use super::NoLayout;
use crate::field::{Cell, Field, key_of};
use crate::rules::View;

/// What is known of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Unknown,
    /// Safe, but its number is not known.
    Safe,
    Mine,
    Number,
    Border,
}

/// A square and its surroundings. A mask has a bit for each neighbour, in [`Field::around`]'s order.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub fact: Fact,
    /// The neighbours that are unknown, as a mask and as a count.
    pub unknown: u8,
    pub room: u8,
    /// The neighbours that show a number.
    pub numbers: u8,
    /// Its number, if it has one, less the known mines around it.
    pub need: i8,
    /// Whether it changed since it was last compared with the numbers near it.
    is_fresh: bool,
}

/// The places of the bits of a mask.
#[inline]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        place
    })
}

/// A neighbourhood's mask in a window of 8 by 8 squares, a byte a row. Its own square lies `step`
/// (right, up) from the window's fourth row and column, so that nearby masks can be compared.
#[inline]
pub fn window(mask: u8, (right, up): (isize, isize)) -> u64 {
    let mask = u64::from(mask);
    let block = mask & 7 | (mask & 8) << 5 | (mask & 16) << 6 | (mask & 0xe0) << 11;
    block << (18 + right + 8 * up)
}

/// The step (right, up) to each neighbour.
pub const STEPS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// The step to each square that can share a neighbour.
pub const NEAR: [(isize, isize); 24] = {
    let (mut steps, mut at) = ([(0, 0); 24], 0);
    while at < 24 {
        let place = (at + at / 12) as isize;
        steps[at] = (place % 5 - 2, place / 5 - 2);
        at += 1;
    }
    steps
};

/// What two numbers prove together, as masks in a window around the first.
#[derive(Clone, Copy)]
pub struct Overlap {
    pub other: usize,
    pub safe: u64,
    pub mines: u64,
}

/// A point to which knowledge can go back.
#[derive(Clone, Copy)]
pub struct Mark {
    decided: usize,
    numbers: usize,
    safe: usize,
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    pub field: Field,
    pub spots: Vec<Spot>,
    /// The unknown squares, and the mines among them. That is negative if too many were found.
    pub unknown: usize,
    pub mines_left: isize,
    /// Equal to the key of a view that shows the same numbers.
    pub key: u64,
    /// Every number that touches an unknown square, among some that no longer do.
    pub numbers: Vec<usize>,
    /// Every safe square that has no number yet, among some that have.
    safe: Vec<usize>,
    /// The squares in the order in which they were decided.
    decided: Vec<usize>,
    /// The numbers that need none or all of their unknown neighbours, or cannot be met.
    ripe: Vec<usize>,
    offsets: [isize; 8],
}

impl Knowledge {
    /// A board of which only the count of mines is known.
    pub fn new(field: Field, mines: usize) -> Knowledge {
        let border =
            Spot { fact: Fact::Border, unknown: 0, room: 8, numbers: 0, need: 0, is_fresh: false };
        let (mut spots, cells) = (vec![border; field.len()], field.covered());
        for index in field.indices() {
            let around = field.around(index).map(|other| cells[other] != Cell::Border);
            let unknown = around.iter().rev().fold(0, |mask, &is_on| mask << 1 | u8::from(is_on));
            let room = unknown.count_ones() as u8;
            spots[index] = Spot { fact: Fact::Unknown, unknown, room, ..border };
        }
        Knowledge {
            field,
            spots,
            unknown: field.size.area(),
            mines_left: mines as isize,
            key: 0,
            numbers: Vec::new(),
            safe: Vec::new(),
            decided: Vec::new(),
            ripe: Vec::new(),
            offsets: STEPS.map(|(right, up)| right + up * field.stride() as isize),
        }
    }

    /// The numbers of `view`, with nothing deduced yet. Flags count for nothing.
    pub fn of(view: &View, mines: usize) -> Knowledge {
        let mut known = Knowledge::new(view.field, mines);
        for index in view.field.indices() {
            if let Cell::Number(number) = view.cells[index] {
                known.reveal(index, number);
            }
        }
        known
    }

    #[inline]
    pub fn fact(&self, index: usize) -> Fact {
        self.spots[index].fact
    }

    #[inline]
    pub fn neighbour(&self, index: usize, place: usize) -> usize {
        index.wrapping_add_signed(self.offsets[place & 7])
    }

    /// The neighbours of `index` in `mask`.
    #[inline]
    pub fn around(&self, index: usize, mask: u8) -> impl Iterator<Item = usize> + use<> {
        let offsets = self.offsets;
        bits(mask).map(move |place| index.wrapping_add_signed(offsets[place & 7]))
    }

    /// The square a step of at most two away, or a border square if that is off the board.
    #[inline]
    pub fn near(&self, index: usize, (right, up): (isize, isize)) -> usize {
        let other = index.wrapping_add_signed(right + up * self.field.stride() as isize);
        if other < self.spots.len() { other } else { 0 }
    }

    /// The squares of a mask in a window around `index`.
    pub fn in_window(&self, index: usize, mask: u64) -> impl Iterator<Item = usize> + use<> {
        let stride = self.field.stride();
        bits(mask).map(move |place| index + place % 8 + place / 8 * stride - 3 * stride - 3)
    }

    pub fn unknown_squares(&self) -> impl Iterator<Item = usize> {
        (0..self.spots.len()).filter(|&index| self.fact(index) == Fact::Unknown)
    }

    pub fn closed_squares(&self) -> impl Iterator<Item = usize> {
        self.field.indices().filter(|&index| self.fact(index) != Fact::Number)
    }

    /// Notes that an unknown square is a mine, or is safe.
    #[inline]
    pub fn decide(&mut self, index: usize, is_mine: bool) {
        debug_assert_eq!(self.fact(index), Fact::Unknown);
        self.spots[index].fact = if is_mine { Fact::Mine } else { Fact::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(is_mine);
        self.decided.push(index);
        if !is_mine {
            self.safe.push(index);
        }
        for (place, other) in self.field.around(index).into_iter().enumerate() {
            let spot = &mut self.spots[other];
            spot.unknown &= !(128 >> place);
            spot.room -= 1;
            spot.need -= i8::from(is_mine);
            spot.is_fresh = true;
        }
        self.around(index, self.spots[index].numbers).for_each(|number| self.review(number));
    }

    /// Queues a number if it now decides its squares.
    #[inline]
    fn review(&mut self, number: usize) {
        let Spot { need, room, .. } = self.spots[number];
        if (need <= 0) != (need >= room as i8) {
            self.ripe.push(number);
        }
    }

    /// Notes the number on a square that is unknown or safe.
    #[inline]
    pub fn reveal(&mut self, index: usize, number: u8) {
        if self.fact(index) == Fact::Unknown {
            self.decide(index, false);
        }
        self.heed(index, true);
        self.key ^= key_of(index, number);
        self.numbers.push(index);
        self.amend(index, number as i8);
    }

    /// Changes a number by `change`.
    #[inline]
    pub fn amend(&mut self, number: usize, change: i8) {
        self.spots[number].need += change;
        self.spots[number].is_fresh = true;
        self.review(number);
    }

    /// Makes a safe square count as a number, or a number as a mere safe square.
    #[inline]
    pub fn heed(&mut self, index: usize, is_heeded: bool) {
        self.spots[index].fact = if is_heeded { Fact::Number } else { Fact::Safe };
        for (place, other) in self.field.around(index).into_iter().enumerate() {
            let numbers = &mut self.spots[other].numbers;
            *numbers = *numbers & !(128 >> place) | u8::from(is_heeded) << (7 - place);
        }
    }

    /// A square that is known to be safe and has no number yet.
    #[inline]
    pub fn next_safe(&mut self) -> Option<usize> {
        while self.safe.pop_if(|index| self.spots[*index].fact != Fact::Safe).is_some() {}
        self.safe.last().copied()
    }

    /// Every such square, the latest first.
    pub fn safe_squares(&self) -> impl Iterator<Item = usize> {
        self.safe.iter().rev().copied().filter(|&index| self.fact(index) == Fact::Safe)
    }

    /// A number that needs none or all of its unknown neighbours, of which it has some.
    #[inline]
    pub fn next_ripe(&mut self) -> Result<Option<usize>, NoLayout> {
        while let Some(number) = self.ripe.pop() {
            let Spot { need, room, .. } = self.spots[number];
            if need < 0 || need > room as i8 {
                return Err(NoLayout::Impossible);
            }
            if room > 0 && (need == 0 || need == room as i8) {
                return Ok(Some(number));
            }
        }
        if (0..=self.unknown as isize).contains(&self.mines_left) {
            Ok(None)
        } else {
            Err(NoLayout::Impossible)
        }
    }

    /// Decides all that single numbers decide.
    pub fn use_single_numbers(&mut self) -> Result<(), NoLayout> {
        while let Some(number) = self.next_ripe()? {
            let Spot { need, unknown, .. } = self.spots[number];
            self.around(number, unknown).for_each(|index| self.decide(index, need > 0));
        }
        Ok(())
    }

    /// What `number` proves with one near it. If one needs more than the other by as many mines as
    /// it has squares of its own, those are mines, and the other's own squares are safe.
    pub fn overlap(&self, number: usize) -> Option<Overlap> {
        let first = self.spots[number];
        let squares = window(first.unknown, (0, 0));
        NEAR.into_iter().find_map(|step| {
            let other = self.near(number, step);
            let second = self.spots[other];
            let others = window(second.unknown, step);
            if second.fact != Fact::Number || squares & others == 0 || squares == others {
                return None;
            }
            let (own, theirs) = (squares & !others, others & !squares);
            let lead = first.need - second.need;
            if lead == own.count_ones() as i8 {
                Some(Overlap { other, safe: theirs, mines: own })
            } else {
                (-lead == theirs.count_ones() as i8).then_some(Overlap {
                    other,
                    safe: own,
                    mines: theirs,
                })
            }
        })
    }

    /// A number that proves something with one near it, and what.
    pub fn next_overlap(&mut self) -> Option<(usize, Overlap)> {
        self.forget_finished_numbers();
        for &number in self.numbers.iter().rev() {
            if self.spots[number].is_fresh {
                if let Some(overlap) = self.overlap(number) {
                    return Some((number, overlap));
                }
                self.spots[number].is_fresh = false;
            }
        }
        None
    }

    pub fn forget_finished_numbers(&mut self) {
        self.numbers.retain(|&number| self.spots[number].room > 0);
    }

    /// Uses one number and two until some square is known to be safe, and returns it.
    #[inline]
    pub fn use_nearby_numbers(&mut self) -> Result<Option<usize>, NoLayout> {
        loop {
            self.use_single_numbers()?;
            if let Some(safe) = self.next_safe() {
                return Ok(Some(safe));
            }
            let Some((number, overlap)) = self.next_overlap() else { return Ok(None) };
            self.in_window(number, overlap.safe).for_each(|index| self.decide(index, false));
            self.in_window(number, overlap.mines).for_each(|index| self.decide(index, true));
        }
    }

    /// Whether every safe square is known.
    pub fn is_cleared(&self) -> bool {
        self.unknown as isize == self.mines_left
    }

    pub fn mark(&self) -> Mark {
        Mark { decided: self.decided.len(), numbers: self.numbers.len(), safe: self.safe.len() }
    }

    /// The decided squares, the earliest first.
    pub fn decided(&self) -> &[usize] {
        &self.decided
    }

    /// The squares decided since `mark`.
    pub fn decided_since(&self, mark: Mark) -> &[usize] {
        &self.decided[mark.decided..]
    }

    /// The numbers revealed since `mark`.
    pub fn revealed_since(&self, mark: Mark) -> &[usize] {
        &self.numbers[mark.numbers..]
    }

    /// Takes back a supposition: what was revealed, decided and found by single numbers since `mark`.
    pub fn go_back(&mut self, mark: Mark) {
        self.ripe.clear();
        self.safe.truncate(mark.safe);
        while self.numbers.len() > mark.numbers {
            let index = self.numbers.pop().expect("there are more than none");
            let around = self.field.around(index);
            let mines =
                around.iter().filter(|&&other| self.fact(other) == Fact::Mine).count() as i8;
            self.key ^= key_of(index, (self.spots[index].need + mines) as u8);
            self.spots[index].need = -mines;
            self.heed(index, false);
        }
        for index in self.decided.drain(mark.decided..) {
            let is_mine = self.spots[index].fact == Fact::Mine;
            self.spots[index].fact = Fact::Unknown;
            self.unknown += 1;
            self.mines_left += isize::from(is_mine);
            for (place, other) in self.field.around(index).into_iter().enumerate() {
                let spot = &mut self.spots[other];
                spot.unknown |= 128 >> place;
                spot.room += 1;
                spot.need += i8::from(is_mine);
            }
        }
    }
}
