//! A table as it is stored, and keeping its clock true while it is closed or the server is down.

use jiff::Timestamp;
use ludoteca_core::{Seed, msg};
use ludoteca_session::{FrontEnd, GameSession, Seeds, SessionState};
use ludoteca_store::{Error, History, Save, Slot, Snapshot, TableState, Visitor};
use ludoteca_table::Table;
use serde::{Deserialize, Serialize};

use crate::hosting::Receipts;
use crate::task::to_json;
use crate::{Quota, Refusal, limits};

/// The preference that holds when the server was last known to be up, while any clock ran.
const LAST_UP: &str = "server last up";
/// The most tables whose time has run out that are opened at once.
const DUE_AT_ONCE: u32 = 100;

pub(crate) fn front_end() -> (FrontEnd, Seeds) {
    (FrontEnd::Server { max_moves: limits::MOVES }, Box::new(Seed::fresh))
}

/// A table with all that is stored of it.
pub struct StoredTable {
    pub(crate) code: String,
    pub(crate) session: GameSession,
    pub(crate) slot: Slot,
    pub(crate) extras: Extras,
}

/// What is stored in one JSON object with the session's state. A new field needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Extras {
    pub receipts: Receipts,
    /// Whether the server's owner made the table.
    is_owners: bool,
    /// The game, while it is not in the history.
    record: Option<String>,
}

#[derive(Serialize)]
struct State<'a> {
    #[serde(flatten)]
    session: &'a SessionState,
    #[serde(flatten)]
    extras: Extras,
}

impl StoredTable {
    /// A table for `session`, whose game is stored in `slot` if anywhere.
    pub fn new(code: String, session: GameSession, slot: Slot, is_owners: bool) -> StoredTable {
        StoredTable { code, session, slot, extras: Extras { is_owners, ..Extras::default() } }
    }

    pub(crate) fn to_save(&self) -> Save {
        self.save_of(self.session.table(), self.session.state())
    }

    /// The table's `last` game, after the session has gone on to a rematch that `turned` the seats.
    pub(crate) fn save_of_last(&self, last: &Table, turned: usize) -> Save {
        let mut state = self.session.state().clone();
        state.holders.rotate_right(turned);
        self.save_of(last, &state)
    }

    fn save_of(&self, game: &Table, session: &SessionState) -> Save {
        let snapshot = Snapshot::of(game, &self.slot);
        let is_blank = snapshot.is_none() || game.movers().is_empty();
        let record = is_blank.then(|| game.record().to_string());
        let table = TableState {
            code: self.code.clone(),
            state: to_json(&State { session, extras: Extras { record, ..self.extras.clone() } }),
            visitors: session
                .holders
                .iter()
                .flatten()
                .copied()
                .filter(|&it| it != Visitor::BY_LINK)
                .collect(),
            host: session.host,
            is_owners: self.extras.is_owners,
            flag_fall: self.session.flag_fall(),
            is_new: false,
        };
        Save { slot: self.slot.clone(), snapshot, table: Some(table) }
    }
}

/// The table with this code. Its clock has run on since it was stored.
pub fn load_table(
    history: &mut History,
    code: &str,
    now: Timestamp,
) -> Result<StoredTable, Refusal> {
    let missing = || Refusal::missing(msg!("web-no-such-table"));
    let (state, id) = history.table(code)?.ok_or_else(missing)?;
    // The two parts are read apart, since serde cannot flatten a 128-bit number when it reads.
    let session: SessionState = serde_json::from_str(&state).map_err(|_| missing())?;
    let mut extras: Extras = serde_json::from_str(&state).map_err(|_| missing())?;
    let (game, slot) = match (id, extras.record.take()) {
        (Some(id), _) => history.load(id)?,
        (None, record) => (Table::open(record.ok_or_else(missing)?.parse()?)?, Slot::default()),
    };
    let session = GameSession::restore(game, session, front_end(), now);
    Ok(StoredTable { code: code.to_owned(), session, slot, extras })
}

/// What an open table asks to have stored.
#[derive(Clone)]
pub struct TableSave {
    pub(crate) save: Save,
    /// The games of a race that is over, each for its visitor.
    pub(crate) games: Vec<(Visitor, Snapshot)>,
    /// Whether to find out if its players have room for another game.
    pub(crate) checks_quota: bool,
}

impl TableSave {
    pub(crate) fn new(save: Save, checks_quota: bool) -> Box<TableSave> {
        Box::new(TableSave { save, games: Vec::new(), checks_quota })
    }
}

/// The result of a [`TableSave`].
pub struct Saved {
    /// After a failure the history keeps the save, and tries it again.
    pub result: Result<(), Error>,
    /// Whether there is room for another game, if that was asked.
    pub(crate) room: Option<Result<(), Refusal>>,
    /// The number that each of a race's games has got.
    pub(crate) games: Vec<(Visitor, u64)>,
}

impl Saved {
    /// For a host that stores nothing.
    pub const SKIPPED: Saved = Saved { result: Ok(()), room: None, games: Vec::new() };
}

/// Stores many tables in one transaction.
pub fn save_tables(history: &mut History, saves: Vec<TableSave>, quota: Quota) -> Vec<Saved> {
    let to_check = |it: &TableSave| {
        let table = it.save.table.as_ref().filter(|table| it.checks_quota && !table.is_owners)?;
        Some(table.visitors.clone())
    };
    let checks: Vec<_> = saves.iter().map(to_check).collect();
    let (saves, games): (Vec<_>, Vec<_>) = saves.into_iter().map(|it| (it.save, it.games)).unzip();
    let result = history.save_all(saves);
    let saved = |(visitors, games): (Option<Vec<_>>, Vec<(Visitor, Snapshot)>)| {
        // An import knows a game that it has stored before, so it can be tried again.
        let store = |(visitor, game): &(Visitor, _)| {
            Ok((*visitor, history.import_one(Some(*visitor), game)?))
        };
        let games =
            result.clone().and_then(|()| games.iter().map(store).collect::<Result<Vec<_>, _>>());
        let visitors = visitors.filter(|_| games.is_ok());
        let room =
            visitors.map(|all| all.into_iter().try_for_each(|it| quota.check(history, it, 0)));
        Saved { result: games.clone().map(drop), room, games: games.unwrap_or_default() }
    };
    checks.into_iter().zip(games).map(saved).collect()
}

/// The codes of the tables whose time has run out. Opening a table ends such a game.
///
/// Call it every second: it also notes that the server is up, for [`resume_clocks`].
pub fn due_tables(history: &mut History, now: Timestamp) -> Result<Vec<String>, Error> {
    let running = history.running_clocks(DUE_AT_ONCE)?;
    if !running.is_empty() {
        history.remember(LAST_UP, &now.to_string());
    }
    Ok(running.into_iter().filter(|&(_, at)| at <= now).map(|(code, _)| code).collect())
}

/// Gives every running clock back the time for which the server was down. Call it as the server starts.
pub fn resume_clocks(history: &mut History, now: Timestamp) -> Result<(), Error> {
    let last_up = history.recall(LAST_UP).and_then(|text| text.parse().ok());
    let mut saves = Vec::new();
    for (code, _) in history.running_clocks(u32::MAX)? {
        // A table that cannot be read says so to whoever opens it.
        if let Ok(mut table) = load_table(history, &code, now) {
            table.session.skip_downtime(last_up, now);
            saves.push(table.to_save());
        }
    }
    if !saves.is_empty() {
        history.save_all(saves)?;
        history.remember(LAST_UP, &now.to_string());
    }
    Ok(())
}
