//! Games of the search against itself, as samples to learn from.

use std::sync::LazyLock;

use parlour_gomoku::grid::{Board, Point};
use parlour_gomoku::search::{AlphaBeta, Game, Limits, Player, Score, Side, Tactics};
use parlour_gomoku::training::BY_SITUATION;
use parlour_gomoku::{Gomoku, training};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use crate::model::{POINTS_PER_LOGIT, ROLES, Sample, best_shapes, logistic};
use crate::optimiser::LEAST_SHAPE;

const NODES: u64 = 800;
/// A search meets many bad moves, so the games have some too.
const BLUNDER_RATE: f64 = 0.02;
/// A side that is ahead often plays any of its likeliest few moves, which keeps games close.
const SLIPS_WHEN_SURE: f64 = 0.8;
const LIKELIEST: usize = 8;
/// How much of a position's target is the target of the one after it, and not its own score.
const HINDSIGHT: f32 = 0.7;
const LONGEST_GAME: usize = 90;

/// At least `count` samples, from games that begin with a few random stones.
pub(crate) fn samples(start: &Gomoku, count: usize, rng: &mut Pcg64Mcg) -> Vec<Sample> {
    let mut search = AlphaBeta::selective().with_memory(4).with_seed(rng.random());
    let mut samples = Vec::new();
    while samples.len() < count {
        play(opening(start, rng), &mut search, rng, &mut samples);
    }
    samples
}

/// Stones around a random point, since the edges must be learned too.
fn opening(start: &Gomoku, rng: &mut Pcg64Mcg) -> Gomoku {
    let mut game = start.clone();
    let [column, row] = [(); 2].map(|()| rng.random_range(1..game.size().width() - 1));
    let reach = rng.random_range(2..=5);
    for _ in 0..rng.random_range(2..=9) {
        let mut near = game.legal_moves();
        near.retain(|at| at.column().abs_diff(column).max(at.row().abs_diff(row)) <= reach);
        if let Some(&point) = near.choose(rng) {
            game.play_unchecked(point);
        }
    }
    game
}

fn play(mut game: Gomoku, search: &mut AlphaBeta, rng: &mut Pcg64Mcg, samples: &mut Vec<Sample>) {
    let mut steps = Vec::new();
    while steps.len() < LONGEST_GAME && !game.status().is_over() && game.known_score(0).is_none() {
        let mut moves = <Gomoku as Game>::Moves::default();
        game.plausible_moves(u32::MAX, &mut moves);
        if let [only] = moves[..] {
            game.play_unchecked(only);
            continue;
        }
        let Ok(choice) = search.choose(&game, &Limits::nodes(NODES)) else { break };
        let chance = match choice.score() {
            Score::Estimate(points) => logistic(points as f32 / POINTS_PER_LOGIT),
            score => f32::from(matches!(score, Score::WinIn(_))),
        };
        // In a lost position no move is better than another.
        let rivals = if chance > 0.0 { &moves[..] } else { &[] };
        let sample = sample(&game, chance, choice.best(), rivals);
        let mut played = choice.best();
        if rng.random_bool(BLUNDER_RATE) {
            played = *moves.choose(rng).unwrap_or(&played);
        } else if rng.random_bool(SLIPS_WHEN_SURE * f64::from(chance - 0.5).max(0.0)) {
            moves.sort_by_cached_key(|&point| -game.priority(point, 0));
            played = *moves[..moves.len().min(LIKELIEST)].choose(rng).unwrap_or(&played);
        }
        let is_first = game.status().turn() == Some(Side::First);
        steps.push((sample, is_first, played != choice.best()));
        game.play_unchecked(played);
    }
    let mut later = None;
    for (mut sample, is_first, blundered) in steps.into_iter().rev() {
        let for_first = |chance: f32| if is_first { chance } else { 1.0 - chance };
        if let Some(later) = later.filter(|_| !blundered) {
            sample.chance += HINDSIGHT * (for_first(later) - sample.chance);
        }
        later = Some(for_first(sample.chance));
        samples.push(sample);
    }
}

fn sample(game: &Gomoku, chance: f32, best: Point, rivals: &[Point]) -> Sample {
    const LEAST_THREE: u8 = 8;
    static BEST_SHAPES: LazyLock<Vec<u8>> = LazyLock::new(best_shapes);
    let best_shape = |class: u16| BEST_SHAPES[usize::from(class)];
    let site = |&point: &Point| training::site(game, point);
    let mut sites: Vec<_> = game.legal_moves().iter().map(site).collect();
    let situation = training::situation(game);
    let mut used = vec![(BY_SITUATION + situation) as u16];
    for (role, class) in sites.iter().flat_map(|site| (0..).zip(site.classes)) {
        used.extend((best_shape(class) >= LEAST_SHAPE).then_some(ROLES as u16 * class + role));
    }
    used.sort_unstable();
    sites.retain(|site| site.classes.into_iter().any(|class| best_shape(class) >= LEAST_THREE));
    Sample {
        worth: used.chunk_by(u16::eq).map(|run| (run[0], run.len() as u16)).collect(),
        threes: sites.into(),
        situation,
        chance,
        moves: [&best]
            .into_iter()
            .chain(rivals.iter().filter(|&&at| at != best))
            .map(site)
            .collect(),
        is_in_danger: training::is_in_danger(game),
    }
}
