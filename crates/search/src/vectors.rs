//! Vector instructions, chosen at run time.

/// Runs `work` compiled for AVX2 and its bit instructions, if the processor has them. That reaches
/// only code that is inlined, so mark the closure and what it calls `#[inline(always)]`.
///
/// Both versions give the same numbers: the compiler neither fuses nor reorders floating-point steps.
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
