//! Trains the Gomoku evaluation and move order from nothing: each round plays games with the latest
//! weights, and fits the weights to what the searches in those games found.

#![forbid(unsafe_code)]

mod model;
mod self_play;

use std::path::PathBuf;

use clap::Parser;
use parlour_gomoku::{Gomoku, training};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::model::Model;

/// Trains the Gomoku evaluation and move order by self-play.
#[derive(Parser)]
struct Options {
    /// Where to write the weights, which is done after every round.
    output: PathBuf,
    /// Rounds of play and fitting. Each plays half as much again as the one before.
    #[arg(long, default_value_t = 9)]
    rounds: u32,
    /// The same seed gives the same weights.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const FIRST_ROUND_POSITIONS: usize = 2_000;

fn main() -> std::io::Result<()> {
    let Options { output, rounds, seed } = Options::parse();
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut model = Model::new();
    let mut samples = Vec::new();
    let mut positions = FIRST_ROUND_POSITIONS;
    for round in 1..=rounds {
        let start = training::with_weights(&Gomoku::default(), &model.weights());
        let fresh = self_play::samples(&start, positions, &mut rng);
        let [value, order] = model.errors(&fresh);
        println!("round {round}: {positions} new positions, errors {value:.4} and {order:.4}");
        // The oldest came from the weakest play.
        samples.drain(..samples.len() / 6);
        samples.extend(fresh);
        model.fit(&samples, &mut rng);
        let bytes: Vec<u8> = model.weights().into_iter().flat_map(i16::to_le_bytes).collect();
        parlour_training::write_whole(&output, &bytes)?;
        positions += positions / 2;
    }
    Ok(())
}
