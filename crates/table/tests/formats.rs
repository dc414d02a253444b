//! The formats of other programs.

use ludoteca_table::{GameFile, ReadOptions, Record, export};

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Record>, String> {
    let mut file = GameFile::new(bytes.as_ref(), &ReadOptions::default());
    let games = file.games().map(|table| table.map(|table| table.record().clone()));
    games.collect::<Result<_, _>>().map_err(|error| error.to_string())
}

/// What every format keeps of a game.
fn gist(text: impl AsRef<[u8]>) -> String {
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
        ("game: gomoku:rule=renju\nmoves: h8 i9", &["sgf"]),
        ("game: gomoku:spectrum\nmoves: p12 af1\nending: time 1", &["sgf"]),
        ("game: gomoku\nposition: x..../.o.../...../...../....x o\nmoves: c3 c4", &["sgf"]),
        ("game: lasca:single\nmoves: c3-d4 e5xc3 b2xd4\nending: resignation 0", &["moves"]),
    ] {
        let text = format!("{record}\n{people}");
        for format in formats {
            assert_eq!(
                gist(export(&read(&text).unwrap()[0], format).unwrap()),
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
        "Piskvorky 15x15, 11:11, 0\n1,1,0\n3,2,0\nA\nB\n-1\n-1,Freestyle15_1\n",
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
fn a_minefield_reads_the_same_however_it_was_saved() {
    let board = gist("game: mines\nposition: 4x3:0,2,u900");
    for text in
        ["4x3:0,2,u900", "My board\r\n\r\n 4X3n2: 0, 2, 900 \r\n", "\"4x3:0\";2;u900;\n;;\n"]
    {
        assert_eq!(gist(text), board, "{text}");
    }
    let seen = gist("game: mines\nposition: ?F??/1111/0000 2");
    for text in ["4x3x2\n?FHH\n1111\n0000", "Lost\r\n4 X 3 X 2\r\n\r\nh f h ?\r\n1111\r\n0000\r\n"]
    {
        assert_eq!(gist(text), seen, "{text}");
    }
}

#[test]
fn a_minefield_is_written_with_its_first_square_and_mbf_keeps_every_byte() {
    let game = &read("game: mines:size=4x3,mines=2\nlayout: *..*/..../....\nmoves: flag:b3 a1")
        .unwrap()[0];
    assert_eq!(export(game, "tatham").unwrap(), b"4x3:0,2,u900\n");
    assert_eq!(export(game, "mbf").unwrap(), [4, 3, 0, 2, 0, 0, 3, 0]);
    // As text, these would be a CR LF and a CR.
    let bytes = [14, 11, 0, 2, 13, 9, 13, 10];
    assert_eq!(export(&read(bytes).unwrap()[0], "mbf").unwrap(), bytes);
    for (bytes, cause) in [
        (&[4, 3, 0, 2, 0, 0, 3][..], "of 2 mines has 8 bytes, not 7"),
        (&[4, 3, 0, 1, 4, 0], "x = 4, y = 0 is off the 4x3 board"),
        (&[4, 3, 0, 2, 1, 1, 1, 1], "twice"),
        (&[255, 0, 0, 0], "a binary file"),
    ] {
        assert!(read(bytes).unwrap_err().contains(cause), "{bytes:?}");
    }
}

#[test]
fn a_file_may_hold_many_games() {
    assert_eq!(read("(;B[aa])\n(;B[bb];W[cc])").unwrap().len(), 2);
    assert_eq!(read("Piskvorky 20x20, 1:1, 0\n1,1,0\n-1\n".repeat(3)).unwrap().len(), 3);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    for (text, message) in [
        ("(;GM[1]SZ[19];B[aa])", "line 1: this is a game of Go"),
        ("(;GM[2];B[aa])", "line 1: GM[2] is another game"),
        ("(;C[two\nlines]\n;B[aa]\n;W[aa])", "line 4: move 2 (a15): a15 already holds"),
        ("(;B[aa])\n(;B[zz])", "line 2: [zz] is not a point of a 15x15 board"),
        ("(;B[aa]\n;B[bb])", "line 2: a side moves twice"),
        ("\n(;B[aa];W[bb", "line 2: a bracket that opens here is never closed"),
        ("(;GM[4]RU[77])", "line 1: the rule RU[77] is not one that we play"),
        ("Piskvorky 99x99, 1:1, 0", "line 1: size must be"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n0,3,0", "line 3: '0,3,0' is not x,y"),
        ("Piskvorky 15x15, 1:1, 0\n1,1,0\n2,x,0\n3,3,0", "line 3: '2,x,0' is not x,y"),
        ("1. c3-d4 e5xc3\n2. a3-b4", "line 2: move 3 (a3-b4): a capture is compulsory"),
        ("4x3:u900\n30x16n99#123", "line 2: this is a random seed"),
        ("9x9:r10,u,0a1b", "line 1: this ID was copied before the first click"),
        ("4x3:u90", "line 1: the ID of a 4x3 board has 3 hexadecimal digits, not 2"),
        ("4x3:0,0,u900", "line 1: the ID's first square, a3, is a mine"),
        ("4x3:4,0,u900", "line 1: x = 4, y = 0 is off"),
        ("4x300:u900", "line 1: the sides of a board are from 1 to 255"),
        ("4x3x2\nHHHH\n1111", "line 1: the first line says 4x3, but the rows are 4x2"),
        ("2x1x1\n2H", "line 1: no layout"),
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
        ("game: mines", "mbf", "have not been laid"),
        ("game: snort", "sgf", "its formats are record"),
    ] {
        assert!(export(&read(text).unwrap()[0], format).unwrap_err().to_string().contains(cause));
    }
}
