//! Five in a row: freestyle and standard Gomoku, renju and caro.
//!
//! [`Gomoku`] is a position under some [`Rules`]. The [`Engine`] plays it, the [`Solver`] proves
//! wins by threats, and [`psq`], [`sgf`] and [`gomocup`] exchange games and moves with other programs.
//!
//! ```
//! use parlour_gomoku::grid::Notation;
//! use parlour_gomoku::search::{Limits, Player, Score};
//! use parlour_gomoku::{Engine, Gomoku};
//!
//! let game = Gomoku::default().parse_position("h8 a1 i8 a15 j9 o15 j10 o1")?;
//! let choice = Engine::new().choose(&game, &Limits::depth(5))?;
//! assert_eq!((game.move_text(choice.best()), choice.score()), ("j8".into(), Score::WinIn(5)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
#[cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]
mod crossings;
mod engine;
mod fours;
mod game;
#[cfg(feature = "files")]
pub mod gomocup;
mod judge;
mod lines;
#[cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]
mod network;
mod pattern;
mod point_set;
#[cfg(feature = "files")]
pub mod psq;
#[cfg(feature = "files")]
mod records;
mod renju;
pub mod rules;
#[cfg(feature = "serde")]
mod saved;
#[cfg(feature = "files")]
pub mod sgf;
mod shape;
mod shapes;
mod solver;
mod survey;
mod tactics;
mod tally;
mod threats;
#[cfg(feature = "unstable-training")]
pub mod training;
mod variant;
#[cfg_attr(not(feature = "unstable-training"), allow(unreachable_pub))]
mod weights;
mod window;

pub use engine::Engine;
pub use game::{Gomoku, Undo};

pub use parlour_grid::{self as grid, prelude, search};

#[cfg(feature = "files")]
pub use records::UnknownRules;
pub use solver::{Solution, Solver};
pub use variant::{ParseRulesError, Rules};

#[cfg(feature = "entry")]
mod entry;
#[cfg(feature = "entry")]
pub use entry::entry;
