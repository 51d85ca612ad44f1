//! The points that an integrand is given.

use core::slice::ChunksExact;

use super::Piece;
use crate::Layout;

/// The points of one call of an integrand, which pushes the same number of values for each point,
/// point after point.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a, T = f64> {
    pub(super) coordinates: &'a [T],
    pub(super) dimensions: usize,
    pub(super) layout: Layout,
    pub(super) piece: &'a Piece,
}

impl<'a, T> Block<'a, T> {
    /// The number of points.
    pub fn points(&self) -> usize {
        self.coordinates.len() / self.dimensions
    }

    /// The replicates and rows of the points.
    pub fn piece(&self) -> &'a Piece {
        self.piece
    }

    /// Every coordinate, in the [layout](super::Options::layout) that was asked for.
    pub fn coordinates(&self) -> &'a [T] {
        self.coordinates
    }

    /// The points, each a slice of its coordinates.
    ///
    /// # Panics
    /// If the options asked for the column-major layout.
    pub fn rows(&self) -> ChunksExact<'a, T> {
        assert!(self.layout == Layout::RowMajor, "rows need Layout::RowMajor");
        self.coordinates.chunks_exact(self.dimensions)
    }
}
