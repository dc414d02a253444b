//! Minesweeper: rounds of self-play, each followed by fitting the two networks that score a guess.

use std::path::PathBuf;
use std::sync::Arc;

use candle_core::{D, Device, Tensor};
use candle_nn::{AdamW, Optimizer, ParamsAdamW, ops};
use clap::Args;
use ludoteca_core::{Listed, Rng, Seed};
use ludoteca_mines::Mines;
use ludoteca_mines::self_play::{
    ALL_FEATURES, CANDIDATES, Evaluator, STATIC_FEATURES, Sample, SelfPlay,
};
use ludoteca_search::Weights;
use ludoteca_table::{Error, catalog};

use crate::dense::{Dense, Standardization};
use crate::folder::{Round, RunFolder};
use crate::work::{parallel_map, progress};

/// The boards of self-play, which are used in turn.
const BOARDS: [&str; 8] = [
    "mines:expert,start=safe",
    "mines:expert",
    "mines:expert,start=safe",
    "mines:intermediate,start=safe",
    "mines:expert,start=safe",
    "mines:expert",
    "mines:size=12,mines=32,start=safe",
    "mines:beginner,start=safe",
];
/// The static network and the lookahead network: each one's name in the weights file, and the
/// widths of its layers.
const NETWORKS: [(&str, [usize; 4]); 2] =
    [("glance", [STATIC_FEATURES, 32, 32, 1]), ("ahead", [ALL_FEATURES, 64, 32, 1])];
const BATCH: usize = 256;
const EPOCHS: usize = 10;
/// The learning rate at the start. It decays linearly to zero.
const LEARNING_RATE: f64 = 0.003;
const WEIGHT_DECAY: f64 = 0.1;

/// Learn how Minesweeper's `master` guesses
#[derive(Args)]
#[command(after_help = "Example:\n  ludoteca-train mines --games 2000,5000 --dir mines-run")]
pub struct Train {
    /// The games of each round
    #[arg(long, value_delimiter = ',', required = true, value_parser = clap::value_parser!(u64).range(100..=2_000_000))]
    games: Vec<u64>,
    /// Decides every game and the first weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Holds guess.safetensors, and each round's samples, from which the same command goes on after a kill
    #[arg(long)]
    dir: PathBuf,
    /// The threads to play on, which do not change the result
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

/// A sample as it is stored: for each candidate, its features and then its value. A missing
/// candidate is all NaN.
type Row = [[f32; ALL_FEATURES + 1]; CANDIDATES];

fn row(sample: &Sample) -> Row {
    let mut row = [[f32::NAN; ALL_FEATURES + 1]; CANDIDATES];
    for (kept, (features, value)) in row.iter_mut().zip(sample) {
        kept[..ALL_FEATURES].copy_from_slice(features);
        kept[ALL_FEATURES] = *value;
    }
    row
}

impl Train {
    /// The numbers of games up to a round, as `--games` takes them.
    fn games_up_to(&self, round: usize) -> String {
        self.games[..round].iter().map(u64::to_string).collect::<Vec<_>>().join(",")
    }

    /// The command for a run that ends with this round.
    fn recipe(&self, round: usize) -> String {
        format!("ludoteca-train mines --games {} --seed {}", self.games_up_to(round), self.seed)
    }

    fn samples_file(&self, round: usize) -> String {
        format!("lessons-{}-{}", self.seed, self.games_up_to(round))
    }

    pub fn run(self) -> anyhow::Result<()> {
        let round =
            |round| Round { recipe: self.recipe(round), data_file: Some(self.samples_file(round)) };
        let rounds: Vec<Round> = (1..=self.games.len()).map(round).collect();
        let folder = RunFolder::open(&self.dir, Evaluator::KIND, &rounds)?;
        let (mut evaluator, mut rows) = (None, Vec::new());
        for round in 1..=rounds.len() {
            let file = self.samples_file(round);
            if !folder.has(&file) {
                let rows = self.generate_samples(round, &evaluator)?;
                let values = rows.as_flattened().as_flattened();
                folder.save(
                    &file,
                    &values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>(),
                )?;
            }
            let bytes = folder.read(&file)?;
            let values: Vec<f32> =
                bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect();
            rows.extend_from_slice(values.as_chunks().0.as_chunks().0);
            // The next round is already played, and this round's weights must not replace its own.
            if round < rounds.len() && folder.has(&self.samples_file(round + 1)) {
                continue;
            }

            let recipe = self.recipe(round);
            let mut weights =
                Weights { kind: Evaluator::KIND.into(), recipe, matrices: Default::default() };
            let mut rng = Seed(self.seed).derive("fit", round as u64).rng();
            for (name, widths) in NETWORKS {
                fit(&rows, (name, &widths), &mut rng, &mut weights)?;
            }
            folder.save("guess.safetensors", &weights.write())?;
            evaluator = Some(Arc::new(Evaluator::new(&weights).map_err(Error)?));
            println!("Round {round}: learned from {} guesses", rows.len());
        }
        Ok(())
    }

