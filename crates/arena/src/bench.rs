//! Our speed figures, measured the way that users meet them.

use std::time::{Duration, Instant};

use ludoteca_core::{Budget, Limits, Seed};
use ludoteca_table::{Record, Table};

use crate::{Error, Plan, Run};

/// One measurement.
pub struct Benchmark {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it counts.
    pub unit: &'static str,
    /// Does a fixed piece of work, and returns the count.
    work: fn() -> Result<u64, Error>,
}

/// What a benchmark found.
pub struct Figure {
    /// The count in one pass. It changes only if the rules or the search do.
    pub count: u64,
    /// The count a second, in the median pass.
    pub per_second: f64,
}

const fn benchmark(
    name: &'static str,
    unit: &'static str,
    work: fn() -> Result<u64, Error>,
) -> Benchmark {
    Benchmark { name, unit, work }
}

/// Every benchmark. All but the one that says so run on one thread.
pub const ALL: &[Benchmark] = &[
    benchmark("brisca-match", "deals", || random_match("brisca:match=off", 500_000, 1)),
    benchmark("brisca-match-2-threads", "deals", || random_match("brisca:match=off", 1_000_000, 2)),
    benchmark("snort-match", "games", || random_match("snort", 100_000, 1)),
    benchmark("lasca-match", "games", || random_match("lasca", 30_000, 1)),
    benchmark("gomoku-match", "games", || random_match("gomoku", 20_000, 1)),
    benchmark("lasca-perft", "leaves", || Ok(start("lasca")?.perft(17))),
    benchmark("snort-perft", "leaves", || Ok(start("snort")?.perft(5))),
    benchmark("gomoku-mcts", "simulations", || search("gomoku", "mcts", 200_000)),
];

fn start(game: &str) -> Result<Table, Error> {
    Ok(Table::open(Record::seeded(game, Seed(0)))?)
}

fn random_match(game: &str, games: u64, threads: usize) -> Result<u64, Error> {
    let plan = Plan::new(game, vec!["random".to_owned(); 2], games, Seed(0));
    Ok(Run { threads, ..Run::default() }.play(plan)?.games())
}

fn search(game: &str, bot: &str, nodes: u64) -> Result<u64, Error> {
    let table = start(game)?;
    let sight = table.sight(table.turn().seat());
    let advice = table.bot(bot)?.choose(&sight, &Budget::from(Limits::nodes(nodes)));
    Ok(advice.expect("a built-in bot does not fail").analysis.nodes)
}

impl Benchmark {
    /// Runs it `passes` times, at least once.
    pub fn measure(&self, passes: usize) -> Result<Figure, Error> {
        let pass = |_| {
            let began = Instant::now();
            (self.work)().map(|count| (began.elapsed(), count))
        };
        let mut passes: Vec<(Duration, u64)> =
            (0..passes.max(1)).map(pass).collect::<Result<_, _>>()?;
        passes.sort();
        let (time, count) = passes[passes.len() / 2];
        Ok(Figure { count, per_second: count as f64 / time.as_secs_f64() })
    }
}
