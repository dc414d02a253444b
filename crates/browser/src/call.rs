//! One request on its way to an answer.

use jiff::Timestamp;
use ludoteca_core::Message;
use ludoteca_protocol::{Request, Visitor};
use ludoteca_service::{Body, Caller, Computed, Context, Deployment, Quota, Refusal, Task, answer};
use wasm_bindgen::prelude::*;

use crate::jobs::{Job, decode, encode};
use crate::storage::Storage;
use crate::{language, refusal_json, to_json};

/// What a [`Call`] needs next.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Need {
    /// A call of `query`, with the storage open.
    History,
    /// That the job from `takeJob` is run, and its result given to `finishJob`.
    Job,
    /// Nothing: `takeBody` gives the answer.
    Nothing,
}

type Continuation = Box<dyn FnOnce(Computed) -> Result<Task, Refusal> + Send>;

/// A request, and what is left to do of it. An error is a refusal, as JSON.
#[wasm_bindgen]
pub struct Call {
    context: Context,
    request: Request,
    task: Option<Task>,
    continuation: Option<Continuation>,
}

#[wasm_bindgen]
impl Call {
    /// Begins to answer a request in JSON. `file` is the file that goes with it, if any.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, file: Vec<u8>, tag: &str) -> Result<Call, String> {
        let context = Context {
            caller: Caller { visitor: Visitor::LOCAL, is_owner: true },
            language: language(tag),
            now: Timestamp::now(),
            quota: Quota::default(),
            deployment: Deployment::Browser,
            custom_bots: Default::default(),
        };
        let request = match serde_json::from_str(json) {
            Ok(Request::Import { query, .. }) => Request::Import { query, file },
            Ok(Request::OpenFile { query, .. }) => Request::OpenFile { query, file },
            Ok(Request::KeepFile { query, .. }) => Request::KeepFile { query, file },
            Ok(request) => request,
            Err(cause) => return Err(refusal_json(&Refusal::malformed(&cause), context.language)),
        };
        let mut call = Call { context, request, task: None, continuation: None };
        call.go_on(answer(context, call.request.clone())).map(|()| call)
    }

    pub fn need(&self) -> Need {
        match self.task {
            Some(Task::Query(_)) => Need::History,
            Some(Task::Compute(..)) => Need::Job,
            Some(Task::Done(_)) | None => Need::Nothing,
        }
    }

    /// Takes a step on the history. If the storage fails, the request begins again in memory.
    pub fn query(&mut self, storage: &mut Storage) -> Result<(), String> {
        let Some(Task::Query(work)) = self.task.take() else {
            unreachable!("it needs the history")
        };
        let next = work(&mut storage.history());
        let cause = next.as_ref().err().and_then(|refusal| refusal.cause.as_deref());
        match storage.recovers_from(cause) {
            true => self.go_on(answer(self.context, self.request.clone())),
            false => self.go_on(next),
        }
    }

    /// Whether the job that it needs should be left to finish, even if it is cancelled.
    #[wasm_bindgen(js_name = isJobBrief)]
    pub fn is_job_brief(&self) -> bool {
        matches!(&self.task, Some(Task::Compute(work, _)) if work.is_brief())
    }

    #[wasm_bindgen(js_name = takeJob)]
    pub fn take_job(&mut self) -> Vec<u8> {
        let Some(Task::Compute(work, then)) = self.task.take() else {
            unreachable!("it needs a job")
        };
        self.continuation = Some(then);
        encode(&Job::Computation(work))
    }

    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&mut self, result: &[u8]) -> Result<(), String> {
        let then = self.continuation.take().expect("a job was taken");
        self.go_on(
            decode::<Result<Computed, Message>>(result).map_err(Refusal::from).and_then(then),
        )
    }

    /// The codes of the tables that the answer has made out of date.
    #[wasm_bindgen(js_name = staleTables)]
    pub fn stale_tables(&self) -> Vec<String> {
        match &self.task {
            Some(Task::Done(response)) => response.stale_tables.clone(),
            _ => Vec::new(),
        }
    }

    /// The answer: JSON, or a file.
    #[wasm_bindgen(js_name = takeBody)]
    pub fn take_body(&mut self) -> Vec<u8> {
        let Some(Task::Done(response)) = self.task.take() else { unreachable!("it is done") };
        match response.body {
            Body::Json(text) => text.into(),
            Body::Text(bytes) | Body::Binary(bytes) => bytes,
        }
    }

    fn go_on(&mut self, next: Result<Task, Refusal>) -> Result<(), String> {
        self.task = Some(next.map_err(|refusal| refusal_json(&refusal, self.context.language))?);
        Ok(())
    }
}

/// Checks a spec, and says in JSON who can sit at such a game. An error is a refusal, as JSON.
#[wasm_bindgen]
pub fn setup(spec: &str, tag: &str) -> Result<String, String> {
    let setup = ludoteca_service::setup(spec, Default::default(), language(tag));
    setup.map(|it| to_json(&it)).map_err(|refusal| refusal_json(&refusal, language(tag)))
}
