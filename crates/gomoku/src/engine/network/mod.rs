//! An incrementally updated network, in the manner of NNUE.
//!
//! 1. A vacant point's activations are the clipped sum of the embeddings of its four lines and its
//!    two pattern codes. They are summed over the board into a pool. A move changes only the points
//!    on its own lines, so this layer is updated and not recomputed.
//! 2. A forcing point is one where a side would make an open three or better. It gets a second set
//!    of activations, from its own and from those of its follow-ups: the points in line with it
//!    where the forced reply or the next threat would fall. These are summed into a second pool.
//! 3. A hidden layer reads both pools and the threat flags. It gives weights for the policy: a
//!    point's logit is their dot product with its activations.
//! 4. The value is read from that layer and from a second one on top of it.
//!
//! A point with no stone in its lines has no activations, so the size of the board does not affect
//! the result.

mod integers;
mod quantize;

use std::sync::OnceLock;

use bytemuck::cast;
use ludoteca_core::Seat;
use ludoteca_search::{Matrix, Simd};

pub use self::integers::Vector;
use self::integers::{Dense, LANES, WEIGHT_BITS, dot};
use super::accumulator::Accumulator;
use super::board::PointInfo;
use super::geometry::{Geometry, POINTS, Point};
use super::layout::{MAX_ACTIVATION, POOL_SCALES, Widths, follow_up_row};
use super::shapes::PAGE;
use super::threats::Threat;
use crate::rules::Rule;

/// The quantized value of an activation of 1, as a power of two. Policy weights have the same.
const ACTIVATION_BITS: u32 = 8;
/// The same, for a pooled activation.
const POOL_BITS: u32 = 6;
const MAX_QUANTIZED: i16 = (MAX_ACTIVATION as i16) << ACTIVATION_BITS;
/// The changes to the activations of this many points fit in an `i16`.
pub const MAX_CHANGES: usize = (i16::MAX / MAX_QUANTIZED) as usize;
/// The most vectors for one point.
pub const MAX_VECTORS: usize = Widths::CHANNELS[2] / LANES;
/// The most blocks of 32 units in a hidden layer.
const MAX_BLOCKS: usize = Widths::HIDDEN[2] / (2 * LANES);
/// The number of threat flags that are about the side to move. They are the lowest.
pub const OWN_FLAGS: usize = 5;

/// Evaluates an expression with a constant set to the number of vectors for one point of a network,
/// so that the loops over them are unrolled.
macro_rules! with_width {
    ($network:expr, $name:ident => $work:expr) => {
        match $network.widths.channels {
            16 => {
                const $name: usize = 1;
                $work
            }
            32 => {
                const $name: usize = 2;
                $work
            }
            _ => {
                const $name: usize = 4;
                $work
            }
        }
    };
}
pub(super) use with_width;

/// An array of two is indexed by the side to move, or by the side that makes a threat or a code.
pub struct Network {
    pub widths: Widths,
    lines: Vec<Vector>,
    follow_ups: [Vec<Vector>; 2],
    forcing_biases: Vec<[i32; LANES]>,
    first: [Dense; 2],
    second: Dense,
    second_biases: Vec<[i32; 32]>,
    value: Vec<Vector>,
    policy: [Dense; 2],
    policy_biases: [Vec<[i32; 32]>; 2],
    by_rule: [OnceLock<RuleLayers>; Rule::COUNT],
    /// What those are made from.
    rule_matrices: [Matrix; 3],
}

struct RuleLayers {
    /// The embedding of each pattern code.
    points: [Vec<Vector>; 2],
    /// The first hidden layer's biases, for each value of the mover's threat flags.
    own_flag_biases: [Vec<[i32; 32]>; 2],
    /// What is added to them, for each value of the other side's.
    other_flag_biases: Vec<[i32; 32]>,
}

/// The first layer.
#[derive(Clone, Copy, Default)]
pub struct Embeddings<'a> {
    lines: &'a [Vector],
    points: [&'a [Vector]; 2],
}

/// Row `index` of a table with `V` vectors in a row.
#[inline(always)]
fn row<const V: usize>(table: &[Vector], index: usize) -> &[Vector; V] {
    table[index * V..][..V].try_into().expect("a whole row")
}

