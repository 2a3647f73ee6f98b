/// Implements `Serialize` and `Deserialize` through `Display` and `FromStr`, when the calling crate's
/// `serde` feature is on. It serves Parlour's own crates, and is not part of the API.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty $(, $parameter:ident: $bound:path)?) => {
        #[cfg(feature = "serde")]
        impl<$($parameter: $bound)?> serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de, $($parameter: $bound)?> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
