//! Run-time SIMD dispatch, also known as function multiversioning.
//!
//! A default build for x86-64 may use neither AVX2 nor the instruction that counts bits, and a
//! project that depends on this crate does not get our compiler flags. So each evaluation is
//! compiled twice, and the processor is asked which copy it can run.

/// Calls `work`, compiled for the best instructions that the processor has.
///
/// Only code that is inlined into `work` is compiled twice. So mark the closure, and all that it
/// calls, `#[inline(always)]`.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn dispatch<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if std::is_x86_feature_detected!("avx2")
        && std::is_x86_feature_detected!("bmi1")
        && std::is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has just been found to have all three features.
        return unsafe { with_avx2(work) };
    }

    portable(work)
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Kept out of line, so that callers do not carry a copy that most never run.
#[inline(never)]
fn portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}
