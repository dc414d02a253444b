//! The learned evaluation and policy: tables indexed by a point's pattern code, and optionally a
//! network.

use std::sync::LazyLock;

use ludoteca_core::Message;
use ludoteca_search::alpha_beta::SCORE_PER_LOGIT;
use ludoteca_search::{Simd, Weights, with_simd};

use super::WEIGHTS;
use super::accumulator::Accumulator;
use super::board::Board;
use super::geometry::{POINTS, Point};
use super::layout::{self, CODE_WEIGHTS, THREAT_LEVELS, Widths};
use super::network::{Inputs, Network, OWN_FLAGS, with_width};
use super::threats::Threat;

/// One policy logit in fixed point. A move that leads by this much is e times as likely to be the
/// best.
pub const POLICY_SCALE: f32 = 256.0;
/// The value tables hold scores multiplied by this, for precision.
const VALUE_SCALE: i32 = 16;
const MAX_EVAL: i32 = 6_000;

/// The weights of Gomoku's evaluation and policy.
pub struct Evaluator {
    pub(super) values: Box<[[i16; 2]; 4096]>,
    policy_tables: Box<[[[i16; 2]; 4096]; THREAT_LEVELS]>,
    threat_biases: Vec<f32>,
    pub(super) network: Option<Network>,
}

impl Evaluator {
    /// Reads a weights file.
    pub fn read(bytes: &[u8]) -> Result<Evaluator, Message> {
        let weights: Weights = layout::read(bytes)?;
        let codes = weights.matrices["codes"].values.as_chunks::<CODE_WEIGHTS>().0;
        let pairs = |from: usize, scale: f32| {
            let weight = |code: usize, at: usize| codes.get(code).map_or(0.0, |row| row[from + at]);
            std::array::from_fn(|code| [0, 1].map(|at| (weight(code, at) * scale).round() as i16))
        };
        Ok(Evaluator {
            values: Box::new(pairs(0, SCORE_PER_LOGIT * VALUE_SCALE as f32)),
            policy_tables: Box::new(std::array::from_fn(|threat_level| {
                pairs(2 + 2 * threat_level, POLICY_SCALE)
            })),
            threat_biases: weights.matrices["threat_biases"].values.clone(),
            network: Widths::of(&weights)?.map(|widths| Network::new(weights, widths)),
        })
    }

    /// The built-in weights: the network with its tables, or tables alone.
    pub fn built_in(has_network: bool) -> &'static Evaluator {
        fn read(bytes: &[u8]) -> Evaluator {
            Evaluator::read(bytes).expect("the built-in weights fit")
        }
        static TABLES: LazyLock<Evaluator> = LazyLock::new(|| read(WEIGHTS[0].bytes()));
        static NETWORK: LazyLock<Evaluator> = LazyLock::new(|| read(WEIGHTS[1].bytes()));
        if has_network { &NETWORK } else { &TABLES }
    }
}

/// A move, and its policy logit multiplied by [`POLICY_SCALE`].
#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub point: Point,
    pub logit: i32,
}

impl Board<'_> {
    /// The threat flags: the low bits for the side to move, and the next six for the other side.
    #[inline(always)]
    pub(super) fn threat_flags(&self) -> usize {
        use Threat::*;
        let [own, other] = self.counts().map(|counts| {
            let has = |threat| usize::from(counts.of(threat) > 0);
            has(OpenThree)
                | has(OpenThreePlus) << 1
                | has(DoubleThree) << 2
                | (has(Four) | has(FourPlus)) << 3
                | has(FourThree) << 4
                | has(OpenFour) << 5
        });
        (own % (1 << OWN_FLAGS)) | (other << OWN_FLAGS)
    }

    #[inline(always)]
    pub(super) fn threat_level(&self) -> usize {
        let other = self.counts()[1];
        usize::from(other.has_at_least(Threat::FourThree))
            + usize::from(other.has_at_least(Threat::OpenFour))
    }

    /// The network's inputs, and the accumulator, which must be up to date.
    #[inline(always)]
    fn inputs(&mut self) -> (Inputs<'_>, &mut Accumulator) {
        let threat_flags = self.threat_flags();
        let (accumulator, activations) = self.accumulators.current();
        let (geometry, point_infos, to_move) = (self.geometry, &*self.point_infos, self.to_move);
        (Inputs { geometry, point_infos, activations, to_move, threat_flags }, accumulator)
    }

    /// Updates the accumulator, and the network's features in it.
    fn run_network(&mut self) {
        self.update_accumulator();
        let Some(network) = &self.evaluator.network else { return };
        with_simd(
            #[inline(always)]
            |simd| {
                let (inputs, accumulator) = self.inputs();
                with_width!(network, V => network.run::<V>(simd, &inputs, accumulator));
            },
        );
    }

    /// The score for the side to move. Neither side may be able to make five.
    pub fn evaluate(&mut self) -> i32 {
        self.run_network();
        let (evaluator, side) = (self.evaluator, self.to_move.index() & 1);
        let mut logit = evaluator.threat_biases[self.threat_flags()];
        let Accumulator { values, features, .. } = self.accumulators.current().0;
        if let Some(network) = &evaluator.network {
            logit += with_simd(
                #[inline(always)]
                |simd| network.value(simd, features),
            );
        }
        let tables = (values[side][0] + values[1 - side][1]) / VALUE_SCALE;
        tables.saturating_add((logit * SCORE_PER_LOGIT) as i32).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Adds its policy logit to each of `moves`.
    pub(super) fn add_policy_logits(&mut self, moves: &mut [ScoredMove]) {
        let (evaluator, side) = (self.evaluator, self.to_move.index() & 1);
        let table = &evaluator.policy_tables[self.threat_level()];
        for ScoredMove { point, logit } in moves.iter_mut() {
            let codes = self.info(*point).codes;
            let (own, other) = (codes[side].number(), codes[1 - side].number());
            *logit += i32::from(table[own][0]) + i32::from(table[other][1]);
        }
        if let Some(network) = &evaluator.network {
            self.run_network();
            with_simd(
                #[inline(always)]
                |simd| with_width!(network, V => self.add_network_logits::<V>(simd, network, moves)),
            );
        }
    }

    #[inline(always)]
    fn add_network_logits<const V: usize>(
        &mut self,
        simd: Simd,
        network: &Network,
        moves: &mut [ScoredMove],
    ) {
        let (inputs, Accumulator { features, .. }) = self.inputs();
        let policy = network.policy::<V>(simd, features, inputs.to_move);
        let mut indices = [u16::MAX; POINTS];
        for (ScoredMove { point, logit }, index) in moves.iter_mut().zip(0..) {
            *logit += policy.logit(simd, &inputs, *point);
            indices[point.index()] = index;
        }
        policy.forcing_terms(simd, features, |point, term| {
            if let Some(scored) = moves.get_mut(usize::from(indices[point.index()])) {
                scored.logit += term;
            }
        });
    }
}
