use parlour_narcotic::solitaire::Deck;
use parlour_narcotic::{Gather, Limits, Narcotic, Position, Solver};

#[test]
fn wins_are_short_and_replay_from_any_position() {
    for (gather, deal) in
        [(Gather::LeftToRight, 1), (Gather::LeftToRight, 2), (Gather::RightToLeft, 3)]
    {
        let mut position = Position::new(Narcotic::new().with_gather(gather), deal).unwrap();
        // Half of each win, then a fresh solve.
        while !position.is_won() {
            let solution = Solver::new().solve(&position, &Limits::none());
            let moves = solution.moves().unwrap();
            assert!(moves.len() < 350);
            moves.iter().take(100).for_each(|&mv| position.play(mv).unwrap());
        }
    }
}

#[test]
fn a_sorted_deck_takes_no_needless_move() {
    let position = Position::new(Narcotic::new(), Deck::standard()).unwrap();
    assert_eq!(Solver::new().solve(&position, &Limits::none()).moves().map(<[_]>::len), Some(25));
}

#[test]
fn the_last_few_cards_are_judged_as_the_generic_search_judges_them() {
    for deal in 1..=20 {
        // Eleven ranks leave at once; the other two are shuffled.
        let (mut cards, rest): (Vec<_>, Vec<_>) =
            Deck::numbered(deal).into_iter().partition(|card| card.rank().ace_low() > 2);
        cards.sort();
        let deck: Deck = cards.into_iter().chain(rest).collect();
        let mut position = Position::new(Narcotic::new(), deck).unwrap();
        ["remove", "deal"]
            .repeat(11)
            .iter()
            .for_each(|mv| position.play(mv.parse().unwrap()).unwrap());
        let verdict = |generic| {
            Solver::new().with_generic(generic).solve(&position, &Limits::none()).verdict().id()
        };
        assert_eq!(verdict(false), verdict(true), "deal {deal}");
    }
}
