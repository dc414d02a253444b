//! A connected part of the frontier, the unknown squares that touch a number: its squares in groups
//! that touch the same numbers, in an order that keeps few numbers undecided at once.

use arrayvec::ArrayVec;

use super::NoLayout;
use super::knowledge::{Knowledge, STEPS, bits, window};

/// The most numbers that can be undecided at once: each has four bits of a `u128`.
const SLOTS: u32 = u128::BITS / 4;
/// An order that is more work than this is compared with others.
const LIGHT_WORK: u64 = 2000;

/// Squares that touch the same numbers, so that only their count of mines matters.
#[derive(Clone, Copy)]
pub struct Group {
    /// A number that they all touch, and their mask among its neighbours.
    pub hub: usize,
    pub mask: u8,
    pub size: u8,
    /// One of them.
    pub first: usize,
}

/// How deciding one group changes the needs of the numbers, which are kept four bits a slot.
#[derive(Clone, Default)]
pub struct Step {
    /// The needs of the numbers that it is the first to touch.
    pub starts: u128,
    /// A one in the slot of each number that it touches.
    pub ones: u128,
    /// For each of them, the place of its slot in bits, and its squares that are still to come.
    pub touches: ArrayVec<(u8, u8), 8>,
}

/// What is noted on a square while the frontier is traced.
#[derive(Clone, Copy, Default)]
struct Note {
    /// The round in which it was last reached.
    round: u32,
    /// For a number: its squares that are not yet in a group or, later, in a step; and its slot.
    left: u8,
    slot: u8,
}

#[derive(Default)]
pub struct Frontier {
    notes: Vec<Note>,
    round: u32,
    begun: Vec<usize>,
    /// The part last traced: its numbers, and its groups with their steps.
    pub numbers: Vec<usize>,
    pub groups: Vec<Group>,
    pub steps: Vec<Step>,
}

impl Frontier {
    /// Begins a round, in which each number is traced once.
    pub fn begin(&mut self, known: &Knowledge) {
        if self.round == u32::MAX || self.notes.len() != known.spots.len() {
            (self.notes, self.round) = (vec![Note::default(); known.spots.len()], 0);
        }
        self.round += 1;
    }

    /// Traces the part that `number` belongs to. False if it has none, or this round has traced it.
    #[inline]
    pub fn trace(&mut self, known: &Knowledge, number: usize) -> Result<bool, NoLayout> {
        if known.spots[number].room == 0 || self.notes[number].round == self.round {
            return Ok(false);
        }
        self.gather(known, number);
        let traced = self.plan(known);
        if traced > LIGHT_WORK && self.sweep(known, traced) == u64::MAX {
            return Err(NoLayout::TooHard);
        }
        Ok(true)
    }

    fn reach(&mut self, known: &Knowledge, number: usize) {
        self.notes[number] = Note { round: self.round, left: known.spots[number].room, slot: 0 };
        self.numbers.push(number);
        self.begun.push(number);
    }

    /// Finds the groups in an order that follows a thin frontier well: always those of the begun
    /// number that is nearest to being finished.
    fn gather(&mut self, known: &Knowledge, first: usize) {
        self.numbers.clear();
        self.groups.clear();
        self.reach(known, first);
        while let Some(at) = (0..self.begun.len()).min_by_key(|&at| self.notes[self.begun[at]].left)
        {
            let hub = self.begun.swap_remove(at);
            if self.notes[hub].left == 0 {
                continue;
            }
            let (before, mut touched) = (self.groups.len(), ArrayVec::<u64, 8>::new());
            for place in bits(known.spots[hub].unknown) {
                let square = known.neighbour(hub, place);
                if std::mem::replace(&mut self.notes[square].round, self.round) == self.round {
                    continue;
                }
                let numbers = window(known.spots[square].numbers, STEPS[place]);
                let same =
                    touched.iter().position(|&other| other == numbers).unwrap_or_else(|| {
                        touched.push(numbers);
                        self.groups.push(Group { hub, mask: 0, size: 0, first: square });
                        touched.len() - 1
                    });
                self.groups[before + same].mask |= 1 << place;
                self.groups[before + same].size += 1;
            }
            for at in before..self.groups.len() {
                let Group { first, size, .. } = self.groups[at];
                for number in known.around(first, known.spots[first].numbers) {
                    if self.notes[number].round != self.round {
                        self.reach(known, number);
                    }
                    self.notes[number].left -= size;
                }
            }
        }
    }

    /// Makes the steps for the groups in their order, and returns a measure of the work that they
    /// will be: `u64::MAX` if too many numbers are undecided at once.
    fn plan(&mut self, known: &Knowledge) -> u64 {
        self.numbers.iter().for_each(|&number| self.notes[number].left = known.spots[number].room);
        self.steps.clear();
        let (mut work, mut taken, mut undecided) = (0, 0u32, 0);
        for &Group { first, size, .. } in &self.groups {
            let (mut step, mut freed) = (Step::default(), 0);
            for number in known.around(first, known.spots[first].numbers) {
                let (spot, note) = (known.spots[number], &mut self.notes[number]);
                if note.left == spot.room {
                    if taken.trailing_ones() == SLOTS {
                        return u64::MAX;
                    }
                    note.slot = taken.trailing_ones() as u8;
                    taken |= 1 << note.slot;
                    step.starts |= (spot.need as u128) << (4 * note.slot);
                    undecided += 1;
                }
                note.left -= size;
                step.ones |= 1 << (4 * note.slot);
                step.touches.push((4 * note.slot, note.left));
                freed |= u32::from(note.left == 0) << note.slot;
                undecided -= u32::from(note.left == 0);
            }
            taken &= !freed;
            work += 1 << undecided;
            self.steps.push(step);
        }
        work
    }

    /// A thick frontier is better swept by rows or by columns than traced. This keeps the order that
    /// is the least work, and returns that.
    #[cold]
    fn sweep(&mut self, known: &Knowledge, traced: u64) -> u64 {
        let mut best = (traced, self.groups.clone());
        for period in [1, known.field.stride()] {
            self.groups.sort_unstable_by_key(|group| (group.first % period, group.first));
            let work = self.plan(known);
            if work < best.0 {
                best = (work, self.groups.clone());
            }
        }
        self.groups = best.1;
        self.plan(known)
    }
}
