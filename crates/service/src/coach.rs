//! The coach away from a table: reviews, and the next level.

use ludoteca_coach::{Review, ScoredMove, Summary, reviewed_seat};
use ludoteca_core::Stop;
use ludoteca_protocol::{self as protocol, NextLevel, Remark, ReviewPage, ReviewedMove};
use ludoteca_table::{Error, Language, Table};
use web_time::Instant;

use crate::computation::Kind;
use crate::limits::{self, PAGE, REVIEW_SLICE};
use crate::{Context, Refusal, Task, history, learning};

/// Loads one of the caller's games, and goes on with the task that `next` makes of it.
pub fn with_game(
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
        let summary = Summary::new(&table, &moves?);
        // A history that is full or cannot be written to must not cost the review.
        let _ = learning::note_mistakes(context, history, &table, &summary.own_mistakes);
        Task::json(&summary.to_protocol(context.language))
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
