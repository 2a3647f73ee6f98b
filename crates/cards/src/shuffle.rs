//! Our own Fisher-Yates shuffles. Numbered deals rest on every detail here, so none may change.

use core::convert::Infallible;

use rand::rand_core::utils::fill_bytes_via_next_word;
use rand::{Rng, TryRng};
use rand_pcg::Pcg64;

use crate::Card;

/// The product of this many bounds fits in 64 bits for stacks of up to 65,536 cards.
const BLOCK: usize = 4;
/// How far past its cut card a shoe is shuffled at once, which decides the random words it uses.
pub(crate) const ROUND: usize = 8;

/// The generator behind numbered deals, which gives the same values on every platform and in
/// every release.
///
/// It is PCG64 (XSL RR 128/64) with the deal number as its state and the reference default
/// stream. It can be predicted, so shuffle with a cryptographic generator where money is at stake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "Place", into = "Place"))]
pub struct DealRng {
    place: Place,
    generator: Pcg64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Place {
    number: u64,
    steps: u64,
}

impl DealRng {
    /// The generator for deal `number`.
    pub fn new(number: u64) -> Self {
        Place { number, steps: 0 }.into()
    }
}

impl From<Place> for DealRng {
    fn from(place: Place) -> Self {
        const DEFAULT_STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96;
        let mut generator = Pcg64::new(place.number.into(), DEFAULT_STREAM);
        generator.advance(place.steps.into());
        Self { place, generator }
    }
}

impl From<DealRng> for Place {
    fn from(rng: DealRng) -> Self {
        rng.place
    }
}

impl TryRng for DealRng {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.next_u64() as u32)
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.place.steps = self.place.steps.wrapping_add(1);
        self.generator.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}

/// Settles the last place first, which in a deck is the first card drawn.
pub(crate) fn shuffle<T, R: Rng + ?Sized>(cards: &mut [T], rng: &mut R) {
    for last in (1..cards.len()).rev() {
        cards.swap(last, below(last + 1, rng));
    }
}

/// A number below `bound` with no bias, by Lemire's multiply-and-reject method.
fn below<R: Rng + ?Sized>(bound: usize, rng: &mut R) -> usize {
    let bound = bound as u64;
    loop {
        let product = u128::from(rng.next_u64()) * u128::from(bound);
        if is_fair(product as u64, bound) {
            return (product >> 64) as usize;
        }
    }
}

/// Settles places from the last until `floor` or fewer are unsettled, and returns how many are.
// Out of line, the compiler knows that the cards are not the generator, and keeps that in registers.
#[inline(never)]
pub(crate) fn shuffle_down_to<R: Rng>(floor: usize, mut cards: &mut [Card], rng: &mut R) -> usize {
    while cards.len() > floor {
        let unsettled = shuffle_block(cards, rng);
        cards = &mut cards[..unsettled];
    }
    cards.len()
}

/// Settles the last [`BLOCK`] places of `cards`, or all of a shorter stack, and returns how many
/// places below them are still unsettled.
///
/// One random word serves the whole block: Brackett-Rozinsky and Lemire's batched form of the
/// method in [`below`].
#[inline]
fn shuffle_block<R: Rng>(cards: &mut [Card], rng: &mut R) -> usize {
    let len = cards.len();
    if len < BLOCK {
        shuffle(cards, rng);
        return 0;
    }
    let bounds: [u64; BLOCK] = core::array::from_fn(|step| (len - step) as u64);
    let choices: u64 = bounds.iter().product();
    let mut word = rng.next_u64();
    while !is_fair(word.wrapping_mul(choices), choices) {
        word = rng.next_u64();
    }
    for bound in bounds {
        let product = u128::from(word) * u128::from(bound);
        cards.swap(bound as usize - 1, (product >> 64) as usize);
        word = product as u64;
    }
    len - BLOCK
}

/// Whether the low half of a word times `bound` is outside the few values that would bias it.
#[inline]
fn is_fair(low: u64, bound: u64) -> bool {
    low >= bound || low >= bound.wrapping_neg() % bound
}
