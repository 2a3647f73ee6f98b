//! Numbers for several upcards, which are worked on together in the processor's vector registers.

use std::array;
use std::ops::{Add, AddAssign, Mul, Sub};

/// One number for each of a solver's `N` upcards.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct ByUpcard<const N: usize>(pub(super) [f64; N]);

impl<const N: usize> ByUpcard<N> {
    pub(super) const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self(array::from_fn(|upcard| combine(self.0[upcard], other.0[upcard])))
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        self.zip(other, |one, other| if one > other { one } else { other })
    }

    /// The upcards for which this is the greater.
    #[inline(always)]
    pub(super) fn exceeds(self, other: Self) -> [bool; N] {
        array::from_fn(|upcard| self.0[upcard] > other.0[upcard])
    }
}

impl<const N: usize> Add for ByUpcard<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, f64::add)
    }
}

impl<const N: usize> AddAssign for ByUpcard<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> Sub for ByUpcard<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, f64::sub)
    }
}

impl<const N: usize> Mul for ByUpcard<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, f64::mul)
    }
}

impl<const N: usize> Mul<f64> for ByUpcard<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        self * Self([factor; N])
    }
}
