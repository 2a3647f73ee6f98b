use alloc::vec::Vec;

use rand::Rng;

use crate::shuffle::{ROUND, shuffle_down_to};
use crate::{Card, DealRng};

const MAX_DECKS: usize = 1000;

/// Why a [`Shoe`] cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ShoeError {
    /// There are no decks, or too many.
    #[error("a shoe holds 1 to {MAX_DECKS} decks, not {0}")]
    Decks(usize),
    /// The cut card would never come out.
    #[error("a cut card after {after} cards is outside a shoe of {cards}")]
    #[non_exhaustive]
    CutCard {
        /// How many cards were to lie ahead of the cut card.
        after: usize,
        /// How many cards the shoe holds.
        cards: usize,
    },
}

/// Several decks shuffled together and dealt round after round, with a cut card.
///
/// The shoe owns its generator and shuffles only as deep as it deals, so a fresh shoe for every
/// round costs little. As an [`Iterator`], it draws.
///
/// ```
/// use parlour_cards::Shoe;
///
/// let mut shoe = Shoe::numbered(6, 42)?.with_cut_card(4)?;
/// let dealt: Vec<_> = shoe.by_ref().take(5).collect();
/// assert_eq!((dealt.len(), shoe.len()), (5, 307));
///
/// let shuffled = shoe.start_round();
/// assert!(shuffled && shoe.len() == 312);
/// # Ok::<(), parlour_cards::ShoeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "saved::Unchecked<R>"))]
pub struct Shoe<R = DealRng> {
    /// The undealt cards, then those in play, then the discards.
    cards: Vec<Card>,
    /// How many of the undealt cards, from the bottom, are yet to be shuffled.
    unshuffled: usize,
    undealt: usize,
    discards_from: usize,
    cut_card: usize,
    ran_out: bool,
    rng: R,
}

impl Shoe {
    /// Shoe `number`: the same cards on every platform and in every release.
    pub fn numbered(decks: usize, number: u64) -> Result<Self, ShoeError> {
        Self::new(decks, DealRng::new(number))
    }
}

impl<R> Shoe<R> {
    /// A full shoe that `rng` shuffles, with its cut card three quarters of the way in.
    pub fn new(decks: usize, rng: R) -> Result<Self, ShoeError> {
        if !(1..=MAX_DECKS).contains(&decks) {
            return Err(ShoeError::Decks(decks));
        }
        let cards = Card::ALL.repeat(decks);
        let full = cards.len();
        let cut_card = full / 4 * 3;
        Ok(Self {
            cards,
            unshuffled: full,
            undealt: full,
            discards_from: full,
            cut_card,
            ran_out: false,
            rng,
        })
    }

    /// Puts the cut card after this many cards. With 0, every round starts from a full shoe.
    pub fn with_cut_card(self, after: usize) -> Result<Self, ShoeError> {
        if after >= self.cards.len() {
            return Err(ShoeError::CutCard { after, cards: self.cards.len() });
        }
        Ok(Self { cut_card: after, ..self })
    }

    /// How many decks the full shoe holds.
    pub fn decks(&self) -> usize {
        self.cards.len() / Card::ALL.len()
    }

    /// How many cards lie ahead of the cut card in the full shoe.
    pub fn cut_card(&self) -> usize {
        self.cut_card
    }

    /// How many cards are undealt.
    pub fn len(&self) -> usize {
        self.undealt
    }

    /// Whether every card has been dealt.
    pub fn is_empty(&self) -> bool {
        self.undealt == 0
    }

    /// The undealt cards, for counting. Their order may give away the next ones.
    pub fn undealt(&self) -> &[Card] {
        &self.cards[..self.undealt]
    }

    /// Whether the cut card has been reached, so that the next round starts with a shuffle.
    #[inline]
    pub fn needs_shuffle(&self) -> bool {
        self.ran_out || self.cards.len() - self.undealt >= self.cut_card
    }

