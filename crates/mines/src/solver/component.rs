//! Counts the layouts of one component by dynamic programming, without listing them.
//!
//! Each stage decides one group of squares. Partial layouts that can be completed in the same ways
//! share a state, in which they are counted by their number of mines.

use std::ops::Range;

use ludoteca_core::Rng;

use super::count::{CHOOSE, Count, chance};
use super::frontier::{Frontier, Group, Stage};
use super::knowledge::Knowledge;
use super::limit::{NoLayout, WorkLimit};

/// A state's counts, one for each number of mines from `fewest` up. They are the `len` entries from
/// `start` in a shared list.
#[derive(Clone, Copy)]
pub struct DpState {
    pub start: u32,
    pub len: u32,
    pub fewest: u32,
}

impl DpState {
    /// The state of the empty layout. Its count is 1, and is the first entry of the list.
    pub const EMPTY: DpState = DpState { start: 0, len: 1, fewest: 0 };

    #[inline]
    pub fn indices(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    #[inline]
    pub fn mines(self) -> Range<usize> {
        self.fewest as usize..(self.fewest + self.len) as usize
    }

    /// The number of its layouts that have `mines` mines.
    #[inline]
    pub fn count<N: Count>(self, counts: &[N], mines: usize) -> N {
        let index = mines.wrapping_sub(self.fewest as usize);
        counts[self.indices()].get(index).copied().unwrap_or(N::of(0.0))
    }
}

/// Leads from one state to another by putting `mines` mines in the next group.
#[derive(Clone, Copy)]
struct Transition {
    from: u32,
    to: u32,
    mines: u8,
}

/// Buffers that are reused for each component.
#[derive(Default)]
pub struct Scratch {
    /// The mines that the numbers still need, for each state of the last stage. `next` is the same
    /// for the next stage.
    needs: Vec<u128>,
    next: Vec<u128>,
    /// A hash table of indices into `next`.
    table: Vec<u32>,
}

impl Scratch {
    /// The index of `needs` in `next`. They are added if they are new.
    #[inline]
    fn index(&mut self, needs: u128) -> usize {
        let folded = needs as u64 ^ ((needs >> 64) as u64).rotate_left(30);
        let shift = self.table.len().leading_zeros() + 1 + (64 - usize::BITS);
        let mut at = (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize;
        loop {
            match self.table[at] {
                u32::MAX => {
                    self.table[at] = self.next.len() as u32;
                    self.next.push(needs);
                    return self.next.len() - 1;
                }
                index if self.next[index as usize] == needs => return index as usize,
                _ => at = (at + 1) & (self.table.len() - 1),
            }
        }
    }
}

pub struct ComponentCounts<N> {
    pub numbers: Vec<usize>,
    pub groups: Vec<Group>,
    /// The transitions of stage `n` run from `stage_starts[n]` to `stage_starts[n + 1]`.
    stage_starts: Vec<usize>,
    transitions: Vec<Transition>,
    states: Vec<DpState>,
    counts: Vec<N>,
}

impl<N: Count> ComponentCounts<N> {
    pub fn new() -> Self {
        let (numbers, groups, stage_starts) = (vec![], vec![], vec![]);
        ComponentCounts {
            numbers,
            groups,
            stage_starts,
            transitions: vec![],
            states: vec![],
            counts: vec![],
        }
    }

