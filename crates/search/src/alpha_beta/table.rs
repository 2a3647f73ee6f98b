//! The transposition table, shared between threads without locks.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::ordering::MoveTag;
use crate::score::is_decided;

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

#[derive(Default)]
#[repr(align(32))]
struct Bucket([Slot; 2]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    bytes: usize,
    generation: u16,
    /// Goes into every check, so that changing it empties the table at no cost.
    salt: u64,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("bytes", &self.bytes).finish_non_exhaustive()
    }
}

impl Table {
    pub(super) fn new(mebibytes: usize) -> Self {
        Self::of_bytes(mebibytes.saturating_mul(1 << 20))
    }

    /// A table, ready for use, that fits the cache of one core.
    pub(super) fn small() -> Self {
        let mut table = Self::of_bytes(256 << 10);
        table.begin_search();
        table
    }

    fn of_bytes(bytes: usize) -> Self {
        Self { buckets: Vec::new(), bytes, generation: 0, salt: mix(1) }
    }

    pub(super) fn begin_search(&mut self) {
        if self.buckets.is_empty() {
            let mut count = (self.bytes / size_of::<Bucket>()).max(1);
            while count > 1 && self.buckets.try_reserve_exact(count).is_err() {
                count /= 2;
            }
            self.buckets.resize_with(count, Bucket::default);
        }
        self.generation = self.generation.wrapping_add(1);
    }

    pub(super) fn forget(&mut self) {
        self.salt = mix(self.salt);
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline]
    pub(super) fn probe(&self, hash: u64, ply: u32) -> Option<Entry> {
        self.bucket(hash).0.iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == hash ^ self.salt).then(|| Entry::unpack(data, ply))
        })
    }

    /// The first slot keeps this search's deepest entry, and the second takes whatever is left.
    #[inline]
    pub(super) fn store(&self, hash: u64, ply: u32, entry: Entry) {
        let [deep, recent] = &self.bucket(hash).0;
        let held = deep.data.load(Relaxed);
        let replaces = (held >> 48) as u16 != self.generation
            || (held >> 32) as u8 <= entry.depth
            || deep.check.load(Relaxed) ^ held == hash ^ self.salt;
        let slot = if replaces { deep } else { recent };
        let data = entry.pack(ply, self.generation);
        slot.data.store(data, Relaxed);
        slot.check.store(hash ^ self.salt ^ data, Relaxed);
    }
}

/// Spreads the bits of `key`, one to one.
#[inline]
pub(super) fn mix(key: u64) -> u64 {
    let key = (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (key ^ key >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
