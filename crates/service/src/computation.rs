//! The slow part of a request. It and its result are plain data, so a browser can send it to a worker.

use ludoteca_core::{Message, Stop};
use ludoteca_protocol::{EvaluationQuery, ImportQuery};
use ludoteca_store::Snapshot;
use ludoteca_table::{Attempt, Language, Table};
use serde::{Deserialize, Serialize};

use crate::exercises::{self, ExerciseSource};
use crate::task::to_json;
use crate::{Deployment, analysis, as_record, coach, pace, transfer};

/// Slow work that touches no history.
#[derive(Serialize, Deserialize)]
pub struct Computation(pub(crate) Kind);

#[derive(Serialize, Deserialize)]
pub(crate) enum Kind {
    /// Gives [`Computed::Json`].
    Review {
        #[serde(with = "as_record")]
        table: Box<Table>,
        from: usize,
        language: Language,
    },
    /// Gives [`Computed::Json`].
    Pace {
        #[serde(with = "as_record")]
        table: Box<Table>,
        language: Language,
    },
    /// Gives [`Computed::Json`]: a drill for the player of these games.
    Drill { records: Vec<String>, motif: Option<String>, language: Language },
    /// Gives [`Computed::Json`]: the exercise or, with an `answer`, the verdict on that.
    Exercise { source: ExerciseSource, moves: String, answer: Option<String>, language: Language },
    /// Gives [`Computed::Json`].
    Evaluate { query: EvaluationQuery, language: Language, deployment: Deployment },
    /// Gives [`Computed::Json`]: an analysis board.
    OpenFile { file: Vec<u8>, query: ImportQuery, language: Language },
    /// Gives [`Computed::Game`], for the person with this name.
    PlayOn { source: ExerciseSource, name: String },
    /// Gives [`Computed::File`].
    Read { file: Vec<u8>, query: ImportQuery, is_owner: bool, deployment: Deployment },
}

/// The result of a [`Computation`].
#[derive(Serialize, Deserialize)]
pub enum Computed {
    /// The answer to the request.
    Json(String),
    /// A game to put on a table.
    Game(#[serde(with = "as_record")] Box<Table>),
    /// What was read from a file.
    File(FileContents),
}

/// The games of a file, ready to be stored.
#[derive(Default, Serialize, Deserialize)]
pub struct FileContents {
    pub(crate) games: Vec<Snapshot>,
    pub(crate) attempts: Vec<Attempt>,
    /// Why each bad game was left out.
    pub(crate) skipped: Vec<Message>,
    pub(crate) warnings: Vec<Message>,
}

impl Computation {
    /// Whether it ends so soon that it is quicker to wait for it than to end its worker.
    pub fn is_brief(&self) -> bool {
        matches!(self.0, Kind::Evaluate { query: EvaluationQuery { effort: 0, .. }, .. })
    }

    /// Does the work. It ends soon after `stop` is raised.
    pub fn run(self, stop: &Stop) -> Result<Computed, Message> {
        let computed = match self.0 {
            Kind::Review { table, from, language } => {
                coach::review_page(&table, from, language, stop)
                    .map(|page| Computed::Json(to_json(&page)))
            }
            Kind::Pace { table, language } => {
                pace::reviewed(&table, language, stop).map(|it| Computed::Json(to_json(&it)))
            }
            Kind::Drill { records, motif, language } => {
                pace::drilled(&records, motif.as_deref(), language, stop)
                    .map(|it| Computed::Json(to_json(&it)))
            }
            Kind::Exercise { source, moves, answer, language } => source
                .find(stop)
                .and_then(|it| {
                    exercises::to_protocol(&it, &moves, answer.as_deref(), language, stop)
                })
                .map(Computed::Json),
            Kind::Evaluate { query, language, deployment } => {
                analysis::evaluate(&query, language, deployment, stop)
                    .map(|it| Computed::Json(to_json(&it)))
            }
            Kind::OpenFile { file, query, language } => {
                analysis::read_file(&file, &query, language).map(|it| Computed::Json(to_json(&it)))
            }
            Kind::PlayOn { source, name } => {
                source.find(stop).map(|exercise| Computed::Game(Box::new(exercise.game(&name))))
            }
            Kind::Read { file, query, is_owner, deployment } => {
                transfer::read(&file, &query, is_owner, deployment).map(Computed::File)
            }
        };
        computed.map_err(|error| error.0)
    }
}
