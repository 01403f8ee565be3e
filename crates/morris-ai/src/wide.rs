//! Runs an evaluation with the instructions that a default build leaves out, where the processor
//! has them.

/// Calls `work`. If it is inlined, it is compiled twice: as it is, and with AVX2 and bit counting.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn fastest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    {
        use std::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn wide<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if has!("avx2") && has!("bmi1") && has!("popcnt") {
            // SAFETY: the processor has just been found to have all three features.
            return unsafe { wide(work) };
        }
    }
    portable(work)
}

/// Kept out of line, so that callers do not carry a copy that most never run.
#[inline(never)]
fn portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}
