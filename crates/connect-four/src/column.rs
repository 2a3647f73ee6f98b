use std::fmt;

/// A move: the column that a stone is dropped into. It is written counting from 1.
///
/// ```
/// use parlour_connect_four::Column;
///
/// assert_eq!(Column::new(3).to_string(), "4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Column(u8);

impl Column {
    /// The column `index` from the left, counting from 0.
    #[inline]
    pub const fn new(index: u8) -> Self {
        Self(index)
    }

    /// How far from the left, counting from 0.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (u32::from(self.0) + 1).fmt(f)
    }
}
