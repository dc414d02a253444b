//! Short runs of the real program.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use ludoteca_cards::Brisca;
use ludoteca_core::{Budget, Game, Listed, Seat, Seed, Turn};
use ludoteca_table::{BotFiles, catalog};

const GAME: &str = "brisca:suits=2";

fn train(folder: &Path, options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca-train"));
    command.args(["brisca", GAME, "--widths", "32", "--dir"]).arg(folder).args(options.split(' '));
    command
}

#[test]
fn a_short_run_learns_to_beat_its_opponent() {
    let folder = tempfile::tempdir().unwrap();
    let ran = train(folder.path(), "--deals 16000 --against v0.11.3").output().unwrap();
    assert!(ran.status.success(), "{ran:?}");
    let picture = fs::read_to_string(folder.path().join("curve.svg")).unwrap();
    assert!(picture.contains("won against v0.11.3"));

    let game = Brisca::configure(&catalog::resolve(GAME).unwrap().1).unwrap();
    let learned =
        format!("network:weights='{}'", folder.path().join("network.safetensors").display());
    let mut bots = [&learned, "v0.11.3"].map(|bot| BotFiles::default().bot(&game, bot).unwrap());
    let wins = (0..2000).filter(|&seed| {
        let mut state = game.start(Seed(seed));
        while let Turn::Seat(seat) = game.turn(&state) {
            let view = game.view(&state, Some(seat));
            let mv = bots[seat.index()].choose(&game, &view, &Budget::default());
            game.play(&mut state, mv);
        }
        game.turn(&state).outcome().unwrap().winners().eq([Seat::FIRST])
    });
    // The opponent wins half of its matches against itself, and random play wins a fifth.
    let wins = wins.count();
    assert!(wins > 1200, "{wins} matches of 2000");
}

#[test]
fn a_killed_run_ends_with_the_same_weights_on_any_threads_and_no_other_run_takes_its_folder() {
    let [whole, killed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    assert!(train(whole.path(), "--deals 2000").output().unwrap().status.success());
    let weights = |folder: &Path| fs::read(folder.join("network.safetensors")).unwrap();

    let mut run = train(killed.path(), "--deals 2000").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(run.stdout.take().unwrap()).lines();
    lines.nth(3).unwrap().unwrap();
    run.kill().unwrap();
    run.wait().unwrap();
    let other = train(killed.path(), "--deals 2000 --seed 2").output().unwrap();
    assert!(String::from_utf8_lossy(&other.stderr).contains("--seed 1`: choose another --dir"));
    assert!(train(killed.path(), "--deals 2000 --threads 1").output().unwrap().status.success());
    assert!(weights(killed.path()) == weights(whole.path()));
}
