//! The figures and sentences that the table and the page share.

use ludoteca_table::printable;

use crate::stats::{Decision, Estimate, Model, SprtState, win_rate};
use crate::{Format, Openings, Results, Shard, Tally};

/// The bots' names, safe to print. Those that stand twice are numbered.
pub fn names(results: &Results) -> Vec<String> {
    let players = &results.plan.players;
    let name = |(index, spec): (usize, &String)| match players
        .iter()
        .filter(|&other| other == spec)
        .count()
    {
        1 => printable(spec),
        _ => format!("{} #{}", printable(spec), index + 1),
    };
    players.iter().enumerate().map(name).collect()
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What was played, in a line.
pub fn heading(results: &Results) -> String {
    let plan = &results.plan;
    let mut parts = vec![counted(results.games(), if plan.solo { "board" } else { "game" })];
    let time = plan.time;
    let seconds = |ms: u64| ms as f64 / 1000.0;
    parts.extend(plan.fixed_seats.then(|| "fixed seats".to_owned()));
    parts.extend((plan.sides == 3 && !plan.is_three_way()).then(|| "one against two".to_owned()));
    parts.extend(time.ms.map(|ms| format!("{ms} ms a move")));
    parts.extend(time.nodes.map(|nodes| format!("{nodes} nodes a move")));
    parts.extend(time.depth.map(|depth| format!("depth {depth}")));
    parts.extend(
        time.clock.map(|[start, gain]| format!("clock {}+{}", seconds(start), seconds(gain))),
    );
    match &plan.openings {
        Openings::Seeded => {}
        Openings::None => parts.push("no openings".into()),
        Openings::Listed(listed) => parts.push(counted(listed.len() as u64, "opening")),
    }
    parts.push(format!("seed {}", plan.seed));
    parts.extend((results.shard != Shard::WHOLE).then(|| format!("shard {} only", results.shard)));
    parts.extend((!results.is_finished()).then(|| "not finished".to_owned()));
    format!("{}: {}", printable(&plan.game), parts.join(", "))
}

/// What casts doubt on the results.
pub fn warnings(results: &Results) -> Vec<String> {
    let (repeats, compared) = results.repeats();
    let many_repeats = (repeats * 10 > compared && repeats > 1).then(|| {
        format!(
            "{repeats} of the first {compared} games were the same as an earlier one, so the intervals \
             are too narrow; use more openings, or fewer games"
        )
    });
    let tally = &results.tallies[0];
    let looks_sure = tally.pairs().score().is_some_and(|score| score.low > 0.5 || score.high < 0.5);
    let too_few = (results.plan.format == Format::Match && looks_sure && leader(tally).is_none())
        .then(|| {
            "fewer than six pairs were not level, which is too few to trust the interval".to_owned()
        });
    many_repeats.into_iter().chain(too_few).collect()
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// A number with its sign, which zero has not.
pub fn signed(number: f64, decimals: usize) -> String {
    let text = format!("{number:+.decimals$}");
    if text.contains(|c: char| ('1'..='9').contains(&c)) { text } else { text[1..].to_owned() }
}

/// A figure and its interval. An end that is infinite is left out.
pub fn with_interval(estimate: Estimate, show: impl Fn(f64) -> String) -> String {
    let Estimate { value, low, high } = estimate;
    let interval = match (low.is_finite(), high.is_finite()) {
        (true, true) => format!("{} to {}", show(low), show(high)),
        (true, false) => format!("above {}", show(low)),
        (false, true) => format!("below {}", show(high)),
        (false, false) => "no bound yet".to_owned(),
    };
    if value.is_finite() {
        format!("{} (95%: {interval})", show(value))
    } else {
        format!("{interval} (95%)")
    }
}

/// A match's figures, each with its label.
pub fn figures(results: &Results) -> Vec<(String, String)> {
    let (plan, tally, names) = (&results.plan, &results.tallies[0], names(results));
    let (pairs, wins, games) = (tally.pairs(), tally.wins(), tally.games());
    let mut rows = Vec::new();
    let mut row =
        |label: &str, text: Option<String>| rows.extend(text.map(|text| (label.to_owned(), text)));
    for (name, wins) in names.iter().zip(wins) {
        let rate = win_rate(wins, games).map(|rate| match plan.solo || plan.is_three_way() {
            true => with_interval(rate, percent),
            false => percent(rate.value),
        });
        row(name, rate.map(|rate| format!("{}, {rate}", counted(wins, "win"))));
    }
    if plan.solo {
        let lead = pairs.score().map(|score| score.map(|score| 200.0 * score - 100.0));
        row(
            "Lead",
            lead.map(|lead| {
                with_interval(lead, |points| signed(points, 2)) + " points of win rate"
            }),
        );
        let [second, _, _, _, first] = pairs.0;
        row(
            "Boards",
            lead.map(|_| format!("{first} won by the first alone, {second} by the second alone")),
        );
    } else {
        row("Draws", Some(tally.draws().to_string()));
        row("Score", pairs.score().map(|score| with_interval(score, percent)));
        row("Elo", pairs.elo().map(|elo| with_interval(elo, |elo| signed(elo, 1))));
        row(
            "Pairs",
            (pairs.count() > 0).then(|| format!("{:?} with 0, 0.5, 1, 1.5 and 2 points", pairs.0)),
        );
        let [first, second] = tally.wins_by_seat();
        row(
            "Seats",
            (!plan.fixed_seats && plan.sides == 2)
                .then(|| format!("seat 0 won {first}, seat 1 won {second}")),
        );
    }
    row("LOS", pairs.los().map(percent));
    row("SPRT", results.sprt.as_ref().map(sprt));
    row("Forfeits", forfeits(results));
    rows
}

/// Who forfeited how often, if anyone did.
pub fn forfeits(results: &Results) -> Option<String> {
    let failed = names(results).into_iter().zip(&results.failures).filter(|(_, count)| **count > 0);
    let parts: Vec<String> = failed.map(|(name, count)| format!("{count} by {name}")).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn sprt(state: &SprtState) -> String {
    let ([lower, upper], test) = (state.test.bounds(), state.test);
    let unit = if test.model == Model::Normalized { "normalized Elo" } else { "Elo" };
    let decision =
        state.decision.map_or("undecided".to_owned(), |accepted| format!("{accepted:?} accepted"));
    format!(
        "{decision}, LLR {:.2} ({lower:.2} to {upper:.2}) for {} or {} {unit}",
        state.llr, test.elo0, test.elo1
    )
}

/// The answer to "is the first bot better?", in a match of two.
pub fn conclusion(results: &Results) -> Option<String> {
    let names = names(results);
    let ([first, second], Format::Match) = (&names[..], results.plan.format) else { return None };
    if let Some(SprtState { test, decision, .. }) = &results.sprt {
        return Some(match decision {
            Some(Decision::H1) => {
                format!("Passed: {first} leads {second} by more than {} Elo.", test.elo0)
            }
            Some(Decision::H0) => {
                format!("Failed: {first} does not lead {second} by {} Elo.", test.elo1)
            }
            None => "The test has not decided.".into(),
        });
    }
    let sentence = match leader(&results.tallies[0]) {
        Some(side) if results.plan.fixed_seats => {
            format!("{} does better from seat {side}.", names[side])
        }
        Some(side) => format!("{} is stronger than {}.", names[side], names[1 - side]),
        None => format!("These games do not tell {first} and {second} apart."),
    };
    Some(sentence)
}

/// The side that is ahead beyond chance. A handful of pairs can have a narrow interval by luck, so
/// there must also be six that were not level: the fewest that a coin lands alike less than 5% of the time.
fn leader(tally: &Tally) -> Option<usize> {
    let pairs = tally.pairs();
    let score = pairs.score().filter(|_| pairs.count() - pairs.0[2] >= 6)?;
    [score.low > 0.5, score.high < 0.5].iter().position(|&is_ahead| is_ahead)
}
