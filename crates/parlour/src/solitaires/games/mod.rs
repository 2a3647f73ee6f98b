#[cfg(feature = "freecell")]
pub(crate) mod freecell;
#[cfg(feature = "klondike")]
pub(crate) mod klondike;
#[cfg(feature = "narcotic")]
pub(crate) mod narcotic;
