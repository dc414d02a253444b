//! The search tree. All nodes are in one array, and the children of a node are adjacent.

use std::ops::Range;

use ludoteca_core::{Outcome, Seat, Verdict};

/// A move, with the statistics of the simulations that passed through it.
#[derive(Clone, Copy)]
pub struct Node<M> {
    pub mv: M,
    /// Who plays the move.
    pub seat: Seat,
    pub visits: u32,
    /// The mean result for `seat`.
    pub mean: f32,
    /// Cached, so that selection needs only one multiplication for each child.
    pub inv_sqrt_visits: f32,
    /// With hidden information: the number of visits to the parent in which this move was legal.
    pub availability: u32,
    /// With perfect information: the outcome under best play, once known.
    pub proof: Option<Outcome>,
    /// With perfect information: the number of legal moves that have no child yet. It is `None`
    /// until the first expansion.
    pub untried: Option<u16>,
    first_child: u32,
    children: u16,
}

impl<M> Node<M> {
    fn new(mv: M, seat: Seat) -> Self {
        Node {
            mv,
            seat,
            visits: 0,
            mean: 0.0,
            inv_sqrt_visits: 1.0,
            availability: 1,
            proof: None,
            untried: None,
            first_child: 0,
            children: 0,
        }
    }

    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    pub fn record(&mut self, result: f32) {
        self.visits += 1;
        self.mean += (result - self.mean) / self.visits as f32;
        self.inv_sqrt_visits = (self.visits as f32).sqrt().recip();
    }

    /// The proven result for the seat that plays this move. An unproven node counts as a draw.
    pub fn proven_verdict(&self, seats: usize) -> Verdict {
        self.proof.map_or(Verdict::Draw, |proof| proof.verdict(self.seat, seats))
    }
}

pub struct Tree<M> {
    pub nodes: Vec<Node<M>>,
    max_nodes: usize,
}

impl<M: Copy + PartialEq> Tree<M> {
    /// A tree with only a root. The root's move is a placeholder, and is never read.
    pub fn new(any_move: M, max_nodes: usize) -> Self {
        Tree { nodes: vec![Node::new(any_move, Seat::FIRST)], max_nodes }
    }

    pub fn root(&self) -> &Node<M> {
        &self.nodes[0]
    }

    pub fn simulations(&self) -> u64 {
        self.root().visits.into()
    }

    pub fn children(&self, parent: &Node<M>) -> &[Node<M>] {
        &self.nodes[parent.children()]
    }

    /// Adds a child and returns its index, unless the tree is full.
    ///
    /// When a node's space for children is full, they move to a space twice as large at the end of
    /// the array. That saves memory, because most nodes of a game with many moves only ever get one
    /// or two children.
    pub fn add_child(&mut self, parent: usize, mv: M, seat: Seat) -> Option<usize> {
        let child = Node::new(mv, seat);
        let siblings = self.nodes[parent].children();
        if siblings.is_empty() || siblings.len().is_power_of_two() {
            let start = self.nodes.len();
            let end = start + (2 * siblings.len()).max(1);
            if end > self.max_nodes {
                return None;
            }
            self.nodes.extend_from_within(siblings);
            self.nodes.resize(end, child);
            self.nodes[parent].first_child = start as u32;
        }
        let index = self.nodes[parent].children().end;
        self.nodes[parent].children += 1;
        self.nodes[index] = child;
        Some(index)
    }

    /// The root move to play, and the tree that knows most about it. It is a proven win, or else
    /// the most visited move over all trees that is not a proven loss.
    pub fn best_root_move<'a>(
        trees: &'a [Self],
        moves: &[M],
        seats: usize,
    ) -> Option<(&'a Node<M>, &'a Self)> {
        let proven_tree = trees.iter().position(|tree| tree.root().proof.is_some());
        let trees = proven_tree.map_or(trees, |index| &trees[index..=index]);
        let summed_visits = moves.iter().filter_map(|&mv| {
            let child = |tree: &'a Self| {
                tree.children(tree.root()).iter().find(|node| node.mv == mv).map(|n| (n, tree))
            };
            let found = || trees.iter().filter_map(child);
            let visits: u64 = found().map(|(node, _)| u64::from(node.visits)).sum();
            Some((found().max_by_key(|(node, _)| (node.proof.is_some(), node.visits))?, visits))
        });
        let sort_key = |&((node, _), visits): &((&Node<M>, _), u64)| {
            (node.proven_verdict(seats), visits, node.mean.to_bits())
        };
        summed_visits.max_by_key(sort_key).map(|(best, _)| best)
    }

    /// The most visited line from `node`. With hidden information the later moves depend on the
    /// world, so the line has only one move.
    pub fn principal_variation<'a>(
        &'a self,
        node: &'a Node<M>,
        is_perfect_information: bool,
        seats: usize,
    ) -> Vec<M> {
        let next = |node: &&'a Node<M>| {
            let best =
                self.children(node).iter().max_by_key(|n| (n.proven_verdict(seats), n.visits));
            best.filter(|_| is_perfect_information)
        };
        std::iter::successors(Some(node), next).map(|node| node.mv).collect()
    }
}
