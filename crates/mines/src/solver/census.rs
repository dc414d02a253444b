//! The count of all layouts that fit: the parts of the frontier, joined with the squares beyond it by
//! the total of mines.

use ludoteca_core::Rng;

use super::count::{self, Count, Vast, chance, ln_choose};
use super::frontier::Frontier;
use super::knowledge::{Fact, Knowledge, Mark};
use super::tally::{Class, Scratch, Tally, pick, restart, scatter, subsets};
use super::{Effort, NoLayout};

/// The chance of a mine on each unknown square. It is 0 or 1 only where that is certain.
#[derive(Clone, Debug, Default)]
pub struct Odds {
    pub frontier: Vec<(usize, f64)>,
    /// How many unknown squares touch no number, and the chance on each.
    pub beyond: usize,
    pub beyond_chance: f64,
    /// The logarithm of the number of layouts.
    pub ln_layouts: f64,
}

impl Odds {
    /// The chance on an unknown square.
    pub fn chance(&self, square: usize) -> f64 {
        let own = self.frontier.iter().find(|&&(other, _)| other == square);
        own.map_or(self.beyond_chance, |&(_, chance)| chance)
    }

    /// Every unknown square with its chance.
    pub fn all(&self, known: &Knowledge) -> impl Iterator<Item = (usize, f64)> {
        self.frontier
            .iter()
            .copied()
            .chain(beyond(known).map(|square| (square, self.beyond_chance)))
    }
}

/// The unknown squares that touch no number.
pub fn beyond(known: &Knowledge) -> impl Iterator<Item = usize> {
    known.unknown_squares().filter(|&square| known.spots[square].numbers == 0)
}

/// A part of the frontier that holds the same number of mines in every layout.
pub struct FixedPart {
    pub index: usize,
    pub squares: Vec<usize>,
    pub ln_layouts: f64,
}

/// Counts layouts. Single numbers must have been used up. The methods that follow `count` work on
/// its results, so knowledge must be as it was then.
pub trait Census: Send {
    fn count(&mut self, known: &Knowledge, effort: Effort, odds: &mut Odds)
    -> Result<(), NoLayout>;

    /// The odds under what was supposed since `mark`. Only the parts that it touches are counted again.
    fn recount(
        &mut self,
        known: &Knowledge,
        mark: Mark,
        effort: Effort,
        odds: &mut Odds,
    ) -> Result<(), NoLayout>;

    /// Fills `layout` with one of the layouts, each as likely as the next.
    fn draw(&self, known: &Knowledge, rng: &mut Rng, layout: &mut Vec<bool>);

    fn fixed_parts(&self, known: &Knowledge) -> Vec<FixedPart>;

    /// Every layout of one fixed part, or else of all unknown squares. Those are `squares`, at most 64,
    /// and a layout has a bit for each.
    fn list(&self, known: &Knowledge, part: Option<usize>, squares: &[usize]) -> Vec<u64>;
}

/// A census for boards of so many squares.
pub fn census(squares: usize) -> Box<dyn Census> {
    if squares <= count::MOST_FOR_F64 {
        Box::new(Counter::<f64>::new())
    } else {
        Box::new(Counter::<Vast>::new())
    }
}

/// Some parts of the frontier, joined one after another.
struct Join<N> {
    parts: Vec<usize>,
    /// The layouts of no part, of the first, of the first two and so on.
    classes: Vec<Class>,
    counts: Vec<N>,
    /// Beside each count, the ways to finish one such layout, up to a common factor.
    weights: Vec<N>,
}

impl<N: Count> Join<N> {
    fn new() -> Self {
        Join { parts: vec![], classes: vec![], counts: vec![], weights: vec![] }
    }

    /// Counts the layouts of the whole frontier by their mines.
    fn multiply(&mut self, tallies: &[Tally<N>], effort: &mut Effort) -> Result<(), NoLayout> {
        restart(&mut self.classes, Class::EMPTY);
        restart(&mut self.counts, N::of(1.0));
        for (done, &part) in self.parts.iter().enumerate() {
            let (before, (own, counts)) = (self.classes[done], tallies[part].finished());
            let (start, len) = (self.counts.len(), before.len + own.len - 1);
            effort.spend(len as usize * 2 * size_of::<N>())?;
            self.classes.push(Class {
                start: start as u32,
                len,
                fewest: before.fewest + own.fewest,
            });
            self.counts.resize(start + len as usize, N::of(0.0));
            for (first, &count) in (start..).zip(counts) {
                for (from, to) in before.places().zip(first..) {
                    self.counts[to] = self.counts[to] + self.counts[from] * count;
                }
            }
        }
        Ok(())
    }

