//! One simulation: selection, expansion by one node, a random playout, and backpropagation.

use ludoteca_core::{Game, Outcome, Rng, Seat, Seed, Turn, Verdict};

use super::tree::Tree;

/// The exploration constant of UCT, for results from 0 to 1.
const EXPLORATION: f32 = 0.7;
/// A prime larger than any number of moves, so stepping by it visits each move exactly once.
const STRIDE: u64 = 2_654_435_761;

pub struct Simulator<'a, G: Game> {
    game: &'a G,
    rng: Rng,
    /// Decides the order in which this search tries new moves.
    salt: u64,
    max_depth: usize,
    path: Vec<usize>,
    moves: Vec<G::Move>,
}

impl<'a, G: Game> Simulator<'a, G> {
    pub fn new(game: &'a G, seed: Seed, max_depth: Option<u32>) -> Self {
        let mut rng = seed.rng();
        let max_depth = max_depth.map_or(usize::MAX, |depth| depth as usize);
        Simulator { game, salt: rng.seed().0, rng, max_depth, path: vec![], moves: vec![] }
    }

    /// Runs one simulation. Returns false if more would be useless: the root is proven, or no world
    /// could be sampled.
    pub fn run(&mut self, view: &G::View, tree: &mut Tree<G::Move>) -> bool {
        let Some(mut state) = self.game.sample(view, &mut self.rng) else { return false };
        let outcome = self.simulate(&mut state, tree);
        let seats = self.game.seats();
        for &index in &self.path {
            let node = &mut tree.nodes[index];
            node.record(outcome.verdict(node.seat, seats).score());
        }
        if G::PERFECT_INFORMATION && self.game.sides() <= 2 {
            self.back_up_proof(tree);
        }
        tree.root().proof.is_none()
    }

    /// Descends to a new or terminal node, recording the path, and then plays out to the end of the
    /// game.
    fn simulate(&mut self, state: &mut G::State, tree: &mut Tree<G::Move>) -> Outcome {
        self.path.clear();
        let mut at = 0;
        loop {
            self.path.push(at);
            let node = &mut tree.nodes[at];
            if let Some(proof) = node.proof {
                return proof;
            }
            let seat = match self.game.turn(state) {
                Turn::Seat(seat) => seat,
                Turn::Over(outcome) => {
                    node.proof = G::PERFECT_INFORMATION.then_some(outcome);
                    return outcome;
                }
            };
            let is_new = at != 0 && node.visits == 0;
            let child = if is_new || self.path.len() > self.max_depth {
                None
            } else if G::PERFECT_INFORMATION {
                self.select_child(state, seat, tree, at)
            } else {
                self.select_available_child(state, seat, tree, at)
            };
            let Some(child) = child else {
                return self.game.playout(state, &mut self.rng, &mut self.moves);
            };
            self.game.play(state, tree.nodes[child].mv);
            at = child;
        }
    }

    /// Selection with perfect information: an untried move, or else the child with the highest
    /// upper confidence bound that is not a proven loss.
    fn select_child(
        &mut self,
        state: &G::State,
        seat: Seat,
        tree: &mut Tree<G::Move>,
        parent: usize,
    ) -> Option<usize> {
        let node = tree.nodes[parent];
        if node.untried != Some(0) {
            self.game.moves(state, &mut self.moves);
            let (count, tried) = (self.moves.len() as u64, node.children().len() as u64);
            let start = Seed(self.salt).derive("order", self.path_key(tree)).0;
            let mv = self.moves[((start + tried * STRIDE) % count) as usize];
            let child = tree.add_child(parent, mv, seat)?;
            tree.nodes[parent].untried = Some((count - tried - 1) as u16);
            return Some(child);
        }
        let exploration = EXPLORATION * (node.visits as f32).ln().sqrt();
        let (mut best, mut best_ucb) = (0, f32::NEG_INFINITY);
        for (index, child) in tree.children(&node).iter().enumerate() {
            let ucb = child.mean + exploration * child.inv_sqrt_visits;
            if ucb > best_ucb && child.proven_verdict(self.game.seats()) != Verdict::Loss {
                (best, best_ucb) = (index, ucb);
            }
        }
        Some(node.children().start + best)
    }

    /// A hash of the current path. It does not change when nodes move within the array.
    fn path_key(&self, tree: &Tree<G::Move>) -> u64 {
        self.path.windows(2).fold(0, |key: u64, step| {
            let child_number = step[1] - tree.nodes[step[0]].children().start;
            key.wrapping_mul(STRIDE).wrapping_add(child_number as u64 + 1)
        })
    }

    /// Selection with hidden information, among the moves that are legal in this world.
    fn select_available_child(
        &mut self,
        state: &G::State,
        seat: Seat,
        tree: &mut Tree<G::Move>,
        parent: usize,
    ) -> Option<usize> {
        self.game.moves(state, &mut self.moves);
        let (mut best, mut best_ucb) = (None, f32::NEG_INFINITY);
        for index in tree.nodes[parent].children() {
            let child = &mut tree.nodes[index];
            let legal = self.moves.iter().position(|&mv| mv == child.mv && seat == child.seat);
            let Some(move_index) = legal else { continue };
            self.moves.swap_remove(move_index);
            child.availability += 1;
            let ucb = child.mean
                + EXPLORATION * (child.availability as f32).ln().sqrt() * child.inv_sqrt_visits;
            if ucb > best_ucb {
                (best, best_ucb) = (Some(index), ucb);
            }
        }
        if self.moves.is_empty() {
            best
        } else {
            tree.add_child(parent, self.rng.pick(&self.moves), seat)
        }
    }

    /// Passes proofs up the path. A node is proven if one child is a proven win, or if all its
    /// children are proven.
    fn back_up_proof(&self, tree: &mut Tree<G::Move>) {
        let seats = self.game.seats();
        for step in self.path.windows(2).rev() {
            let (parent, child) = (&tree.nodes[step[0]], &tree.nodes[step[1]]);
            if child.proof.is_none() {
                return;
            }
            let children = tree.children(parent);
            tree.nodes[step[0]].proof = if child.proven_verdict(seats) == Verdict::Win {
                child.proof
            } else if parent.untried == Some(0) && children.iter().all(|c| c.proof.is_some()) {
                children
                    .iter()
                    .max_by_key(|child| child.proven_verdict(seats))
                    .and_then(|best| best.proof)
            } else {
                return;
            };
        }
    }
}
