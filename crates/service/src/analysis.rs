//! The analysis board: opening one, the positions on it, and what the engine thinks of them.
//!
//! A page holds the tree. Each request brings the starting position as a record, so nothing is kept
//! between two of them.

use ludoteca_coach::{Advisor, MAX_LINES, study_of};
use ludoteca_core::{Message, Seat, Stop, msg};
use ludoteca_protocol::{
    Analysis, AnalysisStep, Evaluation, EvaluationQuery, ImportQuery, Line, NewAnalysis, SeatInfo,
    Step, Steps, StepsQuery, StoredStudy,
};
use ludoteca_session::replay_viewer;
use ludoteca_table::{Error, GameFile, Language, ReadOptions, Record, Study, Table, catalog};

use crate::computation::Kind;
use crate::limits::{self, PAGE};
use crate::{Context, Deployment, Refusal, Task, history, load_table};

/// What a board opens `study` with.
pub fn describe(
    study: &Study,
    stored: Option<StoredStudy>,
    warnings: &[Message],
    language: Language,
) -> Analysis {
    let start = study.start();
    let (record, entry) = (start.record(), start.entry());
    Analysis {
        stored,
        record: Record { uuid: None, started: None, study: None, ..record.clone() }.to_string(),
        game: record.game.clone(),
        title: catalog::describe(&record.game, language),
        name: study.title().to_owned(),
        seats: SeatInfo::all(start, &start.players(), language),
        worths: start.worths(),
        is_sampled: start.is_sampled(),
        formats: entry.tree_format_names(),
        tree: study.tree().into(),
        warnings: warnings.iter().map(|it| language.sentence(it)).collect(),
    }
}

/// The study that begins where a caller's `record` does, and has no move yet.
pub fn start_of(record: &str) -> Result<Study, Error> {
    let record = Record { moves: Vec::new(), tree: None, ..record.parse()? };
    let study = Study::new(record)?;
    limits::check_game(study.start())?;
    Ok(study)
}

/// The position at the end of a caller's line.
pub fn end_of(Line { record, moves }: &Line) -> Result<Table, Error> {
    limits::check_moves(moves.len())?;
    start_of(record)?.after(moves)
}

pub fn create(
    context: Context,
    NewAnalysis { game, position }: NewAnalysis,
) -> Result<Task, Refusal> {
    Task::quick(context, move || {
        let study = Study::new(Record { position, ..Record::new(&game) })?;
        limits::check_game(study.start())?;
        Task::json(&describe(&study, None, &[], context.language))
    })
}

pub fn open_file(context: Context, query: ImportQuery, file: Vec<u8>) -> Task {
    Task::compute_json(Kind::OpenFile { file, query, language: context.language })
}

/// The first game or study in a file, with the reader's warnings.
pub fn first_study(bytes: &[u8], query: &ImportQuery) -> Result<(Study, Vec<Message>), Error> {
    let options = ReadOptions::new(query.game.as_deref(), query.encoding.as_deref())?;
    let mut file = GameFile::new(bytes, &options);
    let table = file.first_game()?;
    limits::check_game(&table)?;
    Ok((Study::new(table.record().clone())?, file.warnings()))
}

pub fn read_file(bytes: &[u8], query: &ImportQuery, language: Language) -> Result<Analysis, Error> {
    first_study(bytes, query).map(|(study, warnings)| describe(&study, None, &warnings, language))
}

/// Opens a stored study, or a stored game as a study that is not stored. A game that may go on counts
/// that as a hint.
pub fn open_stored(Context { caller, language, now, .. }: Context, id: u64) -> Task {
    Task::query(move |history| {
        let summary = history::summary(history, caller, id)?;
        let (table, slot) = history.load(id)?;
        limits::check_game(&table)?;
        let viewer = match summary.table.filter(|_| summary.outcome.is_none()) {
            Some(code) => load_table(history, &code, now)?.session.viewer(Some(caller.visitor)),
            None => replay_viewer(&table, None),
        };
        let study = study_of(&table, viewer)?;
        history.count_hint(id)?;
        Task::json(&describe(&study, slot.study(&table), &[], language))
    })
}

pub fn steps(context: Context, StepsQuery { line, from }: StepsQuery) -> Result<Task, Refusal> {
    Task::quick(context, move || {
        // A move that has just been tried on the board is refused without its number and its text.
        let why_last = || {
            let (last, earlier) = line.moves.split_last().filter(|_| from == line.moves.len())?;
            limits::check_moves(from).ok()?;
            start_of(&line.record).ok()?.after(earlier).ok()?.play(last).err()
        };
        let end = end_of(&line).map_err(|error| why_last().unwrap_or(error))?;
        let moves = end.record().moves.clone();
        let from = from.min(moves.len());
        let mut table = start_of(&line.record)?.after(&moves[..from.saturating_sub(1)])?;
        let step = |ply: usize| {
            let mut frames = Vec::new();
            if let Some(text) = ply.checked_sub(1).map(|last| &moves[last]) {
                frames = table.frames(table.turn().seat(), text);
                table.play(text).expect("the line was played");
            }
            let (mover, position) = (table.turn().seat(), table.position());
            AnalysisStep {
                step: Step { frames: Some(frames), ..Step::new(&table, mover, context.language) },
                legal: if table.seats() > 1 { position.sight(mover).legal() } else { Vec::new() },
                colours: Seat::all(table.seats()).map(|seat| position.colour(seat).0).collect(),
                position: position.seen(),
            }
        };
        let steps = (from..=moves.len()).take(PAGE).map(step).collect();
        Task::json(&Steps { moves, steps })
    })
}

pub fn evaluation(context: Context, query: EvaluationQuery) -> Task {
    Task::compute_json(Kind::Evaluate {
        query,
        language: context.language,
        deployment: context.deployment,
    })
}

/// What the engine thinks of a position, from what the seat to move sees.
pub fn evaluate(
    query: &EvaluationQuery,
    language: Language,
    deployment: Deployment,
    stop: &Stop,
) -> Result<Evaluation, Error> {
    let &EvaluationQuery { ref line, lines, effort } = query;
    let times = limits::evaluation_ms(deployment);
    let ms = times.get(effort).filter(|_| (1..=MAX_LINES).contains(&lines));
    let ms =
        ms.ok_or_else(|| msg!("web-bad-evaluation", lines = MAX_LINES, effort = times.len() - 1))?;
    let table = end_of(line)?;
    let seat = table.turn().seat().ok_or_else(|| msg!("game-over"))?;
    let found = Advisor::new(&table, Some(seat)).evaluate(lines, *ms, stop);
    let next = Some(effort + 1).filter(|&next| next < times.len() && !found.is_final);
    Ok(Evaluation::new(found, next, language))
}
