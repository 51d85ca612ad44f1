//! Cutting work into tasks for workers, and into blocks for the integrand.
//!
//! The size of a block depends on the number of outputs, which only the integrand can tell. So the
//! first block is a small one.

use super::node::FIRST_ROWS;
use super::{Integral, Piece};
use crate::Layout;

/// The most tasks in a round, unless they would be smaller than a block.
const TASKS_PER_ROUND: u64 = 256;
/// The cells that stay in the second-level cache, beside the integrand's own.
const CACHED_CELLS: u64 = 1 << 15;
/// The most coordinates, and the most values, in a default block of more than one point.
const MOST_CELLS: u64 = 1 << 20;
/// The most points in a default block.
const MOST_POINTS: u64 = 1 << 14;
/// The columns that a cache holds even if all fall in one of its sets.
const CACHE_WAYS: u64 = 8;
/// The rows that one block of a pair takes from the other, and the least block that they are taken from.
const STAGGER: u64 = 16;
const LEAST_STAGGERED: u64 = 512;

impl Integral {
    /// Cuts the pieces of a [`Step`](super::Step) into tasks for any number of workers: a few
    /// hundred at most, of at least a block each. `outputs` is that of the [`Sums`](super::Sums).
    ///
    /// While it is unknown there may be just one small task, after which [`next`](Self::next) asks
    /// for the rest. The cuts ignore the workers, since the last bits of an integrand's matrix
    /// products may depend on the shape of its block.
    pub fn tasks<'a>(
        &'a self,
        pieces: &'a [Piece],
        outputs: Option<usize>,
    ) -> impl Iterator<Item = Piece> + 'a {
        let trial = pieces.first().and_then(|piece| self.split_trial(piece, outputs));
        let rest = if trial.is_some() { &[] } else { pieces };
        let even = pieces.iter().map(Piece::points).sum::<u64>() / TASKS_PER_ROUND;
        let block = self.block_points(outputs) << u32::from(self.is_staggered());
        let tasks =
            rest.iter().flat_map(move |piece| piece.split(even.max(piece.height().min(block))));
        trial.map(|[trial, ..]| trial).into_iter().chain(tasks)
    }

    /// Cuts a task into the blocks for which the integrand is called.
    pub fn blocks(
        &self,
        task: &Piece,
        outputs: Option<usize>,
    ) -> impl Iterator<Item = Piece> + Send + use<> {
        let (options, points) = (&self.options, self.block_points(outputs));
        // A column-major block of several replicates costs a copy, which only short ones repay.
        let most = if self.has_default_columns() {
            points.min(task.height().max(options.call_points))
        } else {
            points
        };
        let paired = self.is_staggered() && most >= LEAST_STAGGERED && task.height() > most;
        let single = 1 << most.ilog2();
        task.split(if paired { 2 * single } else { most }).flat_map(move |pair| {
            let Piece { replicates, rows } = pair.clone();
            let cut = if paired { rows.end.min(rows.start + single + STAGGER) } else { rows.end };
            let second = (cut < rows.end).then_some(Piece { replicates, rows: cut..rows.end });
            [Piece { rows: rows.start..cut, ..pair }].into_iter().chain(second)
        })
    }

    /// Whether blocks come in pairs, one a little longer than a power of two and one a little
    /// shorter. Otherwise their columns compete for one set of the cache, and a pass along each
    /// point, such as a cumulative sum, takes three times as long.
    fn is_staggered(&self) -> bool {
        self.has_default_columns() && self.job.dimensions > CACHE_WAYS
    }

    fn has_default_columns(&self) -> bool {
        self.options.layout == Layout::ColumnMajor && self.options.block_points.is_none()
    }

    /// The most points in a block of a pilot's batch, which is cut into a pair if it is long.
    #[cfg(feature = "auto")]
    pub(super) fn staggered(&self, points: u64) -> u64 {
        let is_long = self.is_staggered() && points >= 4 * LEAST_STAGGERED;
        if is_long { points / 2 + STAGGER } else { points }
    }

    /// The most points in a block.
    pub(super) fn block_points(&self, outputs: Option<usize>) -> u64 {
        let width = self.job.dimensions.max(outputs.unwrap_or(1) as u64);
        let cached = (CACHED_CELLS / width).min(MOST_POINTS);
        let default = cached.max(self.options.call_points).min(MOST_CELLS / width).max(1);
        self.options.block_points.unwrap_or(default)
    }

    /// If the number of outputs is needed and unknown: a few rows that show it, the other rows of
    /// their replicate, and the other replicates.
    pub(super) fn split_trial(&self, piece: &Piece, outputs: Option<usize>) -> Option<[Piece; 3]> {
        (outputs.is_none() && self.options.block_points.is_none()).then(|| piece.peel(FIRST_ROWS))
    }
}
