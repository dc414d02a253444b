//! Storing studies, which several windows may edit at once.

use ludoteca_core::{Message, msg};
use ludoteca_protocol::{Edit, StoredStudy};
use ludoteca_table::{Record, Study};
use rusqlite::{Connection, OptionalExtension};
use uuid::Uuid;

use crate::games::StoredRecord;
use crate::{Error, Filter, History, Snapshot, Visitor, visitors};

/// A study as some edits have left it.
pub struct EditedStudy {
    /// All of it.
    pub study: Study,
    /// Its place in the history.
    pub stored: StoredStudy,
    /// Whether someone else had changed it since the revision that the edits were made on.
    pub has_changed: bool,
    /// Why an edit was not made.
    pub warning: Option<Message>,
}

impl History {
    /// Stores a new study, as the visitor's if there is one.
    pub fn add_study(
        &mut self,
        visitor: Option<Visitor>,
        study: &Snapshot,
    ) -> Result<StoredStudy, Error> {
        let id = self.write(|db| {
            let id = study.write(db, None, Uuid::new_v4())?;
            visitor.iter().try_for_each(|&visitor| visitors::admit(db, visitor, id)).map(|()| id)
        })?;
        self.wake_background();
        Ok(StoredStudy { id, revision: 0 })
    }

    /// Makes `edits` in the study as it is stored now: all of them or, if one is refused, none.
    ///
    /// If it has changed since the revision in `known`, nothing is deleted: that could lose what the
    /// one who asks has not seen.
    pub fn edit_study(
        &mut self,
        visitor: Option<Visitor>,
        known: StoredStudy,
        edits: &[Edit],
    ) -> Result<EditedStudy, Error> {
        let query = format!(
            "{} WHERE id = ?1 AND study NOTNULL AND {}",
            StoredRecord::SELECT,
            Filter::seen_by(visitor)
        );
        let edited = self.write(|db| {
            match db.query_row(&query, [known.id as i64], StoredRecord::read).optional()? {
                Some(stored) => edit(db, &stored, known, edits),
                None => Ok(Err(Error::NoSuchStudy(known.id))),
            }
        })?;
        self.wake_background();
        edited
    }
}

fn edit(
    db: &Connection,
    stored: &StoredRecord,
    known: StoredStudy,
    edits: &[Edit],
) -> rusqlite::Result<Result<EditedStudy, Error>> {
    let has_changed = stored.revision as u64 != known.revision;
    let is_unsafe = |edit: &&Edit| has_changed && matches!(edit, Edit::Delete { .. });
    let apply = |record: Record| {
        let mut study = Study::new(record)?;
        edits.iter().filter(|edit| !is_unsafe(edit)).try_for_each(|edit| edit.apply(&mut study))?;
        Ok((Snapshot::new(&study.to_table()?), study))
    };
    let (snapshot, study) = match stored.parse().and_then(apply) {
        Ok(edited) => edited,
        Err(error) => return Ok(Err(Error::Refused(error.0))),
    };
    if !edits.is_empty() {
        snapshot.write(db, Some(stored.id), stored.uuid)?;
    }
    let revision = stored.revision as u64 + u64::from(!edits.is_empty());
    let warning = edits.iter().find(is_unsafe).map(|_| msg!("study-not-deleted"));
    Ok(Ok(EditedStudy { study, stored: StoredStudy { revision, ..known }, has_changed, warning }))
}
