//! The searches against a bare negamax, and the conformance kit against broken games.

mod book;
mod kit;
mod limits;
mod mcts;
mod players;
mod ring;
mod solver;
mod tree;
