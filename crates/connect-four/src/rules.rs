//! The rules that a refused move or position may name.

use parlour_grid::search::Rule;

/// A stone was dropped into a full column.
pub const COLUMN_FULL: Rule = Rule::new("column-full", "that column is full");

/// A set-up has a stone with an empty cell under it.
pub const FLOATING_STONE: Rule = Rule::new("floating-stone", "a stone has nothing under it");

/// A set-up has a crowned piece.
pub const NO_KINGS: Rule = Rule::new("no-kings", "this game has no kings");

/// A set-up's stones cannot come from taking turns, whoever began.
pub const STONE_COUNT: Rule = Rule::new(
    "stone-count",
    "the side that moved last must have as many stones as the other, or one more",
);

/// A set-up has fours in a row that cannot all have been made by the last move.
pub const PLAYED_PAST_WIN: Rule =
    Rule::new("played-past-win", "play went on after four in a row had ended the game");
