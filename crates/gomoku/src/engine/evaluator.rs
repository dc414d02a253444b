//! The learned evaluation and policy: tables indexed by a point's pattern code, and optionally a
//! network.

use std::sync::LazyLock;

use ludoteca_core::Message;
use ludoteca_search::alpha_beta::SCORE_PER_LOGIT;
use ludoteca_search::{Weights, vectorized};

use super::WEIGHTS;
use super::board::{Board, PointInfo};
use super::geometry::Point;
use super::network::{Channels, Network, Pool, WIDTH};
use super::threats::{CODES, Threat};

/// One policy logit in fixed point. A move that leads by this much is e times as likely to be the
/// best.
pub const POLICY_SCALE: f32 = 256.0;
/// The value tables hold scores multiplied by this, for precision.
const VALUE_SCALE: i32 = 16;
const MAX_EVAL: i32 = 6_000;

/// The number of threat flags. Each says that one side has one kind of threat.
pub const THREAT_FLAGS: usize = 11;
/// The number of threat levels. The other side threatens nothing (0), a four-three (1) or an open
/// four (2).
pub const THREAT_LEVELS: usize = 3;
/// The number of weights for one pattern code. The first two are its value when its side is to
/// move, and when it is not. Each threat level then has two policy logits: for a point that makes
/// this code for the mover, and for one that makes it for the other side.
pub const CODE_WEIGHTS: usize = 2 + 2 * THREAT_LEVELS;

/// Sums over the vacant points, relative to the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Accumulator {
    /// For each side: the value of its codes if it is to move, and if it is not.
    values: [[i32; 2]; 2],
    pool: Pool,
}

/// The change that one move makes to the [`Accumulator`].
pub struct AccumulatorDelta {
    values: [[i32; 2]; 2],
    pool: Channels,
}

impl Accumulator {
    #[inline(always)]
    pub fn apply(&mut self, delta: &AccumulatorDelta) {
        let values = self.values.as_flattened_mut().iter_mut();
        values.zip(delta.values.as_flattened()).for_each(|(sum, delta)| *sum += delta);
        self.pool.add(&delta.pool);
    }
}

/// The weights of Gomoku's evaluation and policy.
pub struct Evaluator {
    values: Box<[[i16; 2]; 4096]>,
    policy_tables: Box<[[[i16; 2]; 4096]; THREAT_LEVELS]>,
    threat_biases: Vec<f32>,
    network: Option<Network>,
}

impl Evaluator {
    /// The kind that its weights file must have.
    pub const KIND: &str = "gomoku-1";

    /// The tables in `weights`, and the network if there is one. The matrix `situations` holds a
    /// bias for each combination of threat flags.
    pub fn new(weights: &Weights) -> Result<Evaluator, Message> {
        let codes = weights.rows::<CODE_WEIGHTS>("codes", CODES)?;
        let pairs = |from: usize, scale: f32| {
            let weight = |code: usize, at: usize| codes.get(code).map_or(0.0, |row| row[from + at]);
            std::array::from_fn(|code| [0, 1].map(|at| (weight(code, at) * scale).round() as i16))
        };
        Ok(Evaluator {
            values: Box::new(pairs(0, SCORE_PER_LOGIT * VALUE_SCALE as f32)),
            policy_tables: Box::new(std::array::from_fn(|threat_level| {
                pairs(2 + 2 * threat_level, POLICY_SCALE)
            })),
            threat_biases: weights
                .rows::<1>("situations", 1 << THREAT_FLAGS)?
                .as_flattened()
                .to_vec(),
            network: weights
                .matrices
                .contains_key("lines")
                .then(|| Network::new(weights))
                .transpose()?,
        })
    }

    /// Reads a weights file.
    pub fn read(bytes: &[u8]) -> Result<Evaluator, Message> {
        Evaluator::new(&Weights::read(bytes, Evaluator::KIND)?)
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

    /// The change from removing a point from the sums, because it is no longer vacant.
    #[inline(always)]
    pub(super) fn delta_of_removing(&self, info: &PointInfo) -> AccumulatorDelta {
        let values = info.codes.map(|code| self.values[code.number()].map(|it| -i32::from(it)));
        let pool = match &self.network {
            Some(network) => network.delta_of_removing(info),
            None => Channels::ZERO,
        };
        AccumulatorDelta { values, pool }
    }

    /// Adds to `delta` the effect of a change in one of a point's lines.
    #[inline(always)]
    pub(super) fn add_delta(
        &self,
        delta: &mut AccumulatorDelta,
        old: &PointInfo,
        new: &PointInfo,
        direction: usize,
    ) {
        for side in 0..2 {
            let (old, new) =
                (self.values[old.codes[side].number()], self.values[new.codes[side].number()]);
            for turn in 0..2 {
                delta.values[side][turn] += i32::from(new[turn]) - i32::from(old[turn]);
            }
        }
        if let Some(network) = &self.network {
            network.add_delta(&mut delta.pool, old, new, direction);
        }
    }
}

impl Board<'_> {
    /// The threat flags: the low five bits for the side to move, and the next six for the other
    /// side.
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
        own & 31 | other << 5
    }

    #[inline(always)]
    pub(super) fn threat_level(&self) -> usize {
        let other = self.counts()[1];
        usize::from(other.has_at_least(Threat::FourThree))
            + usize::from(other.has_at_least(Threat::OpenFour))
    }

    /// The score for the side to move. Neither side may be able to make five.
    pub fn evaluate(&self) -> i32 {
        vectorized(
            #[inline(always)]
            || {
                let (side, threat_flags) = (self.to_move.index() & 1, self.threat_flags());
                let Accumulator { values, pool } = &self.eval_state.accumulator;
                let mut logit = self.evaluator.threat_biases[threat_flags];
                if let Some(network) = &self.evaluator.network {
                    logit += network.value(pool, side, threat_flags);
                }
                let tables = (values[side][0] + values[1 - side][1]) / VALUE_SCALE;
                tables.saturating_add((logit * SCORE_PER_LOGIT) as i32).clamp(-MAX_EVAL, MAX_EVAL)
            },
        )
    }

    /// Calls `visit` with each move and its policy logit, multiplied by [`POLICY_SCALE`].
    #[inline(always)]
    pub(super) fn policy_logits(
        &self,
        moves: impl Iterator<Item = Point>,
        mut visit: impl FnMut(Point, i32),
    ) {
        let (side, table) =
            (self.to_move.index() & 1, &self.evaluator.policy_tables[self.threat_level()]);
        let policy_weights: [i16; WIDTH] = match &self.evaluator.network {
            Some(network) => {
                network.policy_weights(&self.eval_state.accumulator.pool, side, self.threat_flags())
            }
            None => [0; WIDTH],
        };
        for point in moves {
            let info = self.info(point);
            let (own, other) = (info.codes[side].number(), info.codes[1 - side].number());
            let mut policy_logit = i32::from(table[own][0]) + i32::from(table[other][1]);
            if let Some(network) = &self.evaluator.network {
                policy_logit += network.policy_logit(&policy_weights, info);
            }
            visit(point, policy_logit);
        }
    }
}
