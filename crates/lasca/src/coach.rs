//! Lasca's coach: its chances, its puzzles and its levels.

use std::ops::RangeInclusive;

use ludoteca_core::{
    Appraiser, Bot, Coach, CourseFile, ExplainMoves, ForcedWin, Grade, Habit, Motif, MoveAnalysis,
    Remark, Rng, Score, Stop, Symmetry, msg,
};
use ludoteca_search::calibration::calibrate;

use crate::geometry::{self, square};
use crate::motifs::Sequence;
use crate::{Lasca, Move, Position, book, bots, motifs};

/// With `UPSET_RATE`, the arguments of [`calibrate`].
const LOGIT_SCALE: f32 = 3.0;
const UPSET_RATE: f32 = 0.01;
/// The length of the win in a puzzle of each grade.
const PUZZLE_PLIES: [RangeInclusive<i32>; 3] = [3..=5, 7..=9, 11..=21];
/// The fewest and the most columns that each side has in a puzzle.
const PUZZLE_COLUMNS: [usize; 2] = [2, 4];

impl ExplainMoves<Lasca> for Lasca {
    fn quick_nodes(&self) -> u64 {
        100_000
    }

    fn puzzle_win(&self, grade: Grade) -> Option<ForcedWin> {
        Some(ForcedWin { plies: PUZZLE_PLIES[grade as usize].clone(), alternatives: 0 })
    }

    fn win_chance(&self, _: &Position, score: Score) -> f32 {
        calibrate(score, LOGIT_SCALE, UPSET_RATE)
    }

    fn nudge(&self, _: &Position, best: &MoveAnalysis<Move>) -> Remark {
        Remark::new(msg!("lasca-coach-see-column", square = square(best.line[0].from())))
    }

    /// The keys of earlier positions cannot be mirrored, so a position that may repeat one has no image.
    fn images(&self, position: &Position) -> Vec<(Symmetry, Position)> {
        let symmetries = geometry::symmetries().filter(|_| !position.may_repeat());
        symmetries.map(|it| (it, Position::new(position.board.image(it)))).collect()
    }

    fn image(&self, mv: Move, symmetry: Symmetry) -> Move {
        mv.image(symmetry)
    }
}

impl Coach for Lasca {
    const RATINGS: Option<[u16; 5]> = Some([400, 730, 1070, 1360, 2300]);
    const PUZZLE_STOCK: &'static str = include_str!("../puzzles.tsv");
    const COURSES: &'static [CourseFile] =
        &[CourseFile { game: "lasca", text: include_str!("../courses/lasca.txt") }];
    const HABITS: &'static [Habit] = motifs::HABITS;
    const INCIDENTAL: &'static str = motifs::INCIDENTAL;
    const PUZZLES: Option<(&'static str, usize)> = Some(("puzzle-win", 0));

    fn level(&self, level: usize) -> Box<dyn Bot<Lasca>> {
        bots::levels::level(level)
    }

    fn appraiser(&self) -> Appraiser<'_, Lasca> {
        Appraiser::Search(self)
    }

    fn merits(&self, position: &Position, analysis: &MoveAnalysis<Move>) -> Vec<Motif> {
        Sequence::new(self, &position.board, analysis).merits()
    }

    fn faults(&self, position: &Position, [analysis, _]: [&MoveAnalysis<Move>; 2]) -> Vec<Motif> {
        Sequence::new(self, &position.board, analysis).faults()
    }

    fn book_move(&self, position: &Position, mv: Move) -> Option<Motif> {
        book::holds(&position.board, mv).then(|| Motif::new(msg!("lasca-motif-book")))
    }

    fn compose(&self, rng: &mut Rng) -> Option<String> {
        let [min, max] = PUZZLE_COLUMNS;
        let (mut squares, count) = (vec!["-".to_owned(); 25], min + rng.below(max - min + 1));
        for [own, other] in [["w", "b"], ["b", "w"]].repeat(count) {
            let at = rng.below(squares.len());
            let is_officer = rng.below(2) == 0 || !(4..21).contains(&at);
            let top = if is_officer { own.to_uppercase() } else { own.to_owned() };
            squares[at] = top + &own.repeat(rng.below(3) / 2) + &other.repeat(rng.below(3));
        }
        let ranks = squares.chunks(7).flat_map(|pair| pair.chunks(4)).map(|rank| rank.join(","));
        Some(ranks.collect::<Vec<_>>().join("/") + " w")
    }

    fn is_puzzle(&self, position: &Position, _: Grade, _: &Stop) -> bool {
        position.board.moves(self.single_jump).len() > 2
    }

    fn places(&self, mv: Move) -> Vec<String> {
        mv.squares().into_iter().map(|at| square(at).to_string()).collect()
    }
}
