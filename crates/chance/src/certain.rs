use std::fmt::Debug;
use std::hash::Hash;

use parlour_search::Status;

use crate::{Dice, Game, IllegalMove, Imagine, Turn};

/// Any two-player game of `parlour-search`, as a game in which chance never acts and nothing is hidden.
///
/// The first player has seat 0. A win scores 1, a draw 0 and a loss −1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Certain<G>(pub G);

impl<G: parlour_search::Game + Eq + Hash + Debug + Sync> Game for Certain<G> {
    type Move = G::Move;
    type Outcome = std::convert::Infallible;
    type Knowledge = Self;

    fn seats(&self) -> usize {
        2
    }

    fn turn(&self) -> Turn {
        self.0.status().turn().map_or(Turn::Over, |side| Turn::Seat(side.index()))
    }

    fn legal_moves(&self) -> impl Iterator<Item = G::Move> {
        self.0.legal_moves().into_iter()
    }

    fn play_unchecked(&mut self, mv: G::Move) {
        self.0.play_unchecked(mv);
    }

    fn outcomes(&self) -> impl Iterator<Item = (Self::Outcome, f64)> {
        std::iter::empty()
    }

    fn resolve(&mut self, outcome: Self::Outcome) {
        match outcome {}
    }

    fn score(&self, seat: usize) -> f64 {
        let winner = Status::outcome(self.0.status()).and_then(|outcome| outcome.winner());
        winner.map_or(0.0, |side| if side.index() == seat { 1.0 } else { -1.0 })
    }

    fn knowledge(&self, _: usize) -> Self {
        self.clone()
    }

    fn random_move(&self, dice: &mut Dice) -> G::Move {
        let moves = self.0.legal_moves();
        moves[dice.below(moves.len())]
    }

    fn refusal(&self, mv: G::Move) -> IllegalMove {
        self.0.check(mv).err().unwrap_or(IllegalMove::NotLegal)
    }
}

impl<G: parlour_search::Game + Eq + Hash + Debug + Sync> Imagine for Certain<G> {
    fn imagine(knowledge: &Self, _: &mut Dice) -> Self {
        knowledge.clone()
    }
}
