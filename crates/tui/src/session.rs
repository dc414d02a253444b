//! A game with its players seated, and its place in the history.

use ludoteca_core::{Message, msg};
use ludoteca_store::{History, Slot};
use ludoteca_table::{Error, Occupant, Player, Table};

/// A game that is ready to be played.
pub struct Session {
    /// The game.
    pub table: Table,
    /// The program in each seat, or `None` for a person.
    pub programs: Vec<Option<Box<dyn Player>>>,
    /// Its place in the history.
    pub slot: Slot,
}

impl Session {
    /// Seats `players` at `table`. `make` gives the program for a bot's spec.
    pub fn new<E>(
        mut table: Table,
        players: Vec<Occupant>,
        make: impl Fn(&Table, &str) -> Result<Box<dyn Player>, E>,
    ) -> Result<Session, E> {
        let program = |player: &Occupant| {
            (!player.is_person()).then(|| make(&table, player.name())).transpose()
        };
        let programs = players.iter().map(program).collect::<Result<_, E>>()?;
        table.begin(players);
        Ok(Session { table, programs, slot: Slot::default() })
    }

    /// A game whose record seats people and built-in bots.
    pub fn built_in(table: Table) -> Result<Session, Error> {
        let players = table.players();
        Session::new(table, players, Table::bot)
    }

    /// Goes on with a stored game. The names in it can only give built-in bots.
    pub fn resume(table: Table, slot: Slot) -> Result<Session, Error> {
        let id = slot.id().unwrap_or_default();
        let built_in = |table: &Table, spec: &str| {
            table.bot(spec).map_err(|_| Error(msg!("history-foreign-bot", bot = spec, id = id)))
        };
        let players = table.players();
        Ok(Session { slot, ..Session::new(table, players, built_in)? })
    }
}

/// Stores the game, or says why it is not being stored. Either way the game can go on.
pub fn save(history: &mut History, slot: &Slot, table: &Table) -> Option<Message> {
    history.save(slot, table).err().map(|error| msg!("not-saved", why = error.message()))
}
