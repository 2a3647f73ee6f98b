//! English checkers, also called American checkers or English draughts.
//!
//! [`Checkers`] is the game, [`Engine`] its strongest player, and [`pdn`] reads and writes files.
//!
//! ```
//! use parlour_checkers::grid::Notation;
//! use parlour_checkers::search::{Game, Limits, Player};
//! use parlour_checkers::{Checkers, Engine};
//!
//! let mut game: Checkers = "11-15 22-18".parse()?;
//! let refusal = game.play_text("9-13").unwrap_err();
//! assert_eq!(refusal.to_string(), "a capture is compulsory");
//!
//! let choice = Engine::new().choose(&game, &Limits::depth(8))?;
//! assert_eq!(choice.best().to_string(), "15x22");
//! game.play(choice.best())?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod book;
#[cfg(feature = "endgames")]
#[cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]
mod endgame;
mod engine;
mod fen;
mod game;
mod layout;
mod movegen;
mod moves;
#[cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]
mod network;
mod notation;
#[cfg(feature = "files")]
pub mod pdn;
mod position;
mod refusal;
pub mod rules;
#[cfg(feature = "serde")]
mod saved;
mod square;
mod tactics;
#[cfg(feature = "unstable-training")]
pub mod training;

pub use book::book;
pub use engine::Engine;
pub use game::{Checkers, Undo};
pub use moves::Move;
pub use parlour_grid::{self as grid, prelude, search};
pub use square::Square;

#[cfg(feature = "entry")]
mod entry;
#[cfg(feature = "entry")]
pub use entry::entry;
