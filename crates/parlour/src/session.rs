use std::fmt::{self, Debug};

use parlour_limits::Limits;

#[cfg(feature = "solitaires")]
use crate::SolitaireSession;
#[cfg(feature = "boards")]
use crate::board::BoardSession;
use crate::saved::Savable;
use crate::{Entry, Options, Refusal, Resources, Thinking};

/// The part that a piece of a text drawing plays, so that a terminal can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Labels, empty places and the backs of cards.
    Faint,
    /// What should catch the eye, such as the last move.
    Mark,
    /// The first player's pieces, and red cards.
    Red,
    /// The second player's pieces.
    Yellow,
}

/// A game of any kind being played, driven by text.
///
/// Only this crate implements it. A graphical front end asks for the family's own interface.
/// `Display` draws it with no colour.
#[expect(private_bounds, reason = "the private trait seals it")]
pub trait Session: Debug + Send + Sync + Savable {
    /// Which game this is.
    fn entry(&self) -> &'static Entry;

    /// The value of each of the game's options.
    fn options(&self) -> Options;

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// The position as lines of text, ending with whose turn it is or how things stand. Each
    /// coloured piece of it goes through `paint`.
    fn draw(&self, paint: &dyn Fn(Ink, &str) -> String) -> String;

    /// The position on one line. A board game's reads back as a [`Setup`](crate::Setup)'s position.
    fn position(&self) -> String;

    /// The legal moves.
    fn legal_moves(&self) -> Vec<String>;

    /// The moves played so far.
    fn history(&self) -> Vec<String>;

    /// The number of moves played so far.
    fn plies(&self) -> usize {
        self.history().len()
    }

    /// Plays a move, or changes nothing.
    fn play(&mut self, text: &str) -> Result<(), Refusal>;

    /// Whether [`undo`](Self::undo) would work, or why not.
    fn check_undo(&self) -> Result<(), Refusal>;

    /// Whether [`redo`](Self::redo) would work, or why not.
    fn check_redo(&self) -> Result<(), Refusal>;

    /// Goes back to where a person last had a choice; one move if only computers play.
    fn undo(&mut self) -> Result<(), Refusal>;

    /// Reverses an [`undo`](Self::undo).
    fn redo(&mut self) -> Result<(), Refusal>;

    /// Goes back to the start of the same game or deal; [`redo`](Self::redo) then replays it.
    fn restart(&mut self);

    /// A search for a good move here, within `limits`. Playing it is up to the caller.
    fn hint(&self, limits: &Limits) -> Thinking;

    /// The search for the next move, if a computer is to make it. Playing it is up to the caller.
    fn computer_turn(&self) -> Option<Thinking> {
        None
    }

    /// Sets what computer players and hints may use from now on, as after opening a file.
    fn set_resources(&mut self, resources: Resources) {
        let _ = resources;
    }

    /// This as a solitaire, if it is one.
    #[cfg(feature = "solitaires")]
    fn as_solitaire(&self) -> Option<&dyn SolitaireSession> {
        None
    }

    /// This as a solitaire, if it is one.
    #[cfg(feature = "solitaires")]
    fn as_solitaire_mut(&mut self) -> Option<&mut dyn SolitaireSession> {
        None
    }

    /// The table, if this is blackjack. Bets and actions go through [`play`](Self::play), as the
    /// text of a [`Move`](parlour_blackjack::Move).
    #[cfg(feature = "blackjack")]
    fn as_blackjack(&self) -> Option<&parlour_blackjack::Table> {
        None
    }

    /// This as a board game, if it is one.
    #[cfg(feature = "boards")]
    fn as_board(&self) -> Option<&dyn BoardSession> {
        None
    }

    /// This as a board game, if it is one.
    #[cfg(feature = "boards")]
    fn as_board_mut(&mut self) -> Option<&mut dyn BoardSession> {
        None
    }
}

impl fmt::Display for dyn Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(&|_, text| text.to_owned()))
    }
}
