//! Trains Othello's evaluation from self-play and solved endings. See docs/othello.md.

mod schedule;
mod self_play;
mod student;

use std::io;
use std::path::PathBuf;

use clap::Parser;

/// Trains Othello's evaluation from random weights, on one thread.
#[derive(Parser)]
struct Arguments {
    /// Where to write the weights, after every round.
    output: PathBuf,
    /// Decides the first weights, the games and the order of learning.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> io::Result<()> {
    let Arguments { output, seed } = Arguments::parse();
    schedule::train(seed, |network| parlour_training::write_whole(&output, network.0.as_slice()))
}
