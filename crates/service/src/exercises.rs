//! Setting an exercise and judging its answers. A request names it, and gives the moves so far.

use ludoteca_coach::{Exercise, ExerciseId, Goal, Lesson, LineStep, PuzzleId};
use ludoteca_core::{Grade, Seed, Stop, msg, split_moves};
use ludoteca_protocol::{self as protocol, ExerciseAnswer, ExerciseQuery, Mark, Remark, SeatInfo};
use ludoteca_table::{Error, Language, Record, Table, catalog};
use serde::{Deserialize, Serialize};

use crate::coach::with_game;
use crate::computation::Kind;
use crate::task::to_json;
use crate::{Computed, Context, Refusal, Task, as_record, learning, limits, tables};

/// Where an exercise is to be found.
#[derive(Serialize, Deserialize)]
pub enum ExerciseSource {
    /// Before this move of a game.
    Game {
        #[serde(with = "as_record")]
        table: Box<Table>,
        ply: usize,
    },
    Puzzle(PuzzleId),
    Lesson {
        id: String,
        number: usize,
    },
}

impl ExerciseSource {
    pub fn find(&self, stop: &Stop) -> Result<Exercise, Error> {
        match self {
            ExerciseSource::Game { table, ply } => Exercise::retry(table, *ply),
            ExerciseSource::Puzzle(puzzle) => puzzle.exercise(stop),
            ExerciseSource::Lesson { id, number } => Lesson::named(id)?.exercise(*number),
        }
    }

    /// Its name in stored progress. No puzzle is searched for.
    pub fn id(&self) -> Result<ExerciseId, Error> {
        match self {
            ExerciseSource::Puzzle(puzzle) => {
                Ok(ExerciseId::Puzzle(puzzle.clone(), puzzle.rating()))
            }
            _ => Ok(self.find(&Stop::default())?.id.ok_or_else(|| msg!("web-which-exercise"))?),
        }
    }
}

/// Goes on with the task that `next` makes for the exercise that is asked for.
pub fn with_exercise(
    context: Context,
    query: ExerciseQuery,
    next: impl FnOnce(ExerciseSource) -> Task + Send + 'static,
) -> Result<Task, Refusal> {
    let unclear = || msg!("web-which-exercise");
    let grade =
        query.grade.as_deref().map(|it| Grade::named(it).ok_or_else(unclear)).transpose()?;
    let game = match (query.id.zip(query.ply), query.lesson, query.game) {
        (Some((id, ply)), None, None) if grade.is_none() && query.seed.is_none() => {
            return Ok(with_game(context, id, move |table| {
                next(ExerciseSource::Game { table, ply })
            }));
        }
        (None, Some(id), None) => {
            return Ok(next(ExerciseSource::Lesson { id, number: query.number.unwrap_or(1) }));
        }
        (None, None, Some(game)) => game,
        _ => return Err(unclear().into()),
    };
    limits::check_game(&Table::open(Record::seeded(&game, Seed(0)))?)?;
    let puzzle = match (query.seed.map(Seed), query.motif) {
        _ if query.daily == Some(true) => PuzzleId::daily(&game, context.now),
        (Some(seed), Some(motif)) => PuzzleId::with_motif(&game, grade, &motif, seed)?,
        (Some(seed), None) => PuzzleId { game, grade: grade.ok_or_else(unclear)?, seed },
        (None, motif) => {
            let name = limits::name(query.name.as_deref().unwrap_or_default())?;
            return Ok(Task::query(move |history| {
                let progress = learning::progress_of(context, history, &name)?;
                Ok(next(ExerciseSource::Puzzle(progress.next_puzzle(
                    &game,
                    grade,
                    motif.as_deref(),
                    Seed::fresh(),
                )?)))
            }));
        }
    };
    Ok(next(ExerciseSource::Puzzle(puzzle)))
}

fn question(
    exercise: &Exercise,
    language: Language,
    stop: &Stop,
) -> Result<protocol::Exercise, Error> {
    let Exercise { table, seat, task, id, .. } = exercise;
    let sight = table.sight(Some(*seat));
    let name = |text: String| {
        Ok(language.say(&msg!("player-named", name = table.position().move_name(&text)?)))
    };
    let puzzle = match id {
        Some(ExerciseId::Puzzle(PuzzleId { grade, seed, .. }, rating)) => Some(protocol::Puzzle {
            grade: Grade::NAMES[*grade as usize],
            seed: seed.0,
            rating: *rating,
        }),
        _ => None,
    };
    Ok(protocol::Exercise {
        game: sight.game.clone(),
        title: catalog::describe(&sight.game, language),
        seats: SeatInfo::all(table, &table.players(), language),
        worths: table.worths(),
        seat: seat.0,
        view: sight.scene(),
        last: sight.moves.last().cloned(),
        legal: if table.seats() > 1 { sight.legal() } else { Vec::new() },
        task: language.paragraph(task),
        facts: Remark::new(&exercise.facts(), language).says,
        marks: task.marks.iter().map(Mark::from).collect(),
        answers: exercise
            .known_answers()
            .into_iter()
            .filter(|_| exercise.goal != Goal::Any)
            .map(name)
            .collect::<Result<_, Error>>()?,
        puzzle,
        hint: exercise.hint(stop).with_steps(table, language),
    })
}

/// The exercise as it stands after `moves` or, with an `answer`, the verdict on that.
pub fn to_protocol(
    start: &Exercise,
    moves: &str,
    answer: Option<&str>,
    language: Language,
    stop: &Stop,
) -> Result<String, Error> {
    let mut moves: Vec<String> = split_moves(moves).into_iter().map(str::to_owned).collect();
    let exercise = start.after(&moves)?;
    let Some(text) = answer else { return Ok(to_json(&question(&exercise, language, stop)?)) };
    let answer = exercise.answer(text, stop)?;
    let next = (answer.is_right && !answer.is_solved)
        .then(|| question(&exercise.after(&answer.played)?, language, stop));
    let answered = answer.is_right.then(|| exercise.answered(text)).transpose()?;
    let sight = answered.map(|table| table.sight(Some(exercise.seat)));
    let (view, last) = sight.map(|mut sight| (sight.scene(), sight.moves.pop())).unzip();
    moves.extend(answer.played);
    Ok(to_json(&ExerciseAnswer {
        remark: Remark::new(&answer.remark, language),
        right: answer.is_right,
        solved: answer.is_solved,
        moves: moves.join(" "),
        next: next.transpose()?,
        steps: answer.steps.iter().map(LineStep::to_protocol).collect(),
        view,
        last,
    }))
}

pub fn exercise(context: Context, mut query: ExerciseQuery) -> Result<Task, Refusal> {
    let (moves, answer, language) =
        (query.moves.take().unwrap_or_default(), query.answer.take(), context.language);
    with_exercise(context, query, move |source| {
        Task::compute_json(Kind::Exercise { source, moves, answer, language })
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
