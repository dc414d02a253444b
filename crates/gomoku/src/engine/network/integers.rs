//! The integer vectors and layers that the network is made of.

use bytemuck::cast;
use ludoteca_search::Simd;

/// The channels in a [`Vector`].
pub const LANES: usize = 16;
/// The quantized value of a weight of 1 in a [`Dense`] layer, as a power of two.
pub const WEIGHT_BITS: u32 = 11;

/// Sixteen pairs of numbers, in one cache line. For a point, a pair is one channel: Black's
/// activation, and then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector(pub [i16; 2 * LANES]);

impl Vector {
    pub const ZERO: Vector = Vector([0; _]);

    /// Quantizes the numbers that `value` gives for each pair and each place in it.
    #[inline(always)]
    pub fn quantize(scale: f32, limit: i16, value: impl Fn(usize, usize) -> f32) -> Vector {
        let limit = f32::from(limit);
        Vector(std::array::from_fn(|at| {
            // Adding 1.5 * 2^23 rounds a float to an integer, and leaves that in its low bits.
            ((value(at / 2, at % 2) * scale).clamp(-limit, limit) + 12_582_912.0).to_bits() as i16
        }))
    }

    #[inline(always)]
    pub fn map(self, op: impl Fn(i16) -> i16) -> Vector {
        self.zip_with(&self, |number, _| op(number))
    }

    #[inline(always)]
    pub fn zip_with(mut self, other: &Vector, op: impl Fn(i16, i16) -> i16) -> Vector {
        for at in 0..2 * LANES {
            self.0[at] = op(self.0[at], other.0[at]);
        }
        self
    }

    /// Divides each sum by `2^bits`, to the nearest, and clips it to the range from `min` up.
    #[inline(always)]
    pub fn narrow(sums: &[i32; 2 * LANES], bits: u32, min: i16) -> Vector {
        let mut narrow = Vector::ZERO;
        for (to, sum) in narrow.0.iter_mut().zip(sums) {
            let rounded = sum.wrapping_add(1 << bits >> 1) >> bits;
            *to = rounded.clamp(min.into(), i16::MAX.into()) as i16;
        }
        narrow
    }
}

/// The dot product of two rows.
#[inline(always)]
pub fn dot(simd: Simd, left: &[Vector], right: &[Vector]) -> i32 {
    let mut sums = [0; LANES];
    for (left, right) in left.iter().zip(right) {
        sums = simd.add_products(sums, &left.0, &right.0);
    }
    sums.into_iter().fold(0, i32::wrapping_add)
}

/// A fully connected layer. It computes 32 outputs at a time: a block.
pub struct Dense {
    /// For each block and each pair of inputs, the pair of weights for each output.
    weights: Vec<[Vector; 2]>,
}

impl Dense {
    /// A layer whose weight from each input to each output is given by `weight`.
    pub fn new(inputs: usize, outputs: usize, weight: impl Fn(usize, usize) -> f32) -> Dense {
        let vector = |pair: usize, first_output: usize| {
            Vector::quantize((1 << WEIGHT_BITS) as f32, i16::MAX, |output, place| {
                weight(2 * pair + place, first_output + output)
            })
        };
        let block =
            |first| (0..inputs / 2).map(move |pair| [0, LANES].map(|it| vector(pair, first + it)));
        Dense { weights: (0..outputs).step_by(2 * LANES).flat_map(block).collect() }
    }

    /// The outputs of one block, added to `biases`.
    #[inline(always)]
    pub fn apply(
        &self,
        simd: Simd,
        block: usize,
        inputs: &[Vector],
        biases: [i32; 32],
    ) -> [i32; 32] {
        let weights = &self.weights.as_chunks::<LANES>().0[block * inputs.len()..];
        let [mut low, mut high]: [[i32; LANES]; 2] = cast(biases);
        for (inputs, weights) in inputs.iter().zip(weights) {
            let pairs: &[i32; LANES] = bytemuck::cast_ref(&inputs.0);
            for (&pair, weights) in pairs.iter().zip(weights) {
                let repeated = cast([pair; LANES]);
                low = simd.add_products(low, &repeated, &weights[0].0);
                high = simd.add_products(high, &repeated, &weights[1].0);
            }
        }
        cast([low, high])
    }
}
