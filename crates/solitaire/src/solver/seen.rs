use crate::{Budget, Stopped};

/// The 64-bit fingerprints of the positions that a [`Rules::search`](crate::Rules::search) has reached.
///
/// Every bit of a fingerprint should be well mixed.
#[derive(Clone, Debug)]
pub struct Seen {
    /// Open addressing, in which zero marks a free slot.
    slots: Vec<u64>,
    len: usize,
}

impl Default for Seen {
    fn default() -> Self {
        Self::new()
    }
}

impl Seen {
    /// An empty set.
    pub fn new() -> Self {
        Self { slots: vec![0; 1 << 10], len: 0 }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// Adds the fingerprint of each item, and keeps only the items whose fingerprint was new.
    ///
    /// It fails if `budget` cannot hold the set beside the search's `other_bytes`.
    #[inline]
    pub fn retain_new<T>(
        &mut self,
        items: &mut Vec<T>,
        fingerprint: impl Fn(&T) -> u64,
        budget: &Budget<'_>,
        other_bytes: usize,
    ) -> Result<(), Stopped> {
        self.make_room(items.len(), budget, other_bytes)?;
        // Reading every slot before any is needed lets the cache misses overlap.
        let first_slots = items.iter().map(|item| self.slots[self.home(fingerprint(item))]);
        std::hint::black_box(first_slots.fold(0, |all, slot| all | slot));
        items.retain(|item| self.insert(fingerprint(item)));
        Ok(())
    }

    /// Adds one fingerprint, and says whether it was new. It fails as
    /// [`retain_new`](Self::retain_new) does.
    #[inline]
    pub fn is_new(
        &mut self,
        fingerprint: u64,
        budget: &Budget<'_>,
        other_bytes: usize,
    ) -> Result<bool, Stopped> {
        self.make_room(1, budget, other_bytes).map(|()| self.insert(fingerprint))
    }

    #[inline]
    fn make_room(
        &mut self,
        more: usize,
        budget: &Budget<'_>,
        other_bytes: usize,
    ) -> Result<(), Stopped> {
        while 8 * (self.len + more) > 5 * self.slots.len() {
            budget.hold(other_bytes.saturating_add(3 * self.bytes()))?;
            self.grow();
        }
        budget.hold(other_bytes.saturating_add(self.bytes()))
    }

    fn grow(&mut self) {
        let slots = vec![0; 2 * self.slots.len()];
        let old = std::mem::replace(self, Self { slots, len: 0 });
        old.slots.into_iter().filter(|&slot| slot != 0).for_each(|slot| _ = self.insert(slot));
    }

    /// The high bits choose the slot, so that growing walks both tables in order.
    #[inline]
    fn home(&self, fingerprint: u64) -> usize {
        (fingerprint >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    #[inline]
    fn insert(&mut self, fingerprint: u64) -> bool {
        let (fingerprint, mut at) = (fingerprint.max(1), self.home(fingerprint));
        while self.slots[at] != fingerprint {
            if self.slots[at] == 0 {
                self.slots[at] = fingerprint;
                self.len += 1;
                return true;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        false
    }
}
