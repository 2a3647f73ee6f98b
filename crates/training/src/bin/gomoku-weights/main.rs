//! Trains the Gomoku evaluation and move order from nothing: each round plays games with the latest
//! weights, and fits the weights to what the searches in those games found.

#![forbid(unsafe_code)]

mod model;
mod optimiser;
mod self_play;

use std::io;
use std::path::{Path, PathBuf};

use clap::Parser;
use parlour_gomoku::{Gomoku, training};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::model::Model;
use crate::optimiser::Optimiser;

/// Trains the Gomoku evaluation and move order by self-play.
#[derive(Parser)]
struct Options {
    /// The folder for weights.bin and network.bin, which are written after every round.
    output: PathBuf,
    /// Rounds of play and fitting. Each plays half as much again as the one before, up to a limit.
    #[arg(long, default_value_t = 16)]
    rounds: u32,
    /// The same seed gives the same weights.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const FIRST_ROUND_POSITIONS: usize = 3_000;
const MOST_POSITIONS: usize = 200_000;
/// How many times each position is learned from in a round, on average, and then after the last.
const REPEATS: usize = 2;
const CLOSING_REPEATS: usize = 12;
const FEWEST_PICKS: usize = 300_000;
const RATE: f32 = 0.004;

fn main() -> io::Result<()> {
    let Options { output, rounds, seed } = Options::parse();
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut optimiser = Optimiser::new(&mut rng);
    let mut samples = Vec::new();
    let mut positions = FIRST_ROUND_POSITIONS;
    for round in 1..=rounds {
        let [weights, network] = optimiser.model().quantised();
        let start = training::with_weights(&Gomoku::default(), &weights, &network);
        let fresh = self_play::samples(&start, positions, &mut rng);
        let [value, order] = optimiser.errors(&fresh);
        println!("round {round}: {positions} new positions, errors {value:.4} and {order:.4}");
        // The oldest came from the weakest play.
        samples.drain(..positions.min(samples.len()) / 5);
        samples.extend(fresh);
        let repeats = if round == rounds { CLOSING_REPEATS } else { REPEATS };
        optimiser.fit(&samples, FEWEST_PICKS + repeats * samples.len(), RATE, &mut rng);
        save(&optimiser.model(), &output)?;
        positions = (positions + positions / 2).min(MOST_POSITIONS);
    }
    Ok(())
}

fn save(model: &Model, folder: &Path) -> io::Result<()> {
    for (name, numbers) in ["weights.bin", "network.bin"].into_iter().zip(model.quantised()) {
        let bytes: Vec<u8> = numbers.into_iter().flat_map(i16::to_le_bytes).collect();
        parlour_training::write_whole(&folder.join(name), &bytes)?;
    }
    Ok(())
}
