//! Integrals over a box, as means over the unit cube.

use alloc::{vec, vec::Vec};
use core::cell::OnceCell;

use super::Block;
use super::integral::check_dimensions;
use crate::Layout;
use crate::error::{Result, ensure};
use crate::simd::dispatch;

/// A box, whose ends may be infinite.
///
/// An infinite axis is reached by a rational map, which puts half of the points within about 1 of
/// the finite end, or of 0. Shift and scale a variable whose mass lies far from there.
///
/// ```
/// use dicegrid::integration::{Block, Bounds, Integral, Options};
/// use dicegrid::{Key, Sobol};
///
/// let bounds = Bounds::new(&[(0.0, 3.0), (1.0, f64::INFINITY)])?;
/// let integrand = bounds.integrand(|block: Block, values| {
///     values.extend(block.rows().map(|x| x[0] / (x[1] * x[1] * x[1])))
/// });
/// let integral = Integral::new(Sobol::new(Key::new(7)), bounds.dimensions(), Options::default())?;
/// assert!(integral.run(|table| table, integrand)?.outputs[0].contains(2.25));
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    axes: Vec<(f64, f64)>,
    /// That of the finite axes.
    volume: f64,
}

impl Bounds {
    /// From the lower and the upper end of each axis.
    ///
    /// # Errors
    /// If there are no axes or too many, an axis is empty, or the volume does not fit an `f64`.
    pub fn new(axes: &[(f64, f64)]) -> Result<Self> {
        check_dimensions(axes.len() as u64)?;
        let mut volume = 1.0;
        for (axis, &(low, high)) in axes.iter().enumerate() {
            ensure!(
                low < high,
                Parameter,
                "bounds need low < high",
                "({low}, {high}) for axis {axis}"
            );
            volume *= if low.is_finite() && high.is_finite() { high - low } else { 1.0 };
        }
        ensure!(
            volume.is_normal(),
            Parameter,
            "the volume within the bounds must fit an f64",
            "{volume:e}"
        );
        Ok(Self { axes: axes.into(), volume })
    }

    /// The number of axes.
    pub fn dimensions(&self) -> u64 {
        self.axes.len() as u64
    }

    /// Turns an integrand on the box into one on the unit cube, whose mean is its integral.
    ///
    /// # Panics
    /// The result does, if a block has another number of dimensions.
    pub fn integrand<R>(
        &self,
        integrand: impl Fn(Block<'_>, &mut Vec<f64>) -> R,
    ) -> impl Fn(Block<'_>, &mut Vec<f64>) -> R {
        move |block, values| {
            assert_eq!(
                block.dimensions,
                self.axes.len(),
                "an integral needs the dimensions of its bounds"
            );
            let mut coordinates = block.coordinates.to_vec();
            let weights = self.map(&mut coordinates, block.layout);
            let result = integrand(
                Block { coordinates: &coordinates, transposed: &OnceCell::new(), ..block },
                values,
            );
            let outputs = (values.len() / weights.len()).max(1);
            for (values, weight) in values.chunks_mut(outputs).zip(weights) {
                values.iter_mut().for_each(|value| *value *= weight);
            }
            result
        }
    }

    /// Moves whole points from the unit cube into the box, and returns the factor by which each
    /// one's values must be multiplied.
    pub fn map(&self, coordinates: &mut [f64], layout: Layout) -> Vec<f64> {
        let mut weights = vec![self.volume; coordinates.len() / self.axes.len()];
        dispatch!(_ => match layout {
            Layout::RowMajor => {
                for (point, weight) in coordinates.chunks_exact_mut(self.axes.len()).zip(&mut weights) {
                    point.iter_mut().zip(&self.axes).for_each(|(u, &axis)| stretch(axis, u, weight));
                }
            }
            Layout::ColumnMajor => {
                for (column, &axis) in coordinates.chunks_exact_mut(weights.len().max(1)).zip(&self.axes) {
                    for (u, weight) in column.iter_mut().zip(&mut weights) {
                        stretch(axis, u, weight);
                    }
                }
            }
        });
        weights
    }
}

/// Maps one coordinate. An infinite axis multiplies the weight by the map's slope.
#[inline(always)]
fn stretch((low, high): (f64, f64), u: &mut f64, weight: &mut f64) {
    match (low.is_finite(), high.is_finite()) {
        (true, true) => *u = low + (high - low) * *u,
        (true, false) => {
            let upper = 1.0 / (1.0 - *u);
            (*u, *weight) = (low + *u * upper, *weight * (upper * upper));
        }
        (false, true) => {
            let lower = 1.0 / *u;
            (*u, *weight) = (high - (1.0 - *u) * lower, *weight * (lower * lower));
        }
        (false, false) => {
            let (lower, upper) = (1.0 / *u, 1.0 / (1.0 - *u));
            (*u, *weight) =
                (0.5 * (upper - lower), *weight * (0.5 * (upper * upper + lower * lower)));
        }
    }
}
