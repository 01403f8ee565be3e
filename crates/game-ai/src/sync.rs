//! Atomics and shared pointers, on processors that lack some of the instructions for them.
//!
//! Most 32-bit microcontrollers have no 64-bit atomics, and the smallest have no compare-and-swap
//! at all, and so no `Arc` in `alloc`. There, `portable-atomic` stands in.

#[cfg(target_has_atomic = "64")]
pub(crate) use core::sync::atomic::{AtomicU64, AtomicUsize};
#[cfg(not(target_has_atomic = "64"))]
pub(crate) use portable_atomic::{AtomicU64, AtomicUsize};

#[cfg(target_has_atomic = "ptr")]
pub(crate) use alloc::sync::Arc;
#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) use portable_atomic_util::Arc;
