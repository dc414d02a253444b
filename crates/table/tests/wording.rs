//! What a table says of its seats, its options and its end.

use ludoteca_core::Seat;
use ludoteca_table::{Language, Table, catalog, read_records};

const ENGLISH: Language = Language::ENGLISH;

fn table(record: &str) -> Table {
    read_records(record).next().unwrap().unwrap()
}

#[test]
fn an_ending_by_the_rules_gives_its_reason() {
    let lasca =
        |position: &str, moves: &str| format!("lasca\nposition: {position}\nmoves: {moves}");
    let to_and_fro = "g1-f2 a7-b6 f2-g1 b6-a7 ".repeat(2);
    let fours = "moves: a1 b1 a2 b2 a3 b3 a4 b4 a5";
    let endings = [
        ("snort:size=3\nmoves: a1 c3 c1 a3 b2".into(), "O had nowhere left to play"),
        (
            lasca("B,-,-,-/-,-,-/-,-,-,-/-,-,-/-,-,-,-/-,-,-/-,-,-,W w", &to_and_fro),
            "the same position occurred three times",
        ),
        (
            lasca("b,-,-,-/-,-,-/W,w,-,-/-,-,-/-,-,-,-/-,-,-/-,-,-,W w", "a5-b6"),
            "Black was blocked, and had no move left",
        ),
        (
            lasca("-,-,-,-/-,-,-/-,-,-,-/-,-,-/-,-,-,-/b,-,-/w,-,-,- w", "a1xc3"),
            "Black had no column left",
        ),
        (format!("gomoku\n{fours}"), "Black made 5 in a row, from a1 to a5"),
        (
            format!("gomoku:last-turn=true\n{fours} b5"),
            "Black made five, and so did White on the last turn",
        ),
        (
            format!("gomoku:last-turn=true\n{fours} h8"),
            "Black made five, and White did not make five on the last turn",
        ),
        (
            "gomoku\nposition: xxoox/ooxxo/xxoox/ooxxo/xxoo. x\nmoves: e1".into(),
            "the board is full",
        ),
        (
            "gomoku:rule=renju\nposition: xxx.xx/oooxoo/xxooxx/ooxxoo/xxooxx/ooxxo. o\nmoves: f1"
                .into(),
            "every empty point is forbidden to Black",
        ),
        ("mines\nposition: 1?? 1\nmoves: b1".into(), "a mine was opened on b1"),
        (
            "mines\nposition: 1?? 1\nmoves: flag:c1 b1".into(),
            "a mine was opened on b1, and the flag on c1 was wrong",
        ),
    ];
    for (record, reason) in endings {
        let table = table(&format!("game: {record}"));
        let message = table.end_reason().unwrap_or_else(|| panic!("{record}"));
        assert_eq!(ENGLISH.say(&message), reason);
        assert!(Language::ALL.iter().all(|it| !it.say(&message).contains(['{', '$'])));
        assert_eq!(table.at(table.movers().len() - 1).end_reason(), None, "{record}");
    }
}

/// Why the game ends, if each seat always plays its first legal move.
fn reason_after_first_moves(record: &str) -> Option<String> {
    let mut table = table(record);
    while let Some(seat) = table.turn().seat() {
        table.play(&table.sight(Some(seat)).legal()[0]).unwrap();
    }
    table.end_reason().map(|reason| ENGLISH.say(&reason))
}

#[test]
fn a_last_deal_that_counts_double_says_so() {
    let reason = reason_after_first_moves("game: brisca:match=2,double=1\nseed: 1");
    assert!(reason.unwrap().ends_with("the last deal counted as 2"));
}

#[test]
fn a_level_deal_that_counts_for_the_first_seat_says_so() {
    let deal = |seed| format!("game: brisca:match=off,tie=seat0\nseed: {seed}");
    let reason = (0..1_000).find_map(|seed| reason_after_first_moves(&deal(seed)));
    assert_eq!(reason.unwrap(), "the points were level, and such a deal counts for South");
}

/// Plays on to move 100 without a third repetition. Each side stays in its own half.
fn hundred_quiet_moves(table: &Table) -> Option<Table> {
    let Some(seat) = table.turn().seat() else {
        return (table.movers().len() == 100).then(|| table.clone());
    };
    table.sight(Some(seat)).legal().iter().filter(|it| !it.ends_with('4')).find_map(|step| {
        let mut table = table.clone();
        table.play(step).unwrap();
        hundred_quiet_moves(&table)
    })
}

#[test]
fn a_lasca_game_without_progress_says_so() {
    let start = "game: lasca\nposition: B,-,-,B/-,-,-/-,-,-,-/-,-,-/-,-,-,-/-,-,-/W,-,-,W w";
    let table = hundred_quiet_moves(&table(start)).unwrap();
    let reason = ENGLISH.say(&table.end_reason().unwrap());
    assert!(reason.ends_with("moves in a row with no capture and no soldier move"), "{reason}");
}

#[test]
fn the_sides_of_cats_and_dogs_are_cats_and_dogs() {
    let mut table = table("game: snort:cats-and-dogs\nmoves: d4");
    assert_eq!(ENGLISH.say(&table.status()), "Dogs to move");
    let notes: Vec<_> =
        table.sight(None).diagram().notes.iter().map(|it| ENGLISH.say(it)).collect();
    assert!(notes.iter().any(|note| note.contains("the first dog outside it")));
    assert_eq!(table.play("c4").unwrap_err().to_string(), "c4 is next to the cat on d4");
    table.end(ludoteca_table::Ending::Resignation(Seat::SECOND)).unwrap();
    assert_eq!(ENGLISH.say(&table.status()), "Cats win: Dogs resigned");

    let second = |spec, seats| ENGLISH.say(&catalog::seat_name(spec, Seat::SECOND, seats));
    let names = [second("snort:cats-and-dogs", 2), second("snort", 2), second("brisca", 4)];
    assert_eq!(names, ["Dogs", "O", "East"]);
}

#[test]
fn options_are_told_in_the_words_of_the_menus() {
    assert_eq!(catalog::describe("brisca:match=off", ENGLISH), "Brisca (A single deal)");
    let refusal = read_records("game: mines:mines=80").next().unwrap().err().unwrap();
    assert!(refusal.to_string().ends_with("not 80, when the first square opens an area"));
}

#[test]
fn a_sentence_names_a_minesweeper_move_without_its_code() {
    let table = table("game: mines\nposition: 1??/???/??? 1\nmoves: flag:b3");
    let name = |text| {
        let played = table.position().move_name(text).unwrap();
        ENGLISH.say(&ludoteca_core::msg!("coach-play").with("move", played))
    };
    assert_eq!([name("flag:b3"), name("chord:a3")], ["play b3", "play the chord on a3"]);
}
