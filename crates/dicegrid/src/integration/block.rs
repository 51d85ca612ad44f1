//! The points that an integrand is given.

use alloc::vec::Vec;
use core::cell::OnceCell;
use core::slice::ChunksExact;

use super::Piece;
use crate::table::tiles::Tile;
use crate::{Layout, Region, Span, Value};

/// The points of one call of an integrand, which pushes the same number of values for each point,
/// point after point.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a, T = f64> {
    pub(super) coordinates: &'a [T],
    pub(super) dimensions: usize,
    pub(super) layout: Layout,
    pub(super) piece: &'a Piece,
    /// The rows of a column-major block, once they have been asked for.
    pub(super) transposed: &'a OnceCell<Vec<T>>,
}

impl<'a, T: Value> Block<'a, T> {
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

    /// The points, each a slice of its coordinates. In the column-major layout this costs a copy.
    pub fn rows(&self) -> ChunksExact<'a, T> {
        self.row_major().chunks_exact(self.dimensions)
    }

    pub(super) fn row_major(&self) -> &'a [T] {
        match self.layout {
            Layout::RowMajor => self.coordinates,
            Layout::ColumnMajor => self.transposed.get_or_init(|| self.transpose()),
        }
    }

    fn transpose(&self) -> Vec<T> {
        let [rows, columns] = [self.points(), self.dimensions].map(|len| Span::first(len as u64));
        let region = Region { rows, columns, layout: Layout::RowMajor };
        let mut out = alloc::vec![T::zeroed(); region.len()];
        Tile { values: self.coordinates, stride: self.points() }
            .place(rows, columns, region, &mut out);
        out
    }
}
