//! The requests that concern games, whatever carries them.

use serde::{Deserialize, Serialize};

use crate::{
    DrillQuery, Edits, EvaluationQuery, Line, NewAnalysis, NewAttempt, NewStudy, ScoredMove,
    StepsQuery, Token,
};

/// A request of a visitor.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
// A tag beside the content would double the code that reads it, which every player of the site downloads.
#[serde(rename_all = "snake_case")]
pub enum Request {
    CreateTable(NewTable),
    /// The visitor's tables that wait for players.
    Lobbies,
    History(HistoryQuery),
    Replay {
        id: u64,
        from: usize,
    },
    Export {
        id: u64,
        format: Option<String>,
    },
    Delete {
        id: u64,
    },
    Resume {
        id: u64,
    },
    Review {
        id: u64,
        from: usize,
    },
    /// The summary of a review, from the moves of all its pages.
    Summary {
        id: u64,
        moves: Vec<ScoredMove>,
    },
    /// The review of a game's pace.
    Pace {
        id: u64,
    },
    Drill(DrillQuery),
    /// The rivals that the person with this name can race in a game.
    Pacers {
        game: String,
        name: String,
    },
    NextLevel {
        id: u64,
    },
    Exercise(ExerciseQuery),
    /// A table at which to play on from an exercise.
    PlayOn(ExerciseQuery),
    Progress {
        name: String,
    },
    Attempt(NewAttempt),
    Learners,
    DeleteLearner {
        name: String,
    },
    Statistics(StatisticsQuery),
    ExportAll,
    Import {
        query: ImportQuery,
        /// It travels beside the JSON.
        #[serde(skip)]
        file: Vec<u8>,
    },
    /// An analysis board for a new game or a given position.
    NewAnalysis(NewAnalysis),
    /// An analysis board for a stored game or study.
    OpenAnalysis {
        id: u64,
    },
    /// An analysis board for the first game in a file, which is not stored.
    OpenFile {
        query: ImportQuery,
        /// It travels beside the JSON.
        #[serde(skip)]
        file: Vec<u8>,
    },
    Steps(StepsQuery),
    Evaluate(EvaluationQuery),
    CreateStudy(NewStudy),
    /// Stores the first game in a file as a new study.
    KeepFile {
        query: ImportQuery,
        /// It travels beside the JSON.
        #[serde(skip)]
        file: Vec<u8>,
    },
    EditStudy {
        id: u64,
        edits: Edits,
    },
    /// A study that need not be stored, as a file.
    WriteStudy {
        study: NewStudy,
        format: Option<String>,
    },
    /// The replay of a record from a link, which is not stored.
    Preview {
        record: String,
        from: usize,
    },
    /// Stores a record from a link. With a `name`, the visitor is to answer its last move.
    KeepLink {
        record: String,
        name: Option<String>,
    },
    /// Moves the games of another token to this visitor.
    Adopt(Token),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewTable {
    pub game: Option<String>,
    /// The name of the one who asks, in each seat that gives no other.
    pub name: Option<String>,
    pub seats: Option<Vec<NewSeat>>,
    /// The bot in each seat that names no other.
    pub bot: Option<String>,
    pub clock: Option<NewClock>,
    pub allow_hints: Option<bool>,
    /// Whether friends race at it, in a game for one.
    pub race: Option<bool>,
    /// In place of a `game`, a position to play on from, as practice.
    pub from: Option<Line>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum NewSeat {
    Me {
        #[cfg_attr(test, ts(optional))]
        name: Option<String>,
    },
    Open {},
    Bot {
        #[cfg_attr(test, ts(optional))]
        bot: Option<String>,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewClock {
    pub seconds: u64,
    pub increment: Option<u64>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct HistoryQuery {
    pub game: Option<String>,
    pub unfinished: Option<bool>,
    /// Lists only the studies, or with false only the games.
    pub studies: Option<bool>,
    /// Leaves out the games at other visitors' tables, which the owner can only watch.
    pub playable: Option<bool>,
    pub skip: Option<u32>,
    pub count: Option<usize>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct StatisticsQuery {
    pub game: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct ImportQuery {
    pub game: Option<String>,
    pub encoding: Option<String>,
    pub skip_bad: Option<bool>,
}

/// A position of a stored game, a puzzle or an exercise of a lesson; and perhaps an answer to it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ExerciseQuery {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub motif: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}
