//! Running an integral on this thread.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{Block, Estimate, Integral, Piece, Step, Sums};
use crate::error::{Error, Result, error};
use crate::{AnyMethod, Cells, Layout, Value};

/// How far a run has come. It is reported at the start of each round, and as blocks are finished.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The points evaluated, over all replicates.
    pub done: u64,
    /// What `done` will be at the end of this round. It doubles while a tolerance is not met.
    pub planned: u64,
    /// The estimate of the last round that this run finished.
    pub estimate: Option<&'a Estimate>,
}

impl Integral {
    /// Integrates on this thread. The integrand pushes its values for each point of a [`Block`].
    ///
    /// # Errors
    /// As [`Integral::fill`] and [`Sums::add`]: above all, if a value is NaN or infinite.
    pub fn run<T: Value, C: Cells<T>>(
        &self,
        table: impl Fn(AnyMethod) -> C,
        mut integrand: impl FnMut(Block<'_, T>, &mut Vec<f64>),
    ) -> Result<Estimate> {
        let integrand = |block: Block<'_, T>, values: &mut Vec<f64>| {
            integrand(block, values);
            Ok(())
        };
        self.resume(&mut self.sums(), table, integrand, keep_going).map(uncancelled)
    }

    /// [`Integral::run`] from some sums on, with an integrand that may fail, and with a callback
    /// that sees the progress and may cancel.
    ///
    /// A cancelled run returns [`Progress::estimate`]. However the run ends, `sums` holds the
    /// finished work, and resuming from it gives the bits of an unbroken run.
    ///
    /// # Errors
    /// The integrand's, unchanged, or those of [`Integral::run`] and [`Integral::next`].
    pub fn resume<T: Value, C: Cells<T>, E: From<Error>>(
        &self,
        sums: &mut Sums,
        table: impl Fn(AnyMethod) -> C,
        mut integrand: impl FnMut(Block<'_, T>, &mut Vec<f64>) -> Result<(), E>,
        mut progress: impl FnMut(Progress<'_>) -> ControlFlow<()>,
    ) -> Result<Option<Estimate>, E> {
        let mut buffers = Buffers::default();
        self.rounds(sums, &mut progress, |sums, pieces, mut report, watcher| {
            for block in pieces.iter().flat_map(|piece| self.blocks(piece)) {
                buffers.add_block(self, &block, &table, &mut integrand, sums)?;
                report.done += block.points();
                if watcher.cancels(report) {
                    break;
                }
            }
            Ok(())
        })
    }

    /// The sums over one piece, for [`Sums::merge`]: a worker's share of a job.
    ///
    /// # Errors
    /// As [`Integral::resume`].
    pub fn evaluate<T: Value, C: Cells<T>, E: From<Error>>(
        &self,
        piece: &Piece,
        table: impl Fn(AnyMethod) -> C,
        mut integrand: impl FnMut(Block<'_, T>, &mut Vec<f64>) -> Result<(), E>,
    ) -> Result<Sums, E> {
        piece.check()?;
        let (mut buffers, mut sums) = (Buffers::default(), self.sums());
        for block in self.blocks(piece) {
            buffers.add_block(self, &block, &table, &mut integrand, &mut sums)?;
        }
        Ok(sums)
    }

    /// The most points in a block. Wide blocks outgrow the cache, so that a fill has enough rows to
    /// pay for its set-up.
    pub(super) fn block_points(&self) -> u64 {
        let holding = |cells: u64| (cells / self.job.dimensions).max(1);
        self.options
            .block_points
            .unwrap_or(holding(1 << 15).clamp(256, 1 << 14).min(holding(1 << 20)))
    }

    pub(super) fn blocks(&self, piece: &Piece) -> impl Iterator<Item = Piece> + use<> {
        // A column-major block of several replicates costs a copy, which only short ones repay.
        let apart =
            self.options.layout == Layout::ColumnMajor && self.options.block_points.is_none();
        piece.split(self.block_points().min(if apart { piece.height().max(256) } else { u64::MAX }))
    }

    /// Has `work` add each round's pieces to the sums. It may stop early once `progress` says so.
    pub(super) fn rounds<P: FnMut(Progress<'_>) -> ControlFlow<()>, E: From<Error>>(
        &self,
        sums: &mut Sums,
        progress: &mut P,
        mut work: impl FnMut(&mut Sums, &[Piece], Progress<'_>, &mut Watcher<'_, P>) -> Result<(), E>,
    ) -> Result<Option<Estimate>, E> {
        let (mut watcher, mut latest) = (Watcher { progress, cancelled: false }, None);
        loop {
            let (pieces, estimate) = match self.next(sums)? {
                Step::Done(estimate) => return Ok(Some(estimate)),
                Step::Work { pieces, estimate } => (pieces, estimate),
            };
            latest = estimate.or(latest);
            let done = sums.points();
            let planned = done + pieces.iter().map(Piece::points).sum::<u64>();
            let report = Progress { done, planned, estimate: latest.as_ref() };
            if watcher.cancels(report) {
                return Ok(latest);
            }
            work(sums, &pieces, report, &mut watcher)?;
        }
    }
}

/// The progress callback, which is not called again once it has cancelled.
pub(super) struct Watcher<'a, P> {
    progress: &'a mut P,
    cancelled: bool,
}

impl<P: FnMut(Progress<'_>) -> ControlFlow<()>> Watcher<'_, P> {
    pub(super) fn cancels(&mut self, report: Progress<'_>) -> bool {
        self.cancelled = self.cancelled || (self.progress)(report).is_break();
        self.cancelled
    }
}

pub(super) fn keep_going(_: Progress<'_>) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn uncancelled(estimate: Option<Estimate>) -> Estimate {
    estimate.expect("only a cancelled run lacks an estimate")
}

/// One thread's memory, which every block reuses.
pub(super) struct Buffers<T> {
    coordinates: Vec<T>,
    values: Vec<f64>,
}

impl<T> Default for Buffers<T> {
    fn default() -> Self {
        Self { coordinates: Vec::new(), values: Vec::new() }
    }
}

impl<T: Value> Buffers<T> {
    pub(super) fn add_block<C: Cells<T>, E: From<Error>>(
        &mut self,
        integral: &Integral,
        piece: &Piece,
        table: impl Fn(AnyMethod) -> C,
        integrand: impl FnOnce(Block<'_, T>, &mut Vec<f64>) -> Result<(), E>,
        sums: &mut Sums,
    ) -> Result<(), E> {
        let (dimensions, layout) = (integral.job.dimensions, integral.options.layout);
        let coordinates = aligned(&mut self.coordinates, piece.points(), dimensions)?;
        integral.fill(piece, table, coordinates)?;
        self.values.clear();
        let block = Block { coordinates, dimensions: dimensions as usize, layout, piece };
        integrand(block, &mut self.values)?;
        Ok(sums.add(piece, &self.values)?)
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
