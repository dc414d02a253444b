//! Counts all the layouts that fit. It combines the components of the frontier and the interior
//! squares, using the total number of mines.

use ludoteca_core::Rng;

use super::component::{ComponentCounts, DpState, Scratch, pick, restart, scatter, subsets};
use super::count::{self, Count, WideFloat, chance, ln_choose};
use super::frontier::Frontier;
use super::knowledge::{Checkpoint, Knowledge, Status};
use super::limit::{NoLayout, WorkLimit};

/// The chance of a mine on each unknown square. It is exactly 0 or 1 only if that is certain.
#[derive(Clone, Debug, Default)]
pub struct Odds {
    pub frontier: Vec<(usize, f64)>,
    /// The number of interior squares: unknown squares that touch no number.
    pub interior: usize,
    /// The chance of a mine on each interior square.
    pub interior_chance: f64,
    /// The logarithm of the number of layouts.
    pub ln_layouts: f64,
}

impl Odds {
    /// The chance on an unknown square.
    pub fn chance(&self, square: usize) -> f64 {
        let own = self.frontier.iter().find(|&&(other, _)| other == square);
        own.map_or(self.interior_chance, |&(_, chance)| chance)
    }

    /// Every unknown square with its chance.
    pub fn all(&self, known: &Knowledge) -> impl Iterator<Item = (usize, f64)> {
        self.frontier
            .iter()
            .copied()
            .chain(interior(known).map(|square| (square, self.interior_chance)))
    }
}

/// The interior: the unknown squares that touch no number.
pub fn interior(known: &Knowledge) -> impl Iterator<Item = usize> {
    known.unknown_squares().filter(|&square| known.infos[square].numbers == 0)
}

/// A component that holds the same number of mines in all its layouts.
pub struct FixedComponent {
    pub index: usize,
    pub squares: Vec<usize>,
    pub ln_layouts: f64,
}

/// Counts layouts. The rule for single numbers must already have been applied. The other methods
/// use the results of `count`, so `known` must not have changed since then, except as `recount`
/// allows.
pub trait LayoutCounter: Send {
    fn count(
        &mut self,
        known: &Knowledge,
        limit: WorkLimit,
        odds: &mut Odds,
    ) -> Result<(), NoLayout>;

    /// The odds under what was assumed since `checkpoint`. Only the components that this touches
    /// are counted again.
    fn recount(
        &mut self,
        known: &Knowledge,
        checkpoint: Checkpoint,
        limit: WorkLimit,
        odds: &mut Odds,
    ) -> Result<(), NoLayout>;

    /// Fills `layout` with a uniformly random layout that fits.
    fn draw(&self, known: &Knowledge, rng: &mut Rng, layout: &mut Vec<bool>);

    fn fixed_components(&self, known: &Knowledge) -> Vec<FixedComponent>;

    /// Every layout of one fixed component or, with `None`, of all unknown squares. `squares` lists
    /// those squares, at most 64, and a layout has a bit for each.
    fn list(&self, known: &Knowledge, component: Option<usize>, squares: &[usize]) -> Vec<u64>;
}

/// A counter whose type of number is wide enough for a board of `squares` squares.
pub fn new_counter(squares: usize) -> Box<dyn LayoutCounter> {
    if squares <= count::MAX_FOR_F64 {
        Box::new(DpCounter::<f64>::new())
    } else {
        Box::new(DpCounter::<WideFloat>::new())
    }
}

/// The convolution of some components' counts by number of mines.
struct Convolution<N> {
    components: Vec<usize>,
    /// The states after no component, after the first, after the first two, and so on.
    states: Vec<DpState>,
    counts: Vec<N>,
    /// For each count, the number of ways to complete one of its layouts, up to a common factor.
    weights: Vec<N>,
}

impl<N: Count> Convolution<N> {
    fn new() -> Self {
        Convolution { components: vec![], states: vec![], counts: vec![], weights: vec![] }
    }

    /// Counts the layouts of the whole frontier by their number of mines.
    fn multiply(
        &mut self,
        component_counts: &[ComponentCounts<N>],
        limit: &mut WorkLimit,
    ) -> Result<(), NoLayout> {
        restart(&mut self.states, DpState::EMPTY);
        restart(&mut self.counts, N::of(1.0));
        for (done, &component) in self.components.iter().enumerate() {
            let (before, (own, counts)) =
                (self.states[done], component_counts[component].finished());
            let (start, len) = (self.counts.len(), before.len + own.len - 1);
            limit.spend(len as usize * 2 * size_of::<N>())?;
            self.states.push(DpState {
                start: start as u32,
                len,
                fewest: before.fewest + own.fewest,
            });
            self.counts.resize(start + len as usize, N::of(0.0));
            for (first, &count) in (start..).zip(counts) {
                for (from, to) in before.indices().zip(first..) {
                    self.counts[to] = self.counts[to] + self.counts[from] * count;
                }
            }
        }
        Ok(())
    }

