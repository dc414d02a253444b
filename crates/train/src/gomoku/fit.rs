//! `gomoku-fit`: one fit to the shards on the disk.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ludoteca_core::Seed;
use ludoteca_gomoku::self_play::layout::Widths;
use ludoteca_search::Weights;
use ludoteca_table::Error;

use super::dataset::Dataset;
use super::fitting::Fitting;
use super::model::Model;
use super::shards::{self, Boards};
use super::{LEARNING_RATE, WIDTHS, read_weights};
use crate::folder::{check_new, save_new};
use crate::work::number_between;

/// Fit Gomoku's network to the games of gomoku-play
#[derive(Args)]
#[command(
    after_help = "Example:\n  ludoteca-train gomoku-fit games --from crates/gomoku/weights/network.safetensors --out next.safetensors"
)]
pub struct Fit {
    /// Shards, or folders of them
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The new weights file
    #[arg(long)]
    out: PathBuf,
    /// Go on from these weights, and keep their widths
    #[arg(long, conflicts_with_all = ["channels", "hidden"])]
    from: Option<PathBuf>,
    /// The channels of a new network [default: 32]
    #[arg(long, value_parser = one_of(["16", "32", "64"]))]
    channels: Option<usize>,
    /// The units in each of its hidden layers [default: 32]
    #[arg(long, value_parser = one_of(["32", "64", "128"]))]
    hidden: Option<usize>,
    /// How many times each position is seen
    #[arg(long, default_value_t = 4.0, value_parser = number_between(0.01, 1000.0))]
    epochs: f64,
    /// The learning rate at the start. It falls to zero
    #[arg(long, default_value_t = LEARNING_RATE, value_parser = number_between(0.0, 1.0))]
    rate: f64,
    /// Decides the first weights and the order of the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The threads to work on, which do not change the result. At most four are used
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

fn one_of(numbers: [&'static str; 3]) -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(numbers).try_map(|text| text.parse::<usize>())
}

impl Fit {
    pub fn run(self) -> anyhow::Result<()> {
        let Fit { epochs, rate, seed, .. } = self;
        check_new(&self.out)?;
        let start = self.from.as_deref().map(read_weights).transpose()?;
        let widths = match &start {
            Some(weights) => Widths::of(weights)
                .map_err(Error)?
                .context("--from has tables alone, and no network")?,
            None => Widths {
                channels: self.channels.unwrap_or(WIDTHS.channels),
                hidden: self.hidden.unwrap_or(WIDTHS.hidden),
            },
        };
        let boards = Boards::new()?;
        let dataset = Dataset::open(&boards, shards::find(&self.games)?)?;
        let Dataset { games, positions, .. } = dataset;
        println!(
            "{games} games with {positions} positions, and {} games held out",
            dataset.validation.len()
        );

        let fitting = Fitting {
            model: Model::new(Some(widths)),
            start: start.as_ref(),
            epochs,
            learning_rate: rate,
            seed: Seed(seed),
            threads: self.threads.into(),
        };
        if let Some(start) = &start {
            println!("Before: on the held-out games, {}", fitting.validate(start, &dataset)?);
        }
        let (weights, validation) = fitting.run(&dataset)?;
        println!("After: on the held-out games, {validation}");
        let command = format!(
            "ludoteca-train gomoku-fit --epochs {epochs} --rate {rate} --seed {seed}, on {games} games"
        );
        let recipe = start
            .iter()
            .map(|it| it.recipe.clone())
            .chain([command])
            .collect::<Vec<_>>()
            .join("\n");
        save_new(&self.out, &Weights { recipe, ..weights }.write())
    }
}
