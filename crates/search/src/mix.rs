/// Spreads the bits of `key`, one to one. Saved books depend on exactly how.
#[inline]
pub(crate) fn mix(key: u64) -> u64 {
    let key = (key ^ key >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (key ^ key >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
