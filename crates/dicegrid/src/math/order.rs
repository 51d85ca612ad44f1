//! Sorting by a float.

/// A stable sort, in the order of `f64::total_cmp`. Negate the key to put the greatest first.
///
/// `sort_by` compiles a whole sort for each comparison, about 7 KB. Here all callers share one.
pub(crate) fn sort_by_float<T>(items: &mut [T], key: impl Fn(&T) -> f64) {
    items.sort_by_cached_key(|item| {
        let bits = key(item).to_bits() as i64;
        if bits < 0 { bits ^ i64::MAX } else { bits }
    });
}
