//! Rounds of play and learning, from random weights to the ones that ship.

use std::io;

use parlour_othello::Solver;
use parlour_othello::training::Network;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::self_play::{Effort, play};
use crate::student::Student;

/// The rounds in each stage, how hard its games are played, and the pace of learning.
const STAGES: [(u32, Effort, f32); 3] = [
    (30, Effort { depth: 2, solved_empties: 10 }, 1.0),
    (60, Effort { depth: 3, solved_empties: 11 }, 0.7),
    (170, Effort { depth: 4, solved_empties: 13 }, 0.4),
];
const GAMES_A_ROUND: u32 = 5_000;
/// How many times each position is learned from, on average, while games are still being played.
const REPEATS: usize = 4;
/// After the last game, the pace falls to nothing in this many rounds, each over a tenth of the positions.
const CLOSING_ROUNDS: u32 = 30;

/// Trains from `seed`, giving `save` the weights after every round.
pub(crate) fn train(seed: u64, mut save: impl FnMut(&Network) -> io::Result<()>) -> io::Result<()> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    let mut student = Student::new(&mut rng);
    let mut network = student.network();
    let mut solver = Solver::new().with_memory(1);
    let mut samples = Vec::new();
    // Labels improve with the weights that made them, so the oldest drop out of use.
    let mut oldest = 0;
    for (rounds, effort, pace) in STAGES {
        for _ in 0..rounds {
            let known = samples.len();
            for _ in 0..GAMES_A_ROUND {
                play(&network, &mut solver, effort, &mut rng, &mut samples);
            }
            let fresh = &samples[known..];
            let unseen = student.learn(fresh, fresh.len() / 8, 0.0, &mut rng);
            oldest = known / 3;
            let seen = student.learn(&samples[oldest..], REPEATS * fresh.len(), pace, &mut rng);
            eprintln!(
                "{} positions: error {unseen:.2} discs on new ones, {seen:.2} on old",
                samples.len()
            );
            network = student.network();
            save(&network)?;
        }
    }
    let (samples, last_pace) = (&samples[oldest..], STAGES[STAGES.len() - 1].2);
    for left in (1..=CLOSING_ROUNDS).rev() {
        let pace = last_pace * left as f32 / CLOSING_ROUNDS as f32;
        let seen = student.learn(samples, samples.len() / 10, pace, &mut rng);
        eprintln!("closing: error {seen:.2} discs");
    }
    save(&student.network())
}
