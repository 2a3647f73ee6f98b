//! The parts from which [`AlphaBeta`](crate::AlphaBeta) and our games' solvers are built, for when
//! you write a search of your own.
//!
//! A [`Team`] runs one search on several threads, a [`NodeCounter`] keeps each of them within the
//! limits, and [`Buckets`] hold a table of positions. The [`cpu`](crate::cpu) module compiles a
//! search for the processor that it runs on.

mod buckets;
mod lines;
#[allow(unsafe_code)]
mod pages;
mod team;

pub use buckets::{Buckets, has_time_to_write};
pub use lines::analyse_each_move;
pub use parlour_limits::NodeCounter;
pub use team::Team;
