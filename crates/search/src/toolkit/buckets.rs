use std::fmt;
use std::time::Duration;

use super::pages;
use crate::Meter;

/// Enough to hold a line of play, however little memory is given.
const FEWEST: usize = 1 << 10;

/// The storage of a table of positions. It starts small and grows as a search fills it, so that a
/// search pays only for the memory that it uses.
pub struct Buckets<T> {
    buckets: Vec<T>,
    most_bytes: usize,
    generation: u16,
}

impl<T: Default> Buckets<T> {
    /// Buckets that may take this much, and take nothing yet.
    pub fn new(most_bytes: usize) -> Self {
        Self { buckets: Vec::new(), most_bytes, generation: 0 }
    }

    /// The most that they may take.
    pub fn most_bytes(&self) -> usize {
        self.most_bytes
    }

    /// Starts a generation. With fewer than `bytes`, it first starts afresh with that many, as far
    /// as that is allowed and possible.
    pub fn begin_search(&mut self, bytes: usize) {
        let count = (bytes.min(self.most_bytes) / size_of::<T>()).max(FEWEST);
        if count > self.buckets.len() {
            self.buckets.clear();
            self.extend_to(count);
        }
        self.generation = self.generation.wrapping_add(1);
    }

    /// Whether a search that has stored this many entries needs more buckets, may have them, and
    /// has the time to clear them.
    pub fn should_grow(&self, stored: u64, meter: &Meter) -> bool {
        let count = self.buckets.len();
        stored >= count as u64
            && count < self.most_bytes / size_of::<T>()
            && has_time_to_write(2 * count * size_of::<T>(), meter)
    }

    /// Doubles in place, as far as allowed. `put_back` must store the entries of each old bucket.
    pub fn grow(&mut self, mut put_back: impl FnMut(&mut Self, T)) {
        let count = self.buckets.len();
        self.extend_to(2 * count);
        // Entries only move up, into buckets that have been dealt with.
        for place in (0..count).rev() {
            let bucket = std::mem::take(&mut self.buckets[place]);
            put_back(self, bucket);
        }
    }

    fn extend_to(&mut self, count: usize) {
        let held = self.buckets.len();
        let most = |most_bytes: usize| (most_bytes / size_of::<T>()).max(FEWEST).max(held);
        // Reserving it all at once touches no memory, and saves holding two copies later.
        while count > FEWEST
            && most(self.most_bytes) > FEWEST
            && self.buckets.try_reserve_exact(most(self.most_bytes) - held).is_err()
        {
            self.most_bytes /= 2;
        }
        let count = count.min(most(self.most_bytes));
        let spare = self.buckets.spare_capacity_mut();
        let added = count.saturating_sub(held).min(spare.len());
        pages::prefer_large(&mut spare[..added]);
        self.buckets.resize_with(count, T::default);
    }

    /// Goes back to having no buckets, at no cost, so that the next search runs as the first did.
    pub fn forget(&mut self) {
        self.buckets.clear();
        self.generation = 0;
    }

    /// Counts the searches, so that old entries can give way.
    #[inline(always)]
    pub fn generation(&self) -> u16 {
        self.generation
    }

    /// The bucket that the high bits of `hash` choose.
    #[inline(always)]
    pub fn get(&self, hash: u64) -> &T {
        &self.buckets[self.index(hash)]
    }

    /// The same bucket, to change.
    #[inline(always)]
    pub fn get_mut(&mut self, hash: u64) -> &mut T {
        let index = self.index(hash);
        &mut self.buckets[index]
    }

    #[inline(always)]
    fn index(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }
}

impl<T> fmt::Debug for Buckets<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Buckets").field("most_bytes", &self.most_bytes).finish_non_exhaustive()
    }
}

/// Whether even a slow machine can write a table of `bytes` well within the time that is left.
pub fn has_time_to_write(bytes: usize, meter: &Meter) -> bool {
    const NANOSECONDS_A_BYTE: u64 = 3;
    let needed = Duration::from_nanos((bytes as u64).saturating_mul(NANOSECONDS_A_BYTE));
    meter.limits().max_time().is_none_or(|time| meter.elapsed() + needed < time)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;

    fn started(most_bytes: usize) -> Buckets<u64> {
        let mut buckets = Buckets::new(most_bytes);
        buckets.begin_search(0);
        buckets
    }

    fn put_back(buckets: &mut Buckets<u64>, hash: u64) {
        if hash != 0 {
            *buckets.get_mut(hash) = hash;
        }
    }

    #[test]
    fn buckets_grow_with_use_up_to_the_ceiling_and_keep_their_entries() {
        let (mut buckets, meter) = (started(100_000), Limits::none().start());
        let hashes = || (1..500).map(|index| index * (u64::MAX / 500));
        hashes().for_each(|hash| put_back(&mut buckets, hash));
        assert!(!buckets.should_grow(500, &meter));
        while buckets.should_grow(u64::MAX, &meter) {
            buckets.grow(put_back);
            assert!(hashes().all(|hash| *buckets.get(hash) == hash));
        }
        assert_eq!(size_of_val(&buckets.buckets[..]), 100_000);

        buckets.forget();
        buckets.begin_search(0);
        assert_eq!(buckets.buckets, [0; FEWEST]);
    }

    #[test]
    fn any_ceiling_starts_at_the_floor() {
        assert_eq!(started(0).buckets.capacity(), FEWEST);
        let mut boundless = started(usize::MAX);
        assert_eq!(boundless.buckets.capacity(), FEWEST);
        boundless.grow(put_back);
        assert_eq!(boundless.buckets.len(), 2 * FEWEST);
    }

    #[cfg(feature = "clock")]
    #[test]
    fn buckets_do_not_grow_when_the_time_is_up() {
        assert!(!started(1 << 20).should_grow(u64::MAX, &Limits::time(Duration::ZERO).start()));
    }
}
