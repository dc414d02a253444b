//! Undo, endings and records.

use ludoteca_core::{Outcome, Seat, Seed, Turn};
use ludoteca_table::{Ending, Occupant, Record, Table, read_records};

fn read(text: &str) -> Result<Vec<Record>, String> {
    let records = read_records(text).map(|table| table.map(|table| table.record().clone()));
    records.collect::<Result<_, _>>().map_err(|error| error.to_string())
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_redo_returns() {
    let mut table = read_records("game: gomoku\nperson: A\nbot: random\nmoves: a1 b1 c1 d1")
        .next()
        .unwrap()
        .unwrap();
    assert!(table.undo() && table.undo() && !table.undo());
    assert!(table.redo());
    assert_eq!((table.record().moves.join(" "), table.record().undos), ("a1 b1".into(), 2));
    table.play("h8").unwrap();
    assert!(!table.redo());
}

#[test]
fn moves_that_are_played_again_keep_their_times() {
    let record = "game: gomoku\nperson:\nbot: random\nmoves: a1 b1 c1 d1\ntimes: 5 6 7 8";
    let mut table = read_records(record).next().unwrap().unwrap();
    assert!(table.undo() && table.undo() && table.redo() && table.redo());
    assert_eq!(table.record().times, [5, 6, 7, 8]);
}

#[test]
fn a_move_is_timed_whether_or_not_those_before_it_were() {
    for (times, expected) in [("", [0, 0, 7]), ("times: 5 6", [5, 6, 7])] {
        let record = format!("game: gomoku\nmoves: a1 b1\n{times}");
        let mut table = read_records(&record).next().unwrap().unwrap();
        table.play_timed("c1", std::time::Duration::from_millis(7)).unwrap();
        assert_eq!(table.record().times, expected);
    }
}

#[test]
fn a_resigned_game_takes_no_more_moves() {
    let mut table = Table::open(Record::new("lasca")).unwrap();
    table.end(Ending::Resignation(Seat(0))).unwrap();
    assert_eq!(table.turn(), Turn::Over(Outcome::win(Seat(1))));
    assert_eq!(table.play("c3-d4").unwrap_err().to_string(), "the game is over");
}

#[test]
fn a_deal_with_enough_points_counts_twice() {
    let deals_won = |game: &str| {
        let mut table = Table::open(Record::seeded(game, Seed(1))).unwrap();
        for _ in 0..40 {
            table.play(&table.sight(table.turn().seat()).legal()[0]).unwrap();
        }
        let scene = table.sight(None).scene();
        let best = |key: &str| {
            scene[key].as_array().unwrap().iter().filter_map(|n| n.as_u64()).max().unwrap()
        };
        (best("last_deal"), best("deals"))
    };
    let (points, _) = deals_won("brisca");
    assert_eq!(deals_won(&format!("brisca:double={points}")), (points, 2));
    assert_eq!(deals_won(&format!("brisca:double={}", points + 1)), (points, 1));
}

#[test]
fn a_record_keeps_every_field() {
    let record = Record {
        layout: Some("*../.../..*".into()),
        players: vec![Occupant::Person("Inês: 2nd #1".into())],
        started: Some("2026-03-14T15:09:00Z".parse().unwrap()),
        note: Some("after lunch".into()),
        moves: ["flag:a3", "b2"].into_iter().chain(["flag:c1"; 40]).map(String::from).collect(),
        times: vec![1234; 42],
        undos: 1,
        hints: 2,
        wasted_clicks: 3,
        ending: Some(Ending::Time(Seat(0))),
        outcome: Some(Outcome::NO_WINNER),
        ..Record::seeded("mines:size=3,mines=2,start=any", Seed(u64::MAX))
    };
    assert_eq!(read(&format!("{record}\n{record}")), Ok(vec![record.clone(), record]));
}

#[test]
fn a_record_reads_the_same_however_it_was_typed() {
    let clean =
        read("ludoteca: 1\ngame: lasca\nperson: Ana\nbot: mcts\nmoves: c3-d4 e5xc3 b2xd4\n");
    for text in [
        "My best game\r\n\r\nGAME : Lasca\r\nPerson: Ana \r\nBot:mcts\r\nMoves:\r\n1. C3-D4, e5xc3\r\n\r\n2. 5-9-13",
        "Played: last Sunday\n# at home\n  game:lasca\nperson:Ana\nbot:mcts\nmoves: c3-d4;e5xc3;\tb2xd4",
    ] {
        assert_eq!(read(text), clean, "{text}");
    }
}

#[test]
fn a_bad_record_is_refused_with_its_line_and_cause() {
    for (text, message) in [
        (
            "game: lasca\nmoves: c3-d4\n\n  a5-b4",
            "line 4: move 2 (a5-b4): a capture is compulsory: e5xc3",
        ),
        (
            "game: lasca\nmoves: c3-d4\nseeed: 3",
            "line 3: a record has no field 'seeed' (did you mean seed?)",
        ),
        ("sed: 5\ngame: brisca", "line 1: a record has no field 'sed'"),
        ("ludoteca: 3\ngame: lasca", "line 1: this record is of version 3"),
        ("\nmoves: c3-d4", "line 2: the record does not name its game"),
        ("game: lasca\nseed: x", "line 2: seed must be a whole number, not 'x'"),
        ("game: snort\nposition: xo x", "line 2: enemy stones may not touch"),
        ("game: lasca\nwinners: 0", "line 2: the moves do not give these winners"),
        ("game: lasca\nending: time 3", "line 2: there is no seat 3"),
        ("game: lasca\ntimes: 5", "line 2: there are 1 times for 0 moves"),
        ("game: lasca\nmoves:\nmoves:", "line 3: moves was already given on line 2"),
        ("game: mines\nlayout: *.", "line 2: the position is 2x1, but the game is 9x9"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_name_cannot_break_a_line_or_send_an_escape_code() {
    let players = vec![Occupant::Person("A\u{1b}[2J\nwinners: 0".into())];
    let text = Record { players, ..Record::seeded("mines", Seed(0)) }.to_string();
    assert_eq!(read(&text).unwrap()[0].players[0].name(), "A\u{fffd}[2J winners: 0");
}

#[test]
fn the_click_that_laid_the_mines_cannot_be_taken_back() {
    let mut table = Table::open(Record::new("mines:expert,guess=never")).unwrap();
    ["flag:a1", "h8", "flag:a1"].into_iter().for_each(|text| _ = table.play(text).unwrap());
    assert_eq!([table.undo(), table.undo()], [true, false]);
}

#[test]
fn a_title_tells_the_options_in_words() {
    let specs = ["gomoku:size=19,rule=renju,last-turn=true", "mines:expert", "snort:cats-and-dogs"];
    assert_eq!(
        specs
            .map(|spec| ludoteca_table::catalog::describe(spec, ludoteca_table::Language::ENGLISH)),
        ["Renju 19x19 (Last turn)", "Minesweeper (Expert)", "Cats and Dogs"]
    );
}

#[test]
fn a_game_stops_at_the_limit_of_moves_and_a_longer_record_is_refused() {
    let text = |moves| format!("game: mines\nmoves: {}", "flag:a1 ".repeat(moves));
    let read = |text: &str| ludoteca_table::read_records(text).next().unwrap();
    let mut table = read(&text(Record::MAX_MOVES)).unwrap();
    assert_eq!(table.play("a2").unwrap_err().0.id(), "too-many-moves");
    assert!(read(&table.record().to_string()).is_ok());
    let refusal = |text: String| read(&text).err().unwrap().to_string();
    assert!(refusal(text(Record::MAX_MOVES + 1)).contains("200000 moves"));
    assert!(refusal(format!("game: snort\nnote: {}", "a".repeat(65_000_000))).contains("64 MB"));
}

#[test]
fn a_clone_of_a_position_is_played_on_by_itself() {
    let table = Table::open(Record::new("gomoku")).unwrap();
    let mut position = table.position().clone();
    assert_eq!(position.play("H8").unwrap(), "h8");
    let stones =
        |it: &ludoteca_table::Position| it.sight(None).position().unwrap().matches("x.").count();
    assert_eq!([stones(table.position()), stones(&position)], [0, 1]);
}
