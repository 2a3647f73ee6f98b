use parlour_chance::conformance::Kit;
use parlour_chance::{
    Arena, Cancel, Certain, Choice, Dice, Game, IsMcts, Limits, Random, Resources, SearchError,
    Strategy, Tree,
};
use parlour_search::{Outcome, Side, Status};

use crate::guess::Guess;

/// Take one or two sticks. Whoever takes the last one wins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Sticks(u8, Side);

impl parlour_search::Game for Sticks {
    type Move = u8;
    type Moves = Vec<u8>;
    type Undo = Self;

    fn status(&self) -> Status {
        if self.0 == 0 { Status::Over(Outcome::Won(!self.1)) } else { Status::Turn(self.1) }
    }

    fn list_moves(&self, moves: &mut Vec<u8>) {
        moves.extend(1..=self.0.min(2));
    }

    fn play_unchecked(&mut self, taken: u8) -> Self {
        std::mem::replace(self, Self(self.0 - taken, !self.1))
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }
}

#[test]
fn a_two_player_game_comes_through_the_adapter_and_is_played_perfectly() {
    Kit::new().check(&Certain(Sticks(7, Side::First))).unwrap();
    for sticks in [4, 5, 7, 8, 10] {
        let game = Certain(Sticks(sticks, Side::Second));
        let choice = Choice::of(&mut IsMcts::new(), &game, &Limits::nodes(3_000)).unwrap();
        assert_eq!(choice.best(), sticks % 3);
    }
    let over = Certain(Sticks(0, Side::First));
    assert_eq!([over.score(0), over.score(1)], [-1.0, 1.0]);
    assert_eq!(Choice::of(&mut IsMcts::new(), &over, &Limits::none()), Err(SearchError::GameOver));
}

#[test]
fn threads_share_out_the_nodes_and_repeat_their_result() {
    let game = Certain(Sticks(8, Side::First));
    let choose = || Choice::of(&mut IsMcts::new().with_threads(3), &game, &Limits::nodes(3_001));
    let [first, again] = [choose(), choose()].map(Result::unwrap);
    assert_eq!((first.best(), first.nodes()), (2, 3_001));
    assert_eq!(first.score(), again.score());
}

#[test]
fn a_search_guesses_the_likeliest_card_whichever_was_drawn() {
    let choose = |card, limits: &Limits, memory| {
        let mut game = Guess::new(3);
        game.resolve(card);
        game.play(1).unwrap();
        let choice = Choice::of(&mut IsMcts::new().with_memory(memory), &game, limits).unwrap();
        (choice.best(), choice.score(), choice.nodes())
    };
    let choices = [0, 1, 2].map(|card| choose(card, &Limits::nodes(2_000), 1));
    let (best, score, nodes) = choices[0];
    assert!(choices == [choices[0]; 3] && (score.unwrap() - 0.5).abs() < 0.05);
    assert_eq!((best, nodes, choose(2, &Limits::nodes(2_000), 0).0), (0, 2_000, 0));

    let cancel = Cancel::new();
    cancel.cancel();
    assert!(choose(0, &Limits::none().with_cancel(cancel), 1).2 < 100);
}

#[test]
fn the_arena_rotates_the_seats_and_its_intervals_hold_the_truth() {
    let tree = Tree::new(&Guess::new(3), Resources::new(), &Limits::none()).unwrap();
    let best = tree.best_response(&tree.best_response(&Strategy::uniform(), 2), 1);
    let (mut wise, mut one) = (best.player(), Random::new().with_seed(1));
    let (mut other, none) = (Random::new().with_seed(2), Limits::none);
    let players =
        &mut [(&mut one as _, none()), (&mut wise as _, none()), (&mut other as _, none())];
    let standings = Arena::new(5_999).play(|_| Guess::new(3), players).unwrap();
    assert_eq!(standings.games(), 6_000);
    // It loses 2/3 in the first seat, and wins 1/2 in each of the others.
    for (player, truth) in [-1.0 / 18.0, 1.0 / 9.0, -1.0 / 18.0].into_iter().enumerate() {
        let interval = standings.interval(player).unwrap();
        assert!(
            interval.contains(&truth) && interval.end() - interval.start() < 0.06,
            "{interval:?}"
        );
    }
    assert_eq!(Arena::new(2).play(|_| Guess::new(2), players).unwrap_err().id(), "seat-count");

    let cancel = Cancel::new();
    let arena = Arena::new(90).with_cancel(cancel.clone());
    let cut =
        arena.play_with_progress(|_| Guess::new(3), players, &mut |_| cancel.cancel()).unwrap();
    assert_eq!((cut.games(), cut.interval(0)), (3, None));
}

#[test]
fn a_players_dice_differ_from_those_of_the_deal_with_its_seed() {
    let rolls = |mut dice: Dice| [(); 8].map(|()| dice.below(52));
    let all = [Dice::new(7), Dice::for_deal(7, 0), Dice::for_deal(7, 1), Dice::for_deal(8, 0)];
    assert_eq!(std::collections::HashSet::from(all.map(rolls)).len(), 4);
    assert_eq!((Dice::new(0).set_bit(0), Dice::new(0).set_bit(1 << 40)), (None, Some(40)));
}
