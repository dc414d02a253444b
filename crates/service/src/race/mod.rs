//! Races: friends at one table clear the same board, each in a game of their own.
//!
//! A finished game would give the board away. So the games stay in the table's state until the race is
//! over for all, and only then enter the history.

mod open;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use ludoteca_core::msg;
use ludoteca_protocol::{Lobby, RacePhase};
use ludoteca_store::{History, ROW_BYTES, Save, Slot, Snapshot, TableState};
use ludoteca_table::{Language, Table, catalog};
use serde::{Deserialize, Serialize};

pub use self::open::OpenRace;
use self::rules::Race;
use crate::hosting::Receipts;
use crate::limits::{self, RACERS};
use crate::task::to_json;
use crate::{Context, Deployment, Refusal, TableSave, Task, identity, tables};

/// A race with all that is stored of it. A later release must still read this as JSON.
#[derive(Serialize, Deserialize)]
pub struct StoredRace {
    #[serde(skip)]
    code: String,
    race: Race,
    receipts: Receipts,
    /// Whether the server's owner made the table.
    is_owners: bool,
}

impl StoredRace {
    /// The race at the table with this code, if it is a race's.
    pub fn load(history: &mut History, code: &str) -> Result<Option<StoredRace>, Refusal> {
        let race = history.table(code)?.and_then(|(state, _)| serde_json::from_str(&state).ok());
        Ok(race.map(|race| StoredRace { code: code.to_owned(), ..race }))
    }

    /// Its place in the list of tables that wait for players, if it does.
    pub fn lobby(self, now: jiff::Timestamp, language: Language) -> Option<Lobby> {
        let game = self.race.board.record().game.clone();
        let title = language.say(&msg!("race-title", game = catalog::describe(&game, language)));
        let open = RACERS - self.race.racers.len();
        (self.race.phase(now) == RacePhase::Waiting).then_some(Lobby {
            code: self.code,
            game,
            title,
            open,
        })
    }

    fn to_save(&self) -> TableSave {
        let table = TableState {
            code: self.code.clone(),
            state: to_json(self),
            visitors: self.race.racers.iter().map(|it| it.visitor).collect(),
            host: Some(self.race.host),
            is_owners: self.is_owners,
            flag_fall: self.race.deadline(),
            is_new: false,
        };
        let games = self.race.unstored().map(|it| (it.visitor, Snapshot::new(&it.table))).collect();
        let save = Save { slot: Slot::default(), snapshot: None, table: Some(table) };
        TableSave { save, games, checks_quota: self.race.is_over() }
    }
}

/// Makes a table for a race on the blank `board`, with the caller as its first racer.
pub fn create(context: Context, board: Table, name: &str) -> Result<Task, Refusal> {
    if board.seats() > 1 {
        return Err(msg!("race-not-solo").into());
    } else if context.deployment == Deployment::Browser {
        return Err(msg!("race-needs-server").into());
    }
    limits::check_game(&board)?;
    let mut race = Race::new(board, context.caller.visitor);
    race.join(context.caller.visitor, limits::name(name)?)?;
    let (code, is_owners) = (identity::new_table_code(), context.caller.is_owner);
    let mut save =
        StoredRace { code: code.clone(), race, receipts: Receipts::default(), is_owners }
            .to_save()
            .save;
    save.table.iter_mut().for_each(|table| table.is_new = true);
    Ok(Task::query(move |history| {
        context.check_quota(history, ROW_BYTES)?;
        history.save_all([save])?;
        Ok(tables::created(code))
    }))
}
