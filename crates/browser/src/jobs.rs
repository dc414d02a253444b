//! Slow work, as the bytes that travel to a worker and back.

use std::time::Duration;

use ludoteca_core::{Budget, Limits, Stop, WeightsFile};
use ludoteca_service::limits::BOT_MS;
use ludoteca_service::{Computation, TableJob};
use ludoteca_table::{Table, catalog};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize)]
pub enum Job {
    Table(TableJob),
    Computation(Computation),
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a job and its result are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("this same program encoded it")
}

/// A job that has reached its worker.
#[wasm_bindgen]
pub struct ReceivedJob(Job);

#[wasm_bindgen]
impl ReceivedJob {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> ReceivedJob {
        ReceivedJob(decode(bytes))
    }

    /// The names of the files to give to `provideWeights` before it runs.
    #[wasm_bindgen(js_name = missingWeights)]
    pub fn missing_weights(&self) -> Vec<String> {
        let files = match &self.0 {
            Job::Table(job) => job.weights(),
            Job::Computation(work) => work.weights(),
        };
        files.iter().filter(|it| it.bytes.get().is_none()).map(|it| it.name.to_owned()).collect()
    }

    /// Does the work, and returns its result. To cancel it, end the worker.
    pub fn run(self) -> Vec<u8> {
        match self.0 {
            Job::Table(job) if !job.is_help => {
                encode(&job.run(BOT_MS, &Stop::after(Duration::from_millis(BOT_MS))))
            }
            // Nobody else waits for the coach, so a slow device may take its time.
            Job::Table(job) => encode(&job.run(BOT_MS, &Stop::default())),
            Job::Computation(work) => encode(&work.run(&Stop::default())),
        }
    }
}

/// Takes the contents of a file of weights.
#[wasm_bindgen(js_name = provideWeights)]
pub fn provide_weights(name: &str, bytes: Vec<u8>) {
    let mut files = catalog::games().iter().flat_map(|game| game.weights);
    if let Some(WeightsFile { bytes: place, .. }) = files.find(|it| it.name == name) {
        place.get_or_init(|| bytes);
    }
}

/// What `bot` plays at the end of `record`, in JSON, with the fields `best`, `nodes` and `ms` of
/// `ludoteca analyze`. It serves to compare this build's moves and speed with the native program's.
#[wasm_bindgen]
pub fn analyze(record: &str, bot: &str) -> Result<String, JsError> {
    let table = Table::open(record.parse()?)?;
    let seat = table.turn().seat().ok_or_else(|| JsError::new("the game is over"))?;
    let mut player = table.bot(bot)?;
    player.begin(&table.seating(seat))?;
    let budget = Budget::analysing(Limits::ms(1_000), &Stop::default());
    let chosen = player.choose(&table.sight(Some(seat)), &budget)?;
    let (nodes, ms) = (chosen.analysis.nodes, chosen.took.as_millis() as u64);
    Ok(serde_json::json!({ "best": chosen.best, "nodes": nodes, "ms": ms }).to_string())
}
