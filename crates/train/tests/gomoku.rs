//! Gomoku's separate steps: shards of self-play, a fit to them, and the tuner.

use std::fs;
use std::path::Path;
use std::process::Command;

use ludoteca_gomoku::self_play::layout::{self, Widths};
use ludoteca_gomoku::self_play::tuning::PARAMETERS;

const PLAY: &str = "gomoku-play --games 32 --nodes 300";

/// Runs the trainer in `folder`, and returns its output or else its error.
fn train(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca-train"));
    let ran = command.current_dir(folder).args(line.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if ran.status.success() { Ok(text(ran.stdout)) } else { Err(text(ran.stderr)) }
}

fn assert_refused(folder: &Path, line: &str, why: &str) {
    let message = train(folder, line).unwrap_err();
    assert!(message.contains(why), "{line}: {message}");
}

/// The policy loss in each line of a fit's output.
fn losses(output: &str) -> Vec<f64> {
    let loss =
        |line: &str| line.split_once("for the value and ")?.1.split(' ').next()?.parse().ok();
    output.lines().filter_map(loss).collect()
}

#[test]
fn a_shard_is_the_same_on_any_threads_and_is_never_replaced() {
    let temporary = tempfile::tempdir().unwrap();
    let (folder, name) = (temporary.path(), "1-000001.games");
    train(folder, &format!("{PLAY} --shards 1 --dir a")).unwrap();
    assert!(
        train(folder, &format!("{PLAY} --shards 2 --dir a")).unwrap().contains("1 of them new")
    );
    fs::create_dir(folder.join("b")).unwrap();
    fs::copy(folder.join("a/1-000000.games"), folder.join("b/1-000000.games")).unwrap();
    train(folder, &format!("{PLAY} --shards 2 --dir b --threads 1")).unwrap();
    let read = |dir: &str| fs::read(folder.join(dir).join(name)).unwrap();
    assert!(read("a") == read("b") && read("a").len() < 32 * 400);

    assert_refused(folder, "gomoku-play --shards 1 --dir a", "choose another --seed");
    fs::write(folder.join("a").join(name), "mine").unwrap();
    assert_refused(folder, &format!("{PLAY} --shards 2 --dir a"), "is not a file of games");
    assert_eq!(read("a"), b"mine");
}

#[test]
fn a_fit_goes_on_from_earlier_weights_and_refuses_bad_files_before_it_starts() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    train(folder, "gomoku-play --games 64 --nodes 300 --shards 3 --dir games").unwrap();
    fs::copy(folder.join("games/1-000000.games"), folder.join("copy")).unwrap();
    let output =
        train(folder, "gomoku-fit games copy --out first --channels 16 --hidden 64").unwrap();
    assert!(output.starts_with("183 games") && output.contains("9 games held out"), "{output}");
    let first = losses(&output);
    // Guessing among 60 moves would lose ln(60), which is over 4.
    assert!(first[0] < 3.0, "{first:?}");
    let still =
        losses(&train(folder, "gomoku-fit games --out second --from first --rate 0").unwrap());
    assert!(
        still.len() == 2 && still.iter().all(|loss| (loss - first[0]).abs() < 0.01),
        "{still:?}"
    );
    let second = layout::read(&fs::read(folder.join("second")).unwrap()).unwrap();
    assert_eq!(Widths::of(&second), Ok(Some(Widths { channels: 16, hidden: 64 })));
    assert_eq!(second.recipe.lines().count(), 2);

    let shard = fs::read(folder.join("games/1-000000.games")).unwrap();
    fs::write(folder.join("cut"), &shard[..shard.len() / 2]).unwrap();
    for (line, why) in [
        ("games --out first", "first exists"),
        ("games --out missing/new", "cannot write missing/new"),
        ("games cut --out new", "cut is damaged"),
        ("first --out new", "is not a file of games"),
        (". --out new", "has no .games files"),
        ("games --from cut --out new", "cut: the weights file is damaged"),
    ] {
        assert_refused(folder, &format!("gomoku-fit {line}"), why);
    }
    assert!(!folder.join("new").exists());
}

#[test]
fn the_tuner_goes_on_from_its_journal_and_from_no_other_file() {
    let temporary = tempfile::tempdir().unwrap();
    let (folder, line) =
        (temporary.path(), "gomoku-tune --pairs 4 --ms 1 --rate 0.1 --journal journal");
    let first = train(folder, line).unwrap();
    assert_eq!(first.lines().count(), PARAMETERS.len());
    assert_eq!(train(folder, line).unwrap(), first);

    let journal = fs::read_to_string(folder.join("journal")).unwrap();
    let header = &journal[..journal.len() - 4];
    let with_leads = |digits: &str| {
        fs::write(folder.join("journal"), format!("{header}{digits}")).unwrap();
        train(folder, line).unwrap()
    };
    assert_ne!(with_leads("4444"), with_leads("2222"));
    with_leads("40");
    let resumed = fs::read_to_string(folder.join("journal")).unwrap();
    assert!(resumed.len() == journal.len() && resumed.starts_with(&format!("{header}40")));
    assert_refused(folder, &format!("{line} --seed 2"), "is not from this run");
}
