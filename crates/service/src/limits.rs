//! The limits on what a visitor may ask for.

use std::time::Duration;

use ludoteca_coach::EVALUATION_MS;
use ludoteca_core::{Arg, Message, Spec, msg};
use ludoteca_table::{Occupant, Player, Record, Table};

use crate::{CustomBots, Deployment};

/// The largest file that a server imports.
pub const IMPORT_BYTES: usize = 2_000_000;

/// The limits on one import or export.
pub(crate) struct TransferLimits {
    pub import_bytes: usize,
    pub import_games: usize,
    pub import_time: Duration,
    pub export_games: usize,
    pub export_mb: usize,
}

/// A server must not keep other visitors waiting. A browser is only limited by its memory.
pub(crate) fn transfer(deployment: Deployment) -> TransferLimits {
    match deployment {
        Deployment::Server => TransferLimits {
            import_bytes: IMPORT_BYTES,
            import_games: 2_000,
            import_time: Duration::from_secs(10),
            export_games: 20_000,
            export_mb: 20,
        },
        Deployment::Browser => TransferLimits {
            import_bytes: 100_000_000,
            import_games: 200_000,
            import_time: Duration::from_secs(600),
            export_games: 200_000,
            export_mb: 100,
        },
    }
}

/// The rows of a list, or the steps of a replay, in one answer.
pub(crate) const PAGE: usize = 100;
pub(crate) const LOBBIES: u32 = 20;

pub(crate) const CONNECTIONS_PER_TABLE: usize = 200;
/// The connections of a table that are kept for its players.
pub(crate) const PLAYERS_CONNECTIONS: usize = 20;

pub(crate) const RACERS: usize = 12;
/// A racer who makes no move for this long gives up.
pub(crate) const RACE_IDLE_MS: i64 = 180_000;

pub(crate) const NAME_CHARS: usize = 30;
/// The longest bot's label or note in an imported game.
const LABEL_CHARS: usize = 500;
const BOARD_SIDE: u8 = 100;
pub(crate) const MOVES: usize = 20_000;
pub(crate) const CLOCK_SECONDS: u64 = 10_800;
pub(crate) const INCREMENT_SECONDS: u64 = 180;

/// The longest that a bot or the coach may think.
pub const BOT_MS: u64 = 5_000;
/// The most time for laying a board. A page that hears nothing for four seconds connects again.
pub(crate) const LAYING_MS: u64 = 2_000;
/// A review gives up its thread, and answers with what it has, after this time.
pub(crate) const REVIEW_SLICE: Duration = Duration::from_millis(300);

/// The time for each evaluation of one position, in turn. A server gives none longer than a bot's move.
pub(crate) fn evaluation_ms(deployment: Deployment) -> &'static [u64] {
    let is_allowed = |&ms: &u64| ms <= BOT_MS || deployment == Deployment::Browser;
    &EVALUATION_MS[..EVALUATION_MS.partition_point(is_allowed)]
}

/// Refuses a game that is too large to be sent move by move.
pub(crate) fn check_game(table: &Table) -> Result<(), Message> {
    match table.settings().board() {
        Some(size) if size.width.max(size.height) > BOARD_SIDE => {
            Err(msg!("web-board-too-large", size = size, max = BOARD_SIDE))
        }
        _ => check_moves(table.record().moves.len()),
    }
}

pub(crate) fn check_moves(count: usize) -> Result<(), Message> {
    if count > MOVES { Err(msg!("web-too-many-moves", max = MOVES)) } else { Ok(()) }
}

/// The player for a bot that a visitor may ask for: one of the owner's, or a built-in one on one thread.
/// Options are allowed by name, so that one which names a file can never be.
pub(crate) fn bot(
    table: &Table,
    spec: &str,
    custom: CustomBots,
) -> Result<Box<dyn Player>, Message> {
    if let Some(player) = custom.player(table, spec) {
        return Ok(player);
    }
    let Spec { name, items } = Spec::parse(spec)?;
    if !table.entry().bots.iter().any(|bot| bot.name == name) {
        let known =
            Arg::list(table.entry().bots.iter().map(|bot| bot.name).chain(custom.names(table)));
        return Err(msg!("web-unknown-bot", text = Arg::typed(&name), known = known));
    }
    for (key, value) in items {
        let number = value.and_then(|value| value.parse::<u64>().ok());
        match (key.as_str(), number) {
            ("ms", Some(ms)) if ms > BOT_MS => return Err(msg!("web-bot-too-slow", max = BOT_MS)),
            ("ms" | "nodes" | "depth" | "strength" | "step", _) | ("threads", Some(1)) => {}
            _ => return Err(msg!("web-bot-option", text = Arg::typed(&key))),
        }
    }
    table.bot(spec).map_err(|error| error.0)
}

/// A person's name as it will be stored.
pub(crate) fn name(typed: &str) -> Result<String, Message> {
    let name = ludoteca_table::printable(typed).trim().to_owned();
    let fits = name.chars().count() <= NAME_CHARS;
    fits.then_some(name).ok_or_else(|| msg!("web-name-too-long", max = NAME_CHARS))
}

/// Refuses an imported game whose names are longer than could be given at a table.
pub(crate) fn check_names(record: &Record) -> Result<(), Message> {
    let (people, bots): (Vec<_>, Vec<_>) = record.players.iter().partition(|it| it.is_person());
    people.into_iter().try_for_each(|person| name(person.name()).map(drop))?;
    let mut labels = bots.into_iter().map(Occupant::name).chain(record.note.as_deref());
    match labels.all(|label| label.chars().count() <= LABEL_CHARS) {
        true => Ok(()),
        false => Err(msg!("web-label-too-long", max = LABEL_CHARS)),
    }
}
