//! Our own Fisher-Yates shuffle. Numbered deals rest on every detail here, so none may change.

use core::convert::Infallible;

use rand::rand_core::utils::fill_bytes_via_next_word;
use rand::{Rng, TryRng};
use rand_pcg::Pcg64;

use crate::Card;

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
pub(crate) fn shuffle<R: Rng + ?Sized>(cards: &mut [Card], rng: &mut R) {
    for last in (1..cards.len()).rev() {
        cards.swap(last, below(last + 1, rng));
    }
}

/// A number below `bound` with no bias, by Lemire's multiply-and-reject method.
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(bound: usize, rng: &mut R) -> usize {
    let bound = bound as u64;
    loop {
        let product = u128::from(rng.next_u64()) * u128::from(bound);
        let low = product as u64;
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 64) as usize;
        }
    }
}
