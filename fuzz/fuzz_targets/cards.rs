//! Cards, hands, blackjack moves and solitaires. Input: any text, or `DEAL/MOVE/MOVE…`.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use libfuzzer_sys::fuzz_target;
use parlour::blackjack::{self, Action, Casino, Payout, Table};
use parlour::cards::{
    ArrayHand, Card, CardSet, Deck, InlineHand, ListHand, Rank, Suit, VectorHand,
};
use parlour::freecell::FreeCell;
use parlour::klondike::Klondike;
use parlour::narcotic::Narcotic;
use parlour::solitaire::{Deal, Game, Rules};
use parlour_fuzz::{accepted, check_solitaire, parsed, try_move};

fuzz_target!(|text: &str| {
    parsed::<Rank>(text);
    parsed::<Suit>(text);
    parsed::<CardSet>(text);
    parsed::<Action>(text);
    parsed::<Payout>(text);
    if let Some(card) = parsed::<Card>(text) {
        assert_eq!(format!("{card:#}").parse(), Ok(card));
    }
    let deck = parsed::<Deck>(text).map(|deck| deck.iter().collect());
    assert_eq!(hand::<ArrayHand>(text), deck);
    assert_eq!(hand::<InlineHand>(text), deck);
    assert_eq!(hand::<ListHand>(text), deck);
    assert_eq!(hand::<VectorHand>(text), deck);

    let (deal, moves) = text.split_once('/').unwrap_or((text, ""));
    blackjack(moves);
    if let Some(deal) = parsed::<Deal>(deal) {
        solitaire(FreeCell::new(), &deal, moves);
        solitaire(Klondike::new(), &deal, moves);
        solitaire(Narcotic::new(), &deal, moves);
    }
});

fn hand<H>(text: &str) -> Option<Vec<Card>>
where
    H: FromStr<Err: Display + Debug> + Display + Debug + PartialEq + IntoIterator<Item = Card>,
{
    parsed::<H>(text).map(Vec::from_iter)
}

fn blackjack(moves: &str) {
    let mut table = Table::new(Casino::new().with_surrender(true), 100, 1);
    for mv in moves.split('/').filter_map(parsed::<blackjack::Move>) {
        let before = table.clone();
        if accepted(table.play(mv)).is_none() {
            assert_eq!(table, before);
        }
    }
}

fn solitaire<R>(rules: R, deal: &Deal, moves: &str)
where
    R: Rules<Move: FromStr<Err: Display + Debug> + Display>,
{
    let Some(mut game) = accepted(Game::new(rules, deal.clone())) else { return };
    moves.split('/').filter_map(parsed).for_each(|mv| try_move(&mut game, mv));
    check_solitaire(game);
}
