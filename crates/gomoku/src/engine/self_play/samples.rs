//! The training samples in a game of self-play.

use std::ops::Range;

use ludoteca_core::{Game, Seat, Seed};
use ludoteca_search::alpha_beta::{SCORE_PER_LOGIT, WIN_THRESHOLD, win_chance};

use super::super::evaluator::{POLICY_SCALE, ScoredMove};
use super::super::geometry::POINTS;
use super::super::layout::{SHAPE_PAIRS, follow_up_row, role};
use super::super::shapes::PAGE;
use super::super::{Board, Evaluator, ForcedPlay, Point, PointSet, Threat};
use super::{Ply, SelfPlay, SelfPlayGame};

/// The lambda of TD(lambda): the weight of later results against a position's own search score.
const TD_LAMBDA: f32 = 0.6;

/// The features of a vacant point, first for the side to move and then for the other.
pub struct PointFeatures {
    /// Its line keys, which are rows of `lines`.
    pub keys: [[u16; 4]; 2],
    /// Its pattern codes, which are rows of `codes` and `points`.
    pub codes: [u16; 2],
    /// Its rows of `role_points`.
    pub role_rows: [u16; 2],
    /// Whether the search would try it.
    pub is_candidate: bool,
    point: Point,
}

/// A point where one side would make an open three or better.
pub struct ForcingPoint {
    /// Its index in [`Sample::points`].
    pub point: usize,
    /// 0 for the side to move, and 1 for the other.
    pub side: usize,
    /// Its row of `forcing_biases`.
    pub threat: usize,
    /// Its part of [`Sample::follow_ups`].
    pub follow_ups: Range<usize>,
}

/// A position with its training targets.
#[derive(Default)]
pub struct Sample {
    /// The vacant points that are candidates, or that have a stone in one of their lines.
    pub points: Vec<PointFeatures>,
    /// Those that are forcing. A point comes twice if it is so for both sides.
    pub forcing: Vec<ForcingPoint>,
    /// For each of those, itself and its follow-ups: an index in `points`, and a row of
    /// `follow_ups`.
    pub follow_ups: Vec<[usize; 2]>,
    /// A bit for each threat flag.
    pub threat_flags: usize,
    /// Which of the threat levels the side to move faces.
    pub threat_level: usize,
    /// The role of the side to move.
    pub role: usize,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The index in `points` of the best move, unless every move loses.
    pub best: Option<usize>,
}

/// What a search found in one position.
#[derive(Clone, Copy)]
struct Target {
    chance: f32,
    best: Option<Point>,
}

impl SelfPlayGame {
    /// The target of each ply that was searched. Its chance is a blend of its own score with the
    /// later ones, as far as the next random move.
    fn targets(&self) -> Vec<Option<Target>> {
        let mut later = self.last_score.map(|score| win_chance(score.into()));
        let target = |ply: &Ply| {
            later = later.map(|chance| 1.0 - chance);
            let (best, score) = match *ply {
                Ply::Unsearched(_) => return None,
                Ply::Best(best, score) | Ply::Explored { best, score, .. } => {
                    (best, i32::from(score))
                }
            };
            let own = win_chance(score);
            let follows = ply.point() == best && score.abs() < WIN_THRESHOLD;
            let chance = own + TD_LAMBDA * (later.filter(|_| follows).unwrap_or(own) - own);
            later = Some(chance);
            Some(Target { chance, best: (score > -WIN_THRESHOLD).then_some(Point(best)) })
        };
        let mut targets: Vec<_> = self.plies.iter().rev().map(target).collect();
        targets.reverse();
        targets
    }
}

/// A position of a game that is being replayed.
pub struct Replay<'a, 'b> {
    /// Its features and targets.
    pub sample: &'a Sample,
    board: &'a mut Board<'b>,
}