    fn generate_samples(
        &self,
        round: usize,
        evaluator: &Option<Arc<Evaluator>>,
    ) -> Result<Vec<Row>, Error> {
        let board = |spec| Ok(Mines::configure(&catalog::resolve(spec)?.1)?);
        let boards: Vec<Mines> = BOARDS.into_iter().map(board).collect::<Result<_, Error>>()?;
        let seed = Seed(self.seed).derive("round", round as u64);
        let play = |self_play: &mut SelfPlay, game: u64| {
            let mut samples = Vec::new();
            self_play.play(
                &boards[game as usize % boards.len()],
                seed.derive("game", game),
                Some(&mut samples),
            );
            samples.iter().map(row).collect::<Vec<_>>()
        };
        let games = self.games[round - 1];
        let job = (&progress(&format!("Round {round}"), games), games, self.threads.into());
        Ok(parallel_map(job, || SelfPlay::new(evaluator.clone()), play).concat())
    }
}

/// Fits a network whose output is the logarithm of a candidate's value, up to a term that all
/// candidates of a position share. The loss is the cross-entropy of a softmax over the candidates,
/// weighted by their values. So the luck that their playouts had in common cancels out.
fn fit(
    rows: &[Row],
    (name, widths): (&str, &[usize]),
    rng: &mut Rng,
    weights: &mut Weights,
) -> anyhow::Result<()> {
    let inputs = widths[0];
    let present = || rows.iter().flatten().filter(|candidate| !candidate[ALL_FEATURES].is_nan());
    let standardizations: Vec<Standardization> = (0..inputs)
        .map(|input| Standardization::of(present().take(100_000).map(|it| it[input])))
        .collect();
    let network = Dense::new(widths, rng)?;
    let settings = ParamsAdamW { weight_decay: WEIGHT_DECAY, ..ParamsAdamW::default() };
    let mut optimizer = AdamW::new(network.variables(), settings)?;
    let steps = (EPOCHS * rows.len() / BATCH).max(300);
    let bar = progress(name, steps as u64);
    for step in 0..steps {
        let (mut features, mut values, mut absent) = (Vec::new(), Vec::new(), Vec::new());
        for candidate in (0..BATCH).flat_map(|_| &rows[rng.below(rows.len())]) {
            let is_absent = candidate[ALL_FEATURES].is_nan();
            let scaled = standardizations
                .iter()
                .zip(candidate)
                .map(|(standardization, &value)| standardization.apply(value));
            features.extend(scaled.map(|value| if is_absent { 0.0 } else { value }));
            values.push(if is_absent { 0.0 } else { candidate[ALL_FEATURES] });
            absent.push(if is_absent { -30f32 } else { 0.0 });
        }
        let by_sample = |flat| Tensor::from_vec(flat, (BATCH, CANDIDATES), &Device::Cpu);
        let outputs = network.forward(&Tensor::from_vec(
            features,
            (BATCH * CANDIDATES, inputs),
            &Device::Cpu,
        )?)?;
        let log_probabilities = ops::log_softmax(
            &(outputs.reshape((BATCH, CANDIDATES))? + by_sample(absent)?)?,
            D::Minus1,
        )?;
        optimizer.set_learning_rate(LEARNING_RATE * (1.0 - step as f64 / steps as f64));
        optimizer.backward_step(&(log_probabilities * by_sample(values)?)?.mean_all()?.neg()?)?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(network.export(name, &standardizations, weights)?)
}
