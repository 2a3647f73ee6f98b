use crate::Game;
use crate::cpu::{Avx2, Cpu, Portable};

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

fn count<G: Game>(cpu: impl Cpu, game: &mut G, depth: u32) -> u64 {
    cpu.run(
        #[inline(always)]
        move || {
            let mut moves = G::Moves::default();
            game.legal_moves(&mut moves);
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
