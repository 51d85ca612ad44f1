//! Cholesky's method, for a positive semidefinite matrix of correlations.
//!
//! Factors are found a panel at a time. The panel is then subtracted from the matrix while it is in
//! cache, and its pivots are dropped. Each entry still loses the factors in their order, so the size
//! of a panel changes no value.

use alloc::{borrow::ToOwned, vec, vec::Vec};

use crate::simd::dispatch;

/// Factors in a panel.
const PANEL: usize = 32;
/// Entries of a row that stay in registers while they lose a panel.
const GROUP: usize = 32;

/// Which of the remaining variables gives the next factor.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pivot {
    First,
    Largest,
}

/// The correlations that the factors so far leave between the variables that are not yet pivots.
struct Unexplained {
    variables: Vec<usize>,
    /// The lower triangle with the diagonal, row after row.
    triangle: Vec<f64>,
}

/// Where a row of a triangle starts.
fn row_start(row: usize) -> usize {
    row * (row + 1) / 2
}

/// The factors of `n` variables, from the lower triangle of their correlations, until no remaining
/// variance is above `negligible`. Fails with the position of an entry that they miss by more than
/// `tolerance`.
pub(super) fn factors(
    triangle: Vec<f64>,
    n: usize,
    pivot: Pivot,
    negligible: f64,
    tolerance: f64,
) -> Result<Vec<Vec<f64>>, (usize, usize)> {
    let (mut rest, mut factors) =
        (Unexplained { variables: (0..n).collect(), triangle }, Vec::new());
    loop {
        let (panel, open) = rest.panel(pivot, negligible);
        if panel.is_empty() {
            return rest.first_beyond(tolerance).map_or(Ok(factors), Err);
        }
        for loadings in &panel {
            let mut factor = vec![0.0; n];
            rest.variables.iter().zip(loadings).for_each(|(&at, &loading)| factor[at] = loading);
            factors.push(factor);
        }
        rest.explain(&panel, &open);
    }
}

impl Unexplained {
    fn entry(&self, i: usize, j: usize) -> f64 {
        self.triangle[row_start(i.max(j)) + i.min(j)]
    }

    /// The next factors, and the rows that are not their pivots.
    fn panel(&self, rule: Pivot, negligible: f64) -> (Vec<Vec<f64>>, Vec<usize>) {
        let len = self.variables.len();
        let (mut panel, mut open) = (Vec::new(), Vec::from_iter(0..len));
        let mut variances: Vec<f64> = (0..len).map(|i| self.entry(i, i)).collect();
        while panel.len() < PANEL
            && let Some(pivot) =
                (open.iter().copied().take(if rule == Pivot::First { 1 } else { len }))
                    .reduce(
                        |best, next| if variances[next] > variances[best] { next } else { best },
                    )
                    .filter(|&pivot| variances[pivot] > negligible)
        {
            let mut row: Vec<f64> = (0..len).map(|j| self.entry(pivot, j)).collect();
            subtract(&panel, pivot, &mut row);
            let (mut factor, sd) = (vec![0.0; len], libm::sqrt(variances[pivot]));
            for &j in &open {
                factor[j] = row[j] / sd;
                variances[j] -= factor[j] * factor[j];
            }
            panel.push(factor);
            open.retain(|&j| j != pivot);
        }
        (panel, open)
    }

    /// Subtracts a panel, and keeps only the `open` rows and columns.
    fn explain(&mut self, panel: &[Vec<f64>], open: &[usize]) {
        let mut row = Vec::new();
        for (kept, &i) in open.iter().enumerate() {
            self.triangle[row_start(i)..][..=i].clone_into(&mut row);
            subtract(panel, i, &mut row);
            for (entry, &j) in self.triangle[row_start(kept)..][..=kept].iter_mut().zip(open) {
                *entry = row[j];
            }
        }
        self.variables = open.iter().map(|&i| self.variables[i]).collect();
    }

    fn first_beyond(&self, tolerance: f64) -> Option<(usize, usize)> {
        self.variables.iter().enumerate().find_map(|(row, &i)| {
            let mut entries = self.triangle[row_start(row)..][..=row].iter();
            let column = entries.position(|rest| rest.is_nan() || rest.abs() > tolerance)?;
            Some((i, self.variables[column]))
        })
    }
}

/// Takes each factor's outer product in turn from the first entries of row `i`.
fn subtract(panel: &[Vec<f64>], i: usize, row: &mut [f64]) {
    #[inline(always)]
    fn from(entries: &mut [f64], first: usize, panel: &[Vec<f64>], i: usize) {
        for factor in panel {
            let (weight, loadings) = (factor[i], &factor[first..][..entries.len()]);
            for (entry, loading) in entries.iter_mut().zip(loadings) {
                *entry -= weight * loading;
            }
        }
    }
    let (groups, rest) = row.as_chunks_mut::<GROUP>();
    dispatch!(_ => {
        for (index, group) in groups.iter_mut().enumerate() {
            let mut entries = *group;
            from(&mut entries, index * GROUP, panel, i);
            *group = entries;
        }
        from(rest, groups.len() * GROUP, panel, i);
    });
}
