//! Code for the processor at hand, chosen as the program runs: function multiversioning.
//!
//! A default build for x86-64 may use neither vectors wider than 128 bits nor the instructions that
//! count and find bits, and one for WebAssembly no vectors at all. A project that depends on a crate
//! does not get that crate's compiler flags. So the hot code is compiled twice.
//!
//! The searches do this for the methods of your game that they inline.

/// Whether this is a build for WebAssembly that uses its vector instructions. WebAssembly cannot ask
/// what it runs on, so they are used unless the feature `no-simd128` is on.
pub const HAS_SIMD128: bool = cfg!(all(target_arch = "wasm32", not(feature = "no-simd128")));

/// Calls `work`, compiled for the best instructions that the processor has.
///
/// Only code that is inlined into `work` gets them. So mark the closure, and all that it calls,
/// `#[inline(always)]`.
///
/// ```
/// let pieces = 0b1011_u64;
/// assert_eq!(game_ai::cpu::dispatch(#[inline(always)] || pieces.count_ones()), 3);
/// ```
#[doc(alias("simd", "avx2", "simd128", "popcnt", "target_feature"))]
#[inline(always)]
pub fn dispatch<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if x86::has_avx2() {
        #[allow(unsafe_code, reason = "to call the code for AVX2")]
        // SAFETY: the processor has just been found to have all the features.
        return unsafe { x86::with_avx2(work) };
    }
    baseline(work)
}

/// The vector instructions that [`dispatch`] has chosen, if they are more than the build's own.
pub fn instructions() -> Option<&'static str> {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if x86::has_avx2() {
        return Some("AVX2");
    }
    HAS_SIMD128.then_some("simd128")
}

/// Kept out of line, so that callers do not carry a copy that most never run.
#[cfg_attr(
    all(target_arch = "wasm32", not(feature = "no-simd128")),
    target_feature(enable = "simd128")
)]
#[inline(never)]
fn baseline<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod x86 {
    use std::is_x86_feature_detected;
    use std::sync::LazyLock;

    /// The processors of 2013 and since have these together.
    static HAS_AVX2: LazyLock<bool> = LazyLock::new(|| {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    });

    #[inline(always)]
    pub(super) fn has_avx2() -> bool {
        *HAS_AVX2
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}