    /// Weighs the frontier's layouts by the ways to lay the other mines beyond it.
    fn add_beyond(&mut self, mines: usize, odds: &mut Odds) -> Result<(), NoLayout> {
        let (all, room) = (self.classes[self.parts.len()], odds.beyond);
        self.weights.clear();
        self.weights.resize(self.counts.len(), N::of(0.0));
        let (mut ways, mut first) = (N::of(1.0), None);
        let [mut total, mut mine, mut safe] = [N::of(0.0); 3];
        for (place, used) in all.places().zip(all.mines()) {
            let Some(rest) = mines.checked_sub(used).filter(|&rest| rest <= room) else { continue };
            first.get_or_insert(rest);
            self.weights[place] = ways;
            let layouts = self.counts[place] * ways;
            total = total + layouts;
            mine = mine + layouts * N::of(rest as f64);
            safe = safe + layouts * N::of((room - rest) as f64);
            ways = ways * N::of(rest as f64 / (room - rest + 1) as f64);
        }
        let first = first.filter(|_| !total.is_zero()).ok_or(NoLayout::Impossible)?;
        odds.beyond_chance = chance(mine, safe);
        odds.ln_layouts = total.ln() + ln_choose(room, first);
        Ok(())
    }

    /// Passes the weights back over part number `done`, and fills `rest` with those of its own layouts.
    fn pass_back(&mut self, done: usize, counts: &[N], rest: &mut Vec<N>) {
        rest.clear();
        for (first, &count) in (self.classes[done + 1].start as usize..).zip(counts) {
            let mut weight = N::of(0.0);
            for (from, to) in self.classes[done].places().zip(first..) {
                weight = weight + self.counts[from] * self.weights[to];
                self.weights[from] = self.weights[from] + count * self.weights[to];
            }
            rest.push(weight);
        }
    }

    /// Each number of mines that the whole frontier can hold, with its count of layouts.
    fn totals(&self) -> impl Iterator<Item = (usize, N)> {
        let all = self.classes[self.parts.len()];
        let counts = all.places().map(|place| self.counts[place] * self.weights[place]);
        all.mines().zip(counts).filter(|(_, count)| !count.is_zero())
    }

    /// The same for part number `done`, when it and those before it hold `mines`.
    fn shares(
        &self,
        done: usize,
        tally: &Tally<N>,
        mines: usize,
    ) -> impl Iterator<Item = (usize, N)> {
        let (own, counts) = tally.finished();
        own.mines().zip(counts).filter_map(move |(own, &count)| {
            let count = count * self.classes[done].count(&self.counts, mines.checked_sub(own)?);
            (!count.is_zero()).then_some((own, count))
        })
    }
}

struct Counter<N> {
    frontier: Frontier,
    scratch: Scratch,
    /// Those of `count` come first, and then those of `recount`.
    tallies: Vec<Tally<N>>,
    /// For each square of the frontier, its tally.
    part_of: Vec<u32>,
    /// The joins of `count` and of `recount`.
    joins: [Join<N>; 2],
    rest: Vec<N>,
    weights: Vec<N>,
    numbers: Vec<usize>,
}

impl<N: Count> Counter<N> {
    fn new() -> Self {
        Counter {
            frontier: Frontier::default(),
            scratch: Scratch::default(),
            tallies: vec![],
            part_of: vec![],
            joins: [Join::new(), Join::new()],
            rest: vec![],
            weights: vec![],
            numbers: vec![],
        }
    }

    /// Adds the parts of `self.numbers` to a join, as tallies from `next` on, and works out the odds.
    fn finish(
        &mut self,
        known: &Knowledge,
        (join, mut next): (usize, usize),
        mut effort: Effort,
        odds: &mut Odds,
    ) -> Result<(), NoLayout> {
        let join = &mut self.joins[join];
        self.frontier.begin(known);
        for &number in &self.numbers {
            if self.frontier.trace(known, number)? {
                if next == self.tallies.len() {
                    self.tallies.push(Tally::new());
                }
                self.tallies[next].count(&self.frontier, &mut self.scratch, &mut effort)?;
                join.parts.push(next);
                next += 1;
            }
        }
        let groups = join.parts.iter().flat_map(|&part| &self.tallies[part].groups);
        odds.beyond = known.unknown - groups.map(|group| usize::from(group.size)).sum::<usize>();
        odds.frontier.clear();
        join.multiply(&self.tallies, &mut effort)?;
        join.add_beyond(known.mines_left as usize, odds)?;
        for done in (0..join.parts.len()).rev() {
            let tally = &self.tallies[join.parts[done]];
            join.pass_back(done, tally.finished().1, &mut self.rest);
            tally.chances(known, &self.rest, &mut self.weights, &mut odds.frontier);
        }
        Ok(())
    }

    fn squares(&self, known: &Knowledge, part: usize) -> impl Iterator<Item = usize> {
        self.tallies[part].groups.iter().flat_map(|group| known.around(group.hub, group.mask))
    }
}

