//! An opening as plain data, and what a board says of it.

use ludoteca_core::{Game, Message, Seat, Square, msg};
use serde::{Deserialize, Serialize};

use super::opening_rule::OpeningRule;
use super::{CompetitionGomoku, Move, Stage, State};
use crate::Scene;

/// How far the opening has come, in a game that has an opening rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opening {
    /// What is to be done next.
    pub stage: Stage,
    /// Whether seat 1 has Black.
    pub swapped: bool,
    /// The colour of the next stone: 0 for black, and 1 for white.
    pub stone: Seat,
    /// The side of the central square within which that stone must be placed, if there is one.
    pub square: Option<u8>,
    /// How many stones or offers the same player has yet to make.
    pub left: u8,
    /// How many fifth moves were declared, or 0.
    pub declared: u8,
    /// The fifth moves that have been offered.
    pub offers: Vec<Square>,
    /// The legal moves that are not points.
    pub choices: Vec<String>,
}

impl Opening {
    /// What the player whose turn it is must do, unless the opening is over.
    #[doc(hidden)]
    pub fn task(&self) -> Option<Message> {
        let other_choice = self.choices.get(2).map_or("none", String::as_str);
        (self.stage != Stage::Play).then(|| {
            Message::new(format!("gomoku-task-{}", self.stage.name()))
                .with("stone", self.stone.0)
                .with("side", self.square.unwrap_or(0))
                .with("left", self.left)
                .with("declared", self.declared)
                .with("choice", other_choice)
        })
    }
}

impl Scene {
    /// The opening's name and task, and what a pass has just done.
    #[doc(hidden)]
    pub fn opening_notes(&self) -> Vec<Message> {
        let name =
            self.opening_name.as_deref().map(|name| msg!("gomoku-opening-name", name = name));
        let task = self
            .opening
            .as_ref()
            .and_then(Opening::task)
            .map(|it| msg!("gomoku-task-next", task = it));
        let passed = (self.passes == Some(1)).then(|| msg!("gomoku-passed"));
        [name, task, passed].into_iter().flatten().collect()
    }
}

impl CompetitionGomoku {
    pub(super) fn scene_of(&self, state: &State) -> Scene {
        let (stage, stones) = (state.stage, self.stones(state));
        let opening = (self.opening != OpeningRule::Free).then(|| Opening {
            stage,
            swapped: state.is_swapped,
            stone: state.position.to_move,
            square: self.opening.central_square(stage, stones),
            left: match stage {
                Stage::Place => self.opening.stones_to_place(stones),
                Stage::Offer => state.declared - state.offers.len() as u8,
                _ => 0,
            },
            declared: state.declared,
            offers: state.offers.to_vec(),
            choices: self.opening.choices(stage, stones).iter().map(Move::to_string).collect(),
        });
        let mut scene = Scene::new(&self.gomoku, &state.position);
        scene.forbidden.retain(|_| self.turn(state).seat().is_some());
        Scene {
            opening,
            opening_name: state.name.map(|it| it.title()),
            passes: self.has_passing().then_some(state.passes),
            ..scene
        }
    }
}
