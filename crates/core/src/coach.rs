//! What a game gives the coach: its levels, its explanations and its puzzles.

use serde::{Deserialize, Serialize};

use crate::{
    Appraiser, Arg, Bot, Declaration, Habit, Message, Motif, MoveAnalysis, Notation, Remark, Rng,
    Stop,
};

const fn level(name: &'static str, help: &'static str) -> Declaration {
    Declaration { name, help, options: &[], presets: &[] }
}

/// The bots that every game has, from the weakest up. The last is another name for [`STRONGEST`].
pub static LEVELS: [Declaration; 5] = [
    level("level1", "bot-level1"),
    level("level2", "bot-level2"),
    level("level3", "bot-level3"),
    level("level4", "bot-level4"),
    level("level5", "bot-level5"),
];
/// The name of every game's strongest bot.
pub const STRONGEST: &str = "master";

/// How long the coach searches. It is counted in nodes, so the answer is the same on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For each move of a review.
    Quick = 1,
    /// For a hint or a puzzle. The value is the multiple of the quick search's nodes.
    Thorough = 4,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    /// From the easiest up.
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
    /// Their names.
    pub const NAMES: [&str; 3] = ["easy", "medium", "hard"];

    /// The grade of that name.
    pub fn named(name: &str) -> Option<Grade> {
        Grade::ALL
            .into_iter()
            .find(|&it| Grade::NAMES[it as usize].eq_ignore_ascii_case(name.trim()))
    }

    /// What people call it.
    pub fn label(self) -> Message {
        Message::new(format!("puzzle-{}", Grade::NAMES[self as usize]))
    }
}

/// A move with its winning chance, and the reasons for it.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedMove<M> {
    /// The move.
    pub mv: M,
    /// The mover's chance of winning with it, from what the mover knows. A draw is half a win.
    pub chance: f32,
    /// Why it is good, or where it falls short.
    pub remark: Remark,
    /// The names of the motifs that tell it from the move that it was compared with.
    pub motifs: Vec<String>,
    /// The play that is expected after it.
    pub line: Vec<M>,
}

impl<M> RatedMove<M> {
    /// A move whose reason is the first of these motifs.
    pub fn new(mv: M, chance: f32, motifs: Vec<Motif>) -> RatedMove<M> {
        let remark = motifs.first().map(|it| it.remark.clone()).unwrap_or_default();
        let motifs = motifs.into_iter().map(|it| it.name).collect();
        RatedMove { mv, chance, remark, motifs, line: Vec::new() }
    }

    /// The same, with more said after that.
    #[must_use]
    pub fn then(self, remark: Remark) -> RatedMove<M> {
        RatedMove { remark: self.remark.then(remark), ..self }
    }
}

/// The coach's assessment of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal<M> {
    /// Where to look for the best move.
    pub nudge: Remark,
    /// That move.
    pub best: RatedMove<M>,
    /// The move that was played, if it was another.
    pub played: Option<RatedMove<M>>,
    /// Whether the played move is a mistake however little it costs of the chance: it took a risk
    /// although a move won at once or was proven safe, or it gave away more than the game.
    pub is_mistake_anyway: bool,
}

/// The lessons of one course, as records.
#[derive(Clone, Copy, Debug)]
pub struct CourseFile {
    /// The spec of the game that it teaches.
    pub game: &'static str,
    /// The records, with an empty line between them.
    pub text: &'static str,
}

/// The margin of error. A smaller loss of winning chances is not counted against a move.
pub const SLIGHT_LOSS: f32 = 0.08;

/// A game that can teach. It is shown a view alone, and only on that seat's turn.
pub trait Coach: Notation {
    /// The Elo rating of each level, where the first has 400; none in a game for one.
    const RATINGS: Option<[u16; 5]>;
    /// The message that names its overlay, if it has one.
    const OVERLAY: Option<&'static str> = None;
    /// The message that sets the task of its puzzles, and the level whose games they are found in.
    const PUZZLES: Option<(&'static str, usize)> = None;

    /// The puzzles that were made beforehand, one a line. `cargo xtask puzzles` writes them.
    const PUZZLE_STOCK: &'static str = "";
    /// Its courses.
    const COURSES: &'static [CourseFile] = &[];

    /// What a review may tell a player to work on.
    const HABITS: &'static [Habit] = &[];

    /// The names of the merits that mistakes have as often as best moves do, set apart by spaces. They
    /// may describe a move, but never explain why it is better than another.
    const INCIDENTAL: &'static str = "";

    /// One of the first four [`LEVELS`], from 0.
    fn level(&self, level: usize) -> Box<dyn Bot<Self>>;

    /// What weighs its moves.
    fn appraiser(&self) -> Appraiser<'_, Self>;

    /// What a move achieves, the weightiest first. Each motif states only facts.
    fn merits(&self, _view: &Self::View, _analysis: &MoveAnalysis<Self::Move>) -> Vec<Motif> {
        Vec::new()
    }

    /// What the first of two moves neglects or allows, the weightiest first.
    fn faults(&self, _view: &Self::View, _both: [&MoveAnalysis<Self::Move>; 2]) -> Vec<Motif> {
        Vec::new()
    }

    /// Where a move comes from, if it belongs to an opening that the game's literature accepts.
    fn book_move(&self, _view: &Self::View, _mv: Self::Move) -> Option<Motif> {
        None
    }

    /// What can be shown over the whole board, on anyone's turn.
    fn overlay(&self, _view: &Self::View, _stop: &Stop) -> Remark {
        Remark::default()
    }

    /// A random position to try as a puzzle, in a game whose play seldom leads to one.
    fn compose(&self, _rng: &mut Rng) -> Option<String> {
        None
    }

    /// Whether a few moves are sure and the others not, and they are this hard to find. Where the game
    /// names a [`ForcedWin`](crate::ForcedWin), the coach then checks that too.
    fn is_puzzle(&self, _view: &Self::View, _grade: Grade, _stop: &Stop) -> bool {
        false
    }

    /// What one who had followed the game would know here, and a picture of the position does not show.
    fn facts(&self, _view: &Self::View) -> Vec<Message> {
        Vec::new()
    }

    /// Whether the rest of a won game is a formality, so that a puzzle can end here.
    fn is_decided(&self, _view: &Self::View) -> bool {
        false
    }

    /// Whether a move is only a note that the player makes, and cannot be right or wrong.
    fn is_note(&self, _mv: Self::Move) -> bool {
        false
    }

    /// What a sentence calls a move.
    fn move_name(&self, mv: Self::Move) -> Arg {
        self.move_text(mv).into()
    }

    /// The sentence that tells a player to make a move. It is given the move's name as `move`.
    fn advice(&self, _view: &Self::View, _mv: Self::Move) -> Message {
        Message::new("coach-play")
    }

    /// The squares or the card to mark for a move.
    fn places(&self, mv: Self::Move) -> Vec<String> {
        vec![self.move_text(mv)]
    }
}
