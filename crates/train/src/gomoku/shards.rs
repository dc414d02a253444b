//! Shards: files of self-play games, each of which one command can make by itself.

use std::collections::hash_map::{Entry, HashMap};
use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use ludoteca_core::{Listed, Seed};
use ludoteca_gomoku::Gomoku;
use ludoteca_gomoku::self_play::{Evaluator, SelfPlay, SelfPlayGame};
use ludoteca_table::{Error, catalog};
use serde::{Deserialize, Serialize};

use crate::work::parallel_map;

/// Begins each file. It changes whenever the format does.
const KIND: &str = "gomoku-games-1";
/// The extension of a shard's file.
pub const EXTENSION: &str = "games";
/// The boards of self-play, and how many of every 32 games are played on each.
const BOARDS: [(&str, usize); 9] = [
    ("gomoku", 12),
    ("gomoku:size=20", 4),
    ("gomoku:rule=exact", 4),
    ("gomoku:size=20,rule=exact", 1),
    ("gomoku:rule=renju", 6),
    ("gomoku:size=20,rule=renju", 1),
    ("gomoku:rule=caro", 2),
    ("gomoku:size=20,rule=caro", 1),
    ("gomoku:wrap=true", 1),
];

/// The contents of a shard's file, which is in the postcard format.
#[derive(Serialize, Deserialize)]
pub struct Shard {
    kind: String,
    /// The command that made it.
    pub recipe: String,
    /// The spec of each board, with its games.
    boards: Vec<(String, Vec<SelfPlayGame>)>,
}

/// Self-play under the rules of a spec.
pub fn board(spec: &str) -> anyhow::Result<SelfPlay> {
    let (entry, settings) = catalog::resolve(spec)?;
    ensure!(entry.declaration.name == Gomoku::DECLARATION.name, "{spec} is not a game of Gomoku");
    Ok(SelfPlay::new(&Gomoku::configure(&settings).map_err(Error)?))
}

/// A game, and the board that it was played on.
pub struct StoredGame<'a> {
    pub board: &'a SelfPlay,
    pub game: SelfPlayGame,
}

/// The settings of one shard's games.
pub struct Order<'a> {
    pub recipe: String,
    pub evaluator: &'a Evaluator,
    pub games: u64,
    pub nodes: u64,
    pub seed: Seed,
}

/// Each of [`BOARDS`].
pub struct Boards(Vec<SelfPlay>);

impl Boards {
    pub fn new() -> anyhow::Result<Boards> {
        BOARDS.iter().map(|(spec, _)| board(spec)).collect::<anyhow::Result<_>>().map(Boards)
    }

    /// Plays a shard, and returns the bytes of its file. Each game advances `bar`.
    pub fn play(&self, order: Order, bar: &ProgressBar, threads: usize) -> Vec<u8> {
        let turns = BOARDS.iter().enumerate().flat_map(|(at, it)| std::iter::repeat_n(at, it.1));
        let turns: Vec<usize> = turns.collect();
        let play = |(): &mut (), number: u64| {
            let (at, seed) =
                (turns[number as usize % turns.len()], order.seed.derive("game", number));
            (at, self.0[at].play(order.evaluator, order.nodes, seed))
        };
        let mut boards: Vec<_> = BOARDS.iter().map(|it| (it.0.to_owned(), Vec::new())).collect();
        for (at, game) in parallel_map((bar, order.games, threads), || (), play) {
            boards[at].1.push(game);
        }
        let shard = Shard { kind: KIND.to_owned(), recipe: order.recipe, boards };
        postcard::to_allocvec(&shard).expect("it holds only strings and numbers")
    }

    /// The games of a shard's file.
    pub fn read(&self, path: &Path) -> anyhow::Result<Vec<StoredGame<'_>>> {
        let mut all = Vec::new();
        for (spec, games) in Shard::read(path)?.boards {
            let board = BOARDS.iter().position(|it| it.0 == spec).map(|at| &self.0[at]);
            let board = board.filter(|board| games.iter().all(|game| board.can_replay(game)));
            let board = board.with_context(|| format!("{} is damaged", path.display()))?;
            all.extend(games.into_iter().map(|game| StoredGame { board, game }));
        }
        Ok(all)
    }
}

impl Shard {
    pub fn read(path: &Path) -> anyhow::Result<Shard> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_ours = postcard::take_from_bytes::<&str>(&bytes).is_ok_and(|(kind, _)| kind == KIND);
        ensure!(is_ours, "{} is not a file of games from this release's self-play", path.display());
        let shard = postcard::take_from_bytes(&bytes).ok().filter(|(_, rest)| rest.is_empty());
        Ok(shard.with_context(|| format!("{} is damaged", path.display()))?.0)
    }
}

/// The files among `paths`, and the shards in the folders among them, in a fixed order. A copy of
/// an earlier file is left out, with a warning.
pub fn find(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let unreadable = || format!("cannot read {}", path.display());
        let path = path.canonicalize().with_context(unreadable)?;
        if path.is_file() {
            files.push(path);
            continue;
        }
        let before = files.len();
        for entry in fs::read_dir(&path).with_context(unreadable)? {
            let file = entry.with_context(unreadable)?.path();
            files.extend(file.extension().is_some_and(|it| it == EXTENSION).then_some(file));
        }
        ensure!(files.len() > before, "{} has no .{EXTENSION} files", path.display());
    }
    files.sort();
    files.dedup();
    let (mut originals, mut distinct) = (HashMap::<u64, usize>::new(), Vec::<PathBuf>::new());
    for file in files {
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        match originals.entry(originals.hasher().hash_one(bytes)) {
            Entry::Occupied(original) => {
                let original = &distinct[*original.get()];
                eprintln!(
                    "warning: {} is left out, as a copy of {}",
                    file.display(),
                    original.display()
                );
            }
            Entry::Vacant(place) => {
                place.insert(distinct.len());
                distinct.push(file);
            }
        }
    }
    Ok(distinct)
}
