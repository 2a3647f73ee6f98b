//! Our own Fisher-Yates shuffle. Numbered deals rest on every detail here, so none may change.

use rand::Rng;
use rand_pcg::Pcg64;

use crate::Card;

/// The generator behind deal `number`.
pub(crate) fn generator(number: u64) -> Pcg64 {
    const DEFAULT_STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96;
    Pcg64::new(number.into(), DEFAULT_STREAM)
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