    /// Weights the frontier's layouts by the number of ways to put the other mines in the interior.
    fn add_interior(&mut self, mines: usize, odds: &mut Odds) -> Result<(), NoLayout> {
        let (all, interior_size) = (self.states[self.components.len()], odds.interior);
        self.weights.clear();
        self.weights.resize(self.counts.len(), N::of(0.0));
        let (mut ways, mut first) = (N::of(1.0), None);
        let [mut total, mut mine, mut safe] = [N::of(0.0); 3];
        for (index, used) in all.indices().zip(all.mines()) {
            let Some(rest) = mines.checked_sub(used).filter(|&rest| rest <= interior_size) else {
                continue;
            };
            first.get_or_insert(rest);
            self.weights[index] = ways;
            let layouts = self.counts[index] * ways;
            total = total + layouts;
            mine = mine + layouts * N::of(rest as f64);
            safe = safe + layouts * N::of((interior_size - rest) as f64);
            ways = ways * N::of(rest as f64 / (interior_size - rest + 1) as f64);
        }
        let first = first.filter(|_| !total.is_zero()).ok_or(NoLayout::Impossible)?;
        odds.interior_chance = chance(mine, safe);
        odds.ln_layouts = total.ln() + ln_choose(interior_size, first);
        Ok(())
    }

    /// The backward pass over component number `done`. It fills `rest` with the weights of that
    /// component's own layouts.
    fn backward(&mut self, done: usize, counts: &[N], rest: &mut Vec<N>) {
        rest.clear();
        for (first, &count) in (self.states[done + 1].start as usize..).zip(counts) {
            let mut weight = N::of(0.0);
            for (from, to) in self.states[done].indices().zip(first..) {
                weight = weight + self.counts[from] * self.weights[to];
                self.weights[from] = self.weights[from] + count * self.weights[to];
            }
            rest.push(weight);
        }
    }

    /// Each number of mines that the whole frontier can hold, with its count of layouts.
    fn totals(&self) -> impl Iterator<Item = (usize, N)> {
        let all = self.states[self.components.len()];
        let counts = all.indices().map(|index| self.counts[index] * self.weights[index]);
        all.mines().zip(counts).filter(|(_, count)| !count.is_zero())
    }

    /// Each number of mines that component number `done` can hold, with its count of layouts, given
    /// that it and the components before it hold `mines` mines together.
    fn component_totals(
        &self,
        done: usize,
        counted: &ComponentCounts<N>,
        mines: usize,
    ) -> impl Iterator<Item = (usize, N)> {
        let (own, counts) = counted.finished();
        own.mines().zip(counts).filter_map(move |(own, &count)| {
            let count = count * self.states[done].count(&self.counts, mines.checked_sub(own)?);
            (!count.is_zero()).then_some((own, count))
        })
    }
}

struct DpCounter<N> {
    frontier: Frontier,
    scratch: Scratch,
    /// The components of `count` come first, and then those of `recount`.
    component_counts: Vec<ComponentCounts<N>>,
    /// For each square of the frontier, the index of its component.
    component_of: Vec<u32>,
    /// The convolutions of `count` and of `recount`.
    convolutions: [Convolution<N>; 2],
    rest: Vec<N>,
    weights: Vec<N>,
    numbers: Vec<usize>,
}

impl<N: Count> DpCounter<N> {
    fn new() -> Self {
        DpCounter {
            frontier: Frontier::default(),
            scratch: Scratch::default(),
            component_counts: vec![],
            component_of: vec![],
            convolutions: [Convolution::new(), Convolution::new()],
            rest: vec![],
            weights: vec![],
            numbers: vec![],
        }
    }

    /// Counts the components of `self.numbers` into `component_counts` from index `next` on, adds
    /// them to a convolution, and computes the odds.
    fn finish(
        &mut self,
        known: &Knowledge,
        (convolution, mut next): (usize, usize),
        mut limit: WorkLimit,
        odds: &mut Odds,
    ) -> Result<(), NoLayout> {
        let convolution = &mut self.convolutions[convolution];
        self.frontier.begin(known);
        for &number in &self.numbers {
            if self.frontier.trace(known, number)? {
                if next == self.component_counts.len() {
                    self.component_counts.push(ComponentCounts::new());
                }
                self.component_counts[next].count(&self.frontier, &mut self.scratch, &mut limit)?;
                convolution.components.push(next);
                next += 1;
            }
        }
        let groups = convolution
            .components
            .iter()
            .flat_map(|&component| &self.component_counts[component].groups);
        odds.interior = known.unknown - groups.map(|group| usize::from(group.size)).sum::<usize>();
        odds.frontier.clear();
        convolution.multiply(&self.component_counts, &mut limit)?;
        convolution.add_interior(known.mines_left as usize, odds)?;
        for done in (0..convolution.components.len()).rev() {
            let counted = &self.component_counts[convolution.components[done]];
            convolution.backward(done, counted.finished().1, &mut self.rest);
            counted.chances(known, &self.rest, &mut self.weights, &mut odds.frontier);
        }
        Ok(())
    }

    fn squares(&self, known: &Knowledge, component: usize) -> impl Iterator<Item = usize> {
        self.component_counts[component]
            .groups
            .iter()
            .flat_map(|group| known.around(group.anchor, group.mask))
    }
}

