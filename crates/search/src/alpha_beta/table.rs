//! The transposition table, shared between threads without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::ordering::MoveTag;
use crate::Meter;
use crate::cpu::prefetch;
use crate::score::is_decided;
use crate::toolkit::Buckets;

/// What one search of a position found.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) value: i32,
    /// The true value is at least `value`.
    pub(super) at_least: bool,
    /// The true value is at most `value`.
    pub(super) at_most: bool,
    /// No line was cut short, so a deeper search would find the same.
    pub(super) exhaustive: bool,
    pub(super) depth: u8,
    pub(super) best: MoveTag,
}

impl Entry {
    // A win is stored as its distance from this position, since another path has another length.
    #[inline]
    fn pack(self, ply: u32, generation: u16) -> u64 {
        let value = self.value + distance_shift(self.value, ply);
        u64::from(value as u16)
            | u64::from(self.best.0) << 16
            | u64::from(self.depth) << 32
            | u64::from(self.at_least) << 40
            | u64::from(self.at_most) << 41
            | u64::from(self.exhaustive) << 42
            | u64::from(generation) << 48
    }

    #[inline]
    fn unpack(data: u64, ply: u32) -> Self {
        let value = i32::from(data as i16);
        Self {
            value: value - distance_shift(value, ply),
            best: MoveTag((data >> 16) as u16),
            depth: (data >> 32) as u8,
            at_least: data & 1 << 40 != 0,
            at_most: data & 1 << 41 != 0,
            exhaustive: data & 1 << 42 != 0,
        }
    }
}

#[inline]
fn distance_shift(value: i32, ply: u32) -> i32 {
    if is_decided(value) { value.signum() * ply as i32 } else { 0 }
}

/// `check` is the hash xor the data, so a slot torn by two writers matches no position.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn is_empty(&self) -> bool {
        self.data.load(Relaxed) == 0
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

#[derive(Debug)]
pub(super) struct Table(Buckets<Bucket>);

impl Table {
    /// Fits the cache of one core.
    const SMALL: usize = 256 << 10;

    pub(super) fn new(mebibytes: usize) -> Self {
        Self(Buckets::new(mebibytes.saturating_mul(1 << 20)))
    }

    /// Starts afresh with this much, unless that is what it has.
    pub(super) fn resize(&mut self, mebibytes: usize) {
        let resized = Self::new(mebibytes);
        if resized.0.most_bytes() != self.0.most_bytes() {
            *self = resized;
        }
    }

    /// A table for one thread, ready for use.
    pub(super) fn small() -> Self {
        let mut table = Self(Buckets::new(Self::SMALL));
        table.0.begin_search(Self::SMALL);
        table
    }

    /// Whether a [small](Self::small) table for each thread is little beside this one.
    pub(super) fn dwarfs_small_ones(&self, threads: usize) -> bool {
        threads * Self::SMALL <= self.0.most_bytes() / 4
    }

    /// Leaves an empty table with the same ceiling in its place.
    pub(super) fn take(&mut self) -> Self {
        let empty = Self(Buckets::new(self.0.most_bytes()));
        std::mem::replace(self, empty)
    }

    pub(super) fn begin_search(&mut self) {
        self.0.begin_search(0);
    }

    pub(super) fn should_grow(&self, stored: u64, meter: &Meter) -> bool {
        self.0.should_grow(stored, meter)
    }

    pub(super) fn grow(&mut self) {
        self.0.grow(|buckets, Bucket(slots)| {
            for slot in slots.into_iter().filter(|slot| !slot.is_empty()) {
                let hash = slot.check.load(Relaxed) ^ slot.data.load(Relaxed);
                if let Some(free) = buckets.get_mut(hash).0.iter_mut().find(|slot| slot.is_empty())
                {
                    *free = slot;
                }
            }
        });
    }

    pub(super) fn forget(&mut self) {
        self.0.forget();
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch(self.0.get(hash));
    }

    #[inline]
    pub(super) fn probe(&self, hash: u64, ply: u32) -> Option<Entry> {
        self.0.get(hash).0.iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == hash).then(|| Entry::unpack(data, ply))
        })
    }

    /// The first slot keeps this search's deepest entry, and the second takes whatever is left.
    #[inline]
    pub(super) fn store(&self, hash: u64, ply: u32, entry: Entry) {
        let [deep, recent] = &self.0.get(hash).0;
        let held = deep.data.load(Relaxed);
        let replaces = (held >> 48) as u16 != self.0.generation()
            || (held >> 32) as u8 <= entry.depth
            || deep.check.load(Relaxed) ^ held == hash;
        let slot = if replaces { deep } else { recent };
        let data = entry.pack(ply, self.0.generation());
        slot.data.store(data, Relaxed);
        slot.check.store(hash ^ data, Relaxed);
    }
}
