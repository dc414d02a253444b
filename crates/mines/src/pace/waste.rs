//! The moves that gained nothing.

use std::collections::HashMap;

use ludoteca_core::{Message, PaceNote, Remark, Square, Tone, WastedClick, msg};

use crate::three_bv::ThreeBv;
use crate::{Cell, Move, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waste {
    /// A flag that no chord counted.
    UnusedFlag,
    ClearedFlag,
    /// It opened only the edge of an opening, and no chord was made on what it opened.
    NoGain,
}

/// Follows a game. Each move is waste until a chord makes use of it.
#[derive(Default)]
pub struct WasteFinder {
    /// By the square's index: the ply of the move that would stop being waste if a chord used the square.
    unused: HashMap<usize, usize>,
    found: Vec<Option<(Waste, Square)>>,
}

impl WasteFinder {
    /// Takes the next move, which is made in `view`.
    pub fn take(&mut self, view: &View, mv: Move, three_bv: &ThreeBv, layout: &[bool]) {
        let (field, ply) = (view.field, self.found.len());
        let index = field.index(mv.square());
        let opened = || view.opened_by(mv).into_iter().map(|it| field.index(it));
        let waste = match mv {
            Move::Flag(_) if view.cells[index] == Cell::Flag => Some(Waste::ClearedFlag),
            Move::Flag(_) => Some(Waste::UnusedFlag),
            // The first square is not a choice between known ones, and a losing click is told of apart.
            _ if !view.cells.iter().any(|it| matches!(it, Cell::Number(_))) => None,
            _ if opened().any(|it| layout[it] || three_bv.click_of(it).is_some()) => None,
            _ => Some(Waste::NoGain),
        };
        self.found.push(waste.map(|it| (it, mv.square())));
        match waste {
            Some(Waste::ClearedFlag) => _ = self.unused.remove(&index),
            Some(Waste::UnusedFlag) => _ = self.unused.insert(index, ply),
            Some(Waste::NoGain) => self.unused.extend(opened().map(|it| (it, ply))),
            None => {}
        }
        if let Move::Chord(_) = mv {
            let flags = field.around(index).into_iter().filter(|&it| view.cells[it] == Cell::Flag);
            for used in flags.chain([index]).filter_map(|it| self.unused.remove(&it)) {
                self.found[used] = None;
            }
        }
    }

    pub fn count(&self, kind: Waste) -> usize {
        self.found.iter().flatten().filter(|it| it.0 == kind).count()
    }

    /// The waste among the moves, and the clicks that did nothing, in the order of the game. Clicks in a row
    /// on one square have one note.
    pub fn notes(&self, wasted: &[WastedClick]) -> Vec<PaceNote> {
        let note = |ply, said: Message, square: String| PaceNote {
            ply,
            kind: said.id().trim_start_matches("pace-waste-").to_owned(),
            remark: Remark::new(said.with("square", square.as_str()))
                .marking(Tone::Worse, [square]),
        };
        let place =
            |it: &WastedClick| (it.ply, it.text.rsplit(':').next().unwrap_or_default().to_owned());
        let clicks = wasted.chunk_by(|a, b| place(a) == place(b)).map(|same| {
            let (ply, square) = place(&same[0]);
            note(ply, msg!("pace-waste-no-effect", count = same.len()), square)
        });
        let moves = self.found.iter().enumerate().filter_map(|(ply, found)| {
            let (waste, square) = (*found)?;
            let said = match waste {
                Waste::UnusedFlag => msg!("pace-waste-unused-flag"),
                Waste::ClearedFlag => msg!("pace-waste-cleared-flag"),
                Waste::NoGain => msg!("pace-waste-no-gain"),
            };
            Some(note(ply, said, square.to_string()))
        });
        let mut notes: Vec<_> = clicks.chain(moves).collect();
        notes.sort_by_key(|it| it.ply);
        notes
    }
}
