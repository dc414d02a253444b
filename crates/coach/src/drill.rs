//! Drills: Minesweeper puzzles of the patterns on which a player is slowest.

use std::cmp::Reverse;

use ludoteca_core::{Grade, PatternTime, Seed, Stop, find_named, msg};
use ludoteca_table::{Error, Table};

use crate::PuzzleId;

/// The board of the puzzles. It is denser than a beginner's, so that patterns are common.
const GAME: &str = "mines:mines=16";
/// The patterns that can be drilled, each with the grade of its puzzles. A player who has no games yet
/// gets the first.
const PATTERNS: [(&str, Grade); 7] = [
    ("1-1", Grade::Medium),
    ("1-2", Grade::Medium),
    ("1-2-1", Grade::Medium),
    ("1-2-2-1", Grade::Medium),
    ("two-numbers", Grade::Medium),
    ("several-numbers", Grade::Hard),
    ("mine-count", Grade::Hard),
];
/// The patterns in a drill, unless one is asked for.
const SLOWEST: usize = 3;

/// A series of puzzles to solve against the clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// Its patterns with their times in the player's games, the slowest first.
    pub patterns: Vec<PatternTime>,
    /// Each puzzle, after the name of its pattern.
    pub puzzles: Vec<(&'static str, PuzzleId)>,
}

impl Drill {
    /// The puzzles in a drill.
    pub const LENGTH: usize = 9;
    /// How many of a player's latest games tell what to drill.
    pub const GAMES: usize = 20;

    /// A drill of `motif`, or else of the patterns that took longest in `games`.
    pub fn new(
        games: &[Table],
        motif: Option<&str>,
        random: Seed,
        stop: &Stop,
    ) -> Result<Drill, Error> {
        let names = PATTERNS.map(|it| it.0);
        let mut times = names.map(|name| PatternTime { name: name.to_owned(), moves: 0, ms: 0 });
        let reviews = games.iter().filter_map(|game| game.review_pace(stop));
        for found in reviews.flat_map(|it| it.patterns) {
            for total in times.iter_mut().filter(|it| it.name == found.name) {
                (total.moves, total.ms) = (total.moves + found.moves, total.ms + found.ms);
            }
        }
        let mut chosen: Vec<usize> = (0..names.len()).collect();
        chosen.sort_by_key(|&at| Reverse(times[at].mean_ms()));
        chosen.truncate(SLOWEST);
        if let Some(motif) = motif {
            chosen = vec![find_named(motif, &names, msg!("drill-unknown"))?];
        }

        let mut seeds = (0..).map(|number| PuzzleId::number(random.derive("drill", number)));
        let mut puzzles = Vec::new();
        for (name, grade) in chosen.iter().cycle().take(Drill::LENGTH).map(|&at| PATTERNS[at]) {
            loop {
                let id = PuzzleId {
                    game: GAME.to_owned(),
                    grade,
                    seed: seeds.next().expect("it has no end"),
                };
                if id
                    .exercise(stop)?
                    .advisor()
                    .0
                    .best_motifs(stop)
                    .first()
                    .is_some_and(|it| it == name)
                {
                    break puzzles.push((name, id));
                }
            }
        }
        // In a fixed order the pattern would be known before it was seen.
        puzzles.sort_by_key(|it| it.1.seed.0);
        Ok(Drill { patterns: chosen.into_iter().map(|at| times[at].clone()).collect(), puzzles })
    }
}
