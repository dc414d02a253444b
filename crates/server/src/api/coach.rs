//! The coach away from a table: reviews, puzzles, mistakes to try again, and the next level.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::{Path, Query, State};
use ludoteca_core::{Grade, Seed, Stop, msg};
use ludoteca_store::History;
use ludoteca_table::{Error, Exercise, Record, Table, catalog, json, sentence};
use serde::Deserialize;
use serde_json::{Value, json};

use super::history::{Steps, load};
use super::tables::{self, Created};
use super::{Answer, Body, Checked, clerk};
use crate::errand::Errand;
use crate::identity::Caller;
use crate::limits::{self, PAGE, REVIEW_SLICE};
use crate::refusal::Refusal;
use crate::{Hall, room};

async fn stored(hall: &Hall, caller: Caller, id: u64) -> Result<Table, Refusal> {
    clerk(hall, move |history| Ok(load(history, caller, id)?.0)).await
}

/// As much of a review as there is time for. Each move comes with the view in which it was made.
fn slice(whole: &Table, from: usize, stop: &Stop) -> Result<Value, Error> {
    let (mut review, mut part, began) =
        (whole.review(from, false)?, whole.at(from), Instant::now());
    let (all, mut moves) = (&whole.record().moves, Vec::new());
    while let Some(judged) = review.next(stop) {
        all[part.movers().len()..judged.ply]
            .iter()
            .try_for_each(|text| part.play(text).map(drop))?;
        let mut entry = json::judged(&judged);
        let explained = judged.explained();
        entry["says"] = json::remark(&explained)["says"].take();
        entry["better"] = json!(explained.says.iter().position(|it| it.id() == "coach-better"));
        entry["view"] = part.sight(Some(judged.seat)).scene();
        moves.push(entry);
        if began.elapsed() > REVIEW_SLICE || moves.len() == PAGE {
            break;
        }
    }
    let next = Some(review.ply()).filter(|&ply| ply < all.len());
    Ok(json!({ "seat": whole.reviewed_seat(), "moves": moves, "next": next }))
}

pub async fn review(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Checked(Path(id)): Checked<Path<u64>>,
    Checked(Query(Steps { from })): Checked<Query<Steps>>,
) -> Answer {
    let table = stored(&hall, caller, id).await?;
    Ok(Json(Errand::begin(&hall, move |stop| slice(&table, from, stop))?.finish().await??))
}

pub async fn next_level(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Checked(Path(id)): Checked<Path<u64>>,
) -> Answer {
    let read = move |history: &mut History| {
        let (table, _) = load(history, caller, id)?;
        let next = history.next_level(&table, caller.games().visitor);
        Ok(Json(
            json!({ "bot": next.as_ref().map(|it| it.bot.name()), "why": next.as_ref().map(|it| sentence(&it.why)) }),
        ))
    };
    clerk(&hall, read).await
}

/// A position of a stored game, or a puzzle; and perhaps an answer to it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asked {
    id: Option<u64>,
    ply: Option<usize>,
    game: Option<String>,
    grade: Option<String>,
    seed: Option<u64>,
    #[serde(rename = "move")]
    answer: Option<String>,
}

impl Asked {
    /// Does `work` with the exercise, in the pool.
    async fn with<T: Send + 'static>(
        self,
        (hall, caller): (&Hall, Caller),
        work: impl FnOnce(Exercise, &Stop) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Refusal> {
        let errand = match (
            self.id.zip(self.ply),
            self.game,
            self.grade.as_deref().and_then(Grade::named),
            self.seed,
        ) {
            (Some((id, ply)), None, None, None) => {
                let table = stored(hall, caller, id).await?;
                Errand::begin(hall, move |stop| work(Exercise::retry(&table, ply)?, stop))
            }
            (None, Some(game), Some(grade), Some(seed)) => {
                limits::check_game(&Table::open(Record::seeded(&game, Seed(0)))?)?;
                Errand::begin(hall, move |stop| {
                    work(Exercise::puzzle(&game, grade, Seed(seed), stop)?, stop)
                })
            }
            _ => Err(msg!("web-which-exercise").into()),
        };
        Ok(errand?.finish().await??)
    }
}

pub async fn exercise(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Checked(Query(mut asked)): Checked<Query<Asked>>,
) -> Answer {
    let answer = asked.answer.take();
    let pose = move |exercise: Exercise, stop: &Stop| {
        if let Some(text) = answer {
            let (is_right, remark) = exercise.answer(&text, stop)?;
            let mut answer = json::remark(&remark);
            answer["right"] = is_right.into();
            if is_right {
                let sight = exercise.answered(&text)?.sight(Some(exercise.seat));
                (answer["view"], answer["last"]) = (sight.scene(), json!(sight.moves.last()));
            }
            return Ok(answer);
        }
        let Exercise { table, seat, task, .. } = &exercise;
        let (game, sight) = (&table.record().game, table.sight(Some(*seat)));
        Ok(json!({
            "game": game, "title": catalog::describe(game), "seats": room::seats(table), "worths": table.worths(),
            "seat": seat, "view": sight.scene(), "last": sight.moves.last(),
            "legal": if table.seats() > 1 { sight.legal() } else { Vec::new() },
            "task": sentence(task), "hint": json::hint(&exercise.tutor().hint(stop)),
        }))
    };
    asked.with((&hall, caller), pose).await.map(Json)
}

/// A table at which to play on from an exercise.
pub async fn play_on(
    State(hall): State<Arc<Hall>>,
    caller: Caller,
    Body(asked): Body<Asked>,
) -> Created {
    let table = asked.with((&hall, caller), |exercise, _| Ok(exercise.game())).await?;
    tables::open(&hall, tables::seated(table, caller)?).await
}
