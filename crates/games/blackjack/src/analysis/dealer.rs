//! What standing returns against the dealer.
//!
//! Every order of the same cards is as likely as any other, so the ways to finish are listed once
//! as sets of cards, each with its number of orders that begin with each upcard. The chance of a
//! total is then a polynomial in how many cards of each kind are left. Those numbers are put in one
//! kind at a time, from the tens down, and each leaves a shorter polynomial. Shoes that differ only
//! in their low cards therefore share nearly all the work.

mod endings;
mod polynomial;

use std::array;

use self::polynomial::{Factors, Polynomial};
use super::{ByUpcard, Stock};
use crate::Rules;
use crate::counts::{Counts, Kind};

/// More than a player's hand, with the other cards of a split.
const MAX_OUT: u32 = 32;

pub(super) struct Dealer<const N: usize> {
    stock: Stock,
    upcards: [Kind; N],
    peeks: bool,
    /// For each total from 17 to 21, with the cards that were out when it was last worked out.
    totals: [(Polynomial<N>, Option<Counts>); 5],
    /// The ways to draw cards of each kind in order, by how many of the kind are out.
    draws: [Vec<Factors>; Kind::COUNT],
    /// The chance of one given sequence, by how many cards are out.
    sequences: Vec<Factors>,
}

impl<const N: usize> Dealer<N> {
    pub(super) fn new(rules: Rules, stock: Stock, upcards: [Kind; N]) -> Self {
        let sets = endings::list(rules, stock, upcards);
        let start = |total| sets.partition_point(|(set, _)| set.total() < total);
        let draws =
            |cards: u32| (0..MAX_OUT).map(move |out| ways_to_draw(cards.saturating_sub(out)));
        let chance = |ways: f64| if ways > 0.0 { ways.recip() } else { 0.0 };
        Self {
            stock,
            upcards,
            peeks: rules.casino().is_some(),
            totals: array::from_fn(|total| {
                (Polynomial::new(&sets[start(total)..start(total + 1)]), None)
            }),
            draws: Kind::ALL.map(|kind| draws(stock.holds(kind)).collect()),
            sequences: draws(stock.size(Counts::NONE)).map(|ways| ways.map(chance)).collect(),
        }
    }

    /// The chance of each upcard, once the player has been dealt `out`.
    pub(super) fn shows(&self, out: Counts) -> ByUpcard<N> {
        ByUpcard(self.upcards.map(|upcard| self.stock.chance(upcard, out)))
    }

    /// The chance of each upcard with a hole card that does not end the round at the peek.
    #[inline(always)]
    pub(super) fn no_natural(&self, out: Counts) -> ByUpcard<N> {
        let holes = self.stock.size(out).saturating_sub(1);
        let mut ways = ByUpcard::ZERO;
        for (ways, upcard) in ways.0.iter_mut().zip(self.upcards) {
            let naturals = match upcard {
                Kind::ACE if self.peeks => self.stock.left(Kind::TEN, out),
                Kind::TEN if self.peeks => self.stock.left(Kind::ACE, out),
                _ => 0,
            };
            *ways = f64::from(self.stock.left(upcard, out) * holes.saturating_sub(naturals));
        }
        ways * self.sequences[out.len() as usize][2]
    }

    /// The return of standing on `total` when `out` has been dealt. Ask in the order of `out`.
    pub(super) fn standing(&mut self, total: u32, out: Counts) -> ByUpcard<N> {
        // Start from always winning: a tie takes back one bet and a loss two.
        let mut returned = self.no_natural(out) * 2.0;
        for dealers in total.max(17)..=21 {
            let bets = if dealers == total { -1.0 } else { -2.0 };
            returned += self.chance_of(dealers, out) * bets;
        }
        returned
    }

    #[inline(always)]
    fn chance_of(&mut self, total: u32, out: Counts) -> ByUpcard<N> {
        let (polynomial, last) = &mut self.totals[total as usize - 17];
        let draws = |kind: Kind| &self.draws[kind.index()][out.get(kind) as usize];
        let changed =
            last.replace(out).map_or(Some(Kind::TEN), |last| last.highest_difference(out));
        for &kind in Kind::ALL[1..=changed.map_or(0, Kind::index)].iter().rev() {
            polynomial.put_in(kind, draws(kind));
        }
        polynomial.value(draws(Kind::ACE), &self.sequences[out.len() as usize])
    }
}

/// The ways to draw each number of cards in order, from `left`.
fn ways_to_draw(left: u32) -> Factors {
    let (mut ways, mut left) = (1.0, f64::from(left));
    array::from_fn(|_| {
        let these = ways;
        (ways, left) = (ways * left, left - 1.0);
        these
    })
}