#[inline(always)]
fn add_products<const V: usize>(
    simd: Simd,
    sums: &mut [[i32; LANES]; V],
    activations: &[Vector; V],
    weights: &[Vector; V],
) {
    for at in 0..V {
        sums[at] = simd.add_products(sums[at], &activations[at].0, &weights[at].0);
    }
}

impl Embeddings<'_> {
    #[inline(always)]
    pub fn activations<const V: usize>(&self, info: &PointInfo) -> [Vector; V] {
        let [a, b, c, d] = info.keys;
        let rows: [&[Vector; V]; 6] = [
            row(self.points[0], info.codes[0].number()),
            row(self.points[1], info.codes[1].number()),
            row(self.lines, (a % PAGE) as usize),
            row(self.lines, (b % PAGE) as usize),
            row(self.lines, (c % PAGE) as usize),
            row(self.lines, (d % PAGE) as usize),
        ];
        let mut sums = [Vector::ZERO; V];
        for (at, sum) in sums.iter_mut().enumerate() {
            for row in rows {
                *sum = sum.zip_with(&row[at], i16::wrapping_add);
            }
            *sum = sum.map(|unit| unit.clamp(0, MAX_QUANTIZED));
        }
        sums
    }
}

/// The activations of the layers that are recomputed for each position.
#[derive(Clone, Default)]
pub struct Features {
    /// The side to move that they were computed for, if they have been.
    to_move: Option<Seat>,
    /// A point comes twice if it is forcing for both sides.
    forcing_points: Vec<Point>,
    /// A row for each of those. It is zero for the other colour.
    forcing_activations: Vec<Vector>,
    hidden: Vec<Vector>,
}

impl Features {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.to_move = None;
    }
}

/// What the network reads of a position.
pub struct Inputs<'a> {
    pub geometry: &'a Geometry,
    pub point_infos: &'a [PointInfo; POINTS],
    /// The first layer's activations, by the version of a point.
    pub activations: &'a [Vector],
    pub to_move: Seat,
    pub threat_flags: usize,
}

impl Inputs<'_> {
    #[inline(always)]
    fn activations<const V: usize>(&self, point: Point) -> &[Vector; V] {
        row(self.activations, self.point_infos[point.index()].version as usize)
    }
}

/// The policy's weights in one position.
pub struct Policy<const V: usize> {
    /// For a point's first activations, and for those that it has as a forcing point.
    weights: [[Vector; V]; 2],
}

impl<const V: usize> Policy<V> {
    /// A point's logit, without the term for its being forcing.
    #[inline(always)]
    pub fn logit(&self, simd: Simd, inputs: &Inputs, point: Point) -> i32 {
        dot(simd, inputs.activations::<V>(point), &self.weights[0]) >> ACTIVATION_BITS
    }

    /// Each forcing point, and the term that it adds to its logit.
    #[inline(always)]
    pub fn forcing_terms(
        &self,
        simd: Simd,
        features: &Features,
        mut visit: impl FnMut(Point, i32),
    ) {
        let rows = features.forcing_activations.chunks_exact(V);
        for (&point, activations) in features.forcing_points.iter().zip(rows) {
            visit(point, dot(simd, activations, &self.weights[1]) >> ACTIVATION_BITS);
        }
    }
}

