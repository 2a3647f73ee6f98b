//! Exact expectations, by counting every way that the cards can fall.

mod by_upcard;
mod dealer;
mod hands;
mod solver;
mod split;
mod stock;

use parlour_cards::Rank;

use by_upcard::ByUpcard;
pub(crate) use solver::Solver;
use stock::Stock;

use crate::counts::Kind;
use crate::holding::Holding;
use crate::{Action, Rules};

/// Exact odds under some rules, for a full shoe or what is left of one.
///
/// Expectations are winnings for each chip of the opening bet, so -0.005 is a house edge of half a
/// percent. Play is the best for the cards in the hand and the upcard, with split hands played as
/// unsplit ones would be (known as CDZ-). Cards may be given as cards or as ranks, and tens and
/// pictures stand for each other.
///
/// ```
/// use parlour_blackjack::{Action, Analysis, Casino};
/// use parlour_cards::Rank::*;
///
/// let full = Analysis::new(Casino::new());
/// assert_eq!(full.actions([Ten, Six], Ten)?.best(), Action::Hit);
///
/// let later = full.without([Four, Four, Five, Five])?;
/// assert_eq!(later.actions([Ten, Six], Ten)?.best(), Action::Stand);
/// # Ok::<(), parlour_blackjack::AnalysisError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Analysis {
    rules: Rules,
    stock: Stock,
}

/// Why there is no expectation to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// More cards of this value were named than the shoe holds.
    #[error("the shoe does not hold that many cards of value {0}")]
    NotInShoe(Rank),
    /// The hand has not been dealt its two cards.
    #[error("a hand has at least two cards")]
    ShortHand,
    /// The hand is over 21.
    #[error("the hand is bust")]
    Bust,
    /// So little is left that the round might need the discards.
    #[error("the shoe could run out before the round ends")]
    ShoeTooSmall,
    /// Every card left would give the dealer a natural, so the hand is never played.
    #[error("the dealer is certain to have a natural")]
    CertainNatural,
}

impl Analysis {
    /// The odds off the top of a full shoe.
    pub fn new(rules: impl Into<Rules>) -> Self {
        let rules = rules.into();
        Self { rules, stock: Stock::full(rules) }
    }

    /// The odds when the shoe holds just these cards before the round is dealt.
    pub fn with_shoe(
        self,
        cards: impl IntoIterator<Item: Into<Rank>>,
    ) -> Result<Self, AnalysisError> {
        let full = Self::new(self.rules);
        Ok(Self { stock: full.stock.difference(full.without(cards)?.stock), ..self })
    }

    /// The odds once these cards, other than the hand and the upcard, have left the shoe.
    pub fn without(self, seen: impl IntoIterator<Item: Into<Rank>>) -> Result<Self, AnalysisError> {
        let stock = seen.into_iter().map(Kind::of).try_fold(self.stock, Stock::take)?;
        Ok(Self { stock, ..self })
    }

    /// The expectation of a round, never insuring. A full shoe always has one.
    pub fn expectation(&self) -> Result<f64, AnalysisError> {
        self.check_size(self.rules.casino().map_or(1, |casino| casino.max_hands()))?;
        let mut solver = Solver::new(self.rules, self.stock, Kind::ALL);
        Ok(solver.first_hands().into_iter().map(|(hand, chance)| chance * solver.round(hand)).sum())
    }

    /// The expectation of each action open to `hand`, given that the dealer has peeked and has no
    /// natural. Two cards are taken to be the round's first two.
    pub fn actions(
        &self,
        hand: impl IntoIterator<Item: Into<Rank>>,
        upcard: impl Into<Rank>,
    ) -> Result<Expectations, AnalysisError> {
        let upcard = Kind::of(upcard);
        let (hand, _) = self.deal(hand, upcard)?;
        let splits = hand.pair().zip(self.rules.casino());
        self.check_size(splits.map_or(1, |(pair, casino)| casino.max_hands_of(pair)))?;
        let [actions] = Solver::new(self.rules, self.stock, [upcard]).actions(hand);
        actions.ok_or(AnalysisError::CertainNatural)
    }

    /// What insuring `hand` against an ace adds to its expectation.
    pub fn insurance(
        &self,
        hand: impl IntoIterator<Item: Into<Rank>>,
    ) -> Result<f64, AnalysisError> {
        let (hand, stock) = self.deal(hand, Kind::ACE)?;
        self.check_size(1)?;
        let ten = stock.chance(Kind::TEN, hand.counts);
        Ok(0.5 * (2.0 * ten - (1.0 - ten)))
    }

    /// The hand, checked against the shoe, and the shoe less the upcard.
    fn deal(
        &self,
        cards: impl IntoIterator<Item: Into<Rank>>,
        upcard: Kind,
    ) -> Result<(Holding, Stock), AnalysisError> {
        let stock = self.stock.take(upcard)?;
        let (mut hand, mut left) = (Holding::default(), stock);
        for kind in cards.into_iter().map(Kind::of) {
            (hand, left) = (hand.plus(kind, self.rules.aces()), left.take(kind)?);
            if hand.tally.is_bust() {
                return Err(AnalysisError::Bust);
            }
        }
        if hand.tally.cards() < 2 { Err(AnalysisError::ShortHand) } else { Ok((hand, stock)) }
    }

    /// A hand uses at most 30 points, and 17 more always finish the dealer's.
    fn check_size(&self, hands: usize) -> Result<(), AnalysisError> {
        let needed = 30 * hands as u32 + 17;
        let enough = self.stock.points(self.rules.aces()) >= needed;
        if enough { Ok(()) } else { Err(AnalysisError::ShoeTooSmall) }
    }
}

/// The expectation of each action open to a hand, best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Expectations(Vec<(Action, f64)>);

impl Expectations {
    /// Ranks at least one action. Of equals, the earlier is preferred.
    pub(crate) fn new(mut actions: Vec<(Action, f64)>) -> Self {
        actions.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(actions)
    }

    /// The action with the highest expectation.
    pub fn best(&self) -> Action {
        self.0[0].0
    }

    /// The expectation of `action`, if it is open to the hand.
    pub fn get(&self, action: Action) -> Option<f64> {
        self.iter().find(|&(open, _)| open == action).map(|(_, expectation)| expectation)
    }

    /// Each action with its expectation, best first.
    pub fn iter(&self) -> impl Iterator<Item = (Action, f64)> {
        self.0.iter().copied()
    }
}
