//! Householder's reflections, which turn any factors into Cholesky's in the variables' own order.
//!
//! Cholesky's method without pivoting is unstable for a singular matrix. Reflections keep the
//! covariance whatever its rank.

use alloc::{vec, vec::Vec};

use super::jacobi::dot;
use crate::math::Float;
use crate::simd::dispatch;

/// A variable brings no factor of its own if the earlier ones leave this fraction of its sd.
const EXPLAINED: f64 = 1.0 / (1u64 << 40) as f64;

/// One factor for each of `n` variables, which is 0 for those before it.
pub(super) fn triangulate(factors: &[Vec<f64>], n: usize) -> Vec<Vec<f64>> {
    let loadings = |variable: usize| Vec::from_iter(factors.iter().map(|factor| factor[variable]));
    let mut rows: Vec<Vec<f64>> = (0..n).map(loadings).collect();
    let (mut triangle, mut used) = (vec![vec![0.0; n]; n], 0);
    for (variable, factor) in triangle.iter_mut().enumerate() {
        let mut mirror = rows[variable][used..].to_vec();
        let rest = Float::sqrt(dot(&mirror, &mirror));
        if rest <= EXPLAINED * Float::sqrt(dot(&rows[variable], &rows[variable])) {
            continue;
        }
        let sign = 1.0f64.copysign(mirror[0]);
        mirror[0] += sign * rest;
        let half_square = rest * mirror[0].abs();
        dispatch!(_ => for (row, loading) in rows[variable..].iter_mut().zip(&mut factor[variable..]) {
            let fraction = dot(&row[used..], &mirror) / half_square;
            row[used..].iter_mut().zip(&mirror).for_each(|(entry, along)| *entry -= fraction * along);
            *loading = -sign * row[used];
        });
        used += 1;
    }
    triangle
}
