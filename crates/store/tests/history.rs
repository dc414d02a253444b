//! Storing games, and what is done with a file that cannot be trusted.

use std::fs;
use std::path::PathBuf;

use ludoteca_store::{Error, Filter, History, Listing};
use ludoteca_table::{Table, read_records};
use tempfile::TempDir;

fn place() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/history.sqlite");
    (folder, path)
}

fn table(text: &str) -> Table {
    read_records(text).next().unwrap().unwrap()
}

fn rows<T: Listing>(rows: Result<Vec<T>, Error>) -> Vec<String> {
    rows.unwrap().iter().map(|row| row.cells().join("|")).collect()
}

#[test]
fn a_game_is_stored_once_it_has_begun_and_comes_back_whole() {
    let (_folder, path) = place();
    let (mut history, mut slot) = (History::at(path.clone()), None);
    let mut game = table("game: mines\nperson: Inês\nseed: 18446744073709551615");
    history.save(&mut slot, &game).unwrap();
    assert!(slot.is_none() && !path.exists());
    for text in ["e5", "flag:a1"] {
        let _ = game.play(text);
        history.save(&mut slot, &game).unwrap();
    }
    let (loaded, loaded_slot) = History::at(path).load(1).unwrap();
    assert_eq!((loaded.record(), Some(loaded_slot)), (game.record(), slot));
    assert_eq!(history.count(&Filter::default()), Ok(1));
}

#[test]
fn two_programs_that_go_on_with_one_game_lose_neither_line() {
    let (_folder, path) = place();
    History::at(path.clone()).save(&mut None, &table("game: gomoku\nmoves: h8")).unwrap();
    let opened = [0, 1]
        .map(|_| History::at(path.clone()))
        .map(|mut history| (history.load(1).unwrap(), history));
    for (((mut game, slot), mut history), text) in opened.into_iter().zip(["a1", "b2"]) {
        game.play(text).unwrap();
        history.save(&mut Some(slot), &game).unwrap();
    }
    let moves = |id| History::at(path.clone()).load(id).unwrap().0.record().moves.join(" ");
    assert_eq!([moves(1), moves(2)], ["h8 a1", "h8 b2"]);
}

#[test]
fn undoing_the_end_of_a_game_leaves_its_result() {
    let (_folder, path) = place();
    let (mut history, mut game, mut slot) =
        (History::at(path), table("game: snort:size=3x1\nmoves: a1 c1"), None);
    for _ in 0..2 {
        history.save(&mut slot, &game).unwrap();
        history.save(&mut slot, &game).unwrap();
        game.undo();
    }
    let games = history.list(&Filter::default(), 0, 9).unwrap();
    assert_eq!(
        games.iter().map(|game| (game.plies, game.outcome.is_some())).collect::<Vec<_>>(),
        [(1, false), (2, true)]
    );
}

#[test]
fn an_old_backup_of_a_game_that_has_gone_on_is_not_stored_beside_it() {
    let (_folder, path) = place();
    let game = |moves| format!("game: gomoku\nstarted: 2026-01-01T00:00:00Z\nmoves: {moves}\n");
    let imported = History::at(path)
        .import(None, read_records(&["a1 a2", "a1", "a1 b2"].map(game).concat()))
        .unwrap()
        .unwrap();
    assert_eq!((imported.stored.len(), imported.known), (2, 1));
}

#[test]
fn programs_that_start_together_on_a_new_history_all_save() {
    let (_folder, path) = place();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                let (mut history, mut game, mut slot) =
                    (History::at(path.clone()), table("game: gomoku"), None);
                for row in 1..=8 {
                    game.play(&format!("a{row}")).unwrap();
                    history.save(&mut slot, &game).unwrap();
                }
            });
        }
    });
    let games = History::at(path).list(&Filter::default(), 0, 99).unwrap();
    assert_eq!(games.iter().map(|game| game.plies).collect::<Vec<_>>(), [8; 6]);
}

#[test]
fn an_import_stores_each_game_once_and_nothing_if_one_is_bad() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let good = "game: snort\nmoves: a1\ngame: snort\nmoves: a2\nGAME: Snort\nmoves: 1. A1\n";
    assert!(
        history
            .import(None, read_records(&format!("{good}game: snort\nmoves: a0")))
            .unwrap()
            .is_err()
    );
    assert_eq!(history.count(&Filter::default()), Ok(0));
    let [first, second] =
        [0, 1].map(|_| history.import(None, read_records(good)).unwrap().unwrap());
    assert_eq!(
        (first.stored, first.known, second.stored, second.known),
        (vec![1, 2], 1, vec![], 3)
    );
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
    history.import(None, read_records(games)).unwrap().unwrap();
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
        Filter { game: Some("snort".into()), ..Filter::default() },
    ];
    assert_eq!(filters.map(count), [1, 2, 4]);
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
    history.import(None, read_records(&games.concat())).unwrap().unwrap();
    let times = rows(history.best_times(&Filter::default()));
    let figures: Vec<&str> = times.iter().map(|row| row.split_once("Ana|").unwrap().1).collect();
    assert_eq!(
        figures,
        ["2.00|2|1.00|100%|3|", "4.00|2|0.50|50%|1|", "0.50|2|4.00|100%|2|assisted"]
    );
}

#[test]
fn a_file_that_is_damaged_foreign_or_newer_is_named_and_left_untouched() {
    let (_folder, path) = place();
    History::at(path.clone()).save(&mut None, &table("game: gomoku\nmoves: h8")).unwrap();
    let sound = fs::read(&path).unwrap();
    let patched =
        |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    let damaged = Error::Damaged { path: path.clone() };
    // In SQLite's header, the user's version is at byte 60 and the application's number at 68.
    for (bytes, error) in [
        (b"somebody's notes, which are no database".to_vec(), &damaged),
        (sound[..sound.len() / 2].to_vec(), &damaged),
        (patched(4096, &[0xff; 64]), &damaged),
        (patched(68, &[0; 4]), &damaged),
        (patched(60, &[0, 0, 0, 99]), &Error::Newer { path: path.clone() }),
    ] {
        fs::write(&path, &bytes).unwrap();
        let mut history = History::at(path.clone());
        assert_eq!(history.save(&mut None, &table("game: snort\nmoves: a1")).as_ref(), Err(error));
        assert!(
            history.count(&Filter::default()).unwrap_err().to_string().contains("history.sqlite")
        );
        drop(history);
        assert!(fs::read(&path).unwrap() == bytes);
    }
}
