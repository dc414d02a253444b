//! A file of weights: as it comes, and as changes to a sound one that is then signed again.
#![no_main]

use std::sync::Arc;

use ludoteca_core::{Limits, Listed, Seed, Settings};
use ludoteca_search::Weights;
use ludoteca_table::catalog::{self, GameVisitor};

/// A game, its kind of weights, and a sound file.
const SOUND: [(&str, &str, &str); 5] = [
    ("brisca", "cards-1 (2 players, hands of 3, 40 cards)", "crates/cards/weights/two"),
    ("sueca", "cards-1 (4 players, hands of 10, 40 cards)", "crates/cards/weights/sueca"),
    ("gomoku", "gomoku-1", "tests/fixtures/1/gomoku"),
    ("gomoku", "gomoku-2", "crates/gomoku/weights/network"),
    ("lasca", "lasca-1", "crates/lasca/weights/network"),
];

/// Not `include_bytes`: `cargo package` builds this crate away from the others.
fn read(name: &str, kind: &str) -> Weights {
    let path = format!("{}/../{name}.safetensors", env!("CARGO_MANIFEST_DIR"));
    Weights::read(&std::fs::read(path).expect("it is in the checkout"), kind).expect("it is sound")
}

/// Has `master` play a few moves with a file, if it takes it.
struct Play<'a>(&'a Settings, Arc<[u8]>);

impl GameVisitor for Play<'_> {
    type Output = ();

    fn visit<G: Listed>(self) {
        let game = G::configure(self.0).expect("valid defaults");
        let Ok(mut bot) = game.bot_with_files("master:weights=w", &|_| Ok(self.1.clone())) else {
            return;
        };
        let mut state = game.start(Seed(1));
        for _ in 0..4 {
            let view = game.view(&state, game.turn(&state).seat()).into_owned();
            let mv = bot.choose(&game, &view, &Limits::nodes(30).into());
            assert!(game.allows(&view, &mut Vec::new(), mv));
            game.play(&mut state, mv);
        }
    }
}

fn changed(mut weights: Weights, changes: &[u8]) -> Vec<u8> {
    for &[which, how, much] in changes.as_chunks().0.iter().take(4) {
        let at = usize::from(which) % weights.matrices.len();
        let matrix = weights.matrices.values_mut().nth(at).expect("it is in range");
        let (values, size) = (&mut matrix.values, f32::from(much as i8));
        match how % 4 {
            0 => values.fill(size * 500.0),
            1 => values.iter_mut().for_each(|it| *it = (*it * size).clamp(-6e4, 6e4)),
            2 => values.resize(matrix.columns * usize::from(much), 0.5),
            _ => {
                matrix.columns = usize::from(much.max(1));
                values.truncate(values.len() / matrix.columns * matrix.columns);
            }
        }
    }
    weights.write()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (game, kind, sound) = SOUND[bytes.len() % SOUND.len()];
    let file = match bytes {
        [255, changes @ ..] => changed(read(sound, kind), changes),
        _ => bytes.to_vec(),
    };
    let (_, settings) = catalog::resolve(game).expect("it is in the catalog");
    catalog::visit(&settings, Play(&settings, file.into()));
});
