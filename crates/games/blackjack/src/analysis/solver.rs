//! The expectations of every hand, against several upcards at once.
//!
//! A card is as likely to be anything whether it is dealt first or last, so both of the dealer's
//! are dealt last here. An outcome counts for nothing unless it has the upcard in question and no
//! natural. Such a *share* of the expectation needs no conditional chances; dividing by the chance
//! that it counts ends the job. A *return* is a share with the stake added back, so that a bust
//! hand's is zero.

mod pairs;

use std::array;

use super::dealer::Dealer;
use super::hands::{self, EMPTY, Hand};
use super::{ByUpcard, Expectations, Stock};
use crate::counts::{Counts, Kind};
use crate::holding::Holding;
use crate::{Action, Rules};

pub(crate) struct Solver<const N: usize> {
    rules: Rules,
    /// The shoe, with the upcard still in it.
    stock: Stock,
    dealer: Dealer<N>,
    hands: Vec<Hand>,
    /// By the number of the hand.
    returns: Vec<Returns<N>>,
    /// The share of splitting each pair, once one has been asked for.
    splits: Option<[ByUpcard<N>; Kind::COUNT]>,
}

/// The returns of a hand, times its [chance](Hand::chance).
#[derive(Clone, Copy)]
struct Returns<const N: usize> {
    stand: ByUpcard<N>,
    /// The better of standing, and of hitting and playing on.
    best: ByUpcard<N>,
}

impl Solver<{ Kind::COUNT }> {
    /// A solver for every upcard, off the top of a full shoe.
    pub(crate) fn of_full_shoe(rules: Rules) -> Self {
        Self::new(rules, Stock::full(rules), Kind::ALL)
    }
}

impl<const N: usize> Solver<N> {
    pub(super) fn new(rules: Rules, stock: Stock, upcards: [Kind; N]) -> Self {
        let mut dealer = Dealer::new(rules, stock, upcards);
        let hands = hands::list(stock, rules.aces());
        let standing = |&Hand { held, chance, .. }: &Hand| {
            let stand = match held.tally.cards() {
                ..2 => ByUpcard::ZERO,
                _ => dealer.standing(held.tally.total(), held.counts) * chance,
            };
            Returns { stand, best: stand }
        };
        let returns = hands.iter().map(standing).collect();
        let mut solver = Self { rules, stock, dealer, hands, returns, splits: None };
        for number in (1..solver.hands.len()).rev() {
            if solver.hands[number].held.tally.total() < 21 {
                let hit = solver.after_a_card(number, |next| next.best);
                solver.returns[number].best = hit.max(solver.returns[number].stand);
            }
        }
        solver
    }

    /// The sum of a return over the hands that one more card can make.
    #[inline]
    fn after_a_card(
        &self,
        number: usize,
        return_of: impl Fn(&Returns<N>) -> ByUpcard<N>,
    ) -> ByUpcard<N> {
        let each = self.hands[number].successors();
        each.fold(ByUpcard::ZERO, |sum, (_, next)| sum + return_of(&self.returns[next]))
    }

    fn number_of(&self, hand: Counts) -> usize {
        let cards = Kind::all().flat_map(|kind| (0..hand.get(kind)).map(move |_| kind));
        cards.fold(EMPTY, |number, kind| self.hands[number].plus(kind))
    }

    /// Each hand that one more card can make of `hand`, with its chance.
    fn draws(&self, hand: Holding) -> impl Iterator<Item = (Holding, f64)> + use<N> {
        let aces = self.rules.aces();
        self.stock.draws(hand.counts).map(move |(kind, chance)| (hand.plus(kind, aces), chance))
    }

    /// Each hand of two cards, in both orders, with its chance.
    pub(crate) fn first_hands(&self) -> Vec<(Holding, f64)> {
        let hands = self.draws(Holding::default()).flat_map(|(first, chance)| {
            self.draws(first).map(move |(hand, second)| (hand, chance * second))
        });
        hands.collect()
    }

    /// Every hand that has a decision to make.
    pub(crate) fn hands_under_21(&self) -> Vec<Holding> {
        let decides = |held: &Holding| held.tally.cards() >= 2 && held.tally.total() < 21;
        self.hands.iter().map(|hand| hand.held).filter(decides).collect()
    }

    /// The chance of each upcard against `hand`.
    pub(crate) fn upcard_chances(&self, hand: Holding) -> [f64; N] {
        self.dealer.shows(hand.counts).0
    }

    /// The expectation of a round that starts with `hand`, before the upcard is dealt.
    pub(super) fn round(&mut self, hand: Holding) -> f64 {
        if hand.tally.is_bust() {
            return -1.0;
        }
        let shares = self.shares(hand).into_iter().map(|(_, share)| share);
        let mut round = shares.fold(ByUpcard([f64::MIN; N]), ByUpcard::max);
        if !hand.tally.is_two_card_21() {
            round += self.dealer.no_natural(hand.counts) - self.dealer.shows(hand.counts);
        }
        round.0.into_iter().sum()
    }

    /// By upcard, the expectation of each action once the dealer has no natural, if that can be.
    pub(crate) fn actions(&mut self, hand: Holding) -> [Option<Expectations>; N] {
        let (shares, live) = (self.shares(hand), self.dealer.no_natural(hand.counts));
        array::from_fn(|upcard| {
            let live = Some(live.0[upcard]).filter(|&live| live > 0.0)?;
            let each = shares.iter().map(|&(action, share)| (action, share.0[upcard] / live));
            Some(Expectations::new(each.collect()))
        })
    }

    fn shares(&mut self, hand: Holding) -> Vec<(Action, ByUpcard<N>)> {
        let (number, live) = (self.number_of(hand.counts), self.dealer.no_natural(hand.counts));
        let casino = self.rules.casino().filter(|_| hand.tally.cards() == 2);
        if let Some(casino) = casino.filter(|_| hand.tally.is_two_card_21()) {
            return vec![(Action::Stand, live * (f64::from(casino.payout().tenths()) / 10.0))];
        }
        let mut shares = Vec::with_capacity(5);
        shares.push((Action::Stand, self.share(number, self.returns[number].stand)));
        if hand.tally.total() < 21 {
            let hit = self.after_a_card(number, |next| next.best);
            shares.push((Action::Hit, self.share(number, hit)));
        }
        if let Some(casino) = casino {
            shares.push((Action::Double, self.doubling(number)));
            shares.extend(hand.pair().map(|pair| (Action::Split, self.splitting(casino, pair))));
            shares.extend(casino.surrender().then_some((Action::Surrender, live * -0.5)));
        }
        shares
    }

    /// The share that one of a hand's [`Returns`] comes to.
    fn share(&self, number: usize, returned: ByUpcard<N>) -> ByUpcard<N> {
        let hand = &self.hands[number];
        returned * hand.chance.recip() - self.dealer.no_natural(hand.held.counts)
    }

    /// The share of doubling.
    fn doubling(&self, number: usize) -> ByUpcard<N> {
        self.share(number, self.after_a_card(number, |next| next.stand)) * 2.0
    }
}
