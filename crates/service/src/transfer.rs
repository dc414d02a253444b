//! Games as files: import and export.

use std::fmt::Write;

use ludoteca_core::{Seed, msg};
use ludoteca_protocol::ImportQuery;
use ludoteca_store::{ATTEMPT_BYTES, ROW_BYTES, Snapshot};
use ludoteca_table::{Attempt, Error, GameFile, OWN_FORMAT, ReadOptions, Record, Table, export};
use web_time::Instant;

use crate::computation::{FileContents, Kind};
use crate::limits::{self, TransferLimits};
use crate::{Body, Computed, Context, Deployment, Refusal, Response, Task, history};

/// Whether its record may be given out: it cannot go on, or it has no secrets.
pub fn is_public(table: &Table) -> bool {
    !may_go_on(table.record()) || table.entry().perfect_information
}

fn may_go_on(record: &Record) -> bool {
    record.outcome.is_none() && record.study.is_none()
}

/// The record as it may be given out. A game that may go on leaves without its seed.
pub fn public(table: &Table) -> Option<Record> {
    let record = table.record();
    let seed = if may_go_on(record) { Seed(0) } else { record.seed };
    is_public(table).then(|| Record { seed, ..record.clone() })
}

/// The formats in which a game can be exported now.
pub fn formats(table: &Table) -> Vec<&'static str> {
    let Some(record) = public(table) else { return Vec::new() };
    table.entry().format_names().into_iter().filter(|name| export(&record, name).is_ok()).collect()
}

pub fn export_one(context: Context, id: u64, format: Option<String>) -> Task {
    Task::query(move |history| {
        let record = public(&history::load(history, context.caller, id)?);
        let record = record.ok_or_else(|| Refusal::forbidden(msg!("web-still-secret")))?;
        let format = format.as_deref().unwrap_or(OWN_FORMAT);
        Ok(Task::Done(Response::new(Body::file(export(&record, format)?, format))))
    })
}

pub fn export_all(Context { caller, language, deployment, .. }: Context) -> Task {
    Task::query(move |history| {
        let TransferLimits { export_games, export_mb, .. } = limits::transfer(deployment);
        let too_much = || msg!("web-export-too-large", max = export_games, mb = export_mb);
        if history.count(&caller.games())? > export_games {
            return Err(too_much().into());
        }
        let mut text = String::new();
        history.each_game(&caller.games(), false, None, |_, game| {
            match game.map(|table| public(&table)) {
                Ok(Some(record)) => _ = writeln!(text, "{record}"),
                Ok(None) => {}
                // Its text may hold secrets, so it is only named.
                Err(error) => _ = writeln!(text, "# {}\n", language.say(&Refusal::from(error).why)),
            }
            if text.len() > export_mb * 1_000_000 { Err(too_much()) } else { Ok(()) }
        })??;
        text += &Attempt::backup(&history.attempts(caller.games().visitor)?);
        Ok(Task::Done(Response::new(Body::Text(text.into()))))
    })
}

/// Replays the games of a file. A bad one fails the whole file, unless `query` has it skipped.
pub fn read(
    bytes: &[u8],
    query: &ImportQuery,
    is_owner: bool,
    deployment: Deployment,
) -> Result<FileContents, Error> {
    let TransferLimits { import_games, import_time, .. } = limits::transfer(deployment);
    let options = ReadOptions::new(query.game.as_deref(), query.encoding.as_deref())?;
    let (mut file, began) = (GameFile::new(bytes, &options), Instant::now());
    let snapshot = |table: Table| {
        limits::check_game(&table)?;
        if !is_owner {
            limits::check_names(table.record())?;
        }
        Ok(Snapshot::new(&table))
    };
    let mut contents = FileContents::default();
    for (index, table) in file.games().enumerate() {
        if index == import_games || began.elapsed() > import_time {
            let seconds = import_time.as_secs();
            return Err(msg!("web-import-too-long", max = import_games, seconds = seconds).into());
        }
        match table.map_err(|error| error.0).and_then(snapshot) {
            Ok(game) => contents.games.push(game),
            Err(why) if query.skip_bad == Some(true) => contents.skipped.push(why),
            Err(why) => return Err(why.into()),
        }
    }
    if !is_owner {
        file.attempts.iter().try_for_each(|it| limits::name(&it.learner).map(drop))?;
    }
    Ok(FileContents { warnings: file.warnings(), attempts: file.attempts, ..contents })
}

pub fn import(context: Context, query: ImportQuery, file: Vec<u8>) -> Task {
    let Context { caller, deployment, language, .. } = context;
    // Replaying can be slow, as when mines must be laid, so it is done apart from the history.
    let reading = Kind::Read { file, query, is_owner: caller.is_owner, deployment };
    Task::compute(reading, move |computed| {
        let Computed::File(FileContents { games, attempts, skipped, warnings }) = computed else {
            unreachable!("a result is of its computation's kind")
        };
        Ok(Task::query(move |history| {
            let bytes: u64 = games.iter().map(|it| it.bytes() as u64 + ROW_BYTES).sum();
            context.check_quota(history, bytes + attempts.len() as u64 * ATTEMPT_BYTES)?;
            let imported = history.import_backup(caller.games().visitor, &games, &attempts)?;
            Task::json(&imported.report(&skipped, &warnings, language))
        }))
    })
}
