use crate::network::DISC;

/// For each early pass: the fewest empty squares at which it pays, and how far beyond the bar an
/// estimate must be to be believed. The first is a rough one, so that a player soon has a move.
const EARLY_PASSES: [(u32, i32); 4] =
    [(20, 3 * DISC), (15, 6 * DISC), (19, 9 * DISC), (23, 12 * DISC)];

/// How little a pass leaves to chance. The early passes find the moves that the exact one tries first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Certainty(pub(super) u8);

impl Certainty {
    pub(super) const EXACT: Self = Self(EARLY_PASSES.len() as u8);

    /// The passes that solve a position, the exact one last.
    pub(super) fn passes(empties: u32) -> impl Iterator<Item = Self> {
        let early = (0..).zip(EARLY_PASSES).filter(move |&(_, (fewest, _))| fewest <= empties);
        early.map(|(pass, _)| Self(pass)).chain([Self::EXACT])
    }

    /// How far beyond the bar an estimate must be to be believed, if any is.
    #[inline(always)]
    pub(super) fn margin(self) -> Option<i32> {
        EARLY_PASSES.get(usize::from(self.0)).map(|&(_, margin)| margin)
    }
}
