use crate::cpu::{Avx2, Cpu};
use crate::{Game, Limits, Meter, Stopped, with_cpu};

/// Counts the move sequences of exactly `depth` plies, the usual test of a move generator.
///
/// A game that ends sooner counts nothing, and [draw rules are waived](Game::waive_draw_rules).
pub fn perft<G: Game>(game: &G, depth: u32) -> u64 {
    let mut game = game.clone();
    game.waive_draw_rules();
    count_all(&mut game, depth)
}

/// [`perft`], unless a limit comes first. A node is one sequence.
pub fn perft_within<G: Game>(game: &G, depth: u32, limits: &Limits) -> Result<u64, Stopped> {
    let (mut game, meter) = begin(game, depth, limits)?;
    count_within(&mut game, depth, &meter)
}

/// [`perft_within`], shared among up to 256 threads.
#[cfg(feature = "rayon")]
pub fn perft_on_threads<G: Game>(
    game: &G,
    depth: u32,
    threads: usize,
    limits: &Limits,
) -> Result<u64, Stopped> {
    use rayon::prelude::*;

    let (mut game, meter) = begin(game, depth, limits)?;
    let threads = threads.clamp(1, crate::Resources::MAX_THREADS);
    let pool = (threads > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
    let Some(Ok(pool)) = pool else { return count_within(&mut game, depth, &meter) };
    let after = |game: &G, line: &[G::Move]| {
        let mut game = game.clone();
        line.iter().for_each(|&mv| drop(game.play_unchecked(mv)));
        game
    };
    let (mut lines, mut depth) = (vec![Vec::new()], depth);
    // Many pieces for each thread even out the work.
    while depth > 3 && lines.len() < 32 * threads.min(6) {
        let longer = lines.iter().flat_map(|line| {
            after(&game, line).legal_moves().into_iter().map(|mv| [&line[..], &[mv]].concat())
        });
        (lines, depth) = (longer.collect(), depth - 1);
    }
    let count = |game: &mut G, line: Vec<_>| count_within(&mut after(game, &line), depth, &meter);
    pool.install(|| lines.into_par_iter().with_max_len(1).map_with(game, count).sum())
}

fn begin<G: Game>(game: &G, depth: u32, limits: &Limits) -> Result<(G, Meter), Stopped> {
    if limits.max_depth().is_some_and(|most| most < depth) {
        return Err(Stopped::Depth);
    }
    let mut game = game.clone();
    game.waive_draw_rules();
    Ok((game, limits.start()))
}

fn count_within<G: Game>(game: &mut G, depth: u32, meter: &Meter) -> Result<u64, Stopped> {
    let mut counter = Counter { meter, total: 0, reported: 0, until_report: 0 };
    counter.add(game, depth)?;
    // The count is whole, so a spent limit matters only to the next.
    let _ = meter.spend(counter.total - counter.reported);
    Ok(counter.total)
}

/// Counts small subtrees at full speed, and looks at the limits between them.
struct Counter<'a> {
    meter: &'a Meter,
    total: u64,
    reported: u64,
    /// The work left before the next look. A dead end counts no sequence, but is work too.
    until_report: u64,
}

impl Counter<'_> {
    const BATCH: u64 = 1 << 15;
    /// With no more moves than this, three plies make a small subtree, and otherwise two do.
    const NARROW: usize = 32;

    fn add<G: Game>(&mut self, game: &mut G, depth: u32) -> Result<(), Stopped> {
        if self.until_report == 0 {
            self.meter.spend(self.total - self.reported)?;
            (self.reported, self.until_report) = (self.total, self.meter.batch(Self::BATCH));
        }
        self.until_report = self.until_report.saturating_sub(1);
        // With only a cancel handle to watch, a check every tenth of a second or so is enough.
        let unchecked = if self.meter.limits().is_unbounded() { 5 } else { 3 };
        if depth <= 2 || (depth <= unchecked && game.count_moves() <= Self::NARROW) {
            let sequences = count_all(game, depth);
            self.total += sequences;
            self.until_report = self.until_report.saturating_sub(sequences);
            return Ok(());
        }
        for &mv in game.legal_moves().iter() {
            let undo = game.play_unchecked(mv);
            self.add(game, depth - 1)?;
            game.undo(undo);
        }
        Ok(())
    }
}

fn count_all<G: Game>(game: &mut G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => game.count_moves() as u64,
        _ => with_cpu!(Avx2::detect(), |cpu| count(cpu, game, depth)),
    }
}

/// Counts two plies or more.
fn count<G: Game>(cpu: impl Cpu, game: &mut G, depth: u32) -> u64 {
    cpu.run(
        #[inline(always)]
        move || {
            if depth == 2 {
                return count_two(game);
            }
            let mut moves = G::Moves::default();
            game.list_moves(&mut moves);
            if depth == 3 && size_of::<G>() <= 64 && !std::mem::needs_drop::<G>() {
                return count_two_after_each(game, &moves);
            }
            let mut total = 0;
            for &mv in moves.iter() {
                let undo = game.play_unchecked(mv);
                total += count(cpu, game, depth - 1);
                game.undo(undo);
            }
            total
        },
    )
}

/// For a game that is cheap to copy. Each move is made a turn early, so that the processor works it
/// out while it counts what follows the last.
#[inline(always)]
fn count_two_after_each<G: Game>(game: &G, moves: &[G::Move]) -> u64 {
    let (mut total, mut waiting) = (0, None);
    for turn in 0..=moves.len() {
        let mut next = None;
        if let Some(&mv) = moves.get(turn) {
            next.insert(game.clone()).play_unchecked(mv);
        }
        if let Some(mut made) = std::mem::replace(&mut waiting, next) {
            total += count_two(&mut made);
        }
    }
    total
}

/// The last ply has its own loop, free of calls, so the position stays in registers.
#[inline(always)]
fn count_two<G: Game>(game: &mut G) -> u64 {
    if let Some(total) = game.count_replies() {
        return total;
    }
    let (mut moves, mut total) = (G::Moves::default(), 0);
    game.list_moves(&mut moves);
    for &mv in moves.iter() {
        let undo = game.play_unchecked(mv);
        total += game.count_moves() as u64;
        game.undo(undo);
    }
    total
}
