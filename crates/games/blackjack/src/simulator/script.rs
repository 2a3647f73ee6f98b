//! A fixed strategy's rounds as tables, which play a round with hardly a branch.
//!
//! The tables are made by playing every hand through [`State`]. A round that they do not cover, such
//! as one with a split, is left to `State` itself.

use std::hint::select_unpredictable;
use std::iter::{once, repeat};

use parlour_cards::Card;
use rustc_hash::FxHashMap;

use super::windows::{WINDOW_CARDS, Window};
use crate::counts::{Counts, Kind};
use crate::state::{HALF_BET, State};
use crate::tally::Tally;
use crate::{Action, Outcome, Rules, Strategy, View};

/// A hand is the start of its row in [`Script::player`]. The first rows are for finished hands,
/// which no card changes: a total up to 21, or one of the endings below.
type Hand = u32;
const ROW: u32 = 16;
const BUST: u32 = 22;
const SURRENDERED: u32 = 23;
const NATURAL: u32 = 24;
const UNSCRIPTED: u32 = 25;
/// Added to a total or to [`BUST`].
const DOUBLED: u32 = 32;
const ENDINGS: u32 = 64;
const UNFINISHED: Hand = ENDINGS * ROW;

/// The dealer's hands are numbered by their hard total, with 32 added for an ace that counts 1.
const DEALER_HANDS: usize = 64;

/// The dealer's hand after two more cards are offered.
#[derive(Clone, Copy, Default)]
struct Drawn {
    hand: u8,
    taken: u8,
}

pub(super) struct Script {
    /// The player's hand, by the first three cards of the round.
    starts: Box<[Hand; 1 << 12]>,
    /// The player's hand after each kind of card.
    player: Vec<Hand>,
    /// The dealer's first two cards, by the second, third and fourth cards of the round.
    dealt: Box<[u8; 1 << 12]>,
    /// By two cards and then by hand, since the cards are known the sooner.
    dealer: Box<[[Drawn; DEALER_HANDS]; 1 << 8]>,
    /// A bit for each hand on which the dealer draws.
    dealer_hits: u64,
    /// The hand of two cards that ends the round at the peek, if any does.
    peeked: u8,
    /// The winnings in tenths, by the player's ending and the dealer's hand.
    winnings: Box<[[i8; DEALER_HANDS]; ENDINGS as usize]>,
}

impl Script {
    pub(super) fn new(rules: Rules, strategy: impl Strategy) -> Self {
        let natural = Tally::default().plus(Kind::ACE, rules.aces()).plus(Kind::TEN, rules.aces());
        let mut script = Self {
            starts: Box::new([0; _]),
            player: (0..UNFINISHED).map(|place| place / ROW * ROW).collect(),
            dealt: Box::new([0; _]),
            dealer: Box::new([[Drawn::default(); _]; _]),
            dealer_hits: 0,
            peeked: rules.casino().map_or(u8::MAX, |_| dealer_number(natural)),
            winnings: Box::new([[0; _]; _]),
        };
        let mut rehearsal =
            Rehearsal { strategy, hands: FxHashMap::default(), rows: FxHashMap::default() };
        let (mut state, mut listed) = (State::new(rules, 1), 0);
        for (first, second) in pairs_of_kinds() {
            let dealer = Tally::default().plus(first, rules.aces()).plus(second, rules.aces());
            script.list_dealer(rules, dealer, &mut listed);
            for middle in Kind::all() {
                let place = first.index() | middle.index() << 4 | second.index() << 8;
                script.dealt[place] = dealer_number(dealer);
                // A pair gives the dealer no natural.
                let cards = [first, middle, second, middle].map(card_of);
                state.deal(&mut cards.into_iter().chain(repeat(card_of(Kind::TEN))));
                script.starts[place] = rehearsal.hand(&state, &mut script.player);
            }
        }
        script
    }

    /// Fills in the tables for one hand of the dealer's and all that follow it.
    fn list_dealer(&mut self, rules: Rules, tally: Tally, listed: &mut u64) {
        let (number, hits) = (usize::from(dealer_number(tally)), rules.dealer_hits());
        if *listed >> number & 1 != 0 {
            return;
        }
        *listed |= 1 << number;
        self.dealer_hits |= u64::from(hits(tally)) << number;
        for (ending, row) in (0..).zip(&mut *self.winnings) {
            row[number] = winnings(rules, ending, tally);
        }
        let offer =
            |tally: Tally, kind| if hits(tally) { tally.plus(kind, rules.aces()) } else { tally };
        for (first, second) in pairs_of_kinds() {
            let after = offer(offer(tally, first), second);
            let taken = (after.cards() - tally.cards()) as u8;
            self.dealer[first.index() | second.index() << 4][number] =
                Drawn { hand: dealer_number(after), taken };
            self.list_dealer(rules, after, listed);
        }
    }

