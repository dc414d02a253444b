//! What is stored of a session beside its game.

use ludoteca_core::Seat;
use ludoteca_table::Clocks;
use serde::{Deserialize, Serialize};

use crate::{OfferKind, Visitor};

/// A later release must still read this as JSON, so a field keeps its name and a new one has a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionState {
    /// The number of the last change.
    pub seq: u64,
    /// The games finished at this table.
    pub round: u32,
    /// Who made the table.
    pub host: Option<Visitor>,
    /// The visitor in each seat. A person's seat without one is open.
    pub holders: Vec<Option<Visitor>>,
    /// The offer that stands.
    pub offer: Option<Offer>,
    /// Those who are away, and for whom a bot plays until they come back.
    pub(crate) covered: Vec<Visitor>,
    /// How many moves of this game a bot has made for each seat's holder.
    pub(crate) covered_moves: Vec<usize>,
    /// The people whose seats the finished game credits to the bot that covered them, with their names.
    pub(crate) absentees: Vec<(Seat, String)>,
    /// When the turn began, in milliseconds since 1970.
    pub(crate) turn_began: i64,
    /// Release 0.1 stored the clocks here. They move to the game's record.
    #[serde(skip_serializing)]
    pub(crate) clocks: Option<Clocks>,
}

/// Something that one player has asked the others to agree to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    /// What is offered.
    pub what: OfferKind,
    /// Who asked.
    pub by: Seat,
    /// Who has agreed, the one who asked included.
    pub agreed: Vec<Seat>,
}
