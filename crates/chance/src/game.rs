use std::fmt::Debug;
use std::hash::Hash;

use parlour_search::cpu::Avx2;
use parlour_search::with_cpu;

use crate::{Dice, IllegalMove};

/// A game that has not ended after this many moves is taken to be endless.
pub(crate) const LONGEST_GAME: usize = 100_000;

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This seat, counted from 0, chooses a move.
    Seat(usize),
    /// A die is rolled or cards are dealt.
    Chance,
    /// Nobody does, since the game has ended.
    Over,
}

/// The rules of a game with any number of seats, chance and secrets. A value is one whole state.
///
/// A state holds no generator. Whatever is left to luck is a [`Turn::Chance`].
pub trait Game: Clone {
    /// What a seat chooses, as small plain data.
    type Move: Copy + Eq + Debug + Send + Sync;
    /// What chance chooses, such as the face of a die.
    type Outcome: Clone + PartialEq + Debug;
    /// All that one seat knows, and no more. In a game that hides nothing it is `Self`.
    type Knowledge: Clone + Eq + Hash + Debug + Sync;

    /// How many seats there are.
    fn seats(&self) -> usize;

    /// Who acts next.
    fn turn(&self) -> Turn;

    /// The moves of the seat to act, of which there is at least one. It is asked only on a seat's turn.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Plays a move that is known to be legal. Any other move may panic or spoil the state.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// What chance may do, with probabilities that add up to 1. It is asked only on chance's turn.
    ///
    /// Where a list would be absurd, as for a shuffle, give none and write
    /// [`sample_outcome`](Self::sample_outcome).
    fn outcomes(&self) -> impl Iterator<Item = (Self::Outcome, f64)>;

    /// Applies an outcome that was listed or sampled here.
    fn resolve(&mut self, outcome: Self::Outcome);

    /// What `seat` has won; more is better. It is asked only when the game is over.
    fn score(&self, seat: usize) -> f64;

    /// What `seat` knows now. It must settle who acts, and the seat's own legal moves.
    fn knowledge(&self, seat: usize) -> Self::Knowledge;

    /// Draws one outcome.
    ///
    /// # Panics
    ///
    /// By default it panics if no outcome is listed.
    #[inline]
    fn sample_outcome(&self, dice: &mut Dice) -> Self::Outcome {
        dice.pick(self.outcomes()).expect("a game that lists no outcomes must sample them")
    }

    /// Any legal move, each as likely as the next. Override it if that is quicker than listing them.
    #[inline]
    fn random_move(&self, dice: &mut Dice) -> Self::Move {
        let index = dice.below(self.legal_moves().count());
        self.legal_moves().nth(index).expect("a seat that is to act has a move")
    }

    /// Whether the other seats do not see which move is made now, as when a card is passed face down.
    fn is_move_secret(&self) -> bool {
        false
    }

    /// Why a move that is not among the legal ones is refused. Override it to name the rule.
    fn refusal(&self, mv: Self::Move) -> IllegalMove {
        let _ = mv;
        IllegalMove::NotLegal
    }

    /// Whether `mv` is legal.
    fn check(&self, mv: Self::Move) -> Result<(), IllegalMove> {
        match self.turn() {
            Turn::Over => Err(IllegalMove::GameOver),
            Turn::Chance => Err(crate::Rule::new("chance-acts", "chance acts first").into()),
            Turn::Seat(_) if self.legal_moves().any(|legal| legal == mv) => Ok(()),
            Turn::Seat(_) => Err(self.refusal(mv)),
        }
    }

    /// Plays `mv` if it is legal, and otherwise changes nothing.
    fn play(&mut self, mv: Self::Move) -> Result<(), IllegalMove> {
        self.check(mv).map(|()| self.play_unchecked(mv))
    }

    /// Lets chance act for as long as it is to, and gives the seat that acts next, if any does.
    #[inline(always)]
    fn advance(&mut self, dice: &mut Dice) -> Option<usize> {
        loop {
            match self.turn() {
                Turn::Seat(seat) => return Some(seat),
                Turn::Chance => self.resolve(self.sample_outcome(dice)),
                Turn::Over => return None,
            }
        }
    }

    /// Plays random moves until the game is over, or 100,000 have been made.
    fn play_out(&mut self, dice: &mut Dice) {
        with_cpu!(Avx2::detect(), |_cpu| {
            // A copy of the dice can stay in registers.
            let mut own = dice.clone();
            for _ in 0..LONGEST_GAME {
                let Some(_) = self.advance(&mut own) else { break };
                self.play_unchecked(self.random_move(&mut own));
            }
            *dice = own;
        });
    }
}

/// A game in which a seat can make up a whole state that agrees with what it knows.
pub trait Imagine: Game {
    /// A state of which the seat would have exactly this knowledge, with the rest drawn by `dice`.
    fn imagine(knowledge: &Self::Knowledge, dice: &mut Dice) -> Self;

    /// A quick, sensible move with which to play an imagined game out. By default it is a random one.
    /// It should use only what the seat to act knows.
    #[inline]
    fn plausible_move(&self, dice: &mut Dice) -> Self::Move {
        self.random_move(dice)
    }
}
