//! Paths in bulk.
//!
//! The normals of a few dozen paths are filled row after row. Then, a cache line of paths at a time,
//! they are transposed so that each lane holds a path, bridged, and transposed back.

use fearless_simd::{f32x16, f64x8, prelude::*};

use super::Brownian;
use super::bridge::Point;
use super::weights::Weights;
use crate::math::Float;
use crate::simd::aligned::{AlignedVec, LINE};
use crate::simd::dispatch;
use crate::{Cells, Layout, Region, Span};

/// Normals to fill at once: enough to pay for the fill's set-up.
const NORMALS: usize = 1 << 15;
/// The bytes of output that may be expected to be in cache.
const IN_CACHE: usize = 1 << 21;
/// Longer paths are made singly, to bound the working memory.
const LONGEST_IN_LANES: usize = 1 << 16;

/// [`build`] for one type, so that the kernels are compiled once, in this crate.
macro_rules! builder {
    ($name:ident, $float:ty, $vector:ident, $lanes:literal) => {
        fn $name(batch: Batch<'_, $float>, lanes: usize) {
            if lanes == 1 {
                return build::<$float, 1>(batch, |square| square);
            }
            dispatch!(simd => build(batch, #[inline(always)] |mut square: [[$float; $lanes]; $lanes]| {
                let mut vectors = [$vector::splat(simd, 0.0); $lanes];
                for (vector, line) in vectors.iter_mut().zip(&square) {
                    *vector = $vector::load_array_ref(simd, line);
                }
                for (line, vector) in square.iter_mut().zip(transpose(vectors)) {
                    vector.store_array(line);
                }
                square
            }));
        }
    };
}
builder!(build_narrow, f32, f32x16, 16);
builder!(build_wide, f64, f64x8, 8);

#[inline(always)]
fn transpose<S: Simd, V: SimdBase<S>, const N: usize>(mut vectors: [V; N]) -> [V; N] {
    for _ in 0..N.ilog2() {
        let pairs = vectors;
        for index in 0..N / 2 {
            (vectors[2 * index], vectors[2 * index + 1]) =
                pairs[index].interleave(pairs[N / 2 + index]);
        }
    }
    vectors
}

/// Some rows of a fill.
struct Batch<'a, T> {
    brownian: &'a Brownian,
    rows: Span,
    /// The rows' normals, with room after them for whole squares.
    normals: &'a [T],
    /// A line of lanes for each variate, with room for whole squares.
    variates: &'a mut [T],
    /// A line for each column, and then the origin's zeros, with room for whole squares.
    values: &'a mut [T],
    region: Region,
    out: &'a mut [T],
}

impl<'a, T: Float> Batch<'a, T> {
    /// Names the type that `T` is.
    fn cast<U: Float>(self) -> Batch<'a, U> {
        let Self { brownian, rows, normals, variates, values, region, out } = self;
        let [variates, values, out] = [variates, values, out].map(bytemuck::cast_slice_mut);
        let normals = bytemuck::cast_slice(normals);
        Batch { brownian, rows, normals, variates, values, region, out }
    }
}

pub(super) fn fill<T: Float>(
    brownian: &Brownian,
    source: &dyn Cells<T>,
    region: Region,
    out: &mut [T],
) {
    if out.is_empty() {
        return;
    }
    let (width, columns) = (brownian.variates() as usize, brownian.columns() as usize);
    let widest = LINE / size_of::<T>();
    let lanes = if region.rows.len() > 2 && columns <= LONGEST_IN_LANES { widest } else { 1 };
    let batch_rows = (NORMALS / width.max(1)).next_power_of_two().min(1024).max(lanes);
    let height = (region.rows.len().min(batch_rows as u64) as usize).next_multiple_of(lanes);

    let (variates_len, values_len) =
        ((width + lanes) * lanes, (columns + brownian.factors + lanes) * lanes);
    let mut memory = AlignedVec::<T>::zeroed(variates_len + values_len + height * width + widest);
    let (variates, rest) = memory.split_at_mut(variates_len);
    let (values, normals) = rest.split_at_mut(values_len);

    // The slow fill of normals hides the wait for an output that is not in cache.
    let through_output = size_of_val(out) > IN_CACHE
        && region.layout == Layout::RowMajor
        && region.columns.len() >= width as u64;
    let columns = Span::first(width as u64);
    for rows in region.rows.aligned_chunks(batch_rows as u64) {
        let part = Region { rows, columns, layout: Layout::RowMajor };
        let filled = &mut normals[..rows.len() as usize * width];
        if through_output {
            let lent =
                &mut out[region.offset(rows.start(), region.columns.start())..][..filled.len()];
            source.read_region(part, lent);
            filled.copy_from_slice(lent);
        } else {
            source.read_region(part, filled);
        }
        let batch = Batch { brownian, rows, normals, variates, values, region, out };
        if size_of::<T>() == 4 {
            build_narrow(batch.cast(), lanes)
        } else {
            build_wide(batch.cast(), lanes)
        }
    }
}

