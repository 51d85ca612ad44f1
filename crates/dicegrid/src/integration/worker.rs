//! Evaluating a piece, a block at a time.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::{Block, Integral, Piece, Sums};
use crate::error::{Error, Result, error};
use crate::simd::aligned::AlignedVec;
use crate::{AnyMethod, Cells, Layout, Value};

/// Rows that pay for the set-up of a fill.
const FEWEST_POINTS: u64 = 256;

/// One thread's memory, which every block reuses.
pub(super) struct Worker<'a, T> {
    integral: &'a Integral,
    /// The integrand's values at a point, once it has shown them.
    outputs: Option<u64>,
    coordinates: AlignedVec<T>,
    values: Vec<f64>,
}

impl<'a, T: Value> Worker<'a, T> {
    pub(super) fn new(integral: &'a Integral) -> Self {
        Self { integral, outputs: None, coordinates: AlignedVec::EMPTY, values: Vec::new() }
    }

    /// Adds a piece to the sums. `go_on` is told the points of each finished block, and may stop
    /// the work. Returns its last answer.
    pub(super) fn add<C: Cells<T>, E: From<Error>>(
        &mut self,
        piece: &Piece,
        table: impl Fn(AnyMethod) -> C,
        mut integrand: impl FnMut(Block<'_, T>, &mut Vec<f64>) -> Result<(), E>,
        sums: &mut Sums,
        mut go_on: impl FnMut(u64) -> bool,
    ) -> Result<bool, E> {
        let Integral { job, options } = self.integral;
        // A small first block shows the number of outputs, before a large one runs out of memory.
        let known = self.outputs.is_some() || options.block_points.is_some();
        let parts = if known {
            [Some(piece.clone()), None, None]
        } else {
            piece.peel(FEWEST_POINTS).map(Some)
        };
        for part in parts.iter().flatten() {
            for piece in part.split(self.block_points(part)) {
                let coordinates = room(&mut self.coordinates, piece.points(), job.dimensions)?;
                self.integral.fill(&piece, &table, coordinates)?;
                let (dimensions, layout) = (job.dimensions as usize, options.layout);
                let transposed = &OnceCell::new();
                self.values.clear();
                integrand(
                    Block { coordinates, dimensions, layout, piece: &piece, transposed },
                    &mut self.values,
                )?;
                sums.add(&piece, &self.values)?;
                self.outputs = Some(self.values.len() as u64 / piece.points());
                if !go_on(piece.points()) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn block_points(&self, piece: &Piece) -> u64 {
        let options = &self.integral.options;
        let points = self.integral.block_points(self.outputs.unwrap_or(1));
        // A column-major block of several replicates costs a copy, which only short ones repay.
        let apart = options.layout == Layout::ColumnMajor && options.block_points.is_none();
        if apart { points.min(piece.height().max(FEWEST_POINTS)) } else { points }
    }
}

impl Integral {
    /// The most points in a block. By default it fits the second-level cache, unless it is very wide.
    pub(super) fn block_points(&self, outputs: u64) -> u64 {
        let holding = |cells: u64| (cells / self.job.dimensions.max(outputs)).max(1);
        self.options
            .block_points
            .unwrap_or(holding(1 << 15).clamp(FEWEST_POINTS, 1 << 14).min(holding(1 << 20)))
    }
}

/// The start of the buffer, which grows if a block needs it to.
fn room<T: Value>(buffer: &mut AlignedVec<T>, points: u64, dimensions: u64) -> Result<&mut [T]> {
    let cells = usize::try_from(points.saturating_mul(dimensions)).unwrap_or(usize::MAX);
    if buffer.len() < cells {
        // Freed first, so that the two are never held together.
        *buffer = AlignedVec::EMPTY;
        *buffer = AlignedVec::try_zeroed(cells).ok_or_else(|| {
            error!(
                TooLarge,
                "a block must fit in memory", "{points} points of {dimensions} dimensions"
            )
        })?;
    }
    Ok(&mut buffer[..cells])
}
