//! The table of a motion's paths.

use alloc::vec::Vec;

use super::Brownian;
use super::fill;
use crate::distributions::Normal;
use crate::math::Float;
use crate::{Cells, Mapped, Method, Region, Result, Span, Table};

impl Brownian {
    /// The table whose row `i` is the path made from the standard normals of the method's row `i`.
    pub fn paths<M: Method>(&self, method: M) -> Paths<'_, Mapped<M, Normal>> {
        self.driven_by(method.map(Normal::STANDARD))
    }

    /// [`Brownian::paths`] from any table of standard normals, such as a Latin hypercube's.
    pub fn driven_by<C>(&self, normals: C) -> Paths<'_, C> {
        Paths { brownian: self, normals }
    }
}

/// A table of `f32` or `f64` with a path in each row; see [`Brownian::paths`].
///
/// A fill makes whole paths, whichever columns it keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paths<'a, C> {
    brownian: &'a Brownian,
    normals: C,
}

impl<C> Table for Paths<'_, C> {}

impl<T: Float, C: Cells<T>> Cells<T> for Paths<'_, C> {
    fn check(&self, region: Region) -> Result<()> {
        self.brownian.check::<T>(region.columns)?;
        self.normals.check(Region { columns: Span::first(self.brownian.variates()), ..region })
    }

    /// Descends from the path's end. A point's neighbours are among its parent and the parent's.
    fn read_cell(&self, row: u64, column: u64) -> T {
        let brownian @ &Brownian { factors, .. } = self.brownian;
        let (step, factor) = (column as usize / factors, column as usize % factors);
        let mut known = [(brownian.steps as u32, [T::of(0.0)]); 3];
        let variate = |column: usize| [self.normals.read_cell(row, column as u64)];
        let shock = |point_index: usize| match &brownian.mixing {
            None => variate(point_index),
            Some(mixing) => mixing.shock(point_index, factor, variate),
        };
        if let Some(weights) = &brownian.weights {
            let positive = step.checked_sub(brownian.steps - brownian.points.len());
            return positive.map_or(T::of(0.0), |time| {
                weights.value(time, |point_index| shock(point_index)[0])
            });
        }
        for point_index in brownian.ancestry(step).collect::<Vec<_>>().into_iter().rev() {
            let (point, [left, parent, right]) = (&brownian.points[point_index], known);
            let (left, right) =
                if point.right == parent.0 { (left, parent) } else { (parent, right) };
            known = [left, (point.at, point.value(left.1, right.1, shock(point_index))), right];
        }
        known[1].1[0]
    }

    fn read_region(&self, region: Region, out: &mut [T]) {
        fill::fill(self.brownian, &self.normals, region, out);
    }

    fn makes_whole_rows(&self) -> bool {
        true
    }
}
