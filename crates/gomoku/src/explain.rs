//! Why a stone may not be placed, and why a bot placed one.

use ludoteca_core::{Message, Square, reasons};

reasons! {
    pub enum Illegal {
        Occupied { square: Square, owner: Message } => "gomoku-occupied",
    }
}

reasons! {
    pub enum Reason {
        BestLines { square: Square, score: u8 } => "gomoku-best-lines",
    }
}
