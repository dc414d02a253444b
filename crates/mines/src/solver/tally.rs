//! Counting without listing. Things are decided in stages; partial layouts that can be finished in
//! the same ways form one class, in which they are counted by their mines.
//!
//! One tally covers a part of the frontier, a group at each stage.

use std::ops::Range;

use ludoteca_core::Rng;

use super::count::{CHOOSE, Count, chance};
use super::frontier::{Frontier, Group, Step};
use super::knowledge::Knowledge;
use super::{Effort, NoLayout};

/// Counts for each number of mines from `fewest` up, which lie from `start` in a list.
#[derive(Clone, Copy)]
pub struct Class {
    pub start: u32,
    pub len: u32,
    pub fewest: u32,
}

impl Class {
    /// The class of the empty layout, whose count of one is the first of the list.
    pub const EMPTY: Class = Class { start: 0, len: 1, fewest: 0 };

    #[inline]
    pub fn places(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    #[inline]
    pub fn mines(self) -> Range<usize> {
        self.fewest as usize..(self.fewest + self.len) as usize
    }

    /// The count of its layouts that have so many mines.
    #[inline]
    pub fn count<N: Count>(self, counts: &[N], mines: usize) -> N {
        let place = mines.wrapping_sub(self.fewest as usize);
        counts[self.places()].get(place).copied().unwrap_or(N::of(0.0))
    }
}

/// The layouts of one class, with so many mines in the next group, join another.
#[derive(Clone, Copy)]
struct Link {
    from: u32,
    to: u32,
    mines: u8,
}

/// Buffers that every tally can use in its turn.
#[derive(Default)]
pub struct Scratch {
    /// The needs of each class of the last stage, and of the next.
    needs: Vec<u128>,
    next: Vec<u128>,
    /// A hash table of places in `next`.
    table: Vec<u32>,
}

impl Scratch {
    /// The place of `needs` in `next`, to which they are added if they are new.
    #[inline]
    fn place(&mut self, needs: u128) -> usize {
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
                place if self.next[place as usize] == needs => return place as usize,
                _ => at = (at + 1) & (self.table.len() - 1),
            }
        }
    }
}

pub struct Tally<N> {
    pub numbers: Vec<usize>,
    pub groups: Vec<Group>,
    /// The links of stage `n` are those from `stages[n]` to `stages[n + 1]`.
    stages: Vec<usize>,
    links: Vec<Link>,
    classes: Vec<Class>,
    counts: Vec<N>,
}

impl<N: Count> Tally<N> {
    pub fn new() -> Self {
        let (numbers, groups, stages) = (vec![], vec![], vec![]);
        Tally { numbers, groups, stages, links: vec![], classes: vec![], counts: vec![] }
    }

    /// Counts the layouts of the part that was just traced.
    pub fn count(
        &mut self,
        part: &Frontier,
        scratch: &mut Scratch,
        effort: &mut Effort,
    ) -> Result<(), NoLayout> {
        self.numbers.clone_from(&part.numbers);
        self.groups.clone_from(&part.groups);
        self.links.clear();
        restart(&mut self.stages, 0);
        restart(&mut self.classes, Class::EMPTY);
        restart(&mut self.counts, N::of(1.0));
        restart(&mut scratch.needs, 0);
        for (group, step) in part.groups.iter().zip(&part.steps) {
            let (links, classes) = (self.links.len(), self.classes.len());
            // Each class can give a link, a class and a place in the table for each count of mines.
            let most = scratch.needs.len() * (usize::from(group.size) + 1);
            effort.reserve(most * (size_of::<Link>() + size_of::<Class>() + 32))?;
            scratch.table.clear();
            scratch.table.resize((2 * most).next_power_of_two(), u32::MAX);
            self.link(group.size, step, scratch);
            if self.links.len() == links {
                return Err(NoLayout::Impossible);
            }
            let mut end = self.counts.len();
            for class in &mut self.classes[classes..] {
                (class.start, class.len) = (end as u32, class.len - class.fewest);
                end += class.len as usize;
            }
            // Each count will have a weight beside it.
            let counts = (end - self.counts.len()) * 2 * size_of::<N>();
            effort.spend(counts + (self.links.len() - links) * 2 * size_of::<Link>())?;
            self.counts.resize(end, N::of(0.0));
            for &link in &self.links[links..] {
                let (ways, (from, to)) = (N::of(link.ways(group)), self.ends(link));
                for (from, to) in from.zip(to..) {
                    self.counts[to] = self.counts[to] + self.counts[from] * ways;
                }
            }
            self.stages.push(self.links.len());
        }
        Ok(())
    }

