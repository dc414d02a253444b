//! The flags that `match` and `tournament` share, and running what they ask for.

mod files;
mod log;
mod output;
mod progress;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use ludoteca_arena::{Error, Journal, Openings, Plan, Results, Run, Shard, TimeControl, engines};
use ludoteca_core::{Limits, Seed};
use ludoteca_table::{catalog, read_text};

use self::files::Files;
pub use self::output::{Output, outputs};
use self::progress::Progress;
use crate::{note, values};

const USUAL_GAMES: u64 = 100;

#[derive(Args)]
pub struct Contest {
    /// The game and its options, such as snort:size=9
    game: String,
    /// Built-in bots, or outside engines: json:COMMAND, ugi:COMMAND or gomocup:COMMAND
    #[arg(required = true, value_name = "BOT")]
    bots: Vec<String>,
    /// The games for each two bots [default: 100, or until --sprt decides]
    #[arg(long, value_name = "N", value_parser = values::number(1, Plan::MAX_GAMES))]
    pub games: Option<u64>,
    /// Decides deals, openings and the bots' random choices [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,
    /// The games to play at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = values::number(1, Run::MAX_THREADS as u64))]
    threads: Option<u64>,
    /// Keep the first bot in seat 0, instead of playing pairs with the seats swapped
    #[arg(long)]
    fixed_seats: bool,
    /// Start games from the openings in this file [default: openings made from the seed]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Start every game at the start
    #[arg(long, conflicts_with = "openings")]
    no_openings: bool,
    #[command(flatten)]
    time: Time,
    #[command(flatten)]
    output: Output,
    /// Save the games in this file
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    records: Option<PathBuf>,
    /// Save all that is said to and by outside engines in this file
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    log: Option<PathBuf>,
    /// Go on from where this same command was stopped
    #[arg(long, help_heading = "Long runs")]
    resume: bool,
    /// Play only the Kth of N parts, for `ludoteca merge` to join
    #[arg(long, value_name = "K/N", requires = "seed", help_heading = "Long runs")]
    shard: Option<Shard>,
    /// Keep the run's journal in this file [default for a shard: shard-K-of-N.jsonl]
    #[arg(long, value_name = "FILE", help_heading = "Long runs")]
    journal: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Time")]
struct Time {
    /// Milliseconds a move, for bots that name no limit
    #[arg(long, value_name = "N", value_parser = values::number(1, Limits::MAX_MS))]
    ms: Option<u64>,
    /// Nodes a move, for bots that name no limit
    #[arg(long, value_name = "N", value_parser = values::number(1, Limits::MAX_NODES))]
    nodes: Option<u64>,
    /// Plies a move, for bots that name no limit
    #[arg(long, value_name = "N", value_parser = values::number(1, Limits::MAX_DEPTH.into()))]
    depth: Option<u64>,
    /// A clock for each seat, in seconds, with an increment a move: 10+0.1
    #[arg(long, visible_alias = "tc", value_name = "S+I", value_parser = values::clock)]
    clock: Option<[u64; 2]>,
    /// Milliseconds by which an engine's answer may be late, or a clock overdrawn [default: 250]
    #[arg(long, value_name = "MS", value_parser = values::number(0, Limits::MAX_MS))]
    margin: Option<u64>,
    /// Milliseconds for an engine to start [default: 10000]
    #[arg(long, value_name = "MS", value_parser = values::number(1, Limits::MAX_MS))]
    startup: Option<u64>,
    /// Milliseconds for an engine's move under --nodes or --depth alone [default: 30000]
    #[arg(long, value_name = "MS", value_parser = values::number(1, Limits::MAX_MS))]
    timeout: Option<u64>,
}

impl Contest {
    /// The plan of a match, whose seed [`Contest::run`] settles.
    pub fn plan(&self) -> anyhow::Result<Plan> {
        let (game, settings) = catalog::resolve(&self.game)?;
        let Time { ms, nodes, depth, clock, .. } = self.time;
        let openings = match &self.openings {
            Some(path) => Openings::read(
                &read_text(path, Openings::MAX_MB)?,
                &settings,
                !game.perfect_information,
            )
            .map_err(|error| error.in_file(path))?,
            None if self.no_openings => Openings::None,
            None => Openings::Seeded,
        };
        Ok(Plan {
            fixed_seats: self.fixed_seats,
            time: TimeControl { ms, nodes, depth: depth.map(|depth| depth as u32), clock },
            openings,
            ..Plan::new(
                &settings.to_string(),
                self.bots.clone(),
                self.games.unwrap_or(USUAL_GAMES),
                Seed(0),
            )
        })
    }

    pub fn run(self, mut plan: Plan, line: &str) -> anyhow::Result<()> {
        let Files { mut journal, records, log, report } = self.open_files(&plan)?;
        let earlier_seed = journal.as_ref().and_then(Journal::earlier_seed);
        plan.seed = self.seed.or(earlier_seed).unwrap_or_else(Seed::fresh);

        let mut progress = Progress::new(log);
        let engines = self.engine_options(&progress);
        let stop = engines.stop.clone();
        // Without a handler the signal ends the program at once, which loses no more.
        let _ = ctrlc::set_handler(move || stop.raise());
        let mut show = |results: &Results| progress.show(results);
        let mut run = Run {
            shard: self.shard.unwrap_or(Shard::WHOLE),
            command: line.to_owned(),
            journal: journal.as_mut(),
            records,
            engines,
            progress: Some(&mut show),
            ..Run::default()
        };
        run.threads = self.threads.map_or(run.threads, |threads| threads as usize);
        let played = run.play(plan);
        let has_results = progress.finish() || earlier_seed.is_some();

        let is_finished = played.as_ref().is_ok_and(Results::is_finished);
        let (kept, can_resume) =
            (self.kept_journal(), journal.as_ref().is_some_and(Journal::can_resume));
        if let Some(journal) = journal.filter(|_| kept.is_none() && is_finished || !has_results) {
            journal.discard();
        }
        match (played, &self.openings) {
            (Err(Error::Opening(error)), Some(path)) => Err(error.in_file(path))?,
            (played, _) => self.output.write(&played?, report)?,
        }
        match kept {
            _ if !is_finished && can_resume => {
                anyhow::bail!("stopped; run the same command with --resume to go on")
            }
            _ if !is_finished => anyhow::bail!("stopped"),
            Some(path) if self.shard.is_some() => {
                note(format_args!("give {} to `ludoteca merge`", path.display()))
            }
            _ => {}
        }
        Ok(())
    }

    fn engine_options(&self, progress: &Progress) -> engines::Options {
        let usual = engines::Options::default();
        let or = |ms: Option<u64>, usual| ms.map_or(usual, Duration::from_millis);
        engines::Options {
            margin: or(self.time.margin, usual.margin),
            startup: or(self.time.startup, usual.startup),
            timeout: or(self.time.timeout, usual.timeout),
            listener: Some(progress.listener()),
            ..usual
        }
    }
}