    /// Counts the layouts of the component that was just traced.
    pub fn count(
        &mut self,
        component: &Frontier,
        scratch: &mut Scratch,
        limit: &mut WorkLimit,
    ) -> Result<(), NoLayout> {
        self.numbers.clone_from(&component.numbers);
        self.groups.clone_from(&component.groups);
        self.transitions.clear();
        restart(&mut self.stage_starts, 0);
        restart(&mut self.states, DpState::EMPTY);
        restart(&mut self.counts, N::of(1.0));
        restart(&mut scratch.needs, 0);
        for (group, stage) in component.groups.iter().zip(&component.stages) {
            let (transitions, states) = (self.transitions.len(), self.states.len());
            // For each number of mines in the group, each state can add a transition, a state and a
            // slot in the table.
            let most = scratch.needs.len() * (usize::from(group.size) + 1);
            limit.reserve(most * (size_of::<Transition>() + size_of::<DpState>() + 32))?;
            scratch.table.clear();
            scratch.table.resize((2 * most).next_power_of_two(), u32::MAX);
            self.add_transitions(group.size, stage, scratch);
            if self.transitions.len() == transitions {
                return Err(NoLayout::Impossible);
            }
            let mut end = self.counts.len();
            for state in &mut self.states[states..] {
                (state.start, state.len) = (end as u32, state.len - state.fewest);
                end += state.len as usize;
            }
            // Each count will also need a weight.
            let counts = (end - self.counts.len()) * 2 * size_of::<N>();
            limit.spend(
                counts + (self.transitions.len() - transitions) * 2 * size_of::<Transition>(),
            )?;
            self.counts.resize(end, N::of(0.0));
            for &transition in &self.transitions[transitions..] {
                let (ways, (from, to)) = (N::of(transition.ways(group)), self.ends(transition));
                for (from, to) in from.zip(to..) {
                    self.counts[to] = self.counts[to] + self.counts[from] * ways;
                }
            }
            self.stage_starts.push(self.transitions.len());
        }
        Ok(())
    }

    /// Adds the transitions and states of one stage. For now, a new state's `len` holds the end of
    /// its range of mines.
    #[inline]
    fn add_transitions(&mut self, size: u8, stage: &Stage, scratch: &mut Scratch) {
        let (first_new, count) = (self.states.len(), scratch.needs.len());
        scratch.next.clear();
        for (at, from) in (first_new - count..first_new).enumerate() {
            let needs = scratch.needs[at] | stage.starts;
            let (mut fewest, mut most) = (0, size);
            for &(shift, remaining) in &stage.touches {
                let mines_needed = (needs >> shift) as u8 & 15;
                (fewest, most) =
                    (fewest.max(mines_needed.saturating_sub(remaining)), most.min(mines_needed));
            }
            let source = self.states[from];
            for mines in fewest..most + 1 {
                let to = first_new + scratch.index(needs - stage.ones * u128::from(mines));
                let low = source.fewest + u32::from(mines);
                match self.states.get_mut(to) {
                    Some(state) => {
                        state.fewest = state.fewest.min(low);
                        state.len = state.len.max(low + source.len);
                    }
                    None => {
                        self.states.push(DpState { start: 0, len: low + source.len, fewest: low })
                    }
                }
                self.transitions.push(Transition { from: from as u32, to: to as u32, mines });
            }
        }
        std::mem::swap(&mut scratch.needs, &mut scratch.next);
    }

    /// The indices of the counts that a transition reads, and of the first count that it adds to.
    #[inline]
    fn ends(&self, transition: Transition) -> (Range<usize>, usize) {
        let (from, to) =
            (self.states[transition.from as usize], self.states[transition.to as usize]);
        (
            from.indices(),
            (to.start + from.fewest + u32::from(transition.mines) - to.fewest) as usize,
        )
    }

    /// The state of the complete layouts, and their counts.
    #[inline]
    pub fn finished(&self) -> (DpState, &[N]) {
        let state = self.states[self.states.len() - 1];
        (state, &self.counts[state.indices()])
    }

    /// Appends each square's chance of a mine to `out`. `rest` gives the weight of the complete
    /// layouts for each number of mines.
    pub fn chances(
        &self,
        known: &Knowledge,
        rest: &[N],
        weights: &mut Vec<N>,
        out: &mut Vec<(usize, f64)>,
    ) {
        weights.clear();
        weights.resize(self.counts.len() - rest.len(), N::of(0.0));
        weights.extend_from_slice(rest);
        for (group, stage) in self.groups.iter().zip(self.stage_starts.windows(2)).rev() {
            let (mut mine, mut safe) = (N::of(0.0), N::of(0.0));
            for &transition in &self.transitions[stage[0]..stage[1]] {
                let (ways, (from, to)) = (N::of(transition.ways(group)), self.ends(transition));
                let mut through = N::of(0.0);
                for (from, to) in from.zip(to..) {
                    let onward = weights[to] * ways;
                    weights[from] = weights[from] + onward;
                    through = through + self.counts[from] * onward;
                }
                mine = mine + through * N::of(transition.mines.into());
                safe = safe + through * N::of((group.size - transition.mines).into());
            }
            let chance = chance(mine, safe);
            out.extend(known.around(group.anchor, group.mask).map(|square| (square, chance)));
        }
    }

