//! The positions from which a series' pairs of games start.

use parlour_grid::{Point, PositionError, Record};
use parlour_text::excerpt;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::listed::Listed;
use crate::Error;

pub(super) fn random<G: Listed>(start: &Record<G>, games: u32, seed: u64) -> Vec<Record<G>> {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    (0..games.div_ceil(2).min(5_000)).map(|_| random_opening(start, &mut rng)).collect()
}

pub(super) fn read<G: Listed>(like: &G, lines: &[String]) -> Result<Vec<Record<G>>, Error> {
    let read = |(text, number): (&String, usize)| {
        like.parse_opening(text)
            .map_err(|cause| Error::invalid(BadOpening { number, text: excerpt(text), cause }))
    };
    lines.iter().zip(1..).map(read).collect()
}

#[derive(Debug, thiserror::Error)]
#[error("opening {number} (`{text}`): {cause}")]
struct BadOpening {
    number: usize,
    text: String,
    cause: PositionError,
}

/// Four random plies, or fewer where the board is so small that they would settle the game.
fn random_opening<G: Listed>(start: &Record<G>, rng: &mut Pcg64Mcg) -> Record<G> {
    let mut record = start.clone();
    for _ in 0..(start.end().size().area() / 9).min(4) {
        let Some(&mv) = opening_moves(record.end()).choose(rng) else { break };
        if record.push(mv).is_ok() && record.end().status().is_over() {
            record.pop();
        }
    }
    record
}

/// The legal moves; on a large board, only those near the middle, where the stones will meet.
fn opening_moves<G: Listed>(game: &G) -> Vec<G::Move> {
    let (size, mut moves) = (game.size(), game.legal_moves().to_vec());
    let distance = |point: &Point| {
        (point.column().abs_diff(size.width() / 2)).max(point.row().abs_diff(size.height() / 2))
    };
    moves.sort_by_cached_key(|&mv| game.path(mv).first().map(distance));
    moves.truncate(45);
    moves
}
