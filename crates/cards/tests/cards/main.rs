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

fn chi_squared(counts: impl Iterator<Item = u32>, expected: f64) -> f64 {
    counts.map(|count| (f64::from(count) - expected).powi(2) / expected).sum()
}
