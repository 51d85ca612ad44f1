//! Running an integral on this thread.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::worker::Worker;
use super::{Block, Estimate, Integral, Piece, Step, Sums};
use crate::error::{Error, Result};
use crate::{AnyMethod, Cells, Value};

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
        let mut worker = Worker::new(self);
        self.rounds(sums, &mut progress, |sums, pieces, mut report, watcher| {
            let mut go_on = |points| {
                report.done += points;
                !watcher.cancels(report)
            };
            for piece in pieces {
                if !worker.add(piece, &table, &mut integrand, sums, &mut go_on)? {
                    break;
                }
            }
            Ok(())
        })
    }

    /// The sums over one piece, for [`Sums::merge`]: one worker's part of a job.
    ///
    /// # Errors
    /// As [`Integral::resume`].
    pub fn evaluate<T: Value, C: Cells<T>, E: From<Error>>(
        &self,
        piece: &Piece,
        table: impl Fn(AnyMethod) -> C,
        integrand: impl FnMut(Block<'_, T>, &mut Vec<f64>) -> Result<(), E>,
    ) -> Result<Sums, E> {
        piece.check()?;
        let mut sums = self.sums();
        Worker::new(self).add(piece, table, integrand, &mut sums, |_| true)?;
        Ok(sums)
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
