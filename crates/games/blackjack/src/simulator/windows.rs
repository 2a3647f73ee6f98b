//! Shuffled cards, packed so that one read gives all that a round is likely to need.

use parlour_cards::Card;

use crate::counts::Kind;

/// The kinds of the next [`WINDOW_CARDS`] cards, in four bits each from the low end.
pub(super) type Window = u64;
pub(super) const WINDOW_CARDS: u32 = 15;

const PADDING: usize = size_of::<Window>();

/// Two kinds to a byte, after some padding. The last card is dealt first.
#[derive(Default)]
pub(super) struct Windows(Vec<u8>);

impl Windows {
    #[inline]
    pub(super) fn fill(&mut self, cards: &[Card]) {
        let kind = |card: Card| Kind::of_card(card).index() as u8;
        let (pairs, last) = cards.as_chunks();
        self.0.resize(PADDING, 0);
        self.0.extend(pairs.iter().map(|&[lower, upper]| kind(lower) << 4 | kind(upper)));
        self.0.extend(last.iter().map(|&card| kind(card) << 4));
    }

    /// What comes next when so many of the cards are left.
    #[inline(always)]
    pub(super) fn get(&self, left: usize) -> Option<Window> {
        let bytes = self.0.get((left + 1) >> 1..)?.first_chunk()?;
        Some(Window::from_be_bytes(*bytes) >> (left % 2 * 4))
    }
}
