mod booked;

use std::collections::BTreeMap;

pub use self::booked::Booked;
use crate::mix::mix;
use crate::{Choice, IllegalMove, PositionKey, Score};

const HEADING: &[u8] = b"parlour book 1\n";
/// A hash of eight bytes, the kind of score in one, and its number in four.
const ENTRY: usize = 13;

/// Good moves that were worked out beforehand, for any game that has a [`PositionKey`].
///
/// It knows positions by their keys alone, so it holds for as long as the game's keys stay the same.
/// [`Booked`] plays from one.
///
/// ```
#[doc = include_str!("../doc/sticks.txt")]
/// use parlour_search::{Book, Score};
///
/// let game = Sticks { left: 10, turn: Side::First };
/// let mut book = Book::new();
/// book.insert(&game, 2, Score::WinIn(5))?;
///
/// let book = Book::from_bytes(&book.to_bytes())?;
/// assert_eq!(book.choices(&game)[0].best(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(BTreeMap<u64, Score>);

/// Why some bytes are not a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not start as a book does.
    #[error("this is not an opening book of version 1")]
    NotABook,
    /// Some are missing or left over, or a score is of no known kind.
    #[error("the opening book is damaged")]
    Damaged,
}

impl Book {
    /// An empty book.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of moves in it.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether it has no moves.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds `mv` as a good move in `game`, with its score for the side that plays it.
    pub fn insert<G: PositionKey>(
        &mut self,
        game: &G,
        mv: G::Move,
        score: Score,
    ) -> Result<(), IllegalMove> {
        game.check(mv)?;
        self.0.insert(step(game, mv), score);
        Ok(())
    }

    /// Its moves for `game`, in the game's own order. There are none for a position that it lacks.
    pub fn choices<G: PositionKey>(&self, game: &G) -> Vec<Choice<G::Move>> {
        let choice = |&mv| Some(Choice::new(mv, *self.0.get(&step(game, mv))?));
        game.legal_moves().iter().filter_map(choice).collect()
    }

    /// The book as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [HEADING, &(self.len() as u64).to_le_bytes()].concat();
        for (hash, &score) in &self.0 {
            let (kind, number) = match score {
                Score::WinIn(plies) => (0, plies.into()),
                Score::LossIn(plies) => (1, plies.into()),
                Score::Solved(margin) => (2, margin),
                Score::Estimate(value) => (3, value),
            };
            bytes.extend(hash.to_le_bytes().into_iter().chain([kind]).chain(number.to_le_bytes()));
        }
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let body = bytes.strip_prefix(HEADING).ok_or(BookError::NotABook)?;
        let (&count, body) = body.split_first_chunk().ok_or(BookError::Damaged)?;
        let (entries, rest) = body.as_chunks::<ENTRY>();
        if entries.len() as u64 != u64::from_le_bytes(count) || !rest.is_empty() {
            return Err(BookError::Damaged);
        }
        entries.iter().map(read_entry).collect::<Option<_>>().map(Self).ok_or(BookError::Damaged)
    }
}

fn read_entry(&[ref hash @ .., kind, a, b, c, d]: &[u8; ENTRY]) -> Option<(u64, Score)> {
    let number = i32::from_le_bytes([a, b, c, d]);
    let score = match kind {
        0 => Score::WinIn(number.try_into().ok()?),
        1 => Score::LossIn(number.try_into().ok()?),
        2 => Score::Solved(number),
        3 => Score::Estimate(number),
        _ => return None,
    };
    Some((u64::from_le_bytes(*hash), score))
}

/// A move is known by the positions before and after it, so a move of any type can be stored.
fn step<G: PositionKey>(game: &G, mv: G::Move) -> u64 {
    let mut next = game.clone();
    next.play_unchecked(mv);
    mix(mix(game.key()) ^ next.key())
}
