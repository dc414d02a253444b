//! What the server logs. No line holds a token, a key, a table's code or any part of a record.

use std::sync::Mutex;

use ludoteca_store::Error;

/// Logs a failure of the history, unless it is the last one again.
pub fn history_failure(error: &Error) {
    static LAST: Mutex<Option<Error>> = Mutex::new(None);
    if LAST.lock().is_ok_and(|mut last| last.replace(error.clone()).as_ref() == Some(error)) {
        return;
    }
    match error {
        // Its cause quotes the record, which may be of a game with secrets.
        Error::Unreadable { id, .. } => {
            tracing::error!("game {id} cannot be read; 'ludoteca export {id}' says how to mend it");
        }
        _ => tracing::error!("{error}"),
    }
}
