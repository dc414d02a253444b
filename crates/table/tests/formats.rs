//! SGF, `.psq` and Lasca's list of moves.

use ludoteca_table::{Record, export, read_games};

fn read(text: &str) -> Result<Vec<Record>, String> {
    let games = read_games(text).map(|table| table.map(|table| table.record().clone()));
    games.collect::<Result<_, _>>().map_err(|error| error.to_string())
}

/// What every format keeps of a game.
fn gist(text: &str) -> String {
    let Record { game, position, moves, players, outcome, .. } = read(text).unwrap().remove(0);
    let names: Vec<_> = players.iter().map(|player| player.name()).collect();
    format!(
        "{game} {position:?} {} {names:?} {:?}",
        moves.join(" "),
        outcome.map(|o| o.winners().collect::<Vec<_>>())
    )
}

#[test]
fn a_game_comes_back_from_each_format_that_can_hold_it() {
    let people = "person: Ana [1] \\ (;x)\nperson: Inês\n";
    for (record, formats) in [
        ("game: gomoku\nmoves: a1 a9 b1 b9 c1 c9 d1 d9 e1", &["sgf", "psq"][..]),
        (
            "game: gomoku:size=32x6,rule=exact\nmoves: a1 af6 b1 c6 c1 e6 e1 g6 f1 i6 d1 aa2",
            &["sgf", "psq"],
        ),
        ("game: gomoku:spectrum\nmoves: p12 af1\nending: time 1", &["sgf"]),
        ("game: gomoku\nposition: x..../.o.../...../...../....x o\nmoves: c3 c4", &["sgf"]),
        ("game: lasca:single\nmoves: c3-d4 e5xc3 b2xd4\nending: resignation 0", &["moves"]),
    ] {
        let text = format!("{record}\n{people}");
        for format in formats {
            assert_eq!(
                gist(&export(&read(&text).unwrap()[0], format).unwrap()),
                gist(&text),
                "{format}"
            );
        }
    }
}

#[test]
fn each_format_reads_the_same_however_it_was_saved() {
    let gomoku = gist("game: gomoku\nperson: A\nperson: B\nmoves: a15 c14");
    for text in [
        "(;FF[4]GM[4]SZ[15]PB[A]PW[B];B[aa];W[cb])",
        "From a friend (thanks):\r\n( ;pb[A] PW [B] C[a \\] (;comment)\r\n]\r\n;B[AA](;W[cb])(;W[dd];B[ee]))",
        "Piskvorky 15x15, 11:11, 0\n1,1,0\n3,2,0\nA\nB\n-1\n2,Freestyle15_1\n",
        "A title\r\nPISKVORKY 15X15; 11:11; 0\r\n\r\n1;1\r\n3\t2\t7\r\n,,\r\nA\r\nB\r\n",
    ] {
        assert_eq!(gist(text), gomoku, "{text}");
    }
    let lasca = gist("game: lasca\nmoves: c3-d4 e5xc3 b2xd4");
    for text in [
        "1. c3-d4 e5xc3\n2. b2xd4",
        "Berlin, 1911\r\n\r\n1\t9-13\t17-13-9\r\n2\t5-9-13 *\r\n",
        "C3 - D4, E5 x C3; b2xd4",
    ] {
        assert_eq!(gist(text), lasca, "{text}");
    }
}

#[test]
fn a_file_may_hold_many_games() {
    assert_eq!(read("(;B[aa])\n(;B[bb];W[cc])").unwrap().len(), 2);
    assert_eq!(read(&"Piskvorky 20x20, 1:1, 0\n1,1,0\n-1\n".repeat(3)).unwrap().len(), 3);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    for (text, message) in [
        ("(;GM[1]SZ[19];B[aa])", "line 1: GM[1] is another game"),
        ("(;C[two\nlines]\n;B[aa]\n;W[aa])", "line 4: move 2 (a15): a15 already holds"),
        ("(;B[aa])\n(;B[zz])", "line 2: [zz] is not a point of a 15x15 board"),
        ("(;B[aa]\n;B[bb])", "line 2: a side moves twice"),
        ("\n(;B[aa];W[bb", "line 2: a bracket that opens here is never closed"),
        ("(;RU[4])", "line 1: the rule RU[4] is not one that we play"),
        ("Piskvorky 99x99, 1:1, 0", "line 1: size must be"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n0,3,0", "line 3: '0,3,0' is not x,y"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n2,x,0\n3,3,0", "line 3: '2,x,0' is not x,y"),
        ("1. c3-d4 e5xc3\n2. a3-b4", "line 2: move 3 (a3-b4): a capture is compulsory"),
        ("Dear diary", "there is no game in it"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_format_refuses_what_it_cannot_hold() {
    for (text, format, cause) in [
        ("game: gomoku:spectrum", "psq", "cannot hold"),
        ("game: snort", "sgf", "its formats are record"),
    ] {
        assert!(export(&read(text).unwrap()[0], format).unwrap_err().to_string().contains(cause));
    }
}
