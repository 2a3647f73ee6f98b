//! Every game through the one interface.

#![cfg(feature = "default")]

mod boards;
mod saves;
