//! Brisca and its relatives: one network learns from the deals that it plays.
//!
//! A run is divided into stages. Each starts from the file that the previous one saved, so a run
//! that is killed and restarted ends with the same weights. Within a stage, a round of deals is
//! played while the network learns from the round before.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::bail;
use candle_core::{Device, Tensor};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use clap::Args;
use indicatif::ProgressBar;
use ludoteca_cards::Brisca;
use ludoteca_cards::self_play::{CARD_OUTPUTS, Evaluator, OUTPUTS, Sample, SelfPlay, inputs};
use ludoteca_core::{Bot, Game, Listed, Seed};
use ludoteca_search::{Matrix, Weights};
use ludoteca_table::{BotFiles, Error, catalog};

use crate::curve::Curve;
use crate::dense::Dense;
use crate::folder::{Round, RunFolder};
use crate::work::{parallel_map, progress};

/// The most deals in a stage, and so the most work that a kill can lose.
const MAX_STAGE_DEALS: u64 = 200_000;
const MIN_STAGES: u64 = 8;
const ROUND_DEALS: u64 = 200;
const BATCH: usize = 512;
/// The number of deals played for each point of the learning curve.
const TEST_DEALS: u64 = 10_000;
/// The learning rate at the start. It decays linearly to zero.
const LEARNING_RATE: f64 = 0.0025;
const WEIGHT_DECAY: f64 = 0.02;
/// Each stage starts a new optimizer, whose learning rate rises over this many steps.
const WARMUP_STEPS: f64 = 30.0;
/// A card's error is weighted by a softmax of the outputs at this temperature, because ranking the
/// good cards matters most.
const LOSS_TEMPERATURE: f32 = 0.3;
/// The lowest such weight, where the best card has 1.
const MIN_CARD_WEIGHT: f32 = 0.1;
/// The weights in the loss of the parts of the outcome, relative to the cards. The first is the
/// chance of winning.
const OUTCOME_WEIGHTS: [f32; OUTPUTS - CARD_OUTPUTS] = [1.2, 1.2, 0.1, 0.1, 0.1, 0.1];
/// The matrix in the weights file that holds the learning curve so far.
const CURVE: &str = "curve";
const WEIGHTS_FILE: &str = "network.safetensors";
const CURVE_FILE: &str = "curve.svg";

/// Learn to play Brisca, or one of its relatives
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train brisca --deals 200000 --dir run\n  \
    ludoteca match brisca network:weights=run/network.safetensors v0.11.3")]
pub struct Train {
    /// The rules, such as brisca:suits=2 or sueca
    #[arg(default_value = "brisca")]
    game: String,
    /// The deals to learn from
    #[arg(long, default_value_t = 400_000, value_parser = clap::value_parser!(u64).range(1_000..=1_000_000_000))]
    deals: u64,
    /// A built-in bot to practise against, in place of itself
    #[arg(long, value_name = "BOT")]
    against: Option<String>,
    /// The widths of the hidden layers
    #[arg(long, value_delimiter = ',', default_value = "128,64", value_parser = clap::value_parser!(u16).range(1..=1024))]
    widths: Vec<u16>,
    /// Also show the network which cards the other seats played, and on what occasions
    #[arg(long)]
    history: bool,
    /// Decides every deal and the first weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Holds network.safetensors, from which the same command goes on after a kill, and curve.svg
    #[arg(long)]
    dir: PathBuf,
    /// The threads to play on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

struct Run {
    train: Train,
    game: Brisca,
    files: BotFiles,
    bar: ProgressBar,
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let (entry, settings) = catalog::resolve(&self.game)?;
        if entry.family != Brisca::DECLARATION.name {
            bail!("{} is not Brisca, nor one of its relatives", entry.name());
        }
        if self.widths.len() > 8 {
            bail!("a network has at most 8 hidden layers");
        }
        let game = Brisca::configure(&settings).map_err(Error)?.one_round();
        let (bar, train) =
            (progress("Deals", self.deals), Train { game: settings.to_string(), ..self });
        Run { train, game, files: BotFiles::default(), bar }.run()
    }

