use std::fmt::Debug;

use parlour_cards::Deck;

use crate::{Budget, DealError, Layout, Refusal, Size, Stopped, Table};

/// What a solitaire must give: its piles, its moves and its layout.
///
/// A value of the type holds the game's options and nothing that changes in play; all of that is
/// in the [`Table`], so undo, saves and search need no code. Players use a [`Game`](crate::Game)
/// or a [`Position`](crate::Position), which call these methods with the right checks.
pub trait Rules: Clone + Debug + PartialEq {
    /// A move, as plain data.
    type Move: Copy + Debug + Eq;

    /// The highest deal number.
    const LAST_DEAL: u64 = u64::MAX;

    /// Lays out the opening table.
    fn deal(&self, deck: Deck) -> Table;

    /// Places the piles and counters for cards of this size.
    fn layout(&self, card: Size) -> Layout;

    /// Every move worth checking, once each. Illegal ones may be among them.
    fn candidates(&self, table: &Table) -> impl Iterator<Item = Self::Move>;

    /// Why a move is illegal, if it is. Pointer, keyboard, hints and solver all ask this.
    fn check(&self, table: &Table, mv: Self::Move) -> Result<(), Refusal>;

    /// Makes a move that has passed [`check`](Self::check).
    fn apply(&self, table: &mut Table, mv: Self::Move);

    /// The move that a gesture asks for, which is checked afterwards.
    ///
    /// The gesture's piles exist, and a drop's cards have passed [`check_lift`](Self::check_lift).
    fn gesture(&self, table: &Table, gesture: Gesture) -> Result<Self::Move, Refusal>;

    /// Whether the game is won.
    fn is_won(&self, table: &Table) -> bool;

    /// Why a pile's top `count` face-up cards cannot be picked up. By default one card can.
    fn check_lift(&self, table: &Table, pile: usize, count: usize) -> Result<(), Refusal> {
        let _ = (table, pile);
        Refusal::OneCardOnly.unless(count == 1)
    }

    /// Whether a player may take this move back. By default every move can be.
    fn is_undoable(&self, mv: Self::Move) -> bool {
        let _ = mv;
        true
    }

    /// A legal move that can never spoil a win, to be made for the player. By default there is none.
    ///
    /// Making such moves over and over must come to an end.
    fn safe_move(&self, table: &Table) -> Option<Self::Move> {
        let _ = table;
        None
    }

    /// How near a table is to a win, to guide the solver and hints. By default, its score.
    fn progress(&self, table: &Table) -> i32 {
        table.score()
    }

    /// The deck of a numbered deal. Every number must give the same cards in some order.
    fn deck(&self, number: u64) -> Deck {
        Deck::numbered(number)
    }

    /// Reads the text of a [`Deal::Board`](crate::Deal::Board). By default it is the cards in
    /// dealing order, on any number of lines.
    fn read_board(&self, text: &str) -> Result<Table, DealError> {
        let cards = crate::deal::read_cards(text)?;
        DealError::check_cards(
            &self.deck(1),
            cards.iter().map(|&(card, line)| (card, Some(line))),
        )?;
        Ok(self.deal(cards.into_iter().map(|(card, _)| card).collect()))
    }

    /// Finds moves that win from a table not yet won, or `None` once it is proved that none do.
    ///
    /// [`Solver`](crate::Solver) calls this, then replays and trims the moves. By default it is the
    /// generic best-first search; a game overrides it to plug in a faster one.
    fn search(
        &self,
        table: &Table,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Vec<Self::Move>>, Stopped> {
        crate::solver::best_first(self, table, budget)
    }
}

/// What a player did, by pointer or keyboard, in terms of piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gesture {
    /// A click on a pile, or a press on a deck.
    Click {
        /// The pile.
        pile: usize,
        /// Which card, counted from the top one as 1. It may exceed the pile's cards.
        count: usize,
    },
    /// Cards carried from one pile to another.
    Drop {
        /// The pile that they came from.
        from: usize,
        /// How many.
        count: usize,
        /// The pile that they were dropped on.
        to: usize,
    },
}

/// Text that is not a move in a game's notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{text}\" is not a move; moves look like {examples}")]
pub struct ParseMoveError {
    text: String,
    examples: &'static str,
}

impl ParseMoveError {
    /// An error that quotes `text` and shows what moves look like.
    pub fn new(text: &str, examples: &'static str) -> Self {
        Self { text: parlour_text::excerpt(text), examples }
    }
}
