//! Units of work.

use core::ops::Range;

use super::Options;
use crate::error::{Result, ensure};

/// The same rows of some replicates. Its points are in order of replicate, and then of row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The replicates.
    pub replicates: Range<u32>,
    /// The rows of each.
    pub rows: Range<u64>,
}

impl Piece {
    /// The number of points.
    pub fn points(&self) -> u64 {
        self.height().saturating_mul(self.replicates.len() as u64)
    }

    /// Cuts the piece, in order, into pieces of at most `points` points, and at least one.
    ///
    /// Rows are cut at multiples of a power of two, where fills are fastest and sums smallest.
    pub fn split(&self, points: u64) -> impl Iterator<Item = Self> + Send + use<> {
        let (Self { replicates, rows }, points) = (self.clone(), points.max(1));
        let together = points.checked_div(self.height()).unwrap_or(u64::MAX);
        let (last, mask) = (replicates.end, (1 << points.ilog2()) - 1);
        let group = together.clamp(1, u32::MAX.into()) as u32;
        replicates.step_by(group as usize).flat_map(move |first| {
            let mut rest = rows.clone();
            core::iter::from_fn(move || {
                let cut =
                    if together > 0 { u64::MAX } else { (rest.start | mask).saturating_add(1) };
                let rows = rest.start..cut.min(rest.end);
                rest.start = rows.end;
                let replicates = first..first.saturating_add(group).min(last);
                (!rows.is_empty()).then_some(Self { replicates, rows })
            })
        })
    }

    /// The first rows of the first replicate, its other rows, and the other replicates.
    pub(super) fn peel(&self, rows: u64) -> [Self; 3] {
        let (Range { start: first, end }, cut) =
            (self.replicates.clone(), self.rows.start + rows.min(self.height()));
        let second = end.min(first + 1);
        [
            Self { replicates: first..second, rows: self.rows.start..cut },
            Self { replicates: first..second, rows: cut..self.rows.end },
            Self { replicates: second..end, rows: self.rows.clone() },
        ]
    }

    /// The rows in each replicate.
    pub(super) fn height(&self) -> u64 {
        self.rows.end.saturating_sub(self.rows.start)
    }

    pub(super) fn check(&self) -> Result<()> {
        let Self { replicates, rows } = self;
        ensure!(
            replicates.start <= replicates.end && rows.start <= rows.end,
            Range,
            "a piece's ranges must not be reversed",
            "replicates {replicates:?}, rows {rows:?}"
        );
        ensure!(
            replicates.end <= Options::MAX_REPLICATES && rows.end <= Options::MAX_POINTS,
            Range,
            "a piece must lie within 65,536 replicates and 2^47 rows",
            "replicates {replicates:?}, rows {rows:?}"
        );
        Ok(())
    }
}
