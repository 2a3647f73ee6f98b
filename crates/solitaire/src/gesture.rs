/// What a player did, by pointer or keyboard, in terms of piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gesture {
    /// A click on a pile, or a press on a deck.
    Click {
        /// The pile.
        pile: usize,
        /// Which card, counted from the top one as 1. It may exceed the pile's cards.
        count: usize,
    },
    /// Cards carried from one pile to another.
    Drop {
        /// The pile that they came from.
        from: usize,
        /// How many.
        count: usize,
        /// The pile that they were dropped on.
        to: usize,
    },
}
