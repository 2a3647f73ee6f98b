use parlour_connect_four::grid::search::{
    AlphaBeta, Game, Limits, Minimax, Outcome, Player, Random, Score, Side,
};
use parlour_connect_four::{Column, ConnectFour, Engine};

use crate::random_game;

fn unfinished(games: u64) -> impl Iterator<Item = ConnectFour> {
    let positions = (0..games).flat_map(|seed| random_game(&ConnectFour::new(), seed));
    positions.filter(|game| !game.status().is_over())
}

fn after(game: &ConnectFour, column: Column) -> ConnectFour {
    let mut game = game.clone();
    game.play(column).unwrap();
    game
}

fn wins(game: &ConnectFour, column: Column) -> bool {
    after(game, column).status().outcome().and_then(Outcome::winner).is_some()
}

fn can_win(game: &ConnectFour) -> bool {
    game.moves().iter().any(|&column| wins(game, column))
}

#[test]
fn exact_alpha_beta_scores_as_minimax() {
    let level = |score| if score == Score::Solved(0) { Score::Estimate(0) } else { score };
    let mut tuned = AlphaBeta::new().with_memory(1);
    for (game, depth) in unfinished(10).zip((1..=5).cycle()) {
        let limits = Limits::depth(depth);
        let plain = Minimax::new().choose(&game, &limits).unwrap().score();
        assert_eq!(level(tuned.choose(&game, &limits).unwrap().score()), level(plain), "{game}");
    }
}

#[test]
fn depth_four_beats_the_random_player() {
    let mut search = AlphaBeta::new().with_memory(1);
    let mut half_points = 0;
    for (seed, side) in (0..100).zip(Side::ALL.into_iter().cycle()) {
        let (mut game, mut random) = (ConnectFour::new(), Random::new().with_seed(seed));
        while let Some(turn) = game.status().turn() {
            let player: &mut dyn Player<_> = if turn == side { &mut search } else { &mut random };
            game.play(player.choose(&game, &Limits::depth(4)).unwrap().best()).unwrap();
        }
        let winner = game.status().outcome().and_then(Outcome::winner);
        half_points += winner.map_or(1, |winner| 2 * u32::from(winner == side));
    }
    assert!(half_points >= 190, "{half_points}");
}

#[test]
fn players_take_a_win_in_one_and_block_a_loss_in_one() {
    let players: [(Box<dyn Player<ConnectFour>>, _); 4] = [
        (Box::new(AlphaBeta::new().with_memory(1)), Limits::depth(4)),
        (Box::new(Engine::new().with_memory(2)), Limits::depth(4)),
        (Box::new(Engine::new().with_memory(2).with_seed(1)), Limits::nodes(2_000)),
        (Box::new(Engine::new().with_memory(2)), Limits::nodes(0)),
    ];
    for (mut player, limits) in players {
        for game in unfinished(20) {
            let best = player.choose(&game, &limits).unwrap().best();
            let is_safe = |&column: &Column| !can_win(&after(&game, column));
            assert_eq!(wins(&game, best), can_win(&game), "{game}");
            assert_eq!(is_safe(&best), game.moves().iter().any(is_safe), "{game}");
        }
    }
}
