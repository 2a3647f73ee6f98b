//! Every public type that implements `Deserialize`, each given the same JSON.
#![no_main]

use std::fmt::{Debug, Display};

use libfuzzer_sys::fuzz_target;
use parlour::blackjack::{self, Casino, Chips, Round, Table};
use parlour::cards::{self, Card, CardSet, DealRng, Deck, Shoe};
use parlour::connect_four::{Column, ConnectFour};
use parlour::grid::{Board, Piece, Point, Size};
use parlour::othello::{self, Othello};
use parlour::search::{self, Score, Status};
use parlour::solitaire::{self, Deal, Game};
use parlour::{Options, connect, freecell, gomoku, klondike, narcotic};
use parlour_fuzz::{accepted, check_board, check_solitaire, parsed, try_move};
use serde::Serialize;
use serde::de::DeserializeOwned;

trait Data: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Data for T {}

macro_rules! each {
    ($check:ident($json:ident): $($type:ty),+) => {
        $($check::<$type>($json);)+
    };
}

fuzz_target!(|json: &str| {
    each!(loaded(json): cards::Colour, DealRng, blackjack::Aces, Piece, Options);
    each!(loaded(json): klondike::Draw, narcotic::Gather);
    each!(shown(json): Chips,  Score, Status, search::Side, search::Outcome);
    each!(text(json): Card, cards::Rank, cards::Suit, CardSet, Deck, Deal, Size, gomoku::Rules);
    each!(text(json): cards::ArrayHand, cards::InlineHand, cards::ListHand, cards::VectorHand);
    each!(text(json): blackjack::Action, blackjack::Move, blackjack::Payout, othello::Move);
    each!(solitaire(json): freecell::FreeCell, klondike::Klondike, narcotic::Narcotic);

    loaded::<Othello>(json).inspect(check_board);
    loaded::<ConnectFour>(json).inspect(check_board);
    loaded::<ConnectFour<u128>>(json).inspect(check_board);
    board_move::<Othello>(json, Othello::new);
    board_move::<ConnectFour>(json, ConnectFour::new);
    board_move(json, gomoku::Gomoku::default);
    board_move(json, connect::Connect::tic_tac_toe);
    each!(text(json): Column, freecell::Move, klondike::Move, narcotic::Move);
    loaded::<Point>(json);

    loaded(json).into_iter().for_each(shoe);
    loaded(json).into_iter().for_each(round);
    loaded(json).into_iter().for_each(table);
    loaded(json).into_iter().for_each(casino);
    loaded::<blackjack::Rules>(json).into_iter().for_each(|it| table(Table::new(it, 100, 1)));
});

/// The value, if `json` is one, after checking that it saves and loads unchanged.
fn loaded<T: Data>(json: &str) -> Option<T> {
    // Not `accepted`: serde's own messages quote the input raw.
    let value = serde_json::from_str(json).ok()?;
    assert_saves(&value);
    Some(value)
}

fn assert_saves<T: Data>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).expect("what is saved loads"), *value);
}

fn shown<T: Data + Display>(json: &str) {
    loaded::<T>(json).inspect(|value| assert!(!value.to_string().is_empty()));
}

/// A type with a parser may load only what that parser accepts.
fn text<T: Data + Display + std::str::FromStr<Err: Display + Debug>>(json: &str) {
    if let Some(value) = loaded::<T>(json) {
        assert_eq!(parsed(&value.to_string()), Some(value));
    }
}

/// A move loads with no game to check it, so the game must refuse a bad one.
fn board_move<G: Board<Move: Data> + PartialEq + Debug>(json: &str, start: fn() -> G) {
    let Some(mv) = loaded::<G::Move>(json) else { return };
    let mut game = start();
    let is_legal = accepted(game.play(mv)).is_some();
    assert_eq!(is_legal, start().legal_moves().contains(&mv));
    assert_eq!(is_legal, game != start());
}

fn solitaire<R: solitaire::Rules<Move: Data + Display> + Data + Default>(json: &str) {
    loaded::<Game<R>>(json).into_iter().for_each(check_solitaire);
    if let Some(rules) = loaded::<R>(json) {
        check_solitaire(Game::new(rules, 1).unwrap());
    }
    if let Some(mv) = loaded::<R::Move>(json) {
        assert!(!mv.to_string().is_empty());
        try_move(&mut Game::new(R::default(), 1).unwrap(), mv);
    }
}

fn shoe(mut shoe: Shoe) {
    let mut fresh =
        Shoe::numbered(shoe.decks(), 0).unwrap().with_cut_card(shoe.cut_card()).unwrap();
    // Far enough to run out and take back the discards.
    shoe.by_ref().take(fresh.len() + 1).for_each(drop);
    assert_saves(&shoe);
    shoe.start_round();
    assert!(shoe.draw().is_some());
    let [loaded, fresh] = [&mut shoe, &mut fresh].map(|shoe| {
        shoe.shuffle();
        let mut cards = shoe.undealt().to_vec();
        cards.sort_by_key(|card| card.index());
        cards
    });
    assert_eq!(loaded, fresh);
}

fn round(round: Round) {
    let view = round.view();
    assert_eq!(view.is_over(), view.net().is_some());
    assert_eq!(view.is_over(), view.actions().next().is_none());
    for action in view.actions() {
        let mut next = round.clone();
        // These cards may have been dealt already, which the round refuses.
        match accepted(next.play(action, &mut Card::ALL.into_iter())) {
            Some(()) => assert_saves(&next),
            None => assert_eq!(next, round),
        }
    }
}

fn table(mut table: Table) {
    assert!(table.bankroll() >= Chips::ZERO);
    table.round().cloned().into_iter().for_each(round);
    let action = table.view().and_then(|view| view.actions().find(|&it| table.check(it).is_ok()));
    let before = table.clone();
    if accepted(table.play(action.map_or(blackjack::Move::Bet(1), Into::into))).is_some() {
        table.undo();
    }
    assert_eq!(table, before);
}

fn casino(casino: Casino) {
    (Casino::new().with_decks(casino.decks()))
        .and_then(|built| built.with_cut_card(casino.cut_card()))
        .and_then(|built| built.with_max_hands(casino.max_hands()))
        .expect("the constructors accept these rules");
    table(Table::new(casino, 100, 1));
}
