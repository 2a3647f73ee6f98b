//! A seeded game graph with transpositions, early endings and sides that move twice.

use parlour_search::{Evaluate, Game, MoveList, Outcome, PositionKey, Side, Status, Tactics};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tree {
    seed: u64,
    /// Moves add to this, so other orders, and paths of other lengths, reach the same position.
    sum: u64,
    end: u64,
}

impl Tree {
    pub(crate) fn new(seed: u64, end: u64) -> Self {
        Self { seed, sum: 0, end }
    }

    fn roll(&self, purpose: u64) -> u64 {
        let x = (self.seed ^ self.sum << 8 ^ purpose).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (x ^ x >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 32
    }
}

impl Game for Tree {
    type Move = u8;
    type Moves = MoveList<u8, 5>;
    type Undo = u8;

    fn status(&self) -> Status {
        let side = Side::ALL[self.roll(1) as usize % 2];
        if self.sum == 0 || (self.sum < self.end && !self.roll(2).is_multiple_of(23)) {
            Status::Turn(side)
        } else if self.roll(3).is_multiple_of(2) {
            Status::Over(Outcome::Draw)
        } else {
            Status::Over(Outcome::Won(side))
        }
    }

    fn list_moves(&self, moves: &mut Self::Moves) {
        if !self.status().is_over() {
            moves.extend([1, 2, 5, 7, 11].into_iter().take(1 + self.roll(4) as usize % 5));
        }
    }

    fn play_unchecked(&mut self, mv: u8) -> u8 {
        self.sum += u64::from(mv);
        mv
    }

    fn undo(&mut self, mv: u8) {
        self.sum -= u64::from(mv);
    }
}

impl Evaluate for Tree {
    fn evaluate(&self) -> i32 {
        (self.roll(5) % 41) as i32 - 20
    }
}

impl PositionKey for Tree {
    fn key(&self) -> u64 {
        self.seed.wrapping_mul(0x2545_f491_4f6c_dd1d) ^ self.sum ^ self.end << 32
    }
}

impl Tactics for Tree {
    fn is_forcing(&self) -> bool {
        self.roll(6).is_multiple_of(4)
    }
}
