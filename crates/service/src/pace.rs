//! The requests about games against the clock: the review of their pace, drills, and rivals.

use ludoteca_coach::{Drill, review_pace};
use ludoteca_core::{Grade, Seed, Stop, msg};
use ludoteca_protocol::{
    self as protocol, DrillQuery, ExerciseQuery, PaceReview, Pacer, Pacers, PatternTime,
};
use ludoteca_store::Filter;
use ludoteca_table::{Error, Language, Record, Table, catalog};

use crate::computation::Kind;
use crate::{Context, Refusal, Task, coach, limits};

pub fn review(context: Context, id: u64) -> Task {
    let language = context.language;
    coach::with_game(context, id, move |table| Task::compute_json(Kind::Pace { table, language }))
}

pub fn reviewed(table: &Table, language: Language, stop: &Stop) -> Result<PaceReview, Error> {
    let review = review_pace(table, stop)?;
    Ok(PaceReview::new(table, review, language).expect("it has a pace"))
}

pub fn drill(Context { caller, language, .. }: Context, query: DrillQuery) -> Task {
    Task::query(move |history| {
        let filter = Filter { player: query.player, ..caller.games() };
        let games = history.latest_solo_games(&filter, Drill::GAMES)?;
        let record =
            |game: &Table| Record { pointer: [].into(), tree: None, ..game.record().clone() };
        let games = games.iter().filter(|game| limits::check_game(game).is_ok());
        let records = games.map(|game| record(game).to_string()).collect();
        Ok(Task::compute_json(Kind::Drill { records, motif: query.motif, language }))
    })
}

pub fn drilled(
    records: &[String],
    motif: Option<&str>,
    language: Language,
    stop: &Stop,
) -> Result<protocol::Drill, Error> {
    let games = records.iter().map(|text| Table::open(text.parse()?));
    let drill = Drill::new(&games.collect::<Result<Vec<_>, _>>()?, motif, Seed::fresh(), stop)?;
    let puzzles = drill.puzzles.into_iter().map(|(name, id)| {
        let (grade, seed) = (Some(Grade::NAMES[id.grade as usize].to_owned()), Some(id.seed.0));
        (
            name.to_owned(),
            ExerciseQuery { game: Some(id.game), grade, seed, ..ExerciseQuery::default() },
        )
    });
    let patterns = drill.patterns.iter().map(|it| PatternTime::new(it, language)).collect();
    Ok(protocol::Drill { patterns, puzzles: puzzles.collect() })
}

pub fn pacers(
    Context { caller, language, .. }: Context,
    game: &str,
    name: String,
) -> Result<Task, Refusal> {
    let (entry, settings) = catalog::resolve(game)?;
    if Table::open(Record::new(entry.name()))?.seats() > 1 {
        return Err(msg!("race-not-solo").into());
    }
    Ok(Task::query(move |history| {
        let pacers = history
            .pacers(&Filter { player: Some(name), ..caller.games() }, &settings.to_string())?;
        Task::json(&Pacers {
            pacers: pacers.into_iter().map(|it| Pacer::new(it, language)).collect(),
        })
    }))
}
