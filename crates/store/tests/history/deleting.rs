//! Removing games.

use std::fs;

use ludoteca_store::{Error, Filter, History, Save, Slot, Snapshot, TableState, Visitor};

use crate::{import, lines, place, table};

#[test]
fn games_are_deleted_all_or_none_and_leave_nothing_in_the_file() {
    let (_folder, path) = place();
    let mut history = History::at(path.clone());
    let game = |name| format!("game: snort:size=1\nperson: {name}\nbot: mcts\nmoves: a1\n");
    import(&mut history, &["Ana", "Bartholomew", "Cy"].map(game).concat());
    assert_eq!(history.delete(None, &[2, 9]), Err(Error::NoSuchGame(9)));
    assert_eq!(history.count(&Filter::default()), Ok(3));
    history.delete(None, &[2, 3]).unwrap();
    assert_eq!(history.tallies(&Filter::default()).unwrap().len(), 1);
    // No number is used twice.
    assert_eq!(import(&mut history, &game("Di")).stored, [4]);
    drop(history);
    assert!(!String::from_utf8_lossy(&fs::read(path).unwrap()).contains("Bartholomew"));
}

#[test]
fn a_deleted_game_comes_back_only_if_it_is_played_on() {
    let (_folder, path) = place();
    let (mut history, slot) = (History::at(path), Slot::default());
    let mut game = table("game: gomoku\nmoves: h8");
    history.save(&slot, &game).unwrap();
    history.delete(None, &[1]).unwrap();
    history.save(&slot, &game).unwrap();
    assert!(lines(&mut history).is_empty());
    game.play("i9").unwrap();
    history.save(&slot, &game).unwrap();
    assert_eq!(lines(&mut history), ["h8 i9"]);
}

#[test]
fn a_game_between_visitors_stays_until_both_have_deleted_it() {
    let (_folder, path) = place();
    let (mut history, [ana, bo, stranger]) = (History::at(path), [1, 2, 3].map(Visitor));
    let (code, state) = ("code".to_owned(), "{}".to_owned());
    let save = Save {
        slot: Slot::default(),
        snapshot: Some(Snapshot::new(&table("game: gomoku\nmoves: h8"))),
        table: Some(TableState { code, state, visitors: vec![ana, bo], ..TableState::default() }),
    };
    history.save_all([save.clone()]).unwrap();
    assert_eq!(history.delete(Some(stranger), &[1]), Err(Error::NoSuchGame(1)));
    assert_eq!(history.delete(Some(ana), &[1]), Ok(vec![]));
    let seen = |it| history.count(&Filter { visitor: Some(it), ..Filter::default() }).unwrap();
    assert_eq!([ana, bo].map(seen), [0, 1]);
    assert_eq!(history.delete(Some(bo), &[1]), Ok(vec!["code".to_owned()]));
    // The table may still be open, and be saved once more.
    history.save_all([save]).unwrap();
    assert_eq!((history.count(&Filter::default()), history.table("code")), (Ok(0), Ok(None)));
}