    /// The transitions by which layouts with `mines` mines reach `state` at the end of `stage`,
    /// each with its count of layouts.
    fn incoming(
        &self,
        stage: usize,
        state: u32,
        mines: usize,
    ) -> impl Iterator<Item = (Transition, N)> {
        let transitions =
            self.transitions[self.stage_starts[stage]..self.stage_starts[stage + 1]].iter();
        transitions.filter(move |transition| transition.to == state).filter_map(
            move |&transition| {
                let before = mines.checked_sub(transition.mines.into())?;
                let count = self.states[transition.from as usize].count(&self.counts, before);
                (!count.is_zero())
                    .then(|| (transition, count * N::of(transition.ways(&self.groups[stage]))))
            },
        )
    }

    /// Writes a uniformly random layout with `mines` mines into `layout`.
    pub fn draw(&self, known: &Knowledge, mut mines: usize, rng: &mut Rng, layout: &mut [bool]) {
        let mut state = self.states.len() as u32 - 1;
        for (stage, group) in self.groups.iter().enumerate().rev() {
            let transition = pick(self.incoming(stage, state, mines), rng);
            (state, mines) = (transition.from, mines - usize::from(transition.mines));
            let squares = known.around(group.anchor, group.mask);
            scatter(squares, group.size.into(), transition.mines.into(), rng, layout);
        }
    }

    /// Every layout of `mines` mines, as masks. `bit` gives each square's bit.
    pub fn list(&self, known: &Knowledge, mines: usize, bit: &impl Fn(usize) -> u64) -> Vec<u64> {
        let mut partial = vec![(self.states.len() as u32 - 1, mines, 0)];
        for (stage, group) in self.groups.iter().enumerate().rev() {
            let squares = known.around(group.anchor, group.mask).map(bit).sum();
            for (state, mines, laid) in std::mem::take(&mut partial) {
                for (transition, _) in self.incoming(stage, state, mines) {
                    let here = usize::from(transition.mines);
                    subsets(squares, here, laid, &mut |laid| {
                        partial.push((transition.from, mines - here, laid));
                    });
                }
            }
        }
        partial.into_iter().map(|(_, _, laid)| laid).collect()
    }
}

impl Transition {
    #[inline]
    fn ways(self, group: &Group) -> f64 {
        CHOOSE[usize::from(group.size)][usize::from(self.mines)]
    }
}

/// Makes `first` the only item of a list.
pub fn restart<T>(list: &mut Vec<T>, first: T) {
    list.clear();
    list.push(first);
}

/// A random one of `items`, with a chance in proportion to its count. At least one count must be
/// nonzero.
pub fn pick<T, N: Count>(items: impl Iterator<Item = (T, N)>, rng: &mut Rng) -> T {
    let (mut picked, mut total) = (None, N::of(0.0));
    for (item, count) in items.filter(|(_, count)| !count.is_zero()) {
        total = total + count;
        if picked.is_none() || rng.fraction() < count.fraction_of(total) {
            picked = Some(item);
        }
    }
    picked.expect("a counted layout exists")
}

/// Puts `mines` mines on `squares` uniformly at random. `count` is the number of squares.
pub fn scatter(
    squares: impl Iterator<Item = usize>,
    count: usize,
    mut mines: usize,
    rng: &mut Rng,
    layout: &mut [bool],
) {
    for (done, square) in squares.enumerate() {
        layout[square] = rng.below(count - done) < mines;
        mines -= usize::from(layout[square]);
    }
}

/// Calls `visit` with `laid` combined with each choice of `some` bits of `mask`.
pub fn subsets(mut mask: u64, some: usize, laid: u64, visit: &mut impl FnMut(u64)) {
    if some == 0 {
        return visit(laid);
    }
    while mask.count_ones() as usize >= some {
        let bit = mask & mask.wrapping_neg();
        mask ^= bit;
        subsets(mask, some - 1, laid | bit, visit);
    }
}
