//! The coach away from a table: reviews, puzzles, mistakes to try again, and the next level.

use ludoteca_coach::{Exercise, LineStep, Review, ScoredMove, Summary, reviewed_seat};
use ludoteca_core::{Grade, Seed, Stop, msg};
use ludoteca_protocol::{
    self as protocol, ExerciseAnswer, ExerciseQuery, NextLevel, Remark, ReviewPage, ReviewedMove,
    SeatInfo,
};
use ludoteca_table::{Error, Language, Record, Table, catalog};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::computation::Kind;
use crate::limits::{self, PAGE, REVIEW_SLICE};
use crate::task::to_json;
use crate::{Computed, Context, Refusal, Task, as_record, history, tables};

/// Where an exercise is to be found.
#[derive(Serialize, Deserialize)]
pub enum ExerciseSource {
    /// Before this move of a game.
    Game {
        #[serde(with = "as_record")]
        table: Box<Table>,
        ply: usize,
    },
    Puzzle {
        game: String,
        grade: Grade,
        seed: Seed,
    },
}

impl ExerciseSource {
    pub fn find(&self, stop: &Stop) -> Result<Exercise, Error> {
        match self {
            ExerciseSource::Game { table, ply } => Exercise::retry(table, *ply),
            ExerciseSource::Puzzle { game, grade, seed } => {
                Exercise::puzzle(game, *grade, *seed, stop)
            }
        }
    }
}

/// Loads one of the caller's games, and goes on with the task that `next` makes of it.
fn with_game(
    context: Context,
    id: u64,
    next: impl FnOnce(Box<Table>) -> Task + Send + 'static,
) -> Task {
    Task::query(move |history| {
        Ok(next(Box::new(history::load(history, context.caller, id)?.without_tree())))
    })
}

/// As much of a review as there is time for. Each move comes with the view in which it was made.
pub fn review_page(
    whole: &Table,
    from: usize,
    language: Language,
    stop: &Stop,
) -> Result<ReviewPage, Error> {
    let (mut review, began) = (Review::new(whole, from, false)?, Instant::now());
    let (all, mut moves) = (&whole.record().moves, Vec::new());
    let (mut position, mut ply) = (whole.at(from).position().clone(), from);
    while let Some(judged) = review.next(stop) {
        all[ply..judged.ply].iter().try_for_each(|text| position.play(text).map(drop))?;
        ply = judged.ply;
        let explained = judged.explained();
        moves.push(ReviewedMove {
            judged: judged.to_protocol(language),
            says: Remark::new(&explained, language).says,
            better: explained.says.iter().position(|it| it.id() == "coach-better"),
            view: position.sight(Some(judged.seat)).scene(),
        });
        if began.elapsed() > REVIEW_SLICE || moves.len() == PAGE {
            break;
        }
    }
    let next = Some(review.ply()).filter(|&ply| ply < all.len());
    Ok(ReviewPage { seat: reviewed_seat(whole).0, moves, next })
}

pub fn review(context: Context, id: u64, from: usize) -> Task {
    let language = context.language;
    with_game(context, id, move |table| Task::compute_json(Kind::Review { table, from, language }))
}

pub fn summary(
    context: Context,
    id: u64,
    sent: Vec<protocol::ScoredMove>,
) -> Result<Task, Refusal> {
    limits::check_moves(sent.len())?;
    Ok(Task::query(move |history| {
        let table = history::load(history, context.caller, id)?.without_tree();
        let moves: Result<Vec<_>, _> =
            sent.into_iter().map(|it| ScoredMove::new(&table, it)).collect();
        Task::json(&Summary::new(&table, &moves?).to_protocol(context.language))
    }))
}

pub fn next_level(Context { caller, language, .. }: Context, id: u64) -> Task {
    Task::query(move |history| {
        let table = history::load(history, caller, id)?;
        let next = history.next_level(&table, caller.games().visitor);
        let (bot, why) =
            next.map(|it| (it.bot.name().to_owned(), language.sentence(&it.why))).unzip();
        Task::json(&NextLevel { bot, why })
    })
}

/// Goes on with the task that `next` makes for the exercise that is asked for.
fn with_exercise(
    context: Context,
    query: ExerciseQuery,
    next: impl FnOnce(ExerciseSource) -> Task + Send + 'static,
) -> Result<Task, Refusal> {
    let grade = query.grade.as_deref().and_then(Grade::named);
    match (query.id.zip(query.ply), query.game, grade, query.seed) {
        (Some((id, ply)), None, None, None) => {
            Ok(with_game(context, id, move |table| next(ExerciseSource::Game { table, ply })))
        }
        (None, Some(game), Some(grade), Some(seed)) => {
            limits::check_game(&Table::open(Record::seeded(&game, Seed(0)))?)?;
            Ok(next(ExerciseSource::Puzzle { game, grade, seed: Seed(seed) }))
        }
        _ => Err(msg!("web-which-exercise").into()),
    }
}

fn question(exercise: &Exercise, language: Language, stop: &Stop) -> protocol::Exercise {
    let Exercise { table, seat, task, .. } = exercise;
    let sight = table.sight(Some(*seat));
    protocol::Exercise {
        game: sight.game.clone(),
        title: catalog::describe(&sight.game, language),
        seats: SeatInfo::all(table, &table.players(), language),
        worths: table.worths(),
        seat: seat.0,
        view: sight.scene(),
        last: sight.moves.last().cloned(),
        legal: if table.seats() > 1 { sight.legal() } else { Vec::new() },
        task: language.sentence(task),
        hint: exercise.advisor().hint(stop).with_steps(table, language),
    }
}

/// The exercise as it is set or, with an `answer`, the verdict on that.
pub fn exercise_json(
    exercise: &Exercise,
    answer: Option<&str>,
    language: Language,
    stop: &Stop,
) -> Result<String, Error> {
    let Some(text) = answer else { return Ok(to_json(&question(exercise, language, stop))) };
    let ludoteca_coach::Answer { is_right: right, remark, line } = exercise.answer(text, stop)?;
    let steps = LineStep::all_to_protocol(&exercise.table, &line);
    let answered = right.then(|| exercise.answered(text)).transpose()?;
    let sight = answered.map(|table| table.sight(Some(exercise.seat)));
    let (view, last) = sight.map(|mut sight| (sight.scene(), sight.moves.pop())).unzip();
    Ok(to_json(&ExerciseAnswer {
        remark: Remark::new(&remark, language),
        right,
        steps,
        view,
        last,
    }))
}

pub fn exercise(context: Context, mut query: ExerciseQuery) -> Result<Task, Refusal> {
    let (answer, language) = (query.answer.take(), context.language);
    with_exercise(context, query, move |source| {
        Task::compute_json(Kind::Exercise { source, answer, language })
    })
}

pub fn play_on(context: Context, query: ExerciseQuery) -> Result<Task, Refusal> {
    let name = limits::name(query.name.as_deref().unwrap_or_default())?;
    with_exercise(context, query, move |source| {
        Task::compute(Kind::PlayOn { source, name }, move |computed| match computed {
            Computed::Game(table) => {
                Ok(tables::open(context, tables::for_caller(*table, context)?))
            }
            _ => unreachable!("a result is of its computation's kind"),
        })
    })
}
