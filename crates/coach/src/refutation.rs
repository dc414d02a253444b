//! Showing why an answer is wrong, without giving the solution away.

use ludoteca_core::{Arg, Budget, Limits, Message, Remark, SLIGHT_LOSS, Stop, Tone, msg};
use ludoteca_table::Table;

use crate::{Advisor, Judgement};

/// The nodes of the search for a second reply.
const REPLY_NODES: u64 = 60_000;
/// The most moves that are shown of a line that is not a proven loss.
const MAX_UNPROVEN_PLIES: usize = 6;

/// Whether a sentence has an argument for which `is_it` holds, given the argument's name and one word.
fn has_word(message: &Message, is_it: &impl Fn(&str, &str) -> bool) -> bool {
    fn holds(name: &str, arg: &Arg, is_it: &impl Fn(&str, &str) -> bool) -> bool {
        match arg {
            Arg::Square(square) => is_it(name, &square.to_string()),
            Arg::Text(text) => text.split(' ').any(|word| is_it(name, word)),
            Arg::List(items) => items.iter().any(|it| holds(name, it, is_it)),
            Arg::Message(inner) => has_word(inner, is_it),
            Arg::Number(_) => false,
        }
    }
    message.args().iter().any(|(name, arg)| holds(name, arg, is_it))
}

/// The play after the wrong move. The best reply is often on the solution's own square, so another is
/// taken if it also refutes the move. Failing that, the best is shown only where it wins the game.
fn replies(table: &Table, judged: &Judgement, stop: &Stop) -> Vec<String> {
    let mut after = table.practice();
    if judged.line.first() != Some(&judged.best) || after.play(&judged.played).is_err() {
        return judged.line.clone();
    }
    let budget = Budget::analysing(Limits::nodes(REPLY_NODES), stop);
    let candidates = Advisor::new(&after, after.turn().seat()).0.evaluate(2, &budget).candidates;
    let refutes =
        |chance: f32| 1.0 - chance < (judged.chance - SLIGHT_LOSS).min(judged.after + 0.3);
    match candidates.into_iter().find(|it| it.line[0] != judged.best && refutes(it.chance)) {
        Some(other) => other.line,
        None if judged.after == 0.0 => judged.line.clone(),
        None => Vec::new(),
    }
}

/// What is said of a wrong move that was made at `table`, and the line that shows it failing.
pub fn refutation(table: &Table, judged: &Judgement, stop: &Stop) -> (Remark, Vec<String>) {
    let solution = judged.best.as_str();
    let mut line = [vec![judged.played.clone()], replies(table, judged, stop)].concat();
    // The line ends before the solver would play the solution after all.
    let late = line.iter().step_by(2).position(|it| it == solution).map_or(usize::MAX, |it| 2 * it);
    line.truncate(if judged.after == 0.0 { late } else { late.min(MAX_UNPROVEN_PLIES) });

    let Remark { mut says, mut marks } = judged.reason.clone();
    says.retain(|it| !has_word(it, &|_, word| word == solution) && it.id() != "coach-scores-worse");
    marks.retain(|it| it.place != solution && it.label.is_empty());
    let names_reply = |it: &Message| has_word(it, &|name, _| ["reply", "line"].contains(&name));
    let reply = line.get(1).filter(|&it| it != solution && !says.iter().any(names_reply));
    says.extend(reply.map(|it| msg!("puzzle-answered", reply = it.as_str())));
    if says.is_empty() {
        let is_lost = judged.after == 0.0 && table.seats() > 1;
        says.push(if is_lost { msg!("puzzle-loses") } else { msg!("puzzle-worse") });
    }
    let remark = Remark::new(msg!("puzzle-wrong")).then(Remark { says, marks });
    (remark.marking(Tone::Worse, &judged.places), line)
}
