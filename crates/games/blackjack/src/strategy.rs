use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::analysis::Solver;
use crate::counts::{Counts, Kind};
use crate::tally::Tally;
use crate::{Action, Expectations, Rules, View};

/// A way to play. A closure that takes a [`View`] is one.
///
/// ```
/// use parlour_blackjack::{Action, Casino, Simulator, View};
///
/// let never_bust = |view: View<'_>| match view.hand().value().total() {
///     _ if view.check(Action::Decline).is_ok() => Action::Decline,
///     ..12 => Action::Hit,
///     _ => Action::Stand,
/// };
/// let result = Simulator::new(Casino::new()).run(&never_bust, 100_000)?;
/// assert!(result.expectation() < -0.05);
/// # Ok::<(), parlour_blackjack::PlayError>(())
/// ```
pub trait Strategy {
    /// Chooses one of the view's [`actions`](View::actions), in a round that is not over.
    fn choose(&mut self, view: View<'_>) -> Action;

    /// Whether its choices in an unsplit hand depend only on the values of the upcard and of the
    /// hand's cards, in any order. By default they may depend on anything.
    ///
    /// If so, a long simulation asks about each hand beforehand, even one that the shoe could not
    /// deal, and then runs several times as fast.
    fn is_fixed(&self) -> bool {
        false
    }
}

impl<F: FnMut(View<'_>) -> Action> Strategy for F {
    #[inline]
    fn choose(&mut self, view: View<'_>) -> Action {
        self(view)
    }
}

/// A hand's actions, best first, down to the better of hitting and standing.
type Ranking = [Action; 4];

/// The best play for the cards in the hand and the upcard, off the top of a full shoe.
///
/// It is worked out from the rules, and earns exactly what
/// [`Analysis::expectation`](crate::Analysis::expectation) says. It never insures, which no full
/// shoe rewards. Clones share one table.
///
/// This example plays a thousand rounds by basic strategy.
///
/// ```
/// use parlour_blackjack::{BasicStrategy, Casino, Simulator};
///
/// let rules = Casino::new();
/// let simulation = Simulator::new(rules).run(&BasicStrategy::new(rules), 1_000)?;
/// assert_eq!(simulation.rounds(), 1_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct BasicStrategy {
    rankings: Arc<Rankings>,
}

struct Rankings {
    /// By [`class`] and upcard, where every hand of the class is played alike.
    by_class: [[Option<Ranking>; CLASSES]; Kind::COUNT],
    /// The hands of the other classes, such as 16 against a ten.
    by_cards: FxHashMap<(Counts, Kind), Ranking>,
}

const CLASSES: usize = 256;

/// Numbers a hand by its hard total, and by whether it has an ace, has two cards, or is a pair.
#[inline]
fn class(hand: Tally, starts_with_pair: bool) -> usize {
    let shape = usize::from(hand.cards() == 2) << u8::from(starts_with_pair);
    (hand.hard() as usize * 8 + usize::from(hand.has_low_ace()) * 4 + shape) % CLASSES
}

impl BasicStrategy {
    /// Works out the strategy for these rules.
    pub fn new(rules: impl Into<Rules>) -> Self {
        let mut rankings = Rankings { by_class: [[None; _]; _], by_cards: FxHashMap::default() };
        let mut solver = Solver::of_full_shoe(rules.into());
        let mut classes = BTreeMap::<usize, [Vec<_>; Kind::COUNT]>::new();
        for hand in solver.hands_under_21() {
            let class = classes.entry(class(hand.tally, hand.pair().is_some())).or_default();
            for ((upcard, members), actions) in Kind::all().zip(class).zip(solver.actions(hand)) {
                members.extend(actions.map(|all| ((hand.counts, upcard), rank(&all))));
            }
        }
        for (class, by_upcard) in classes {
            for (known, members) in rankings.by_class.iter_mut().zip(by_upcard) {
                let alike = |&ranking: &Ranking| members.iter().all(|member| member.1 == ranking);
                match members.first().map(|member| member.1).filter(alike) {
                    Some(ranking) => known[class] = Some(ranking),
                    None => rankings.by_cards.extend(members),
                }
            }
        }
        Self { rankings: Arc::new(rankings) }
    }

    #[cold]
    fn by_cards(&self, view: View<'_>) -> Action {
        let hand = view.hand();
        let counts = hand.cards().iter().fold(Counts::NONE, |sum, &card| sum + Kind::of(card));
        match self.rankings.by_cards.get(&(counts, Kind::of(view.upcard()))) {
            Some(ranking) => first_allowed(ranking, view),
            // Only a larger shoe than this strategy's can deal such a hand.
            None if hand.value().total() < 17 => first_allowed(&[Action::Hit; _], view),
            None => Action::Stand,
        }
    }
}

fn rank(expectations: &Expectations) -> Ranking {
    let mut ranking = [Action::Stand; _];
    for (place, (action, _)) in ranking.iter_mut().zip(expectations.iter()) {
        *place = action;
        if matches!(action, Action::Hit | Action::Stand) {
            break;
        }
    }
    ranking
}

#[inline(always)]
fn first_allowed(ranking: &Ranking, view: View<'_>) -> Action {
    #[cold]
    fn fallback(ranking: &Ranking, view: View<'_>) -> Action {
        ranking.iter().copied().find(|&action| view.check(action).is_ok()).unwrap_or(Action::Stand)
    }
    if view.check(ranking[0]).is_ok() { ranking[0] } else { fallback(ranking, view) }
}

impl Strategy for BasicStrategy {
    #[inline(always)]
    fn choose(&mut self, view: View<'_>) -> Action {
        if view.check(Action::Decline).is_ok() {
            return Action::Decline;
        }
        let hand = &view.hand().cards;
        let class = class(hand.tally, hand.pair().is_some());
        match &self.rankings.by_class[Kind::of_card(view.upcard()).index()][class] {
            Some(ranking) => first_allowed(ranking, view),
            None => self.by_cards(view),
        }
    }

    fn is_fixed(&self) -> bool {
        true
    }
}

impl fmt::Debug for BasicStrategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BasicStrategy").finish_non_exhaustive()
    }
}
