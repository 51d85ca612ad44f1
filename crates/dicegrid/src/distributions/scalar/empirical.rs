//! Distributions over listed values.

use alloc::{sync::Arc, vec::Vec};

use super::{Categorical, Integer};
use crate::distributions::cell::{Bits, Cell};
use crate::distributions::continuous::continuous;
use crate::distributions::discrete::{Discrete, PART};
use crate::distributions::limits::ensure_reach;
use crate::distributions::{Marginal, Number};
use crate::error::{Result, ensure};
use crate::math::Float;

/// One of some samples, each as likely as the others, as in a bootstrap. A clone shares its storage.
///
/// The samples are sorted, so a higher cell never gives a lower one. Nothing is interpolated.
#[derive(Clone, Debug, PartialEq)]
pub struct Empirical {
    listed: Listed,
    reach: f64,
}

/// The bits of some values, and the distribution of the index of the one that is taken.
#[derive(Clone, Debug, PartialEq)]
struct Listed {
    values: Arc<[u64]>,
    index: Index,
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::distributions) enum Index {
    Equal(Integer),
    Weighted(Categorical),
}

impl Index {
    pub(in crate::distributions) fn new(len: usize, weights: Option<&[f64]>) -> Result<Self> {
        let rule = "a list of values or options needs 1 to 2^24 of them";
        ensure!((1..=Categorical::MAX_LEN).contains(&len), Parameter, rule, "{len}");
        let Some(weights) = weights else { return Integer::new(0..len).map(Self::Equal) };
        let count = weights.len();
        ensure!(count == len, Parameter, "each option needs one weight", "{count} for {len}");
        Categorical::new(weights).map(Self::Weighted)
    }

    pub(in crate::distributions) fn into_marginal(self) -> Marginal {
        match self {
            Self::Equal(index) => index.into(),
            Self::Weighted(index) => index.into(),
        }
    }

    /// The distribution of the numbers at this index: of integers, if all are written as such.
    pub(in crate::distributions) fn among(self, numbers: &[Number]) -> Result<Marginal> {
        let whole = |number: &Number| match *number {
            Number::Integer(integer) => Some(integer),
            Number::Real(_) => None,
        };
        let Some(integers) = numbers.iter().map(whole).collect::<Option<Vec<i128>>>() else {
            let reals: Vec<f64> = numbers.iter().map(|number| number.to_f64()).collect();
            return Empirical::in_order(&reals, self).map(Into::into);
        };
        let wider = |(low, high): (i128, i128), &integer| (low.min(integer), high.max(integer));
        let bounds @ (low, high) = integers.iter().fold((i128::MAX, i128::MIN), wider);
        let fits = high <= if low < 0 { i64::MAX.into() } else { u64::MAX.into() };
        let rule = "listed integers must all fit i64 or all fit u64";
        ensure!(fits && low >= i64::MIN.into(), Parameter, rule, "{low} and {high}");
        let values = integers.iter().map(|&integer| integer as u64).collect();
        Ok(Marginal::discrete(ListedIntegers { listed: Listed { values, index: self }, bounds }))
    }

    fn get(&self) -> &dyn Discrete {
        match self {
            Self::Equal(index) => index,
            Self::Weighted(index) => index,
        }
    }
}

/// An index below 2^32 takes no further bits.
impl Listed {
    fn at(&self, word: u64) -> u64 {
        self.values[self.index.get().integer(word, &|| 0) as usize]
    }

    fn at_all(&self, words: &mut [u64]) {
        for words in words.chunks_mut(PART) {
            self.index.get().integers(words, &|_| {});
            words.iter_mut().for_each(|word| *word = self.values[*word as usize]);
        }
    }
}

impl Empirical {
    /// # Errors
    /// Unless there are 1 to 2^24 samples, all finite.
    pub fn new(samples: &[f64]) -> Result<Self> {
        let (index, mut sorted) = (Index::new(samples.len(), None)?, samples.to_vec());
        check_finite(samples.iter().copied())?;
        sorted.sort_unstable_by(f64::total_cmp);
        Self::in_order(&sorted, index)
    }

    /// [`Self::new`] for numbers that stay integers if they all are.
    pub(in crate::distributions) fn of_numbers(samples: &[Number]) -> Result<Marginal> {
        let (index, mut sorted) = (Index::new(samples.len(), None)?, samples.to_vec());
        check_finite(samples.iter().map(|sample| sample.to_f64()))?;
        sorted.sort_unstable_by(|a, b| match (a, b) {
            (Number::Integer(a), Number::Integer(b)) => a.cmp(b),
            _ => a.to_f64().total_cmp(&b.to_f64()),
        });
        index.among(&sorted)
    }

    fn in_order(values: &[f64], index: Index) -> Result<Self> {
        check_finite(values.iter().copied())?;
        let reach = values.iter().fold(0.0, |reach, value| value.abs().max(reach));
        let values = values.iter().map(|value| (value + 0.0).to_bits()).collect();
        Ok(Self { listed: Listed { values, index }, reach })
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        ensure_reach!(F, self.reach, "a listed value", "{:?}", self.reach);
        Ok(())
    }

    #[inline]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        F::of(f64::from_bits(self.listed.at(cell.wide_word())))
    }

    fn invert_all<F: Float>(&self, words: &mut [F::Word]) {
        if size_of::<F>() == 8 {
            return self.listed.at_all(bytemuck::cast_slice_mut(words));
        }
        let mut wide = [0; PART];
        for words in words.chunks_mut(PART) {
            let wide = &mut wide[..words.len()];
            wide.iter_mut()
                .zip(&*words)
                .for_each(|(wide, &word)| *wide = Bits::<F>(word).wide_word());
            self.listed.at_all(wide);
            for (word, &value) in words.iter_mut().zip(&*wide) {
                *word = bytemuck::cast(F::of(f64::from_bits(value)));
            }
        }
    }
}
continuous!(Empirical, invert_all);

fn check_finite(values: impl Iterator<Item = f64>) -> Result<()> {
    values.enumerate().try_for_each(|(index, value)| {
        let rule = "listed values must be finite";
        ensure!(value.is_finite(), Parameter, rule, "{value:?} at index {index}");
        Ok(())
    })
}

struct ListedIntegers {
    listed: Listed,
    bounds: (i128, i128),
}

impl Discrete for ListedIntegers {
    fn bounds(&self) -> (i128, i128) {
        self.bounds
    }

    fn integer(&self, word: u64, _: &dyn Fn() -> u32) -> u64 {
        self.listed.at(word)
    }

    fn integers(&self, words: &mut [u64], _: &dyn Fn(&mut [u32])) {
        self.listed.at_all(words);
    }
}
