//! The chance of one of the dealer's totals, as a polynomial in the numbers of cards left.

use super::endings::{MAX_CARDS, Term};
use crate::analysis::ByUpcard;
use crate::counts::Kind;

/// A factor for each number of cards.
pub(super) type Factors = [f64; MAX_CARDS];

/// A term: where its ways are kept, and its cards of the next kind to be put in and in all.
#[derive(Clone, Copy)]
struct Part {
    slot: u16,
    copies: u8,
    cards: u8,
}

/// How putting in one kind makes new terms, which fill the slots from `first` on. A term that does
/// not change keeps its slot.
struct Stage {
    first: usize,
    /// The parts of the new terms that have one each, of those that have two each, and so on.
    parts: Vec<Vec<Part>>,
}

pub(super) struct Polynomial<const N: usize> {
    /// For each term of every stage, the ways to draw those of its cards that have been put in.
    slots: Vec<ByUpcard<N>>,
    /// From the tens down to the twos.
    stages: Vec<Stage>,
    /// The terms that are left when only the aces are.
    last: Vec<Part>,
}

impl<const N: usize> Polynomial<N> {
    /// The polynomial of these sets, which are in order, with their numbers of orders.
    pub(super) fn new(sets: &[(Term, ByUpcard<N>)]) -> Self {
        let part = |kind, &(term, slot): &(Term, u16)| Part {
            slot,
            copies: term.copies(kind) as u8,
            cards: term.cards() as u8,
        };
        let mut terms: Vec<_> = sets.iter().map(|set| set.0).zip(0..).collect();
        let (mut stages, mut used) = (Vec::new(), sets.len());
        for kind in Kind::all().skip(1).rev() {
            let (mut merged, mut changed) = (Vec::with_capacity(terms.len()), Vec::new());
            for alike in
                terms.chunk_by(|one, other| one.0.forgetting(kind) == other.0.forgetting(kind))
            {
                if alike.iter().any(|(term, _)| term.copies(kind) > 0) {
                    changed.push((alike, merged.len()));
                }
                merged.push((alike[0].0.forgetting(kind), alike[0].1));
            }
            changed.sort_by_key(|(alike, _)| alike.len());
            let mut parts = vec![Vec::new(); changed.last().map_or(0, |(alike, _)| alike.len())];
            let first = used;
            for (alike, place) in changed {
                parts[alike.len() - 1].extend(alike.iter().map(|term| part(kind, term)));
                (merged[place].1, used) = (used as u16, used + 1);
            }
            stages.push(Stage { first, parts });
            terms = merged;
        }
        let slots = (0..used).map(|slot| sets.get(slot).map_or(ByUpcard::ZERO, |set| set.1));
        let last = terms.iter().map(|term| part(Kind::ACE, term)).collect();
        Self { slots: slots.collect(), stages, last }
    }

    /// Puts in the ways to draw cards of `kind`. The higher kinds must have been put in already.
    #[inline(always)]
    pub(super) fn put_in(&mut self, kind: Kind, draws: &Factors) {
        let stage = &self.stages[Kind::TEN.index() - kind.index()];
        let (known, mut slots) = self.slots.split_at_mut(stage.first);
        for (each, parts) in (1..).zip(&stage.parts) {
            let sums;
            (sums, slots) = slots.split_at_mut(parts.len() / each);
            // Most terms have few parts, and a loop of a known length is unrolled.
            match each {
                1 => add_up(known, parts, 1, draws, sums),
                2 => add_up(known, parts, 2, draws, sums),
                3 => add_up(known, parts, 3, draws, sums),
                _ => add_up(known, parts, each, draws, sums),
            }
        }
    }

    /// Its value, given the ways to draw aces and the chance of one sequence of each length.
    #[inline(always)]
    pub(super) fn value(&self, aces: &Factors, sequences: &Factors) -> ByUpcard<N> {
        let mut sum = ByUpcard::ZERO;
        for &Part { slot, copies, cards } in &self.last {
            sum +=
                self.slots[usize::from(slot)] * (factor(aces, copies) * factor(sequences, cards));
        }
        sum
    }
}

#[inline(always)]
fn factor(factors: &Factors, cards: u8) -> f64 {
    factors[usize::from(cards) % MAX_CARDS]
}

#[inline(always)]
fn add_up<const N: usize>(
    known: &[ByUpcard<N>],
    parts: &[Part],
    each: usize,
    draws: &Factors,
    sums: &mut [ByUpcard<N>],
) {
    for (sum, parts) in sums.iter_mut().zip(parts.chunks_exact(each)) {
        let mut all = known[usize::from(parts[0].slot)] * factor(draws, parts[0].copies);
        for part in &parts[1..] {
            all += known[usize::from(part.slot)] * factor(draws, part.copies);
        }
        *sum = all;
    }
}
