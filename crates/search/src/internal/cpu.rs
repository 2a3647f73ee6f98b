//! Processor features chosen at run time, so that a default build is as fast as a tuned one.
//!
//! A hot function is generic over [`Cpu`] and wraps its body in [`Cpu::run`]. The caller picks the
//! token once, and everything inlined into the body is compiled for that processor. The searches in
//! this crate do so, and a game gains by marking its hot methods `#[inline]`.
//!
//! ```
//! use parlour_search::internal::cpu::{Avx2, Cpu, Portable};
//!
//! fn bits(cpu: impl Cpu, words: &[u64]) -> u32 {
//!     cpu.run(#[inline(always)] || words.iter().map(|word| word.count_ones()).sum())
//! }
//!
//! let count = match Avx2::detect() {
//!     Some(cpu) => bits(cpu, &[7, 1]),
//!     None => bits(Portable, &[7, 1]),
//! };
//! assert_eq!(count, 4);
//! ```

use std::fmt::Debug;

/// Proof that this processor has a set of features. Only [`Portable`] and [`Avx2`] implement it.
pub trait Cpu: Copy + Debug + Send + Sync + sealed::Sealed {
    /// Runs `body`, which should be marked `#[inline(always)]`, compiled for these features.
    fn run<R>(self, body: impl FnOnce() -> R) -> R;

    /// The [`Avx2`] proof, if this is it. The answer is known at compile time.
    fn avx2(self) -> Option<Avx2>;
}

/// Any processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Portable;

/// An x86-64 processor with AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Avx2(());

impl Avx2 {
    /// The proof, if this processor has all five.
    pub fn detect() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            return Some(Self(()));
        }
        None
    }
}

impl Cpu for Portable {
    #[inline(always)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        body()
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        None
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn run<R>(self, body: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            #[inline]
            fn enabled<R>(body: impl FnOnce() -> R) -> R {
                body()
            }
            // SAFETY: only `detect` makes an `Avx2`, and it has seen each of these features.
            unsafe { enabled(body) }
        }
        #[cfg(not(target_arch = "x86_64"))]
        body()
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }
}

/// Asks for `value` to be brought into the cache, ahead of reading it.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no effect that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Portable {}
    impl Sealed for super::Avx2 {}
}