impl Replay<'_, '_> {
    /// What the engine's integers give for it: the logit of winning, and each point's policy logit.
    pub fn engine_logits(&mut self) -> (f32, Vec<f32>) {
        let scored = |it: &PointFeatures| ScoredMove { point: it.point, logit: 0 };
        let mut moves: Vec<_> = self.sample.points.iter().map(scored).collect();
        self.board.add_policy_logits(&mut moves);
        let logits = moves.iter().map(|it| it.logit as f32 / POLICY_SCALE).collect();
        (self.board.evaluate() as f32 / SCORE_PER_LOGIT, logits)
    }
}

impl SelfPlay {
    /// Whether each move of `game` is a vacant point of this board.
    pub fn can_replay(&self, game: &SelfPlayGame) -> bool {
        let mut vacant: PointSet = (0..self.geometry.area() as u16).map(Point).collect();
        game.plies.iter().all(|ply| {
            let point = Point(ply.point());
            let is_vacant = usize::from(point.0) < POINTS && vacant.contains(point);
            vacant.set(point, false);
            is_vacant
        })
    }

    /// Replays a game, and calls `visit` at each searched position whose ply `is_wanted` accepts.
    /// The samples do not depend on `evaluator`.
    #[inline(always)]
    pub fn replay(
        &self,
        (game, evaluator): (&SelfPlayGame, &Evaluator),
        mut is_wanted: impl FnMut(usize) -> bool,
        mut visit: impl FnMut(Replay),
    ) {
        let start = self.geometry.game.start(Seed(0));
        let (mut board, mut sample) =
            (Board::new(&self.geometry, evaluator, &start), Sample::default());
        for (ply, target) in game.plies.iter().zip(game.targets()) {
            if let Some(target) = target
                && is_wanted(board.ply())
                && board.forced_play() == ForcedPlay::Unforced
            {
                self.fill_sample(&mut board, target, &mut sample);
                visit(Replay { sample: &sample, board: &mut board });
            }
            board.play(Point(ply.point()));
        }
    }

    fn fill_sample(&self, board: &mut Board, target: Target, sample: &mut Sample) {
        let (candidates, geometry) = (board.candidates(), &self.geometry);
        let sides = [board.to_move, board.to_move.other()].map(Seat::index);
        let roles = sides.map(|side| role(geometry.game.rule, Seat(side as u8)));
        (sample.threat_flags, sample.threat_level) = (board.threat_flags(), board.threat_level());
        (sample.role, sample.chance) = (roles[0], target.chance);
        sample.points.clear();
        let mut indices = [0_u16; POINTS];
        for point in board.vacant.iter(geometry) {
            let (info, is_candidate) = (board.info(point), candidates.contains(point));
            if is_candidate || info.keys != geometry.neighbourhoods[point.index()].keys {
                let black = info.keys.map(|key| (key % PAGE) as u16);
                let keys = [black, black.map(|key| self.swapped_keys[usize::from(key)])];
                let codes = sides.map(|side| info.codes[side].number());
                indices[point.index()] = sample.points.len() as u16;
                sample.points.push(PointFeatures {
                    keys: sides.map(|side| keys[side]),
                    codes: codes.map(|code| code as u16),
                    role_rows: [0, 1]
                        .map(|it| (roles[it] * SHAPE_PAIRS) as u16 + self.shape_pairs[codes[it]]),
                    is_candidate,
                    point,
                });
            }
        }
        let index = |point: Point| usize::from(indices[point.index()]);
        sample.best = target.best.filter(|&best| candidates.contains(best)).map(index);

        sample.forcing.clear();
        sample.follow_ups.clear();
        for (point, features) in sample.points.iter().enumerate() {
            let info = board.info(features.point);
            for (side, colour) in sides.into_iter().enumerate() {
                let Some(threat) =
                    info.codes[colour].threat().checked_sub(Threat::OpenThree as usize)
                else {
                    continue;
                };
                let start = sample.follow_ups.len();
                sample.follow_ups.push([point, 0]);
                sample.follow_ups.extend(
                    geometry
                        .follow_ups(info, colour)
                        .map(|(point, shape)| [index(point), follow_up_row(shape)]),
                );
                let follow_ups = start..sample.follow_ups.len();
                sample.forcing.push(ForcingPoint { point, side, threat, follow_ups });
            }
        }
    }
}
