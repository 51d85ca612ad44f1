//! The buffers that a read can write to.

use crate::Value;

/// An element of a buffer: a [`Value`], or an array of them such as a particle's `[f64; 3]`.
///
/// A buffer of arrays is written as if it were flat.
pub trait Element: Sized {
    /// The type of the cells.
    type Value: Value;

    #[doc(hidden)]
    fn flatten(buffer: &mut [Self]) -> &mut [Self::Value];
}

impl<T: Value> Element for T {
    type Value = T;

    #[inline(always)]
    fn flatten(buffer: &mut [T]) -> &mut [T] {
        buffer
    }
}

impl<E: Element, const N: usize> Element for [E; N] {
    type Value = E::Value;

    #[inline(always)]
    fn flatten(buffer: &mut [Self]) -> &mut [E::Value] {
        E::flatten(buffer.as_flattened_mut())
    }
}
