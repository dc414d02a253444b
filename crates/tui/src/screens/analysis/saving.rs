//! Saving each edit of a study as it is made.

use jiff::Timestamp;
use ludoteca_protocol::{Edit, StoredStudy};
use ludoteca_store::{Error, Save, Slot, Snapshot};
use ludoteca_table::Study;

use crate::screens::Context;

pub struct Saver {
    /// The first edit stores the study.
    pub stored: Option<StoredStudy>,
    /// The edits that could not be saved. They are tried again with the next.
    unsaved: Vec<Edit>,
}

impl Saver {
    pub fn new(stored: Option<StoredStudy>) -> Saver {
        Saver { stored, unsaved: Vec::new() }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Saves an edit that has been made in `study`. That gains whatever another program has saved meanwhile.
    pub fn save(&mut self, study: &mut Study, edit: Edit, context: &mut Context) {
        let was_saved = self.is_saved();
        self.unsaved.push(edit);
        match self.write(study, context) {
            Ok(()) => self.unsaved.clear(),
            Err(error) if was_saved => context.alert(&error.message()),
            Err(_) => {}
        }
    }

    /// Tries once more to save. If that fails too, the study is left to be rescued as an unsaved game is.
    pub fn finish(&mut self, study: &mut Study, context: &mut Context) {
        if !self.is_saved()
            && self.write(study, context).is_err()
            && let Ok(table) = study.to_table()
        {
            let save =
                Save { slot: Slot::default(), snapshot: Some(Snapshot::new(&table)), table: None };
            let _ = context.history.save_all([save]);
        }
    }

    fn write(&mut self, study: &mut Study, context: &mut Context) -> Result<(), Error> {
        let edited =
            self.stored.map(|known| context.history.edit_study(None, known, &self.unsaved));
        self.stored = Some(match edited {
            // A study that was deleted elsewhere is stored again.
            None | Some(Err(Error::NoSuchStudy(_))) => {
                study.begin(Timestamp::now());
                let table = study.to_table().map_err(|error| Error::Refused(error.0))?;
                context.history.add_study(None, &Snapshot::new(&table))?
            }
            Some(edited) => {
                let edited = edited?;
                edited.warning.inspect(|why| context.alert(why));
                *study = edited.study;
                edited.stored
            }
        });
        Ok(())
    }
}
