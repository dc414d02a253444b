//! The legal actions of a PUCT node that have no child yet. Most never get one, so they are packed.

use ludoteca_core::Rng;

/// The high half holds a prior's 7 low bits of exponent and top 9 of mantissa, and the low half the
/// action's place in a [`TieOrder`]. So the greater of two is the one to try first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Untried(u32);

/// A random order of the actions, for those whose priors are equal: an affine map modulo 2^16.
#[derive(Clone, Copy)]
pub struct TieOrder {
    multiplier: u16,
    inverse: u16,
    offset: u16,
}

impl TieOrder {
    pub fn new(rng: &mut Rng) -> TieOrder {
        let [multiplier, offset] = [rng.below(1 << 16) as u16 | 1, rng.below(1 << 16) as u16];
        // The odd numbers form a group of order 2^15.
        TieOrder { multiplier, inverse: multiplier.wrapping_pow((1 << 15) - 1), offset }
    }

    /// The action, with a prior of 0.
    #[inline]
    pub fn pack(self, action: u16) -> Untried {
        Untried(action.wrapping_mul(self.multiplier).wrapping_add(self.offset).into())
    }

    #[inline]
    pub fn action(self, untried: Untried) -> u16 {
        (untried.0 as u16).wrapping_sub(self.offset).wrapping_mul(self.inverse)
    }
}

impl Untried {
    /// `prior` is from 0 to 1, so its exponent's highest bit is 0.
    #[inline]
    pub fn with_prior(self, prior: f32) -> Untried {
        Untried(prior.to_bits() << 2 & 0xffff_0000 | self.0 & 0xffff)
    }

    #[inline]
    pub fn prior(self) -> f32 {
        f32::from_bits((self.0 & 0xffff_0000) >> 2)
    }
}

/// Moves the action with the highest prior to the front. It is the only one that can be tried next.
pub fn likeliest_first(untried: &mut [Untried]) {
    let highest = untried.iter().copied().reduce(Untried::max);
    if let Some(best) = untried.iter().position(|&it| Some(it) == highest) {
        untried.swap(0, best);
    }
}
