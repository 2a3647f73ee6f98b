//! The traits and types that nearly every program with a board game uses, for a glob import.

pub use parlour_search::{Game, Limits, Outcome, Player, Score, Side, Status};

pub use crate::{Board, BoardView, Notation};
