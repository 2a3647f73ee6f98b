//! Rounds from one shoe, played by the script where there is one and it covers them.

use parlour_cards::{Card, Shoe};
use rand::SeedableRng;
use rand_pcg::{Pcg64, Pcg64Mcg};

use super::Simulation;
use super::script::Script;
use super::windows::Windows;
use crate::state::State;
use crate::{PlayError, Rules, Strategy, View};

pub(super) struct Batch<'a, S> {
    strategy: S,
    script: Option<&'a Script>,
    shoe: Shoe<Pcg64Mcg>,
    state: State,
    /// The windows on the shuffled cards, and how many undealt cards lie beneath those.
    windows: Windows,
    beneath: usize,
    /// How many of the shuffled cards are still to come. The shoe is told only when the script stops.
    left: usize,
    /// How many the shoe thinks are.
    left_in_shoe: usize,
    /// With this many left, the cut card has come out.
    left_at_cut: usize,
    pub(super) played: Simulation,
}

impl<'a, S: Strategy> Batch<'a, S> {
    pub(super) fn new(
        rules: Rules,
        strategy: S,
        script: Option<&'a Script>,
        seed: u64,
        number: u64,
    ) -> Self {
        let mut seeds = Pcg64::new(u128::from(seed) << 64 | u128::from(number), 0);
        Self {
            strategy,
            script,
            shoe: rules.shoe(Pcg64Mcg::from_rng(&mut seeds)),
            state: State::new(rules, 1),
            windows: Windows::default(),
            beneath: usize::MAX,
            left: 0,
            left_in_shoe: 0,
            left_at_cut: 0,
            played: Simulation::default(),
        }
    }

    #[inline(always)]
    pub(super) fn play_round(&mut self) -> Result<(), PlayError> {
        if self.left > self.left_at_cut && self.follow_script() {
            Ok(())
        } else {
            self.start_afresh()
        }
    }

    /// Plays the next round if the script has it.
    #[inline(always)]
    fn follow_script(&mut self) -> bool {
        if let Some(script) = self.script
            && let Some(window) = self.windows.get(self.left)
            && let Some((used, won)) = script.play(window)
            && used <= self.left
        {
            self.left -= used;
            self.played.record(won);
            return true;
        }
        false
    }

    /// Plays a round that may need a shuffle, more windows, or the rules themselves.
    #[inline(never)]
    fn start_afresh(&mut self) -> Result<(), PlayError> {
        if let Some(last) = (self.left_in_shoe - self.left).checked_sub(1) {
            self.shoe.nth(last);
        }
        let is_shuffled = self.shoe.start_round();
        if self.script.is_some() && (is_shuffled || self.shoe.len() <= self.beneath) {
            let upcoming = self.shoe.upcoming();
            self.windows.fill(upcoming);
            let shuffled = upcoming.len();
            self.beneath = self.shoe.len() - shuffled;
            self.look_at_shoe();
            if self.follow_script() {
                return Ok(());
            }
        }
        let Self { strategy, shoe, state, .. } = self;
        state.deal(shoe).ok_or(PlayError::OutOfCards)?;
        while !View::new(state).is_over() {
            let action = strategy.choose(View::new(state));
            state.check(action)?;
            state.apply(action, shoe).ok_or(PlayError::OutOfCards)?;
        }
        self.played.record(state.won);
        self.look_at_shoe();
        Ok(())
    }

    #[inline(always)]
    fn look_at_shoe(&mut self) {
        let left = self.shoe.len().saturating_sub(self.beneath);
        let to_cut = match self.shoe.needs_shuffle() {
            true => 0,
            false => self.shoe.cut_card() + self.shoe.len() - self.shoe.decks() * Card::ALL.len(),
        };
        (self.left, self.left_in_shoe, self.left_at_cut) =
            (left, left, left.saturating_sub(to_cut));
    }
}
