//! How a game's moves are weighed: by the game itself, or by the coach from a search.

use std::ops::RangeInclusive;

use crate::{Appraisal, Effort, Game, Grade, Message, Notation, Remark, Score, Stop, Verdict};

/// The most moves of a line that a sentence shows.
pub const MAX_LINE_PLIES: usize = 21;

/// What weighs a game's moves.
pub enum Appraiser<'a, G: Game> {
    /// The coach compares them by `master`'s search, and the game says what each does. This suits two
    /// players with nothing hidden.
    Search(&'a dyn ExplainMoves<G>),
    /// The game has a method of its own.
    Own(&'a dyn Appraise<G>),
}

/// A game that weighs its own moves.
pub trait Appraise<G: Game> {
    /// Finds the best move, and compares the `played` move with it. The result is invalid once `stop` is raised.
    fn appraise(
        &self,
        view: &G::View,
        played: Option<G::Move>,
        effort: Effort,
        stop: &Stop,
    ) -> Appraisal<G::Move>;
}

/// The analysis of one move by `master`, from the point of view of the side that plays it.
pub struct MoveAnalysis<M> {
    /// The move, and the play that is expected after it.
    pub line: Vec<M>,
    /// The chance of winning.
    pub chance: f32,
    /// The result, if that is proven.
    pub proven: Option<Verdict>,
    /// The reasons that `master` gave, if it chose this move.
    pub reasons: Vec<Message>,
}

/// The win that a puzzle must hold.
pub struct ForcedWin {
    /// How long it may be.
    pub plies: RangeInclusive<i32>,
    /// How many other moves may be nearly as good.
    pub alternatives: usize,
}

/// A game that can explain a move. Each remark states only facts, and may be empty.
pub trait ExplainMoves<G: Game> {
    /// The nodes of a search at `Effort::Quick`, which takes about 35 ms.
    fn quick_nodes(&self) -> u64;

    /// The chance that the side to move wins, with `master` on both sides, if its search gives this
    /// score.
    fn win_chance(&self, position: &G::View, score: Score) -> f32;

    /// A hint that points towards the best move without naming it.
    fn nudge(&self, position: &G::View, best: &MoveAnalysis<G::Move>) -> Remark;

    /// What a move achieves.
    fn merits(&self, position: &G::View, analysis: &MoveAnalysis<G::Move>) -> Remark;

    /// What a worse move neglects or allows.
    fn faults(&self, position: &G::View, analysis: &MoveAnalysis<G::Move>) -> Remark;

    /// The win that the search must prove in a puzzle of this grade, unless the game judges puzzles alone.
    fn puzzle_win(&self, _grade: Grade) -> Option<ForcedWin> {
        None
    }
}

/// A line of moves as text, cut off after [`MAX_LINE_PLIES`].
pub fn line_text<G: Notation>(game: &G, line: &[G::Move]) -> String {
    let texts = line.iter().take(MAX_LINE_PLIES).map(|&mv| game.move_text(mv));
    texts
        .chain((line.len() > MAX_LINE_PLIES).then(|| "(...)".to_owned()))
        .collect::<Vec<_>>()
        .join(" ")
}
