//! The answer to every request of the API, over the history. It has no sockets, threads or clock.
//!
//! A request becomes a [`Task`], whose steps the host runs where it sees fit. A table that has
//! connections is [`Hosted`]. This crate is internal: depend on the documented routes.

mod analysis;
mod as_record;
mod coach;
mod computation;
mod contents;
mod custom_bots;
mod exercises;
mod history;
mod hosting;
mod identity;
mod learning;
pub mod limits;
mod links;
mod open_table;
mod pace;
mod patterns;
mod quota;
mod race;
mod refusal;
mod stored_table;
mod studies;
mod tables;
mod task;
mod transfer;

pub use computation::{Computation, Computed, FileContents};
pub use contents::{contents, games, setup};
pub use custom_bots::{CustomBot, CustomBots};
pub use hosting::{Action, Connection, ConnectionId, Hosted, Sender, open_table};
pub use identity::{Caller, check_token, is_table_code, new_token, owner_key, visitor};
use jiff::Timestamp;
use ludoteca_protocol::Request;
pub use open_table::{OpenTable, TableJob};
pub use quota::Quota;
pub use refusal::Refusal;
pub use stored_table::{
    Saved, StoredTable, TableSave, due_tables, load_table, resume_clocks, save_tables,
};
pub use task::{Body, Handover, Response, Task};

/// What a request is answered by, besides the history.
#[derive(Clone, Copy)]
pub struct Context {
    /// Who asks.
    pub caller: Caller,
    /// The language to answer in.
    pub language: ludoteca_table::Language,
    /// When they asked.
    pub now: Timestamp,
    /// How much visitors may store.
    pub quota: Quota,
    /// Where the service runs.
    pub deployment: Deployment,
    /// The bots that can be chosen besides the built-in ones.
    pub custom_bots: CustomBots,
}

/// Where the service runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Deployment {
    /// In a server, which many visitors reach.
    Server,
    /// In one visitor's browser. Nobody else can sit down, so an open seat is played by link.
    Browser,
}

/// Begins to answer a request.
pub fn answer(context: Context, request: Request) -> Result<Task, Refusal> {
    Ok(match request {
        Request::CreateTable(new) => tables::create(context, new)?,
        Request::Lobbies => tables::lobbies(context),
        Request::Resume { id } => tables::resume(context, id),
        Request::History(query) => history::list(context, query)?,
        Request::Replay { id, from } => history::replay(context, id, from),
        Request::Delete { id } => history::delete(context, id),
        Request::Statistics(query) => history::statistics(context, query)?,
        Request::Adopt(other) => history::adopt(context, check_token(&other.token)?),
        Request::Export { id, format } => transfer::export_one(context, id, format),
        Request::ExportAll => transfer::export_all(context),
        Request::Import { query, file } => transfer::import(context, query, file),
        Request::Preview { record, from } => links::preview(context, &record, from)?,
        Request::KeepLink { record, name } => links::keep(context, &record, name.as_deref())?,
        Request::NewAnalysis(new) => analysis::create(context, new)?,
        Request::OpenAnalysis { id } => analysis::open_stored(context, id),
        Request::OpenFile { query, file } => analysis::open_file(context, query, file),
        Request::Steps(query) => analysis::steps(context, query)?,
        Request::Evaluate(query) => analysis::evaluation(context, query),
        Request::CreateStudy(new) => studies::create(context, new),
        Request::KeepFile { query, file } => studies::keep_file(context, query, file),
        Request::EditStudy { id, edits } => studies::edit(context, id, edits),
        Request::WriteStudy { study, format } => studies::write(context, study, format)?,
        Request::Review { id, from } => coach::review(context, id, from),
        Request::Summary { id, moves } => coach::summary(context, id, moves)?,
        Request::Pace { id } => pace::review(context, id),
        Request::Drill(query) => pace::drill(context, query),
        Request::Pacers { game, name } => pace::pacers(context, &game, name)?,
        Request::NextLevel { id } => coach::next_level(context, id),
        Request::Exercise(query) => exercises::exercise(context, query)?,
        Request::PlayOn(query) => exercises::play_on(context, query)?,
        Request::Progress { name } => learning::progress(context, &name)?,
        Request::Attempt(new) => learning::attempt(context, new)?,
        Request::Learners => learning::learners(context),
        Request::DeleteLearner { name } => learning::delete(context, name),
    })
}
