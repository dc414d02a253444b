//! Why a click does nothing, and why a square is certain.

use ludoteca_core::{Arg, Certainty, Message, Square, msg, reasons};

use crate::solver::{Deduction, Rule};
use crate::{Cell, Move, View};

/// The most squares that a sentence lists.
const MAX_LISTED: usize = 12;

reasons! {
    pub enum Illegal {
        AlreadyOpen { square: Square } => "mines-already-open",
        Flagged { square: Square } => "mines-flagged",
        ChordOnClosed { square: Square } => "mines-chord-on-closed",
        ChordFlags { square: Square, number: u8, flags: usize } => "mines-chord-flags",
        ChordOpensNothing { square: Square } => "mines-chord-opens-nothing",
    }
}

pub fn refusal(view: &View, mv: Move) -> Option<Illegal> {
    let square = mv.square();
    match (mv, view.cell(square)) {
        (Move::Chord(_), Cell::Number(number)) => {
            let flags = view.count_around(square, Cell::Flag);
            if flags != usize::from(number) {
                return Some(Illegal::ChordFlags { square, number, flags });
            }
            (view.count_around(square, Cell::Covered) == 0)
                .then_some(Illegal::ChordOpensNothing { square })
        }
        (Move::Chord(_), _) => Some(Illegal::ChordOnClosed { square }),
        (Move::Open(_), Cell::Flag) => Some(Illegal::Flagged { square }),
        (_, cell) => (!cell.is_closed()).then_some(Illegal::AlreadyOpen { square }),
    }
}

/// A chance as a percentage that is never rounded to a certainty.
pub fn percent(chance: f64) -> String {
    format!("{:.1}%", (100.0 * chance).clamp(0.1, 99.9))
}

pub fn safest(square: Square, chance: f64) -> Message {
    msg!("mines-why-safest", square = square, risk = percent(chance))
}

impl From<&Deduction> for Message {
    fn from(step: &Deduction) -> Message {
        let listed = |message: Message, squares: &[Square]| {
            let named: Arg = match squares.split_at_checked(MAX_LISTED - 2) {
                Some((first, rest)) if squares.len() > MAX_LISTED => {
                    msg!("mines-squares-and-more", squares = first.to_vec(), more = rest.len())
                        .into()
                }
                _ => squares.to_vec().into(),
            };
            message.with("squares", named).with("count", squares.len())
        };
        let safe = listed(msg!("mines-so-safe"), &step.safe);
        let mines = listed(msg!("mines-so-mines"), &step.mines);
        let so = match (step.safe.len(), step.mines.len()) {
            (_, 0) => safe,
            (0, _) => mines,
            _ => msg!("mines-so-both", safe = safe, mines = mines),
        };
        let named = |&(square, number): &(Square, u8)| {
            msg!("mines-number-on", number = number, square = square)
        };
        let numbers: Vec<Message> = step.numbers.iter().map(named).collect();
        let reason = match step.rule {
            Rule::OneNumber if step.safe.is_empty() => msg!("mines-rule-full"),
            Rule::OneNumber => listed(msg!("mines-rule-met"), &step.given_mines),
            Rule::TwoNumbers => {
                let (first, second) = (numbers[0].clone(), numbers[1].clone());
                msg!(
                    "mines-rule-overlap",
                    first = first,
                    second = second,
                    shared = step.shared_mines
                )
            }
            Rule::Group => msg!("mines-rule-group"),
            Rule::MineCount => msg!("mines-rule-count", left = step.mines_left),
        };
        reason.with("numbers", numbers).with("so", so)
    }
}

impl From<Deduction> for Certainty {
    fn from(step: Deduction) -> Certainty {
        let rule = match step.rule {
            Rule::OneNumber => "one-number",
            Rule::TwoNumbers => "two-numbers",
            Rule::Group => "group",
            Rule::MineCount => "mine-count",
        };
        let numbers = step.numbers.iter().map(|&(square, _)| square).collect();
        Certainty { rule, numbers, reason: (&step).into(), safe: step.safe, mines: step.mines }
    }
}
