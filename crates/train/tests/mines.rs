//! A short run of the real program.

use std::process::Command;
use std::sync::Arc;

use ludoteca_core::{Listed, Seed};
use ludoteca_mines::Mines;
use ludoteca_mines::self_play::{Evaluator, SelfPlay};
use ludoteca_search::Weights;
use ludoteca_table::catalog;

#[test]
fn a_short_run_guesses_better_than_safety_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut train = Command::new(env!("CARGO_BIN_EXE_ludoteca-train"));
    assert!(
        train
            .args(["mines", "--games", "2500", "--dir"])
            .arg(folder.path())
            .status()
            .unwrap()
            .success()
    );
    let weights = Weights::read(
        &std::fs::read(folder.path().join("guess.safetensors")).unwrap(),
        Evaluator::KIND,
    )
    .unwrap();
    assert_eq!(weights.recipe, "ludoteca-train mines --games 2500 --seed 1");

    let game = Mines::configure(&catalog::resolve("mines:size=12,mines=32,start=safe").unwrap().1)
        .unwrap();
    let [before, after] =
        [None, Some(Arc::new(Evaluator::new(&weights).unwrap()))].map(|evaluator| {
            let mut self_play = SelfPlay::new(evaluator);
            (0..2000).map(|seed| self_play.play(&game, Seed(seed), None)).sum::<f64>() / 2000.0
        });
    assert!(after > before + 0.01, "{before} and then {after}");
}
