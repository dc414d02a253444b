//! Our speed figures, measured the way that users meet them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use ludoteca_core::{Budget, Limits, Seed, Solution, SolveOptions};
use ludoteca_table::{Record, Table};

use crate::engines::Stream;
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
    benchmark("brisca-match", "deals", || duel("brisca:match=off", "random", 500_000, 1)),
    benchmark("brisca-match-2-threads", "deals", || {
        duel("brisca:match=off", "random", 1_000_000, 2)
    }),
    benchmark(
        "brisca-network",
        "moves",
        || Ok(40 * duel("brisca:match=off", "network", 4_000, 1)?),
    ),
    benchmark("snort-match", "games", || duel("snort", "random", 100_000, 1)),
    benchmark("lasca-match", "games", || duel("lasca", "random", 30_000, 1)),
    benchmark("gomoku-match", "games", || duel("gomoku", "random", 20_000, 1)),
    benchmark("lasca-perft", "leaves", || Ok(start("lasca")?.perft(17))),
    benchmark("snort-perft", "leaves", || Ok(start("snort")?.perft(5))),
    benchmark("snort-solve", "boards", || {
        solve("snort:size=6", SolveOptions { by_search_alone: true, ..SolveOptions::default() })
    }),
    benchmark("snort-value", "boards", || {
        solve("snort:size=4", SolveOptions { value: true, ..SolveOptions::default() })
    }),
    benchmark("gomoku-mcts", "simulations", || search("gomoku", "mcts", 200_000)),
    benchmark("gomoku-tables", "nodes", || think("gomoku", GOMOKU_OPENINGS, "master:eval=tables")),
    benchmark("gomoku-network", "nodes", || think("gomoku", GOMOKU_OPENINGS, "master")),
    benchmark("lasca-master", "nodes", || think("lasca", LASCA_OPENINGS, "master")),
    benchmark("mines-quick", "games", || solo("mines:expert,start=safe", "quick", 20_000)),
    benchmark("mines-master", "games", || solo("mines:expert,start=safe", "master", 2_000)),
    benchmark("mines-huge", "games", || solo("mines:size=255,mines=10000", "master", 20)),
    benchmark("mines-no-guess", "boards", || generate("mines:expert,guess=never", 3_000)),
    benchmark("mines-no-guess-dense", "boards", || {
        generate("mines:expert,mines=170,guess=never", 200)
    }),
    benchmark("json-engine", "moves", || engine_match("json", "brisca")),
    benchmark("ugi-engine", "moves", || engine_match("ugi", "snort")),
    benchmark("gomocup-engine", "moves", || engine_match("gomocup", "gomoku")),
];

const GOMOKU_OPENINGS: &[&str] = &["h8 i9 j6", "c3 e4 d6 g5", "l10 h9 i10", "h8 h9 k11 g8 e5 i7"];

const LASCA_OPENINGS: &[&str] = &[
    "a3-b4 c5xa3",
    "c3-b4 a5xc3",
    "c3-d4 e5xc3 b2xd4 f6-e5 d4xf6 g7xe5 e3-d4 c5xe3 f2xd4 b6-c5 d4xb6 a7xc5",
    "c3-d4 e5xc3 d2xb4 c5-d4 e3xc5 b6xd4 c3xe5 a5xc3 d4xb6 f6xd4 a3xc5 d6xb4",
];

fn start(game: &str) -> Result<Table, Error> {
    Ok(Table::open(Record::seeded(game, Seed(0)))?)
}

/// Plays `bot` against itself.
fn duel(game: &str, bot: &str, games: u64, threads: usize) -> Result<u64, Error> {
    let plan = Plan::new(game, vec![bot.to_owned(); 2], games, Seed(0));
    Ok(Run { threads, ..Run::default() }.play(plan)?.games())
}

fn solo(game: &str, bot: &str, games: u64) -> Result<u64, Error> {
    let plan = Plan::new(game, vec![bot.to_owned()], games, Seed(0));
    Ok(Run { threads: 1, ..Run::default() }.play(plan)?.games())
}

fn solve(game: &str, wanted: SolveOptions) -> Result<u64, Error> {
    Ok(matches!(start(game)?.solve(wanted, &Limits::ms(60_000).into())?, Solution::Won { .. })
        .into())
}

fn generate(game: &str, boards: u64) -> Result<u64, Error> {
    let table = start(game)?;
    (0..boards).try_for_each(|seed| table.generate(Seed(seed), &Budget::default()).map(drop))?;
    Ok(boards)
}

/// Plays this program's `random`, as an outside engine, against the built-in one, and counts the
/// engine's moves. So the time is that of both ends of the protocol.
fn engine_match(protocol: &str, game: &str) -> Result<u64, Error> {
    // The Python package's command names itself, since its executable is the interpreter.
    let named = std::env::var_os("LUDOTECA_PROGRAM").map(|it| Ok(it.into()));
    let program = named
        .unwrap_or_else(std::env::current_exe)
        .map_err(|error| Error::Input(error.to_string()))?;
    let program = program.to_string_lossy();
    let words = [&program, "engine", game, "--bot", "random", "--protocol", protocol];
    let engine = format!("{protocol}:{}", shlex::try_join(words).unwrap_or_default());
    let moves = Arc::new(AtomicU64::new(0));
    let counter = moves.clone();
    let mut run = Run { threads: 1, ..Run::default() };
    run.engines.listener = Some(Arc::new(move |_, _, stream, line| {
        let is_move = line.starts_with("bestmove")
            || line.starts_with(|c: char| c == '{' || c.is_ascii_digit());
        counter.fetch_add((stream == Stream::Output && is_move).into(), Ordering::Relaxed);
    }));
    run.play(Plan::new(game, vec![engine, "random".to_owned()], 100, Seed(0)))?;
    Ok(moves.load(Ordering::Relaxed))
}

fn search(game: &str, bot: &str, nodes: u64) -> Result<u64, Error> {
    let table = start(game)?;
    let sight = table.sight(table.turn().seat());
    let advice = table.bot(bot)?.choose(&sight, &Budget::from(Limits::nodes(nodes)));
    Ok(advice.expect("a built-in bot does not fail").analysis.nodes)
}

/// Has `bot` play both sides for sixteen plies from each opening, and counts its nodes.
fn think(game: &str, openings: &[&str], bot: &str) -> Result<u64, Error> {
    let mut nodes = 0;
    for opening in openings {
        let mut record = Record::seeded(game, Seed(0));
        record.moves = opening.split(' ').map(str::to_owned).collect();
        let mut bot = start(game)?.bot(bot)?;
        for _ in 0..16 {
            let table = Table::open(record.clone())?;
            let Some(seat) = table.turn().seat() else { break };
            let advice = bot.choose(&table.sight(Some(seat)), &Limits::nodes(100_000).into());
            let advice = advice.expect("a built-in bot does not fail");
            nodes += advice.analysis.nodes;
            record.moves.push(advice.best);
        }
    }
    Ok(nodes)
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
