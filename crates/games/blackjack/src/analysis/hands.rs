//! Every hand that is not bust, numbered so that the analysis can work on arrays.

use super::Stock;
use crate::Aces;
use crate::counts::Kind;
use crate::holding::Holding;

/// The number of the hand with no cards. No card leads to it, so it also stands for a bust.
pub(super) const EMPTY: usize = 0;

pub(super) struct Hand {
    pub(super) held: Holding,
    /// The chance of being dealt its cards in one given order.
    pub(super) chance: f64,
    /// The hand without its lowest card, and that card.
    smaller: (usize, Kind),
    /// The hand after one more card of each kind.
    next: [u16; Kind::COUNT],
}

impl Hand {
    /// The hand after a card of this kind, or [`EMPTY`] if it is bust or the shoe has none.
    #[inline]
    pub(super) fn plus(&self, kind: Kind) -> usize {
        self.next[kind.index()].into()
    }

    /// The same for each kind from the ace up, as far as the last that may not bust it.
    #[inline]
    pub(super) fn successors(&self) -> impl Iterator<Item = (Kind, usize)> {
        let room = 21 - self.held.tally.hard() as usize;
        Kind::all().zip(self.next).take(room).map(|(kind, next)| (kind, next.into()))
    }
}

/// The hands that `stock` can deal, in the order of their counts. Each comes after all its parts.
pub(super) fn list(stock: Stock, aces: Aces) -> Vec<Hand> {
    let mut hands = Vec::with_capacity(3_072);
    hands.push(Hand {
        held: Holding::default(),
        chance: 1.0,
        smaller: (EMPTY, Kind::TEN),
        next: [0; _],
    });
    add_lower_cards(&mut hands, stock, aces);
    for number in 1..hands.len() {
        let (smaller, lowest) = hands[number].smaller;
        for kind in Kind::all().skip(lowest.index() + 1) {
            let sibling = hands[smaller].plus(kind);
            if sibling != EMPTY {
                hands[number].next[kind.index()] = hands[sibling].next[lowest.index()];
            }
        }
    }
    hands
}

/// Adds the hands that the last one makes with cards that are no higher than any of its own.
fn add_lower_cards(hands: &mut Vec<Hand>, stock: Stock, aces: Aces) {
    let number = hands.len() - 1;
    let Hand { held, chance, smaller: (_, lowest), .. } = hands[number];
    for kind in Kind::all().take(lowest.index() + 1) {
        let larger = held.plus(kind, aces);
        if !larger.tally.is_bust() && stock.left(kind, held.counts) > 0 {
            hands[number].next[kind.index()] = hands.len() as u16;
            let chance = chance * stock.chance(kind, held.counts);
            hands.push(Hand { held: larger, chance, smaller: (number, kind), next: [0; _] });
            add_lower_cards(hands, stock, aces);
        }
    }
}
