//! Games of the network against itself, as positions with the score to learn for each.

use parlour_othello::search::Game;
use parlour_othello::training::{DISC, Network, look_ahead, solve};
use parlour_othello::{Move, Othello, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// The most moves that open a game at random.
const RANDOM_OPENING: u32 = 14;
/// How often a later move is random, since most positions that a search meets follow a bad move.
const BLUNDER_RATE: f64 = 0.08;
/// How much of a label comes from the rest of the game, and not from the position's own search.
const HINDSIGHT: f32 = 0.8;

pub(crate) struct Sample {
    pub(crate) game: Othello,
    /// The final margin to expect for the side to move, in discs.
    pub(crate) label: f32,
}

/// How hard both sides think.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub(crate) depth: u32,
    /// With this many empty squares or fewer, play and labels are exact.
    pub(crate) solved_empties: u32,
}

/// Plays one game and adds its positions to `samples`.
pub(crate) fn play(
    network: &Network,
    solver: &mut Solver,
    effort: Effort,
    rng: &mut impl Rng,
    samples: &mut Vec<Sample>,
) {
    let mut game = Othello::new();
    for _ in 0..rng.random_range(0..=RANDOM_OPENING) {
        if let Some(&mv) = game.legal_moves().choose(rng) {
            game.play_unchecked(mv);
        }
    }
    // Each position, its own value, and whether the move that was played keeps that value.
    let mut steps = Vec::new();
    let mut perfect_line = Vec::new();
    let mut value = 0.0;
    while let Some(&random) = game.legal_moves().choose(rng) {
        let best = if let Some(mv) = perfect_line.pop() {
            value = -value;
            mv
        } else if game.empties() <= effort.solved_empties {
            let solution = solve(network, solver, &game);
            perfect_line = solution.pv().iter().rev().copied().collect();
            value = solution.score() as f32;
            perfect_line.pop().unwrap_or(Move::PASS)
        } else {
            let (estimate, best) = look_ahead(network, &game, effort.depth);
            value = estimate as f32 / DISC as f32;
            best
        };
        let mv = if rng.random_bool(BLUNDER_RATE) { random } else { best };
        steps.push((game.clone(), value, mv == best));
        if mv != best {
            perfect_line.clear();
        }
        game.play_unchecked(mv);
    }
    let mut later: Option<f32> = None;
    for (game, value, is_kept) in steps.into_iter().rev() {
        let label =
            later.filter(|_| is_kept).map_or(value, |later| value + HINDSIGHT * (-later - value));
        later = Some(label);
        samples.push(Sample { game, label });
    }
}
