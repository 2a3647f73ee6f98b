//! A new game, checked and played: `cargo run --release --example own_game`.
//!
//! Dots and boxes on a strip of three. Whoever closes a box moves again.

use std::error::Error;

use parlour_search::{Game, Limits, Minimax, MoveList, Outcome, Player, Side, Status, conformance};

const EDGES: u8 = 10;
/// The four edges of each box, one bit an edge: tops 0-2, bottoms 3-5, uprights 6-9.
const BOXES: [u16; 3] = [0b00_1100_1001, 0b01_1001_0010, 0b11_0010_0100];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Boxes {
    drawn: u16,
    closed: [usize; 2],
    turn: Side,
}

impl Game for Boxes {
    type Move = u8;
    type Moves = MoveList<u8, { EDGES as usize }>;
    /// A position this small is its own undo token.
    type Undo = Self;

    fn status(&self) -> Status {
        match self.closed {
            [first, second] if first + second < BOXES.len() => Status::Turn(self.turn),
            [first, second] if first > second => Status::Over(Outcome::Won(Side::First)),
            _ => Status::Over(Outcome::Won(Side::Second)),
        }
    }

    fn list_moves(&self, moves: &mut Self::Moves) {
        moves.extend((0..EDGES).filter(|edge| self.drawn & 1 << edge == 0));
    }

    fn play_unchecked(&mut self, edge: u8) -> Self {
        let before = *self;
        self.drawn |= 1 << edge;
        match BOXES.iter().filter(|&&edges| edges & !before.drawn == 1 << edge).count() {
            0 => self.turn = !self.turn,
            boxes => self.closed[self.turn.index()] += boxes,
        }
        before
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Boxes { drawn: 0, closed: [0, 0], turn: Side::First };
    conformance::check(&game)?;

    while let Status::Turn(side) = game.status() {
        let choice = Minimax::blind().choose(&game, &Limits::none())?;
        println!("{side:6} draws edge {} and expects a {}", choice.best(), choice.score());
        game.play(choice.best())?;
    }
    println!("{}, {} boxes to {}", game.status(), game.closed[0], game.closed[1]);
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
