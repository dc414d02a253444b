//! Each caller's part of the history, with no secret of a game that may go on.

use ludoteca_core::Seat;
use ludoteca_protocol::{
    Adopted, Deleted, GameList, GameRow, HistoryQuery, Player, Replay, SeatInfo, StatisticsQuery,
    Step, seat_numbers,
};
use ludoteca_store::{Error, Filter, History, Kind, Summary, Visitor};
use ludoteca_table::{Language, Table, catalog};

use crate::limits::{self, LOBBIES, PAGE};
use crate::{Caller, Context, Handover, Refusal, Response, Task, transfer};

/// Another's game is refused exactly as one that does not exist.
pub fn summary(history: &mut History, caller: Caller, id: u64) -> Result<Summary, Error> {
    let mut found = history.list(&Filter { id: Some(id), ..caller.games() }, 0, 1)?;
    found.pop().ok_or(Error::NoSuchGame(id))
}

pub fn load(history: &mut History, caller: Caller, id: u64) -> Result<Table, Refusal> {
    summary(history, caller, id)?;
    let (table, _) = history.load(id)?;
    limits::check_game(&table)?;
    Ok(table)
}

fn row(game: &Summary, language: Language) -> GameRow {
    GameRow {
        id: game.id,
        game: game.game.clone(),
        title: catalog::describe(&game.game, language),
        started: game.started.map(|started| started.to_string()),
        players: game.players.iter().map(|it| Player::new(it, language)).collect(),
        names: game.player_labels(language),
        plies: game.plies,
        outcome: game.outcome.map(Into::into),
        result: language.say(&game.result()),
        table: game.table.clone(),
        study: game.study.clone(),
    }
}

pub fn list(
    Context { caller, language, .. }: Context,
    query: HistoryQuery,
) -> Result<Task, Refusal> {
    let game = query.game.as_deref().map(catalog::menu_name).transpose()?;
    let (unfinished, playable_by) =
        (query.unfinished == Some(true), (query.playable == Some(true)).then_some(caller.visitor));
    let kind = query.studies.map(|studies| if studies { Kind::Study } else { Kind::Game });
    let filter = Filter { kind, game, unfinished, playable_by, ..caller.games() };
    Ok(Task::query(move |history| {
        let (skip, count) = (query.skip.unwrap_or(0), query.count.unwrap_or(PAGE).min(PAGE));
        let games = history.list(&filter, skip as usize, count)?;
        let games = games.iter().map(|game| row(game, language)).collect();
        Task::json(&GameList { owner: caller.is_owner, count: history.count(&filter)?, games })
    }))
}

pub fn statistics(
    Context { caller, language, .. }: Context,
    query: StatisticsQuery,
) -> Result<Task, Refusal> {
    let game = query.game.as_deref().map(catalog::menu_name).transpose()?;
    let filter = Filter { game, ..caller.games() };
    Ok(Task::query(move |history| {
        let tallies = history.tallies(&filter)?;
        let (times, speeds) = (history.best_times(&filter)?, history.speeds(&filter)?);
        Task::json(&ludoteca_store::statistics(&tallies, &times, &speeds, language))
    }))
}

/// Whose cards a replay shows at `part`: nobody's while the game may go on, and then those of its
/// one person, or else of whoever is to move.
fn viewer(whole: &Table, part: &Table) -> Option<Seat> {
    whole.turn().outcome()?;
    if let [only] = whole.people()[..] { Some(only) } else { part.turn().seat() }
}

fn steps(whole: &Table, from: usize, language: Language) -> Vec<Step> {
    let moves = &whole.record().moves;
    let mut part = whole.at(from.saturating_sub(1));
    let step = |ply: usize| {
        let mut frames = Vec::new();
        if let Some(text) = ply.checked_sub(1).map(|last| &moves[last]) {
            frames = part.frames(viewer(whole, &part), text);
            part.play(text).expect("the game was played");
        }
        let step = Step::new(
            if ply == moves.len() { whole } else { &part },
            viewer(whole, &part),
            language,
        );
        let (elapsed_ms, progress) =
            (whole.elapsed_at(ply).as_millis() as u64, whole.pace_at(ply, part.position()));
        Step { elapsed_ms, progress: progress.map(Into::into), frames: Some(frames), ..step }
    };
    (from..=moves.len()).take(PAGE).map(step).collect()
}

pub fn replay(Context { caller, language, .. }: Context, id: u64, from: usize) -> Task {
    Task::query(move |history| {
        let row = row(&summary(history, caller, id)?, language);
        let table = load(history, caller, id)?;
        Task::json(&replay_of(&table, row, from, language))
    })
}

pub fn replay_of(table: &Table, row: GameRow, from: usize, language: Language) -> Replay {
    Replay {
        row,
        seats: SeatInfo::all(table, &table.players(), language),
        moves: table.record().moves.clone(),
        movers: seat_numbers(table.movers()),
        worths: table.worths(),
        formats: transfer::formats(table),
        steps: steps(table, from, language),
        timer_ms: table.pace().map(|_| table.timer_at_each_move().collect()),
        pointer: table
            .record()
            .pointer
            .iter()
            .filter(|_| from == 0)
            .map(|it| (it.ms, it.x, it.y))
            .collect(),
    }
}

pub fn delete(context: Context, id: u64) -> Task {
    Task::query(move |history| {
        let stale_tables = history.delete(context.caller.games().visitor, &[id])?;
        Ok(Task::Done(Response { stale_tables, ..Response::json(&Deleted { deleted: vec![id] }) }))
    })
}

/// Gives the caller the games of `other`, and the seats at its newest unfinished tables.
pub fn adopt(context: Context, other: Visitor) -> Task {
    Task::query(move |history| {
        let (from, to) = (other, context.caller.visitor);
        let unfinished = Filter { visitor: Some(from), unfinished: true, ..Filter::default() };
        let mut codes = history.empty_tables(from, LOBBIES)?;
        codes.extend(history.list(&unfinished, 0, PAGE)?.into_iter().filter_map(|it| it.table));
        let handovers = codes.into_iter().map(|code| Handover { code, from, to }).collect();
        let games = history.hand_over(from, to)?;
        Ok(Task::Done(Response { handovers, ..Response::json(&Adopted { games }) }))
    })
}
