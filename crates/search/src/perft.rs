use crate::Game;
use crate::internal::cpu::{Avx2, Cpu, Portable};

/// Counts the move sequences of exactly `depth` plies, the usual test of a move generator.
///
/// A game that ends sooner counts nothing, and [draw rules are waived](Game::waive_draw_rules).
pub fn perft<G: Game>(game: &G, depth: u32) -> u64 {
    let mut game = game.clone();
    game.waive_draw_rules();
    match (depth, Avx2::detect()) {
        (0, _) => 1,
        (1, _) => game.count_moves() as u64,
        (_, Some(cpu)) => count(cpu, &mut game, depth),
        (_, None) => count(Portable, &mut game, depth),
    }
}

/// [`perft`], shared among up to 256 threads.
#[cfg(feature = "threads")]
pub fn perft_on_threads<G: Game>(game: &G, depth: u32, threads: usize) -> u64 {
    let threads = crate::internal::thread_count(threads);
    let (mut frontier, mut depth) = (vec![game.clone()], depth);
    frontier[0].waive_draw_rules();
    // Many pieces for each thread even out the work.
    while depth > 4 && frontier.len() < 32 * threads.min(8) {
        let children = |game: &G| -> Vec<G> {
            let child = |mv| {
                let mut child = game.clone();
                child.play_unchecked(mv);
                child
            };
            game.legal_moves().into_iter().map(child).collect()
        };
        (frontier, depth) = (frontier.iter().flat_map(children).collect(), depth - 1);
    }
    let threads = threads.min(frontier.len());
    let frontier = std::sync::Mutex::new(frontier);
    let next = || frontier.lock().ok()?.pop();
    let work = || std::iter::from_fn(next).map(|game| perft(&game, depth)).sum::<u64>();
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        let join = |worker: std::thread::ScopedJoinHandle<'_, u64>| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        workers.into_iter().map(join).sum()
    })
}

fn count<G: Game>(cpu: impl Cpu, game: &mut G, depth: u32) -> u64 {
    cpu.run(
        #[inline(always)]
        move || {
            let mut moves = G::Moves::default();
            game.list_moves(&mut moves);
            let mut total = 0;
            // The last ply has its own loop, free of calls, so the position stays in registers.
            if depth == 2 {
                for &mv in moves.iter() {
                    let undo = game.play_unchecked(mv);
                    total += game.count_moves() as u64;
                    game.undo(undo);
                }
            } else {
                for &mv in moves.iter() {
                    let undo = game.play_unchecked(mv);
                    total += count(cpu, game, depth - 1);
                    game.undo(undo);
                }
            }
            total
        },
    )
}