    fn recipe(&self) -> String {
        let Train { game, deals, seed, .. } = self;
        let widths: Vec<String> = self.widths.iter().map(u16::to_string).collect();
        let against = self.against.iter().map(|bot| format!(" --against {bot}"));
        let (widths, against) = (widths.join(","), against.collect::<String>());
        let history = if self.history { " --history" } else { "" };
        format!(
            "ludoteca-train brisca {game} --deals {deals}{against} --widths {widths}{history} --seed {seed}"
        )
    }
}

impl Run {
    fn run(&self) -> anyhow::Result<()> {
        let Train { deals, dir, against, .. } = &self.train;
        let default_baseline = if self.game.bot("v0.11.3").is_ok() { "v0.11.3" } else { "memory" };
        let baseline = against.as_deref().unwrap_or(default_baseline);
        self.files.bot(&self.game, baseline).map_err(Error)?;
        let round = Round { recipe: self.train.recipe(), data_file: None };
        let folder = RunFolder::open(dir, &Evaluator::kind(&self.game), &[round])?;
        // A run saves its weights before its curve, so a curve without them is not this run's.
        if folder.has(CURVE_FILE) && !folder.has(WEIGHTS_FILE) {
            bail!(
                "{} is from another run: choose another --dir",
                folder.file(CURVE_FILE).display()
            );
        }

        let stages = deals.div_ceil(MAX_STAGE_DEALS).max(MIN_STAGES);
        let title = format!("Deals of {} won against {baseline}", self.train.game);
        println!("{title}");
        let mut curve = Curve { title, unit: "deals", points: Vec::new() };
        let mut weights =
            if folder.has(WEIGHTS_FILE) { self.saved(&folder)? } else { self.initial_weights()? };
        for stage in 0..=stages {
            let done = deals * stage / stages;
            let mut scores = weights.matrices.get(CURVE).map_or(Vec::new(), |it| it.values.clone());
            if scores.len() as u64 <= stage {
                if stage > 0 {
                    self.learn(&mut weights, deals * (stage - 1) / stages..done)?;
                }
                scores.push(self.test(&weights, baseline)?);
                weights.matrices.insert(CURVE.into(), Matrix { columns: 1, values: scores });
                folder.save(WEIGHTS_FILE, &weights.write())?;
                weights = self.saved(&folder)?;
            }
            curve.points.push((done, weights.matrices[CURVE].values[stage as usize]));
            folder.save(CURVE_FILE, curve.picture(*deals).as_bytes())?;
            self.bar.set_position(done);
            self.bar.suspend(|| println!("{}", curve.last_line()));
        }
        self.bar.finish_and_clear();
        println!("Play it as network:weights={}", folder.file(WEIGHTS_FILE).display());
        Ok(())
    }

    fn saved(&self, folder: &RunFolder) -> anyhow::Result<Weights> {
        Ok(Weights::read(&folder.read(WEIGHTS_FILE)?, &Evaluator::kind(&self.game))
            .map_err(Error)?)
    }

    fn initial_weights(&self) -> anyhow::Result<Weights> {
        let (kind, recipe) = (Evaluator::kind(&self.game), self.train.recipe());
        let mut weights = Weights { kind, recipe, matrices: Default::default() };
        let hidden = self.train.widths.iter().map(|&width| usize::from(width));
        let widths: Vec<usize> =
            [inputs(self.train.history)].into_iter().chain(hidden).chain([OUTPUTS]).collect();
        let network = Dense::new(&widths, &mut Seed(self.train.seed).rng())?;
        network.export(Evaluator::NAME, &[], &mut weights)?;
        Ok(weights)
    }

    fn opponent(&self, spec: Option<&str>) -> Option<Box<dyn Bot<Brisca>>> {
        spec.map(|spec| self.files.bot(&self.game, spec).expect("it was built before"))
    }

    /// The percentage of deals that it wins against `bot`. The deals are the same each time.
    fn test(&self, weights: &Weights, bot: &str) -> anyhow::Result<f32> {
        let (evaluator, tests) =
            (Evaluator::new(weights).map_err(Error)?, TEST_DEALS.min(self.train.deals / 4));
        let results = parallel_map(
            (&ProgressBar::hidden(), tests, self.train.threads.into()),
            || SelfPlay::new(&self.game, &evaluator, self.opponent(Some(bot))),
            |self_play, deal| self_play.test(Seed(self.train.seed).derive("test", deal)),
        );
        Ok(100.0 * results.iter().sum::<f32>() / tests as f32)
    }

