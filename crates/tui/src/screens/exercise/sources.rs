//! Where each series of exercises comes from.

use jiff::Timestamp;
use ludoteca_coach::{Exercise, ExerciseId, Lesson, PuzzleId};
use ludoteca_core::{Grade, Stop, msg};
use ludoteca_table::{Error, Occupant, Table, say};

use super::{Part, exercises};
use crate::screens::{Context, Transition};
use crate::tasks;

fn loading(
    title: String,
    context: &Context,
    make: impl FnOnce(&Stop) -> Result<Exercise, Error> + Send + 'static,
) -> Part {
    Part::Loading(title, tasks::spawn(&context.events, make))
}

fn puzzle(id: PuzzleId, context: &mut Context) -> Part {
    let (language, rating) = (context.language, context.progress().rating(&id.game));
    let title = [
        say!(language, "puzzle-number", seed = id.seed.to_string()),
        language.say(&id.grade.label()),
        say!(language, "puzzle-own-rating", rating = u32::from(rating)),
    ];
    loading(title.join(" · "), context, move |stop| id.exercise(stop))
}

/// Puzzles that fit the learner, of a grade or with a motif where that is given.
pub fn puzzles(
    spec: &'static str,
    grade: Option<Grade>,
    motif: Option<&'static str>,
    context: &mut Context,
) -> Transition {
    let source = move |context: &mut Context| {
        let random = context.seeds.seed();
        Some(puzzle(context.progress().next_puzzle(spec, grade, motif, random).ok()?, context))
    };
    exercises(say!(context.language, "puzzle-title"), Box::new(source), context)
}

pub fn daily(spec: &str, context: &mut Context) -> Transition {
    let mut only = Some(PuzzleId::daily(spec, Timestamp::now()));
    let source = move |context: &mut Context| Some(puzzle(only.take()?, context));
    exercises(say!(context.language, "puzzle-daily"), Box::new(source), context)
}

/// The positions before these moves of a game.
pub fn retry(table: &Table, plies: Vec<usize>, context: &mut Context) -> Transition {
    let (language, uuid) = (context.language, context.history.uuid_of(table.record()));
    let (table, count, mut plies) = (table.at(usize::MAX), plies.len(), (1usize..).zip(plies));
    let source = move |context: &mut Context| {
        let (table, (place, ply)) = (table.clone(), plies.next()?);
        let title = say!(language, "puzzle-mistake", place = place, count = count);
        Some(loading(title, context, move |_| {
            let mut exercise = Exercise::retry(&table, ply)?;
            exercise.id = uuid.map(|it| ExerciseId::Mistake(it, ply));
            Ok(exercise)
        }))
    };
    exercises(say!(language, "coach-title"), Box::new(source), context)
}

/// The missed puzzles and the mistakes that are due again.
pub fn due(context: &mut Context) -> Transition {
    let (language, mut due) =
        (context.language, context.progress().due(Timestamp::now()).into_iter());
    let source = move |context: &mut Context| {
        due.find_map(|id| match id {
            ExerciseId::Puzzle(id, _) => Some(puzzle(id, context)),
            ExerciseId::Mistake(uuid, ply) => {
                let id = context.history.id_of(None, uuid)?;
                let (table, _) = context.history.load(id).ok()?;
                Some(loading(say!(language, "learn-due"), context, move |_| {
                    Exercise::retry(&table, ply)
                }))
            }
            ExerciseId::Lesson(..) => None,
        })
    };
    exercises(say!(language, "learn-due"), Box::new(source), context)
}

/// A lesson's words, its exercises from the first that is not done, and its game.
pub fn lesson(lesson: &'static Lesson, context: &mut Context) -> Transition {
    let (language, count) = (context.language, lesson.count());
    let first =
        context.progress().results(lesson).iter().position(Option::is_none).unwrap_or(0) + 1;
    let (title, mut parts) =
        (language.say(&lesson.title()), [0].into_iter().chain(first..=count + 1));
    let source = move |context: &mut Context| {
        Some(match parts.next()? {
            0 => Part::Text(language.say(&lesson.text()), None),
            number if number <= count => {
                let title = format!("{} · {number}/{count}", language.say(&lesson.title()));
                loading(title, context, move |_| lesson.exercise(number))
            }
            _ => {
                let game = lesson.final_game(&context.own_name(), context.seeds.seed()).ok()?;
                let bot = lesson.bot.map(|it| Occupant::Bot(it.to_owned()).label());
                let invitation =
                    bot.map_or(msg!("lesson-play-alone"), |bot| msg!("lesson-play", bot = bot));
                let said = [msg!("lesson-done"), invitation].map(|it| language.sentence(&it));
                Part::Text(said.join(" "), Some(Box::new(game)))
            }
        })
    };
    exercises(title, Box::new(source), context)
}
