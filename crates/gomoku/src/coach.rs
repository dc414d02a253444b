//! Gomoku's coach: the threat that must be answered, or the double threat and the forced line.

use std::ops::RangeInclusive;

use ludoteca_core::{
    Appraiser, Bot, Coach, CourseFile, ExplainMoves, ForcedWin, Grade, Habit, Mark, Motif,
    MoveAnalysis, Remark, Score, Seat, Square, Stop, Symmetry, Tone,
};
use ludoteca_search::calibration::calibrate;

use crate::motifs::Sequence;
use crate::{Gomoku, Position, bots, motifs};

/// With `UPSET_RATE`, the arguments of [`calibrate`].
const LOGIT_SCALE: f32 = 0.8;
const UPSET_RATE: f32 = 0.02;
/// The length of the win in a puzzle of each grade.
const PUZZLE_PLIES: [RangeInclusive<i32>; 3] = [5..=5, 7..=9, 11..=17];
/// In a puzzle, this many other moves may also win, as the two ends of one row often do.
const MAX_ALTERNATIVES: usize = 2;
/// The most moves of a forced line that are numbered on the board.
const MAX_NUMBERED: usize = 15;

impl Gomoku {
    /// The stones of `seat` in each window of five points through `square` that holds at least
    /// `min_stones` of them and no enemy stone.
    pub(crate) fn stones_in_line(
        &self,
        position: &Position,
        seat: Seat,
        square: Square,
        min_stones: usize,
    ) -> Vec<Square> {
        let step = |by| self.step(square, by);
        let mut stones = Vec::new();
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let line: Vec<_> = (-4..=4).map(|at| step((at * right, at * up))).collect();
            for five in line.windows(5) {
                let is_open = five
                    .iter()
                    .all(|it| it.is_some_and(|it| position.owner(it) != Some(seat.other())));
                let own: Vec<_> =
                    five.iter().flatten().filter(|&&it| position.owner(it).is_some()).collect();
                if is_open && own.len() >= min_stones {
                    stones.extend(own);
                }
            }
        }
        stones
    }
}

impl ExplainMoves<Gomoku> for Gomoku {
    fn quick_nodes(&self) -> u64 {
        15_000
    }

    fn puzzle_win(&self, grade: Grade) -> Option<ForcedWin> {
        Some(ForcedWin {
            plies: PUZZLE_PLIES[grade as usize].clone(),
            alternatives: MAX_ALTERNATIVES,
        })
    }

    fn win_chance(&self, _: &Position, score: Score) -> f32 {
        calibrate(score, LOGIT_SCALE, UPSET_RATE)
    }

    /// The stones that make the threat, if the move makes or answers one.
    fn nudge(&self, position: &Position, best: &MoveAnalysis<Square>) -> Remark {
        let marks = self.merits(position, best).into_iter().take(1).flat_map(|it| it.remark.marks);
        let is_stone = |mark: &Mark| {
            Square::parse(&mark.place, self.size).is_ok_and(|it| position.owner(it).is_some())
        };
        match marks.filter(is_stone).collect::<Vec<_>>() {
            marks if marks.is_empty() => {
                Remark::near(best.line[0], self.size, |it| position.owner(it).is_none())
            }
            marks => Remark { says: Vec::new(), marks },
        }
    }

    fn images(&self, position: &Position) -> Vec<(Symmetry, Position)> {
        Symmetry::all(self.size).map(|it| (it, self.image_of(position, it))).collect()
    }

    fn image(&self, square: Square, symmetry: Symmetry) -> Square {
        symmetry.apply(square)
    }

    fn numbered(&self, line: &[Square]) -> Remark {
        let mark = |(number, square): (u8, &Square)| Mark {
            place: square.to_string(),
            tone: Tone::Lit,
            label: number.to_string(),
        };
        Remark {
            says: Vec::new(),
            marks: (1..).zip(line).take(MAX_NUMBERED).skip(1).map(mark).collect(),
        }
    }
}

impl Coach for Gomoku {
    const RATINGS: Option<[u16; 5]> = Some([400, 600, 850, 1110, 1380]);
    const PUZZLE_STOCK: &'static str = include_str!("../puzzles.tsv");
    const COURSES: &'static [CourseFile] =
        &[CourseFile { game: "gomoku", text: include_str!("../courses/gomoku.txt") }];
    const HABITS: &'static [Habit] = motifs::HABITS;
    const INCIDENTAL: &'static str = motifs::INCIDENTAL;
    const PUZZLES: Option<(&'static str, usize)> = Some(("puzzle-win", 1));

    fn level(&self, level: usize) -> Box<dyn Bot<Gomoku>> {
        bots::levels::level(self, level)
    }

    fn appraiser(&self) -> Appraiser<'_, Gomoku> {
        Appraiser::Search(self)
    }

    fn merits(&self, position: &Position, analysis: &MoveAnalysis<Square>) -> Vec<Motif> {
        Sequence::new(self, position, analysis).merits()
    }

    fn faults(&self, position: &Position, both: [&MoveAnalysis<Square>; 2]) -> Vec<Motif> {
        let [own, other] = both.map(|it| Sequence::new(self, position, it));
        own.faults(&other)
    }

    fn is_puzzle(&self, _: &Position, _: Grade, _: &Stop) -> bool {
        true
    }
}
