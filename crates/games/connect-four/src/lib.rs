//! Connect Four on bitboards: the rules on boards of many sizes, a computer player and an exact
//! solver.
//!
//! ```
//! use parlour_connect_four::search::{Game, Limits, Player};
//! use parlour_connect_four::{ConnectFour, Engine, Solver};
//!
//! let mut game: ConnectFour = "7776222155".parse()?;
//! let solution = Solver::new().solve(&game, &Limits::none())?;
//! assert_eq!(solution.score(), 3);
//!
//! let choice = Engine::new().choose(&game, &Limits::depth(8))?;
//! game.play(choice.best())?;
//! println!("{game}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod board;
mod book;
mod column;
mod engine;
mod game;
mod notation;
pub mod rules;
mod shape;
mod solver;
mod stones;
mod tactics;
mod word;

pub use book::book;
pub use column::Column;
pub use engine::Engine;
pub use game::{ConnectFour, Undo};
pub use notation::without_score;
pub use parlour_grid::{self as grid, prelude, search};
pub use solver::{Solution, Solver};
pub use word::Word;

#[cfg(feature = "entry")]
mod entry;
#[cfg(feature = "entry")]
pub use entry::entry;
