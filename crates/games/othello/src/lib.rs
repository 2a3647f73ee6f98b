//! Othello: the rules on bitboards, a trained evaluation, an exact endgame [`Solver`], an [`Engine`]
//! that uses both, the Go Text Protocol, and four kinds of file: [move lists](mod@file), [`pgn`],
//! [`ggf`] and [`wtb`].
//!
//! [`Othello`] implements the traits of [`grid`] and [`search`], so every generic player, the
//! arena and any front end can use it.
//!
//! ```
//! use parlour_othello::search::{Game, Limits, Player};
//! use parlour_othello::{Engine, Othello, Solver};
//!
//! let mut game: Othello = "f5d6c3".parse()?;
//! let mut engine = Engine::new();
//! while game.empties() > 12 {
//!     game.play(engine.choose(&game, &Limits::depth(4))?.best())?;
//! }
//! let solution = Solver::new().solve(&game, &Limits::none())?;
//! println!("perfect play ends {:+}: {:?}", solution.score(), solution.pv());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod book;
mod children;
mod discs;
mod engine;
#[cfg(feature = "files")]
pub mod file;
mod game;
#[cfg(feature = "files")]
pub mod ggf;
#[cfg(all(feature = "clock", feature = "files"))]
pub mod gtp;
mod lookahead;
mod moves;
#[cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]
mod network;
mod notation;
#[cfg(feature = "files")]
pub mod pgn;
// A position's text is a line of a move list, so part of this is needed even with no files.
#[cfg_attr(not(feature = "files"), expect(dead_code))]
mod records;
pub mod rules;
mod solver;
mod tactics;
#[cfg(feature = "unstable-training")]
pub mod training;
#[cfg(feature = "files")]
pub mod wtb;

pub use book::book;
pub use engine::Engine;
pub use game::{Othello, Undo};
pub use moves::Move;
pub use parlour_grid::{self as grid, prelude, search};
pub use solver::{Solution, Solver};

#[cfg(feature = "entry")]
mod entry;
#[cfg(feature = "entry")]
pub use entry::entry;
