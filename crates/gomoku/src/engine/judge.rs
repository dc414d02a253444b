//! The learned opinion of a position and of each move: tables by a point's code, and perhaps a network.

use std::sync::LazyLock;

use ludoteca_core::Message;
use ludoteca_search::alpha_beta::LOGIT;
use ludoteca_search::{Weights, vectorized};

use super::board::{Board, Cell};
use super::layout::Point;
use super::network::{Network, Pool, Units, WIDTH};
use super::threats::{CODES, Threat};

/// The appeal by which a move is e times as likely to be the best.
pub const NAT: f32 = 256.0;
/// The tables hold scores so many times finer.
const FINE: i32 = 16;
const MOST: i32 = 6_000;

/// The kinds of threat that each side may have. A bit for each makes a situation.
pub const SIGNS: usize = 11;
/// The other side threatens an open four, a four and a three, or neither.
pub const PRESSURES: usize = 3;
/// A code's weights: its worth to the side to move and to the other; and then for each pressure, its
/// appeal as one's own and as the other side's.
pub const CODE_WEIGHTS: usize = 2 + 2 * PRESSURES;

/// Totals over the vacant points, less those of the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sums {
    /// For each side: the worth of its codes if it is to move, and if it is not.
    worths: [[i32; 2]; 2],
    pool: Pool,
}

/// What one move does to the [`Sums`].
pub struct Change {
    worths: [[i32; 2]; 2],
    pool: Units,
}

impl Sums {
    #[inline(always)]
    pub fn apply(&mut self, change: &Change) {
        let worths = self.worths.as_flattened_mut().iter_mut();
        worths.zip(change.worths.as_flattened()).for_each(|(sum, change)| *sum += change);
        self.pool.add(&change.pool);
    }
}

/// The weights of Gomoku's evaluation and move order.
pub struct Judge {
    worths: Box<[[i16; 2]; 4096]>,
    appeals: Box<[[[i16; 2]; 4096]; PRESSURES]>,
    situations: Vec<f32>,
    network: Option<Network>,
}

impl Judge {
    /// What its weights say that they are for.
    pub const KIND: &str = "gomoku-1";

    /// The tables in `weights`, and the network if there is one.
    pub fn new(weights: &Weights) -> Result<Judge, Message> {
        let codes = weights.rows::<CODE_WEIGHTS>("codes", CODES)?;
        let pairs = |from: usize, unit: f32| {
            let weight = |code: usize, at: usize| codes.get(code).map_or(0.0, |row| row[from + at]);
            std::array::from_fn(|code| [0, 1].map(|at| (weight(code, at) * unit).round() as i16))
        };
        Ok(Judge {
            worths: Box::new(pairs(0, LOGIT * FINE as f32)),
            appeals: Box::new(std::array::from_fn(|pressure| pairs(2 + 2 * pressure, NAT))),
            situations: weights.rows::<1>("situations", 1 << SIGNS)?.as_flattened().to_vec(),
            network: weights
                .matrices
                .contains_key("lines")
                .then(|| Network::new(weights))
                .transpose()?,
        })
    }

    /// The weights in a file.
    pub fn read(bytes: &[u8]) -> Result<Judge, Message> {
        Judge::new(&Weights::read(bytes, Judge::KIND)?)
    }

    /// The built-in weights, with the network or of tables alone.
    pub fn built_in(has_network: bool) -> &'static Judge {
        fn read(bytes: &[u8]) -> Judge {
            Judge::read(bytes).expect("the built-in weights fit")
        }
        static TABLES: LazyLock<Judge> =
            LazyLock::new(|| read(include_bytes!("../../weights/tables.safetensors")));
        static NETWORK: LazyLock<Judge> =
            LazyLock::new(|| read(include_bytes!("../../weights/network.safetensors")));
        if has_network { &NETWORK } else { &TABLES }
    }

    /// The change when `cell` is no longer vacant.
    #[inline(always)]
    pub(super) fn without(&self, cell: &Cell) -> Change {
        let worths = cell.codes.map(|code| self.worths[code.number()].map(|it| -i32::from(it)));
        let pool = match &self.network {
            Some(network) => network.without(cell),
            None => Units::ZERO,
        };
        Change { worths, pool }
    }

    /// Adds the change of a cell in one direction.
    #[inline(always)]
    pub(super) fn note(&self, change: &mut Change, old: &Cell, new: &Cell, way: usize) {
        for side in 0..2 {
            let (old, new) =
                (self.worths[old.codes[side].number()], self.worths[new.codes[side].number()]);
            for turn in 0..2 {
                change.worths[side][turn] += i32::from(new[turn]) - i32::from(old[turn]);
            }
        }
        if let Some(network) = &self.network {
            network.note(&mut change.pool, old, new, way);
        }
    }
}

impl Board<'_> {
    /// A bit for each kind of threat that the side to move has, and then the other.
    #[inline(always)]
    pub(super) fn situation(&self) -> usize {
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
    pub(super) fn pressure(&self) -> usize {
        let other = self.counts()[1];
        usize::from(other.reach(Threat::FourThree)) + usize::from(other.reach(Threat::OpenFour))
    }

    /// The score for the side to move, where neither can make five.
    pub fn evaluate(&self) -> i32 {
        vectorized(
            #[inline(always)]
            || {
                let (side, situation) = (self.mover.index() & 1, self.situation());
                let Sums { worths, pool } = &self.survey.sums;
                let mut logit = self.judge.situations[situation];
                if let Some(network) = &self.judge.network {
                    logit += network.value(pool, side, situation);
                }
                let tables = (worths[side][0] + worths[1 - side][1]) / FINE;
                tables.saturating_add((logit * LOGIT) as i32).clamp(-MOST, MOST)
            },
        )
    }

    /// Tells each move's appeal to the side to move, in units of [`NAT`].
    #[inline(always)]
    pub(super) fn appeals(
        &self,
        moves: impl Iterator<Item = Point>,
        mut tell: impl FnMut(Point, i32),
    ) {
        let (side, table) = (self.mover.index() & 1, &self.judge.appeals[self.pressure()]);
        let taste: [i16; WIDTH] = match &self.judge.network {
            Some(network) => network.taste(&self.survey.sums.pool, side, self.situation()),
            None => [0; WIDTH],
        };
        for point in moves {
            let cell = self.cell(point);
            let (own, other) = (cell.codes[side].number(), cell.codes[1 - side].number());
            let mut appeal = i32::from(table[own][0]) + i32::from(table[other][1]);
            if let Some(network) = &self.judge.network {
                appeal += network.appeal(&taste, cell);
            }
            tell(point, appeal);
        }
    }
}
