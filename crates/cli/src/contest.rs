//! The flags that `match` and `tournament` share, and the files that they name.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use ludoteca_arena::{
    Error, Journal, Openings, Plan, Results, Run, Shard, TimeControl, engines, report,
};
use ludoteca_core::{Limits, Seed};
use ludoteca_table::{catalog, read_text};

use crate::progress::Progress;
use crate::{BadInput, note, values};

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

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write the results as one HTML page
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
}

impl Output {
    pub fn write(&self, results: &Results) -> anyhow::Result<()> {
        let page = self
            .report
            .as_ref()
            .map(|path| fs::write(path, report::html(results)).map_err(Error::file(path)));
        crate::print(match (self.json, self.csv) {
            (true, _) => report::json(results).to_string(),
            (_, true) => report::csv(results),
            _ => report::text(results),
        })?;
        report::warnings(results)
            .iter()
            .for_each(|warning| note(format_args!("warning: {warning}")));
        Ok(page.unwrap_or(Ok(()))?)
    }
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
        let by_shard = self
            .shard
            .map(|Shard { number, count }| format!("shard-{number}-of-{count}.jsonl").into());
        let kept = self.journal.clone().or(by_shard);
        self.check_files(kept.as_ref())?;
        let mut journal = match &kept {
            Some(path) => Some(Journal::open(path, self.resume)?),
            None => self.passing_journal(&plan),
        };
        let earlier_seed = journal.as_ref().and_then(Journal::earlier_seed);
        if self.resume && earlier_seed.is_none() {
            let lost = "no stopped run of this very command was found";
            if let Some(path) = self
                .records
                .as_ref()
                .filter(|path| fs::metadata(path).is_ok_and(|file| file.len() > 0))
            {
                journal.into_iter().for_each(Journal::discard);
                return Err(BadInput(format!(
                    "{lost}; drop --resume to start anew and replace {}",
                    path.display()
                ))
                .into());
            }
            note(format_args!("{lost}, so it starts from its first game"));
        } else if !self.resume && journal.as_ref().is_some_and(Journal::holds_another_run) {
            if let Some(path) = &kept {
                Err(BadInput(format!(
                    "{} holds an earlier run: add --resume to go on with it, or move it away to start anew",
                    path.display()
                )))?;
            }
            note(
                "this starts a stopped run of the same command anew; --resume would have gone on with it",
            );
        }
        plan.seed = self.seed.or(earlier_seed).unwrap_or_else(Seed::fresh);

        let mut progress = Progress::new(self.log.as_deref())?;
        let engines = self.engine_options(&progress);
        let stop = engines.stop.clone();
        // Without a handler the signal ends the program at once, which loses no more.
        let _ = ctrlc::set_handler(move || stop.raise());
        let mut show = |results: &Results| progress.show(results);
        let mut run = Run {
            shard: self.shard.unwrap_or(Shard::WHOLE),
            command: line.to_owned(),
            journal: journal.as_mut(),
            records: self.records.clone(),
            engines,
            progress: Some(&mut show),
            ..Run::default()
        };
        run.threads = self.threads.map_or(run.threads, |threads| threads as usize);
        let played = run.play(plan);
        let has_results = progress.finish() || earlier_seed.is_some();

        let is_finished = played.as_ref().is_ok_and(Results::is_finished);
        let can_resume = journal.is_some();
        if let Some(journal) = journal.filter(|_| kept.is_none() && is_finished || !has_results) {
            journal.discard();
        }
        match (played, &self.openings) {
            (Err(Error::Opening(error)), Some(path)) => Err(error.in_file(path))?,
            (played, _) => self.output.write(&played?)?,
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

    /// Finds out now, and not after the games, that a file cannot be written or would be written over.
    fn check_files(&self, journal: Option<&PathBuf>) -> anyhow::Result<()> {
        let named =
            [&self.openings, &self.records, &self.log, &self.output.report].into_iter().flatten();
        let mut seen = Vec::new();
        for path in named
            .chain(journal)
            .filter(|path| !fs::metadata(path).is_ok_and(|file| !file.is_file()))
        {
            let folder = Path::new(".").join(path.parent().unwrap_or(path));
            let place = fs::canonicalize(&folder)
                .map_err(Error::file(path))?
                .join(path.file_name().unwrap_or_default());
            if seen.contains(&place) {
                Err(BadInput(format!(
                    "{} is named for two purposes, and one would overwrite the other",
                    path.display()
                )))?;
            }
            seen.push(place);
        }
        Ok(())
    }

    /// A journal in the data folder, named after the command, that lasts until the run is finished.
    fn passing_journal(&self, plan: &Plan) -> Option<Journal> {
        let name = Seed(0).derive(&format!("{plan:?} {:?} {:?}", self.seed, self.records), 0);
        let folder = ludoteca_store::data_folder()?.join("runs");
        let opened = fs::create_dir_all(&folder).map_err(Error::file(&folder)).and_then(|()| {
            Journal::open(&folder.join(format!("{:014x}.jsonl", name.0)), self.resume)
        });
        opened
            .inspect_err(|error| note(format_args!("warning: this run cannot be resumed: {error}")))
            .ok()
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
