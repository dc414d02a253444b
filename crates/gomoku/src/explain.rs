//! Why a stone may not be placed, and why a bot placed one.

use ludoteca_core::{Message, Square, reasons};

use crate::engine::{Board, ForcedPlay, Point, Threat};
use crate::renju::Foul;

reasons! {
    pub enum Illegal {
        Occupied { square: Square, owner: Message } => "gomoku-occupied",
        Overline { square: Square } => "gomoku-foul-overline",
        DoubleFour { square: Square } => "gomoku-foul-double-four",
        DoubleThree { square: Square } => "gomoku-foul-double-three",
    }
}

impl Foul {
    /// Why Black may not play `square`.
    pub fn at(self, square: Square) -> Message {
        let illegal = match self {
            Foul::Overline => Illegal::Overline { square },
            Foul::DoubleFour => Illegal::DoubleFour { square },
            Foul::DoubleThree => Illegal::DoubleThree { square },
        };
        illegal.into()
    }
}

reasons! {
    pub enum Reason {
        BestLines { square: Square, score: u8 } => "gomoku-best-lines",
        Centre => "gomoku-plan-centre",
        Five => "gomoku-plan-five",
        BlocksFive => "gomoku-plan-blocks-five",
        ClosesFive => "gomoku-plan-closes-five",
        OpenFour => "gomoku-plan-two-ways",
        FourThree => "gomoku-plan-four-three",
        Fours => "gomoku-plan-fours",
        Four => "gomoku-plan-four",
        StopsThree => "gomoku-plan-stops-three",
        DoubleThree => "gomoku-plan-double-three",
        Three => "gomoku-plan-three",
        Searched { depth: u32 } => "gomoku-plan-searched",
    }
}

/// The simplest reason for a move, if it makes or stops a threat.
pub fn simplest_reason(board: &mut Board, point: Point) -> Option<Reason> {
    let starts_fours = board.find_vcf(&mut 0).is_some_and(|win| win.first == point);
    let makes = |threat| board.makes(board.to_move, point, threat);
    Some(match board.forced_play() {
        _ if makes(Threat::Five) => Reason::Five,
        _ if board.makes(board.to_move.other(), point, Threat::Five) => Reason::BlocksFive,
        ForcedPlay::Block(block) if block == point => Reason::ClosesFive,
        ForcedPlay::EitherBlock(blocks) if blocks.contains(&point) => Reason::ClosesFive,
        // The other side makes five first, so this threatens nothing.
        ForcedPlay::Loss | ForcedPlay::Block(_) | ForcedPlay::EitherBlock(_) => return None,
        ForcedPlay::Unforced if starts_fours && makes(Threat::OpenFour) => Reason::OpenFour,
        ForcedPlay::Unforced if makes(Threat::FourThree) && !makes(Threat::OpenFour) => {
            Reason::FourThree
        }
        ForcedPlay::Unforced if starts_fours => Reason::Fours,
        _ if makes(Threat::Four) => Reason::Four,
        _ if board.defences().is_some_and(|it| it.contains(point)) => Reason::StopsThree,
        _ if makes(Threat::DoubleThree) => Reason::DoubleThree,
        _ if makes(Threat::OpenThree) => Reason::Three,
        _ => return None,
    })
}
