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

/// Does a job, and returns its result. To cancel it, end the worker. If it throws, see `missingWeights`.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(bytes: &[u8]) -> Vec<u8> {
    match decode(bytes) {
        Job::Table(job) if !job.is_help => {
            encode(&job.run(BOT_MS, &Stop::after(Duration::from_millis(BOT_MS))))
        }
        // Nobody else waits for the coach, so a slow device may take its time.
        Job::Table(job) => encode(&job.run(BOT_MS, &Stop::default())),
        Job::Computation(work) => encode(&work.run(&Stop::default())),
    }
}

/// The name of the file of weights for want of which a job stopped. Run the job again in a new worker.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights() -> Option<String> {
    WeightsFile::missing().map(str::to_owned)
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
