//! AlphaZero's search (PUCT) of many positions at once, for an evaluator that works on batches.
//!
//! The caller alternates [`Puct::select`] and [`Puct::expand`]. With hidden information each position
//! gets a tree for each of several sampled worlds, and their visits are summed (determinization).

use ludoteca_core::{Observed, Rng, Seat, Turn};

use super::tree::{Node, Tree};
use super::untried::{TieOrder, Untried, likeliest_first};

/// Any number of such priors has a finite sum.
const MAX_PRIOR: f32 = 1e30;

/// How to search each position.
#[derive(Clone, Copy, Debug)]
pub struct PuctOptions {
    /// The visits to its moves, over all worlds.
    pub simulations: u32,
    /// The worlds that share the simulations, in a game with secrets.
    pub worlds: u32,
    /// The weight of the priors, for values from -1 to 1.
    pub exploration: f32,
}

impl PuctOptions {
    /// The trees for each position.
    fn trees<G: Observed>(self) -> u32 {
        if G::PERFECT_INFORMATION { 1 } else { self.worlds.min(self.simulations) }
    }
}

/// The positions to evaluate, a row for each.
pub struct Leaves {
    /// What the seat to move sees.
    pub observations: Vec<u8>,
    /// Its legal actions.
    pub masks: Vec<u8>,
}

/// What a node holds besides its statistics.
#[derive(Clone, Copy, Default, PartialEq)]
struct Edge {
    action: u16,
    prior: f32,
    /// The evaluator's value for the seat to move next. Its untried actions are assumed to be worth this.
    value: f32,
    /// The start and the end of its part of [`WorldSearch::untried`]. The likeliest action comes first.
    untried: [u32; 2],
}

/// The search of one world.
struct WorldSearch<G: Observed> {
    /// The index of the position that it was sampled for.
    position: usize,
    state: G::State,
    tree: Tree<Edge>,
    untried: Vec<Untried>,
    order: TieOrder,
    simulations: u32,
    /// The nodes from the root to the leaf.
    path: Vec<usize>,
    /// The seat to move at the leaf, while that waits for its evaluation.
    waiting: Option<Seat>,
}

/// A search in progress.
pub struct Puct<G: Observed> {
    game: G,
    options: PuctOptions,
    positions: usize,
    searches: Vec<WorldSearch<G>>,
}

impl<G: Observed> Puct<G> {
    /// A search that has no position yet.
    pub fn new(game: G, options: PuctOptions) -> Self {
        assert!(game.actions() <= u16::MAX.into(), "an action fits 16 bits");
        Puct { game, options, positions: 0, searches: Vec::new() }
    }

    /// About how many bytes the search of a position takes, if that has so many legal moves.
    pub fn bytes(game: &G, options: PuctOptions, moves: usize) -> usize {
        let node = 3 * size_of::<Node<Edge>>() + moves * size_of::<Untried>();
        let leaf = game.shape().iter().product::<usize>() + (1 + size_of::<f32>()) * game.actions();
        let world = size_of::<WorldSearch<G>>() + leaf + node;
        (options.simulations as usize).saturating_mul(node) + options.trees::<G>() as usize * world
    }

    /// Adds a position, in which the seat of `view` is to move. It fails if no world can be sampled.
    pub fn add(&mut self, view: &G::View, rng: &mut Rng) -> Option<()> {
        let (options, worlds) = (self.options, self.options.trees::<G>());
        for world in 0..worlds {
            let (state, mut tree) =
                (self.game.sample(view, rng)?, Tree::new(Edge::default(), usize::MAX));
            tree.nodes[0].seat = self.game.turn(&state).seat()?;
            self.searches.push(WorldSearch {
                position: self.positions,
                state,
                tree,
                untried: Vec::new(),
                order: TieOrder::new(rng),
                simulations: (options.simulations + world) / worlds,
                path: Vec::new(),
                waiting: None,
            });
        }
        self.positions += 1;
        Some(())
    }

    /// Descends each unfinished tree to a leaf. The first leaves are the roots, and at the end there are none.
    pub fn select(&mut self) -> Leaves {
        let Puct { game, options, searches, .. } = self;
        let (bytes, actions) = (game.shape().iter().product::<usize>(), game.actions());
        let mut observations = Vec::with_capacity(searches.len() * bytes);
        let (mut masks, mut scratch) = (Vec::with_capacity(searches.len() * actions), Vec::new());
        for search in searches {
            // The root's first visit only evaluates it.
            while search.waiting.is_none() && search.tree.root().visits <= search.simulations {
                let mut state = search.state.clone();
                let Some(seat) = search.descend(game, &mut state, options.exploration) else {
                    continue;
                };
                let (view, starts) =
                    (game.view(&state, Some(seat)), [&observations, &masks].map(Vec::len));
                observations.resize(starts[0] + bytes, 0);
                masks.resize(starts[1] + actions, 0);
                game.observe(&view, seat, &mut observations[starts[0]..]);
                game.mask(&view, &mut scratch, &mut masks[starts[1]..]);
                search.await_evaluation(seat, &masks[starts[1]..]);
            }
        }
        Leaves { observations, masks }
    }

