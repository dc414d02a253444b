//! Results for programs and spreadsheets. A figure that is unknown or infinite is null, or empty.

use serde_json::{Map, Value, json};

use super::standings::{cross_tables, standings};
use super::wording;
use crate::stats::{Estimate, win_rate};
use crate::{Format, Results, Shard, Tally, VERSION};

type Object = Map<String, Value>;

fn merge(object: &mut Object, more: Value) {
    if let Value::Object(more) = more {
        object.extend(more);
    }
}

/// The fields `name`, `name_low` and `name_high`.
fn interval(name: &str, estimate: Option<Estimate>) -> Value {
    let ends = [estimate.map(|e| e.value), estimate.map(|e| e.low), estimate.map(|e| e.high)];
    ["", "_low", "_high"]
        .iter()
        .zip(ends)
        .map(|(suffix, end)| (format!("{name}{suffix}"), json!(end)))
        .collect()
}

/// What one pairing's pairs say, from the side of its first bot.
fn comparison(tally: &Tally) -> Value {
    let (pairs, mut object) = (tally.pairs(), Object::new());
    merge(&mut object, json!({ "pairs": pairs.0 }));
    merge(&mut object, interval("score", pairs.score()));
    merge(&mut object, interval("elo", pairs.elo()));
    merge(&mut object, json!({ "los": pairs.los() }));
    object.into()
}

/// The results as one JSON object.
pub fn json(results: &Results) -> Value {
    let (plan, mut object) = (&results.plan, Object::new());
    let failures: u64 = results.failures.iter().sum();
    merge(
        &mut object,
        json!({ "game": plan.game, "bots": plan.players, "games": results.games() }),
    );
    if plan.format == Format::Match {
        let tally = &results.tallies[0];
        let wins = &tally.wins()[..plan.players.len()];
        merge(&mut object, json!({ "wins": wins, "draws": tally.draws(), "failures": failures }));
        merge(&mut object, comparison(tally));
        let rates: Vec<_> =
            wins.iter().map(|&wins| interval("rate", win_rate(wins, tally.games()))).collect();
        merge(&mut object, json!({ "win_rates": rates }));
    } else {
        merge(&mut object, json!({ "failures": failures }));
        merge(&mut object, tournament(results));
    }
    let sprt = results.sprt.as_ref().map(|state| {
        let (mut sprt, [lower, upper]) = (Object::new(), state.test.bounds());
        merge(&mut sprt, json!(state.test));
        merge(
            &mut sprt,
            json!({ "llr": state.llr, "lower": lower, "upper": upper, "accepted": state.decision }),
        );
        sprt
    });
    merge(
        &mut object,
        json!({
            "sprt": sprt,
            "forfeits": results.failures,
            "warnings": wording::warnings(results),
            "finished": results.is_finished(),
            "shard": (results.shard != Shard::WHOLE).then(|| results.shard.to_string()),
            "seed": plan.seed,
            "version": VERSION,
        }),
    );
    object.into()
}

fn tournament(results: &Results) -> Value {
    let rating = |standing: super::standings::Standing| {
        let (elo, margin) = (standing.rating.elo, standing.rating.margin);
        json!({
            "bot": standing.player,
            "name": results.plan.players[standing.player],
            "elo": elo,
            "elo_low": elo - margin,
            "elo_high": elo + margin,
            "games": standing.games,
            "wins": standing.wins,
            "draws": standing.draws,
            "losses": standing.losses(),
            "score": standing.score(),
        })
    };
    let pairing = |tally: &Tally| {
        let mut object = Object::new();
        merge(
            &mut object,
            json!({
                "bots": tally.players, "games": tally.games(), "wins": tally.wins(), "draws": tally.draws(),
            }),
        );
        merge(&mut object, comparison(tally));
        object
    };
    json!({
        "ratings": standings(results).into_iter().map(rating).collect::<Vec<_>>(),
        "cross": cross_tables(results).swap_remove(0).cells,
        "pairings": results.tallies.iter().map(pairing).collect::<Vec<_>>(),
    })
}

/// The results as CSV: a row for each bot in each pairing.
pub fn csv(results: &Results) -> String {
    const COLUMNS: &str = "game,bot,opponent,seat,games,wins,draws,losses,win_rate,win_rate_low,\
        win_rate_high,score,score_low,score_high,elo,elo_low,elo_high,los,rating,rating_low,rating_high,\
        forfeits,seed";
    let (plan, names, standings) = (&results.plan, wording::names(results), standings(results));
    let number = |value: Option<f64>| {
        value.filter(|value| value.is_finite()).map_or(String::new(), |value| format!("{value:.6}"))
    };
    let ends =
        |e: Option<Estimate>| [e.map(|e| e.value), e.map(|e| e.low), e.map(|e| e.high)].map(number);
    let mut rows: Vec<Vec<String>> = vec![COLUMNS.split(',').map(str::to_owned).collect()];
    for tally in &results.tallies {
        for side in 0..names.len().min(tally.wins().len()) {
            let (bot, opponent) = match plan.is_three_way() {
                true => (side, None),
                false => (tally.players[side], (names.len() > 1).then(|| tally.players[1 - side])),
            };
            let (games, wins, mut pairs) = (tally.games(), tally.wins()[side], tally.pairs());
            if side == 1 {
                pairs.0.reverse();
            }
            let rating = standings
                .iter()
                .find(|standing| standing.player == bot && plan.format != Format::Match);
            let rating = rating.map(|standing| standing.rating);
            let mut row = vec![as_text(&plan.game), as_text(&names[bot])];
            row.push(opponent.map_or(String::new(), |opponent| as_text(&names[opponent])));
            row.push(if plan.fixed_seats { side.to_string() } else { String::new() });
            row.extend(
                [games, wins, tally.draws(), games - wins - tally.draws()].map(|n| n.to_string()),
            );
            row.extend(
                [win_rate(wins, games), pairs.score(), pairs.elo()].into_iter().flat_map(ends),
            );
            row.push(number(pairs.los()));
            row.extend(ends(rating.map(|r| Estimate {
                value: r.elo,
                low: r.elo - r.margin,
                high: r.elo + r.margin,
            })));
            row.extend([results.failures[bot].to_string(), plan.seed.to_string()]);
            rows.push(row);
        }
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(row)).expect("every row has every column");
    String::from_utf8(writer.into_inner().expect("memory takes it")).expect("text went in")
}

/// A name that a spreadsheet will not take for a formula.
fn as_text(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}
