//! Addresses that follow no pattern.

use crate::error::{Result, ensure};
use crate::simd::dispatch;
use crate::{Layout, Region, Span};

/// The most cells in a [`Scattered`].
pub(crate) const SCATTERED: usize = 256;

/// From 1 to 256 cells of a [gather](crate::Table::gather): a row and a column for each.
///
/// A table that reads another at different addresses calls that one's `gather`.
#[derive(Clone, Copy, Debug)]
pub struct Scattered<'a> {
    rows: &'a [u64],
    columns: &'a [u64],
}

impl<'a> Scattered<'a> {
    /// The number of cells.
    #[inline(always)]
    #[expect(clippy::len_without_is_empty, reason = "there is always a cell")]
    pub fn len(self) -> usize {
        self.rows.len()
    }

    /// The row of each cell.
    #[inline(always)]
    pub fn rows(self) -> &'a [u64] {
        self.rows
    }

    /// The column of each cell.
    #[inline(always)]
    pub fn columns(self) -> &'a [u64] {
        &self.columns[..self.rows.len()]
    }

    /// The row and the column of each cell.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = (u64, u64)> + 'a {
        self.rows.iter().copied().zip(self.columns().iter().copied())
    }
}

/// The arguments of a gather, in which a single row or column stands for all.
#[derive(Clone, Copy)]
pub(crate) struct Addresses<'a> {
    lists: [&'a [u64]; 2],
    len: usize,
}

impl<'a> Addresses<'a> {
    #[inline]
    pub(crate) fn new(rows: &'a [u64], columns: &'a [u64], len: usize) -> Result<Self> {
        ensure!(
            [rows, columns].iter().all(|list| list.len() == 1 || list.len() == len),
            Buffer,
            "a gather needs one row or one for each element, and likewise columns",
            "{} rows and {} columns for {len} elements",
            rows.len(),
            columns.len()
        );
        Ok(Self { lists: [rows, columns], len })
    }

    /// The smallest region that holds the cells, unless there are none or no region is so large.
    pub(crate) fn bounds(self) -> Option<Region> {
        let [rows, columns] = self.lists.map(|list| {
            let (first, last) = dispatch!(_ => {
                list.iter().fold((u64::MAX, 0), |(first, last), &at| (at.min(first), at.max(last)))
            });
            Span::new(first..=last).ok().filter(|_| self.len > 0)
        });
        Some(Region { rows: rows?, columns: columns?, layout: Layout::RowMajor })
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = [u64; 2]> + 'a {
        (0..self.len).map(move |cell| self.lists.map(|list| list[cell.min(list.len() - 1)]))
    }

    /// Calls `job` on parts of the list, each with its share of `out`.
    pub(crate) fn for_parts<T>(self, out: &mut [T], job: &mut dyn FnMut(Scattered<'_>, &mut [T])) {
        let repeated = self.lists.map(|list| (list.len() < self.len).then(|| [list[0]; SCATTERED]));
        for (first, out) in (0..).step_by(SCATTERED).zip(out.chunks_mut(SCATTERED)) {
            let [rows, columns] = [0, 1].map(|axis| match &repeated[axis] {
                Some(repeated) => &repeated[..out.len()],
                None => &self.lists[axis][first..][..out.len()],
            });
            job(Scattered { rows, columns }, out);
        }
    }
}
