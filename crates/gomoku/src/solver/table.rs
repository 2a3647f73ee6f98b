use std::fmt;

use parlour_grid::Point;

/// What is known of one position, for one attacker.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// The plies of the quickest win found, with the move to play.
    pub(super) win: Option<(u16, Point)>,
    /// Threats cannot win within this many plies.
    pub(super) safe: u16,
    /// Guesses at the work left to prove a win and to refute one; zero if there are none.
    pub(super) work_left: [u32; 2],
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    entry: Entry,
    /// The logarithm of the nodes that were spent on it.
    cost: u8,
    generation: u8,
}

pub(super) struct Table {
    buckets: Vec<[Slot; 2]>,
    bytes: usize,
    generation: u8,
    /// Goes into every key, so that changing it empties the table at no cost.
    salt: u64,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("bytes", &self.bytes).finish_non_exhaustive()
    }
}

impl Table {
    /// Enough to hold a line of play, however little memory is given.
    const FEWEST_BUCKETS: usize = 1 << 10;

    pub(super) fn new(bytes: usize) -> Self {
        Self { buckets: Vec::new(), bytes, generation: 0, salt: 0 }
    }

    pub(super) fn begin_search(&mut self) {
        if self.buckets.is_empty() {
            let mut count = self.bytes / size_of::<[Slot; 2]>();
            while self.buckets.try_reserve_exact(count).is_err() {
                count /= 2;
            }
            self.buckets.resize(count.max(Self::FEWEST_BUCKETS), Default::default());
        }
        self.generation = self.generation.wrapping_add(1);
    }

    pub(super) fn forget(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn bucket(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Entry {
        let found = self.buckets[self.bucket(key)].iter().find(|slot| slot.key == key ^ self.salt);
        found.map_or(Entry::default(), |slot| slot.entry)
    }

    /// Replaces the position's own slot, or else one from an earlier search, or else the cheaper.
    #[inline]
    pub(super) fn put(&mut self, key: u64, entry: Entry, nodes: u64) {
        let (bucket, key, generation) = (self.bucket(key), key ^ self.salt, self.generation);
        let [first, second] = &mut self.buckets[bucket];
        let claim = |slot: &Slot| match slot.generation == generation {
            _ if slot.key == key => 0,
            false => 1,
            true => 2 + slot.cost,
        };
        let slot = if claim(first) <= claim(second) { first } else { second };
        *slot = Slot { key, entry, cost: (nodes | 1).ilog2() as u8, generation };
    }
}
