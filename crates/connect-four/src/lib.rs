//! Connect Four on bitboards: the rules on boards of many sizes, and a computer player.
//!
//! ```
//! use parlour_connect_four::grid::search::{Limits, Player};
//! use parlour_connect_four::{ConnectFour, Engine};
//!
//! let game: ConnectFour = "445566".parse()?;
//! let choice = Engine::new().choose(&game, &Limits::depth(8))?;
//! assert_eq!(choice.score().to_string(), "win in 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod board;
mod column;
mod engine;
mod game;
mod notation;
pub mod rules;
mod shape;
mod stones;
mod tactics;
mod word;

pub use column::Column;
pub use engine::Engine;
pub use game::{ConnectFour, Undo};
pub use parlour_grid as grid;
pub use word::Word;
