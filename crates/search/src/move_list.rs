use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;

/// Up to `N` moves, held without allocating. It reads as a slice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MoveList<M, const N: usize>(ArrayVec<M, N>);

impl<M, const N: usize> MoveList<M, N> {
    /// An empty list.
    #[inline]
    pub fn new() -> Self {
        Self(ArrayVec::new())
    }

    /// Adds a move.
    ///
    /// # Panics
    /// If the list is full: a game must choose `N` to hold the moves of any position.
    #[inline]
    pub fn push(&mut self, mv: M) {
        self.0.push(mv);
    }

    /// Empties the list for reuse.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Keeps only the moves that `keep` accepts.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&M) -> bool) {
        self.0.retain(|mv| keep(mv));
    }
}

impl<M, const N: usize> Default for MoveList<M, N> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<M, const N: usize> Deref for MoveList<M, N> {
    type Target = [M];

    #[inline]
    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<M, const N: usize> DerefMut for MoveList<M, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [M] {
        &mut self.0
    }
}

impl<M, const N: usize> Extend<M> for MoveList<M, N> {
    #[inline]
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        for mv in moves {
            self.push(mv);
        }
    }
}

impl<M, const N: usize> IntoIterator for MoveList<M, N> {
    type Item = M;
    type IntoIter = arrayvec::IntoIter<M, N>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, M, const N: usize> IntoIterator for &'a MoveList<M, N> {
    type Item = &'a M;
    type IntoIter = std::slice::Iter<'a, M>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// A [`MoveList`] of any capacity, as generic code sees it. No other type implements this.
pub trait MoveBuffer<M>:
    Default + DerefMut<Target = [M]> + Extend<M> + IntoIterator<Item = M> + sealed::Sealed
{
}

impl<M, const N: usize> MoveBuffer<M> for MoveList<M, N> {}

mod sealed {
    pub trait Sealed {}
    impl<M, const N: usize> Sealed for super::MoveList<M, N> {}
}
