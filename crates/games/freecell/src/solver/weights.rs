//! What the search values, and by how much.

/// What each feature costs or gains.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weights {
    /// Each move made, but for the safe ones.
    pub(super) step: i32,
    /// Each earlier position in which the same cards were still where they started.
    pub(super) stale: i32,
    /// Gained for a card that is home.
    pub(super) home: i32,
    /// A card that lies on one that it does not build on.
    pub(super) loose: i32,
    /// A loose card, for each rank.
    pub(super) loose_rank: i32,
    /// A loose card that has a lower one somewhere beneath it.
    pub(super) over_lower: i32,
    /// A card above one that a foundation wants next.
    pub(super) over_wanted: i32,
    /// A card at the bottom of a column, for each rank that it is short of a king.
    pub(super) low_base: i32,
    /// A card in a cell, for each rank.
    pub(super) cell_rank: i32,
    /// A move that takes a card off one that it builds on.
    pub(super) split: i32,
    /// Gained by a move that uncovers a card which can go home.
    pub(super) frees_wanted: i32,
    /// Gained by a move that uncovers a card which can go on another.
    pub(super) frees_mover: i32,
    /// Gained by a move that uncovers a card on which a whole run, or one from a cell, can go.
    pub(super) frees_parent: i32,
    /// Gained by a move that leaves a card of those three kinds under just one other.
    pub(super) nearly_frees: i32,
    /// A column of one card, two, three and four.
    pub(super) short_columns: [i32; 4],
    /// Free room, by the number of empty columns up to two, and then of free cells.
    pub(super) room: [[i32; 5]; 3],
}

/// Taken in turn. The first was tuned to win soonest on deals 3,000,000 to 3,400,000, by trying
/// small random changes. Each of the others was tuned on the deals that those before it failed at.
#[rustfmt::skip]
pub(super) const PORTFOLIO: [Weights; 4] = [
    Weights {
        step: 14, stale: 26, home: 93, loose: 35, loose_rank: 4, over_lower: 19, over_wanted: 23,
        low_base: 7, cell_rank: 8, split: 223, frees_wanted: 165, frees_mover: 113,
        frees_parent: 70, nearly_frees: 70, short_columns: [27, 8, 1, 17],
        room: [[464, 223, 42, -91, -178], [336, -30, -187, -253, -147], [296, -178, -308, -211, -177]],
    },
    Weights {
        step: 11, stale: 18, home: 38, loose: 29, loose_rank: 5, over_lower: -7, over_wanted: 15,
        low_base: 8, cell_rank: -4, split: 167, frees_wanted: 155, frees_mover: 137,
        frees_parent: 55, nearly_frees: 54, short_columns: [25, 12, -1, 4],
        room: [[459, 248, 30, -61, 68], [348, 51, -93, -158, -108], [195, -26, -193, -123, -275]],
    },
    Weights {
        step: 9, stale: 24, home: 2, loose: 29, loose_rank: 6, over_lower: 6, over_wanted: 13,
        low_base: 3, cell_rank: 15, split: 220, frees_wanted: 71, frees_mover: 124,
        frees_parent: 94, nearly_frees: 48, short_columns: [41, 23, 30, 24],
        room: [[359, 187, 77, 70, 34], [271, -3, -168, -231, -161], [213, 97, -227, -248, -174]],
    },
    Weights {
        step: 31, stale: 25, home: 108, loose: 18, loose_rank: 3, over_lower: 22, over_wanted: 36,
        low_base: 2, cell_rank: 5, split: 189, frees_wanted: 138, frees_mover: 57,
        frees_parent: 39, nearly_frees: 62, short_columns: [36, 9, 29, 4],
        room: [[396, 231, 92, -1, 31], [285, 116, -64, -55, -125], [251, -46, -162, -190, -279]],
    },
];
