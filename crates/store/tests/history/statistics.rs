//! Results and best times.

use ludoteca_store::{Error, Filter, History, Listing};
use ludoteca_table::Language;

use crate::{import, place};

fn rows<T: Listing>(rows: Result<Vec<T>, Error>) -> Vec<String> {
    rows.unwrap().iter().map(|row| row.cells(Language::ENGLISH).join("|")).collect()
}

#[test]
fn results_stay_apart_by_player_game_and_opponent() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let games = "game: snort:size=1\nperson: Ana\nbot: mcts\nmoves: a1\n\
        game: snort:size=1\nbot: mcts\nperson: ANA\nmoves: a1\nundos: 1\n\
        game: snort:size=1\nperson: Luis\nperson: Ana\nmoves: a1\n\
        game: snort\nperson: Luis\nbot: mcts\nmoves: a1\n\
        game: lasca\nbot: mcts\nbot: random\nmoves: c3-d4";
    import(&mut history, games);
    let expected =
        ["ana|snort 1x1|mcts|1|0|1|1", "ana|snort 1x1|luis|0|0|1|0", "luis|snort 1x1|ana|1|0|0|0"];
    assert_eq!(
        rows(history.tallies(&Filter::default())).join("\n").to_lowercase(),
        expected.join("\n")
    );
    let count = |filter| History::count(&mut history, &filter).unwrap();
    let filters = [
        Filter { unfinished: true, ..Filter::default() },
        Filter { player: Some("luis".into()), ..Filter::default() },
        Filter { game: Some("snort"), ..Filter::default() },
    ];
    assert_eq!(filters.map(count), [1, 2, 4]);
}

#[test]
fn a_named_preset_lists_only_its_own_games() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let specs = ["gomoku", "renju", "gomoku:size=17,rule=renju", "caro", "snort:size=8"];
    import(
        &mut history,
        &specs.map(|it| format!("game: {it}\nperson: A\nperson: B\nmoves: h8\n")).concat(),
    );
    let count = |name| history.count(&Filter { game: Some(name), ..Filter::default() }).unwrap();
    assert_eq!(["gomoku", "renju", "caro", "cats-and-dogs", "snort"].map(count), [4, 2, 1, 0, 1]);
}

#[test]
fn a_person_without_a_name_is_found_as_you() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let games =
        ["", "Ana", "You"].map(|it| format!("game: snort\nperson: {it}\nbot: mcts\nmoves: a1\n"));
    import(&mut history, &games.concat());
    let count = |name: &str| {
        history.count(&Filter { player: Some(name.into()), ..Filter::default() }).unwrap()
    };
    assert_eq!(["you", "Tú", "Ana"].map(count), [2, 1, 1]);
}

#[test]
fn best_times_have_their_speed_and_efficiency_and_assisted_ones_come_last() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let won = |more| {
        format!("game: mines:size=5x1,mines=1\nperson: Ana\nlayout: ..*..\nmoves: a1 e1\n{more}\n")
    };
    let games =
        ["times: 900 4000\nwasted-clicks: 2", "times: 9000 500\nundos: 1", "times: 5 2000", ""]
            .map(won);
    import(&mut history, &games.concat());
    let times = rows(history.best_times(&Filter::default()));
    let figures: Vec<&str> = times.iter().map(|row| row.split_once("Ana|").unwrap().1).collect();
    assert_eq!(
        figures,
        [
            "2.00|2|1.00|100%|3|no flags",
            "4.00|2|0.50|50%|1|no flags",
            "0.50|2|4.00|100%|2|no flags, assisted"
        ]
    );
}

#[test]
fn a_practice_game_counts_in_no_results() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    import(&mut history, "game: snort:size=1\nperson: Ana\nbot: level5\nmoves: a1\npractice: true");
    assert_eq!(history.count(&Filter::default()), Ok(1));
    assert_eq!(history.tallies(&Filter::default()), Ok(vec![]));
}

#[test]
fn a_name_is_one_person_in_any_case_and_however_its_accents_were_typed() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let names = ["José", "JOSÉ", "jose\u{301}", "Jose", "Straße", "STRASSE"];
    let game = |name| format!("game: snort:size=1\nperson: {name}\nbot: mcts\nmoves: a1\n");
    import(&mut history, &names.map(game).concat());
    let tallies = history.tallies(&Filter::default()).unwrap();
    assert_eq!(tallies.iter().map(|it| it.results[0]).collect::<Vec<_>>(), [1, 3, 2]);
    assert_eq!(history.count(&Filter { player: Some("JOSÉ".into()), ..Filter::default() }), Ok(3));
}

#[test]
fn an_adaptive_opponent_follows_each_persons_own_results() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let bot = "bot: adaptive:strength=300,step=40";
    let games = format!(
        "game: snort:size=1\nperson: Ana\n{bot}\nmoves: a1\ngame: snort:size=1\n{bot}\nperson: Luis\nmoves: a1"
    );
    import(&mut history, &games);
    let mut next = |game, name| {
        let mut table = crate::table(&format!("game: {game}\nperson: {name}\nbot: adaptive"));
        history.adapt(&mut table, None);
        table.players()[1].strength().unwrap().hundredths
    };
    assert_eq!([next("snort", "ana"), next("snort", "Luis")], [340, 260]);
    assert_eq!([next("lasca", "Ana"), next("snort", "Rui")], [200, 200]);
}
