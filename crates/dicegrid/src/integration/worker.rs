//! Evaluating a piece, a block at a time.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::node::FIRST_ROWS;
use super::{Block, Integral, Piece, Sums};
use crate::error::{Error, Result, error};
use crate::simd::aligned::AlignedVec;
use crate::{AnyMethod, Cells, Value};

/// One thread's memory, which every block reuses.
pub(super) struct Worker<'a, T> {
    integral: &'a Integral,
    /// The integrand's values at a point, once it has shown them.
    outputs: Option<usize>,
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
        let Integral { job, options, .. } = self.integral;
        self.outputs = self.outputs.or(sums.outputs());
        let trial = self.integral.split_trial(piece, self.outputs);
        for part in trial.as_ref().map_or(core::slice::from_ref(piece), |parts| parts) {
            for piece in self.integral.blocks(part, self.outputs) {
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
                self.outputs = sums.outputs();
                if !go_on(piece.points()) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// The start of the buffer, which grows if a block needs it to.
fn room<T: Value>(buffer: &mut AlignedVec<T>, points: u64, dimensions: u64) -> Result<&mut [T]> {
    let cells = usize::try_from(points.saturating_mul(dimensions)).unwrap_or(usize::MAX);
    if buffer.len() < cells {
        // Freed first, so that the two are never held together.
        *buffer = AlignedVec::EMPTY;
        // The block after the first few rows is a little shorter than those that follow it.
        let spare = (cells / 32).min(FIRST_ROWS as usize * dimensions as usize);
        *buffer = AlignedVec::try_zeroed(cells.saturating_add(spare)).ok_or_else(|| {
            error!(
                TooLarge,
                "a block must fit in memory", "{points} points of {dimensions} dimensions"
            )
        })?;
    }
    Ok(&mut buffer[..cells])
}
