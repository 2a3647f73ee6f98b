use std::fmt;

use crate::Limits;

/// Enough to hold a line of play, however little memory is given.
const FEWEST: usize = 1 << 10;

/// The storage of a table of positions: it grows as searches call for it, and empties at no cost.
pub struct Buckets<T> {
    buckets: Vec<T>,
    most_bytes: usize,
    generation: u16,
    salt: u64,
}

impl<T: Default> Buckets<T> {
    /// Buckets that may take this much, and take nothing yet.
    pub fn new(most_bytes: usize) -> Self {
        // The salt is never zero, or an empty slot would match the key zero.
        Self { buckets: Vec::new(), most_bytes, generation: 0, salt: 0x6a09_e667_f3bc_c909 }
    }

    /// The most that they may take.
    pub fn most_bytes(&self) -> usize {
        self.most_bytes
    }

    /// Starts a generation, first growing to `bytes` as far as that is allowed and possible.
    pub fn begin_search(&mut self, bytes: usize) {
        let mut count = (bytes.min(self.most_bytes) / size_of::<T>()).max(FEWEST);
        if count > self.buckets.len() {
            self.buckets = Vec::new();
            while count > FEWEST && self.buckets.try_reserve_exact(count).is_err() {
                count /= 2;
                self.most_bytes = count * size_of::<T>();
            }
            self.buckets.resize_with(count, T::default);
        }
        self.generation = self.generation.wrapping_add(1);
    }

    /// Changes the [`salt`](Self::salt).
    pub fn forget(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
    }

    /// A number to xor into every stored key, so that changing it empties the table.
    #[inline(always)]
    pub fn salt(&self) -> u64 {
        self.salt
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

/// The largest table that a search within `limits` has a use for. Clearing more only delays it.
pub fn useful_bytes(limits: &Limits) -> usize {
    const ALWAYS: u64 = 64 << 20;
    const BYTES_A_NODE: u64 = 16;
    const NODES_A_SECOND: f64 = 1e7;
    let in_time = limits.max_time().map(|time| (time.as_secs_f64() * NODES_A_SECOND) as u64);
    let in_depth = limits.max_depth().map(|plies| 1 << (14 + plies.min(40)));
    let nodes = [in_time, in_depth, limits.max_nodes()].into_iter().flatten().min();
    let bytes = nodes.map_or(u64::MAX, |nodes| nodes.saturating_mul(BYTES_A_NODE).max(ALWAYS));
    usize::try_from(bytes).unwrap_or(usize::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_a_ceiling_with_a_small_floor() {
        let taken = |most_bytes, limits: Limits| {
            let mut buckets = Buckets::<[u8; 32]>::new(most_bytes);
            buckets.begin_search(useful_bytes(&limits));
            size_of_val(&buckets.buckets[..])
        };
        assert_eq!(taken(usize::MAX, Limits::depth(1)), 64 << 20);
        assert_eq!(taken(1 << 20, Limits::none()), 1 << 20);
        assert_eq!(taken(0, Limits::none()), 32 << 10);
    }
}
