//! What Poisson's, the binomial and the negative binomial distributions share.
//!
//! A narrow one is a table of steps. A wide one needs none: an expansion about the normal or the
//! gamma names the count, and says when a uniform is too near a step to trust it. Those few uniforms
//! are settled by the distribution function itself.

mod each;
mod exact;
mod expansion;
mod waiting;

use alloc::{sync::Arc, vec::Vec};

pub(super) use each::each;
pub(super) use exact::Count;
use expansion::Expansion;
use waiting::Waiting;

use super::Distribution;
use super::cell::centre;
use super::discrete::Discrete;
use super::tabulated::{Lazy, Steps};
use crate::math::Float;
use crate::math::normal::{normal_quantile, normal_quantiles};
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;

/// The largest mean, or number of trials. The counts then stay below 2^53.
const LARGEST: f64 = 9e15;
const CHUNK: usize = 256;

/// A [`Count`] made ready for many cells. A clone shares its table.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    count: Count,
    /// The counts of the first and the last cell.
    bounds: [u64; 2],
    expansion: Expansion,
    /// For a wide distribution that is far from normal. It changes no value.
    waiting: Option<Waiting>,
    /// The steps from the first count on, for a narrow distribution. They change no value.
    table: Option<Arc<Lazy<Steps>>>,
}

impl PartialEq for Counts {
    fn eq(&self, other: &Self) -> bool {
        self.count == other.count
    }
}

impl Counts {
    pub(super) fn new(count: Count) -> Self {
        let (moments, expansion) = (count.moments(), Expansion::new(count.moments()));
        let bounds = [0, u64::MAX].map(|word| count.at(&expansion, centre::<f64>(word)) as u64);
        let singles = 8 + (bounds[1] - bounds[0]).min(1 << 20) as usize / 64;
        let table = moments.is_narrow().then(|| Lazy::after(singles).into());
        let waiting = if table.is_none() { Waiting::new(count) } else { None };
        Self { count, bounds, expansion, waiting, table }
    }

    #[inline]
    fn steps(&self, wanted: usize) -> Option<&Steps> {
        self.table.as_ref()?.get(wanted, || self.tabulate())
    }

    fn tabulate(&self) -> Steps {
        let (start, cumulative) = self.count.cumulative();
        let [first, last] = self.bounds.map(|count| (count - start) as usize);
        let cells = cumulative[first..last].iter().map(|&sum| exact::cells_within(sum));
        Steps::new(Vec::from_iter(cells.map(Steps::after_cells).chain([Steps::WHOLE])))
    }

    fn without_table(&self, uniforms: &mut [f64]) {
        let expansion = self.expansion;
        match self.waiting {
            Some(Waiting { ref gamma, scale }) => self.count.at_all(
                uniforms,
                &|values| Distribution::<f64>::at_uniforms(gamma, values),
                #[inline(always)]
                move |quantile| scale.count(quantile),
            ),
            None => self.count.at_all(
                uniforms,
                &normal_quantiles,
                #[inline(always)]
                move |z| expansion.count(z),
            ),
        }
    }

    /// The table knows the centres of the cells. Unless a step falls between the centres on either
    /// side of u, their count is its count too.
    #[inline]
    fn between_centres(&self, steps: &Steps, u: f64) -> f64 {
        let half_cells = u * (1u64 << 53) as f64;
        let below = (half_cells as i64 - 1) / 2;
        let above = below + i64::from((2 * below + 1) as f64 != half_cells);
        let index = steps.index((below as u64) << 12);
        let count = (self.bounds[0] + index) as i64 as f64;
        let is_same = steps.ends()[index as usize] > Steps::after_cells(above as u64);
        if is_same { count } else { self.count.settle(u, count) }
    }
}

impl Count {
    fn at(self, expansion: &Expansion, u: f64) -> f64 {
        let (guess, is_sure) = expansion.count(normal_quantile(u));
        if is_sure { guess } else { self.settle(u, guess) }
    }

    /// `variates` replaces uniforms by a smooth distribution's quantiles, and `round` gives the
    /// count at one of those and whether it is certain.
    fn at_all(
        self,
        uniforms: &mut [f64],
        variates: &dyn Fn(&mut [f64]),
        round: impl Fn(f64) -> (f64, bool) + Copy,
    ) {
        let Aligned(saved) = &mut Aligned([0.0; CHUNK]);
        for values in uniforms.chunks_mut(CHUNK) {
            saved[..values.len()].copy_from_slice(values);
            variates(values);
            let any_unsure = dispatch!(_ => {
                let (round, mut any_unsure) = (round, false);
                for value in &mut *values {
                    // A guess that is in doubt is marked by its sign.
                    let (guess, is_sure) = round(*value);
                    *value = if is_sure { guess } else { -guess.at_least(1.0) };
                    any_unsure |= !is_sure;
                }
                any_unsure
            });
            if any_unsure {
                for (value, &u) in values.iter_mut().zip(&*saved).filter(|(value, _)| **value < 0.0)
                {
                    *value = self.settle(u, -*value);
                }
            }
        }
    }
}

impl Discrete for Counts {
    fn bounds(&self) -> (i128, i128) {
        (self.bounds[0].into(), self.bounds[1].into())
    }

    #[inline]
    fn integer(&self, word: u64, _: &dyn Fn() -> u32) -> u64 {
        match self.steps(1) {
            Some(steps) => self.bounds[0] + steps.index(word),
            None => self.count.at(&self.expansion, centre::<f64>(word)) as u64,
        }
    }

    fn integers(&self, words: &mut [u64], _: &dyn Fn(&mut [u32])) {
        if let Some(steps) = self.steps(words.len()) {
            return steps.indices(words, self.bounds[0]);
        }
        dispatch!(_ => for word in &mut *words {
            *word = centre::<f64>(*word).to_bits();
        });
        self.without_table(bytemuck::cast_slice_mut(words));
        dispatch!(_ => for word in words {
            *word = whole(f64::from_bits(*word));
        });
    }

    fn at_uniforms(&self, values: &mut [f64]) {
        match self.steps(values.len()) {
            Some(steps) => values.iter_mut().for_each(|u| *u = self.between_centres(steps, *u)),
            None => self.without_table(values),
        }
    }
}

/// A count as an integer. A cast would not vectorise.
#[inline(always)]
fn whole(count: f64) -> u64 {
    const SHIFT: f64 = (1u64 << 52) as f64;
    if count < SHIFT {
        (count + SHIFT).to_bits() - SHIFT.to_bits()
    } else {
        count.to_bits() - (SHIFT.to_bits() - (1 << 52))
    }
}

/// Makes a newtype of [`Counts`] a distribution.
macro_rules! counts {
    ($type:ty) => {
        impl $crate::distributions::discrete::Discrete for $type {
            #[inline]
            fn bounds(&self) -> (i128, i128) {
                self.0.bounds()
            }

            #[inline]
            fn integer(&self, word: u64, further: &dyn Fn() -> u32) -> u64 {
                self.0.integer(word, further)
            }

            fn integers(&self, words: &mut [u64], further: &dyn Fn(&mut [u32])) {
                self.0.integers(words, further);
            }

            fn at_uniforms(&self, values: &mut [f64]) {
                self.0.at_uniforms(values);
            }
        }
        $crate::distributions::discrete::discrete!($type);
    };
}
pub(super) use counts;
