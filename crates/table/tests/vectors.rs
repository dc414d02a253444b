//! The rules and classic bots against values that separate programs worked out.

use ludoteca_core::{
    Budget, Certainty, Limits, Outcome, Seat, Seed, Solution, SolveOptions, split_moves,
};
use ludoteca_table::{Record, Table, export};
use serde_json::{Value, json};

fn rows(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn record(game: &str, position: &Value) -> Record {
    Record { position: position.as_str().map(str::to_owned), ..Record::seeded(game, Seed(0)) }
}

fn perft(table: &Table, expected: &Value) -> Value {
    (1..=expected.as_array().unwrap().len()).map(|depth| table.perft(depth)).collect()
}

fn choice(table: &Table, bot: &str) -> String {
    table
        .bot(bot)
        .unwrap()
        .choose(&table.sight(table.turn().seat()), &Budget::default())
        .unwrap()
        .best
}

#[test]
fn lasca_has_the_known_moves_and_perft_counts() {
    for row in rows(include_str!("vectors/lasca_perft.jsonl")) {
        let table = Table::open(record(text(&row["game"]), &row["position"])).unwrap();
        let mut legal = table.sight(None).legal();
        legal.sort();
        assert_eq!(
            (json!(legal), perft(&table, &row["perft"])),
            (row["legal"].clone(), row["perft"].clone())
        );
    }
}

#[test]
fn laskers_games_replay_in_both_notations() {
    for row in rows(include_str!("vectors/lasca_games.jsonl")) {
        for notation in ["moves", "numbered"] {
            let moves = split_moves(text(&row[notation])).into_iter().map(str::to_owned).collect();
            let table = Table::open(Record { moves, ..record("lasca", &Value::Null) }).unwrap();
            assert_eq!(table.sight(None).position().unwrap(), text(&row["final"]));
            assert_eq!(table.record().moves.join(" "), text(&row["moves"]));
            let winner = Outcome::win(Seat(row["winner"].as_u64().unwrap() as u8));
            assert_eq!(table.turn().outcome(), (row["finished"] == true).then_some(winner));
        }
    }
}

#[test]
fn snort_has_the_known_perft_counts() {
    for row in rows(include_str!("vectors/snort_solved.jsonl")) {
        let table = Table::open(record("snort", &row["position"])).unwrap();
        assert_eq!(perft(&table, &row["perft"]), row["perft"], "{row}");
    }
}

#[test]
fn snort_has_the_known_winners_and_master_keeps_a_won_position_won() {
    for row in rows(include_str!("vectors/snort_solved.jsonl"))
        .filter(|row| row["live"].as_u64() <= Some(34))
    {
        let mut table = Table::open(record("snort", &row["position"])).unwrap();
        let solved = table
            .solve(SolveOptions { all_moves: true, ..SolveOptions::default() }, &Budget::default());
        let Ok(Solution::Won { winner, mut moves, .. }) = solved else { panic!("{row}") };
        let mut known: Vec<_> = row["winning_moves"].as_array().unwrap().iter().map(text).collect();
        moves.sort();
        known.sort_unstable();
        assert!(row["winner"] == winner.0 && moves == known, "{row}: {moves:?}");
        while table.turn().seat().is_some() {
            table.play(&choice(&table, "master")).unwrap();
        }
        assert_eq!(table.turn().outcome(), Some(Outcome::win(winner)));
    }
}

/// A canonical form with the options of each side in the order of their text.
fn in_order(form: &str) -> String {
    let Some(inner) = form.strip_prefix('{').and_then(|it| it.strip_suffix('}')) else {
        return form.into();
    };
    let (mut sides, mut depth, mut from) = (vec![vec![]], 0, 0);
    for (at, symbol) in inner.char_indices().chain([(inner.len(), ',')]) {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        if depth == 0 && ",|".contains(symbol) {
            sides.last_mut().unwrap().push(in_order(inner[from..at].trim()));
            sides.last_mut().unwrap().sort();
            sides.extend((symbol == '|').then(Vec::new));
            from = at + 1;
        }
    }
    format!("{{{}|{}}}", sides[0].join(","), sides[1].join(","))
}

#[test]
fn snort_has_the_known_values() {
    for row in rows(include_str!("vectors/snort_values.jsonl")) {
        let table = Table::open(record("snort", &row["position"])).unwrap();
        let solved = table
            .solve(SolveOptions { value: true, ..SolveOptions::default() }, &Budget::default());
        let Ok(Solution::Won { worth: Some(worth), .. }) = solved else { panic!("{row}") };
        assert_eq!(
            [&worth.temperature, &worth.mean],
            [text(&row["temperature"]), text(&row["mean"])],
            "{row}"
        );
        if let Some(known) = row["value"].as_str() {
            assert_eq!(in_order(&worth.value.unwrap()), in_order(known), "{row}");
        }
    }
}

#[test]
fn mcts_proves_the_winner_of_small_snort_positions() {
    let small = rows(include_str!("vectors/snort_solved.jsonl"))
        .filter(|row| row["live"].as_u64() <= Some(11));
    for row in small {
        let table = Table::open(record("snort", &row["position"])).unwrap();
        let (seat, mut bot) =
            (table.turn().seat().unwrap(), table.bot("mcts:nodes=200000").unwrap());
        let advice = bot.choose(&table.sight(Some(seat)), &Budget::default()).unwrap();
        let wins = row["winner"] == seat.0;
        assert_eq!(json!(advice.analysis.proven), if wins { "win" } else { "loss" }, "{row}");
        assert_eq!(row["winning_moves"].as_array().unwrap().contains(&json!(advice.best)), wins);
    }
}

#[test]
fn barallas_bots_play_the_known_deals_card_for_card() {
    for row in rows(include_str!("vectors/brisca_deals.jsonl")) {
        let mut table = Table::open(record(text(&row["game"]), &row["position"])).unwrap();
        while let Some(seat) = table.turn().seat() {
            table.play(&choice(&table, text(&row["bots"][seat.index()]))).unwrap();
        }
        assert_eq!(table.record().moves.join(" "), text(&row["moves"]));
        assert_eq!(json!(table.sight(None).points()), row["points"]);
    }
}

#[test]
fn the_spectrum_bot_plays_the_originals_moves() {
    for row in rows(include_str!("vectors/gomoku_spectrum_games.jsonl")) {
        let mut table = Table::open(record("gomoku:spectrum", &Value::Null)).unwrap();
        for (ply, mv) in split_moves(text(&row["moves"])).into_iter().enumerate() {
            if ply % 2 == 0 {
                assert_eq!(choice(&table, "spectrum"), mv, "ply {ply} of {row}");
            }
            table.play(mv).unwrap();
        }
    }
}

#[test]
fn minesweeper_has_the_known_odds() {
    for row in rows(include_str!("vectors/mines_probabilities.jsonl")) {
        let opened = Table::open(record("mines", &row["position"]));
        let solved =
            opened.and_then(|table| table.solve(SolveOptions::default(), &Budget::default()));
        if row["impossible"] == true {
            assert!(solved.unwrap_err().to_string().starts_with("no layout"), "{row}");
            continue;
        }
        let Ok(Solution::Odds(odds)) = solved else { panic!("{solved:?}: {}", row["position"]) };
        assert_eq!(odds.chances.len(), row["probabilities"].as_object().unwrap().len());
        for (square, chance) in odds.chances {
            let known = row["probabilities"][square.to_string()].as_f64().unwrap();
            assert!((chance - known).abs() < 1e-9, "{square} in {}", row["position"]);
            let proves =
                |step: &Certainty| step.safe.contains(&square) || step.mines.contains(&square);
            assert_eq!(odds.certainties.iter().any(proves), chance.fract() == 0.0);
        }
    }
}

#[test]
fn a_tatham_id_has_the_known_layout_and_3bv() {
    for row in rows(include_str!("vectors/mines_tatham_ids.jsonl")) {
        let mut table = Table::open(record("mines", &row["id"])).unwrap();
        assert_eq!(table.record().layout.as_deref(), row["layout"].as_str());
        let head = text(&row["id"]).split('m').next().unwrap();
        let written = export(table.record(), "tatham").unwrap();
        assert_eq!(written, format!("{head}u{}\n", text(&row["unmasked"])).into_bytes());
        while table.turn().seat().is_some() {
            table.play_timed(&choice(&table, "quick"), std::time::Duration::ZERO).unwrap();
        }
        assert_eq!(table.pace().unwrap().par, row["3bv"]);
    }
}

#[test]
fn gomokus_shorter_forced_wins_are_proven_by_lines_that_end_in_five() {
    let wins = rows(include_str!("vectors/gomoku_forced_wins.jsonl"));
    for row in wins.filter(|row| row["win_in_plies"].as_u64() <= Some(15)) {
        let moves = split_moves(text(&row["moves"])).into_iter().map(str::to_owned).collect();
        let mut record = Record { moves, ..record("gomoku", &Value::Null) };
        let table = Table::open(record.clone()).unwrap();
        let Solution::Won { winner, line, .. } =
            table.solve(SolveOptions::default(), &Limits::nodes(3_000_000).into()).unwrap()
        else {
            panic!("{row}")
        };
        assert_eq!(Some(winner), table.turn().seat());
        record.moves.extend(line);
        assert_eq!(Table::open(record).unwrap().turn().outcome(), Some(Outcome::win(winner)));
    }
}
