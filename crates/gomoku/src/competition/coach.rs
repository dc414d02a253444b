//! The coach of an opening. Once that is over, Gomoku's own coach speaks.

use ludoteca_core::{
    Appraiser, Arg, Bot, Coach, CourseFile, ExplainMoves, ForcedWin, Grade, Habit, Message, Motif,
    MoveAnalysis, Remark, Score, Square, Stop, Symmetry,
};

use super::{CompetitionGomoku, Move, Stage, State, bots};
use crate::Gomoku;

/// The stones with which a line begins.
fn stones(line: &[Move]) -> Vec<Square> {
    line.iter().map_while(|&mv| if let Move::Point(it) = mv { Some(it) } else { None }).collect()
}

/// An analysis as Gomoku's coach takes it, if it is of a stone after the opening.
fn of_stone(state: &State, analysis: &MoveAnalysis<Move>) -> Option<MoveAnalysis<Square>> {
    let MoveAnalysis { ref line, chance, proven, .. } = *analysis;
    let line = Some(stones(line)).filter(|it| state.stage == Stage::Play && !it.is_empty())?;
    Some(MoveAnalysis { line, chance, proven, reasons: Vec::new() })
}

impl ExplainMoves<CompetitionGomoku> for CompetitionGomoku {
    fn quick_nodes(&self) -> u64 {
        self.gomoku.quick_nodes()
    }

    fn puzzle_win(&self, grade: Grade) -> Option<ForcedWin> {
        self.gomoku.puzzle_win(grade)
    }

    fn win_chance(&self, state: &State, score: Score) -> f32 {
        self.gomoku.win_chance(&state.position, score)
    }

    fn nudge(&self, state: &State, best: &MoveAnalysis<Move>) -> Remark {
        let is_allowed = |square| self.check_point(state, square).is_ok();
        match (of_stone(state, best), state.stage, best.line[0]) {
            (Some(best), ..) => self.gomoku.nudge(&state.position, &best),
            (_, Stage::Place | Stage::Offer, Move::Point(square)) => {
                Remark::near(square, self.gomoku.size, is_allowed)
            }
            _ => Remark::default(),
        }
    }

    fn images(&self, state: &State) -> Vec<(Symmetry, State)> {
        let image = |(symmetry, position): (Symmetry, _)| {
            let offers = state.offers.iter().map(|&it| symmetry.apply(it)).collect();
            (symmetry, State { position, offers, ..state.clone() })
        };
        self.gomoku.images(&state.position).into_iter().map(image).collect()
    }

    fn image(&self, mv: Move, symmetry: Symmetry) -> Move {
        if let Move::Point(square) = mv { Move::Point(symmetry.apply(square)) } else { mv }
    }

    fn numbered(&self, line: &[Move]) -> Remark {
        self.gomoku.numbered(&stones(line))
    }
}

impl Coach for CompetitionGomoku {
    const RATINGS: Option<[u16; 5]> = Gomoku::RATINGS;
    const PUZZLE_STOCK: &'static str = Gomoku::PUZZLE_STOCK;
    const COURSES: &'static [CourseFile] = Gomoku::COURSES;
    const HABITS: &'static [Habit] = Gomoku::HABITS;
    const INCIDENTAL: &'static str = Gomoku::INCIDENTAL;
    const PUZZLES: Option<(&'static str, usize)> = Gomoku::PUZZLES;

    fn level(&self, level: usize) -> Box<dyn Bot<Self>> {
        bots::level(self, level)
    }

    fn appraiser(&self) -> Appraiser<'_, Self> {
        Appraiser::Search(self)
    }

    fn merits(&self, state: &State, analysis: &MoveAnalysis<Move>) -> Vec<Motif> {
        match of_stone(state, analysis) {
            Some(analysis) => self.gomoku.merits(&state.position, &analysis),
            None => self.choice_merits(state, analysis),
        }
    }

    fn faults(&self, state: &State, both: [&MoveAnalysis<Move>; 2]) -> Vec<Motif> {
        match both.map(|it| of_stone(state, it)) {
            [Some(own), Some(other)] => self.gomoku.faults(&state.position, [&own, &other]),
            [Some(own), None] => self.gomoku.faults(&state.position, [&own, &own]),
            [None, _] => self.choice_faults(state, both),
        }
    }

    fn is_puzzle(&self, state: &State, _: Grade, _: &Stop) -> bool {
        state.stage == Stage::Play
    }

    fn move_name(&self, mv: Move) -> Arg {
        match mv {
            Move::Point(_) => mv.label(),
            _ => mv.message(|word| format!("gomoku-choosing-{word}")).into(),
        }
    }

    fn advice(&self, state: &State, mv: Move) -> Message {
        match (mv, state.stage) {
            (Move::Point(_), Stage::Offer) => Message::new("gomoku-choose-fifth"),
            (Move::Point(_), Stage::Pick) => Message::new("gomoku-choose-pick"),
            (Move::Point(square), _) => self.gomoku.advice(&state.position, square),
            _ => mv.message(|word| format!("gomoku-choose-{word}")),
        }
    }

    fn places(&self, mv: Move) -> Vec<String> {
        stones(&[mv]).iter().map(Square::to_string).collect()
    }
}
