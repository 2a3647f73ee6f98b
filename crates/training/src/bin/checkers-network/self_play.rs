//! Games of the network against itself, turned into positions with a worth to learn.

use parlour_checkers::Checkers;
use parlour_checkers::search::{
    AlphaBeta, Evaluator, Game, Limits, Player, PositionKey, Score, Tactics,
};
use parlour_checkers::training::{self, Network};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::model::{Sample, worth};

/// How much of a position's worth comes from the rest of the game and not from its own search.
const HINDSIGHT: f32 = 0.75;
/// The worth lost with each ply, so that a quicker win is a better one.
const DISCOUNT: f32 = 0.998;
/// The share of moves made at random, to visit what good play avoids.
const WANDERING: f64 = 0.04;
/// The share of games that are played on once they are clearly won.
const PLAYED_OUT: f64 = 0.1;
const CLEARLY_WON: f32 = 0.85;
/// A game is dropped after this many plies with no capture.
const PATIENCE: u32 = 30;

struct Weights<'a>(&'a Network);

impl Evaluator<Checkers> for Weights<'_> {
    #[inline(always)]
    fn evaluate(&self, game: &Checkers) -> i32 {
        training::evaluate(self.0, game)
    }
}

/// One position of a game.
struct Step {
    /// With the worth that its search found.
    sample: Sample,
    is_quiet: bool,
    /// Whether the game went on with the move that the search chose.
    was_followed: bool,
}

/// At least `count` quiet positions from games searched to `depth`.
pub(crate) fn samples(
    network: &Network,
    depth: u32,
    count: usize,
    rng: &mut impl Rng,
) -> Vec<Sample> {
    let search = AlphaBeta::selective().with_memory(1).with_seed(rng.random());
    let mut player = search.with_evaluator(Weights(network));
    let limits = Limits::depth(depth).with_nodes(4_000);
    let mut samples = Vec::new();
    while samples.len() < count {
        let mut later = None;
        for Step { mut sample, is_quiet, was_followed } in
            play(&mut player, &limits, rng).into_iter().rev()
        {
            if let Some(later) = later.filter(|_| was_followed) {
                let hindsight = if is_quiet { HINDSIGHT } else { 1.0 };
                sample.worth += hindsight * (later - sample.worth);
            }
            sample.worth *= DISCOUNT;
            later = Some(-sample.worth);
            samples.extend(is_quiet.then_some(sample));
        }
    }
    samples
}

fn play(player: &mut impl Player<Checkers>, limits: &Limits, rng: &mut impl Rng) -> Vec<Step> {
    let mut game = Checkers::new();
    for _ in 0..rng.random_range(2..=9) {
        if let Some(&mv) = game.legal_moves().choose(rng) {
            game.play_unchecked(mv);
        }
    }
    let is_played_out = rng.random_bool(PLAYED_OUT);
    let mut steps: Vec<Step> = Vec::new();
    let (mut since_capture, mut lopsided) = (0, 0);
    while since_capture < PATIENCE && (is_played_out || lopsided < 6) && !game.is_stale() {
        let moves = game.legal_moves();
        let is_quiet = !game.is_forcing();
        // An only capture takes its worth from the position after it, so it needs no real search.
        let limits = if moves.len() == 1 && !is_quiet { &Limits::depth(1) } else { limits };
        let Ok(choice) = player.choose(&game, limits) else { break };
        let known = game.known_score(0);
        let worth = score_worth(known.unwrap_or(choice.score()));
        let wandering = moves.choose(rng).filter(|_| rng.random_bool(WANDERING));
        let mv = wandering.copied().unwrap_or(choice.best());
        let sample = Sample { groups: training::groups(&game), worth };
        steps.push(Step { sample, is_quiet, was_followed: mv == choice.best() && known.is_none() });
        if known.is_some() && !is_played_out {
            break;
        }
        since_capture = if is_quiet { since_capture + 1 } else { 0 };
        lopsided = if worth.abs() > CLEARLY_WON { lopsided + 1 } else { 0 };
        game.play_unchecked(mv);
    }
    steps
}

fn score_worth(score: Score) -> f32 {
    let win_in = |plies| (0..plies).fold(1.0, |worth, _| worth * DISCOUNT);
    match score {
        Score::WinIn(plies) => win_in(plies),
        Score::LossIn(plies) => -win_in(plies),
        Score::Estimate(points) => worth(points as f32),
        _ => 0.0,
    }
}
