//! The share of splitting each pair.
//!
//! A split hand is played as an unsplit one would be, so the ways to reach each last hand are
//! counted once. The dealer's chances are then needed only for those hands, with each number of
//! pair cards out beside them. All the pairs ask together, so that the dealer is asked in order.

use std::array;

use super::Solver;
use crate::Casino;
use crate::analysis::ByUpcard;
use crate::analysis::hands::EMPTY;
use crate::analysis::split::{self, Term};
use crate::counts::{Counts, Kind};

/// Ways to reach a hand against each upcard, times its stake: from any second card, and from one
/// that makes no pair.
#[derive(Clone, Copy, PartialEq)]
struct Ways<const N: usize>([[i32; N]; 2]);

impl<const N: usize> Ways<N> {
    const NONE: Self = Self([[0; N]; 2]);

    /// Those against the upcards that are `chosen`, and those against the rest.
    #[inline]
    fn partition(self, chosen: [bool; N]) -> [Self; 2] {
        let part = |side: bool| {
            let keep =
                |ways: [i32; N]| array::from_fn(|up| ways[up] * i32::from(chosen[up] == side));
            Self(self.0.map(keep))
        };
        [part(true), part(false)]
    }

    #[inline]
    fn add(&mut self, more: &Self) {
        let each = self.0.as_flattened_mut().iter_mut().zip(more.0.as_flattened());
        each.for_each(|(sum, more)| *sum += more);
    }

    /// Adds to `term` what these come to, if each is worth so much.
    #[inline]
    fn count(&self, each: ByUpcard<N>, term: &mut Term<N>) {
        let [any, unpaired] = self.0.map(|ways| ByUpcard(ways.map(f64::from)) * each);
        term.any += any;
        term.unpaired += unpaired;
    }
}

/// A hand, by its number, that comes of splitting a pair.
struct Reached<const N: usize> {
    pair: Kind,
    number: usize,
    ways: Ways<N>,
}

/// A hand with the other pair cards out.
#[derive(Clone, Copy)]
struct Beside {
    out: Counts,
    /// The chance of the cards in one order.
    chance: f64,
    /// Its place in a list of [`Reached`] hands.
    place: u32,
    more_pairs: u8,
}

impl<const N: usize> Solver<N> {
    pub(super) fn splitting(&mut self, casino: Casino, pair: Kind) -> ByUpcard<N> {
        let splits = self.splits.unwrap_or_else(|| self.split_every_pair(casino));
        self.splits.insert(splits)[pair.index()]
    }

    fn split_every_pair(&mut self, casino: Casino) -> [ByUpcard<N>; Kind::COUNT] {
        let (mut stakes, mut stands) = (Vec::new(), Vec::new());
        let mut playing = vec![Ways::NONE; self.hands.len()];
        for pair in Kind::all().filter(|&pair| self.stock.holds(pair) >= 2) {
            self.deal_second_cards(casino, pair, &mut playing, &mut stakes, &mut stands);
            self.play_on(pair, &mut playing, &mut stands);
        }
        let mut terms =
            Kind::ALL.map(|pair| vec![Term::ZERO; split::terms_for(casino.max_hands_of(pair))]);
        for Beside { out, chance, place, more_pairs } in self.beside_pair_cards(&stakes, &terms) {
            let Reached { pair, ways, .. } = &stakes[place as usize];
            let term = &mut terms[pair.index()][usize::from(more_pairs)];
            ways.count(self.dealer.no_natural(out) * -chance, term);
        }
        let mut endings = self.beside_pair_cards(&stands, &terms);
        endings.sort_unstable_by_key(|ending| ending.out);
        for Beside { out, chance, place, more_pairs } in endings {
            let Reached { pair, number, ways } = &stands[place as usize];
            let returned = self.dealer.standing(self.hands[*number].held.tally.total(), out);
            ways.count(returned * chance, &mut terms[pair.index()][usize::from(more_pairs)]);
        }
        Kind::ALL.map(|pair| {
            let dealt = self.hands[self.number_of(Counts::of(pair, 2))].chance;
            split::share(&terms[pair.index()]) * dealt.recip()
        })
    }

    /// Each of the hands once for each of its pair's terms, as far as the pair cards last.
    fn beside_pair_cards(&self, hands: &[Reached<N>], terms: &[Vec<Term<N>>]) -> Vec<Beside> {
        let mut all = Vec::with_capacity(hands.len() * terms[Kind::TEN.index()].len());
        for (place, &Reached { pair, number, .. }) in (0..).zip(hands) {
            let (mut out, mut chance) = (self.hands[number].held.counts, self.hands[number].chance);
            let terms = terms[pair.index()].len().min(self.stock.left(pair, out) as usize);
            for more_pairs in 0..terms as u8 {
                (out, chance) = (out + pair, chance * self.stock.chance(pair, out));
                all.push(Beside { out, chance, place, more_pairs });
            }
        }
        all
    }

    /// Lists the hands of two cards with their `stakes`. Each is then `playing`, or `stands` at
    /// once or after doubling.
    fn deal_second_cards(
        &self,
        casino: Casino,
        pair: Kind,
        playing: &mut [Ways<N>],
        stakes: &mut Vec<Reached<N>>,
        stands: &mut Vec<Reached<N>>,
    ) {
        for (second, number) in self.hands[self.hands[EMPTY].plus(pair)].successors() {
            if number == EMPTY {
                continue;
            }
            let mut ways = Ways([[1; N], [i32::from(second != pair); N]]);
            if pair == Kind::ACE || self.hands[number].held.tally.total() == 21 {
                stands.push(Reached { pair, number, ways });
            } else {
                let single = self.share(number, self.returns[number].best);
                let doubles = self.doubling(number).exceeds(single);
                let [doubled, undoubled] =
                    ways.partition(doubles.map(|doubles| doubles && casino.double_after_split()));
                playing[number] = undoubled;
                ways.add(&doubled);
                for (_, number) in self.hands[number].successors() {
                    if number != EMPTY && doubled != Ways::NONE {
                        let ways = Ways(doubled.0.map(|ways| ways.map(|ways| 2 * ways)));
                        stands.push(Reached { pair, number, ways });
                    }
                }
            }
            stakes.push(Reached { pair, number, ways });
        }
    }

    /// Hits the hands that are `playing` until each is bust or `stands`.
    fn play_on(&self, pair: Kind, playing: &mut [Ways<N>], stands: &mut Vec<Reached<N>>) {
        for (number, hand) in self.hands.iter().enumerate() {
            if hand.held.counts.get(pair) == 0 || playing[number] == Ways::NONE {
                continue;
            }
            let returns = &self.returns[number];
            let reached = std::mem::replace(&mut playing[number], Ways::NONE);
            let [hitting, ways] = reached.partition(returns.best.exceeds(returns.stand));
            if hitting != Ways::NONE {
                hand.successors().for_each(|(_, next)| playing[next].add(&hitting));
            }
            if ways != Ways::NONE {
                stands.push(Reached { pair, number, ways });
            }
        }
    }
}
