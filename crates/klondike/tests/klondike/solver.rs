use parlour_klondike::solitaire::{Deal, Hinter, Notice, Stopped};
use parlour_klondike::{Draw, Game, Klondike, Limits, Position, Solver, Verdict};

/// Deals with lonelybot's answers.
fn answered() -> impl Iterator<Item = (Position<Klondike>, &'static str)> {
    include_str!("../data/klondike-draw3.tsv").lines().map(|line| {
        let (deal, answer) = line.split_once('\t').unwrap();
        (Position::new(Klondike::new(), deal.parse::<Deal>().unwrap()).unwrap(), answer)
    })
}

#[test]
fn every_answer_agrees_with_lonelybots() {
    for (mut position, answer) in answered() {
        let solution = Solver::new().solve(&position, &Limits::none());
        assert_eq!(solution.verdict().id(), answer, "\n{position}");
        solution.moves().into_iter().flatten().for_each(|&mv| position.play(mv).unwrap());
        assert_eq!(position.is_won(), answer == "win");
    }
}

#[test]
fn a_position_on_the_way_to_a_win_is_never_called_lost() {
    let one = Klondike::new().with_draw(Draw::One);
    let mut checked = 0;
    for rules in [Klondike::new(), Klondike::new().with_redeals(2), one, one.with_redeals(1)] {
        for deal in 1..=8 {
            let mut position = Position::new(rules, deal).unwrap();
            let solve = |position: &_| Solver::new().solve(position, &Limits::nodes(2_000));
            for moves in solve(&position).moves().unwrap_or_default().chunks(7) {
                assert_ne!(*solve(&position).verdict(), Verdict::Loss, "{rules:?}\n{position}");
                moves.iter().for_each(|&mv| position.play(mv).unwrap());
                checked += 1;
            }
        }
    }
    assert!(checked > 200);
}

#[test]
fn too_little_memory_is_not_a_loss() {
    let mut unknown = 0;
    for (position, answer) in answered() {
        match Solver::new().with_memory(0).solve(&position, &Limits::none()).verdict() {
            Verdict::Unknown(Stopped::Memory) => unknown += 1,
            verdict => assert_eq!(verdict.id(), answer),
        }
    }
    assert!(unknown > 0);
}

#[test]
fn hints_lead_to_a_win_and_end_in_a_lost_game() {
    let deals = include_str!("../data/klondike-draw3.tsv").lines();
    for (line, winnable) in deals.zip([true, false]) {
        let mut game = Game::new(Klondike::new(), line.parse::<Deal>().unwrap()).unwrap();
        let mut hinter = Hinter::default();
        while let Some(hint) = hinter.hint(&game, &Limits::none()) {
            assert_eq!(hint.winnable(), Some(winnable));
            game.play(hint.best()).unwrap();
            assert!(game.moves().len() < 400, "the hints go on and on:\n{game}");
        }
        assert_eq!(game.notice() == Some(Notice::Won), winnable);
    }
}
