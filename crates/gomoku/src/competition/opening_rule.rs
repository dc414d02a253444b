//! The opening rules, each as the stages that follow one another.

use ludoteca_core::Seat;
use serde::{Deserialize, Serialize};

use super::{BLACK, Move, WHITE};

/// The fifth moves that Black may offer under Taraguchi-10. No rule has more.
pub const MAX_OFFERS: u8 = 10;
/// The most that White may declare under Soosõrv-8.
pub const MAX_DECLARED: u8 = 8;

/// How the first stones come onto the board, and who gets which colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningRule {
    Free,
    Swap2,
    Taraguchi,
    Soosyrv,
}

/// What is to be done next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stage {
    /// A stone of the opening is placed, which may be of either colour.
    Place,
    /// A player takes a colour, or makes another choice that the rule allows.
    Choose,
    /// White says how many fifth moves Black must offer.
    Declare,
    /// Black offers a fifth move.
    Offer,
    /// White picks one of the offers.
    Pick,
    /// The opening is over.
    Play,
}

impl Stage {
    /// The stages of an opening, in the order of their planes in an observation.
    pub(super) const OF_OPENING: [Stage; 5] =
        [Stage::Place, Stage::Choose, Stage::Declare, Stage::Offer, Stage::Pick];

    /// Its name in a position and in JSON.
    pub(super) fn name(self) -> &'static str {
        ["place", "choose", "declare", "offer", "pick", "play"][self as usize]
    }
}

impl OpeningRule {
    /// The rule for a value of the option `opening`.
    pub fn named(word: &str) -> OpeningRule {
        match word {
            "swap2" => OpeningRule::Swap2,
            "taraguchi" => OpeningRule::Taraguchi,
            "soosyrv" => OpeningRule::Soosyrv,
            _ => OpeningRule::Free,
        }
    }

    /// Whether its first stone goes on the centre.
    pub fn is_central(self) -> bool {
        matches!(self, OpeningRule::Taraguchi | OpeningRule::Soosyrv)
    }

    pub fn first_stage(self) -> Stage {
        if self == OpeningRule::Free { Stage::Play } else { Stage::Place }
    }

    /// Whether the rule has this stage while so many `stones` stand.
    pub fn has_stage(self, stage: Stage, stones: usize) -> bool {
        use {OpeningRule::*, Stage::*};
        matches!(
            (self, stage, stones),
            (_, Play, _)
                | (Swap2 | Taraguchi, Place, 0..=4)
                | (Soosyrv, Place, 0..=3)
                | (Swap2, Choose, 3 | 5)
                | (Taraguchi, Choose, 1..=5)
                | (Soosyrv, Choose, 3 | 4)
                | (Soosyrv, Declare, 4)
                | (Taraguchi | Soosyrv, Offer | Pick, 4)
        )
    }

    /// The stage that follows `mv`, after which so many `stones` stand. An offer must be the last one.
    pub fn stage_after(self, stage: Stage, mv: Move, stones: usize) -> Stage {
        use {OpeningRule::*, Stage::*};
        match (self, stage, mv, stones) {
            (Swap2, Place, _, 3 | 5) | (Taraguchi, Place, ..) | (Soosyrv, Place, _, 3) => Choose,
            (Soosyrv, Place, _, 4) => Declare,
            (_, Place, ..) | (_, Choose, Move::AddTwo, _) => Place,
            (Taraguchi, Choose, Move::Declare(_), _) | (Soosyrv, Choose, _, 4) => Offer,
            (Taraguchi | Soosyrv, Choose, _, ..5) => Place,
            (_, Declare, ..) => Choose,
            (_, Offer, ..) => Pick,
            (_, Choose | Pick | Play, ..) => Play,
        }
    }

    /// The colour, for the time being, of the player who acts.
    pub fn actor(self, stage: Stage, stones: usize) -> Seat {
        use {OpeningRule::*, Stage::*};
        match (self, stage, stones) {
            (Swap2 | Soosyrv, Place, ..3) | (Swap2, Choose, 5) => BLACK,
            (Swap2, Place, _) | (_, Declare | Pick, _) => WHITE,
            _ => [BLACK, WHITE][stones % 2],
        }
    }

    /// The side of the central square within which the next stone must be placed, if there is one.
    pub fn central_square(self, stage: Stage, stones: usize) -> Option<u8> {
        use OpeningRule::*;
        let is_bound = matches!((self, stones), (Taraguchi, _) | (Soosyrv, ..3));
        (stage == Stage::Place && is_bound).then(|| 2 * stones as u8 + 1)
    }

    /// How many stones the same player places from here on, before another stage begins.
    pub fn stones_to_place(self, stones: usize) -> u8 {
        match (self, stones as u8) {
            (OpeningRule::Swap2 | OpeningRule::Soosyrv, stones @ ..3) => 3 - stones,
            (OpeningRule::Swap2, stones) => 5 - stones,
            _ => 1,
        }
    }

    /// The legal moves of a stage that are not points.
    pub fn choices(self, stage: Stage, stones: usize) -> Vec<Move> {
        use OpeningRule::*;
        match (self, stage, stones) {
            (Swap2, Stage::Choose, 3) => vec![Move::TakeBlack, Move::TakeWhite, Move::AddTwo],
            (Taraguchi, Stage::Choose, 4) => {
                vec![Move::TakeBlack, Move::TakeWhite, Move::Declare(MAX_OFFERS)]
            }
            (_, Stage::Choose, _) => vec![Move::TakeBlack, Move::TakeWhite],
            (_, Stage::Declare, _) => (1..=MAX_DECLARED).map(Move::Declare).collect(),
            _ => Vec::new(),
        }
    }
}
