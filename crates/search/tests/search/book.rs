use parlour_search::{
    AlphaBeta, Book, BookError, Booked, Game, IllegalMove, Limits, Player, Score,
};

use crate::ring::Ring;

fn book_of(scores: &[Score]) -> (Ring, Book) {
    let (start, mut book) = (Ring::new(40), Book::new());
    let mut game = start.clone();
    for &score in scores {
        let mv = game.legal_moves()[0];
        book.insert(&game, mv, score).unwrap();
        game.play_unchecked(mv);
    }
    (start, book)
}

#[test]
fn every_kind_of_score_comes_back_from_the_bytes() {
    let scores =
        [Score::WinIn(7), Score::LossIn(u16::MAX), Score::Solved(-3), Score::Estimate(i32::MIN)];
    let (mut game, book) = book_of(&scores);
    let read = Book::from_bytes(&book.to_bytes()).unwrap();
    for score in scores {
        let [choice] = &read.choices(&game)[..] else { panic!("each position has one move") };
        assert_eq!((choice.best(), choice.score()), (game.legal_moves()[0], score));
        game.play_unchecked(choice.best());
    }
    assert_eq!((read.choices(&game), read.len()), (Vec::new(), 4));
}

#[test]
fn bad_moves_and_damaged_bytes_are_refused() {
    let (game, mut book) = book_of(&[Score::WinIn(1), Score::WinIn(2)]);
    assert_eq!(book.insert(&game, 99, Score::Solved(0)), Err(IllegalMove::NotLegal));
    let bytes = book.to_bytes();
    assert!((0..bytes.len()).all(|length| Book::from_bytes(&bytes[..length]).is_err()));
    assert_eq!(Book::from_bytes(&[&bytes[..], &[0]].concat()), Err(BookError::Damaged));
    assert_eq!(Book::from_bytes(b"[Event \"?\"]"), Err(BookError::NotABook));
}

#[test]
fn a_depth_limit_and_analysis_leave_the_book_shut() {
    let (game, book) = book_of(&[Score::Estimate(12_345)]);
    let mut player = Booked::new(AlphaBeta::new(), book);
    let nodes = Limits::nodes(100);
    assert_eq!(player.choose(&game, &nodes).unwrap().score(), Score::Estimate(12_345));
    assert!(player.choose(&game, &Limits::depth(2)).unwrap().nodes() > 0);
    assert!(player.analyse(&game, &nodes, 2).unwrap()[0].nodes() > 0);
}

#[test]
fn a_lazy_book_is_made_once_and_only_when_it_is_needed() {
    let (game, book) = book_of(&[Score::Estimate(12_345)]);
    let (made, times) = std::sync::mpsc::channel();
    let mut player = Booked::lazily(AlphaBeta::new(), move || {
        made.send(()).unwrap();
        book
    });
    player.choose(&game, &Limits::depth(2)).unwrap();
    assert_eq!(times.try_iter().count(), 0);
    for _ in 0..2 {
        assert_eq!(player.choose(&game, &Limits::nodes(100)).unwrap().nodes(), 0);
    }
    assert_eq!(times.try_iter().count(), 1);
}
