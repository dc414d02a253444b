//! A running game has one owner.

use ludoteca_store::{Error, Filter, History, Save, Slot, Snapshot, TableState, Visitor};
use ludoteca_table::Table;

use crate::{lines, place, table};

fn at_table(game: &Table, slot: &Slot, visitors: &[u128], is_owners: bool) -> [Save; 1] {
    let visitors = visitors.iter().copied().map(Visitor).collect();
    let (code, state) = (game.record().moves[0].clone(), "{}".to_owned());
    let table = TableState { code, state, visitors, is_owners, ..TableState::default() };
    [Save { slot: slot.clone(), snapshot: Some(Snapshot::new(game)), table: Some(table) }]
}

#[test]
fn a_game_that_one_terminal_plays_is_refused_to_another_until_it_is_left() {
    let (_folder, path) = place();
    let (mut first, mut second, slot) =
        (History::at(path.clone()), History::at(path), Slot::default());
    first.save(&slot, &table("game: gomoku\nmoves: h8")).unwrap();
    assert_eq!(second.claim(1).err(), Some(Error::InUse(1)));
    assert_eq!(second.require_unowned(1), Err(Error::InUse(1)));
    drop(slot);
    let claimed = second.claim(1).unwrap();
    assert_eq!(first.claim(1).err(), Some(Error::InUse(1)));
    drop(claimed);
    assert_eq!(first.require_unowned(1), Ok(()));
}

#[test]
fn a_game_between_visitors_stays_at_its_table() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    for (text, visitors, is_owners) in
        [("a1", &[1, 2][..], true), ("b1", &[1], false), ("c1", &[1], true)]
    {
        let game = table(&format!("game: gomoku\nmoves: {text}"));
        history.save_all(at_table(&game, &Slot::default(), visitors, is_owners)).unwrap();
    }
    assert_eq!(history.claim(1).err(), Some(Error::AtTable(1)));
    let own = history.list(&Filter { own: true, ..Filter::default() }, 0, 9).unwrap();
    assert_eq!(own.iter().map(|game| game.id).collect::<Vec<_>>(), [3]);
}

#[test]
fn a_table_whose_game_a_terminal_has_taken_saves_no_twin() {
    let (_folder, path) = place();
    let (mut history, slot) = (History::at(path), Slot::default());
    let mut game = table("game: gomoku\nmoves: h8");
    history.save_all(at_table(&game, &slot, &[1], false)).unwrap();
    let _claimed = history.claim(1).unwrap();
    game.play("a1").unwrap();
    history.save_all(at_table(&game, &slot, &[1], false)).unwrap();
    assert!(slot.is_superseded());
    assert_eq!((lines(&mut history), history.table("h8")), (vec!["h8".to_owned()], Ok(None)));
}
