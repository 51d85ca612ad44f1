//! Running an integral on the threads of a Rayon pool.
//!
//! Threads take tasks in order, and a failure stops only the tasks after it. So the error that is
//! returned is the one that a single thread would have met first.

use alloc::vec::Vec;
use core::ops::ControlFlow;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::run::{keep_going, uncancelled};
use super::worker::Worker;
use super::{Block, Estimate, Integral, Progress, Sums};
use crate::error::{Error, Result};
use crate::{AnyMethod, Cells, Value};

/// Tasks for each thread in a round, so that the threads finish together.
const TASKS_PER_THREAD: u64 = 8;
/// The most blocks in a task: enough to make the locks rare.
const BLOCKS_PER_TASK: u64 = 64;

impl Integral {
    /// [`Integral::run`] on the threads of the current Rayon pool, with the same bits.
    ///
    /// # Errors
    /// As [`Integral::run`].
    pub fn par_run<T: Value, C: Cells<T>>(
        &self,
        table: impl Fn(AnyMethod) -> C + Sync,
        integrand: impl Fn(Block<'_, T>, &mut Vec<f64>) + Sync,
    ) -> Result<Estimate> {
        let integrand = |block: Block<'_, T>, values: &mut Vec<f64>| {
            integrand(block, values);
            Ok(())
        };
        self.par_resume(&mut self.sums(), table, integrand, keep_going).map(uncancelled)
    }

    /// [`Integral::resume`] on the threads of the current Rayon pool, with the same bits.
    /// `progress` is called by any of them, one at a time.
    ///
    /// # Errors
    /// As [`Integral::resume`].
    pub fn par_resume<T: Value, C: Cells<T>, E: From<Error> + Send>(
        &self,
        sums: &mut Sums,
        table: impl Fn(AnyMethod) -> C + Sync,
        integrand: impl Fn(Block<'_, T>, &mut Vec<f64>) -> Result<(), E> + Sync,
        mut progress: impl FnMut(Progress<'_>) -> ControlFlow<()> + Send,
    ) -> Result<Option<Estimate>, E> {
        let (threads, block_points) = (rayon::current_num_threads(), self.block_points(None));
        self.rounds(sums, &mut progress, |sums, pieces, report, watcher| {
            let even = (report.planned - report.done) / (TASKS_PER_THREAD * threads as u64);
            let task_points = even.min(block_points.saturating_mul(BLOCKS_PER_TASK));
            let tasks =
                Mutex::new((0..).zip(pieces.iter().flat_map(|piece| piece.split(task_points))));
            let (sums, watcher) = (Mutex::new(sums), Mutex::new(watcher));
            let (done, first_unwanted) = (AtomicU64::new(report.done), AtomicU64::new(u64::MAX));

            // Returns the task that failed, if one did.
            let work = |_| {
                let (mut worker, _guard) = (Worker::new(self), StopOnPanic(&first_unwanted));
                loop {
                    let wanted = |index| index < first_unwanted.load(Relaxed);
                    let (index, task) = lock(&tasks).next().filter(|&(index, _)| wanted(index))?;
                    let mut own = self.sums();
                    let evaluated = worker.add(&task, &table, &integrand, &mut own, |points| {
                        done.fetch_add(points, Relaxed);
                        if let Ok(mut watcher) = watcher.try_lock()
                            && watcher.cancels(Progress { done: done.load(Relaxed), ..report })
                        {
                            first_unwanted.store(0, Relaxed);
                        }
                        wanted(index)
                    });
                    let merged = lock(&sums).merge(own).map_err(E::from);
                    if let Err(error) = evaluated.and(merged) {
                        first_unwanted.fetch_min(index, Relaxed);
                        return Some((index, error));
                    }
                }
            };
            let failures = (0..threads).into_par_iter().with_max_len(1).filter_map(work);
            if let Some((_, error)) = failures.min_by_key(|&(index, _)| index) {
                return Err(error);
            }
            // The last block's report is skipped if another was being made.
            lock(&watcher).cancels(Progress { done: done.into_inner(), ..report });
            Ok(())
        })
    }
}

/// Rayon passes a panic on by itself, so poison adds nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps the other threads from finishing a long round after an integrand has panicked.
struct StopOnPanic<'a>(&'a AtomicU64);

impl Drop for StopOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.store(0, Relaxed);
        }
    }
}
