//! A history that is missing, damaged or cannot be written.

use std::fs;

use serde_json::json;

use crate::common::Sandbox;

/// A history of so many games of Gomoku, each with its number as its note, and the history's bytes.
fn history_of(count: usize) -> (Sandbox, Vec<u8>) {
    let sandbox = Sandbox::new();
    let game = |number| format!("game: gomoku\nnote: number {number}.\nmoves: h8 i9\n");
    fs::write(sandbox.path("games"), (1..=count).map(game).collect::<String>()).unwrap();
    sandbox.text("import games", "");
    let bytes = fs::read(sandbox.path("home/history.sqlite")).unwrap();
    (sandbox, bytes)
}

fn position(bytes: &[u8], text: &str) -> usize {
    bytes.windows(text.len()).position(|it| it == text.as_bytes()).unwrap()
}

#[test]
fn there_is_no_backup_of_a_history_that_does_not_exist() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("export --all", "");
    assert!(ran.code == Some(2) && ran.err.contains("no games in"), "{}", ran.err);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn the_advice_for_a_damaged_file_recovers_the_games_that_are_left() {
    let (sandbox, mut bytes) = history_of(200);
    let page = position(&bytes, "number 100.") / 4096;
    bytes[page * 4096..][..4096].fill(0);
    let file = sandbox.path("home/history.sqlite");
    fs::write(&file, bytes).unwrap();

    let listed = sandbox.run("history", "");
    assert!(listed.code == Some(1) && listed.out.contains("200") && listed.err.contains("Lost"));
    let rescued = sandbox.run("export --all", "");
    let count = rescued.out.matches("ludoteca:").count();
    assert!(rescued.code == Some(1) && (150..200).contains(&count), "{count}");
    assert!(rescued.err.contains(&format!("could be read: {count}.")), "{}", rescued.err);

    fs::write(sandbox.path("rescued.txt"), &rescued.out).unwrap();
    fs::rename(file, sandbox.path("damaged")).unwrap();
    sandbox.text("import rescued.txt", "");
    assert_eq!(sandbox.text("export --all", ""), rescued.out);
}

#[test]
fn a_record_with_a_wrong_letter_is_named_kept_in_a_backup_and_can_be_mended() {
    let (sandbox, mut bytes) = history_of(3);
    let note = position(&bytes, "number 2.");
    let at = note + position(&bytes[note..], "i9");
    bytes[at] = b'z';
    fs::write(sandbox.path("home/history.sqlite"), bytes).unwrap();

    let listed = sandbox.run("history --json", "");
    assert!(listed.code == Some(1) && listed.err.contains("game 2 cannot be read"));
    let games: serde_json::Value = serde_json::from_str(&listed.out).unwrap();
    assert_eq!([&games[0]["id"], &games[1]["id"]], [3, 1]);

    let (backup, elsewhere) = (sandbox.run("export --all", ""), Sandbox::new());
    assert!(backup.code == Some(1) && backup.out.contains("\n# moves: h8 z9\n"));
    fs::write(elsewhere.path("backup"), backup.out).unwrap();
    assert_eq!(elsewhere.json("import backup")["stored"], json!([1, 2]));

    fs::write(sandbox.path("game"), sandbox.run("export 2", "").out.replace("z9", "i9")).unwrap();
    assert_eq!(sandbox.json("import game")["updated"], json!([2]));
    assert_eq!(sandbox.text("export --all", "").matches("h8 i9").count(), 3);
}

#[cfg(unix)]
#[test]
fn when_the_disk_is_full_the_game_says_so_once_goes_on_and_is_printed_at_the_end() {
    let sandbox = Sandbox::new();
    sandbox.text("play snort:size=3x1 --vs human", "a1\n");
    let mut command = assert_cmd::Command::from_std({
        let mut shell = std::process::Command::new("sh");
        let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" play snort:size=5x1 --vs human";
        shell.args(["-c", script, crate::common::PROGRAM]);
        shell
    });
    command.env("LUDOTECA_HOME", sandbox.path("home")).env("LUDOTECA_LANG", "en");
    let output = command.write_stdin("a1\ne1\nresign\n").assert().success().get_output().clone();
    let [said, printed] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(said.matches("is not being saved").count() == 1 && said.contains("O wins"), "{said}");
    assert_eq!(sandbox.json("history")[0]["moves"], json!(["a1"]));

    fs::write(sandbox.path("printed"), printed.split_once("\n\n").unwrap().1).unwrap();
    sandbox.text("import printed", "");
    assert_eq!(sandbox.json("history")[0]["moves"], json!(["a1", "e1"]));
}

#[cfg(unix)]
#[test]
fn ctrl_c_writes_an_unsaved_game_to_a_file() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("home/history.sqlite")).unwrap();
    let mut command = sandbox.command("play gomoku --vs human");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    input.write_all(b"h8\n").unwrap();
    let mut lines = BufReader::new(output).lines();
    assert!(lines.any(|line| line.unwrap().contains("plays h8")));
    assert!(
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success()
    );
    let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    let file = said.trim_end().rsplit(": ").next().unwrap();
    assert!(fs::read_to_string(file).unwrap().contains("\nmoves: h8\n"), "{said}");
}
