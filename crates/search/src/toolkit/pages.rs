//! Large pages, which spare a big table most of the processor's look-ups of addresses.

/// Asks for large pages under `memory`, before it is first written. It changes nothing but speed.
#[cfg(all(target_os = "linux", not(miri)))]
pub(super) fn prefer_large<T>(memory: &mut [T]) {
    use std::ffi::{c_int, c_void};

    const LARGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: c_int = 14;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
    }

    let skipped = memory.as_ptr().addr().wrapping_neg() % LARGE_PAGE;
    let length = size_of_val(memory).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `memory`, and this advice leaves its contents as they are.
        unsafe { madvise(memory.as_mut_ptr().byte_add(skipped).cast(), length, MADV_HUGEPAGE) };
    }
}

#[cfg(not(all(target_os = "linux", not(miri))))]
pub(super) fn prefer_large<T>(_: &mut [T]) {}
