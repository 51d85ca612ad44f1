//! A user's distribution of integers that has too many steps for a table.

use super::Tabulated;
use crate::Value;
use crate::distributions::Distribution;
use crate::distributions::discrete::Discrete;

/// Its values are whole, and no larger than `f64` holds exactly.
pub(crate) struct Integers(pub(crate) Tabulated);

fn bits(value: f64) -> u64 {
    let is_whole = value.abs() <= f64::EXACT.1 as f64 && value as i64 as f64 == value;
    assert!(is_whole, "a discrete quantile function must give integers up to 2^53, got {value:?}");
    value as i64 as u64
}

impl Discrete for Integers {
    fn bounds(&self) -> (i128, i128) {
        f64::EXACT
    }

    fn integer(&self, word: u64, _: &dyn Fn() -> u32) -> u64 {
        bits(self.0.quantile(word))
    }

    fn integers(&self, words: &mut [u64], _: &dyn Fn(&mut [u32])) {
        Distribution::<f64>::quantiles(&self.0, words);
        words.iter_mut().for_each(|word| *word = bits(f64::from_bits(*word)));
    }

    fn at_uniforms(&self, values: &mut [f64]) {
        Distribution::<f64>::at_uniforms(&self.0, values);
    }
}
