//! Threads search the same tree, and each puts off a move that another is already in.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const CLAIM_BITS: u32 = 10;

/// The positions that some thread is searching. A race over one costs time, never correctness.
pub(super) struct Team(Vec<AtomicU64>);

impl Team {
    pub(super) fn new(threads: usize) -> Self {
        let slots = if threads > 1 { 1 << CLAIM_BITS } else { 0 };
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline(always)]
    pub(super) fn is_alone(&self) -> bool {
        self.0.is_empty()
    }

    /// Marks a position as under way, unless it already is.
    #[inline]
    pub(super) fn claim(&self, hash: u64) -> bool {
        let is_free = self.slot(hash).load(Relaxed) != hash;
        if is_free {
            self.slot(hash).store(hash, Relaxed);
        }
        is_free
    }

    #[inline]
    pub(super) fn release(&self, hash: u64) {
        self.slot(hash).store(0, Relaxed);
    }

    #[inline]
    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[(hash >> (u64::BITS - CLAIM_BITS)) as usize]
    }
}
