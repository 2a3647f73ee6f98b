//! Playing cards, decks, shoes and hands, for any card game.
//!
//! ```
//! use parlour_cards::{Card, Deck, Rank, Suit};
//!
//! assert_eq!("A♠".parse(), Ok(Card::new(Rank::Ace, Suit::Spades)));
//! let mut deck = Deck::numbered(1);
//! deck.draw();
//! assert_eq!(deck.len(), 51);
//! ```

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod card;
mod deck;
mod rank;
mod set;
mod shuffle;
mod suit;
mod text;

pub use card::Card;
pub use deck::Deck;
pub use rank::Rank;
pub use set::{CardSet, CardSetIter};
pub use suit::{Colour, Suit};
pub use text::ParseCardError;
