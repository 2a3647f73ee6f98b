//! Matches, files and the arena, over a small game of the tests' own.

#[cfg(feature = "arena")]
mod arena;
mod matches;
mod row;
#[cfg(feature = "sim")]
mod sim;
