//! Othello: the rules on bitboards, and a computer player.
//!
//! ```
//! use parlour_othello::grid::search::{Game, Limits, Player};
//! use parlour_othello::{Engine, Othello};
//!
//! let mut game: Othello = "f5d6c3".parse()?;
//! let choice = Engine::new().choose(&game, &Limits::depth(6))?;
//! game.play(choice.best())?;
//! assert_eq!(game.empties(), 56);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod discs;
mod engine;
mod game;
mod moves;
mod notation;
mod tactics;

pub use engine::Engine;
pub use game::{Othello, Undo};
pub use moves::Move;
pub use parlour_grid as grid;
