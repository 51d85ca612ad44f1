//! Evaluating a piece, a block at a time.

use alloc::vec::Vec;

use super::{Block, Integral, Piece, Sums};
use crate::error::{Error, Result, error};
use crate::{AnyMethod, Cells, Layout, Value};

/// Rows that pay for the set-up of a fill.
const FEWEST_POINTS: u64 = 256;

/// One thread's memory, which every block reuses.
pub(super) struct Worker<'a, T> {
    integral: &'a Integral,
    /// The integrand's values at a point, once it has shown them.
    outputs: Option<u64>,
    coordinates: Vec<T>,
    values: Vec<f64>,
}

impl<'a, T: Value> Worker<'a, T> {
    pub(super) fn new(integral: &'a Integral) -> Self {
        Self { integral, outputs: None, coordinates: Vec::new(), values: Vec::new() }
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
                let coordinates = aligned(&mut self.coordinates, piece.points(), job.dimensions)?;
                self.integral.fill(&piece, &table, coordinates)?;
                let (dimensions, layout) = (job.dimensions as usize, options.layout);
                self.values.clear();
                integrand(
                    Block { coordinates, dimensions, layout, piece: &piece },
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

/// Room for a block that starts on a cache line, so that no vector store straddles two.
fn aligned<T: Value>(buffer: &mut Vec<T>, points: u64, dimensions: u64) -> Result<&mut [T]> {
    const LINE: usize = 64;
    let cells = usize::try_from(points.saturating_mul(dimensions)).unwrap_or(usize::MAX);
    let len = cells.saturating_add(LINE);
    if buffer.len() < len {
        buffer.clear();
        buffer.try_reserve_exact(len).map_err(|_| {
            error!(
                TooLarge,
                "a block must fit in memory", "{points} points of {dimensions} dimensions"
            )
        })?;
        buffer.resize(len, T::zeroed());
    }
    let skip = buffer.as_ptr().addr().wrapping_neg() % LINE / size_of::<T>();
    Ok(&mut buffer[skip..][..cells])
}
