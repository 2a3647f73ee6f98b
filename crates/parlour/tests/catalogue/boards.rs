use parlour::board::Series;
use parlour::search::{Outcome, Side};
use parlour::{Error, Family, Options, PlayerSpec, SeatSpec, Session, Setup};

fn seats(players: [&str; 2]) -> [SeatSpec; 2] {
    players.map(|player| SeatSpec::new("", player.parse().unwrap()))
}

fn start(game: &str, setup: Setup) -> Box<dyn Session> {
    parlour::find(game).unwrap().start(&setup).unwrap()
}

fn let_the_computer_move(session: &mut dyn Session) -> bool {
    let Some(thinking) = session.computer_turn() else { return false };
    session.play(thinking.run().unwrap().best()).unwrap();
    true
}

#[test]
fn every_algorithm_finishes_every_board_game() {
    for game in parlour::games().filter(|game| game.family() == Family::Board) {
        for players in [["random", "minimax:depth=1"], ["mcts:nodes=5", "engine:level=3,nodes=50"]]
        {
            let mut session = game.start(&Setup::new().with_seats(seats(players))).unwrap();
            while let_the_computer_move(&mut *session) {}
            assert!(session.is_over(), "{}", game.name());
        }
    }
}

#[test]
fn undo_goes_back_to_the_person() {
    let mut session = start("othello", Setup::new().with_seats(seats(["human", "random"])));
    session.play("f5").unwrap();
    assert!(let_the_computer_move(&mut *session));
    let history = session.history();
    session.undo().unwrap();
    assert_eq!(session.undo().unwrap_err().id(), "nothing-to-undo");
    session.redo().unwrap();
    assert_eq!(session.history(), history);
}

#[test]
fn a_skip_leaves_a_win_in_one() {
    for game in parlour::games().filter(|game| game.family() == Family::Board) {
        let mut session = game.start(&Setup::new()).unwrap();
        let board = session.as_board_mut().unwrap();
        board.skip_to_a_win(1).unwrap();
        let player = "minimax:depth=1".parse().unwrap();
        let advice = board.best(&player, &mut |_| {}).unwrap();
        board.play(advice.best()).unwrap();
        assert_eq!(board.result(), Some(Outcome::Won(Side::First)), "{}", game.name());
    }
}

#[test]
fn only_the_strongest_engine_opens_from_the_book_and_it_can_be_told_not_to() {
    for game in ["connect-four", "othello", "checkers"] {
        for (player, is_booked) in [
            ("engine:nodes=50", true),
            ("engine:nodes=50,book=off", false),
            ("engine:level=4,nodes=50", false),
            ("minimax:nodes=50", false),
        ] {
            let spec: PlayerSpec = player.parse().unwrap();
            let mut session = start(game, Setup::new());
            let advice = session.as_board_mut().unwrap().best(&spec, &mut |_| {}).unwrap();
            assert_eq!((advice.nodes() == 0, &*spec.to_string()), (is_booked, player), "{game}");
        }
    }
}

#[test]
fn options_are_checked() {
    let refusal = |game, name, value| {
        let setup = Setup::new().with_options(Options::new().with(name, value));
        parlour::find(game).unwrap().start(&setup).unwrap_err()
    };
    assert!(matches!(refusal("othello", "size", "6x6"), Error::UnknownOption { .. }));
    for (game, name, value) in
        [("gomoku", "rule", "pente"), ("gomoku", "size", "4x4"), ("connect-four", "size", "12x12")]
    {
        assert!(matches!(refusal(game, name, value), Error::BadOption { .. }));
    }
    let wide = start("Connect Four", Setup::new().with_options(Options::new().with("size", "9X8")));
    assert_eq!((wide.legal_moves().len(), wide.options().get("size")), (9, Some("9x8")));
}

#[test]
fn players_read_back_and_bad_ones_are_refused() {
    for text in ["human", "engine:level=2,depth=3,nodes=9,time=0.25", "gtp:'my engine' -l 3"] {
        assert_eq!(text.parse::<PlayerSpec>().unwrap().to_string(), text);
    }
    for text in [
        "",
        "human:depth=1",
        "engine:time=-1",
        "engine:time=nan",
        "mcts:depth=0",
        "engine:level=6",
        "gtp:",
        "gtp:'",
    ] {
        assert!(matches!(text.parse::<PlayerSpec>(), Err(Error::BadPlayer { .. })), "{text}");
    }
}

