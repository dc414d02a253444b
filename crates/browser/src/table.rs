//! An open table, with the one connection of the page that shows it.

use jiff::Timestamp;
use ludoteca_protocol::{ServerMessage, Visitor};
use ludoteca_service::{
    Action, Connection, ConnectionId, Hosted, OpenTable, Quota, Refusal, Sender, TableSave,
    load_table, save_tables,
};
use ludoteca_session::JobId;
use wasm_bindgen::prelude::*;

use crate::jobs::{Job, decode, encode};
use crate::storage::Storage;
use crate::{language, to_json};

const CONNECTION: ConnectionId = ConnectionId(0);

#[wasm_bindgen(typescript_custom_section)]
const ACTION: &str = r#"export type Action =
    | { type: "save" | "close" }
    | { type: "send"; text: string }
    | { type: "run"; job: number; isHelp: boolean }
    | { type: "cancel"; job: number };"#;

/// After each call, take `nextAction` until there is none.
#[wasm_bindgen]
pub struct Table {
    table: OpenTable,
    /// What the last action asked to have stored.
    save: Option<TableSave>,
    /// The job that the last action asked to have run.
    job: Vec<u8>,
}

#[wasm_bindgen]
impl Table {
    /// Opens a table for a page. `client` is from its greeting. An error is the last message to send it.
    #[wasm_bindgen(constructor)]
    pub fn new(storage: &Storage, code: &str, client: &str, tag: &str) -> Result<Table, String> {
        let (language, now) = (language(tag), Timestamp::now());
        let closed =
            |why: Refusal| to_json(&ServerMessage::Closed { error: why.to_protocol(language) });
        let stored = load_table(&mut storage.history(), code, now).map_err(closed)?;
        let mut table = OpenTable::new(stored, Default::default(), now).showing_clicks_first();
        let sender = Sender::new(Visitor::LOCAL, client);
        table
            .connect(Connection { id: CONNECTION, sender: Some(sender), language }, now)
            .map_err(closed)?;
        Ok(Table { table, save: None, job: Vec::new() })
    }

    /// Takes a message from the page.
    pub fn receive(&mut self, text: String) {
        self.table.receive(CONNECTION, text);
    }

    /// When to call `wake`, in milliseconds since 1970.
    #[wasm_bindgen(js_name = wakeAt)]
    pub fn wake_at(&self) -> Option<f64> {
        self.table.wake_at().map(|time| time.as_millisecond() as f64)
    }

    pub fn wake(&mut self) {
        self.table.wake(Timestamp::now());
    }

    /// An `Action` in JSON. `save` asks for a call of `save`, and `run` for one of `takeJob`.
    #[wasm_bindgen(js_name = nextAction)]
    pub fn next_action(&mut self) -> Option<String> {
        use serde_json::json;

        let action = match self.table.next_action(Timestamp::now())? {
            Action::Save(save) => {
                self.save = Some(*save);
                json!({ "type": "save" })
            }
            Action::Run(job) => {
                let action = json!({ "type": "run", "job": job.id, "isHelp": job.is_help });
                self.job = encode(&Job::Table(job));
                action
            }
            Action::Send(_, text) => json!({ "type": "send", "text": text }),
            Action::Cancel(job) => json!({ "type": "cancel", "job": job }),
            Action::Close => json!({ "type": "close" }),
        };
        Some(action.to_string())
    }

    /// Stores the game. If the storage fails, it is stored in memory.
    pub fn save(&mut self, storage: &mut Storage) {
        let save = self.save.take().expect("an action asked for it");
        let store = |storage: &Storage| {
            save_tables(&mut storage.history(), vec![save.clone()], Quota::default()).remove(0)
        };
        let mut saved = store(storage);
        if storage.recovers_from(saved.result.as_ref().err()) {
            saved = store(storage);
        }
        self.table.saved(saved);
    }

    #[wasm_bindgen(js_name = takeJob)]
    pub fn take_job(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.job)
    }

    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&mut self, job: u32, result: &[u8]) {
        self.table.finish_job(JobId(job.into()), decode(result), Timestamp::now());
    }
}
