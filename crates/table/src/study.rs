//! A study: a starting position, and a tree of legal moves that can be edited.

use std::sync::Arc;

use jiff::Timestamp;
use ludoteca_core::tree::{Markup, NodeId, Tree, plain_text};
use ludoteca_core::{Message, msg};

use crate::table::refused_move;
use crate::{Error, Record, Table, printable};

/// A starting position and its tree. An edit names its place by the moves that lead there, so it still
/// applies after someone else has edited the study.
#[derive(Clone)]
pub struct Study {
    /// The position before any move. Its record has the title.
    start: Table,
    tree: Arc<Tree>,
}

impl Study {
    /// The longest title, in characters.
    pub const MAX_TITLE_CHARS: usize = 200;

    /// The study in a record, or a new one whose main line is the record's game. The record's moves
    /// must have been replayed before.
    pub fn new(record: Record) -> Result<Study, Error> {
        let Record { game, seed, position, layout, players, note, study, tree, moves, .. } = record;
        let (started, uuid) =
            study.as_ref().map_or((None, None), |_| (record.started, record.uuid));
        let mut start = Table::open(Record {
            position,
            layout,
            players,
            note,
            started,
            uuid,
            study: Some(study.unwrap_or_default()),
            ..Record::seeded(&game, seed)
        })?;
        if start.require_layout().is_err() && start.record.position.is_none() {
            start = Table::open(Record { position: start.position.seen(), ..start.record })?;
        }
        let mut tree = tree.unwrap_or_default();
        if !tree.begins_with(&moves) {
            Arc::make_mut(&mut tree).lead_with(&moves)?;
        }
        Ok(Study { start, tree })
    }

    /// The same start with another tree, every move of which must be legal.
    pub fn with_tree(self, tree: &Tree) -> Result<Study, Error> {
        Ok(Study { tree: Arc::new(self.start.checked_tree(tree)?), ..self })
    }

    /// The position before any move.
    pub fn start(&self) -> &Table {
        &self.start
    }

    /// Its moves and annotations.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        self.start.record.study.as_deref().unwrap_or_default()
    }

    /// The position after these moves, which need not be in the tree.
    pub fn after(&self, line: &[String]) -> Result<Table, Error> {
        let mut table = self.start.clone();
        for (index, text) in line.iter().enumerate() {
            self.start.require_layout()?;
            table.play(text).map_err(|Error(why)| refused_move(index, text, why))?;
        }
        Ok(table)
    }

    /// The end of its main line, with the whole study in its record.
    pub fn to_table(&self) -> Result<Table, Error> {
        let mut table = self.after(&self.tree.main_line())?;
        table.record.tree = Some(self.tree.clone()).filter(|tree| !tree.is_plain());
        Ok(table)
    }

    /// Makes this a new study, which begins `now` and has yet to get its identity.
    pub fn begin(&mut self, now: Timestamp) {
        (self.start.record.started, self.start.record.uuid) = (None, None);
        self.start.start(now);
    }

    /// Gives it a title.
    pub fn rename(&mut self, title: &str) -> Result<(), Error> {
        self.start.record.study = Some(checked_title(title)?);
        Ok(())
    }

    /// The node at the end of these moves, which are added where they are missing.
    pub fn add(&mut self, line: &[String]) -> Result<NodeId, Error> {
        match self.tree.find(line) {
            Some(node) => Ok(node),
            None => {
                let played = self.after(line)?.record.moves;
                Ok(Arc::make_mut(&mut self.tree).add_line(&played)?)
            }
        }
    }

    /// Deletes the last of these moves and all that follows it, if it is there.
    pub fn delete(&mut self, line: &[String]) {
        self.tree.find(line).inspect(|&node| Arc::make_mut(&mut self.tree).delete(node));
    }

    /// Makes the last of these moves the first among its alternatives.
    pub fn promote(&mut self, line: &[String]) -> Result<(), Error> {
        self.add(line).map(|node| Arc::make_mut(&mut self.tree).promote(node))
    }

    /// Replaces the comment `old` after these moves by `new`. What someone else has written there
    /// meanwhile is kept.
    pub fn comment(&mut self, line: &[String], old: &str, new: &str) -> Result<(), Error> {
        let (node, old, new) = (self.add(line)?, plain_text(old), plain_text(new));
        Ok(Arc::make_mut(&mut self.tree).annotate(node, |annotation| {
            let comment = &annotation.comment;
            let is_same_paragraph = |(at, _): &(usize, _)| {
                let (before, after) = (&comment[..*at], &comment[at + old.len()..]);
                (before.is_empty() || before.ends_with('\n'))
                    && (after.is_empty() || after.starts_with('\n'))
            };
            match comment.match_indices(&old).find(is_same_paragraph).filter(|_| !old.is_empty()) {
                Some((at, _)) => {
                    let text = [&comment[..at], &new, &comment[at + old.len()..]].concat();
                    annotation.comment = plain_text(&text);
                }
                None => annotation.add_comment(&new),
            }
        })?)
    }

    /// Draws markup on the position after these moves, or erases it.
    pub fn mark(&mut self, line: &[String], markup: Markup, is_drawn: bool) -> Result<(), Error> {
        let (markup, node) = (self.start.checked_markup(markup)?, self.add(line)?);
        Ok(Arc::make_mut(&mut self.tree).annotate(node, |annotation| match is_drawn {
            true => annotation.add_markup(markup),
            false => annotation.markup.retain(|other| *other != markup),
        })?)
    }
}

/// A title as it will be stored.
pub(crate) fn checked_title(typed: &str) -> Result<String, Message> {
    let title = printable(typed).trim().to_owned();
    let fits = title.chars().count() <= Study::MAX_TITLE_CHARS;
    fits.then_some(title).ok_or_else(|| msg!("study-title-too-long", max = Study::MAX_TITLE_CHARS))
}
