//! Saving games as they are played, and keeping those that cannot be saved.

use std::fs;
use std::time::{Duration, Instant};

use ludoteca_core::{Ending, Seat};
use ludoteca_store::{Filter, History, Slot};
use ludoteca_table::{Language, Record};

use crate::{import, lines, place, table};

#[test]
fn a_game_is_stored_once_it_has_begun_and_comes_back_whole() {
    let (_folder, path) = place();
    let (mut history, slot) = (History::at(path.clone()), Slot::default());
    let mut game = table("game: mines\nperson: Inês\nseed: 18446744073709551615");
    history.save(&slot, &game).unwrap();
    assert!(slot.id().is_none() && !path.exists());
    for text in ["e5", "flag:a1"] {
        let _ = game.play(text);
        history.save(&slot, &game).unwrap();
    }
    let (loaded, loaded_slot) = History::at(path).load(1).unwrap();
    assert!(loaded.record().uuid.is_some());
    assert_eq!(&Record { uuid: None, ..loaded.record().clone() }, game.record());
    assert_eq!([loaded_slot.id(), slot.id()], [Some(1); 2]);
    assert_eq!(history.count(&Filter::default()), Ok(1));
}

#[test]
fn two_programs_that_go_on_with_one_game_lose_neither_line() {
    let (_folder, path) = place();
    History::at(path.clone()).save(&Slot::default(), &table("game: gomoku\nmoves: h8")).unwrap();
    let opened = [0, 1]
        .map(|_| History::at(path.clone()))
        .map(|mut history| (history.load(1).unwrap(), history));
    for (((mut game, slot), mut history), text) in opened.into_iter().zip(["a1", "b2"]) {
        game.play(text).unwrap();
        history.save(&slot, &game).unwrap();
    }
    let moves = |id| History::at(path.clone()).load(id).unwrap().0.record().moves.join(" ");
    assert_eq!([moves(1), moves(2)], ["h8 a1", "h8 b2"]);
}

#[test]
fn undoing_the_end_of_a_game_leaves_its_result() {
    let (_folder, path) = place();
    let (mut history, mut game, slot) =
        (History::at(path), table("game: snort:size=3x1\nmoves: a1 c1"), Slot::default());
    for _ in 0..2 {
        history.save(&slot, &game).unwrap();
        history.save(&slot, &game).unwrap();
        game.undo();
    }
    let games = history.list(&Filter::default(), 0, 9).unwrap();
    assert_eq!(
        games.iter().map(|game| (game.plies, game.outcome.is_some())).collect::<Vec<_>>(),
        [(1, false), (2, true)]
    );
}

#[test]
fn programs_that_start_together_on_a_new_history_all_save() {
    let (_folder, path) = place();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                let (mut history, mut game, slot) =
                    (History::at(path.clone()), table("game: gomoku"), Slot::default());
                for row in 1..=8 {
                    game.play(&format!("a{row}")).unwrap();
                    history.save(&slot, &game).unwrap();
                }
            });
        }
    });
    let games = History::at(path).list(&Filter::default(), 0, 99).unwrap();
    assert_eq!(games.iter().map(|game| game.plies).collect::<Vec<_>>(), [8; 6]);
}

#[test]
fn a_hint_from_another_program_is_kept_by_the_one_that_plays() {
    let (_folder, path) = place();
    let (mut playing, slot) = (History::at(path.clone()), Slot::default());
    let mut game = table("game: gomoku\nperson: Ana\nbot: level1\nmoves: h8 h9");
    playing.save(&slot, &game).unwrap();
    let mut other = History::at(path);
    other.count_hint(1).unwrap();
    assert_eq!(other.load(1).unwrap().0.record().hints, 1);
    game.play("a1").unwrap();
    game.end(Ending::Resignation(Seat(1))).unwrap();
    playing.save(&slot, &game).unwrap();
    other.count_hint(1).unwrap();
    assert_eq!(lines(&mut other), ["h8 h9 a1"]);
    assert_eq!(other.load(1).unwrap().0.record().hints, 1);
    assert_eq!(other.tallies(&Filter::default()).unwrap()[0].assisted, 1);
}

