//! Saving games as they are played. A save that fails is kept, and tried again.

use std::sync::{Arc, Mutex};

use ludoteca_table::Table;
use rusqlite::{Connection, OptionalExtension};
use uuid::Uuid;

use crate::{Error, History, Snapshot, TableState, lock};

/// A game's place in the history, which it gets with its first save. Clones share the place, so a save
/// that succeeds later, on another thread, is seen by whoever plays the game.
#[derive(Clone, Debug, Default)]
pub struct Slot(Arc<Mutex<SlotState>>);

#[derive(Clone, Copy, Debug, Default)]
struct SlotState {
    stored: Option<Stored>,
    /// Whether a game has been offered for this place, be it written or still waiting.
    is_used: bool,
}

/// A stored game, as this program last read or wrote it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stored {
    pub id: u64,
    pub uuid: Uuid,
    /// Counts the writes, to notice another program's.
    pub revision: i64,
    /// The [`Snapshot::digest`] of the game.
    pub digest: u64,
}

impl Slot {
    pub(crate) fn holding(stored: Stored) -> Slot {
        Slot(Arc::new(Mutex::new(SlotState { stored: Some(stored), is_used: true })))
    }

    /// The game's number, once it is stored.
    pub fn id(&self) -> Option<u64> {
        self.stored().map(|stored| stored.id)
    }

    pub(crate) fn stored(&self) -> Option<Stored> {
        lock(&self.0).stored
    }

    pub(crate) fn is_used(&self) -> bool {
        lock(&self.0).is_used
    }

    fn is(&self, other: &Slot) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A game to be stored, with the server's table at which it is played.
#[derive(Clone, Debug)]
pub struct Save {
    /// Where the game is stored.
    pub slot: Slot,
    /// The game, if that belongs in the history.
    pub snapshot: Option<Snapshot>,
    /// Its table, if it has one.
    pub table: Option<TableState>,
}

impl Save {
    /// Whether this makes an `earlier` save needless. A finished game is kept though its end is undone.
    fn supersedes(&self, earlier: &Save) -> bool {
        let digest = |save: &Save| save.snapshot.as_ref().map(Snapshot::digest);
        earlier.snapshot.as_ref().is_none_or(|game| game.outcome.is_none())
            || digest(self) == digest(earlier)
    }

    /// Writes it, where the game was last `stored`. Gives where the game is now.
    fn write(&self, db: &Connection, stored: Option<Stored>) -> rusqlite::Result<Option<Stored>> {
        let written = self.snapshot.as_ref().map(|game| write_game(db, game, stored));
        let stored = written.transpose()?.flatten();
        if let Some(table) = &self.table {
            table.write(db, stored.map(|stored| stored.id))?;
        }
        Ok(stored)
    }
}

/// What a save must know of the row that it would replace.
struct Current {
    revision: i64,
    is_finished: bool,
    started: Option<i64>,
    hints: u32,
}

fn current(db: &Connection, id: u64) -> rusqlite::Result<Option<Current>> {
    db.prepare_cached("SELECT revision, winners NOTNULL, started, hints FROM games WHERE id = ?1")?
        .query_row([id as i64], |row| {
            let (revision, is_finished, started, hints) = row.try_into()?;
            Ok(Current { revision, is_finished, started, hints })
        })
        .optional()
}

/// Writes `game` over the `stored` one or, if that is finished or another program has changed or
/// deleted it, as a new game.
fn write_game(
    db: &Connection,
    game: &Snapshot,
    stored: Option<Stored>,
) -> rusqlite::Result<Option<Stored>> {
    let digest = game.digest();
    if stored.is_some_and(|stored| stored.digest == digest) {
        return Ok(stored);
    }
    let row = stored.map(|stored| current(db, stored.id)).transpose()?.flatten();
    // Another program may have given hints on this game.
    let hinted = row.as_ref().filter(|row| row.hints > game.hints);
    let hinted = hinted.map(|row| game.amended(None, row.hints));
    let game = hinted.as_ref().unwrap_or(game);
    match stored.zip(row) {
        Some((stored @ Stored { id, uuid, revision, .. }, row))
            if row.revision == revision && !row.is_finished =>
        {
            if game.outcome.is_none() && game.started == row.started {
                game.write_move(db, id, uuid)?;
            } else {
                game.write(db, Some(id), uuid)?;
            }
            Ok(Some(Stored { revision: revision + 1, digest, ..stored }))
        }
        _ if game.plies == 0 && game.outcome.is_none() => Ok(None),
        _ => {
            let uuid = Uuid::new_v4();
            Ok(Some(Stored { id: game.write(db, None, uuid)?, uuid, revision: 0, digest }))
        }
    }
}

impl History {
    /// Stores the game as it stands, in `slot`. It gets a new number the first time, and where the
    /// stored game is finished or another program has changed it.
    ///
    /// Games without a person, and games in which nothing has happened, are not stored. After a failure
    /// the game is kept and tried again, so call [`History::rescue`] before the program ends.
    pub fn save(&mut self, slot: &Slot, table: &Table) -> Result<(), Error> {
        let Some(snapshot) = Snapshot::of(table, slot) else { return Ok(()) };
        self.save_all([Save { slot: slot.clone(), snapshot: Some(snapshot), table: None }])
    }

