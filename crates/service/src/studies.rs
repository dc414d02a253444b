//! Saving what is done on an analysis board, and writing it as a file.

use ludoteca_protocol::{Edit, Edited, Edits, ImportQuery, NewStudy, StoredStudy};
use ludoteca_store::{EditedStudy, ROW_BYTES, Snapshot};
use ludoteca_table::{Error, OWN_FORMAT, Study, export};

use crate::analysis::{describe, first_study, start_of};
use crate::{Body, Context, Refusal, Response, Task, limits};

fn study(NewStudy { record, name, tree }: &NewStudy) -> Result<Study, Error> {
    let mut study = start_of(record)?.with_tree(&tree.parse()?)?;
    study.rename(name).map(|()| study)
}

pub fn create(context: Context, new: NewStudy) -> Task {
    store(context, move || study(&new))
}

/// Stores what [`crate::analysis::open_file`] shows of a file.
pub fn keep_file(context: Context, query: ImportQuery, file: Vec<u8>) -> Task {
    store(context, move || Ok(first_study(&file, &query)?.0))
}

fn store(context: Context, make: impl FnOnce() -> Result<Study, Error> + Send + 'static) -> Task {
    Task::query(move |history| {
        let mut study = make()?;
        if !context.caller.is_owner {
            limits::check_names(study.start().record())?;
        }
        study.begin(context.now);
        let snapshot = Snapshot::new(&study.to_table()?);
        context.check_quota(history, snapshot.bytes() as u64 + ROW_BYTES)?;
        let stored = history.add_study(Some(context.caller.visitor), &snapshot)?;
        Ok(Task::Done(Response { is_created: true, ..Response::json(&stored) }))
    })
}

pub fn edit(context: Context, id: u64, Edits { revision, edits }: Edits) -> Task {
    Task::query(move |history| {
        // Someone who is over their quota can still delete.
        if !edits.iter().all(|edit| matches!(edit, Edit::Delete { .. } | Edit::Erase { .. })) {
            context.check_quota(history, 0)?;
        }
        let (visitor, known) = (context.caller.games().visitor, StoredStudy { id, revision });
        let EditedStudy { study, stored, has_changed, warning } =
            history.edit_study(visitor, known, &edits)?;
        let changed = has_changed
            .then(|| describe(&study, Some(stored), warning.as_slice(), context.language));
        Task::json(&Edited { revision: stored.revision, changed })
    })
}

/// A study that need not be stored, as a file.
pub fn write(context: Context, new: NewStudy, format: Option<String>) -> Result<Task, Refusal> {
    Task::quick(context, move || {
        let format = format.as_deref().unwrap_or(OWN_FORMAT);
        let file = export(study(&new)?.to_table()?.record(), format)?;
        Ok(Task::Done(Response::new(Body::file(file, format))))
    })
}
