//! Two tokens chase round a ring, and a position that comes again is drawn: a game with a past.

use parlour_search::{Evaluate, Game, MoveList, Outcome, PositionKey, Side, Status, Tactics};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ring {
    places: u8,
    /// Every position so far: the mover's token, then the other.
    trail: Vec<(u8, u8)>,
}

impl Ring {
    pub(crate) fn new(places: u8) -> Self {
        Self { places, trail: vec![(0, places / 2)] }
    }

    fn now(&self) -> (u8, u8) {
        self.trail[self.trail.len() - 1]
    }

    fn turn(&self) -> Side {
        Side::ALL[(self.trail.len() + 1) % 2]
    }
}

impl Game for Ring {
    type Move = u8;
    type Moves = MoveList<u8, 3>;
    type Undo = ();

    fn status(&self) -> Status {
        match self.now() {
            (mine, theirs) if mine == theirs => Status::Over(Outcome::Won(!self.turn())),
            _ if self.is_stale() => Status::Over(Outcome::Draw),
            _ => Status::Turn(self.turn()),
        }
    }

    fn list_moves(&self, moves: &mut Self::Moves) {
        if !self.status().is_over() {
            moves.extend([1, 2, self.places - 1]);
        }
    }

    fn play_unchecked(&mut self, step: u8) {
        let (mine, theirs) = self.now();
        self.trail.push((theirs, (mine + step) % self.places));
    }

    fn undo(&mut self, (): ()) {
        self.trail.pop();
    }
}

impl Evaluate for Ring {
    fn evaluate(&self) -> i32 {
        let (mine, theirs) = self.now();
        i32::from(mine) * 7 % 11 - i32::from(theirs) * 5 % 13
    }
}

impl PositionKey for Ring {
    fn key(&self) -> u64 {
        let (mine, theirs) = self.now();
        u64::from_le_bytes([mine, theirs, self.places, self.turn() as u8, 0, 0, 0, 0])
    }

    fn history_key(&self) -> u64 {
        let fold = |key: u64, &(a, b): &(u8, u8)| {
            (key.rotate_left(17) ^ u64::from(a) << 8 ^ u64::from(b))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        self.trail.iter().fold(1, fold)
    }

    fn is_stale(&self) -> bool {
        self.trail.iter().rev().step_by(2).skip(1).any(|&earlier| earlier == self.now())
    }
}

impl Tactics for Ring {}
