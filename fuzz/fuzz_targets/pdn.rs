//! Checkers games in Portable Draughts Notation.
#![no_main]

use libfuzzer_sys::fuzz_target;
use parlour::checkers::pdn::{self, Game};
use parlour::search::Side;
use parlour_fuzz::{accepted, check_board, check_file};

fuzz_target!(|data: &[u8]| {
    let games: Vec<Game> = pdn::read(data).filter_map(accepted).collect();
    let Some(last) = games.last() else { return };
    check_board(last.record().end());

    let text = written(&games);
    let again: Vec<Game> = pdn::read(&text[..]).map(|game| game.expect("our PDN reads")).collect();
    assert_eq!(again.len(), games.len());
    for (again, game) in again.iter().zip(&games) {
        assert_eq!(kept(again), kept(game));
    }
    assert_eq!(written(&again), text);
    check_file("game.pdn", data);
});

fn written(games: &[Game]) -> Vec<u8> {
    let mut text = Vec::new();
    games.iter().for_each(|game| pdn::write(&mut text, game).unwrap());
    text
}

/// All but the names of the tags, which the writer makes into ones that PDN allows.
fn kept(game: &Game) -> impl PartialEq + std::fmt::Debug {
    let record = game.record();
    let values: Vec<_> = record.tags().map(|(_, value)| value).collect();
    let names = Side::ALL.map(|side| record.name(side));
    (record.start(), record.moves(), record.result(), names, values, game.items())
}