impl Network {
    #[inline(always)]
    pub fn embeddings(&self, rule: Rule) -> Embeddings<'_> {
        let [black, white] = &self.rule_layers(rule).points;
        Embeddings { lines: &self.lines, points: [black, white] }
    }

    /// The second activations of a point that is forcing for `side`.
    #[inline(always)]
    fn forcing_activations<const V: usize>(
        &self,
        simd: Simd,
        inputs: &Inputs,
        (point, side): (Point, usize),
    ) -> [Vector; V] {
        let info = &inputs.point_infos[point.index()];
        let threat = info.codes[side].threat() - Threat::OpenThree as usize;
        let mut sums: [[i32; LANES]; V] = self.forcing_biases.as_chunks().0[threat];
        let weights = &self.follow_ups[side];
        add_products(simd, &mut sums, inputs.activations(point), row(weights, 0));
        for (point, shape) in inputs.geometry.follow_ups(info, side) {
            let weights = row(weights, follow_up_row(shape));
            add_products(simd, &mut sums, inputs.activations(point), weights);
        }
        // Multiplying by this puts a number in the side's half of a pair.
        let place: i32 = cast([i16::from(side == 0), i16::from(side == 1)]);
        let mut activations = [Vector::ZERO; V];
        for (vector, sums) in activations.iter_mut().zip(&mut sums) {
            for sum in sums.iter_mut() {
                let rounded = sum.wrapping_add(1 << WEIGHT_BITS >> 1) >> WEIGHT_BITS;
                *sum = rounded.clamp(0, MAX_QUANTIZED.into()) * place;
            }
            vector.0 = cast(*sums);
        }
        activations
    }

    /// Runs the layers up to the first hidden one, unless they have run for this position.
    #[inline(always)]
    pub fn run<const V: usize>(&self, simd: Simd, inputs: &Inputs, accumulator: &mut Accumulator) {
        let Accumulator { features, forcing, pool, .. } = accumulator;
        if features.to_move.replace(inputs.to_move) == Some(inputs.to_move) {
            return;
        }
        features.forcing_points.clear();
        features.forcing_activations.clear();
        let mut pools = [[Vector::ZERO; V]; 2];
        for (side, points) in forcing.iter().enumerate() {
            for point in points.iter(inputs.geometry) {
                let activations = self.forcing_activations::<V>(simd, inputs, (point, side));
                features.forcing_points.push(point);
                features.forcing_activations.extend_from_slice(&activations);
                for (sum, vector) in pools[1].iter_mut().zip(&activations) {
                    *sum = sum.zip_with(vector, i16::saturating_add);
                }
            }
        }
        let shift =
            |pool: usize| ACTIVATION_BITS - POOL_BITS + ((1.0 / POOL_SCALES[pool]) as u32).ilog2();
        for at in 0..V {
            pools[0][at] = Vector::narrow(&pool[at], shift(0), 0);
            pools[1][at] =
                pools[1][at].map(|sum| sum.saturating_add(1 << shift(1) >> 1) >> shift(1));
        }

        let (side, blocks) = (inputs.to_move.index() & 1, self.second_biases.len());
        let layers = self.rule_layers(inputs.geometry.game.rule);
        let own = &layers.own_flag_biases[side][inputs.threat_flags % (1 << OWN_FLAGS) * blocks..];
        let other = &layers.other_flag_biases[(inputs.threat_flags >> OWN_FLAGS) * blocks..];
        features.hidden.clear();
        for block in 0..blocks {
            let mut biases = own[block];
            biases.iter_mut().zip(&other[block]).for_each(|(sum, it)| *sum = sum.wrapping_add(*it));
            let sums = self.first[side].apply(simd, block, pools.as_flattened(), biases);
            features.hidden.push(Vector::narrow(
                &sums,
                POOL_BITS + WEIGHT_BITS - ACTIVATION_BITS,
                0,
            ));
        }
    }

    /// The network's term in the logit of winning.
    #[inline(always)]
    pub fn value(&self, simd: Simd, Features { hidden, .. }: &Features) -> f32 {
        let mut second = [Vector::ZERO; MAX_BLOCKS];
        for (block, (units, &biases)) in second.iter_mut().zip(&self.second_biases).enumerate() {
            *units =
                Vector::narrow(&self.second.apply(simd, block, hidden, biases), WEIGHT_BITS, 0);
        }
        let (first_row, second_row) = self.value.split_at(hidden.len());
        let sum = dot(simd, hidden, first_row).wrapping_add(dot(simd, &second, second_row));
        sum as f32 / (1 << (ACTIVATION_BITS + WEIGHT_BITS)) as f32
    }

    #[inline(always)]
    pub fn policy<const V: usize>(
        &self,
        simd: Simd,
        features: &Features,
        to_move: Seat,
    ) -> Policy<V> {
        let (side, mut weights) = (to_move.index() & 1, [[Vector::ZERO; V]; 2]);
        let blocks = weights.as_flattened_mut().iter_mut().zip(&self.policy_biases[side]);
        for (block, (weights, &biases)) in blocks.enumerate() {
            let sums = self.policy[side].apply(simd, block, &features.hidden, biases);
            *weights = Vector::narrow(&sums, WEIGHT_BITS, i16::MIN);
        }
        Policy { weights }
    }
}