    /// Plays these deals, and returns their samples shuffled.
    fn generate_samples(&self, evaluator: &Evaluator, deals: Range<u64>) -> Vec<Sample> {
        let seed = Seed(self.train.seed);
        let samples = parallel_map(
            (&self.bar, deals.end - deals.start, self.train.threads.into()),
            || SelfPlay::new(&self.game, evaluator, self.opponent(self.train.against.as_deref())),
            |self_play, deal| self_play.play(seed.derive("deal", deals.start + deal)),
        );
        let mut samples: Vec<Sample> = samples.into_iter().flatten().collect();
        seed.derive("shuffle", deals.start).rng().shuffle(&mut samples);
        samples
    }

    fn learn(&self, weights: &mut Weights, deals: Range<u64>) -> anyhow::Result<()> {
        let network = Dense::import(weights, Evaluator::NAME)?;
        let settings = ParamsAdamW { weight_decay: WEIGHT_DECAY, ..ParamsAdamW::default() };
        let mut optimizer = AdamW::new(network.variables(), settings)?;
        let (mut samples, mut steps) = (Vec::<Sample>::new(), 0.0);
        // The last round plays no deals, and only learns from the round before.
        for first in deals.clone().step_by(ROUND_DEALS as usize).chain([deals.end]) {
            let evaluator = Evaluator::new(weights).map_err(Error)?;
            let rate = LEARNING_RATE * (1.0 - first as f64 / self.train.deals as f64);
            samples = std::thread::scope(|scope| {
                let next = scope.spawn(|| {
                    self.generate_samples(&evaluator, first..deals.end.min(first + ROUND_DEALS))
                });
                let batches = samples.len() / BATCH + 1;
                for batch in samples.chunks(samples.len().div_ceil(batches).max(1)) {
                    steps += 1.0;
                    optimizer.set_learning_rate(rate * f64::min(steps / WARMUP_STEPS, 1.0));
                    fit(&network, &mut optimizer, batch, inputs(self.train.history))?;
                }
                anyhow::Ok(next.join().expect("the self-play thread does not panic"))
            })?;
            network.export(Evaluator::NAME, &[], weights)?;
        }
        Ok(())
    }
}

/// One step of the optimizer.
fn fit(
    network: &Dense,
    optimizer: &mut AdamW,
    batch: &[Sample],
    width: usize,
) -> candle_core::Result<()> {
    let mut inputs = vec![0f32; batch.len() * width];
    for (row, sample) in inputs.chunks_mut(width).zip(batch) {
        sample.inputs.iter().for_each(|&(input, value)| row[input as usize] += value);
    }
    let outputs =
        network.forward(&Tensor::from_vec(inputs, (batch.len(), width), &Device::Cpu)?)?;
    let values = outputs.flatten_all()?.to_vec1::<f32>()?;
    let gradients =
        values.chunks(OUTPUTS).zip(batch).flat_map(|(row, sample)| gradients(row, sample));
    let gradients = Tensor::from_vec(gradients.collect(), outputs.shape(), &Device::Cpu)?;
    optimizer.backward_step(&(outputs * gradients)?.mean_all()?)
}

/// The gradient of a sample's loss with respect to each output. For the cards, the loss is a
/// weighted squared error after removing their mean error. For the outcome, it is cross-entropy.
fn gradients(outputs: &[f32], sample: &Sample) -> [f32; OUTPUTS] {
    let mut gradients = [0.0; OUTPUTS];
    let best = sample.cards.iter().map(|&(card, _)| outputs[card]).fold(f32::MIN, f32::max);
    let (mut total, mut shared_error) = (0.0, 0.0);
    for &(card, target) in &sample.cards {
        gradients[card] = ((outputs[card] - best) / LOSS_TEMPERATURE).exp().max(MIN_CARD_WEIGHT);
        total += gradients[card];
        shared_error += gradients[card] * (outputs[card] - target);
    }
    for &(card, target) in &sample.cards {
        gradients[card] *= outputs[card] - target - shared_error / total;
    }
    for (output, (target, weight)) in
        (CARD_OUTPUTS..).zip(sample.outcome.iter().zip(OUTCOME_WEIGHTS))
    {
        gradients[output] = weight * (1.0 / (1.0 + (-outputs[output]).exp()) - target);
    }
    gradients
}
