//! Games that travel in links: one that is shown to someone, and one that two friends play.

use ludoteca_core::{Message, Seat, msg};
use ludoteca_protocol::{GameRow, LinkedGame, Player};
use ludoteca_session::GameSession;
use ludoteca_store::{History, Slot, Snapshot, Visitor};
use ludoteca_table::{Occupant, Record, Table, catalog};

use crate::stored_table::{front_end, load_table};
use crate::{Context, Refusal, Response, Task, history, limits, tables, transfer};

/// Refuses a game that cannot be played by link. A link shows all, and nobody keeps the time.
pub fn check_playable(table: &Table) -> Result<(), Message> {
    if !table.entry().perfect_information || table.seats() != 2 {
        Err(msg!("site-secrets-need-server"))
    } else if table.record().clocks.is_some() {
        Err(msg!("site-clock-needs-server"))
    } else {
        Ok(())
    }
}

/// The record for the friend who plays by link, unless the last thing that happened came from them.
pub fn record_to_send(session: &GameSession, slot: &Slot) -> Option<String> {
    let (friend, table) = (session.link_seat()?, session.table());
    let is_news = match (table.turn().seat(), table.record().ending) {
        (Some(seat), _) => seat == friend,
        (None, Some(ending)) => ending.loser() != Some(friend),
        (None, None) => table.movers().last() != Some(&friend),
    };
    let record = transfer::public(table).filter(|_| is_news)?;
    Some(Record { uuid: slot.uuid(), ..record }.to_string())
}

fn read(record: &str) -> Result<Table, Refusal> {
    let table = Table::open(record.parse()?)?;
    limits::check_game(&table)?;
    limits::check_names(table.record())?;
    Ok(table)
}

pub fn preview(
    Context { language, .. }: Context,
    record: &str,
    from: usize,
) -> Result<Task, Refusal> {
    let table = read(record)?;
    let record = table.record();
    let row = GameRow {
        id: 0,
        game: record.game.clone(),
        title: catalog::describe(&record.game, language),
        started: record.started.map(|started| started.to_string()),
        players: record.players.iter().map(|it| Player::new(it, language)).collect(),
        names: record.players.iter().map(|it| language.say(&it.public_label())).collect(),
        plies: record.moves.len() as u32,
        outcome: record.outcome.map(Into::into),
        result: language.say(&table.status()),
        table: None,
        study: record.study.clone(),
    };
    Task::json(&history::replay_of(&table, row, from, language))
}

/// Stores the game, or brings it up to date. An old link changes nothing, and leads to the game as it is
/// now. With a `name`, the game goes on by link, and the caller gets the seat that the link leaves to move.
pub fn keep(context: Context, record: &str, name: Option<&str>) -> Result<Task, Refusal> {
    let (linked, name) = (read(record)?, name.map(limits::name).transpose()?);
    if name.is_some() {
        check_playable(&linked)?;
    }
    Ok(Task::query(move |history| {
        let id = history.import_one(context.caller.games().visitor, &Snapshot::new(&linked))?;
        let summary = history::summary(history, context.caller, id)?;
        // A table that is open holds the game as it was.
        let stale_tables = summary.table.iter().cloned().collect();
        let mut code = summary.table;
        let is_by_link = match &code {
            Some(code) => load_table(history, code, context.now)?.session.link_seat().is_some(),
            None => false,
        };
        let stored_uuid = history.load(id)?.1.uuid();
        let is_separate = linked.record().uuid.is_some_and(|uuid| Some(uuid) != stored_uuid);
        let mut notice = if is_separate && code.is_none() {
            Some(msg!("site-link-differs"))
        } else {
            (summary.plies as usize > linked.movers().len()).then(|| msg!("site-link-old"))
        };
        if let (Some(name), Some(own)) = (name, linked.turn().seat())
            && summary.outcome.is_none()
            && !is_by_link
        {
            code = Some(join(history, context, id, own, name)?);
            notice.get_or_insert(msg!("site-link-joined", seat = linked.seat_name(own)));
        }
        let notice = notice.map(|notice| context.language.sentence(&notice));
        let response = Response::json(&LinkedGame { id, code, notice });
        Ok(Task::Done(Response { stale_tables, ..response }))
    }))
}

/// Makes a table for the unfinished game `id`, with the caller in the seat `own`. Returns its code.
fn join(
    history: &mut History,
    context: Context,
    id: u64,
    own: Seat,
    name: String,
) -> Result<String, Refusal> {
    let (mut table, slot) = history.claim(id)?;
    let visitor = context.caller.visitor;
    let person = |(seat, player): (Seat, Occupant)| match player.name() {
        "" if seat == own => Occupant::Person(name.clone()),
        known => Occupant::Person(known.to_owned()),
    };
    table.set_players(Seat::all(2).zip(table.players()).map(person).collect());
    let holder = |seat| Some(if seat == own { visitor } else { Visitor::BY_LINK });
    let holders = Seat::all(2).map(holder).collect();
    let session = GameSession::new(table, (visitor, holders), front_end(), context.now);
    tables::store(history, context, session, slot)
}
