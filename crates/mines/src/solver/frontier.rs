//! Splits the frontier into connected components. The frontier is the unknown squares that touch a
//! number. A component's squares are put in groups that touch the same numbers, and the groups are
//! ordered so that few numbers are undecided at once.

use arrayvec::ArrayVec;

use super::knowledge::{Knowledge, STEPS, bits, window};
use super::limit::NoLayout;

/// The most numbers that can be undecided at once: each has four bits of a `u128`.
const SLOTS: u32 = u128::BITS / 4;
/// If an order's estimated work is above this, other orders are tried too.
const REORDER_THRESHOLD: u64 = 2000;

/// Squares that touch the same numbers, so that only their total of mines matters.
#[derive(Clone, Copy)]
pub struct Group {
    /// A number that all the squares touch. `mask` marks them among its neighbours.
    pub anchor: usize,
    pub mask: u8,
    pub size: u8,
    /// One of the squares.
    pub first: usize,
}

/// How deciding one group changes the mines that the numbers need. Those are packed in slots of
/// four bits.
#[derive(Clone, Default)]
pub struct Stage {
    /// The mines needed by the numbers that this group is the first to touch.
    pub starts: u128,
    /// A 1 in the slot of each number that the group touches.
    pub ones: u128,
    /// For each of those numbers: the bit offset of its slot, and how many of its squares are in
    /// later groups.
    pub touches: ArrayVec<(u8, u8), 8>,
}

/// Working data for a square while the frontier is traced.
#[derive(Clone, Copy, Default)]
struct TraceInfo {
    /// The round in which it was last reached.
    round: u32,
    /// For a number: how many of its squares are not yet in a group or, later, in a stage.
    left: u8,
    slot: u8,
}

#[derive(Default)]
pub struct Frontier {
    trace_infos: Vec<TraceInfo>,
    round: u32,
    open_numbers: Vec<usize>,
    /// The numbers of the component last traced. Its groups and their stages follow.
    pub numbers: Vec<usize>,
    pub groups: Vec<Group>,
    pub stages: Vec<Stage>,
}

impl Frontier {
    /// Begins a round, in which each number is traced once.
    pub fn begin(&mut self, known: &Knowledge) {
        if self.round == u32::MAX || self.trace_infos.len() != known.infos.len() {
            (self.trace_infos, self.round) = (vec![TraceInfo::default(); known.infos.len()], 0);
        }
        self.round += 1;
    }

    /// Traces the component of `number`. Returns false if it has no unknown neighbour, or was
    /// already traced in this round.
    #[inline]
    pub fn trace(&mut self, known: &Knowledge, number: usize) -> Result<bool, NoLayout> {
        if known.infos[number].unknown_count == 0 || self.trace_infos[number].round == self.round {
            return Ok(false);
        }
        self.find_groups(known, number);
        let traced_work = self.plan_stages(known);
        if traced_work > REORDER_THRESHOLD && self.try_sweep_orders(known, traced_work) == u64::MAX
        {
            return Err(NoLayout::TooHard);
        }
        Ok(true)
    }

    fn visit(&mut self, known: &Knowledge, number: usize) {
        self.trace_infos[number] =
            TraceInfo { round: self.round, left: known.infos[number].unknown_count, slot: 0 };
        self.numbers.push(number);
        self.open_numbers.push(number);
    }

    /// Finds the groups in an order that suits a thin frontier. It always continues with the open
    /// number that has the fewest squares left.
    fn find_groups(&mut self, known: &Knowledge, first: usize) {
        self.numbers.clear();
        self.groups.clear();
        self.visit(known, first);
        while let Some(at) = (0..self.open_numbers.len())
            .min_by_key(|&at| self.trace_infos[self.open_numbers[at]].left)
        {
            let anchor = self.open_numbers.swap_remove(at);
            if self.trace_infos[anchor].left == 0 {
                continue;
            }
            let (before, mut touched) = (self.groups.len(), ArrayVec::<u64, 8>::new());
            for bit in bits(known.infos[anchor].unknown) {
                let square = known.neighbour(anchor, bit);
                if std::mem::replace(&mut self.trace_infos[square].round, self.round) == self.round
                {
                    continue;
                }
                let numbers = window(known.infos[square].numbers, STEPS[bit]);
                let same =
                    touched.iter().position(|&other| other == numbers).unwrap_or_else(|| {
                        touched.push(numbers);
                        self.groups.push(Group { anchor, mask: 0, size: 0, first: square });
                        touched.len() - 1
                    });
                self.groups[before + same].mask |= 1 << bit;
                self.groups[before + same].size += 1;
            }
            for at in before..self.groups.len() {
                let Group { first, size, .. } = self.groups[at];
                for number in known.around(first, known.infos[first].numbers) {
                    if self.trace_infos[number].round != self.round {
                        self.visit(known, number);
                    }
                    self.trace_infos[number].left -= size;
                }
            }
        }
    }

    /// Builds the stages for the groups in their current order, and returns an estimate of the work
    /// to count them. That is `u64::MAX` if too many numbers are undecided at once.
    fn plan_stages(&mut self, known: &Knowledge) -> u64 {
        self.numbers
            .iter()
            .for_each(|&number| self.trace_infos[number].left = known.infos[number].unknown_count);
        self.stages.clear();
        let (mut work, mut taken, mut undecided) = (0, 0u32, 0);
        for &Group { first, size, .. } in &self.groups {
            let (mut stage, mut freed) = (Stage::default(), 0);
            for number in known.around(first, known.infos[first].numbers) {
                let (info, trace_info) = (known.infos[number], &mut self.trace_infos[number]);
                if trace_info.left == info.unknown_count {
                    if taken.trailing_ones() == SLOTS {
                        return u64::MAX;
                    }
                    trace_info.slot = taken.trailing_ones() as u8;
                    taken |= 1 << trace_info.slot;
                    stage.starts |= (info.mines_needed as u128) << (4 * trace_info.slot);
                    undecided += 1;
                }
                trace_info.left -= size;
                stage.ones |= 1 << (4 * trace_info.slot);
                stage.touches.push((4 * trace_info.slot, trace_info.left));
                freed |= u32::from(trace_info.left == 0) << trace_info.slot;
                undecided -= u32::from(trace_info.left == 0);
            }
            taken &= !freed;
            work += 1 << undecided;
            self.stages.push(stage);
        }
        work
    }

    /// On a thick frontier, a sweep by rows or by columns is better than the traced order. This
    /// keeps the order with the least work, and returns that work.
    #[cold]
    fn try_sweep_orders(&mut self, known: &Knowledge, traced_work: u64) -> u64 {
        let mut best = (traced_work, self.groups.clone());
        for period in [1, known.field.stride()] {
            self.groups.sort_unstable_by_key(|group| (group.first % period, group.first));
            let work = self.plan_stages(known);
            if work < best.0 {
                best = (work, self.groups.clone());
            }
        }
        self.groups = best.1;
        self.plan_stages(known)
    }
}
