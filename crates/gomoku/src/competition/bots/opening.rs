//! What each move of an opening is worth.
//!
//! Whoever chooses a colour takes the better one. So the player before that can get no more than the
//! weaker colour's chance, and aims at a level position.

use ludoteca_core::{Game, Rng, Square};

use super::searches::{RatedPoint, Searches};
use crate::competition::opening_rule::{MAX_DECLARED, MAX_OFFERS, OpeningRule};
use crate::competition::symmetry::Shape;
use crate::competition::{CompetitionGomoku, Move, Stage, State};

/// The chance of a player who still has a stone with which to make the position level.
const NEARLY_LEVEL: f32 = 0.49;
/// Black's chance after a stone that is not the last. A weaker fifth or third stone can then make it level.
const BLACK_AHEAD: f32 = 0.62;
/// The random points among which such a stone is sought, so that openings vary.
const SAMPLED_POINTS: usize = 6;
/// The fourth moves whose fifth moves are searched.
const FOURTH_MOVES: usize = 3;
/// How far from the other stones a stone is tried: one that makes the position level, and any other.
const LEVELLING_DISTANCE: u8 = 5;
const USUAL_DISTANCE: u8 = 2;
/// The first stone of swap2 stays this far from the edge.
const EDGE_MARGIN: u8 = 2;
/// Where a later move can still make up for it, a bot takes any choice that is within this of the best.
const VARIETY: f32 = 0.08;

/// A move, with the mover's chance after it.
pub struct RatedChoice {
    pub mv: Move,
    pub chance: f32,
}

fn rated(mv: Move, chance: f32) -> RatedChoice {
    RatedChoice { mv, chance }
}

fn weaker(black: f32) -> f32 {
    black.min(1.0 - black)
}

fn colours(black: f32) -> Vec<RatedChoice> {
    vec![rated(Move::TakeBlack, black), rated(Move::TakeWhite, 1.0 - black)]
}

fn best_chance(choices: &[RatedChoice]) -> f32 {
    choices.iter().map(|it| it.chance).fold(0.0, f32::max)
}

/// The chance that a bot may give up here, for the sake of variety.
pub fn variety(game: &CompetitionGomoku, state: &State) -> f32 {
    let is_early = state.stage == Stage::Choose && game.stones(state) <= game.free_stones();
    if is_early { VARIETY } else { 0.0 }
}

/// Some of the legal moves, the best first.
pub fn choices(
    game: &CompetitionGomoku,
    state: &State,
    searches: &mut Searches,
    rng: &mut Rng,
) -> Vec<RatedChoice> {
    use OpeningRule::*;
    let mut planner = Planner { game, searches, rng };
    let mut choices = match (game.opening, state.stage, game.stones(state)) {
        // These are in order already, by how sure their chances are too.
        (Swap2, Stage::Place, 2 | 4) | (Taraguchi, Stage::Place, 4) => {
            return planner.level_stones(state);
        }
        (_, Stage::Pick, _) => return planner.picks(state),
        (_, Stage::Offer, _) => return planner.offers(state),
        (Taraguchi | Soosyrv, Stage::Place, 3) => planner.fourth_moves(state),
        (_, Stage::Place, _) => vec![rated(Move::Point(planner.early_stone(state)), NEARLY_LEVEL)],
        (Taraguchi, Stage::Choose, ..3) => colours(0.5),
        (Taraguchi | Soosyrv, Stage::Choose, 3) => {
            let mut next = state.clone();
            game.play(&mut next, Move::TakeWhite);
            colours(1.0 - best_chance(&planner.fourth_moves(&next)))
        }
        (Taraguchi | Soosyrv, _, 4) => planner.after_fourth(state, 1.0),
        (_, stage, stones) => {
            let mut choices = colours(planner.searches.black_chance(&state.position, 1.0));
            let may_add = game.opening.choices(stage, stones).contains(&Move::AddTwo);
            choices.extend(may_add.then(|| rated(Move::AddTwo, NEARLY_LEVEL)));
            choices
        }
    };
    choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    choices
}

struct Planner<'a, 'b> {
    game: &'a CompetitionGomoku,
    searches: &'a mut Searches<'b>,
    rng: &'a mut Rng,
}

impl Planner<'_, '_> {
    /// The legal points within `distance` of a stone, in a random order.
    fn near_points(&mut self, state: &State, distance: u8) -> Vec<Square> {
        let squares = self.game.gomoku.size.squares();
        let stones: Vec<_> = squares.filter(|&it| state.position.owner(it).is_some()).collect();
        let is_near = |a: &Square, b: &Square| {
            a.column.abs_diff(b.column).max(a.row.abs_diff(b.row)) <= distance
        };
        let mut points = self.game.opening_points(state);
        if points.iter().any(|point| stones.iter().any(|it| is_near(point, it))) {
            points.retain(|point| stones.iter().any(|it| is_near(point, it)));
        }
        self.rng.shuffle(&mut points);
        points
    }

