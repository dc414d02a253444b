//! Making tables, and finding them again.

use ludoteca_core::{Message, Seat, Seed, msg};
use ludoteca_protocol::{Lobbies, Lobby, NewClock, NewSeat, NewTable, TableCode};
use ludoteca_session::GameSession;
use ludoteca_store::{History, ROW_BYTES, Slot, Visitor};
use ludoteca_table::{Clocks, Occupant, Record, Table, TimeControl, catalog};

use crate::limits::{self, CLOCK_SECONDS, INCREMENT_SECONDS, LOBBIES};
use crate::stored_table::{StoredTable, front_end};
use crate::{
    Context, Deployment, Refusal, Response, Task, analysis, history, identity, links, load_table,
    race,
};

fn time_control(NewClock { seconds, increment }: NewClock) -> Result<TimeControl, Message> {
    let increment = increment.unwrap_or(0);
    if !(1..=CLOCK_SECONDS).contains(&seconds) || increment > INCREMENT_SECONDS {
        return Err(msg!("web-bad-clock", max = CLOCK_SECONDS, increment = INCREMENT_SECONDS));
    }
    Ok(TimeControl { initial_ms: 1000 * seconds, increment_ms: 1000 * increment })
}

pub fn create(context: Context, mut new: NewTable) -> Result<Task, Refusal> {
    let line = match (new.game.take(), new.from.take()) {
        (Some(game), None) if new.race == Some(true) => {
            return race::create(
                context,
                Table::open(Record::new(&game))?,
                &new.name.unwrap_or_default(),
            );
        }
        (Some(game), None) => return seat(context, Table::open(Record::new(&game))?, new),
        (None, Some(line)) if new.race != Some(true) => line,
        _ => {
            return Err(Refusal::malformed(
                &"a table takes either `game` or `from`, and a race takes `game`",
            ));
        }
    };
    Task::quick(context, move || {
        let position = analysis::end_of(&line)?;
        position.turn().seat().ok_or_else(|| msg!("game-over"))?;
        // The caller has seen every secret of the line, so a friend gets others.
        let has_friend = new.seats.iter().flatten().any(|seat| matches!(seat, NewSeat::Open {}));
        let table = match has_friend && !position.entry().perfect_information {
            true => position.redealt(Seed::fresh())?,
            false => position.practice(),
        };
        seat(context, table, new)
    })
}

/// Fills the seats of `table`, and opens it.
fn seat(context: Context, mut table: Table, new: NewTable) -> Result<Task, Refusal> {
    let visitor = context.caller.visitor;
    if new.allow_hints == Some(true) {
        table.allow_hints();
    }
    limits::check_game(&table)?;
    let usual = |seat| match seat == table.usual_seat() {
        true => NewSeat::Me { name: None },
        false => NewSeat::Bot { bot: None },
    };
    let seats = new.seats.unwrap_or_else(|| Seat::all(table.seats()).map(usual).collect());
    if seats.len() != table.seats() {
        return Err(msg!("web-seat-count", found = seats.len(), seats = table.seats()).into());
    }
    let fill = |seat| match seat {
        NewSeat::Me { name } => {
            let name = limits::name(name.as_deref().or(new.name.as_deref()).unwrap_or_default())?;
            Ok((Occupant::Person(name), Some(visitor)))
        }
        NewSeat::Open {} => {
            let holder = (context.deployment == Deployment::Browser).then_some(Visitor::BY_LINK);
            Ok((Occupant::Person(String::new()), holder))
        }
        NewSeat::Bot { bot } => {
            let spec = bot.as_deref().or(new.bot.as_deref()).unwrap_or(table.usual_bot());
            let spec = spec.trim().to_lowercase();
            limits::bot(&table, &spec, context.custom_bots).map(|_| (Occupant::Bot(spec), None))
        }
    };
    let (players, holders) = seats.into_iter().map(fill).collect::<Result<_, Message>>()?;
    let control = new.clock.map(time_control).transpose()?;
    *table.clocks_mut() = control.map(|control| Clocks::new(control, table.seats()));
    table.set_players(players);
    Ok(Task::query(move |history| {
        history.adapt(&mut table, context.caller.games().visitor);
        let session = GameSession::new(table, (visitor, holders), front_end(), context.now);
        if session.link_seat().is_some() {
            links::check_playable(session.table())?;
            if session.seats_of(Some(visitor)).is_empty() {
                return Err(msg!("site-link-needs-you").into());
            }
        }
        store_new(history, context, session)
    }))
}

/// A session for a game that has its players, with the caller in every person's seat.
pub fn for_caller(table: Table, context: Context) -> Result<GameSession, Message> {
    let players = table.players();
    let mut bots = players.iter().filter(|player| !player.is_person());
    bots.try_for_each(|bot| limits::bot(&table, bot.name(), context.custom_bots).map(drop))?;
    Ok(GameSession::for_one_device(table, context.caller.visitor, front_end(), context.now))
}

pub fn open(context: Context, session: GameSession) -> Task {
    Task::query(move |history| store_new(history, context, session))
}

fn store_new(
    history: &mut History,
    context: Context,
    session: GameSession,
) -> Result<Task, Refusal> {
    context.check_quota(history, ROW_BYTES)?;
    store(history, context, session, Slot::default()).map(created)
}

/// Stores a new table for `session`, and returns its code.
pub fn store(
    history: &mut History,
    context: Context,
    session: GameSession,
    slot: Slot,
) -> Result<String, Refusal> {
    let code = identity::new_table_code();
    let table = StoredTable::new(code.clone(), session, slot, context.caller.is_owner);
    let mut save = table.to_save();
    save.table.iter_mut().for_each(|table| table.is_new = true);
    history.save_all([save])?;
    Ok(code)
}

pub fn created(code: String) -> Task {
    Task::Done(Response { is_created: true, ..Response::json(&TableCode { code }) })
}

/// Puts a stored game on a table, with the caller in every person's seat. One that has a table stays
/// at it, and one that a terminal is playing stays there, so nobody takes another's seat this way.
pub fn resume(context: Context, id: u64) -> Task {
    Task::query(move |history| {
        let summary = history::summary(history, context.caller, id)?;
        if let Some(code) = summary.table {
            return Task::json(&TableCode { code });
        }
        if summary.outcome.is_some() {
            return Err(msg!("game-over").into());
        }
        let (table, slot) = history.claim(id)?;
        limits::check_game(&table)?;
        store(history, context, for_caller(table, context)?, slot).map(created)
    })
}

pub fn lobbies(Context { caller, language, now, .. }: Context) -> Task {
    Task::query(move |history| {
        let mut tables = Vec::new();
        for code in history.empty_tables(caller.visitor, LOBBIES)? {
            tables.extend(
                race::StoredRace::load(history, &code)?.and_then(|it| it.lobby(now, language)),
            );
            let Ok(StoredTable { session, .. }) = load_table(history, &code, now) else { continue };
            let (table, game) = (session.table(), session.table().record().game.clone());
            let open = Seat::all(table.seats()).filter(|&seat| session.is_open(seat)).count();
            let title = catalog::describe(&game, language);
            let own_seats = session.seats_of(Some(caller.visitor)).len();
            let is_with_others = own_seats > 0 && own_seats < table.people().len();
            tables.extend((open > 0 || is_with_others).then_some(Lobby {
                code,
                game,
                title,
                open,
            }));
        }
        Task::json(&Lobbies { tables })
    })
}
