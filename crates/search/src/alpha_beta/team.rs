//! Several threads search the same tree, and each puts off a move that another is already in.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

const CLAIM_SLOTS: usize = 1 << 12;

pub(super) struct Team {
    helpers: usize,
    finished: AtomicBool,
    claims: Vec<AtomicU64>,
}

impl Team {
    pub(super) fn new(threads: usize) -> Self {
        let slots = if threads > 1 { CLAIM_SLOTS } else { 0 };
        let claims = (0..slots).map(|_| AtomicU64::new(0)).collect();
        Self { helpers: threads - 1, finished: AtomicBool::new(false), claims }
    }

    /// Runs `leader` here, and a job from `helper` on each other thread until the leader is done.
    pub(super) fn work<R, Job: FnOnce() + Send>(
        &self,
        helper: impl Fn() -> Job,
        leader: impl FnOnce() -> R,
    ) -> R {
        // A guard, so that a panic in a game's code does not leave the helpers running.
        struct Finish<'a>(&'a AtomicBool);
        impl Drop for Finish<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        if self.is_alone() {
            return leader();
        }
        std::thread::scope(|scope| {
            let _finish = Finish(&self.finished);
            for _ in 0..self.helpers {
                // If the system has no thread to give, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, helper());
            }
            leader()
        })
    }

    #[inline]
    pub(super) fn is_alone(&self) -> bool {
        self.helpers == 0
    }

    #[inline]
    pub(super) fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    /// Marks `job` as under way, unless it already is. A race costs time, never correctness.
    #[inline]
    pub(super) fn claim(&self, job: u64) -> bool {
        let slot = self.slot(job);
        let free = slot.load(Relaxed) != job;
        if free {
            slot.store(job, Relaxed);
        }
        free
    }

    #[inline]
    pub(super) fn release(&self, job: u64) {
        self.slot(job).store(0, Relaxed);
    }

    #[inline]
    fn slot(&self, job: u64) -> &AtomicU64 {
        &self.claims[job as usize % CLAIM_SLOTS]
    }
}
