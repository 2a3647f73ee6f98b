//! Two-player games, and computer players for any of them.
//!
//! Implement [`Game`] and [`Minimax`], [`Mcts`] and [`Random`] can play it. Add [`Evaluate`],
//! [`PositionKey`] and [`Tactics`] and so can [`AlphaBeta`], the fast one. The [`conformance`] kit
//! checks your implementation in one call.
//!
//! ```
//! use parlour_search::{Game, Limits, Minimax, MoveList, Outcome, Player, Score, Side, Status};
//!
//! /// Take one to three sticks; whoever takes the last one wins.
//! #[derive(Clone, Debug, PartialEq)]
//! struct Sticks { left: u8, turn: Side }
//!
//! impl Game for Sticks {
//!     type Move = u8;
//!     type Moves = MoveList<u8, 3>;
//!     type Undo = u8;
//!
//!     fn status(&self) -> Status {
//!         match self.left {
//!             0 => Status::Over(Outcome::Won(!self.turn)),
//!             _ => Status::Turn(self.turn),
//!         }
//!     }
//!     fn list_moves(&self, moves: &mut Self::Moves) {
//!         moves.extend(1..=self.left.min(3));
//!     }
//!     fn play_unchecked(&mut self, take: u8) -> u8 {
//!         *self = Sticks { left: self.left - take, turn: !self.turn };
//!         take
//!     }
//!     fn undo(&mut self, taken: u8) {
//!         *self = Sticks { left: self.left + taken, turn: !self.turn };
//!     }
//! }
//!
//! let game = Sticks { left: 10, turn: Side::First };
//! parlour_search::conformance::check(&game)?;
//! let choice = Minimax::blind().choose(&game, &Limits::depth(9))?;
//! assert_eq!((choice.best(), choice.score()), (2, Score::WinIn(5)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod book;
mod candidate;
mod choice;
mod clock;
#[cfg(feature = "random")]
pub mod conformance;
#[allow(unsafe_code)]
pub mod cpu;
mod evaluate;
mod game;
mod illegal;
#[cfg(feature = "random")]
mod mcts;
mod minimax;
mod mix;
mod move_list;
mod perft;
mod player;
mod playout;
#[cfg(feature = "random")]
mod random;
mod score;
mod solver;
mod status;
mod tactics;
pub mod toolkit;
mod unit;

pub use alpha_beta::AlphaBeta;
pub use book::{Book, BookError, Booked};
pub use candidate::Candidate;
pub use choice::Choice;
pub use clock::GameClock;
pub use evaluate::{Blind, Builtin, Evaluate, Evaluator, MAX_ESTIMATE};
pub use game::Game;
pub use illegal::{IllegalMove, Rule};
#[cfg(feature = "random")]
pub use mcts::{GuidedMcts, Leaf, Mcts};
pub use minimax::Minimax;
pub use move_list::{IntoMoves, MoveBuffer, MoveList};
pub use parlour_limits::{
    Answer, Cancel, Equip, Finding, Limits, Meter, Progress, Question, Resources, Solve, Stopped,
    Weights, wilson_interval,
};
#[cfg(feature = "rayon")]
pub use perft::perft_on_threads;
pub use perft::{perft, perft_within};
pub use player::{Player, SearchError};
pub use playout::Playout;
#[cfg(feature = "random")]
pub use rand;
#[cfg(feature = "random")]
pub use random::{Random, play_out};
pub use score::Score;
pub use solver::Solver;
pub use status::{Outcome, Side, Status};
pub use tactics::{PositionKey, Selectivity, Tactics};
pub use unit::Unit;
