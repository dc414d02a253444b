//! Self-play games, and the training samples made from them. This is for `ludoteca-train`.

use ludoteca_core::{Budget, Game, Limits, Rng, Seed};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{self, IterativeDeepening, TranspositionTable};

pub use super::evaluator::{CODE_WEIGHTS, Evaluator, THREAT_FLAGS, THREAT_LEVELS};
pub use super::network::{CHANNELS, HIDDEN, MAX_ACTIVATION, POOL_SCALE, WIDTH};
use super::shapes::{self, PAGE};
pub use super::shapes::{HALF_KEYS, KEYS, Shape, has_no_stones};
pub use super::threats::{CODES, Threat, all_codes};
use super::{Board, ForcedPlay, Geometry, Point, search};
use crate::Gomoku;
use crate::rules::Rule;

/// A game is cut off after this many plies, because later positions would be very similar.
const MAX_PLIES: usize = 110;
/// The fraction of moves that are picked at random from the best few by policy: normally, and for a
/// side that is far ahead. This shows the network the bad moves that a search visits, and keeps
/// most games close.
const EXPLORATION_RATE: [f64; 2] = [0.06, 0.4];
/// A side is far ahead if its chance of winning is above this.
const FAR_AHEAD: f32 = 0.88;
/// A random move is one of this many best.
const EXPLORATION_MOVES: usize = 10;
/// The lambda of TD(lambda): the weight of later results against a position's own search score.
const TD_LAMBDA: f32 = 0.6;
const NONE: u16 = u16::MAX;

/// One move of a game: the point played, the best point, and the target for the mover's chance of
/// winning, scaled to 65,534. `u16::MAX` marks a missing best point or target.
pub type PackedMove = [u16; 3];

/// The features of a vacant point, first for the side to move and then for the other.
pub struct PointFeatures {
    /// Its line keys, which index the network's embeddings.
    pub keys: [[u16; 4]; 2],
    /// Its pattern codes, which index the tables.
    pub codes: [u16; 2],
    /// Whether the search would try it.
    pub is_candidate: bool,
}

/// A position with its training targets.
#[derive(Default)]
pub struct Sample {
    /// The vacant points that are candidates, or that have a stone in one of their lines.
    pub points: Vec<PointFeatures>,
    /// A bit for each of the [`THREAT_FLAGS`].
    pub threat_flags: usize,
    /// Which of the [`THREAT_LEVELS`] the side to move faces.
    pub threat_level: usize,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The index in `points` of the best move, unless every move loses.
    pub best: Option<usize>,
}

/// The shapes of a line key under freestyle: Black's in the low four bits, and White's in the high
/// four.
pub fn shapes_of(key: usize) -> u8 {
    shapes::line_table(Rule::Freestyle)[key].shapes
}

/// Self-play on one kind of board.
pub struct SelfPlay {
    geometry: Geometry,
    swapped_keys: Vec<u16>,
}

impl SelfPlay {
    /// Self-play under the rules of `game`.
    pub fn new(game: &Gomoku) -> SelfPlay {
        let swapped_keys = (0..KEYS).map(|key| shapes::swap_colours(key) as u16).collect();
        SelfPlay { geometry: Geometry::new(game), swapped_keys }
    }

    fn board<'a>(&'a self, evaluator: &'a Evaluator) -> Board<'a> {
        Board::new(&self.geometry, evaluator, &self.geometry.game.start(Seed(0)))
    }

    /// Two to nine stones that are near each other, anywhere on the board.
    fn opening(&self, rng: &mut Rng) -> Vec<Point> {
        let (size, reach, stones) = (self.geometry.game.size, 2 + rng.below(3), 2 + rng.below(8));
        let mut near = |from, reach: usize| loop {
            let mut shift = || rng.below(2 * reach + 1) as i32 - reach as i32;
            if let Some(square) = size.step(from, (shift(), shift())) {
                break square;
            }
        };
        let (centre, mut points) =
            (near(size.centre(), usize::from(size.width / 2) - 1), Vec::new());
        while points.len() < stones {
            points.extend(
                Some(self.geometry.point(near(centre, reach))).filter(|it| !points.contains(it)),
            );
        }
        points
    }

