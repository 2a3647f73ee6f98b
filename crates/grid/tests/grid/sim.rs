use parlour_grid::search::Side;
use parlour_grid::sim::{Error, Sim, cells_text, read_cells};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "3,2\n0,4,2\n1,3,0\n";

#[test]
fn cells_read_the_same_however_they_were_saved() {
    for text in [
        CLEAN,
        "2,3\r\n0,4,2\r\n1,3,0",
        "\u{feff}3;2;\n0;4;2\n;;\n1;3;0\n\n",
        "My game, 2 players\nwidth\theight\n3\t2\t\n0\t4\t2\n1\t3\t0\t\n",
        "sep=,\n\"3\",\"2\",\"\"\n\"0\",\"4\",\"2\"\n 1, 3 , 0,\n",
        "\"3,2\"\n\"0,4,2\"\n\"1,3,0\"\n",
        "3,2\nMy game\n\na,b,c\n0,4,2\n1,3,0\n",
        "3.0,2.0\n0.0,4.0,2.0\n1.0,3.0,0.0\n",
        "3 2\n0  4 2\n1 3 0\n",
    ] {
        assert_eq!(cells_text(read_cells(text.as_bytes()).expect(text).grid()), CLEAN);
    }
}

#[test]
fn bad_cells_are_refused_with_their_line() {
    for (text, message) in [
        ("", "there is no line with the width and height"),
        ("0,1,2\n0,0,0", "line 1: expected the width and height, found `0,1,2`"),
        ("3,2\n0,0,0\n\n0,5,0", "line 4: expected a cell from 0 to 4, found `5`"),
        ("3,2\n0,,0\n0,0,0", "line 2: expected a cell from 0 to 4, found ``"),
        ("3,2\n0,0,0\n0,0", "line 3: this row has 2 cells, and the first has 3"),
        ("3,2\n0,0,0", "line 1: the size is given as 3x2, but the rows make 3x1"),
        ("99999,2\n0", "a board has 1 to 26 points a side, not 99999x2"),
    ] {
        assert_eq!(read_cells(text.as_bytes()).unwrap_err().to_string(), message);
    }
}

#[test]
fn headings_are_bounded_and_a_spreadsheets_numbers_are_read() {
    let with_headings =
        |count| read_cells(format!("{0}1,1\n{0}1.00E+00", "a\n".repeat(count)).as_bytes());
    assert_eq!(with_headings(100).unwrap().grid().count(Side::First), 1);
    assert!(matches!(with_headings(101), Err(Error::Missing(_))));
    assert!(read_cells(format!("1,1\n{}1", "a\n".repeat(1_000_000)).as_bytes()).is_err());
}

#[test]
fn properties_follow_java() {
    let text = "#Wed Oct 27\n=\n ! note\nsimtype : Othello \nTitle=one \\\n   two\\u00e9\\:\n\
        InitialStates=data\\new\\users.csv\nplayer1type=cpu\nCurrentPlayer 2";
    let sim = Sim::read(text.as_bytes()).unwrap();
    assert_eq!((sim.game(), sim.get("title")), ("Othello", Some("one twoé:")));
    assert_eq!(sim.get("InitialStates"), Some("data\\new\\users.csv"));
    assert_eq!((sim.turn(), sim.is_computer(Side::First)), (Some(Side::Second), true));
}

#[test]
fn doubtful_properties_are_refused() {
    let read = |text: &str| Sim::read(text.as_bytes()).unwrap_err();
    assert!(matches!(read("Title=x"), Error::Missing("Type")));
    assert!(matches!(read("Type=a\nGameType=b"), Error::Conflict { line: 2, .. }));
    assert!(matches!(read("Type=a\nCurrentPlayer=3"), Error::BadValue { line: 2, .. }));
    assert!(matches!(read("Type=a\nPlayer2Type=cat"), Error::BadValue { line: 2, .. }));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_comes_back_and_adds_no_key(name in "[ \\\\=:#\n\r\t\x1bu0aЖ😀\"]{0,12}") {
        let mut sim = Sim::new("Othello", &name);
        sim.set_seat(Side::First, &name, false);
        sim.set("Title", &format!("{name}\nType=Other"));
        let text = sim.to_string();
        prop_assert!(text.chars().all(|c| c == '\n' || (' '..='~').contains(&c)));
        prop_assert_eq!(Sim::read(text.as_bytes()).unwrap(), sim);
    }
}
