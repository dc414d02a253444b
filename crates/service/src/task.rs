//! A request on its way to an answer.

use ludoteca_core::Stop;
use ludoteca_store::{History, Visitor};
use ludoteca_table::is_text;
use serde::Serialize;

use crate::computation::Kind;
use crate::{Computation, Computed, Context, Deployment, Refusal};

type NextTask = Result<Task, Refusal>;

/// What is left to do of a request. Each step gives the next.
pub enum Task {
    /// Nothing: this is the answer.
    Done(Response),
    /// Quick work on the history.
    Query(Box<dyn FnOnce(&mut History) -> NextTask + Send>),
    /// Slow work, and the quick step that takes its result.
    Compute(Computation, Box<dyn FnOnce(Computed) -> NextTask + Send>),
}

/// The answer to a request.
pub struct Response {
    /// What to send.
    pub body: Body,
    /// Whether the request made something new.
    pub is_created: bool,
    /// The codes of the tables that it deleted, or whose games it changed. The host closes any that are open.
    pub stale_tables: Vec<String>,
    /// The tables whose seats have a new holder. The host opens each, and calls its
    /// [`hand_over`](crate::Hosted::hand_over).
    pub handovers: Vec<Handover>,
}

/// One visitor's place at a table, which passes to another.
pub struct Handover {
    /// The table's code.
    pub code: String,
    pub(crate) from: Visitor,
    pub(crate) to: Visitor,
}

/// The content of an answer.
pub enum Body {
    /// A type of the protocol, as JSON.
    Json(String),
    /// A file of text, in UTF-8.
    Text(Vec<u8>),
    /// Any other file.
    Binary(Vec<u8>),
}

impl Body {
    /// A file in the format of that name.
    pub(crate) fn file(bytes: Vec<u8>, format: &str) -> Body {
        if is_text(format) { Body::Text(bytes) } else { Body::Binary(bytes) }
    }
}

impl Response {
    pub(crate) fn new(body: Body) -> Response {
        Response { body, is_created: false, stale_tables: Vec::new(), handovers: Vec::new() }
    }

    pub(crate) fn json(value: &impl Serialize) -> Response {
        Response::new(Body::Json(to_json(value)))
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the protocol's types are plain data")
}

impl Task {
    pub(crate) fn json(value: &impl Serialize) -> NextTask {
        Ok(Task::Done(Response::json(value)))
    }

    pub(crate) fn query(work: impl FnOnce(&mut History) -> NextTask + Send + 'static) -> Task {
        Task::Query(Box::new(|history| {
            let next = work(history);
            // What is salvaged from a damaged file lacks the tables, and who may see which game.
            history.damage().map_or(next, |damage| Err(damage.into()))
        }))
    }

    /// Quick work that needs no history. A server keeps even that off the threads that answer requests,
    /// and a browser would be slowed by opening its storage.
    pub(crate) fn quick(
        context: Context,
        work: impl FnOnce() -> NextTask + Send + 'static,
    ) -> NextTask {
        match context.deployment {
            Deployment::Server => Ok(Task::Query(Box::new(|_| work()))),
            Deployment::Browser => work(),
        }
    }

    pub(crate) fn compute(
        kind: Kind,
        then: impl FnOnce(Computed) -> NextTask + Send + 'static,
    ) -> Task {
        Task::Compute(Computation(kind), Box::new(then))
    }

    /// Slow work whose result is the answer.
    pub(crate) fn compute_json(kind: Kind) -> Task {
        Task::compute(kind, |computed| match computed {
            Computed::Json(json) => Ok(Task::Done(Response::new(Body::Json(json)))),
            _ => unreachable!("a result is of its computation's kind"),
        })
    }

    /// Runs every step on this thread.
    pub fn finish(mut self, history: &mut History) -> Result<Response, Refusal> {
        loop {
            self = match self {
                Task::Done(response) => return Ok(response),
                Task::Query(work) => work(history)?,
                Task::Compute(work, then) => then(work.run(&Stop::default())?)?,
            };
        }
    }
}