    /// Plays one game, until a side has a VCF.
    pub fn play(&self, evaluator: &Evaluator, nodes: u64, seed: Seed) -> Vec<PackedMove> {
        let (mut board, mut tt, mut rng) =
            (self.board(evaluator), TranspositionTable::default(), seed.rng());
        let timer = Timer::start(Limits::nodes(nodes), &Budget::default());
        let deepening =
            IterativeDeepening { timer: &timer, threads: 1, multi_pv: 1, is_analysis: true };
        let (mut opening, mut moves) = (self.opening(&mut rng), Vec::new());
        let mut chance = loop {
            let (point, searched) = match board.forced_play() {
                ForcedPlay::Block(point) => (point, None),
                ForcedPlay::Loss => break Some(0.0),
                _ if board.find_vcf(&mut 0).is_some() => break Some(1.0),
                ForcedPlay::Unforced if moves.len() < MAX_PLIES => match opening.pop() {
                    Some(point) if board.vacant.contains(point) => (point, None),
                    _ => {
                        tt.prepare(&timer, None);
                        let root_move = search(&board, (&tt, &deepening), &mut rng, |_| ())
                            .root_moves
                            .remove(0);
                        let chance = alpha_beta::win_chance(root_move.score);
                        let searched = Some((root_move.pv[0], chance));
                        if rng.fraction()
                            < EXPLORATION_RATE[usize::from(chance > FAR_AHEAD && chance < 1.0)]
                        {
                            let moves = board.root_moves();
                            (rng.pick(&moves[..moves.len().min(EXPLORATION_MOVES)]), searched)
                        } else {
                            (root_move.pv[0], searched)
                        }
                    }
                },
                _ => break None,
            };
            moves.push((point, searched));
            board.play(point);
        };

        let finish = |(point, searched): (Point, Option<(Point, f32)>)| {
            chance = chance.map(|next| 1.0 - next);
            let Some((best, search_chance)) = searched else { return [point.0, NONE, NONE] };
            let later = chance
                .filter(|_| point == best && search_chance > 1e-9 && search_chance < 1.0)
                .unwrap_or(search_chance);
            let target = *chance.insert(search_chance + TD_LAMBDA * (later - search_chance));
            [
                point.0,
                if search_chance > 1e-9 { best.0 } else { NONE },
                (target * f32::from(NONE - 1)) as u16,
            ]
        };
        let mut packed_moves: Vec<PackedMove> = moves.into_iter().rev().map(finish).collect();
        packed_moves.reverse();
        packed_moves
    }

    /// Replays a game, and calls `visit` with a sample for each position that `is_wanted` accepts.
    /// The board needs an `evaluator`, but the samples do not depend on it.
    #[inline(always)]
    pub fn replay(
        &self,
        (packed_moves, evaluator): (&[PackedMove], &Evaluator),
        mut is_wanted: impl FnMut() -> bool,
        mut visit: impl FnMut(&Sample),
    ) {
        let (mut board, mut sample) = (self.board(evaluator), Sample::default());
        for &[point, best, chance] in packed_moves {
            if chance != NONE && is_wanted() {
                self.fill_sample(&board, Point(best), &mut sample);
                sample.chance = f32::from(chance) / f32::from(NONE - 1);
                visit(&sample);
            }
            board.play(Point(point));
        }
    }

    fn fill_sample(&self, board: &Board, best: Point, sample: &mut Sample) {
        let (candidates, side) = (board.candidates(), board.to_move.index());
        (sample.threat_flags, sample.threat_level, sample.best) =
            (board.threat_flags(), board.threat_level(), None);
        sample.points.clear();
        for point in board.vacant.iter(&self.geometry) {
            let (info, is_candidate) = (board.info(point), candidates.contains(point));
            if is_candidate || info.keys != self.geometry.neighbourhoods[point.index()].keys {
                let black = info.keys.map(|key| (key % PAGE) as u16);
                let keys = [black, black.map(|key| self.swapped_keys[usize::from(key)])];
                sample.best =
                    sample.best.or((point == best && is_candidate).then_some(sample.points.len()));
                sample.points.push(PointFeatures {
                    keys: [keys[side], keys[1 - side]],
                    codes: [side, 1 - side].map(|side| info.codes[side].number() as u16),
                    is_candidate,
                });
            }
        }
    }
}
