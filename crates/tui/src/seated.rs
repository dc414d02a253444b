//! A game with its players seated, before a front end starts it.

use ludoteca_core::msg;
use ludoteca_store::Slot;
use ludoteca_table::{Error, Occupant, Player, Table};

/// A game that is ready to be played.
pub struct SeatedGame {
    /// The game.
    pub table: Table,
    /// The program in each seat, or `None` for a person.
    pub programs: Vec<Option<Box<dyn Player>>>,
    /// Its place in the history.
    pub slot: Slot,
}

impl SeatedGame {
    /// Seats `players` at `table`. `make` gives the program for a bot's spec.
    pub fn new<E>(
        mut table: Table,
        players: Vec<Occupant>,
        make: impl Fn(&Table, &str) -> Result<Box<dyn Player>, E>,
    ) -> Result<SeatedGame, E> {
        let program = |player: &Occupant| {
            (!player.is_person()).then(|| make(&table, player.name())).transpose()
        };
        let programs = players.iter().map(program).collect::<Result<_, E>>()?;
        table.set_players(players);
        Ok(SeatedGame { table, programs, slot: Slot::default() })
    }

    /// A game whose record seats people and built-in bots.
    pub fn built_in(table: Table) -> Result<SeatedGame, Error> {
        let players = table.players();
        SeatedGame::new(table, players, Table::bot)
    }

    /// Goes on with a game that was [claimed](ludoteca_store::History::claim) from the history. A stored
    /// name never starts a program, so a game against an outside engine is refused.
    pub fn resume(table: Table, slot: Slot) -> Result<SeatedGame, Error> {
        let id = slot.id().unwrap_or_default();
        let built_in = |table: &Table, spec: &str| {
            table.bot(spec).map_err(|_| Error(msg!("history-foreign-bot", bot = spec, id = id)))
        };
        let players = table.players();
        Ok(SeatedGame { slot, ..SeatedGame::new(table, players, built_in)? })
    }
}
