use std::fmt::{self, Write};
use std::str::FromStr;

use parlour_solitaire::ParseMoveError;

/// Where a move starts or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// A column from 1 to 8.
    Column(u8),
    /// A cell from 1 to 4, written `a` to `d`.
    Cell(u8),
    /// The card's foundation, written `h`.
    Home,
}

impl Place {
    fn read(letter: u8) -> Option<Self> {
        match letter {
            b'1'..=b'8' => Some(Self::Column(letter - b'0')),
            b'a'..=b'd' => Some(Self::Cell(letter - b'a' + 1)),
            b'h' => Some(Self::Home),
            _ => None,
        }
    }

    fn letter(self) -> u8 {
        match self {
            Self::Column(column @ 0..=9) => b'0' + column,
            Self::Cell(cell @ 1..=4) => b'a' + cell - 1,
            Self::Home => b'h',
            Self::Column(_) | Self::Cell(_) => b'?',
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(self.letter()))
    }
}

/// A move in the standard notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr))]
#[non_exhaustive]
pub enum Move {
    /// `3a`, `ah`, `26`: one card, or the run that fits onto a column that has cards.
    Shift {
        /// Where the cards are.
        from: Place,
        /// Where they go.
        to: Place,
    },
    /// `26v4`: a run of this many cards (in hexadecimal), as to an empty column.
    Run {
        /// The column that the cards leave.
        from: u8,
        /// The column that they join.
        to: u8,
        /// How many cards.
        count: u8,
    },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shift { from, to } => {
                f.pad(str::from_utf8(&[from.letter(), to.letter()]).map_err(|_| fmt::Error)?)
            }
            Self::Run { from, to, count } => f.pad(&format!("{from}{to}v{count:x}")),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let read = |lower: &[u8]| match *lower {
            [from, to] => Some(Self::Shift { from: Place::read(from)?, to: Place::read(to)? }),
            [from @ b'1'..=b'8', to @ b'1'..=b'8', b'v', count] => {
                let count = char::from(count).to_digit(16).filter(|&count| count > 0)? as u8;
                Some(Self::Run { from: from - b'0', to: to - b'0', count })
            }
            _ => None,
        };
        read(text.trim().to_ascii_lowercase().as_bytes())
            .ok_or_else(|| ParseMoveError::new(text, "3a, ah, 26 or 26v4"))
    }
}
