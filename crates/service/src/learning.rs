//! Learners' progress. Several can share a visitor, and are told apart by their names.

use ludoteca_coach::{ExerciseId, Lesson, Progress, PuzzleId, courses, puzzle_games};
use ludoteca_core::{Grade, msg};
use ludoteca_protocol::{self as protocol, ExerciseQuery, Learners, NewAttempt, PuzzleRating};
use ludoteca_store::{ATTEMPT_BYTES, History, Visitor};
use ludoteca_table::{Attempt, Success, Table};

use crate::exercises::with_exercise;
use crate::{Context, Refusal, Task, limits};

/// The visitor who holds the caller's attempts. The owner shares theirs with the terminal.
fn holder(context: Context) -> Visitor {
    context.caller.games().visitor.unwrap_or(Visitor::LOCAL)
}

pub fn progress_of(
    context: Context,
    history: &mut History,
    name: &str,
) -> Result<Progress, Refusal> {
    Ok(Progress(history.attempts_of([holder(context), context.caller.visitor], name)?))
}

fn add(context: Context, history: &mut History, attempts: &[Attempt]) -> Result<(), Refusal> {
    context.check_quota(history, attempts.len() as u64 * ATTEMPT_BYTES)?;
    Ok(history.add_attempts(Some(holder(context)), attempts).map(drop)?)
}

/// Has the mistakes of a game's one person come back, unless they have been noted before.
pub fn note_mistakes(
    context: Context,
    history: &mut History,
    table: &Table,
    plies: &[usize],
) -> Result<(), Refusal> {
    let Some((uuid, &ply)) = table.record().uuid.zip(plies.first()) else { return Ok(()) };
    let player = &table.players()[table.movers()[ply].index()];
    let new = progress_of(context, history, player.name())?.new_mistakes(
        player.name(),
        uuid,
        plies,
        context.now,
    );
    add(context, history, &new)
}

fn describe(
    context: Context,
    history: &mut History,
    name: String,
    progress: &Progress,
) -> protocol::Progress {
    let results = |lesson: &Lesson| {
        (
            lesson.id,
            progress
                .results(lesson)
                .into_iter()
                .map(|it| it.map(Success::name))
                .collect::<Vec<_>>(),
        )
    };
    let all = || courses().iter().flat_map(|it| &it.lessons);
    let lessons = all().map(results);
    let begun = all().filter(|it| progress.has_begun(it)).map(|it| it.id).collect();
    let rating = |game| {
        (game, PuzzleRating { rating: progress.rating(game), tried: progress.puzzles_tried(game) })
    };
    let query = |id| match id {
        ExerciseId::Mistake(uuid, ply) => {
            let id = Some(history.id_of(context.caller.games().visitor, uuid)?);
            Some(ExerciseQuery { id, ply: Some(ply), ..ExerciseQuery::default() })
        }
        ExerciseId::Puzzle(PuzzleId { game, grade, seed }, _) => Some(ExerciseQuery {
            game: Some(game),
            grade: Some(Grade::NAMES[grade as usize].to_owned()),
            seed: Some(seed.0),
            ..ExerciseQuery::default()
        }),
        ExerciseId::Lesson(..) => None,
    };
    protocol::Progress {
        name,
        begun,
        lessons: lessons.filter(|it| it.1.iter().any(Option::is_some)).collect(),
        puzzles: puzzle_games().into_iter().map(rating).filter(|it| it.1.tried > 0).collect(),
        due: progress.due(context.now).into_iter().filter_map(query).take(limits::PAGE).collect(),
    }
}

fn report(context: Context, history: &mut History, name: String) -> Result<Task, Refusal> {
    let progress = progress_of(context, history, &name)?;
    Task::json(&describe(context, history, name, &progress))
}

pub fn progress(context: Context, name: &str) -> Result<Task, Refusal> {
    let name = limits::name(name)?;
    Ok(Task::query(move |history| report(context, history, name)))
}

pub fn attempt(
    context: Context,
    NewAttempt { exercise, result }: NewAttempt,
) -> Result<Task, Refusal> {
    let name = limits::name(exercise.name.as_deref().unwrap_or_default())?;
    let success = Success::named(&result).ok_or_else(|| msg!("web-which-result"))?;
    if exercise.game.is_some() && exercise.seed.is_none() && exercise.daily != Some(true) {
        return Err(msg!("web-which-exercise").into());
    }
    with_exercise(context, exercise, move |source| {
        Task::query(move |history| {
            add(context, history, &[source.id()?.attempt(&name, success, context.now)])?;
            report(context, history, name)
        })
    })
}

/// The owner sees every visitor's learners, as a teacher would.
pub fn learners(context: Context) -> Task {
    Task::query(move |history| {
        let all = history.attempts_by_learner(context.caller.games().visitor)?;
        let one = |attempts: Vec<Attempt>| {
            describe(context, history, attempts[0].learner.clone(), &Progress(attempts))
        };
        Task::json(&Learners { learners: all.into_iter().map(one).collect() })
    })
}

pub fn delete(context: Context, name: String) -> Task {
    Task::query(move |history| {
        history.delete_learner(context.caller.games().visitor, name.trim())?;
        Ok(learners(context))
    })
}
