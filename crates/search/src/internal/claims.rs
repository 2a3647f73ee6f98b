use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOT_BITS: u32 = 12;

/// The jobs that some thread is in, so that the others can put them off.
///
/// A race over one costs time, never correctness.
#[derive(Debug)]
pub struct Claims(Vec<AtomicU64>);

impl Claims {
    /// Claims for this many threads. One alone needs none, and must make none.
    pub fn new(threads: usize) -> Self {
        let slots = if threads > 1 { 1 << SLOT_BITS } else { 0 };
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    /// Whether there is one thread only.
    #[inline(always)]
    pub fn is_alone(&self) -> bool {
        self.0.is_empty()
    }

    /// Marks `job` as under way, unless it already is.
    #[inline]
    pub fn claim(&self, job: u64) -> bool {
        let slot = self.slot(job);
        let is_free = slot.load(Relaxed) != job;
        if is_free {
            slot.store(job, Relaxed);
        }
        is_free
    }

    /// Marks `job` as no longer under way.
    #[inline]
    pub fn release(&self, job: u64) {
        self.slot(job).store(0, Relaxed);
    }

    /// Both ends of the hash choose the slot, since callers mix one or the other.
    #[inline]
    fn slot(&self, job: u64) -> &AtomicU64 {
        &self.0[(job ^ job >> (u64::BITS - SLOT_BITS)) as usize % (1 << SLOT_BITS)]
    }
}
