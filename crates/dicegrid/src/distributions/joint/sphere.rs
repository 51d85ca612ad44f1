//! Directions in any dimension.

use alloc::vec;

use super::vectors::{Inputs, block_rows, check_columns};
use crate::error::{Result, ensure};
use crate::math::{Float, on_circle, on_sphere};
use crate::simd::aligned::AlignedVec;
use crate::simd::dispatch;
use crate::table::tiles::Tile;
use crate::{Cells, Method, Region, Span, Table};

/// A table whose row is a unit vector, uniform on the sphere, in `f32` or `f64`.
///
/// One and two dimensions use the source's column 0, and three use columns 0 and 1, by maps that
/// keep areas and so keep Sobol's strata. More normalise a normal from each column.
///
/// ```
/// use dicegrid::{Key, Sobol, Table, distributions::Sphere};
///
/// let mut directions = [0.0f32; 100 * 3];
/// Sphere::new(Sobol::new(Key::new(1)), 3)?.fill(0..100, 0..3, &mut directions)?;
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sphere<S> {
    source: S,
    directions: Directions,
}

/// The law of a [`Sphere`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Directions {
    pub(super) dimensions: usize,
}

impl<S: Method> Sphere<S> {
    /// Unit vectors with `dimensions` components, which are the table's columns.
    ///
    /// # Errors
    /// Unless there are from 1 to 2^24 dimensions.
    pub fn new(source: S, dimensions: usize) -> Result<Self> {
        Ok(Self { source, directions: Directions::new(dimensions)? })
    }

    /// The number of columns.
    pub fn dimensions(&self) -> usize {
        self.directions.dimensions
    }
}

impl<S> Table for Sphere<S> {}

impl<S: Method, F: Float> Cells<F> for Sphere<S> {
    fn check(&self, region: Region) -> Result<()> {
        self.directions.check(region.columns)?;
        self.source.check_limits(region, size_of::<F>())
    }

    fn read_region(&self, region: Region, out: &mut [F]) {
        self.directions.read_region(Inputs { method: &self.source, first: 0 }, region, out);
    }

    fn makes_whole_rows(&self) -> bool {
        true
    }
}

impl Directions {
    pub(crate) fn new(dimensions: usize) -> Result<Self> {
        ensure!(dimensions > 0, Parameter, "a sphere needs a dimension", "none");
        ensure!(
            dimensions <= 1 << 24,
            TooLarge,
            "a sphere has up to 2^24 dimensions",
            "{dimensions}"
        );
        Ok(Self { dimensions })
    }

    pub(super) fn inputs(self) -> usize {
        if self.dimensions > 3 { self.dimensions } else { self.dimensions.div_ceil(2) }
    }

    pub(super) fn check(self, columns: Span) -> Result<()> {
        check_columns(self.dimensions, columns)
    }

    pub(super) fn read_region<F: Float>(self, inputs: Inputs<'_>, region: Region, out: &mut [F]) {
        let dimensions = self.dimensions;
        if out.is_empty() {
            return;
        }
        let block = block_rows(dimensions, region);
        let mut buffer = AlignedVec::<F>::zeroed(dimensions * block);
        let mut squares = vec![0.0; if dimensions > 3 { block } else { 0 }];
        for rows in region.rows.chunks(block as u64) {
            let height = rows.len() as usize;
            let vectors = &mut buffer[..dimensions * height];
            if dimensions > 3 {
                inputs.normals(rows, vectors);
                normalise(vectors, &mut squares[..height]);
            } else {
                inputs.uniforms(rows, &mut vectors[..self.inputs() * height]);
                map_uniforms(vectors, height);
            }
            let wanted =
                Tile { values: vectors, stride: height }.skip(region.columns.start() as usize);
            wanted.place(rows, region.columns, region, out);
        }
    }
}

/// Turns the uniforms in the first of one to three columns into unit vectors.
fn map_uniforms<F: Float>(vectors: &mut [F], height: usize) {
    let (xs, rest) = vectors.split_at_mut(height);
    let (ys, zs) = rest.split_at_mut(height.min(rest.len()));
    dispatch!(_ => if ys.is_empty() {
        for x in xs {
            *x = F::of(if *x < F::of(0.5) { -1.0 } else { 1.0 });
        }
    } else if zs.is_empty() {
        for (x, y) in xs.iter_mut().zip(ys) {
            [*x, *y] = on_circle(*x);
        }
    } else {
        for ((x, y), z) in xs.iter_mut().zip(ys).zip(zs) {
            [*x, *y, *z] = on_sphere(*x, on_circle(*y));
        }
    });
}

/// Sums are in `f64`, so that long `f32` vectors have unit length too.
fn normalise<F: Float>(vectors: &mut [F], squares: &mut [f64]) {
    squares.fill(f64::MIN_POSITIVE);
    dispatch!(_ => {
        for column in vectors.chunks_exact(squares.len()) {
            for (sum, x) in squares.iter_mut().zip(column) {
                *sum += x.widen() * x.widen();
            }
        }
        for sum in &mut *squares {
            *sum = 1.0 / Float::sqrt(*sum);
        }
        for column in vectors.chunks_exact_mut(squares.len()) {
            for (x, &scale) in column.iter_mut().zip(&*squares) {
                *x = F::of(x.widen() * scale);
            }
        }
    });
}
