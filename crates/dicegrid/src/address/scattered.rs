//! Addresses that follow no pattern.

use core::ops::Range;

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
    #[inline(always)]
    pub(crate) fn new(rows: &'a [u64], columns: &'a [u64]) -> Self {
        debug_assert!(rows.len() == columns.len() && (1..=SCATTERED).contains(&rows.len()));
        Self { rows, columns }
    }

    /// The number of cells.
    #[inline(always)]
    #[expect(clippy::len_without_is_empty, reason = "there is always a cell")]
    pub fn len(self) -> usize {
        self.rows.len()
    }

    /// Guards an implementation of [`Cells::read_scattered`](crate::Cells::read_scattered).
    ///
    /// # Panics
    /// Unless the buffer has an element for each cell.
    #[inline]
    #[track_caller]
    pub fn assert_fits<T>(self, out: &[T]) {
        assert!(out.len() == self.len(), "the buffer needs one element for each cell");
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

/// Lists that give each of some elements `N` numbers, such as a row and a column. A list of one
/// number serves every element.
#[derive(Clone, Copy, Debug)]
pub struct Addresses<'a, const N: usize> {
    lists: [&'a [u64]; N],
    len: usize,
}

impl<'a, const N: usize> Addresses<'a, N> {
    /// The addresses of `len` elements.
    ///
    /// # Errors
    /// If a list has neither one number nor `len`.
    #[inline]
    pub fn new(lists: [&'a [u64]; N], len: usize) -> Result<Self> {
        ensure!(
            lists.iter().all(|list| list.len() == 1 || list.len() == len),
            Buffer,
            "a gather needs one row or one for each element, and likewise columns",
            "lists of {:?} for {len} elements",
            lists.map(<[u64]>::len)
        );
        Ok(Self { lists, len })
    }

    /// The numbers of one element.
    #[inline]
    pub fn at(self, element: usize) -> [u64; N] {
        self.lists.map(|list| list[element.min(list.len() - 1)])
    }

    /// The numbers of each element in turn.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = [u64; N]> + 'a {
        (0..self.len).map(move |element| self.at(element))
    }

    /// The lists of some of the elements.
    #[inline]
    pub fn lists(self, elements: Range<usize>) -> [&'a [u64]; N] {
        self.lists.map(|list| if list.len() == 1 { list } else { &list[elements.clone()] })
    }

    /// The longest ranges of elements that have the same numbers, in order.
    pub fn runs(self) -> impl Iterator<Item = Range<usize>> + 'a {
        let varies = self.lists.iter().any(|list| list.len() > 1);
        let run_from = move |start: usize| {
            let mut later = start + 1..if varies { self.len } else { 0 };
            let end = later.find(|&element| self.at(element) != self.at(start));
            (start < self.len).then(|| start..end.unwrap_or(self.len))
        };
        core::iter::successors(run_from(0), move |run| run_from(run.end))
    }
}

impl Addresses<'_, 2> {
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

    /// Calls `job` on parts of the list, each with its part of `out`.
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