impl<N: Count> Census for Counter<N> {
    fn count(
        &mut self,
        known: &Knowledge,
        effort: Effort,
        odds: &mut Odds,
    ) -> Result<(), NoLayout> {
        self.numbers.clone_from(&known.numbers);
        self.joins[0].parts.clear();
        self.part_of.clear();
        self.finish(known, (0, 0), effort, odds)
    }

    fn recount(
        &mut self,
        known: &Knowledge,
        mark: Mark,
        effort: Effort,
        odds: &mut Odds,
    ) -> Result<(), NoLayout> {
        let count = self.joins[0].parts.len();
        if self.part_of.is_empty() {
            let mut part_of = std::mem::take(&mut self.part_of);
            part_of.resize(known.spots.len(), u32::MAX);
            for part in 0..count {
                self.squares(known, part).for_each(|square| part_of[square] = part as u32);
            }
            self.part_of = part_of;
        }
        let (revealed, parts) = (known.revealed_since(mark), &mut self.joins[1].parts);
        let seen = revealed.iter().flat_map(|&at| known.around(at, known.spots[at].unknown));
        parts.clear();
        parts.extend(0..count);
        self.numbers.clear();
        for square in known.decided_since(mark).iter().copied().chain(seen) {
            if let Some(part) = parts.get_mut(self.part_of[square] as usize)
                && let Some(tally) = self.tallies.get(std::mem::replace(part, usize::MAX))
            {
                self.numbers.extend(&tally.numbers);
            }
        }
        parts.retain(|&part| part != usize::MAX);
        self.numbers.extend(revealed);
        self.finish(known, (1, count), effort, odds)
    }

    fn draw(&self, known: &Knowledge, rng: &mut Rng, layout: &mut Vec<bool>) {
        layout.clear();
        layout.extend(known.spots.iter().map(|spot| spot.fact == Fact::Mine));
        let mut mines = pick(self.joins[0].totals(), rng);
        let rest = known.mines_left as usize - mines;
        scatter(beyond(known), beyond(known).count(), rest, rng, layout);
        for (part, tally) in self.tallies[..self.joins[0].parts.len()].iter().enumerate().rev() {
            let own = pick(self.joins[0].shares(part, tally, mines), rng);
            tally.draw(known, own, rng, layout);
            mines -= own;
        }
    }

    fn fixed_parts(&self, known: &Knowledge) -> Vec<FixedPart> {
        let fixed = self.joins[0].parts.iter().filter_map(|&index| {
            let [count] = self.tallies[index].finished().1 else { return None };
            let squares = self.squares(known, index).collect();
            Some(FixedPart { index, squares, ln_layouts: count.ln() })
        });
        fixed.collect()
    }

    fn list(&self, known: &Knowledge, part: Option<usize>, squares: &[usize]) -> Vec<u64> {
        let bit =
            |square| 1 << squares.iter().position(|&own| own == square).expect("it is listed");
        if let Some(tally) = part.map(|part| &self.tallies[part]) {
            return tally.list(known, tally.finished().0.mines().start, &bit);
        }
        // The layouts of what follows each part, by the mines that they leave for it and those before it.
        let (join, outside) = (&self.joins[0], beyond(known).map(bit).sum());
        let mut partial = vec![Vec::new(); squares.len() + 1];
        for (mines, _) in join.totals() {
            let rest = known.mines_left as usize - mines;
            subsets(outside, rest, 0, &mut |laid| partial[mines].push(laid));
        }
        for (part, tally) in self.tallies[..join.parts.len()].iter().enumerate().rev() {
            for mines in 0..partial.len() {
                let later = std::mem::take(&mut partial[mines]);
                for (own, _) in join.shares(part, tally, mines).filter(|_| !later.is_empty()) {
                    for laid in tally.list(known, own, &bit) {
                        partial[mines - own].extend(later.iter().map(|later| later | laid));
                    }
                }
            }
        }
        partial.swap_remove(0)
    }
}

/// The squares that `number` and those linked to it decide, whatever the total of mines, each with
/// whether it is a mine.
pub fn certain_around(
    known: &Knowledge,
    number: usize,
    frontier: &mut Frontier,
    mut effort: Effort,
) -> Result<Vec<(usize, bool)>, NoLayout> {
    let (mut tally, mut chances) = (Tally::new(), Vec::new());
    if frontier.trace(known, number)? {
        tally.count(frontier, &mut Scratch::default(), &mut effort)?;
        let any = vec![Vast::of(1.0); tally.finished().1.len()];
        tally.chances(known, &any, &mut Vec::new(), &mut chances);
    }
    let certain = chances.into_iter().filter(|&(_, chance)| chance == 0.0 || chance == 1.0);
    Ok(certain.map(|(square, chance)| (square, chance == 1.0)).collect())
}
