//! Klondike through its public interface.

mod rules;
mod solver;