    /// Like [`History::save`], for many games and their tables in one transaction.
    pub fn save_all(&mut self, saves: impl IntoIterator<Item = Save>) -> Result<(), Error> {
        let shared = self.shared.clone();
        let mut unsaved = lock(&shared.unsaved);
        for save in saves {
            lock(&save.slot.0).is_used |= save.snapshot.is_some();
            match unsaved.iter_mut().rfind(|earlier| earlier.slot.is(&save.slot)) {
                Some(earlier) if save.supersedes(earlier) => *earlier = save,
                _ => unsaved.push(save),
            }
        }
        let written = self.write_saves(&mut unsaved);
        unsaved.retain(|save| !save.table.as_ref().is_some_and(|table| table.is_new));
        self.wake_background();
        written
    }

    /// Writes all of `saves` and empties the list, or writes none.
    pub(crate) fn write_saves(&mut self, saves: &mut Vec<Save>) -> Result<(), Error> {
        let places = self.write(|db| {
            let mut places = Vec::new();
            for (index, save) in saves.iter().enumerate() {
                let earlier = saves[..index].iter().rposition(|it| it.slot.is(&save.slot));
                let stored = earlier.map_or_else(|| save.slot.stored(), |earlier| places[earlier]);
                places.push(save.write(db, stored)?);
            }
            Ok(places)
        })?;
        for (save, stored) in saves.drain(..).zip(places) {
            *lock(&save.slot.0) = SlotState { stored, is_used: stored.is_some() };
        }
        Ok(())
    }

    /// Counts a hint on the game `id`, if that is unfinished. A program that is playing the game goes on
    /// with it, and keeps the count.
    pub fn count_hint(&mut self, id: u64) -> Result<(), Error> {
        loop {
            let (table, slot) = self.load(id)?;
            let (game, loaded) = (Snapshot::new(&table), slot.stored().expect("it was loaded"));
            if game.outcome.is_some() {
                return Ok(());
            }
            let game = game.amended(None, game.hints.saturating_add(1));
            let is_counted = self.write(|db| {
                let count =
                    "UPDATE games SET (hints, assisted) = (?3, 1) WHERE id = ?1 AND revision = ?2";
                let is_unchanged = db.execute(count, (id as i64, loaded.revision, game.hints))? > 0;
                if is_unchanged {
                    let text = game.text(Some(loaded.uuid));
                    db.execute("UPDATE records SET text = ?2 WHERE game = ?1", (id as i64, text))?;
                }
                Ok(is_unchanged)
            })?;
            if is_counted {
                return Ok(());
            }
        }
    }
}
