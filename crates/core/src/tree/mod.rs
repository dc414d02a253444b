//! A tree of moves: a line with its variations and annotations.

mod annotation;

use std::collections::BTreeMap;
use std::num::NonZeroU32;

pub use self::annotation::{Annotation, Markup, Symbol, plain_text};
use crate::{Message, msg};

/// A position in a [`Tree`]. It stays valid until that position is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

#[derive(Clone, Debug, Default)]
struct Node {
    /// The move that leads here. It is empty at the root.
    mv: Box<str>,
    parent: u32,
    depth: u32,
    // The root is nobody's child or sibling, so these are never zero.
    first_child: Option<NonZeroU32>,
    next_sibling: Option<NonZeroU32>,
}

/// Moves as text, from one starting position. A node's first child continues its line, and the others
/// begin variations. Nothing here knows whether a move is legal.
#[derive(Clone, Debug)]
pub struct Tree {
    /// A deleted node keeps its place, and nothing links to it.
    nodes: Vec<Node>,
    annotations: BTreeMap<NodeId, Annotation>,
    moves: usize,
    annotation_bytes: usize,
}

impl Default for Tree {
    fn default() -> Tree {
        let nodes = vec![Node::default()];
        Tree { nodes, annotations: BTreeMap::new(), moves: 0, annotation_bytes: 0 }
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.preorder()
            .map(|it| self.contents(it))
            .eq(other.preorder().map(|it| other.contents(it)))
    }
}

impl Eq for Tree {}

impl Tree {
    /// The starting position.
    pub const ROOT: NodeId = NodeId(0);
    /// The most moves in all.
    pub const MAX_MOVES: usize = 2_000_000;
    /// The most moves in one line.
    pub const MAX_DEPTH: usize = 20_000;
    /// The most text in all its annotations, in megabytes.
    pub const MAX_ANNOTATION_MB: usize = 16;

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn contents(&self, id: NodeId) -> (usize, &str, Option<&Annotation>) {
        (self.depth(id), self.move_to(id), self.annotation(id))
    }

    /// The number of moves in all its lines.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The move that leads to a node. It is empty for the root.
    pub fn move_to(&self, id: NodeId) -> &str {
        &self.node(id).mv
    }

    /// The number of moves that lead to a node.
    pub fn depth(&self, id: NodeId) -> usize {
        self.node(id).depth as usize
    }

