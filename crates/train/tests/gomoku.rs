//! A short run of the real program.

use std::process::Command;

use ludoteca_core::{Game, Limits, Listed, Seed, Turn};
use ludoteca_gomoku::Gomoku;
use ludoteca_table::{BotFiles, catalog};

#[test]
fn a_short_run_from_nothing_beats_its_own_first_round() {
    let folder = tempfile::tempdir().unwrap();
    let game = Gomoku::configure(&catalog::resolve("gomoku").unwrap().1).unwrap();
    let learn = |games, file| {
        let mut train = Command::new(env!("CARGO_BIN_EXE_ludoteca-train"));
        train.args(["gomoku", "--nodes", "300", "--games", games, "--dir"]).arg(folder.path());
        assert!(train.output().unwrap().status.success());
        let spec = format!("master:weights='{}'", folder.path().join(file).display());
        BotFiles::default().bot(&game, &spec).unwrap()
    };
    let mut bots = [learn("100", "tables.safetensors"), learn("100,200,400", "network.safetensors")];
    let wins = (0..60).filter(|&seed| {
        let (mut position, side) = (game.start(Seed(0)), seed % 2);
        game.opening(&mut Seed(seed as u64 / 2).rng()).into_iter().for_each(|it| game.play(&mut position, it));
        while let Turn::Seat(seat) = game.turn(&position) {
            let bot = &mut bots[usize::from(seat.index() == side)];
            let square = bot.choose(&game, &position, &Limits::nodes(300).into());
            game.play(&mut position, square);
        }
        game.turn(&position).outcome().unwrap().winners().any(|seat| seat.index() == side)
    });
    let wins = wins.count();
    assert!(wins >= 42, "{wins} of 60");
}
