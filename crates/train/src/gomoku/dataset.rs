//! Streams shards from the disk, in batches, so that a fit's memory does not grow with its games.

use std::path::PathBuf;

use ludoteca_core::Rng;
use ludoteca_gomoku::self_play::Ply;

use super::shards::{Boards, StoredGame};

/// One in this many games is held out for validation. It depends only on the game's place in its
/// shard, so no later fit trains on it either.
const VALIDATION_ONE_IN: usize = 29;
/// The most held-out games that a fit keeps.
const MAX_VALIDATION_GAMES: usize = 4_000;
/// Shards are read until there are this many games, which are then shuffled together.
const SHUFFLE_GAMES: usize = 100_000;
/// A game's positions are dealt into this many parts, which go to different batches. It is odd, so
/// that each part has both sides to move.
pub const PARTS: usize = 3;

/// The plies of a game whose number leaves the remainder `part`, when divided by [`PARTS`].
#[derive(Clone, Copy)]
pub struct GamePart<'a> {
    pub stored: &'a StoredGame<'a>,
    pub part: usize,
}

pub struct Dataset<'a> {
    boards: &'a Boards,
    files: Vec<PathBuf>,
    /// The games to train on, and their searched positions.
    pub games: usize,
    pub positions: usize,
    pub validation: Vec<StoredGame<'a>>,
}

/// The games of a shard to train on, and those that are held out.
fn split(games: Vec<StoredGame>) -> [Vec<StoredGame>; 2] {
    let mut sets = [Vec::new(), Vec::new()];
    for (index, game) in games.into_iter().enumerate() {
        sets[usize::from(index % VALIDATION_ONE_IN == 0)].push(game);
    }
    sets
}

impl<'a> Dataset<'a> {
    /// Reads every file once, to check it and count its games.
    pub fn open(boards: &'a Boards, files: Vec<PathBuf>) -> anyhow::Result<Dataset<'a>> {
        let (mut games, mut positions, mut validation) = (0, 0, Vec::new());
        for file in &files {
            let [training, held_out] = split(boards.read(file)?);
            let plies = training.iter().flat_map(|stored| &stored.game.plies);
            positions += plies.filter(|ply| !matches!(ply, Ply::Unsearched(_))).count();
            games += training.len();
            validation.extend(held_out);
            validation.drain(..validation.len().saturating_sub(MAX_VALIDATION_GAMES));
        }
        anyhow::ensure!(positions > 0, "there are no games to learn from");
        Ok(Dataset { boards, files, games, positions, validation })
    }

    /// Goes through the training games again and again, and calls `visit` with `steps` batches of
    /// up to `size` parts of games.
    pub fn stream(
        &self,
        (steps, size): (u64, usize),
        rng: &mut Rng,
        mut visit: impl FnMut(u64, &[GamePart]),
    ) -> anyhow::Result<()> {
        let (mut step, mut unread) = (0, Vec::new());
        while step < steps {
            if unread.is_empty() {
                unread.extend(&self.files);
                rng.shuffle(&mut unread);
            }
            let mut games = Vec::new();
            // A few games that are left over would make poor batches by themselves.
            let wanted = self.games.div_ceil(self.games.div_ceil(SHUFFLE_GAMES));
            while games.len() < wanted
                && let Some(file) = unread.pop()
            {
                let [training, _] = split(self.boards.read(file)?);
                games.extend(training);
            }
            let parts = games
                .iter()
                .flat_map(|stored| (0..PARTS).map(move |part| GamePart { stored, part }));
            let mut parts: Vec<_> = parts.collect();
            rng.shuffle(&mut parts);
            let even_size = parts.len().div_ceil(parts.len().div_ceil(size).max(1)).max(1);
            for batch in parts.chunks(even_size).take((steps - step) as usize) {
                visit(step, batch);
                step += 1;
            }
        }
        Ok(())
    }
}
