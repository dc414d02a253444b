//! SIMD instructions. AVX2 is chosen at run time, and NEON and WebAssembly's when the program is
//! compiled. Every version gives the same result.

use bytemuck::cast;

/// The vector instructions that the running code was compiled for. Only [`with_simd`] makes one.
#[derive(Clone, Copy)]
pub struct Simd {
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    has_avx2: bool,
}

/// Runs `work` compiled for AVX2 and the bit manipulation instructions, if the processor has them.
/// This affects only inlined code, so mark the closure and everything it calls `#[inline(always)]`.
///
/// Both versions give the same results, because the compiler does not fuse or reorder
/// floating-point operations.
#[inline]
pub fn with_simd<R>(work: impl FnOnce(Simd) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<R>(work: impl FnOnce(Simd) -> R) -> R {
            work(Simd { has_avx2: true })
        }

        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has every feature that the function is compiled for.
            #[expect(unsafe_code)]
            return unsafe { with_avx2(work) };
        }
    }
    work(Simd { has_avx2: false })
}

/// [`with_simd`], for work that the compiler vectorizes by itself.
#[inline]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    with_simd(
        #[inline(always)]
        |_| work(),
    )
}

impl Simd {
    /// Multiplies `left` by `right`, and adds two neighbouring products to each sum. A sum that
    /// overflows wraps around.
    #[inline(always)]
    #[must_use]
    pub fn add_products(self, sums: [i32; 16], left: &[i16; 32], right: &[i16; 32]) -> [i32; 16] {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            use std::arch::x86_64::*;
            let [sums, left, right]: [[__m256i; 2]; 3] = [cast(sums), cast(*left), cast(*right)];
            // SAFETY: the processor has AVX2.
            #[expect(unsafe_code)]
            return cast(unsafe {
                [
                    _mm256_add_epi32(sums[0], _mm256_madd_epi16(left[0], right[0])),
                    _mm256_add_epi32(sums[1], _mm256_madd_epi16(left[1], right[1])),
                ]
            });
        }
        let mut sums: [[i32; 4]; 4] = cast(sums);
        let [left, right]: [[[i16; 8]; 4]; 2] = [cast(*left), cast(*right)];
        for at in 0..4 {
            sums[at] = add_products_128(sums[at], left[at], right[at]);
        }
        cast(sums)
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[inline(always)]
#[expect(unsafe_code)]
fn add_products_128(sums: [i32; 4], left: [i16; 8], right: [i16; 8]) -> [i32; 4] {
    use std::arch::aarch64::*;
    let (left, right) = (cast(left), cast(right));
    // SAFETY: the program is compiled for NEON.
    cast(unsafe {
        let low = vmull_s16(vget_low_s16(left), vget_low_s16(right));
        vaddq_s32(cast(sums), vpaddq_s32(low, vmull_high_s16(left, right)))
    })
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
fn add_products_128(sums: [i32; 4], left: [i16; 8], right: [i16; 8]) -> [i32; 4] {
    use std::arch::wasm32::*;
    cast(i32x4_add(cast(sums), i32x4_dot_i16x8(cast(left), cast(right))))
}

#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
)))]
#[inline(always)]
fn add_products_128(sums: [i32; 4], left: [i16; 8], right: [i16; 8]) -> [i32; 4] {
    let product = |at: usize| i32::from(left[at]) * i32::from(right[at]);
    std::array::from_fn(|at| {
        sums[at].wrapping_add(product(2 * at)).wrapping_add(product(2 * at + 1))
    })
}

/// The dot product of `values` with each row. `ROWS` must be a multiple of 8, and `N` of 16.
#[inline(always)]
pub fn dot_products<const N: usize, const ROWS: usize>(
    values: &[i16; N],
    rows: &[[i16; N]; ROWS],
) -> [i32; ROWS] {
    const { assert!(N.is_multiple_of(16) && ROWS.is_multiple_of(8)) };
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        #[expect(unsafe_code)]
        return unsafe { avx2_dots(values, rows) };
    }
    rows.each_ref().map(|row| dot(values, row))
}

#[inline(always)]
fn dot(values: &[i16], row: &[i16]) -> i32 {
    let pairs = values.as_chunks().0.iter().zip(row.as_chunks().0);
    let sums = pairs.fold([0; 4], |sums, (&left, &right)| add_products_128(sums, left, right));
    sums.iter().sum()
}

/// Written by hand, because the compiler widens the numbers first and needs four times as many
/// instructions.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn avx2_dots<const N: usize, const ROWS: usize>(
    values: &[i16; N],
    rows: &[[i16; N]; ROWS],
) -> [i32; ROWS] {
    use std::arch::x86_64::*;

    let vector = |numbers: &[i16; N], at: usize| cast(numbers.as_chunks::<16>().0[at]);
    let mut out = [0; ROWS];
    for (out, rows) in out.as_chunks_mut::<8>().0.iter_mut().zip(rows.as_chunks::<8>().0) {
        let mut sums = [_mm256_setzero_si256(); 8];
        for at in 0..N / 16 {
            for (sum, row) in sums.iter_mut().zip(rows) {
                *sum =
                    _mm256_add_epi32(*sum, _mm256_madd_epi16(vector(values, at), vector(row, at)));
            }
        }
        let fold = |at: usize| {
            _mm256_hadd_epi32(
                _mm256_hadd_epi32(sums[at], sums[at + 1]),
                _mm256_hadd_epi32(sums[at + 2], sums[at + 3]),
            )
        };
        let (low, high) = (fold(0), fold(4));
        let whole = _mm256_add_epi32(
            _mm256_permute2x128_si256::<0x20>(low, high),
            _mm256_permute2x128_si256::<0x31>(low, high),
        );
        *out = cast(whole);
    }
    out
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use ludoteca_core::Seed;

    use super::*;

    #[test]
    fn dot_products_are_the_plain_ones() {
        let mut rng = Seed(1).rng();
        let mut row = |_| -> [i16; 48] { from_fn(|_| rng.below(8_000) as i16 - 4_000) };
        let (values, rows): (_, [_; 16]) = (row(0), from_fn(&mut row));
        let plain = |row: [i16; 48]| {
            (0..48).map(|at| i32::from(values[at]) * i32::from(row[at])).sum::<i32>()
        };
        assert_eq!(dot_products(&values, &rows), rows.map(plain));
        assert_eq!(dot(&values, &rows[0]), plain(rows[0]));
    }

    #[test]
    fn products_are_added_in_pairs_with_and_without_avx2_and_wrap_around() {
        let mut rng = Seed(1).rng();
        for is_extreme in [true, false, false, false] {
            let mut numbers =
                || from_fn(|_| if is_extreme { i16::MIN } else { rng.seed().0 as i16 });
            let (left, right): ([i16; 32], [i16; 32]) = (numbers(), numbers());
            let sums: [i32; 16] = from_fn(|_| rng.seed().0 as i32);
            let product = |at: usize| i64::from(left[at]) * i64::from(right[at]);
            let plain =
                from_fn(|at| (i64::from(sums[at]) + product(2 * at) + product(2 * at + 1)) as i32);
            assert_eq!(with_simd(|simd| simd.add_products(sums, &left, &right)), plain);
            assert_eq!(Simd { has_avx2: false }.add_products(sums, &left, &right), plain);
        }
    }
}
