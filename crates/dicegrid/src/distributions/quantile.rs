//! Quantiles of given uniforms, with parameters that may differ for each.

use alloc::vec::Vec;

use super::{AnyDistribution, Family, Number};
use crate::error::{Result, ensure};
use crate::simd::dispatch;

/// Values whose parameters are laid side by side at once.
const CHUNK: usize = 1024;

/// A parameter of [`quantile`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values<'a> {
    /// The same for every uniform.
    One(f64),
    /// One for each uniform.
    Each(&'a [f64]),
}

/// Writes a [`Family`]'s quantile of each uniform. Counts come as whole floats.
///
/// The parameters are in the family's order, and those with defaults may be left out. If all are
/// [`Values::One`], a table's uniforms give that table's values. Otherwise the values are as
/// accurate. None depends on its neighbours.
///
/// ```
/// use dicegrid::distributions::{Values, quantile};
///
/// let mut counts = [0.0; 3];
/// quantile("poisson", &[0.5; 3], &[Values::Each(&[0.1, 10.0, 1e6])], &mut counts)?;
/// assert_eq!(counts, [0.0, 10.0, 1e6]);
/// # Ok::<(), dicegrid::Error>(())
/// ```
///
/// # Errors
/// If the name is unknown, the lengths differ, a uniform is outside 2^-53 to 1 - 2^-53, or a
/// parameter is invalid. The error gives its index, and `out` is then unspecified.
pub fn quantile(
    family: &str,
    uniforms: &[f64],
    parameters: &[Values<'_>],
    out: &mut [f64],
) -> Result<()> {
    let family = Family::named(family)?;
    let numbers_at = |index: usize| {
        Vec::from_iter(parameters.iter().map(|values| match *values {
            Values::One(value) => Number::Real(value),
            Values::Each(values) => Number::Real(values[index]),
        }))
    };
    if parameters.iter().all(|values| matches!(values, Values::One(_))) {
        return AnyDistribution::of(family, &numbers_at(0))?.quantiles(uniforms, out);
    }
    family.check_count(parameters.len())?;
    for values in parameters {
        if let Values::Each(values) = values {
            check_len("a parameter needs a value for each uniform", values.len(), uniforms)?;
        }
    }
    start(uniforms, out)?;

    let defaults = family.parameters.iter().skip(parameters.len()).filter_map(|one| one.default);
    let all: Vec<Values<'_>> =
        parameters.iter().copied().chain(defaults.map(Values::One)).collect();
    let repeated = Vec::from_iter(all.iter().map(|values| match *values {
        Values::One(value) => alloc::vec![value; CHUNK.min(out.len())],
        Values::Each(_) => Vec::new(),
    }));
    // Where only the location and the scale differ, one table serves every value.
    let standard = match (all[0], family.parameters.get(1)) {
        (Values::One(shape), Some(next)) if next.name == "location" => {
            Some(AnyDistribution::of(family, &[shape.into()])?)
        }
        _ => None,
    };
    for (first, values) in (0..).step_by(CHUNK).zip(out.chunks_mut(CHUNK)) {
        let columns =
            Vec::from_iter(all.iter().zip(&repeated).map(|(given, repeated)| match given {
                Values::One(_) => &repeated[..values.len()],
                Values::Each(given) => &given[first..][..values.len()],
            }));
        let is_valid = match &standard {
            Some(standard) => move_and_scale(standard, columns[1], columns[2], values),
            None => family.each.is_some_and(|each| each(&columns, values)),
        };
        if is_valid && all_hold(values, f64::is_finite) {
            continue;
        }
        // One at a time, which also finds the words for whatever was wrong.
        for (index, value) in (first..).zip(values) {
            AnyDistribution::of(family, &numbers_at(index))
                .and_then(|law| {
                    law.quantiles(&uniforms[index..=index], core::slice::from_mut(value))
                })
                .map_err(|error| error.at_index(index))?;
        }
    }
    Ok(())
}

fn move_and_scale(
    standard: &AnyDistribution,
    locations: &[f64],
    scales: &[f64],
    values: &mut [f64],
) -> bool {
    standard.marginal.at_uniforms(values);
    for (value, (location, scale)) in values.iter_mut().zip(locations.iter().zip(scales)) {
        *value = location + scale * *value;
    }
    all_hold(scales, |scale| scale >= f64::MIN_POSITIVE)
}

impl AnyDistribution {
    /// Writes the quantile of each uniform. A table's uniforms give that table's values.
    ///
    /// # Errors
    /// If the lengths differ, a uniform is outside 2^-53 to 1 - 2^-53, or the values are integers
    /// beyond 2^53.
    pub fn quantiles(&self, uniforms: &[f64], out: &mut [f64]) -> Result<()> {
        self.marginal.check::<f64>()?;
        start(uniforms, out)?;
        self.marginal.at_uniforms(out);
        Ok(())
    }
}

/// Copies the uniforms to the output, if they are valid.
fn start(uniforms: &[f64], out: &mut [f64]) -> Result<()> {
    const LEAST: f64 = f64::EPSILON / 2.0;
    check_len("the output needs a place for each uniform", out.len(), uniforms)?;
    let is_valid = |u: f64| (LEAST..=1.0 - LEAST).contains(&u);
    if !all_hold(uniforms, is_valid) {
        for (index, &u) in uniforms.iter().enumerate() {
            let rule = "a uniform must be from 2^-53 to 1 - 2^-53, as a table's are";
            ensure!(is_valid(u), Parameter, rule, "{u:?} at index {index}");
        }
    }
    out.copy_from_slice(uniforms);
    Ok(())
}

fn check_len(rule: &'static str, len: usize, uniforms: &[f64]) -> Result<()> {
    ensure!(len == uniforms.len(), Buffer, rule, "{len} for {}", uniforms.len());
    Ok(())
}

/// `all`, without the early exit that keeps it from vectorising.
fn all_hold(values: &[f64], test: impl Fn(f64) -> bool + Copy) -> bool {
    dispatch!(_ => values.iter().fold(true, |all, &value| all & test(value)))
}
