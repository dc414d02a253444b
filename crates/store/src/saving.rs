//! Saving games as they are played. A save that fails is kept, and tried again.

use std::path::Path;
use std::sync::{Arc, Mutex};

use ludoteca_protocol::StoredStudy;
use ludoteca_table::Table;
use rusqlite::{Connection, OptionalExtension};
use uuid::Uuid;

use crate::ownership::GameLock;
use crate::{Error, History, Snapshot, TableState, lock};

/// A game's place in the history, which it gets with its first save. Clones share the place, so a save
/// that succeeds later, on another thread, is seen by whoever plays the game.
#[derive(Clone, Debug, Default)]
pub struct Slot(Arc<Mutex<SlotState>>);

#[derive(Debug, Default)]
struct SlotState {
    stored: Option<Stored>,
    /// Whether a game has been offered for this place, be it written or still waiting.
    is_used: bool,
    is_superseded: bool,
    /// Held while a terminal plays the game.
    lock: Option<GameLock>,
}

/// Where a save has left its game.
#[derive(Clone, Copy)]
enum Place {
    /// Nothing has happened in it that is worth storing.
    Nowhere,
    At(Stored),
    /// Its table no longer owns it, so nothing was written.
    Superseded,
}

impl Place {
    fn stored(self) -> Option<Stored> {
        if let Place::At(stored) = self { Some(stored) } else { None }
    }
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
        let state = SlotState { stored: Some(stored), is_used: true, ..SlotState::default() };
        Slot(Arc::new(Mutex::new(state)))
    }

    /// Whether a save of the game's table found that another program had changed, claimed or deleted
    /// the game. Nothing more is saved in this slot, and the table must close.
    pub fn is_superseded(&self) -> bool {
        lock(&self.0).is_superseded
    }

    pub(crate) fn hold(&self, game_lock: Option<GameLock>) {
        lock(&self.0).lock = game_lock;
    }

    fn place(&self) -> Place {
        let state = lock(&self.0);
        if state.is_superseded {
            Place::Superseded
        } else {
            state.stored.map_or(Place::Nowhere, Place::At)
        }
    }

    /// The game's number, once it is stored.
    pub fn id(&self) -> Option<u64> {
        self.stored().map(|stored| stored.id)
    }

    /// The game's identity, once it is stored.
    pub fn uuid(&self) -> Option<Uuid> {
        self.stored().map(|stored| stored.uuid)
    }

    /// Where it is stored, if what was loaded into this slot is a study.
    pub fn study(&self, loaded: &Table) -> Option<StoredStudy> {
        let stored = self.stored().filter(|_| loaded.record().study.is_some())?;
        Some(StoredStudy { id: stored.id, revision: stored.revision as u64 })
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

    /// Writes it, where the game was last at `place`. Gives where the game is now.
    fn write(&self, db: &Connection, place: Place) -> rusqlite::Result<Place> {
        let stored = place.stored();
        let row = stored.map(|stored| current(db, stored.id)).transpose()?.flatten();
        let has_changed = stored.map(|it| it.revision) != row.as_ref().map(|it| it.revision);
        if matches!(place, Place::Superseded) || has_changed && self.table.is_some() {
            return Ok(Place::Superseded);
        }
        let written = self.snapshot.as_ref().map(|game| write_game(db, game, stored, row));
        let stored = written.transpose()?.flatten();
        if let Some(table) = &self.table {
            table.write(db, stored.map(|stored| stored.id))?;
        }
        Ok(stored.map_or(Place::Nowhere, Place::At))
    }

    /// Notes in its slot where the game is, once that is committed. A terminal owns what it leaves unfinished.
    fn settle(&self, place: Place, history: &Path) {
        let (mut slot, stored) = (lock(&self.slot.0), place.stored());
        let is_running = self.snapshot.as_ref().is_some_and(|game| !game.is_finished());
        match stored.filter(|_| is_running && self.table.is_none()) {
            Some(Stored { id, .. }) if slot.stored.is_some_and(|it| it.id == id) => {}
            Some(Stored { id, .. }) => slot.lock = GameLock::take(history, id).ok().flatten(),
            None => slot.lock = None,
        }
        (slot.stored, slot.is_used) = (stored, stored.is_some());
        slot.is_superseded = matches!(place, Place::Superseded);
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
    row: Option<Current>,
) -> rusqlite::Result<Option<Stored>> {
    let digest = game.digest();
    if stored.is_some_and(|stored| stored.digest == digest) {
        return Ok(stored);
    }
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
                let place = earlier.map_or_else(|| save.slot.place(), |earlier| places[earlier]);
                places.push(save.write(db, place)?);
            }
            Ok(places)
        })?;
        let path = self.path()?;
        saves.drain(..).zip(places).for_each(|(save, place)| save.settle(place, path));
        Ok(())
    }

    /// Counts a hint on the game `id`, if that is an unfinished game. A program that is playing the game goes on
    /// with it, and keeps the count.
    pub fn count_hint(&mut self, id: u64) -> Result<(), Error> {
        loop {
            let (table, slot) = self.load(id)?;
            let (game, loaded) = (Snapshot::new(&table), slot.stored().expect("it was loaded"));
            if game.outcome.is_some() || game.study.is_some() {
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
