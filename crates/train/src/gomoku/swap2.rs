//! `gomoku-swap2`: the book of level openings that `master` proposes.

use std::collections::HashSet;
use std::io::Write;

use clap::Args;
use ludoteca_core::{Budget, Game, Limits, Listed, Score, Seed, Stop, Symmetry};
use ludoteca_gomoku::{CompetitionGomoku, Move, Stage};
use ludoteca_table::{Error, catalog};

use crate::work::{parallel_map, progress};

/// The most by which the better colour's chance may be over a half.
const TOLERANCE: f32 = 0.04;
/// The share of the nodes with which an opening is proposed. It is then judged under each rule in turn,
/// with that rule's share.
const PROPOSING_SHARE: f32 = 0.3;
const CHECKS: [(&str, f32); 2] = [("exact", 0.3), ("freestyle", 1.0)];

/// Print the openings of swap2 on 15x15 that the built-in network finds level
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train gomoku-swap2 > crates/gomoku/swap2.txt")]
pub struct Swap2 {
    /// The openings to propose. About a fifth pass the checks
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    tries: u64,
    /// The nodes of the last check
    #[arg(long, default_value_t = 400_000, value_parser = clap::value_parser!(u64).range(1_000..=100_000_000))]
    nodes: u64,
    /// The threads to work on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

fn game(rule: &str) -> anyhow::Result<CompetitionGomoku> {
    let (_, settings) = catalog::resolve(&format!("gomoku:opening=swap2,rule={rule}"))?;
    Ok(CompetitionGomoku::configure(&settings).map_err(Error)?)
}

impl Swap2 {
    /// The stones that `seed` proposes, if they pass the check of each of the `games`.
    fn level_opening(&self, games: &[CompetitionGomoku], seed: Seed) -> Option<Vec<Move>> {
        let budget = |share: f32| {
            Budget::analysing(Limits::nodes((self.nodes as f32 * share) as u64), &Stop::default())
        };
        let (mut state, mut stones) = (games[0].start(seed), Vec::new());
        let mut proposer = games[0].bot("master").ok()?;
        proposer.reset(seed);
        while state.stage() == Stage::Place {
            stones.push(proposer.choose(&games[0], &state, &budget(PROPOSING_SHARE)));
            games[0].play(&mut state, stones[stones.len() - 1]);
        }
        for (game, (_, share)) in games.iter().zip(CHECKS) {
            let mut chooser = game.bot("master").ok()?;
            chooser.choose(game, &state, &budget(share));
            chooser
                .analysis()
                .score
                .filter(|&it| matches!(it, Score::Chance(it) if it <= 0.5 + TOLERANCE))?;
        }
        Some(stones)
    }

    pub fn run(self) -> anyhow::Result<()> {
        let games =
            CHECKS.iter().map(|(rule, _)| game(rule)).collect::<anyhow::Result<Vec<_>>>()?;
        let find =
            |(): &mut (), number| self.level_opening(&games, Seed(0).derive("swap2", number));
        let found = parallel_map(
            (&progress("swap2", self.tries), self.tries, self.threads.into()),
            || (),
            find,
        );
        let line = |stones: &[Move], symmetry: Symmetry| {
            let text = |&mv| {
                if let Move::Point(it) = mv {
                    symmetry.apply(it).to_string()
                } else {
                    mv.to_string()
                }
            };
            stones.iter().map(text).collect::<Vec<_>>().join(" ") + "\n"
        };
        let canonical = |stones: Vec<Move>| {
            Symmetry::all(games[0].gomoku().size()).map(|it| line(&stones, it)).min()
        };
        let mut seen = HashSet::new();
        let lines: String = found
            .into_iter()
            .flatten()
            .filter_map(canonical)
            .filter(|it| seen.insert(it.clone()))
            .collect();
        Ok(write!(std::io::stdout(), "{lines}")?)
    }
}
