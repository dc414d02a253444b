//! SIMD instructions, chosen at run time.

/// Runs `work` compiled for AVX2 and the bit manipulation instructions, if the processor has them.
/// This affects only inlined code, so mark the closure and everything it calls `#[inline(always)]`.
///
/// Both versions give the same results, because the compiler does not fuse or reorder
/// floating-point operations.
#[inline]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }

        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has every feature that the function is compiled for.
            #[expect(unsafe_code)]
            return unsafe { with_avx2(work) };
        }
    }
    work()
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

/// Written by hand for the same reason as the version for AVX2.
#[cfg(target_feature = "simd128")]
#[inline(always)]
#[expect(unsafe_code)]
fn dot(values: &[i16], row: &[i16]) -> i32 {
    use std::arch::wasm32::*;
    use std::mem::transmute;

    // SAFETY: in both transmutes the two types are 16 bytes long, and every bit pattern is valid.
    let vector = |numbers: &[i16; 8]| unsafe { transmute::<[i16; 8], v128>(*numbers) };
    let pairs = values.as_chunks().0.iter().zip(row.as_chunks().0);
    let sums = pairs.fold(i32x4_splat(0), |sums, (values, weights)| {
        i32x4_add(sums, i32x4_dot_i16x8(vector(values), vector(weights)))
    });
    unsafe { transmute::<v128, [i32; 4]>(sums) }.iter().sum()
}

#[cfg(not(target_feature = "simd128"))]
fn dot(values: &[i16], row: &[i16]) -> i32 {
    values.iter().zip(row).map(|(&value, &weight)| i32::from(value) * i32::from(weight)).sum()
}

/// Written by hand, because the compiler widens the numbers first and needs four times as many
/// instructions.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
#[expect(unsafe_code)]
fn avx2_dots<const N: usize, const ROWS: usize>(
    values: &[i16; N],
    rows: &[[i16; N]; ROWS],
) -> [i32; ROWS] {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    // SAFETY: in both transmutes the two types are 32 bytes long, and every bit pattern is valid.
    let vector = |numbers: &[i16; N], at: usize| unsafe {
        transmute::<[i16; 16], __m256i>(numbers.as_chunks().0[at])
    };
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
        *out = unsafe { transmute::<__m256i, [i32; 8]>(whole) };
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
        assert_eq!(dot_products(&values, &rows), rows.map(|row| dot(&values, &row)));
    }
}
