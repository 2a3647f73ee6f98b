//! Freecell Solver's board text.

use std::ops::Range;

use parlour_solitaire::board::{check_cards, read_card, words};
use parlour_solitaire::{Card, DealError, Deck, Rank, Suit, Table};

use crate::FreeCell;
use crate::rules::{CELLS, COLUMNS, FOUNDATIONS, PILES};

/// Reads a column a line, with optional lines for the foundations and the cells.
pub(crate) fn read(text: &str) -> Result<Table, DealError> {
    let mut board =
        Board { piles: Default::default(), cards: Vec::new(), columns: COLUMNS, cells: CELLS };
    for (text, line) in text.lines().zip(1..) {
        let text = text.split('#').next().unwrap_or_default();
        let (heading, rest) = text.split_once(':').map_or((None, text), |(a, b)| (Some(a), b));
        let heading = heading.map(|text| words(text).collect::<String>().to_ascii_lowercase());
        match heading.as_deref() {
            Some("foundations" | "founds" | "decks") => board.read_foundations(rest, line)?,
            Some("freecells" | "fc") => board.read_cells(rest, line)?,
            None if words(rest).next().is_none() || board.is_title(rest) => {}
            None | Some("") => board.read_column(rest, line)?,
            Some(_) if board.cards.is_empty() && board.is_title(rest) => {}
            Some(_) => {
                let reason = "only \"Foundations:\" and \"Freecells:\" may head a line";
                return Err(DealError::bad_line(line, reason));
            }
        }
    }
    check_cards(&Deck::standard(), board.cards)?;
    // Otherwise a deal's cards, typed in rows, would pass for columns.
    if !board.columns.is_empty() && board.piles[CELLS.start..].iter().all(Vec::is_empty) {
        let reason =
            "a board with every card in play has eight columns; write an empty one as \":\"";
        return Err(DealError::bad_line(text.lines().count(), reason));
    }
    let mut table = Table::from_piles(board.piles);
    table.add_score(FOUNDATIONS.map(|pile| table.len(pile) as i32).sum());
    Ok(table)
}

struct Board {
    piles: [Vec<Card>; PILES],
    /// Each card with its line.
    cards: Vec<(Card, Option<usize>)>,
    /// The columns not yet read.
    columns: Range<usize>,
    /// The cells not yet read.
    cells: Range<usize>,
}

impl Board {
    /// Whether a line before the columns has no card at all.
    fn is_title(&self, text: &str) -> bool {
        self.columns == COLUMNS && words(text).all(|word| word.parse::<Card>().is_err())
    }

    fn read_column(&mut self, text: &str, line: usize) -> Result<(), DealError> {
        let reason = "a board has at most eight columns";
        let pile = self.columns.next().ok_or(DealError::bad_line(line, reason))?;
        words(text).try_for_each(|word| self.read_card(word, pile, line))
    }

    fn read_cells(&mut self, text: &str, line: usize) -> Result<(), DealError> {
        for word in words(text) {
            let reason = "a board has at most four cells";
            let pile = self.cells.next().ok_or(DealError::bad_line(line, reason))?;
            if !matches!(word, "-" | "--" | "*") {
                self.read_card(word, pile, line)?;
            }
        }
        Ok(())
    }

    fn read_foundations(&mut self, text: &str, line: usize) -> Result<(), DealError> {
        for word in words(text) {
            let reason = "a foundation is its suit and top rank, such as H-5 or S-0";
            let (suit, height) = read_foundation(word).ok_or(DealError::bad_line(line, reason))?;
            let pile = FreeCell::foundation(suit);
            if !self.piles[pile].is_empty() {
                return Err(DealError::bad_line(line, "a foundation is given twice"));
            }
            for rank in (1..=height).filter_map(Rank::from_ace_low) {
                self.add(Card::new(rank, suit), pile, line);
            }
        }
        Ok(())
    }

    fn read_card(&mut self, word: &str, pile: usize, line: usize) -> Result<(), DealError> {
        self.add(read_card(word, Some(line))?, pile, line);
        Ok(())
    }

    fn add(&mut self, card: Card, pile: usize, line: usize) {
        self.piles[pile].push(card);
        self.cards.push((card, Some(line)));
    }
}

fn read_foundation(word: &str) -> Option<(Suit, u8)> {
    let (suit, rank) = word.split_once('-')?;
    let height = if rank == "0" { 0 } else { rank.parse::<Rank>().ok()?.ace_low() };
    Some((suit.parse().ok()?, height))
}