#[test]
fn a_series_saves_games_that_open_with_their_results() {
    let folder = tempfile::tempdir().unwrap();
    let [strong, weak] = ["minimax:depth=4", "random"].map(|text| text.parse().unwrap());
    let series =
        Series::new(strong, weak, 6).with_openings(vec!["44".into()]).with_saving(folder.path());
    let mut finished = Vec::new();
    let session = start("connect-four", Setup::new());
    let standing =
        session.as_board().unwrap().play_series(&series, &mut |game| finished.push(game.clone()));
    assert_eq!(standing.unwrap().wins(), 6);
    for game in finished {
        let saved = parlour::open(folder.path().join(format!("{}.json", game.number()))).unwrap();
        assert_eq!(saved.history()[..2], ["4", "4"]);
        assert_eq!(saved.as_board().unwrap().result(), Some(game.outcome()));
    }
}

#[test]
fn a_programs_command_reads_back_whatever_it_ends_in() {
    for (text, written) in
        [("gtp:a\u{b} #", "gtp:a\u{b}"), ("gtp:a\\ ", "gtp:'a '"), (" GTP: a  b ", "gtp:a b")]
    {
        let player: parlour::PlayerSpec = text.parse().unwrap();
        assert_eq!(player.to_string(), written);
        assert_eq!(written.parse::<parlour::PlayerSpec>().unwrap(), player);
    }
}

#[test]
fn a_programs_backslashes_stay_unless_they_escape_a_space_or_a_quote() {
    for (text, written) in [
        (r"C:\engines\x.exe", r"C:\engines\x.exe"),
        (r"\\server\share\x.exe -d .\data", r"\\server\share\x.exe -d .\data"),
        (r#""C:\Program Files\x.exe" -v"#, r"'C:\Program Files\x.exe' -v"),
        (r#""\\server\my share\$x\" -v"#, r"'\\server\my share\$x\' -v"),
        (r"x.exe C:\ data\books\ -v", r"x.exe 'C:\' 'data\books\' -v"),
        (r#""C:\it's\x.exe""#, r"'C:\it'\''s\x.exe'"),
        (r#"my\ engine "say \"hi\"""#, r#"'my engine' 'say "hi"'"#),
    ] {
        let player: PlayerSpec = format!("gomocup:{text}").parse().unwrap();
        assert_eq!(player.to_string(), format!("gomocup:{written}"));
        assert_eq!(player.to_string().parse::<PlayerSpec>().unwrap(), player);
    }
}

#[test]
fn a_player_keeps_every_limit_that_it_is_given() {
    let given = parlour::Limits::time(std::time::Duration::from_millis(100)).with_nodes(50);
    for (own, both) in [
        ("engine:depth=30", "engine:depth=30,nodes=50,time=0.1"),
        ("engine:time=2,nodes=900", "engine:nodes=50,time=2"),
    ] {
        assert_eq!(own.parse::<PlayerSpec>().unwrap().or_limits(&given).to_string(), both);
    }
}

#[test]
fn a_series_skips_blank_openings_and_needs_one_that_is_not() {
    let play = |openings: &[&str]| {
        let [one, other] = ["random"; 2].map(|text| text.parse().unwrap());
        let openings = openings.iter().map(|&text| text.to_owned()).collect();
        let (series, mut plies) = (Series::new(one, other, 2).with_openings(openings), Vec::new());
        let session = start("tic-tac-toe", Setup::new());
        let board = session.as_board().unwrap();
        board.play_series(&series, &mut |game| plies.push(game.plies())).map(|_| plies)
    };
    assert_eq!(play(&[" ", "XOX/XOO/OX- X"]).unwrap(), [1, 1]);
    for openings in [&[][..], &[""]] {
        assert_eq!(play(openings).unwrap_err().to_string(), "there is no opening to play from");
    }
}

#[test]
fn the_symmetries_of_the_games_of_stones_hold() {
    use parlour::connect::{Connect, Rules};
    use parlour::gomoku::{self, Gomoku};
    use parlour::grid::{Size, conformance::check_board};

    let falling = Rules::in_a_row(3).with_gravity(true).with_stones(1, 2);
    check_board(&Connect::new(Size::of::<4, 4>(), falling).unwrap()).unwrap();
    check_board(&Connect::tic_tac_toe()).unwrap();
    check_board(&Gomoku::new(Size::of::<7, 7>(), gomoku::Rules::Renju).unwrap()).unwrap();
}
