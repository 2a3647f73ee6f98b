//! The crate through its public API.

mod cards;
mod decks;
mod hands;
#[cfg(feature = "serde")]
mod saves;
mod shoes;

fn card(text: &str) -> parlour_cards::Card {
    text.parse().unwrap()
}
