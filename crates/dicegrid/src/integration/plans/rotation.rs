//! Rotations of normal scores, which leave their law as it is.

use alloc::vec::Vec;

use fearless_simd::{f64x8, prelude::*};

use super::points::Points;
use crate::math::{Float, dot};
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;

/// Points that are turned together, in the first-level cache.
const TOGETHER: usize = 32;

/// A product of reflections, one for each axis that is given a direction.
///
/// Unlike a matrix, any list of them keeps lengths, and a few cost little in many dimensions.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub(super) struct Rotation {
    /// The normal vector of each mirror.
    pub(super) mirrors: Vec<Vec<f64>>,
}

impl Rotation {
    /// Lays the first axes along the directions, each without its part along the earlier ones.
    pub(super) fn along(directions: Vec<Vec<f64>>) -> Self {
        let mut rotation = Self::default();
        for direction in directions {
            let axis = rotation.mirrors.len();
            let mut point = Points::single(direction);
            let whole = dot(&point.coordinates, &point.coordinates);
            rotation.undo(&mut point);
            let mut mirror = point.coordinates;
            mirror[..axis].fill(0.0);
            let rest = dot(&mirror, &mirror);
            if axis + 1 < mirror.len() && rest > 1e-12 * whole && rest > f64::MIN_POSITIVE {
                mirror.iter_mut().for_each(|entry| *entry /= Float::sqrt(rest));
                mirror[axis] += 1f64.copysign(mirror[axis]);
                rotation.mirrors.push(mirror);
            }
        }
        rotation
    }

    /// From the rotated axes to the integrand's.
    pub(super) fn apply(&self, points: &mut Points) {
        reflect(self.mirrors.iter().rev().collect(), points);
    }

    pub(super) fn undo(&self, points: &mut Points) {
        reflect(self.mirrors.iter().collect(), points);
    }
}

/// Written in vectors, since the compiler would vectorise across the axes, with gathers.
fn reflect(mirrors: Vec<&Vec<f64>>, points: &mut Points) {
    let Some(axes) = mirrors.first().map(|mirror| mirror.len()) else { return };
    let squares = |mirror: &[f64]| mirror.iter().map(|entry| entry * entry).sum::<f64>();
    let factors: Vec<f64> = mirrors.iter().map(|mirror| 2.0 / squares(mirror)).collect();
    let len = points.len();
    let mut tile: Vec<_> = (0..axes).map(|_| Aligned([0.0; TOGETHER])).collect();
    dispatch!(simd => for first in (0..len).step_by(TOGETHER) {
        for (Aligned(lanes), axis) in tile.iter_mut().zip(points.axes()) {
            match axis[first..].first_chunk() {
                Some(whole) => *lanes = *whole,
                None => lanes[..len - first].copy_from_slice(&axis[first..]),
            }
        }
        // Each pass makes one reflection, and measures the heights above the next mirror.
        let mut steps = [f64x8::splat(simd, 0.0); TOGETHER / 8];
        for pass in 0..=mirrors.len() {
            let (this, next) = (pass.saturating_sub(1), pass.min(mirrors.len() - 1));
            let mut heights = [f64x8::splat(simd, 0.0); TOGETHER / 8];
            let entries = mirrors[this].iter().zip(mirrors[next]);
            for (Aligned(lanes), (&entry, &next_entry)) in tile.iter_mut().zip(entries) {
                for (index, lanes) in lanes.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    let moved = f64x8::load_array_ref(simd, lanes) - steps[index] * entry;
                    heights[index] += moved * next_entry;
                    *lanes = moved.to_array();
                }
            }
            for (step, height) in steps.iter_mut().zip(heights) {
                *step = height * factors[next];
            }
        }
        for (Aligned(lanes), axis) in tile.iter().zip(points.axes_mut()) {
            match axis[first..].first_chunk_mut() {
                Some(whole) => *whole = *lanes,
                None => axis[first..].copy_from_slice(&lanes[..len - first]),
            }
        }
    });
}
