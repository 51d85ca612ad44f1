//! A row of distributions that differ only by a shift and a scale, such as normals with a mean and
//! a deviation for each column.
//!
//! Other lists are made a column at a time and then transposed. These need neither step: one fill
//! makes the standard distribution, and a pass along each row moves the values.

use alloc::vec::Vec;

use bytemuck::cast_slice_mut;

use super::continuous::{Scalable, Scaling};
use super::{Exponential, Marginal, Normal, Uniform};
use crate::math::Float;
use crate::methods::DynMethod;
use crate::simd::dispatch;
use crate::table::tiles::for_parts;
use crate::{Layout, Region, Span, Value, Word};

/// Shorter rows fill too little of a vector, and are cheap to transpose.
const SHORTEST_ROW: usize = 16;
/// Large enough for the method to reach its speed, and small enough to stay in cache.
const PART: u64 = 1 << 16;

#[derive(Debug)]
pub(super) struct Scaled {
    standard: Marginal,
    narrow: Terms<f32>,
    wide: Terms<f64>,
}

impl Scaled {
    /// `None` unless the list is long, and all of one [`Scalable`] type.
    pub(super) fn new(list: &[Marginal]) -> Option<Self> {
        fn all<D: Scalable + Into<Marginal>>(
            list: &[Marginal],
        ) -> Option<(Marginal, Vec<Scaling>)> {
            let scalings = list.iter().map(|marginal| marginal.downcast().map(D::scaling));
            scalings.collect::<Option<_>>().map(|scalings| (D::standard().into(), scalings))
        }
        if list.len() < SHORTEST_ROW {
            return None;
        }
        let (standard, scalings) = all::<Normal>(list)
            .or_else(|| all::<Uniform>(list))
            .or_else(|| all::<Exponential>(list))?;
        Some(Self { standard, narrow: Terms::new(&scalings), wide: Terms::new(&scalings) })
    }

    /// Whether a region's buffer holds rows that are long enough.
    pub(super) fn suits(region: Region) -> bool {
        region.straightened().layout == Layout::RowMajor
            && region.columns.len() >= SHORTEST_ROW as u64
    }

    /// Writes a region that it [suits](Self::suits). The list lies on `columns`, and `T` is a float.
    pub(super) fn read_region<T: Value>(
        &self,
        source: &dyn DynMethod,
        columns: Span,
        region: Region,
        out: &mut [T],
    ) {
        let standard = self.standard.reader::<T>().expect("the region has been checked");
        for_parts(region, out, PART, |part, out| {
            standard.read_region(source, part, out);
            let within = part.columns.within(columns);
            match T::Word::HAS_LOW {
                true => self.wide.apply(within, cast_slice_mut(out)),
                false => self.narrow.apply(within, cast_slice_mut(out)),
            }
        });
    }
}

/// The columns' shifts, scales, lowest values and highest values.
#[derive(Debug)]
struct Terms<F>([Vec<F>; 4]);

impl<F: Float> Terms<F> {
    fn new(scalings: &[Scaling]) -> Self {
        let terms = |Scaling { shift, scale, support }: &Scaling| {
            let [low, high] = support.ends();
            [F::of(*shift), F::of(*scale), low, high]
        };
        Self(core::array::from_fn(|at| scalings.iter().map(|one| terms(one)[at]).collect()))
    }

    /// Moves standard values, in rows of these columns.
    fn apply(&self, columns: core::ops::Range<usize>, rows: &mut [F]) {
        let terms = self.0.each_ref().map(|terms| &terms[columns.clone()]);
        dispatch!(_ => for row in rows.chunks_mut(columns.len()) {
            move_row(terms, row);
        });
    }
}

#[inline(always)]
fn move_row<F: Float>([shifts, scales, lows, highs]: [&[F]; 4], row: &mut [F]) {
    let terms = shifts.iter().zip(scales).zip(lows).zip(highs);
    for (value, (((&shift, &scale), &low), &high)) in row.iter_mut().zip(terms) {
        *value = (shift + scale * *value).at_least(low).at_most(high);
    }
}