    /// The cards that a round uses and its winnings in tenths, unless it is left to [`State`].
    #[inline(always)]
    pub(super) fn play(&self, window: Window) -> Option<(usize, i8)> {
        let mut hand = self.starts[window as usize & 0xFFF];
        let mut dealer = self.dealt[(window >> 4) as usize & 0xFFF];
        if dealer == self.peeked && hand != UNSCRIPTED * ROW {
            return Some((4, if hand == NATURAL * ROW { 0 } else { -10 }));
        }
        let mut used = 4;
        let mut offer = |hand: &mut Hand, place: u32| {
            used += u32::from(*hand >= UNFINISHED);
            *hand = self.player[(*hand | (window >> (4 * place)) as u32 & 0xF) as usize];
        };
        // Offering a few cards to every hand costs less than guessing how many it will take.
        (4..7).for_each(|place| offer(&mut hand, place));
        if hand >= UNFINISHED {
            (7..11).for_each(|place| offer(&mut hand, place));
        }
        let ending = hand / ROW;
        if ending >= ENDINGS || ending == UNSCRIPTED {
            return None;
        }
        let (mut cards, mut drawn) = (window >> (4 * used), 0);
        loop {
            for _ in 0..2 {
                let Drawn { hand, taken } = self.dealer[cards as usize & 0xFF][usize::from(dealer)];
                (dealer, drawn, cards) = (hand, drawn + u32::from(taken), cards >> 8);
            }
            if self.dealer_hits >> (dealer % 64) & 1 == 0 {
                break;
            }
        }
        used += select_unpredictable(ending % DOUBLED < BUST, drawn, 0);
        let won = self.winnings[ending as usize][usize::from(dealer) % DEALER_HANDS];
        (used <= WINDOW_CARDS).then_some((used as usize, won))
    }
}

/// Asks the strategy about each hand that it can come to.
struct Rehearsal<S> {
    strategy: S,
    hands: FxHashMap<(Counts, Kind), Hand>,
    /// Hands that go on alike share a row, which keeps the table in the nearest cache.
    rows: FxHashMap<[Hand; ROW as usize], Hand>,
}

impl<S: Strategy> Rehearsal<S> {
    fn hand(&mut self, state: &State, table: &mut Vec<Hand>) -> Hand {
        let view = View::new(state);
        if view.is_over() {
            return ending(view) * ROW;
        }
        let action = self.strategy.choose(view);
        if state.check(action).is_err() || matches!(action, Action::Split | Action::Insure) {
            return UNSCRIPTED * ROW;
        }
        let after = |kind| {
            let mut next = state.clone();
            next.apply(action, &mut once(card_of(kind)).chain(repeat(card_of(Kind::TEN))));
            next
        };
        if !matches!(action, Action::Hit | Action::Double) {
            return self.hand(&after(Kind::TEN), table);
        }
        let counts =
            view.hand().cards().iter().fold(Counts::NONE, |sum, &card| sum + Kind::of(card));
        let key = (counts, Kind::of(view.upcard()));
        if let Some(&known) = self.hands.get(&key) {
            return known;
        }
        let mut row = [0; _];
        Kind::all().for_each(|kind| row[kind.index()] = self.hand(&after(kind), table));
        let hand = *self.rows.entry(row).or_insert_with(|| {
            table.extend(row);
            table.len() as Hand - ROW
        });
        self.hands.insert(key, hand);
        hand
    }
}

fn ending(view: View<'_>) -> u32 {
    let hand = view.hand();
    match hand.outcome() {
        Some(Outcome::Natural) => NATURAL,
        Some(Outcome::Surrender) => SURRENDERED,
        _ => hand.value().total().min(BUST) + DOUBLED * u32::from(hand.is_doubled()),
    }
}

fn winnings(rules: Rules, ending: u32, dealer: Tally) -> i8 {
    let stake = if ending < DOUBLED { 10 } else { 20 };
    match ending % DOUBLED {
        NATURAL => rules.casino().map_or(10, |casino| casino.payout().tenths()),
        SURRENDERED => -HALF_BET,
        BUST => -stake,
        _ if dealer.is_bust() => stake,
        total => stake * total.cmp(&dealer.total()) as i8,
    }
}

fn dealer_number(tally: Tally) -> u8 {
    tally.hard() as u8 + 32 * u8::from(tally.has_low_ace())
}

fn card_of(kind: Kind) -> Card {
    Card::new(kind.rank(), parlour_cards::Suit::Spades)
}

fn pairs_of_kinds() -> impl Iterator<Item = (Kind, Kind)> {
    Kind::all().flat_map(|first| Kind::all().map(move |second| (first, second)))
}
