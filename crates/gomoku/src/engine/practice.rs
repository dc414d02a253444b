//! Games played in order to learn from them, and what their positions teach. This is for `ludoteca-train`.

use ludoteca_core::{Budget, Game, Limits, Rng, Seed};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{self, Deepening, Table};

pub use super::judge::{CODE_WEIGHTS, Judge, PRESSURES, SIGNS};
pub use super::network::{CEILING, CHANNELS, HIDDEN, POOLING, WIDTH};
use super::shapes::{self, PLANE};
pub use super::shapes::{HALVES, KEYS, Shape, is_blank};
pub use super::threats::{CODES, Threat, all_codes};
use super::{Board, Duty, Layout, Point, search};
use crate::Gomoku;
use crate::rules::Rule;

/// A game ends here if no one has won, since its later positions would be much alike.
const LONGEST: usize = 110;
/// The share of moves that are picked at random from the likeliest few: usually, and by a side that is
/// far ahead. So it meets the mistakes that a search does, and most games have a fight in them.
const WANDERING: [f64; 2] = [0.06, 0.4];
const FAR_AHEAD: f32 = 0.88;
const LIKELIEST: usize = 10;
/// How much a later score counts beside a position's own: the lambda of TD(lambda).
const TRACE: f32 = 0.6;
const NONE: u16 = u16::MAX;

/// One move of a game: the point played; the best one, unless there was none; and the mover's chance
/// of winning in 65,534ths, unless the position teaches nothing.
pub type Step = [u16; 3];

/// A vacant point, first for the side to move and then for the other.
pub struct Spot {
    /// Its rows of the network.
    pub keys: [[u16; 4]; 2],
    /// Its rows of the tables.
    pub codes: [u16; 2],
    /// Whether the search would try it.
    pub is_candidate: bool,
}

/// A position, and what should be said of it.
#[derive(Default)]
pub struct Lesson {
    /// Every point that counts.
    pub spots: Vec<Spot>,
    /// A bit for each of the [`SIGNS`].
    pub situation: usize,
    /// Which of the [`PRESSURES`] the mover is under.
    pub pressure: usize,
    /// The mover's chance of winning.
    pub chance: f32,
    /// The spot of the best move, unless all lose.
    pub best: Option<usize>,
}

/// Black's and White's shapes on a line under freestyle, in one byte.
pub fn shapes_of(key: usize) -> u8 {
    shapes::readings(Rule::Freestyle)[key].shapes
}

/// Practice on one board.
pub struct Practice {
    layout: Layout,
    exchanged: Vec<u16>,
}

impl Practice {
    /// Practice under these rules.
    pub fn new(game: &Gomoku) -> Practice {
        let exchanged = (0..KEYS).map(|key| shapes::exchanged(key) as u16).collect();
        Practice { layout: Layout::new(game), exchanged }
    }

    fn board<'a>(&'a self, judge: &'a Judge) -> Board<'a> {
        Board::new(&self.layout, judge, &self.layout.game.start(Seed(0)))
    }

    /// Two to nine stones, near each other and anywhere on the board.
    fn opening(&self, rng: &mut Rng) -> Vec<Point> {
        let (size, reach, stones) = (self.layout.game.size, 2 + rng.below(3), 2 + rng.below(8));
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
                Some(self.layout.point(near(centre, reach))).filter(|it| !points.contains(it)),
            );
        }
        points
    }

    /// A game against itself, as far as a win by fours.
    pub fn play(&self, judge: &Judge, nodes: u64, seed: Seed) -> Vec<Step> {
        let (mut board, mut table, mut rng) = (self.board(judge), Table::default(), seed.rng());
        let timer = Timer::start(Limits::nodes(nodes), &Budget::default());
        let how = Deepening { timer: &timer, threads: 1, lines: 1, is_analysis: true };
        let (mut opening, mut moves) = (self.opening(&mut rng), Vec::new());
        let mut chance = loop {
            let (point, found) = match board.duty() {
                Duty::Block(point) => (point, None),
                Duty::Lose => break Some(0.0),
                _ if board.win_by_fours(&mut 0).is_some() => break Some(1.0),
                Duty::Free if moves.len() < LONGEST => match opening.pop() {
                    Some(point) if board.vacant.contains(point) => (point, None),
                    _ => {
                        table.prepare(&timer, None);
                        let line = search(&board, (&table, &how), &mut rng, |_| ()).lines.remove(0);
                        let chance = alpha_beta::chance(line.score);
                        let found = Some((line.moves[0], chance));
                        if rng.fraction()
                            < WANDERING[usize::from(chance > FAR_AHEAD && chance < 1.0)]
                        {
                            let moves = board.root_moves();
                            (rng.pick(&moves[..moves.len().min(LIKELIEST)]), found)
                        } else {
                            (line.moves[0], found)
                        }
                    }
                },
                _ => break None,
            };
            moves.push((point, found));
            board.play(point);
        };

        let finish = |(point, found): (Point, Option<(Point, f32)>)| {
            chance = chance.map(|next| 1.0 - next);
            let Some((best, own)) = found else { return [point.0, NONE, NONE] };
            let later = chance.filter(|_| point == best && own > 1e-9 && own < 1.0).unwrap_or(own);
            let target = *chance.insert(own + TRACE * (later - own));
            [point.0, if own > 1e-9 { best.0 } else { NONE }, (target * f32::from(NONE - 1)) as u16]
        };
        let mut steps: Vec<Step> = moves.into_iter().rev().map(finish).collect();
        steps.reverse();
        steps
    }

    /// Tells the lesson of each position of a game for which `is_wanted` says so. `judge` plays no part.
    #[inline(always)]
    pub fn replay(
        &self,
        (steps, judge): (&[Step], &Judge),
        mut is_wanted: impl FnMut() -> bool,
        mut tell: impl FnMut(&Lesson),
    ) {
        let (mut board, mut lesson) = (self.board(judge), Lesson::default());
        for &[point, best, chance] in steps {
            if chance != NONE && is_wanted() {
                self.describe(&board, Point(best), &mut lesson);
                lesson.chance = f32::from(chance) / f32::from(NONE - 1);
                tell(&lesson);
            }
            board.play(Point(point));
        }
    }

    fn describe(&self, board: &Board, best: Point, lesson: &mut Lesson) {
        let (candidates, side) = (board.candidates(), board.mover.index());
        (lesson.situation, lesson.pressure, lesson.best) =
            (board.situation(), board.pressure(), None);
        lesson.spots.clear();
        for point in board.vacant.iter(&self.layout) {
            let (cell, is_candidate) = (board.cell(point), candidates.contains(point));
            if is_candidate || cell.keys != self.layout.around[point.index()].keys {
                let black = cell.keys.map(|key| (key % PLANE) as u16);
                let keys = [black, black.map(|key| self.exchanged[usize::from(key)])];
                lesson.best =
                    lesson.best.or((point == best && is_candidate).then_some(lesson.spots.len()));
                lesson.spots.push(Spot {
                    keys: [keys[side], keys[1 - side]],
                    codes: [side, 1 - side].map(|side| cell.codes[side].number() as u16),
                    is_candidate,
                });
            }
        }
    }
}