    /// A stone that a later one can make level.
    fn early_stone(&mut self, state: &State) -> Square {
        let (size, mut points) = (self.game.gomoku.size, self.near_points(state, USUAL_DISTANCE));
        let is_inside = |at: u8, side: u8| (EDGE_MARGIN..side - EDGE_MARGIN).contains(&at);
        match self.game.stones(state) {
            0 => {
                let inner = points
                    .iter()
                    .find(|it| is_inside(it.column, size.width) && is_inside(it.row, size.height));
                *inner.expect("the centre is inside")
            }
            1 if self.game.opening.is_central() => points[0],
            _ => {
                points.truncate(SAMPLED_POINTS);
                self.searches.nearest(&state.position, &points, BLACK_AHEAD, 0.25)[0].square
            }
        }
    }

    fn level_stones(&mut self, state: &State) -> Vec<RatedChoice> {
        let points = self.near_points(state, LEVELLING_DISTANCE);
        let nearest = self.searches.nearest(&state.position, &points, 0.5, 1.0);
        nearest.iter().map(|it| rated(Move::Point(it.square), weaker(it.black))).collect()
    }

    fn fourth_moves(&mut self, state: &State) -> Vec<RatedChoice> {
        let points = self.near_points(state, USUAL_DISTANCE);
        let nearest = self.searches.nearest(&state.position, &points, BLACK_AHEAD, 0.4);
        let rate = |point: &RatedPoint| {
            let (mv, mut next) = (Move::Point(point.square), state.clone());
            self.game.play(&mut next, mv);
            let best = best_chance(&self.after_fourth(&next, 0.6 / FOURTH_MOVES as f32));
            rated(mv, if next.stage == Stage::Declare { best } else { 1.0 - best })
        };
        nearest.iter().take(FOURTH_MOVES).map(rate).collect()
    }

    /// Black's best `count` fifth moves that are not symmetrical to each other, or to an offer.
    fn fifth_moves(&mut self, state: &State, count: u8, share: f32) -> Vec<RatedPoint> {
        let (gomoku, position) = (&self.game.gomoku, &state.position);
        let (shape, mut taken) = (Shape::new(gomoku, position), state.offers.to_vec());
        let near = self.searches.promising(position);
        let vacant = gomoku.size.squares().filter(|&it| position.owner(it).is_none());
        // Far points are tried only if the near ones are too few.
        for (tried, square) in near.iter().copied().chain(vacant).enumerate() {
            let is_needed =
                tried < near.len() || taken.len() < state.offers.len() + usize::from(count);
            if is_needed && !taken.iter().any(|&it| shape.are_symmetrical(it, square)) {
                taken.push(square);
            }
        }
        self.searches.best(position, &taken[state.offers.len()..], count.into(), share)
    }

    /// The choices and declarations that follow the fourth stone.
    fn after_fourth(&mut self, state: &State, share: f32) -> Vec<RatedChoice> {
        let count = match (self.game.opening, state.stage) {
            (OpeningRule::Taraguchi, _) => MAX_OFFERS,
            (_, Stage::Declare) => MAX_DECLARED,
            _ => state.declared,
        };
        let fifths = self.fifth_moves(state, count, share);
        let last = fifths[fifths.len() - 1].black;
        match (self.game.opening, state.stage) {
            (OpeningRule::Taraguchi, _) => {
                // Black must then place a level fifth stone, since White may swap once more.
                let most_level = fifths.iter().map(|it| weaker(it.black)).fold(0.0, f32::max);
                let mut choices = colours(if last > 0.5 { NEARLY_LEVEL } else { most_level });
                choices.push(rated(Move::Declare(MAX_OFFERS), last));
                choices
            }
            (_, Stage::Declare) => (1..)
                .zip(fifths)
                .map(|(count, it)| rated(Move::Declare(count), weaker(it.black)))
                .collect(),
            _ => colours(last),
        }
    }

    /// White will pick the weakest offer, so each of those that are needed has that one's chance.
    fn offers(&mut self, state: &State) -> Vec<RatedChoice> {
        let made = match state.offers.is_empty() {
            true => Vec::new(),
            false => self.searches.nearest(&state.position, &state.offers, 0.0, 0.25),
        };
        let to_make = self.fifth_moves(state, state.declared - state.offers.len() as u8, 0.75);
        let weakest = made.iter().chain(&to_make).map(|it| it.black).fold(1.0, f32::min);
        to_make.iter().map(|it| rated(Move::Point(it.square), weakest)).collect()
    }

    fn picks(&mut self, state: &State) -> Vec<RatedChoice> {
        let weakest = self.searches.nearest(&state.position, &state.offers, 0.0, 1.0);
        weakest.iter().map(|it| rated(Move::Point(it.square), 1.0 - it.black)).collect()
    }
}
