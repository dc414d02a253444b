//! Replaying a game from another program's file, and holding it to the result that the file states.

use std::sync::Arc;

use ludoteca_core::formats::{Sheet, StatedResult};
use ludoteca_core::{Arg, Ending, Message, Outcome, Seed, Settings, Turn, msg};

use super::warnings::Warnings;
use crate::table::{ErrorSource, refused_move};
use crate::variations::Replayed;
use crate::{Error, Occupant, Record, Study, Table, printable};

/// The sheet's game, under the first of its rules that allow its moves. An error is the first's.
pub fn replay(sheet: &Sheet, warnings: &mut Warnings) -> Result<Table, Error> {
    sheet.warnings.iter().for_each(|(why, line)| warnings.add(why.clone(), *line));
    let (likeliest, others) = sheet.rules.split_first().expect("a sheet has rules");
    let mut fitted = play(sheet, likeliest, warnings).and_then(|it| with_tree(sheet, it));
    for rules in others {
        // A variation may end in a forbidden move to show that it is one, but it would not go on from there.
        let unreached =
            |fitted: &(Table, Option<Replayed>)| fitted.1.as_ref().map_or(0, |it| it.unreached);
        let fewest = fitted.as_ref().map_or(usize::MAX, unreached);
        if fewest > 0
            && let Ok(other) = play(sheet, rules, warnings).and_then(|it| with_tree(sheet, it))
            && unreached(&other) < fewest
        {
            warnings
                .add(msg!("file-rules-fitted", rules = other.0.record().game.as_str()), sheet.line);
            fitted = Ok(other);
        }
    }
    let (mut table, replayed) = fitted?;
    if let Some(Replayed { tree, refusal, refused, unreached }) = replayed {
        let left_out = |why| msg!("file-moves-left-out", count = refused + unreached, why = why);
        refusal.into_iter().for_each(|why| warnings.add(left_out(why), sheet.line));
        let is_needed = !tree.is_plain() || tree.moves() > table.movers().len();
        table.record.tree = is_needed.then(|| Arc::new(tree));
    }
    if let Some(title) = &sheet.study {
        let title: String = printable(title).chars().take(Study::MAX_TITLE_CHARS).collect();
        let study = Some(title.trim().to_owned());
        return Study::new(Record { study, ..table.record })?.to_table();
    }
    if let Some((result, line)) = sheet.result {
        settle(&mut table, result).map_err(|why| Error::at_line(line, why))?;
    }
    Ok(table)
}

/// The game, and as much of the sheet's tree as its rules allow.
fn with_tree(sheet: &Sheet, table: Table) -> Result<(Table, Option<Replayed>), Error> {
    let replayed = sheet.tree.as_ref().map(|tree| table.at(0).replay_tree(tree)).transpose();
    Ok((table, replayed.map_err(|why| Error::at_line(sheet.line, why))?))
}

/// Plays the sheet's moves. An illegal last move forfeits the game, where the file shows that it did.
fn play(sheet: &Sheet, rules: &Settings, warnings: &mut Warnings) -> Result<Table, Error> {
    let person = |name: &String| Occupant::Person(printable(name).trim().to_owned());
    let before_last = sheet.moves.len().saturating_sub(1);
    let record = Record {
        position: sheet.position.clone(),
        layout: sheet.layout.clone(),
        started: sheet.started,
        is_practice: sheet.is_practice,
        wasted_clicks: sheet.wasted_clicks,
        wasted_at: sheet.wasted_at.clone(),
        pointer: sheet.pointer.clone(),
        players: sheet.names.iter().map(person).collect(),
        note: sheet.note.as_deref().map(|note| printable(note).trim().to_owned()),
        moves: sheet.moves[..before_last].iter().map(|(text, _)| text.clone()).collect(),
        ..Record::seeded(&rules.to_string(), Seed(0))
    };
    let mut table = Table::replay(record).map_err(|(source, why)| match source {
        ErrorSource::Move(index) => Error::at_line(sheet.moves[index].1, why),
        ErrorSource::Field(_) => Error::at_line(sheet.line, why),
    })?;
    if let Some((text, line)) = sheet.moves.last()
        && let Err(Error(why)) = table.play(text)
    {
        let has_lost = |&seat: &_| match sheet.result {
            _ if sheet.fouls.contains(&why.id()) => true,
            Some((StatedResult::Ending(ending), _)) => ending.loser() == Some(seat),
            Some((StatedResult::Decisive, _)) => true,
            None => false,
        };
        let Some(loser) = table.turn().seat().filter(has_lost) else {
            return Err(Error::at_line(*line, refused_move(before_last, text, why)));
        };
        table.end(Ending::Forfeit(loser))?;
        let (seat, text) = (table.seat_name(loser), Arg::typed(text));
        warnings.add(msg!("file-foul", seat = seat, text = text, why = why), *line);
    }
    let played = table.record.moves.len();
    table.record.times = sheet.times.iter().copied().take(played).collect();
    table.record.opening_moves = sheet.opening_moves.min(played);
    Ok(table)
}

/// Ends an unfinished game as its file says, or checks that a finished one did end so.
fn settle(table: &mut Table, result: StatedResult) -> Result<(), Message> {
    let agrees = match (table.turn(), result) {
        (Turn::Seat(_), StatedResult::Ending(ending)) => {
            return table.end(ending).map_err(|it| it.0);
        }
        (Turn::Seat(seat), StatedResult::Decisive) => {
            return table.end(Ending::Forfeit(seat)).map_err(|it| it.0);
        }
        (Turn::Over(outcome), StatedResult::Ending(ending)) => {
            outcome == ending.outcome(table.seats(), table.sides())
        }
        (Turn::Over(outcome), StatedResult::Decisive) => outcome != Outcome::NO_WINNER,
    };
    let stated = match result {
        _ if agrees => return Ok(()),
        StatedResult::Ending(ending) => table.result(ending.outcome(table.seats(), table.sides())),
        StatedResult::Decisive => msg!("status-decisive"),
    };
    let rules = table.record().game.as_str();
    Err(msg!("file-result-conflict", stated = stated, rules = rules, status = table.status()))
}
