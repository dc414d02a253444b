//! Showing why an answer is wrong, without giving the solution away.

use ludoteca_core::{
    Arg, Budget, Candidate, Limits, Message, Remark, SLIGHT_LOSS, Stop, Tone, msg, percent,
};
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

/// Whether the game is over after `line`.
fn ends_game(table: &Table, line: &[String]) -> bool {
    let mut table = table.practice();
    line.iter().all(|it| table.play(it).is_ok()) && table.turn().seat().is_none()
}

/// The play after the wrong move. The best reply is often on the solution's own square, so another is
/// taken if it refutes the move as well. Failing that, the best is shown only if its line ends the game.
fn replies(table: &Table, judged: &Judgement, stop: &Stop) -> Vec<String> {
    let mut after = table.practice();
    if judged.line.first() != Some(&judged.best) || after.play(&judged.played).is_err() {
        return judged.line.clone();
    }
    let budget = Budget::analysing(Limits::nodes(REPLY_NODES), stop);
    let candidates = Advisor::new(&after, after.turn().seat()).0.evaluate(2, &budget).candidates;
    let is_won = ends_game(&after, &judged.line);
    let refutes = |it: &Candidate<String>| {
        1.0 - it.chance < (judged.chance - SLIGHT_LOSS).min(judged.after + 0.3)
            && (!is_won || ends_game(&after, &it.line) && !it.line.contains(&judged.best))
    };
    match candidates.into_iter().find(|it| it.line[0] != judged.best && refutes(it)) {
        Some(other) => other.line,
        None if is_won => judged.line.clone(),
        None => Vec::new(),
    }
}

/// What is said of a wrong move that was made at `table`, and the line that shows it failing. A
/// `reason` is told in place of the coach's own.
pub fn refutation(
    table: &Table,
    judged: &Judgement,
    reason: Option<Message>,
    stop: &Stop,
) -> (Remark, Vec<String>) {
    let solution = judged.best.as_str();
    let mut line = [vec![judged.played.clone()], replies(table, judged, stop)].concat();
    // Unless it ends the game, the line stops before the solver would play the solution after all.
    let late = line.iter().step_by(2).position(|it| it == solution).map_or(usize::MAX, |it| 2 * it);
    if !ends_game(table, &line) {
        line.truncate(if judged.after == 0.0 { late } else { late.min(MAX_UNPROVEN_PLIES) });
    }

    let Remark { mut says, mut marks } = reason.map_or_else(|| judged.reason.clone(), Remark::new);
    says.retain(|it| !has_word(it, &|_, word| word == solution) && it.id() != "coach-scores-worse");
    marks.retain(|it| it.place != solution && it.label.is_empty());
    if says.is_empty() {
        let [after, best] = [judged.after, judged.chance].map(|it| percent(it.into()));
        says.push(match judged.after == 0.0 && table.seats() > 1 {
            true => msg!("puzzle-loses"),
            false => msg!("puzzle-scores-worse", after = after, best = best),
        });
    }
    let names_reply = |it: &Message| has_word(it, &|name, _| ["reply", "line"].contains(&name));
    let reply = line.get(1).filter(|&it| it != solution && !says.iter().any(names_reply));
    says.extend(reply.map(|it| msg!("puzzle-answered", reply = it.as_str())));
    let remark = Remark::new(msg!("puzzle-wrong")).then(Remark { says, marks });
    (remark.marking(Tone::Worse, &judged.places), line)
}
