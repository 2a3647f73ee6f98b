use std::fmt;
use std::str::FromStr;

use parlour_cards::{Card, Deck};
use parlour_text::excerpt;

/// How a game begins. Its cards are checked when a game is made from it.
///
/// ```
/// use parlour_solitaire::{Deal, Deck};
///
/// assert_eq!("617".parse(), Ok(Deal::Number(617)));
/// let cards = Deal::Cards(Deck::numbered(1));
/// assert_eq!(cards.to_string().parse(), Ok(cards));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Deal {
    /// A numbered deal, the same for ever.
    Number(u64),
    /// The cards in dealing order.
    Cards(Deck),
    /// Lines of text for [`Rules::read_board`](crate::Rules::read_board).
    Board(String),
}

impl From<u64> for Deal {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<Deck> for Deal {
    fn from(deck: Deck) -> Self {
        Self::Cards(deck)
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Cards(deck) => f.write_str(&list(deck.iter())),
            // Two lines at least, so that it reads back as a board.
            Self::Board(text) if !text.trim().contains('\n') => write!(f, "{}\n#", text.trim()),
            Self::Board(text) => f.write_str(text),
        }
    }
}

/// One line is a number or cards, and may end with its answer (`win`, `loss` or `unknown`), which
/// is ignored. More lines are a board.
impl FromStr for Deal {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        if text.trim().contains('\n') {
            return Ok(Self::Board(text.to_owned()));
        }
        let mut words: Vec<&str> = words(text).collect();
        words
            .pop_if(|last| ["win", "loss", "unknown"].iter().any(|w| last.eq_ignore_ascii_case(w)));
        match words[..] {
            [] => Err(DealError::Empty),
            [word] if word.bytes().all(|byte| byte.is_ascii_digit()) => (word.parse())
                .map(Self::Number)
                .map_err(|_| DealError::NoSuchDeal { number: excerpt(word), last: u64::MAX }),
            _ => words
                .iter()
                .map(|word| read_card(word, None))
                .collect::<Result<_, _>>()
                .map(Self::Cards),
        }
    }
}

/// Why a deal or board was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// There is no text.
    #[error("a deal is a number or the cards in dealing order, but this is empty")]
    Empty,
    /// The deal number is too high.
    #[error("there is no deal {number}; the last is {last}")]
    NoSuchDeal {
        /// The number asked for.
        number: String,
        /// The highest number.
        last: u64,
    },
    /// A word is not a card.
    #[error("{}\"{text}\" is not a card", on_line(*line))]
    NotACard {
        /// The word.
        text: String,
        /// Its line, from 1, in a board.
        line: Option<usize>,
    },
    /// The cards are not those of the game's deck.
    #[error("{}{}", on_line(*line), wrong_cards(doubled, missing))]
    WrongCards {
        /// Cards that appear too often.
        doubled: Vec<Card>,
        /// Cards that do not appear often enough.
        missing: Vec<Card>,
        /// The line, from 1, of the first doubled card in a board.
        line: Option<usize>,
    },
    /// A line of a board breaks the game's format.
    #[error("line {line}: {reason}")]
    BadLine {
        /// The line, from 1.
        line: usize,
        /// What is wrong with it.
        reason: &'static str,
    },
}

impl DealError {
    /// Checks that `cards`, each with its line if it has one, are exactly those of `deck`.
    pub fn check_cards(
        deck: &Deck,
        cards: impl IntoIterator<Item = (Card, Option<usize>)>,
    ) -> Result<(), Self> {
        let mut owed = [0_i64; Card::ALL.len()];
        deck.iter().for_each(|card| owed[usize::from(card.index())] += 1);
        let mut first_doubled = None;
        for (card, line) in cards {
            let owed = &mut owed[usize::from(card.index())];
            *owed -= 1;
            if *owed < 0 {
                first_doubled = first_doubled.or(line);
            }
        }
        let with_sign = |sign| -> Vec<Card> {
            let has_sign = |card: &Card| owed[usize::from(card.index())].signum() == sign;
            Card::ALL.into_iter().filter(has_sign).collect()
        };
        let (doubled, missing) = (with_sign(-1), with_sign(1));
        if doubled.is_empty() && missing.is_empty() {
            return Ok(());
        }
        Err(Self::WrongCards { doubled, missing, line: first_doubled })
    }
}

/// The words of a line of a board, without a `#` comment or the separators and quotes that a
/// spreadsheet adds.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let before_comment = line.split('#').next().unwrap_or_default();
    let separates = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '|');
    before_comment.split(separates).filter(|word| !word.is_empty())
}

/// Every card of `text` with its line.
pub(crate) fn read_cards(text: &str) -> Result<Vec<(Card, usize)>, DealError> {
    (text.lines().zip(1..))
        .flat_map(|(text, line)| words(text).map(move |word| (word, line)))
        .map(|(word, line)| Ok((read_card(word, Some(line))?, line)))
        .collect()
}

fn read_card(word: &str, line: Option<usize>) -> Result<Card, DealError> {
    word.parse().map_err(|_| DealError::NotACard { text: excerpt(word), line })
}

fn list(cards: impl Iterator<Item = Card>) -> String {
    cards.map(|card| card.to_string()).collect::<Vec<_>>().join(" ")
}

fn on_line(line: Option<usize>) -> String {
    line.map(|line| format!("line {line}: ")).unwrap_or_default()
}

fn wrong_cards(doubled: &[Card], missing: &[Card]) -> String {
    let faults = [(doubled, "doubled"), (missing, "missing")].map(|(cards, fault)| match cards {
        [] => None,
        [card] => Some(format!("{card} is {fault}")),
        _ => Some(format!("{} are {fault}", list(cards.iter().copied()))),
    });
    faults.into_iter().flatten().collect::<Vec<_>>().join(" and ")
}
