//! Holding a tree of moves to the rules.

use ludoteca_core::tree::{Markup, NodeId, Symbol, Tree};
use ludoteca_core::{Arg, Message, Size, Square, msg};

use crate::{Position, Table};

/// A message names at most so many of the last moves of a line.
const NAMED_MOVES: usize = 12;

/// The part of a tree that can be played, with each move as it should be written.
pub(crate) struct Replayed {
    pub tree: Tree,
    /// Why the first move that was left out cannot be played.
    pub refusal: Option<Message>,
    /// The moves that cannot be played.
    pub refused: usize,
    /// The moves that came after those.
    pub unreached: usize,
}

impl Table {
    /// Plays every line of `tree` from this position. The comment on a move that is left out goes to
    /// the position before it, with a cross on its square. An error is markup that is off the board.
    pub(crate) fn replay_tree(&self, tree: &Tree) -> Result<Replayed, Message> {
        let mut replayed =
            Replayed { tree: Tree::default(), refusal: None, refused: 0, unreached: 0 };
        self.copy_annotation(tree, Tree::ROOT, &mut replayed.tree, Tree::ROOT)?;
        // Each move that waits its turn, with the new node and the position before it.
        let mut stack: Vec<(NodeId, NodeId, Position)> = Vec::new();
        stack
            .extend(tree.first_child(Tree::ROOT).map(|it| (it, Tree::ROOT, self.position.clone())));
        while let Some((node, parent, mut position)) = stack.pop() {
            stack.extend(tree.next_sibling(node).map(|it| (it, parent, position.clone())));
            match self.require_layout().and_then(|()| position.play(tree.move_to(node))) {
                Ok(text) => {
                    let copy = replayed.tree.add(parent, &text)?;
                    self.copy_annotation(tree, node, &mut replayed.tree, copy)?;
                    stack.extend(tree.first_child(node).map(|it| (it, copy, position)));
                }
                Err(why) => {
                    replayed.refusal.get_or_insert_with(|| refused_line(&tree.line(node), why));
                    replayed.refused += 1;
                    replayed.unreached += tree.subtree(node).count() - 1;
                    let Some(comment) = tree.annotation(node).map(|it| &it.comment) else {
                        continue;
                    };
                    let cross = self.checked_markup(Markup::new(Symbol::Cross, tree.move_to(node)));
                    replayed.tree.annotate(parent, |annotation| {
                        annotation.add_comment(&format!("{}: {comment}", tree.move_to(node)));
                        cross.into_iter().for_each(|cross| annotation.add_markup(cross));
                    })?;
                }
            }
        }
        Ok(replayed)
    }

    /// The same, where every move must be legal.
    pub(crate) fn checked_tree(&self, tree: &Tree) -> Result<Tree, Message> {
        let Replayed { tree, refusal, .. } = self.replay_tree(tree)?;
        refusal.map_or(Ok(tree), Err)
    }

    /// Refuses a Minesweeper board whose mines are not laid: each first move would lay others.
    pub(crate) fn require_layout(&self) -> Result<(), Message> {
        let is_unlaid = self.record.layout.is_none() && self.seats() == 1;
        if is_unlaid { Err(msg!("tree-not-laid")) } else { Ok(()) }
    }

    /// Markup with its squares as they should be written, if they are on the board.
    pub(crate) fn checked_markup(&self, markup: Markup) -> Result<Markup, Message> {
        let size = self.settings().board().unwrap_or(Size::new(u8::MAX, u8::MAX));
        let square = |text: &str| Square::parse(text, size).map(|square| square.to_string());
        let value = match markup.symbol {
            Symbol::Arrow => square(&markup.value)?,
            Symbol::Label if markup.value.trim().is_empty() => {
                return Err(msg!("tree-markup-shape", text = markup.symbol.name()));
            }
            Symbol::Label => markup.value,
            _ => String::new(),
        };
        Ok(Markup { symbol: markup.symbol, place: square(&markup.place)?, value })
    }

    fn copy_annotation(
        &self,
        from: &Tree,
        node: NodeId,
        to: &mut Tree,
        copy: NodeId,
    ) -> Result<(), Message> {
        let Some(mut annotation) = from.annotation(node).cloned() else { return Ok(()) };
        let markup = annotation.markup.into_iter().map(|it| self.checked_markup(it));
        annotation.markup = markup.collect::<Result<_, _>>()?;
        to.annotate(copy, |known| known.merge(annotation))
    }
}

/// Says which line of a tree ends in a move that cannot be played, and `why`.
fn refused_line(line: &[String], why: Message) -> Message {
    let (skipped, named) = line.split_at(line.len().saturating_sub(NAMED_MOVES));
    let named = named.iter().map(|text| Arg::typed(text));
    let shown = (!skipped.is_empty()).then(|| "...".into()).into_iter().chain(named);
    msg!("tree-refused", line = Arg::list(shown), why = why)
}