    /// Takes a row of priors for each leaf, and its value from -1 to 1 for the seat to move. The priors
    /// of the legal actions are scaled to a sum of 1. If one is no probability, the search is
    /// of no more use, and the error has that row and action.
    pub fn expand(&mut self, priors: &[f32], values: &[f32]) -> Result<(), [usize; 2]> {
        let (sides, rows) = (self.game.sides(), priors.chunks_exact(self.game.actions()));
        let waiting = self.searches.iter_mut().filter_map(|it| Some((it.waiting.take()?, it)));
        for (row, ((mover, search), priors)) in waiting.zip(rows).enumerate() {
            let value = values[row];
            search.expand(priors, value).map_err(|action| [row, action])?;
            // The other sides share the rest of the chance of winning equally.
            let others = (1.0 - value) / (sides - 1).max(1) as f32 - 1.0;
            let is_ally = |seat: Seat| seat.index() % sides == mover.index() % sides;
            search.back_up(|seat| if is_ally(seat) { value } else { others });
        }
        Ok(())
    }

    /// A row for each position, with the visits to each action; and the same with the sum of their
    /// results for the seat to move.
    pub fn visits_and_totals(&self) -> (Vec<u32>, Vec<f32>) {
        let actions = self.game.actions();
        let (mut visits, mut totals) =
            (vec![0; self.positions * actions], vec![0.0; self.positions * actions]);
        for WorldSearch { position, tree, .. } in &self.searches {
            for child in tree.children(tree.root()) {
                let at = position * actions + usize::from(child.mv.action);
                visits[at] += child.visits;
                totals[at] += child.mean * child.visits as f32;
            }
        }
        (visits, totals)
    }
}

impl<G: Observed> WorldSearch<G> {
    /// Plays down the tree in `state`, and returns the seat to move at a new leaf. A simulation that
    /// needs no evaluation is backed up at once.
    fn descend(&mut self, game: &G, state: &mut G::State, exploration: f32) -> Option<Seat> {
        self.path.clear();
        let mut at = 0;
        loop {
            self.path.push(at);
            let seat = match game.turn(state) {
                Turn::Seat(seat) if self.tree.nodes[at].visits == 0 => return Some(seat),
                Turn::Seat(seat) => seat,
                Turn::Over(outcome) => {
                    self.back_up(|seat| outcome.verdict(seat, game.seats()).reward());
                    return None;
                }
            };
            // A position can have moves and yet no action, such as one in which renju allows only a pass.
            let Some(child) = self.select_child(at, seat, exploration) else {
                self.back_up(|_| 0.0);
                return None;
            };
            game.play(state, game.move_of(self.tree.nodes[child].mv.action.into()));
            at = child;
        }
    }

    /// The child with the highest upper confidence bound, which is added if it is new.
    fn select_child(&mut self, parent: usize, seat: Seat, exploration: f32) -> Option<usize> {
        let node = self.tree.nodes[parent];
        let (scale, [first, end]) = (exploration * (node.visits as f32).sqrt(), node.mv.untried);
        let (mut best, mut best_ucb) = (None, f32::NEG_INFINITY);
        for (index, child) in node.children().zip(self.tree.children(&node)) {
            let ucb = child.mean + scale * child.mv.prior / (1 + child.visits) as f32;
            if ucb > best_ucb {
                (best, best_ucb) = (Some(index), ucb);
            }
        }
        match self.untried[first as usize..end as usize].split_first_mut() {
            Some((&mut new, rest)) if node.mv.value + scale * new.prior() > best_ucb => {
                likeliest_first(rest);
                self.tree.nodes[parent].mv.untried[0] += 1;
                let edge =
                    Edge { action: self.order.action(new), prior: new.prior(), ..Edge::default() };
                self.tree.add_child(parent, edge, seat)
            }
            _ => best,
        }
    }

    fn leaf(&mut self) -> &mut Edge {
        &mut self.tree.nodes[*self.path.last().expect("a path has its root")].mv
    }

    fn await_evaluation(&mut self, seat: Seat, mask: &[u8]) {
        let first = self.untried.len();
        // Each action is written, and kept only if it is legal, which needs no branch.
        self.untried.resize(first + mask.len(), Untried::default());
        let mut end = first;
        for (action, &is_legal) in mask.iter().enumerate() {
            self.untried[end] = self.order.pack(action as u16);
            end += usize::from(is_legal);
        }
        self.untried.truncate(end);
        if first == 0 {
            // Most positions have about as many actions as the root.
            self.untried.reserve(end * self.simulations as usize + mask.len());
        }
        self.leaf().untried = [first as u32, self.untried.len() as u32];
        self.waiting = Some(seat);
    }

    /// Fails with the first legal action whose prior is no probability.
    fn expand(&mut self, priors: &[f32], value: f32) -> Result<(), usize> {
        self.leaf().value = value;
        let (first, order) = (self.leaf().untried[0] as usize, self.order);
        let (legal, action) = (&mut self.untried[first..], |it| usize::from(order.action(it)));
        let mut total = 0.0;
        for &it in &*legal {
            let prior = priors[action(it)];
            total += (0.0..MAX_PRIOR).contains(&prior).then_some(prior).ok_or(action(it))?;
        }
        let uniform = 1.0 / legal.len() as f32;
        for it in &mut *legal {
            *it = it.with_prior(if total > 0.0 { priors[action(*it)] / total } else { uniform });
        }
        likeliest_first(legal);
        Ok(())
    }

    fn back_up(&mut self, value_for: impl Fn(Seat) -> f32) {
        for &index in &self.path {
            let node = &mut self.tree.nodes[index];
            node.record(value_for(node.seat));
        }
    }
}