/// Makes and stores a batch's paths, `N` at a time.
#[inline(always)]
fn build<T: Float, const N: usize>(
    batch: Batch<'_, T>,
    transpose: impl Fn([[T; N]; N]) -> [[T; N]; N] + Copy,
) {
    let Batch { brownian, region, out, .. } = batch;
    let (variates, values) =
        (batch.variates.as_chunks_mut::<N>().0, batch.values.as_chunks_mut::<N>().0);
    let (width, kept) = (brownian.variates() as usize, region.columns.len() as usize);

    for rows in batch.rows.chunks(N as u64) {
        let normals = &batch.normals[rows.within(batch.rows).start * width..];
        for (first, lines) in (0..width).step_by(N).zip(variates.as_chunks_mut().0) {
            let mut square = [[T::zeroed(); N]; N];
            for (row, line) in square.iter_mut().enumerate() {
                line.copy_from_slice(&normals[row * width + first..][..N]);
            }
            *lines = transpose(square);
        }

        match (&brownian.weights, &brownian.mixing) {
            (Some(weights), _) => sum_components(brownian, weights, variates, values),
            (None, None) => bridge(
                &brownian.points,
                1,
                values,
                #[inline(always)]
                |point_index, _| variates[point_index],
            ),
            (None, Some(mixing)) => bridge(
                &brownian.points,
                brownian.factors,
                values,
                #[inline(always)]
                |point_index, factor| {
                    mixing.shock(
                        point_index,
                        factor,
                        #[inline(always)]
                        |column| variates[column],
                    )
                },
            ),
        }

        let values = &values[region.columns.start() as usize..];
        let out = &mut out[region.offset(rows.start(), region.columns.start())..];
        match region.layout {
            Layout::RowMajor => {
                store_rows(values, kept, &mut out[..rows.len() as usize * kept], transpose)
            }
            Layout::ColumnMajor => {
                for (column, line) in out.chunks_mut(region.rows.len() as usize).zip(values) {
                    store(line, &mut column[..rows.len() as usize]);
                }
            }
        }
    }
}

#[inline(always)]
fn sum_components<T: Float, const N: usize>(
    brownian: &Brownian,
    weights: &Weights,
    variates: &mut [[T; N]],
    values: &mut [[T; N]],
) {
    let (factors, components) = (brownian.factors, brownian.points.len());
    if let Some(mixing) = &brownian.mixing {
        // A factor takes nothing from later variates, so those may already be shocks.
        for line in (0..components * factors).rev() {
            variates[line] = mixing.shock(
                line / factors,
                line % factors,
                #[inline(always)]
                |column| variates[column],
            );
        }
    }
    let positive = &mut values[(brownian.steps - components) * factors..];
    for factor in 0..factors {
        weights.apply(&variates[factor..], factors, &mut positive[factor..]);
    }
}

#[inline(always)]
fn bridge<T: Float, const N: usize>(
    points: &[Point],
    factors: usize,
    values: &mut [[T; N]],
    shock: impl Fn(usize, usize) -> [T; N],
) {
    for (point_index, point) in points.iter().enumerate() {
        for factor in 0..factors {
            let line = |at: u32| at as usize * factors + factor;
            values[line(point.at)] = point.value(
                values[line(point.left)],
                values[line(point.right)],
                shock(point_index, factor),
            );
        }
    }
}

/// Where `width` is not a multiple of `N`, the last group of columns writes past the end of each row.
/// So it goes first, and the start of the next row then overwrites the excess.
#[inline(always)]
fn store_rows<T: Float, const N: usize>(
    values: &[[T; N]],
    width: usize,
    out: &mut [T],
    transpose: impl Fn([[T; N]; N]) -> [[T; N]; N],
) {
    let squares = &values.as_chunks::<N>().0[..width.div_ceil(N)];
    for turn in 0..squares.len() {
        let index = turn.checked_sub(1).unwrap_or(squares.len() - 1);
        let (lines, out) = (transpose(squares[index]), &mut out[index * N..]);
        if out.len() >= (N - 1) * width + N {
            for (row, line) in lines.iter().enumerate() {
                out[row * width..][..N].copy_from_slice(line);
            }
        } else {
            for (start, line) in (0..out.len()).step_by(width).zip(lines) {
                store(&line, &mut out[start..]);
            }
        }
    }
}

/// As much of a line as fits.
#[inline(always)]
fn store<T: Copy, const N: usize>(line: &[T; N], out: &mut [T]) {
    match out.first_chunk_mut() {
        Some(whole) => *whole = *line,
        None => out.copy_from_slice(&line[..out.len()]),
    }
}