/// A history whose saves fail, since a folder stands where its file should be.
fn blocked(path: &std::path::Path) -> History {
    fs::create_dir_all(path).unwrap();
    History::at(path.to_owned())
}

#[test]
fn games_that_ended_while_saves_failed_are_stored_with_the_next_save() {
    let (_folder, path) = place();
    let (mut history, slot) = (blocked(&path), Slot::default());
    let mut game = table("game: snort:size=3x1");
    for text in ["a1", "c1"] {
        game.play(text).unwrap();
        assert!(history.save(&slot, &game).is_err());
    }
    game.undo();
    assert!(history.save(&slot, &game).is_err());
    fs::remove_dir(&path).unwrap();
    history.another().save(&Slot::default(), &table("game: gomoku\nmoves: h8")).unwrap();
    assert_eq!(lines(&mut history), ["a1 c1", "a1", "h8"]);
    assert_eq!(slot.id(), Some(2));
    assert!(history.rescue().is_none());
}

#[test]
fn a_failed_save_is_tried_again_without_another_move() {
    let (_folder, path) = place();
    let (mut history, slot) = (blocked(&path), Slot::default());
    assert!(history.save(&slot, &table("game: gomoku\nmoves: h8")).is_err());
    fs::remove_dir(&path).unwrap();
    let began = Instant::now();
    while slot.id().is_none() {
        assert!(began.elapsed() < Duration::from_secs(60), "it was never saved");
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(lines(&mut history), ["h8"]);
}

#[test]
fn games_that_stay_unsaved_are_written_to_a_file_that_imports() {
    let (_folder, path) = place();
    let mut history = blocked(&path);
    for moves in ["a1 c1", "a1"] {
        let game = table(&format!("game: snort:size=3x1\nmoves: {moves}"));
        assert!(history.save(&Slot::default(), &game).is_err());
    }
    let rescue = history.rescue().unwrap();
    let file = rescue.file.clone().unwrap();
    assert!(rescue.report(Language::ENGLISH).starts_with("2 games could not be saved"));
    assert!(rescue.report(Language::ENGLISH).ends_with(file.to_str().unwrap()));
    fs::remove_dir(&path).unwrap();
    import(&mut history, &fs::read_to_string(file).unwrap());
    assert_eq!(lines(&mut history), ["a1 c1", "a1"]);
}

#[test]
fn a_game_that_no_file_will_take_is_left_to_be_printed() {
    let (_folder, path) = place();
    fs::write(path.parent().unwrap(), "a file, where the folder should be").unwrap();
    let mut history = History::at(path);
    assert!(history.save(&Slot::default(), &table("game: gomoku\nmoves: h8 i9")).is_err());
    assert!(history.rescue().unwrap().report(Language::ENGLISH).contains("\nmoves: h8 i9\n"));
}

#[test]
fn moves_reach_the_file_itself_while_the_program_runs() {
    let (folder, path) = place();
    let mut history = History::at(path.clone());
    history.save(&Slot::default(), &table("game: gomoku\nmoves: h8")).unwrap();
    // A checkpoint syncs the log and then the file. A copy without the log shows that there was one.
    let began = Instant::now();
    for copy in (0..).map(|number| folder.path().join(format!("{number}.sqlite"))) {
        fs::copy(&path, &copy).unwrap();
        if History::at(copy).count(&Filter::default()) == Ok(1) {
            break;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "there was no checkpoint");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[cfg(unix)]
#[test]
fn no_other_user_can_read_the_history() {
    use std::os::unix::fs::PermissionsExt;

    let (_folder, path) = place();
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    for _ in ["new", "as release 0.1 left it"] {
        let mut history = History::at(path.clone());
        history.save(&Slot::default(), &table("game: brisca\nending: resignation 0")).unwrap();
        let files = ["sqlite", "sqlite-wal", "sqlite-shm"].map(|it| path.with_extension(it));
        assert_eq!(files.map(|file| mode(&file)), [0o600; 3]);
        assert_eq!(mode(path.parent().unwrap()), 0o700);
        drop(history);
        fs::set_permissions(&path, PermissionsExt::from_mode(0o644)).unwrap();
    }
}