impl<N: Count> LayoutCounter for DpCounter<N> {
    fn count(
        &mut self,
        known: &Knowledge,
        limit: WorkLimit,
        odds: &mut Odds,
    ) -> Result<(), NoLayout> {
        self.numbers.clone_from(&known.numbers);
        self.convolutions[0].components.clear();
        self.component_of.clear();
        self.finish(known, (0, 0), limit, odds)
    }

    fn recount(
        &mut self,
        known: &Knowledge,
        checkpoint: Checkpoint,
        limit: WorkLimit,
        odds: &mut Odds,
    ) -> Result<(), NoLayout> {
        let count = self.convolutions[0].components.len();
        if self.component_of.is_empty() {
            let mut component_of = std::mem::take(&mut self.component_of);
            component_of.resize(known.infos.len(), u32::MAX);
            for component in 0..count {
                self.squares(known, component)
                    .for_each(|square| component_of[square] = component as u32);
            }
            self.component_of = component_of;
        }
        let (revealed, components) =
            (known.revealed_since(checkpoint), &mut self.convolutions[1].components);
        let seen = revealed.iter().flat_map(|&at| known.around(at, known.infos[at].unknown));
        components.clear();
        components.extend(0..count);
        self.numbers.clear();
        for square in known.decided_since(checkpoint).iter().copied().chain(seen) {
            if let Some(component) = components.get_mut(self.component_of[square] as usize)
                && let Some(counted) =
                    self.component_counts.get(std::mem::replace(component, usize::MAX))
            {
                self.numbers.extend(&counted.numbers);
            }
        }
        components.retain(|&component| component != usize::MAX);
        self.numbers.extend(revealed);
        self.finish(known, (1, count), limit, odds)
    }

    fn draw(&self, known: &Knowledge, rng: &mut Rng, layout: &mut Vec<bool>) {
        layout.clear();
        layout.extend(known.infos.iter().map(|info| info.status == Status::Mine));
        let mut mines = pick(self.convolutions[0].totals(), rng);
        let rest = known.mines_left as usize - mines;
        scatter(interior(known), interior(known).count(), rest, rng, layout);
        for (component, counted) in
            self.component_counts[..self.convolutions[0].components.len()].iter().enumerate().rev()
        {
            let own = pick(self.convolutions[0].component_totals(component, counted, mines), rng);
            counted.draw(known, own, rng, layout);
            mines -= own;
        }
    }

    fn fixed_components(&self, known: &Knowledge) -> Vec<FixedComponent> {
        let fixed = self.convolutions[0].components.iter().filter_map(|&index| {
            let [count] = self.component_counts[index].finished().1 else { return None };
            let squares = self.squares(known, index).collect();
            Some(FixedComponent { index, squares, ln_layouts: count.ln() })
        });
        fixed.collect()
    }

    fn list(&self, known: &Knowledge, component: Option<usize>, squares: &[usize]) -> Vec<u64> {
        let bit =
            |square| 1 << squares.iter().position(|&own| own == square).expect("it is listed");
        if let Some(counted) = component.map(|component| &self.component_counts[component]) {
            return counted.list(known, counted.finished().0.mines().start, &bit);
        }
        // Partial layouts, built from the last component back. They are indexed by the number of
        // mines left for the components before.
        let (convolution, outside) = (&self.convolutions[0], interior(known).map(bit).sum());
        let mut partial = vec![Vec::new(); squares.len() + 1];
        for (mines, _) in convolution.totals() {
            let rest = known.mines_left as usize - mines;
            subsets(outside, rest, 0, &mut |laid| partial[mines].push(laid));
        }
        for (component, counted) in
            self.component_counts[..convolution.components.len()].iter().enumerate().rev()
        {
            for mines in 0..partial.len() {
                let later = std::mem::take(&mut partial[mines]);
                for (own, _) in convolution
                    .component_totals(component, counted, mines)
                    .filter(|_| !later.is_empty())
                {
                    for laid in counted.list(known, own, &bit) {
                        partial[mines - own].extend(later.iter().map(|later| later | laid));
                    }
                }
            }
        }
        partial.swap_remove(0)
    }
}

/// The squares that the component of `number` decides, whatever the total of mines. Each comes with
/// whether it is a mine.
pub fn certain_around(
    known: &Knowledge,
    number: usize,
    frontier: &mut Frontier,
    mut limit: WorkLimit,
) -> Result<Vec<(usize, bool)>, NoLayout> {
    let (mut counted, mut chances) = (ComponentCounts::new(), Vec::new());
    if frontier.trace(known, number)? {
        counted.count(frontier, &mut Scratch::default(), &mut limit)?;
        let any = vec![WideFloat::of(1.0); counted.finished().1.len()];
        counted.chances(known, &any, &mut Vec::new(), &mut chances);
    }
    let certain = chances.into_iter().filter(|&(_, chance)| chance == 0.0 || chance == 1.0);
    Ok(certain.map(|(square, chance)| (square, chance == 1.0)).collect())
}
