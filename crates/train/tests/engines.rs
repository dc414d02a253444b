//! Short runs of the real program.

use std::path::Path;
use std::process::Command;

use ludoteca_core::{Limits, Listed, Seed, Turn};
use ludoteca_gomoku::Gomoku;
use ludoteca_lasca::Lasca;
use ludoteca_table::{BotFiles, catalog};

/// Runs the trainer, and returns the spec of a bot that uses its weights.
fn learn(game: &str, games: &str, folder: &Path, name: &str) -> String {
    let mut train = Command::new(env!("CARGO_BIN_EXE_ludoteca-train"));
    train.args([game, "--nodes", "300", "--games", games, "--dir"]).arg(folder);
    assert!(train.output().unwrap().status.success());
    format!("master:weights='{}'", folder.join(format!("{name}.safetensors")).display())
}

/// The second bot's wins minus its losses, over 60 games.
fn lead<G: Listed>(specs: [&str; 2]) -> i32 {
    let game = G::configure(&catalog::resolve(G::DECLARATION.name).unwrap().1).unwrap();
    let mut bots = specs.map(|spec| BotFiles::default().bot(&game, spec).unwrap());
    let result = |seed: usize| {
        let (mut state, side) = (game.start(Seed(0)), seed % 2);
        game.opening(&mut Seed(seed as u64 / 2).rng())
            .into_iter()
            .for_each(|it| game.play(&mut state, it));
        while let Turn::Seat(seat) = game.turn(&state) {
            let bot = &mut bots[usize::from(seat.index() == side)];
            let mv = bot.choose(&game, &game.view(&state, Some(seat)), &Limits::nodes(300).into());
            game.play(&mut state, mv);
        }
        let winner = game.turn(&state).outcome().unwrap().winners().next();
        winner.map_or(0, |seat| if seat.index() == side { 1 } else { -1 })
    };
    (0..60).map(result).sum()
}

#[test]
fn gomoku_from_nothing_beats_its_own_first_round() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let first = learn("gomoku", "100", folders[0].path(), "tables");
    let lead =
        lead::<Gomoku>([&first, &learn("gomoku", "100,200,400", folders[1].path(), "network")]);
    assert!(lead >= 20, "{lead}");
}

#[test]
fn lasca_from_nothing_beats_the_count_of_columns() {
    let folder = tempfile::tempdir().unwrap();
    let lead =
        lead::<Lasca>(["master:eval=classic", &learn("lasca", "3000", folder.path(), "network")]);
    assert!(lead >= 15, "{lead}");
}
