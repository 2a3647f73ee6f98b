//! Games of the network against itself, as positions with the score to learn for each.

use parlour_othello::search::Game;
use parlour_othello::training::{DISC, Network, look_ahead, solve};
use parlour_othello::{Othello, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// The most moves that open a game at random.
const RANDOM_OPENING: u32 = 12;
/// The share of games that may stay random for much longer, to meet lopsided positions too.
const WILD_GAMES: f64 = 0.12;
const WILD_OPENING: u32 = 46;
/// How often a later move is random, since most positions that a search meets follow a bad move.
const BLUNDER_RATE: f64 = 0.025;
/// The side that leads blunders this much more often for each disc, which keeps games close.
const BLUNDERS_A_DISC: f64 = 0.012;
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
    /// With this many empty squares or fewer, labels are exact.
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
    let is_wild = rng.random_bool(WILD_GAMES);
    for _ in 0..rng.random_range(0..=if is_wild { WILD_OPENING } else { RANDOM_OPENING }) {
        if let Some(&mv) = game.legal_moves().choose(rng) {
            game.play_unchecked(mv);
        }
    }
    // Each position, its own value, and whether the rest of the game can improve on that.
    let mut steps = Vec::new();
    while let Some(&random) = game.legal_moves().choose(rng) {
        // Only the solver's scores are used, so that its order of moves cannot change the games.
        let is_solved = game.empties() <= effort.solved_empties;
        let (estimate, best) = look_ahead(network, &game, if is_solved { 1 } else { effort.depth });
        let value = match is_solved {
            true => solve(network, solver, &game).score() as f32,
            false => estimate as f32 / DISC as f32,
        };
        let lead = if is_wild { 0.0 } else { f64::from(value.max(0.0)) };
        let mv = if rng.random_bool(BLUNDER_RATE + BLUNDERS_A_DISC * lead) { random } else { best };
        steps.push((game.clone(), value, mv == best && !is_solved));
        game.play_unchecked(mv);
    }
    let mut later: Option<f32> = None;
    for (game, value, is_open) in steps.into_iter().rev() {
        let label =
            later.filter(|_| is_open).map_or(value, |later| value + HINDSIGHT * (-later - value));
        later = Some(label);
        samples.push(Sample { game, label });
    }
}
