//! Why a stone may not be placed, and why a bot placed one.

use ludoteca_core::{Message, Square, reasons};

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
        TwoWays => "gomoku-plan-two-ways",
        FourThree => "gomoku-plan-four-three",
        Fours => "gomoku-plan-fours",
        Four => "gomoku-plan-four",
        StopsThree => "gomoku-plan-stops-three",
        DoubleThree => "gomoku-plan-double-three",
        Three => "gomoku-plan-three",
        Searched { depth: u32 } => "gomoku-plan-searched",
    }
}
