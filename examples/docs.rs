//! Makes the code in the README and under `docs/` part of the tests.

#![cfg(doctest)]

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("../docs/adding-a-board-game.md")]
mod adding_a_board_game {}

#[doc = include_str!("../docs/adding-a-player.md")]
mod adding_a_player {}
