//! What is known of each square, and the two rules that need no counting: one number, and two
//! numbers that overlap.

use super::limit::NoLayout;
use crate::field::{Cell, Minefield, key_of};
use crate::view::View;

/// What is known of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unknown,
    /// Safe, but its number is not known.
    Safe,
    Mine,
    Number,
    Border,
}

/// A square and its surroundings. A mask has a bit for each neighbour, in the order of
/// [`Minefield::around`].
#[derive(Clone, Copy, Debug)]
pub struct SquareInfo {
    pub status: Status,
    /// The neighbours that are unknown, as a mask and as a count.
    pub unknown: u8,
    pub unknown_count: u8,
    /// The neighbours that show a number.
    pub numbers: u8,
    /// Its number, if it has one, minus the known mines around it.
    pub mines_needed: i8,
    /// Whether it changed since it was last compared with the numbers near it.
    is_dirty: bool,
}

/// The indices of the set bits of a mask.
#[inline]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Places a mask of neighbours in a window of 8 by 8 squares, with a byte for each row. The mask's
/// own square is `(right, up)` from the window's fourth row and column. This lets the masks of
/// nearby squares be compared.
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
pub const NEAR_STEPS: [(isize, isize); 24] = {
    let (mut steps, mut at) = ([(0, 0); 24], 0);
    while at < 24 {
        let bit = (at + at / 12) as isize;
        steps[at] = (bit % 5 - 2, bit / 5 - 2);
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

/// A state that [`Knowledge::rollback`] can return to.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    decided: usize,
    numbers: usize,
    safe: usize,
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    pub field: Minefield,
    pub infos: Vec<SquareInfo>,
    /// The number of unknown squares.
    pub unknown: usize,
    /// The number of mines among them. It is negative if too many were found.
    pub mines_left: isize,
    /// Equal to the key of a view that shows the same numbers.
    pub key: u64,
    /// Every number that touches an unknown square. It may also hold some that no longer do.
    pub numbers: Vec<usize>,
    /// Every safe square that has no number yet. It may also hold some that now have one.
    safe: Vec<usize>,
    /// The squares in the order in which they were decided.
    decided: Vec<usize>,
    /// The numbers that need none or all of their unknown neighbours, or that cannot be satisfied.
    trivial: Vec<usize>,
    offsets: [isize; 8],
}

impl Knowledge {
    /// A board of which only the number of mines is known.
    pub fn new(field: Minefield, mines: usize) -> Knowledge {
        let border = SquareInfo {
            status: Status::Border,
            unknown: 0,
            unknown_count: 8,
            numbers: 0,
            mines_needed: 0,
            is_dirty: false,
        };
        let (mut infos, cells) = (vec![border; field.len()], field.covered());
        for index in field.indices() {
            let around = field.around(index).map(|other| cells[other] != Cell::Border);
            let unknown = around.iter().rev().fold(0, |mask, &is_on| mask << 1 | u8::from(is_on));
            let unknown_count = unknown.count_ones() as u8;
            infos[index] = SquareInfo { status: Status::Unknown, unknown, unknown_count, ..border };
        }
        Knowledge {
            field,
            infos,
            unknown: field.size.area(),
            mines_left: mines as isize,
            key: 0,
            numbers: Vec::new(),
            safe: Vec::new(),
            decided: Vec::new(),
            trivial: Vec::new(),
            offsets: STEPS.map(|(right, up)| right + up * field.stride() as isize),
        }
    }

    /// The numbers of `view`, with nothing deduced yet. Flags are ignored.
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
    pub fn status(&self, index: usize) -> Status {
        self.infos[index].status
    }

    #[inline]
    pub fn neighbour(&self, index: usize, bit: usize) -> usize {
        index.wrapping_add_signed(self.offsets[bit & 7])
    }

    /// The neighbours of `index` in `mask`.
    #[inline]
    pub fn around(&self, index: usize, mask: u8) -> impl Iterator<Item = usize> + use<> {
        let offsets = self.offsets;
        bits(mask).map(move |bit| index.wrapping_add_signed(offsets[bit & 7]))
    }

    /// The square at a step of at most two in each direction, or a border square if that is off the
    /// board.
    #[inline]
    pub fn near(&self, index: usize, (right, up): (isize, isize)) -> usize {
        let other = index.wrapping_add_signed(right + up * self.field.stride() as isize);
        if other < self.infos.len() { other } else { 0 }
    }

    /// The squares of a mask in a window around `index`.
    pub fn in_window(&self, index: usize, mask: u64) -> impl Iterator<Item = usize> + use<> {
        let stride = self.field.stride();
        bits(mask).map(move |bit| index + bit % 8 + bit / 8 * stride - 3 * stride - 3)
    }

    pub fn unknown_squares(&self) -> impl Iterator<Item = usize> {
        (0..self.infos.len()).filter(|&index| self.status(index) == Status::Unknown)
    }

    pub fn closed_squares(&self) -> impl Iterator<Item = usize> {
        self.field.indices().filter(|&index| self.status(index) != Status::Number)
    }

    /// Records that an unknown square is a mine, or is safe.
    #[inline]
    pub fn decide(&mut self, index: usize, is_mine: bool) {
        debug_assert_eq!(self.status(index), Status::Unknown);
        self.infos[index].status = if is_mine { Status::Mine } else { Status::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(is_mine);
        self.decided.push(index);
        if !is_mine {
            self.safe.push(index);
        }
        for (bit, other) in self.field.around(index).into_iter().enumerate() {
            let info = &mut self.infos[other];
            info.unknown &= !(128 >> bit);
            info.unknown_count -= 1;
            info.mines_needed -= i8::from(is_mine);
            info.is_dirty = true;
        }
        self.around(index, self.infos[index].numbers)
            .for_each(|number| self.queue_if_trivial(number));
    }

    /// Queues a number if it now decides its squares.
    #[inline]
    fn queue_if_trivial(&mut self, number: usize) {
        let SquareInfo { mines_needed, unknown_count, .. } = self.infos[number];
        if (mines_needed <= 0) != (mines_needed >= unknown_count as i8) {
            self.trivial.push(number);
        }
    }

    /// Records the number on a square that is unknown or safe.
    #[inline]
    pub fn reveal(&mut self, index: usize, number: u8) {
        if self.status(index) == Status::Unknown {
            self.decide(index, false);
        }
        self.set_number_active(index, true);
        self.key ^= key_of(index, number);
        self.numbers.push(index);
        self.adjust_number(index, number as i8);
    }

    /// Changes a number by `change`.
    #[inline]
    pub fn adjust_number(&mut self, number: usize, change: i8) {
        self.infos[number].mines_needed += change;
        self.infos[number].is_dirty = true;
        self.queue_if_trivial(number);
    }

    /// Turns a safe square into a number, or a number back into a safe square that constrains
    /// nothing.
    #[inline]
    pub fn set_number_active(&mut self, index: usize, is_active: bool) {
        self.infos[index].status = if is_active { Status::Number } else { Status::Safe };
        for (bit, other) in self.field.around(index).into_iter().enumerate() {
            let numbers = &mut self.infos[other].numbers;
            *numbers = *numbers & !(128 >> bit) | u8::from(is_active) << (7 - bit);
        }
    }

    /// A square that is known to be safe and has no number yet.
    #[inline]
    pub fn next_safe(&mut self) -> Option<usize> {
        while self.safe.pop_if(|index| self.infos[*index].status != Status::Safe).is_some() {}
        self.safe.last().copied()
    }

    /// Every safe square that has no number yet, the latest first.
    pub fn safe_squares(&self) -> impl Iterator<Item = usize> {
        self.safe.iter().rev().copied().filter(|&index| self.status(index) == Status::Safe)
    }

    /// A number that has unknown neighbours, and needs none or all of them.
    #[inline]
    pub fn next_trivial(&mut self) -> Result<Option<usize>, NoLayout> {
        while let Some(number) = self.trivial.pop() {
            let SquareInfo { mines_needed, unknown_count, .. } = self.infos[number];
            if mines_needed < 0 || mines_needed > unknown_count as i8 {
                return Err(NoLayout::Impossible);
            }
            if unknown_count > 0 && (mines_needed == 0 || mines_needed == unknown_count as i8) {
                return Ok(Some(number));
            }
        }
        if (0..=self.unknown as isize).contains(&self.mines_left) {
            Ok(None)
        } else {
            Err(NoLayout::Impossible)
        }
    }

    /// Applies the rule for single numbers until it decides nothing more.
    pub fn use_single_numbers(&mut self) -> Result<(), NoLayout> {
        while let Some(number) = self.next_trivial()? {
            self.decide_around(number);
        }
        Ok(())
    }

    /// Decides the neighbours of a number that [`Knowledge::next_trivial`] gave.
    #[inline]
    pub fn decide_around(&mut self, number: usize) {
        let SquareInfo { mines_needed, unknown, .. } = self.infos[number];
        self.around(number, unknown).for_each(|index| self.decide(index, mines_needed > 0));
    }

    /// What `number` proves together with a nearby number. Suppose that one needs more mines than
    /// the other, by exactly the count of the squares that only it touches. Then those squares are
    /// mines, and the squares that only the other touches are safe.
    pub fn overlap(&self, number: usize) -> Option<Overlap> {
        let first = self.infos[number];
        let squares = window(first.unknown, (0, 0));
        NEAR_STEPS.into_iter().find_map(|step| {
            let other = self.near(number, step);
            let second = self.infos[other];
            let others = window(second.unknown, step);
            if second.status != Status::Number || squares & others == 0 || squares == others {
                return None;
            }
            let (own, theirs) = (squares & !others, others & !squares);
            let lead = first.mines_needed - second.mines_needed;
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

    /// A number that proves something together with a nearby one, and what it proves.
    pub fn next_overlap(&mut self) -> Option<(usize, Overlap)> {
        self.forget_finished_numbers();
        for &number in self.numbers.iter().rev() {
            if self.infos[number].is_dirty {
                if let Some(overlap) = self.overlap(number) {
                    return Some((number, overlap));
                }
                self.infos[number].is_dirty = false;
            }
        }
        None
    }

    pub fn forget_finished_numbers(&mut self) {
        self.numbers.retain(|&number| self.infos[number].unknown_count > 0);
    }

    /// Applies the rules for one and two numbers until some square is known to be safe, and returns
    /// it.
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

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            decided: self.decided.len(),
            numbers: self.numbers.len(),
            safe: self.safe.len(),
        }
    }

    /// The decided squares, the earliest first.
    pub fn decided(&self) -> &[usize] {
        &self.decided
    }

    /// The squares decided since `checkpoint`.
    pub fn decided_since(&self, checkpoint: Checkpoint) -> &[usize] {
        &self.decided[checkpoint.decided..]
    }

    /// The numbers revealed since `checkpoint`.
    pub fn revealed_since(&self, checkpoint: Checkpoint) -> &[usize] {
        &self.numbers[checkpoint.numbers..]
    }

    /// Undoes an assumption: everything that was revealed or decided since `checkpoint`. Since
    /// then, only the rule for single numbers may have been applied.
    pub fn rollback(&mut self, checkpoint: Checkpoint) {
        self.trivial.clear();
        self.safe.truncate(checkpoint.safe);
        while self.numbers.len() > checkpoint.numbers {
            let index = self.numbers.pop().expect("there are more than none");
            let around = self.field.around(index);
            let mines =
                around.iter().filter(|&&other| self.status(other) == Status::Mine).count() as i8;
            self.key ^= key_of(index, (self.infos[index].mines_needed + mines) as u8);
            self.infos[index].mines_needed = -mines;
            self.set_number_active(index, false);
        }
        for index in self.decided.drain(checkpoint.decided..) {
            let is_mine = self.infos[index].status == Status::Mine;
            self.infos[index].status = Status::Unknown;
            self.unknown += 1;
            self.mines_left += isize::from(is_mine);
            for (bit, other) in self.field.around(index).into_iter().enumerate() {
                let info = &mut self.infos[other];
                info.unknown |= 128 >> bit;
                info.unknown_count += 1;
                info.mines_needed += i8::from(is_mine);
            }
        }
    }
}
