//! Trains the checkers evaluation from nothing: each round plays games with the latest weights,
//! and fits the weights to what the searches in those games found.

#![forbid(unsafe_code)]

mod model;
mod optimiser;
mod self_play;

use std::path::PathBuf;

use clap::Parser;
use parlour_checkers::training::Network;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::model::Model;
use crate::optimiser::Optimiser;

/// Trains the checkers evaluation by self-play.
#[derive(Parser)]
struct Options {
    /// Where to write the weights, which is done after every round.
    output: PathBuf,
    /// Rounds of play and fitting.
    #[arg(long, default_value_t = 180)]
    rounds: usize,
    /// New positions in each round.
    #[arg(long, default_value_t = 200_000)]
    positions: usize,
    /// The same seed gives the same weights.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// How many positions are fitted for each new one.
const REUSE: usize = 6;
/// The depth of the self-play searches in each fifth of the rounds.
const DEPTHS: [u32; 5] = [2, 3, 4, 4, 5];
const FIRST_RATE: f32 = 2e-3;
const LAST_RATE: f32 = 3e-4;
/// Passes over the latest positions at the end, while the rate falls to nothing.
const FINAL_PASSES: usize = 4;

fn main() -> std::io::Result<()> {
    let Options { output, rounds, positions, seed } = Options::parse();
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut optimiser = Optimiser::new(Model::random(&mut rng));
    let mut samples = Vec::new();
    for round in 0..rounds {
        let network = Network::from_bytes(&optimiser.model().to_bytes());
        let fresh = self_play::samples(
            &network,
            DEPTHS[round * DEPTHS.len() / rounds],
            positions,
            &mut rng,
        );
        let unseen = optimiser.model().error(&fresh);
        // The older half came from weaker play.
        samples.drain(..samples.len().saturating_sub(round * positions / 2));
        samples.extend(fresh);
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * round as f32 / rounds as f32;
        let fitted = optimiser.fit(&samples, REUSE * positions, rate, &mut rng);
        println!("round {round}: error {unseen:.5} on new positions, {fitted:.5} in fitting");
        parlour_training::write_whole(&output, &optimiser.model().to_bytes())?;
    }
    for pass in 1..=FINAL_PASSES {
        let rate = LAST_RATE / (1 << pass) as f32 * 2.0;
        let fitted = optimiser.fit(&samples, samples.len(), rate, &mut rng);
        println!("final pass {pass}: error {fitted:.5} in fitting");
    }
    parlour_training::write_whole(&output, &optimiser.model().to_bytes())
}
