//! Which variates drive each of several correlated factors.

use alloc::vec::Vec;

use super::bridge::Point;
use crate::math::Float;
use crate::math::{Factors, sort_by_float};

/// Each point takes one variate for each factor of the covariance.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Mixing {
    rank: usize,
    /// For each factor, the weight of each component.
    loadings: Vec<f64>,
    /// For each point, the column of each component's variate.
    columns: Vec<u32>,
}

impl Mixing {
    /// Variates take the columns in order of the deviation that they cause, so a dominant
    /// component gets several points before a weak one gets its first.
    pub(super) fn new(components: &Factors, points: &[Point]) -> Self {
        let rank = components.rank();
        let length = |index| libm::sqrt(components.factor(index).iter().map(|x| x * x).sum());
        let lengths: Vec<f64> = (0..rank).map(length).collect();
        let mut order: Vec<u32> = (0..(points.len() * rank) as u32).collect();
        sort_by_float(&mut order, |&variate| {
            let (point, length) =
                (points[variate as usize / rank], lengths[variate as usize % rank]);
            let share = (point.deviation() / points[0].deviation())
                * (length / lengths[0].max(f64::MIN_POSITIVE));
            -f64::from((share as f32).to_bits())
        });
        let mut columns = alloc::vec![0; order.len()];
        for (column, variate) in (0..).zip(order) {
            columns[variate as usize] = column;
        }
        Self { rank, loadings: components.loadings(), columns }
    }

    /// Variates take the columns point after point, whatever their sizes.
    pub(super) fn in_order(components: &Factors, points: &[Point]) -> Self {
        let (rank, loadings) = (components.rank(), components.loadings());
        Self { rank, loadings, columns: (0..(points.len() * rank) as u32).collect() }
    }

    pub(super) fn variates(&self) -> usize {
        self.columns.len()
    }

    /// One factor's weighted sum of the variates of the point at an index, on `N` paths.
    #[inline(always)]
    pub(super) fn shock<T: Float, const N: usize>(
        &self,
        point_index: usize,
        factor: usize,
        variate: impl Fn(usize) -> [T; N],
    ) -> [T; N] {
        let loadings = &self.loadings[factor * self.rank..][..self.rank];
        let mut sum = [T::of(0.0); N];
        for (&column, &loading) in
            self.columns[point_index * self.rank..][..self.rank].iter().zip(loadings)
        {
            let variate = variate(column as usize);
            for lane in 0..N {
                sum[lane] = sum[lane] + T::of(loading) * variate[lane];
            }
        }
        sum
    }
}