    /// Shuffles every card back in.
    #[inline]
    pub fn shuffle(&mut self) {
        self.unshuffled = self.cards.len();
        self.undealt = self.cards.len();
        self.discards_from = self.cards.len();
        self.ran_out = false;
    }

    /// Discards the cards in play and shuffles if the cut card has been reached. Says whether it
    /// shuffled.
    #[inline]
    pub fn start_round(&mut self) -> bool {
        let due = self.needs_shuffle();
        if due {
            self.shuffle();
        }
        self.discards_from = self.undealt;
        due
    }

    #[cold]
    fn return_discards(&mut self) {
        self.cards.rotate_left(self.discards_from);
        self.undealt = self.cards.len() - self.discards_from;
        self.unshuffled = self.undealt;
        self.discards_from = self.cards.len();
        self.ran_out = true;
    }
}

impl<R: Rng> Shoe<R> {
    /// Deals a card. An empty shoe goes on with the discards of earlier rounds, so this gives
    /// `None` only when every card has been dealt since [`start_round`](Self::start_round).
    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        if self.undealt == self.unshuffled {
            self.shuffle_deeper()?;
        }
        self.undealt -= 1;
        Some(self.cards[self.undealt])
    }

    /// The cards that the next draws will give, the last of them first, as far as the shoe has been
    /// shuffled. There is at least one unless [`draw`](Self::draw) would give none.
    #[inline]
    pub fn upcoming(&mut self) -> &[Card] {
        if self.undealt == self.unshuffled {
            self.shuffle_deeper();
        }
        &self.cards[self.unshuffled..self.undealt]
    }

    /// Shuffles down to the cut card, and at least a round's worth, unless no card is left.
    #[inline(never)]
    fn shuffle_deeper(&mut self) -> Option<()> {
        if self.undealt == 0 {
            self.return_discards();
        }
        let floor = (self.cards.len() - self.cut_card).min(self.undealt).saturating_sub(ROUND);
        self.unshuffled = shuffle_down_to(floor, &mut self.cards[..self.unshuffled], &mut self.rng);
        (self.undealt > 0).then_some(())
    }
}

impl<R: Rng> Iterator for Shoe<R> {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        self.draw()
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Card> {
        let shuffled = skipped.min(self.undealt - self.unshuffled);
        self.undealt -= shuffled;
        for _ in shuffled..skipped {
            self.draw()?;
        }
        self.draw()
    }
}

#[cfg(feature = "serde")]
mod saved {
    use super::{Card, Shoe, ShoeError, Vec};

    #[derive(serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    pub(super) struct Unchecked<R> {
        cards: Vec<Card>,
        unshuffled: usize,
        undealt: usize,
        discards_from: usize,
        cut_card: usize,
        ran_out: bool,
        rng: R,
    }

    #[derive(Debug, thiserror::Error)]
    pub enum LoadError {
        #[error(transparent)]
        Shoe(#[from] ShoeError),
        #[error("the shoe's cards are not whole decks")]
        NotWholeDecks,
        #[error("the shoe's undealt cards and discards do not fit in it")]
        Overlap,
    }

    impl<R> TryFrom<Unchecked<R>> for Shoe<R> {
        type Error = LoadError;

        fn try_from(saved: Unchecked<R>) -> Result<Self, LoadError> {
            let Unchecked { cards, unshuffled, undealt, discards_from, cut_card, ran_out, rng } =
                saved;
            let full = Self::new(cards.len() / Card::ALL.len(), rng)?.with_cut_card(cut_card)?;
            let copies = |card| cards.iter().filter(|&&held| held == card).count();
            if Card::ALL.into_iter().any(|card| copies(card) != full.decks()) {
                return Err(LoadError::NotWholeDecks);
            }
            if ![unshuffled, undealt, discards_from, cards.len()].is_sorted() {
                return Err(LoadError::Overlap);
            }
            Ok(Self { cards, unshuffled, undealt, discards_from, ran_out, ..full })
        }
    }
}