    /// The position before a node's move.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != Tree::ROOT).then(|| NodeId(self.node(id).parent))
    }

    /// The node that continues this one's line.
    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child.map(|it| NodeId(it.get()))
    }

    /// The next alternative to a node's move.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling.map(|it| NodeId(it.get()))
    }

    /// The nodes after each move from here, the main one first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.first_child(id), |&it| self.next_sibling(it))
    }

    /// The nodes that follow this one on its line.
    pub fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.first_child(id), |&it| self.first_child(it))
    }

    /// The nodes from the first move to this one.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let ancestors = std::iter::successors(Some(id), |&it| self.parent(it));
        let mut path: Vec<NodeId> = ancestors.take(self.depth(id)).collect();
        path.reverse();
        path
    }

    /// The moves that lead to a node.
    pub fn line(&self, id: NodeId) -> Vec<String> {
        self.path(id).into_iter().map(|it| self.move_to(it).to_owned()).collect()
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> Vec<String> {
        self.continuation(Tree::ROOT).map(|it| self.move_to(it).to_owned()).collect()
    }

    /// Whether its main line begins with these moves.
    pub fn begins_with(&self, line: &[String]) -> bool {
        let main_line = self.continuation(Tree::ROOT).map(|it| self.move_to(it));
        main_line.take(line.len()).eq(line.iter().map(String::as_str))
    }

    /// Every node from the root on, each before its children.
    pub fn preorder(&self) -> impl Iterator<Item = NodeId> {
        self.subtree(Tree::ROOT)
    }

    /// A node and all that follow it, each before its children.
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(top), move |&id| {
            let ancestors = std::iter::successors(Some(id), |&it| self.parent(it));
            let mut below_top = ancestors.take_while(|&it| it != top);
            self.first_child(id).or_else(|| below_top.find_map(|it| self.next_sibling(it)))
        })
    }

    /// Whether any position has more than one move.
    pub fn has_variations(&self) -> bool {
        self.continuation(Tree::ROOT).count() < self.moves
    }

    /// Whether it is one line without annotations.
    pub fn is_plain(&self) -> bool {
        self.annotations.is_empty() && !self.has_variations()
    }

    /// The node after this move from `parent`, if it has that move.
    pub fn child(&self, parent: NodeId, mv: &str) -> Option<NodeId> {
        self.children(parent).find(|&it| self.move_to(it) == mv)
    }

    /// The node at the end of these moves, if it has them.
    pub fn find(&self, line: &[String]) -> Option<NodeId> {
        line.iter().try_fold(Tree::ROOT, |node, mv| self.child(node, mv))
    }

    /// The node after this move from `parent`. A new move comes after the others.
    pub fn add(&mut self, parent: NodeId, mv: &str) -> Result<NodeId, Message> {
        let mut last = None;
        for child in self.children(parent) {
            if self.move_to(child) == mv {
                return Ok(child);
            }
            last = Some(child);
        }
        if self.moves == Tree::MAX_MOVES {
            return Err(msg!("tree-too-many-moves", max = Tree::MAX_MOVES));
        } else if self.depth(parent) == Tree::MAX_DEPTH {
            return Err(msg!("tree-too-deep", max = Tree::MAX_DEPTH));
        }
        let (id, depth) = (self.nodes.len() as u32, self.node(parent).depth + 1);
        self.nodes.push(Node { mv: mv.into(), parent: parent.0, depth, ..Node::default() });
        *self.link_after(parent, last) = NonZeroU32::new(id);
        self.moves += 1;
        Ok(NodeId(id))
    }

    /// The node at the end of these moves, which are added where they are missing.
    pub fn add_line(&mut self, line: &[String]) -> Result<NodeId, Message> {
        line.iter().try_fold(Tree::ROOT, |node, mv| self.add(node, mv))
    }

    /// The link to the child of `parent` that comes after `previous`, or to its first.
    fn link_after(&mut self, parent: NodeId, previous: Option<NodeId>) -> &mut Option<NonZeroU32> {
        match previous {
            Some(previous) => &mut self.nodes[previous.0 as usize].next_sibling,
            None => &mut self.nodes[parent.0 as usize].first_child,
        }
    }

    /// Takes a node from among its parent's children.
    fn unlink(&mut self, id: NodeId, parent: NodeId) {
        let previous = self.children(parent).take_while(|&it| it != id).last();
        *self.link_after(parent, previous) = self.node(id).next_sibling;
    }

    /// Deletes a move and all that follows it. The root cannot be deleted.
    pub fn delete(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        for deleted in self.subtree(id).collect::<Vec<_>>() {
            self.moves -= 1;
            self.annotation_bytes -= self.annotations.remove(&deleted).map_or(0, |it| it.bytes());
        }
        self.unlink(id, parent);
    }

    /// Makes a move the first among its alternatives.
    pub fn promote(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else { return };
        self.unlink(id, parent);
        self.nodes[id.0 as usize].next_sibling = self.node(parent).first_child;
        self.nodes[parent.0 as usize].first_child = NonZeroU32::new(id.0);
    }

    /// Makes the main line begin with these moves, which are added where they are missing.
    pub fn lead_with(&mut self, line: &[String]) -> Result<(), Message> {
        let end = self.add_line(line)?;
        self.path(end).into_iter().for_each(|it| self.promote(it));
        Ok(())
    }

    /// The first move of the innermost variation that holds this node, unless it is on the main line.
    pub fn variation_of(&self, id: NodeId) -> Option<NodeId> {
        let is_alternative =
            |it: &NodeId| self.first_child(NodeId(self.node(*it).parent)) != Some(*it);
        self.path(id).into_iter().rfind(is_alternative)
    }

    /// What is said of a position, if anything.
    pub fn annotation(&self, id: NodeId) -> Option<&Annotation> {
        self.annotations.get(&id)
    }

    /// Changes what is said of a position, unless that would pass a limit.
    pub fn annotate(
        &mut self,
        id: NodeId,
        change: impl FnOnce(&mut Annotation),
    ) -> Result<(), Message> {
        let mut annotation = self.annotation(id).cloned().unwrap_or_default();
        let others = self.annotation_bytes - annotation.bytes();
        change(&mut annotation);
        annotation.check()?;
        if others + annotation.bytes() > Tree::MAX_ANNOTATION_MB * 1_000_000 {
            return Err(msg!("tree-too-much-text", max = Tree::MAX_ANNOTATION_MB));
        }
        self.annotation_bytes = others + annotation.bytes();
        match annotation.is_empty() {
            true => self.annotations.remove(&id),
            false => self.annotations.insert(id, annotation),
        };
        Ok(())
    }

    /// Whether it has every move and every annotation of `other`, in whatever order.
    pub fn includes(&self, other: &Tree) -> bool {
        // The own node for each position on the way to the other's.
        let mut path = Vec::new();
        other.preorder().all(|id| {
            path.truncate(other.depth(id));
            let own = path.last().map_or(Some(Tree::ROOT), |&it| self.child(it, other.move_to(id)));
            path.extend(own);
            own.is_some_and(|own| match (self.annotation(own), other.annotation(id)) {
                (Some(own), Some(other)) => own.includes(other),
                (_, other) => other.is_none(),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    /// The plain form of a tree: the line to each of its nodes, in preorder.
    type Lines = Vec<Vec<String>>;

    fn lines(tree: &Tree) -> Lines {
        tree.preorder().map(|it| tree.line(it)).collect()
    }

    #[test]
    fn edits_do_what_they_do_to_a_list_of_lines() {
        for mut rng in (0..20).map(|seed| Seed(seed).rng()) {
            let (mut tree, mut plain): (_, Lines) = (Tree::default(), vec![vec![]]);
            for _ in 0..200 {
                let line = plain[rng.below(plain.len())].clone();
                let (id, before) = (tree.find(&line).unwrap(), tree.clone());
                let place = |plain: &Lines, line: &[String]| plain.iter().position(|it| it == line);
                match (rng.below(8), line.split_last()) {
                    (0, Some(_)) => {
                        tree.delete(id);
                        plain.retain(|it| !it.starts_with(&line));
                        assert!(before.includes(&tree) && !tree.includes(&before));
                    }
                    (1, Some((_, parent))) => {
                        tree.promote(id);
                        let moved: Lines =
                            plain.extract_if(.., |it| it.starts_with(&line)).collect();
                        let at = place(&plain, parent).unwrap() + 1;
                        plain.splice(at..at, moved);
                        assert!(before.includes(&tree) && tree.includes(&before));
                    }
                    _ => {
                        let longer = [line.clone(), vec![rng.below(3).to_string()]].concat();
                        tree.add_line(&longer).unwrap();
                        if place(&plain, &longer).is_none() {
                            let last = plain.iter().rposition(|it| it.starts_with(&line)).unwrap();
                            plain.insert(last + 1, longer);
                        }
                    }
                }
                assert_eq!((lines(&tree), tree.moves() + 1), (plain.clone(), plain.len()));
            }
        }
    }

    #[test]
    fn what_would_pass_a_limit_changes_nothing() {
        let mut tree = Tree::default();
        let end = tree.add_line(&vec!["a1".to_owned(); Tree::MAX_DEPTH]).unwrap();
        let before = tree.clone();
        assert_eq!(tree.add(end, "a1").unwrap_err().id(), "tree-too-deep");
        let long = "é".repeat(Annotation::MAX_COMMENT_CHARS + 1);
        let refusal = tree.annotate(end, |it| it.add_comment(&long)).unwrap_err();
        assert_eq!(refusal.id(), "tree-comment-too-long");
        assert!(tree == before);

        let mut annotated =
            before.preorder().map(|id| tree.annotate(id, |it| it.add_comment(&long[2..])));
        assert_eq!(annotated.find_map(Result::err).unwrap().id(), "tree-too-much-text");
    }

    #[test]
    fn a_comment_keeps_its_lines_and_loses_its_control_characters() {
        assert_eq!(
            plain_text(" one \r\n\r\n\ttwo\x1b[2J\rthree\n"),
            "one\n\n two\u{fffd}[2J\nthree"
        );
    }
}
