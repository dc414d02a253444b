//! `gomoku-tune`: SPSA on the parameters of the search.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use indicatif::ProgressBar;
use ludoteca_core::{Limits, Seed};
use ludoteca_gomoku::self_play::tuning::{PARAMETERS, TUNING, Tuning};
use ludoteca_gomoku::self_play::{Evaluator, Player, SelfPlay, built_in_weights};
use ludoteca_table::Error;

use super::read_weights;
use super::shards::board;
use crate::spsa::Spsa;
use crate::work::{number_between, parallel_map, progress};

/// The boards that the pairs are played on, in turn.
const BOARDS: [&str; 6] =
    ["gomoku", "gomoku:rule=renju", "gomoku", "gomoku:rule=exact", "gomoku", "gomoku:size=20"];

/// Tune the parameters of Gomoku's search by SPSA, and print them for tuning.rs
#[derive(Args)]
#[command(
    after_help = "Example:\n  ludoteca-train gomoku-tune --pairs 5000 --ms 100 --journal tune.txt"
)]
pub struct Tune {
    /// The pairs of games
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    pairs: u64,
    /// Milliseconds for a move
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=60_000))]
    ms: u64,
    /// How far one game's lead moves a parameter at the end of the run, in that parameter's steps
    #[arg(long, default_value_t = 0.01, value_parser = number_between(0.0, 1.0))]
    rate: f64,
    /// The weights that play, in place of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Decides the openings and the shifts
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Holds each pair's result, from which the same command goes on after a kill
    #[arg(long)]
    journal: PathBuf,
    /// The pairs to play at once. Each needs a core
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

/// `tuning`, with each parameter moved by `sign` times its number of `steps`.
fn moved(mut tuning: Tuning, steps: &[f64], sign: f64) -> Tuning {
    for ((value, parameter), steps) in tuning.values().into_iter().zip(PARAMETERS).zip(steps) {
        *value = (*value + (sign * steps) as f32 * parameter.step).max(parameter.min);
    }
    tuning
}

impl Tune {
    pub fn run(self) -> anyhow::Result<()> {
        let Tune { pairs, ms, rate, seed, .. } = self;
        let weights =
            self.weights.as_deref().map_or_else(|| Ok(built_in_weights()), read_weights)?;
        let evaluator = Evaluator::read(&weights.write()).map_err(Error)?;
        let boards: Vec<_> = BOARDS.into_iter().map(board).collect::<anyhow::Result<_>>()?;
        let header = format!(
            "ludoteca-train gomoku-tune --pairs {pairs} --ms {ms} --rate {rate} --seed {seed}, with \
             the weights {}, from {TUNING:?}\n",
            weights.checksum()
        );
        let (mut journal, mut leads) = self.open_journal(&header)?;

        let (spsa, bar) = (
            Spsa { iterations: pairs, last_rate: rate, seed: Seed(seed) },
            progress("Pairs", pairs),
        );
        let mut tuning = TUNING;
        for pair in 0..pairs {
            if pair == leads.len() as u64 {
                let count = u64::from(self.threads).min(pairs - pair);
                let play = |(): &mut (), at: u64| {
                    let shifts = spsa.shifts(pair + at, PARAMETERS.len());
                    let board = &boards[(pair + at) as usize % boards.len()];
                    self.lead(
                        board,
                        &evaluator,
                        [1.0, -1.0].map(|it| moved(tuning, &shifts, it)),
                        pair + at,
                    )
                };
                let new =
                    parallel_map((&ProgressBar::hidden(), count, self.threads.into()), || (), play);
                let digits: Vec<u8> =
                    new.iter().map(|lead| b'2'.wrapping_add_signed(*lead)).collect();
                journal.write_all(&digits).with_context(|| self.unwritable())?;
                leads.extend(new);
            }
            let changes = spsa.changes(pair, PARAMETERS.len(), leads[pair as usize].into());
            tuning = moved(tuning, &changes, 1.0);
            bar.inc(1);
        }
        bar.finish_and_clear();
        for (parameter, value) in PARAMETERS.iter().zip(tuning.values()) {
            writeln!(std::io::stdout(), "{} = {value:.2}", parameter.name)?;
        }
        Ok(())
    }

    fn unwritable(&self) -> String {
        format!("cannot write {}", self.journal.display())
    }

    /// Opens the journal, and returns the leads that it has. After its `header` it has a digit for
    /// each pair: the lead plus 2.
    fn open_journal(&self, header: &str) -> anyhow::Result<(File, Vec<i8>)> {
        let path = self.journal.display();
        let file = File::options().read(true).append(true).create(true).open(&self.journal);
        let (mut file, mut bytes) = (file.with_context(|| self.unwritable())?, Vec::new());
        ensure!(file.try_lock().is_ok(), "{path} is in use by another run");
        file.read_to_end(&mut bytes).with_context(|| format!("cannot read {path}"))?;
        if bytes.is_empty() {
            file.write_all(header.as_bytes()).with_context(|| self.unwritable())?;
            return Ok((file, Vec::new()));
        }
        let digits = bytes
            .strip_prefix(header.as_bytes())
            .filter(|it| it.iter().all(|it| matches!(it, b'0'..=b'4')));
        let digits = digits
            .with_context(|| format!("{path} is not from this run, or its options have changed (its first line has them): choose another --journal"))?;
        Ok((file, digits.iter().map(|&digit| digit as i8 - b'2' as i8).collect()))
    }

    /// The first setting's wins minus its losses, in a pair of games.
    fn lead(&self, board: &SelfPlay, evaluator: &Evaluator, tunings: [Tuning; 2], pair: u64) -> i8 {
        let opening = board.opening(Seed(self.seed).derive("opening", pair));
        let player =
            |at: usize| Player { evaluator, tuning: &tunings[at], limits: Limits::ms(self.ms) };
        let result = |first: usize| {
            let winner = board.duel(&opening, [player(first), player(1 - first)]);
            winner.map_or(0, |seat| if seat.index() == first { 1 } else { -1 })
        };
        result(0) + result(1)
    }
}
