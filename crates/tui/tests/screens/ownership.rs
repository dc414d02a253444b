//! A running game has one owner.

use ludoteca_store::{Save, Slot, Snapshot, TableState, Visitor};
use ludoteca_table::read_records;

use crate::harness::Harness;

#[test]
fn a_second_window_cannot_continue_a_game_until_the_first_leaves_it() {
    let mut first = Harness::playing("game: snort\nperson: Ana\nperson: Luis");
    let mut second = first.keys("a1\n").another();
    // From Continue, from History and from a replay.
    for keys in ["2\n", "\nq3c", "\n\nc"] {
        let screen = second.keys(keys).screen();
        assert!(screen.contains("being played in another window"), "{screen}");
    }
    first.keys("q");
    assert_eq!(second.keys("\ncc3\n").stored_moves(), "a1 c3");
    assert!(first.keys("2\n").screen().contains("being played in another window"));
}

#[test]
fn a_rematch_lets_go_of_the_last_game() {
    let mut first = Harness::playing("game: snort\nperson: Ana\nperson: Luis");
    let mut second = first.keys("a1\nNy").another();
    assert!(second.keys("2\n").screen().contains("O to move"));
}

#[test]
fn a_game_between_visitors_is_not_listed_under_continue_and_cannot_be_taken() {
    let mut harness = Harness::new();
    let game = read_records("game: snort\nperson: Ana\nperson: Luis\nmoves: a1").next().unwrap();
    let visitors = vec![Visitor(1), Visitor(2)];
    let table = Some(TableState { code: "code".into(), visitors, ..TableState::default() });
    let snapshot = Some(Snapshot::new(&game.unwrap()));
    harness.history().save_all([Save { slot: Slot::default(), snapshot, table }]).unwrap();
    assert!(harness.keys("2").screen().contains("There is nothing here yet."));
    assert!(harness.keys("q3c").screen().contains("being played by visitors"));
}
