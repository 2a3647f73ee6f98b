//! Which move to try next: what the game says, plus how each move has done elsewhere.

use std::hash::{Hash, Hasher};

use crate::Side;

/// A short hash that stands for a move of any type. Two moves sharing one only disturbs the order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct MoveTag(pub(super) u16);

impl MoveTag {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) fn of(mv: impl Hash) -> Self {
        let mut hasher = Multiplier(1);
        mv.hash(&mut hasher);
        Self((hasher.0 >> 48) as u16 | 1)
    }
}

struct Multiplier(u64);

macro_rules! write_as_u64 {
    ($($method:ident: $type:ty),*) => {$(
        #[inline(always)]
        fn $method(&mut self, value: $type) {
            self.write_u64(value as u64);
        }
    )*};
}

impl Hasher for Multiplier {
    write_as_u64!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize);

    #[inline(always)]
    fn write_u64(&mut self, value: u64) {
        self.0 = (self.0.rotate_left(26) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u8(byte));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

const HISTORY_SLOTS: usize = 1 << 12;
const HISTORY_LIMIT: i32 = 700;
const KILLER_BONUS: i32 = 300;

/// How well each move has done, and the last move to refute a line at each ply.
pub(super) struct History {
    merit: Box<[[i16; HISTORY_SLOTS]; 2]>,
    killers: [MoveTag; 256],
}

impl History {
    pub(super) fn new() -> Self {
        Self { merit: Box::new([[0; HISTORY_SLOTS]; 2]), killers: [MoveTag::NONE; 256] }
    }

    #[inline(always)]
    pub(super) fn merit(&self, side: Side, ply: u32, tag: MoveTag) -> i32 {
        let is_killer = self.killers[usize::from(ply as u8)] == tag;
        i32::from(self.merit[side.index()][usize::from(tag.0 >> 4)])
            + KILLER_BONUS * i32::from(is_killer)
    }

    #[inline]
    pub(super) fn reward(&mut self, side: Side, ply: u32, tag: MoveTag, depth: u32) {
        self.killers[usize::from(ply as u8)] = tag;
        self.pull(side, tag, HISTORY_LIMIT, depth);
    }

    #[inline]
    pub(super) fn penalise(&mut self, side: Side, tag: MoveTag, depth: u32) {
        self.pull(side, tag, -HISTORY_LIMIT, depth);
    }

    /// Moves the merit part of the way to `target`, further for a deeper result.
    #[inline]
    fn pull(&mut self, side: Side, tag: MoveTag, target: i32, depth: u32) {
        let merit = &mut self.merit[side.index()][usize::from(tag.0 >> 4)];
        let weight = (depth * depth).min(128) as i32;
        *merit += ((target - i32::from(*merit)) * weight / 512) as i16;
    }
}

/// The moves waiting at every ply of the current line, as ranked indices on one reused stack.
#[derive(Default)]
pub(super) struct Queue(Vec<i64>);

impl Queue {
    /// The rank of a move that was put off until the others are done.
    pub(super) const DEFERRED: i32 = i32::MIN;

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub(super) fn truncate(&mut self, base: usize) {
        self.0.truncate(base);
    }

    // The index is inverted so that equal ranks keep the game's order.
    #[inline(always)]
    pub(super) fn push(&mut self, rank: i32, index: usize) {
        self.0.push(i64::from(rank) << 32 | i64::from(!(index as u32)));
    }

    /// Removes the best of the moves above `base`, giving its rank and index.
    #[inline(always)]
    pub(super) fn pop(&mut self, base: usize) -> Option<(i32, usize)> {
        let (last, rest) = self.0[base..].split_last_mut()?;
        let mut best = *last;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        self.0.pop();
        Some(((best >> 32) as i32, !(best as u32) as usize))
    }
}
