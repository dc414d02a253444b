//! The motifs of the moves that are not stones in play: those of an opening, and the pass.

use ludoteca_core::{Game, Message, Motif, MoveAnalysis, SLIGHT_LOSS, Seat, msg, percent};

use super::{BLACK, CompetitionGomoku, Move, Stage, State, WHITE};
use crate::engine::Geometry;
use crate::motifs::Threats;

/// A side with less of a chance than this is clearly the weaker.
const WEAKER: f32 = 0.5 - SLIGHT_LOSS;

fn taken(mv: Move) -> Option<Seat> {
    match mv {
        Move::TakeBlack => Some(BLACK),
        Move::TakeWhite => Some(WHITE),
        _ => None,
    }
}

impl CompetitionGomoku {
    /// Whether the other player chooses a colour next, when one move can no longer be made up for.
    fn must_be_level(&self, state: &State, mv: Move) -> bool {
        let mut next = state.clone();
        self.play(&mut next, mv);
        matches!(next.stage, Stage::Choose | Stage::Declare)
            && self.stones(&next) > self.free_stones()
    }

    /// The stones that any later one can still make level.
    pub(super) fn free_stones(&self) -> usize {
        if self.opening.is_central() { 3 } else { 2 }
    }

    /// The points on which a stone of `colour` would make an open three or more.
    fn forcing_moves(&self, state: &State, colour: Seat) -> usize {
        Threats::new(&Geometry::new(&self.gomoku), &self.gomoku, &state.position, colour)
            .forcing_moves()
    }

    fn colour_merits(&self, state: &State, colour: Seat, chance: f32) -> Vec<Motif> {
        let [own, other] = [colour, colour.other()].map(|it| self.forcing_moves(state, it));
        let moves_next = state.position.to_move == colour;
        let said = [
            (own > other).then(|| msg!("gomoku-motif-connected-colour", count = own)),
            (moves_next && other == 0 && self.stones(state) > 2)
                .then(|| msg!("gomoku-motif-next-colour")),
            (chance > 1.0 - WEAKER)
                .then(|| msg!("gomoku-motif-stronger-colour", percent = percent(chance.into()))),
        ];
        let said: Vec<_> = said.into_iter().flatten().collect();
        let said = if said.is_empty() && chance >= WEAKER {
            vec![msg!("gomoku-motif-either-colour")]
        } else {
            said
        };
        said.into_iter().map(|it| Motif::new(it).with_idea(msg!("gomoku-idea-colour"))).collect()
    }

    pub(super) fn choice_merits(&self, state: &State, analysis: &MoveAnalysis<Move>) -> Vec<Motif> {
        let (mv, is_sound) = (analysis.line[0], analysis.chance >= WEAKER);
        if let Some(colour) = taken(mv) {
            return self.colour_merits(state, colour, analysis.chance);
        }
        let (said, idea) = match (state.stage, mv) {
            (_, Move::Pass) if state.passes > 0 => (msg!("gomoku-motif-second-pass"), "pass"),
            (Stage::Choose, Move::AddTwo) => (msg!("gomoku-motif-hands-back"), "colour"),
            (Stage::Choose, _) if is_sound => (msg!("gomoku-motif-ten-offers"), "offers"),
            (Stage::Place, _) if !self.must_be_level(state, mv) => {
                (msg!("gomoku-motif-early-stone"), "early")
            }
            (Stage::Place | Stage::Declare, _) if analysis.chance >= WEAKER / 2.0 => {
                (msg!("gomoku-motif-level-opening"), "level")
            }
            (Stage::Offer, _) => (msg!("gomoku-motif-strong-offer"), "offers"),
            (Stage::Pick, _) => (msg!("gomoku-motif-weakest-offer"), "pick"),
            _ => return Vec::new(),
        };
        let motif = Motif::new(said).with_idea(Message::new(format!("gomoku-idea-{idea}")));
        // These hold of every legal move in some measure, so the better move's must count for more.
        vec![motif.of_degree(percent(analysis.chance.into()))]
    }

    /// What is wrong with the first move, where the second could have been played.
    pub(super) fn choice_faults(
        &self,
        state: &State,
        [own, other]: [&MoveAnalysis<Move>; 2],
    ) -> Vec<Motif> {
        let mv = own.line[0];
        let favoured = own.line.iter().skip(1).find_map(|&it| taken(it));
        let said = match (state.stage, mv) {
            (_, Move::Pass) if state.passes == 0 => msg!("gomoku-motif-free-move"),
            _ if other.chance - own.chance < SLIGHT_LOSS => return Vec::new(),
            (_, Move::Pass) => msg!("gomoku-motif-early-draw"),
            (Stage::Choose, Move::AddTwo) => msg!("gomoku-motif-gives-up-choice"),
            (Stage::Choose, Move::Declare(_)) | (Stage::Offer, _) => {
                msg!("gomoku-motif-weak-offer")
            }
            (Stage::Choose, _) => {
                msg!("gomoku-motif-weaker-colour", percent = percent(own.chance.into()))
            }
            (Stage::Pick, _) => msg!("gomoku-motif-strong-pick"),
            _ => msg!("gomoku-motif-uneven-opening", colour = favoured.map_or(2, |it| it.0)),
        };
        vec![Motif::new(said)]
    }
}
