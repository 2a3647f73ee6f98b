//! What a release saved or dealt, every later one must too. Add to the fixtures; never edit one.

use std::fs;
use std::path::{Path, PathBuf};

use parlour::{Family, Setup};
use serde_json::Value;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn rows<const N: usize>(name: &str) -> Vec<[String; N]> {
    let cells = |line: &str| line.split('\t').map(str::to_owned).collect::<Vec<_>>().try_into();
    fs::read_to_string(fixture(name)).unwrap().lines().map(|line| cells(line).unwrap()).collect()
}

#[test]
fn every_save_still_opens_at_its_position() {
    let mut unpinned: Vec<_> = parlour::games().collect();
    for [name, plies, position] in rows("positions.tsv") {
        let session = parlour::open(fixture(&name)).unwrap();
        assert_eq!((session.plies().to_string(), session.position()), (plies, position), "{name}");
        unpinned.retain(|&game| game != session.entry());
    }
    assert!(unpinned.is_empty(), "no fixture for {unpinned:?}");
}

#[test]
fn nothing_in_a_save_is_lost_by_opening_it() {
    for [name, ..] in rows::<3>("positions.tsv").iter().filter(|row| row[0].ends_with(".json")) {
        let saved: Value = serde_json::from_slice(&fs::read(fixture(name)).unwrap()).unwrap();
        let again = parlour::open(fixture(name)).unwrap().to_json().unwrap();
        assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), saved, "{name}");
    }
}

#[test]
fn numbered_deals_never_change() {
    let deals = rows("deals.tsv");
    for [game, number, cards] in &deals {
        let session = parlour::find(game).unwrap().start(&Setup::new().with_position(number));
        let deck = session.unwrap().as_solitaire().unwrap().deck().unwrap();
        assert_eq!(deck.to_string(), *cards, "{game} {number}");
    }
    for game in parlour::games().filter(|game| game.family() == Family::Solitaire) {
        assert!(deals.iter().any(|row| row[0] == game.name()), "no pinned deal of {}", game.name());
    }
}
