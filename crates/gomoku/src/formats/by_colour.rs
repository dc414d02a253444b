//! A game as other programs' files hold it: stones and passes, with the players named by their final colours.

use std::collections::HashMap;

use ludoteca_core::formats::{Sheet, StatedResult};
use ludoteca_core::tree::Tree;
use ludoteca_core::{Ending, Game, Listed, Message, Notation, Outcome, Seat, Seed, Settings};

use crate::competition::position_text::stones_of;
use crate::{CompetitionGomoku, Move, Stage, State};

/// Plays a move that was played before. Returns whether it put a stone on the board, or passed.
fn replay(game: &CompetitionGomoku, state: &mut State, text: &str) -> Result<bool, Message> {
    let (mv, stage) = (game.parse_move(state, text)?, state.stage());
    game.play(state, mv);
    Ok(matches!(mv, Move::Point(_) | Move::Pass) && stage != Stage::Offer)
}

/// The tree without choices and offers. Their annotations go to the position before them.
fn stones_alone(game: &CompetitionGomoku, start: &State, whole: &Tree) -> Result<Tree, Message> {
    let mut tree = Tree::default();
    let mut nodes = HashMap::from([(Tree::ROOT, (Tree::ROOT, Some(Box::new(start.clone()))))]);
    for node in whole.preorder() {
        if let Some(parent) = whole.parent(node) {
            let ((mut at, mut state), text) = (nodes[&parent].clone(), whole.move_to(node));
            // After the opening every move is kept, so there is no need to replay it.
            state.take_if(|it| it.stage() == Stage::Play);
            if state.as_mut().map_or(Ok(true), |it| replay(game, it, text))? {
                at = tree.add(at, text)?;
            }
            nodes.insert(node, (at, state));
        }
        if let Some(annotation) = whole.annotation(node) {
            tree.annotate(nodes[&node].0, |known| known.merge(annotation.clone()))?;
        }
    }
    Ok(tree)
}

pub fn by_colour(settings: &Settings, sheet: &Sheet) -> Result<Sheet, Message> {
    let game = CompetitionGomoku::configure(settings)?;
    let start = match &sheet.position {
        Some(text) => game.parse_position(text, Seed(0))?,
        None => game.start(Seed(0)),
    };
    let (mut state, mut kept) = (start.clone(), Vec::new());
    for (ply, (text, _)) in sheet.moves.iter().enumerate() {
        kept.extend(replay(&game, &mut state, text)?.then_some(ply));
    }
    let colour = |seat| state.colour(seat);
    let ending = sheet.ending().map(|ending| match ending {
        Ending::Resignation(seat) => Ending::Resignation(colour(seat)),
        Ending::Time(seat) => Ending::Time(colour(seat)),
        Ending::Forfeit(seat) => Ending::Forfeit(colour(seat)),
        Ending::Adjudication(loser) => Ending::Adjudication(loser.map(colour)),
        Ending::Agreement => ending,
    });
    let mut names = sheet.names.clone();
    if colour(Seat::FIRST) != Seat::FIRST {
        names.reverse();
    }
    Ok(Sheet {
        names,
        position: sheet.position.as_deref().map(|text| stones_of(text).to_owned()),
        moves: kept.iter().map(|&ply| sheet.moves[ply].clone()).collect(),
        times: kept.iter().filter_map(|&ply| sheet.times.get(ply).copied()).collect(),
        opening_moves: kept.partition_point(|&ply| ply < sheet.opening_moves),
        tree: sheet.tree.as_ref().map(|tree| stones_alone(&game, &start, tree)).transpose()?,
        result: ending.map(|ending| (StatedResult::Ending(ending), 0)),
        outcome: sheet.outcome.map(|outcome| Outcome::shared(outcome.winners().map(colour))),
        study: sheet.study.clone(),
        ..Sheet::default()
    })
}
