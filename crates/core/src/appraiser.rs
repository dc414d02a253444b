//! How a game's moves are weighed: by the game itself, or by the coach from a search.

use std::ops::RangeInclusive;

use crate::{
    Appraisal, Budget, Effort, Game, Grade, Message, Motif, Notation, Remark, Score, Stop,
    Symmetry, Verdict,
};

/// The most moves of a line that a sentence shows. A reader cannot follow more without the board.
const SPOKEN_PLIES: usize = 3;

/// What weighs a game's moves.
pub enum Appraiser<'a, G: Game> {
    /// The coach compares them by `master`'s search, and the game says what each does. This suits two
    /// players with nothing hidden.
    Search(&'a dyn ExplainMoves<G>),
    /// The game has a method of its own.
    Own(&'a dyn Appraise<G>),
}

/// What the coach is asked about a position.
#[derive(Clone, Copy)]
pub struct Question<'a, M> {
    /// A move to compare with the best one.
    pub played: Option<M>,
    /// The move that led to the position, as text.
    pub last: Option<&'a str>,
    /// How long to search.
    pub effort: Effort,
    /// The chance of winning a few safe moves ago. A game for one may give it again for a safe move.
    pub recent_chance: Option<f32>,
}

impl<M> Question<'_, M> {
    /// For the best move, after a quick search.
    pub const QUICK: Self =
        Question { played: None, last: None, effort: Effort::Quick, recent_chance: None };
}

/// A game that weighs its own moves.
pub trait Appraise<G: Game> {
    /// Finds the best move, and compares the played move with it. The result is invalid once `stop` is raised.
    fn appraise(
        &self,
        view: &G::View,
        question: Question<G::Move>,
        stop: &Stop,
    ) -> Appraisal<G::Move>;

    /// What to say of a move that is known to be good, and has these `merits`. It needs no search.
    fn explain(
        &self,
        view: &G::View,
        mv: G::Move,
        merits: Vec<Motif>,
        stop: &Stop,
    ) -> Appraisal<G::Move>;

    /// Whether the mover can prove a move right, whatever is hidden: it is safe, or it wins.
    fn is_certain(&self, view: &G::View, mv: G::Move, stop: &Stop) -> bool;

    /// Rates at least so many of the best moves, if there are that many, within the budget's time.
    fn evaluate(&self, view: &G::View, lines: usize, budget: &Budget) -> Evaluation<G::Move>;
}

/// What an analysis board shows of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation<M> {
    /// What the candidates' chances are chances of.
    pub caption: Message,
    /// The best moves, the best first.
    pub candidates: Vec<Candidate<M>>,
    /// Plies searched, or 0 for a method that has no depth.
    pub depth: u32,
    /// Whether more time would change nothing.
    pub is_final: bool,
    /// What can be shown over the whole board, in place of the candidates' chances.
    pub overlay: Remark,
    /// The steps of a proof. Each rests only on those before it.
    pub proof: Vec<Remark>,
}

impl<M> Evaluation<M> {
    /// An evaluation that has only candidates. It is final if all of them are proven.
    pub fn new(caption: Message, candidates: Vec<Candidate<M>>) -> Evaluation<M> {
        let is_final = candidates.iter().all(|it| it.proven.is_some());
        Evaluation {
            caption,
            candidates,
            depth: 0,
            is_final,
            overlay: Remark::default(),
            proof: vec![],
        }
    }
}

/// One of the best moves, from the point of view of the side that plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate<M> {
    /// The move, and the play that is expected after it.
    pub line: Vec<M>,
    /// From 0 to 1.
    pub chance: f32,
    /// The result, if that is proven.
    pub proven: Option<Verdict>,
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

/// A game whose moves the coach weighs by search.
pub trait ExplainMoves<G: Game> {
    /// The nodes of a search at `Effort::Quick`, which takes about 35 ms.
    fn quick_nodes(&self) -> u64;

    /// The chance that the side to move wins, with `master` on both sides, if its search gives this
    /// score.
    fn win_chance(&self, position: &G::View, score: Score) -> f32;

    /// Whether a book or a known strategy wins the position, where no search could tell which other moves do.
    fn is_won_by_theory(&self, _position: &G::View) -> bool {
        false
    }

    /// Where a first hint tells the player to look for the best move.
    fn nudge(&self, position: &G::View, best: &MoveAnalysis<G::Move>) -> Remark;

    /// The position under each symmetry that the rules have. The coach searches the same one of
    /// these however the board is turned, so that mirror images get one verdict.
    fn images(&self, position: &G::View) -> Vec<(Symmetry, G::View)>;

    /// A move under one of those symmetries.
    fn image(&self, mv: G::Move, symmetry: Symmetry) -> G::Move;

    /// Marks that show a proven line on the board, in a game whose pieces stay where they are put.
    fn numbered(&self, _line: &[G::Move]) -> Remark {
        Remark::default()
    }

    /// The win that the search must prove in a puzzle of this grade, unless the game judges puzzles alone.
    fn puzzle_win(&self, _grade: Grade) -> Option<ForcedWin> {
        None
    }
}

/// The first few moves of a line, as text.
pub fn line_text<G: Notation>(game: &G, line: &[G::Move]) -> String {
    line.iter().take(SPOKEN_PLIES).map(|&mv| game.move_text(mv)).collect::<Vec<_>>().join(" ")
}