    /// Adds the links and classes of one stage. A new class's `len` holds the end of its range of mines.
    #[inline]
    fn link(&mut self, size: u8, step: &Step, scratch: &mut Scratch) {
        let (first_new, count) = (self.classes.len(), scratch.needs.len());
        scratch.next.clear();
        for (at, from) in (first_new - count..first_new).enumerate() {
            let needs = scratch.needs[at] | step.starts;
            let (mut fewest, mut most) = (0, size);
            for &(shift, room) in &step.touches {
                let need = (needs >> shift) as u8 & 15;
                (fewest, most) = (fewest.max(need.saturating_sub(room)), most.min(need));
            }
            let source = self.classes[from];
            for mines in fewest..most + 1 {
                let to = first_new + scratch.place(needs - step.ones * u128::from(mines));
                let low = source.fewest + u32::from(mines);
                match self.classes.get_mut(to) {
                    Some(class) => {
                        class.fewest = class.fewest.min(low);
                        class.len = class.len.max(low + source.len);
                    }
                    None => {
                        self.classes.push(Class { start: 0, len: low + source.len, fewest: low })
                    }
                }
                self.links.push(Link { from: from as u32, to: to as u32, mines });
            }
        }
        std::mem::swap(&mut scratch.needs, &mut scratch.next);
    }

    /// The places of the counts that a link starts from, and of the first that it adds to.
    #[inline]
    fn ends(&self, link: Link) -> (Range<usize>, usize) {
        let (from, to) = (self.classes[link.from as usize], self.classes[link.to as usize]);
        (from.places(), (to.start + from.fewest + u32::from(link.mines) - to.fewest) as usize)
    }

    /// The class of the finished layouts, and their counts.
    #[inline]
    pub fn finished(&self) -> (Class, &[N]) {
        let class = self.classes[self.classes.len() - 1];
        (class, &self.counts[class.places()])
    }

    /// Adds each square's chance of a mine to `out`. `rest` weighs the finished layouts by their mines.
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
        for (group, stage) in self.groups.iter().zip(self.stages.windows(2)).rev() {
            let (mut mine, mut safe) = (N::of(0.0), N::of(0.0));
            for &link in &self.links[stage[0]..stage[1]] {
                let (ways, (from, to)) = (N::of(link.ways(group)), self.ends(link));
                let mut through = N::of(0.0);
                for (from, to) in from.zip(to..) {
                    let onward = weights[to] * ways;
                    weights[from] = weights[from] + onward;
                    through = through + self.counts[from] * onward;
                }
                mine = mine + through * N::of(link.mines.into());
                safe = safe + through * N::of((group.size - link.mines).into());
            }
            let chance = chance(mine, safe);
            out.extend(known.around(group.hub, group.mask).map(|square| (square, chance)));
        }
    }

    /// The links by which layouts of `mines` mines reach `class` at the end of `stage`, with their counts.
    fn sources(&self, stage: usize, class: u32, mines: usize) -> impl Iterator<Item = (Link, N)> {
        let links = self.links[self.stages[stage]..self.stages[stage + 1]].iter();
        links.filter(move |link| link.to == class).filter_map(move |&link| {
            let before = mines.checked_sub(link.mines.into())?;
            let count = self.classes[link.from as usize].count(&self.counts, before);
            (!count.is_zero()).then(|| (link, count * N::of(link.ways(&self.groups[stage]))))
        })
    }

    /// Lays one of its layouts of `mines` mines, each as likely as the next.
    pub fn draw(&self, known: &Knowledge, mut mines: usize, rng: &mut Rng, layout: &mut [bool]) {
        let mut class = self.classes.len() as u32 - 1;
        for (stage, group) in self.groups.iter().enumerate().rev() {
            let link = pick(self.sources(stage, class, mines), rng);
            (class, mines) = (link.from, mines - usize::from(link.mines));
            let squares = known.around(group.hub, group.mask);
            scatter(squares, group.size.into(), link.mines.into(), rng, layout);
        }
    }

    /// Every layout of `mines` mines, as masks. `bit` gives each square's bit.
    pub fn list(&self, known: &Knowledge, mines: usize, bit: &impl Fn(usize) -> u64) -> Vec<u64> {
        let mut partial = vec![(self.classes.len() as u32 - 1, mines, 0)];
        for (stage, group) in self.groups.iter().enumerate().rev() {
            let squares = known.around(group.hub, group.mask).map(bit).sum();
            for (class, mines, laid) in std::mem::take(&mut partial) {
                for (link, _) in self.sources(stage, class, mines) {
                    let here = usize::from(link.mines);
                    subsets(squares, here, laid, &mut |laid| {
                        partial.push((link.from, mines - here, laid));
                    });
                }
            }
        }
        partial.into_iter().map(|(_, _, laid)| laid).collect()
    }
}

impl Link {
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

/// One of `items`, with a chance in proportion to its count. Not all of those may be zero.
pub fn pick<T, N: Count>(items: impl Iterator<Item = (T, N)>, rng: &mut Rng) -> T {
    let (mut picked, mut total) = (None, N::of(0.0));
    for (item, count) in items.filter(|(_, count)| !count.is_zero()) {
        total = total + count;
        if picked.is_none() || rng.fraction() < count.share(total) {
            picked = Some(item);
        }
    }
    picked.expect("a counted layout exists")
}

/// Lays `mines` mines evenly on `squares`, of which there are `room`.
pub fn scatter(
    squares: impl Iterator<Item = usize>,
    room: usize,
    mut mines: usize,
    rng: &mut Rng,
    layout: &mut [bool],
) {
    for (done, square) in squares.enumerate() {
        layout[square] = rng.below(room - done) < mines;
        mines -= usize::from(layout[square]);
    }
}

/// Calls `visit` with `laid` and each choice of `some` of the bits of `mask`.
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
