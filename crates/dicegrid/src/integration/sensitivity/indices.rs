//! From the means of the moments to Sobol' indices.

use alloc::vec::Vec;

use super::surrogate::Surrogate;
use crate::error::Result;
use crate::integration::{Estimate, Interval, Options, Status, stopping};

/// What a polynomial leaves over is spiky, and an unused input's moments are constant. Neither is a
/// reason for doubt while the guarded half-width is below this fraction of the output's variance.
const SLIGHT: f64 = 0.05;

/// Sobol' indices. Each estimate has one for each input, output after output of the model.
///
/// Those of a constant output are undefined: their intervals are NaN, with the status `Constant`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Indices {
    /// The fraction of the output's variance that the input causes alone.
    pub first: Estimate,
    /// The fraction in which the input has any part.
    pub total: Estimate,
    /// The points at which the model was evaluated, the pilot's included.
    pub evaluations: u64,
}

impl Indices {
    /// Whether every interval can be trusted, and meets the tolerance if there is one.
    pub fn converged(&self) -> bool {
        self.first.converged() && self.total.converged()
    }

    pub(super) fn new(
        mut moments: Estimate,
        surrogates: &[Surrogate],
        options: &Options,
        evaluations: u64,
    ) -> Result<Self> {
        let count = moments.outputs.len() / surrogates.len();
        let inputs = count / 2 - 1;
        let means: Vec<f64> = moments.outputs.iter().map(|interval| interval.value).collect();
        for (at, (interval, status)) in
            moments.outputs.iter().zip(&mut moments.statuses).enumerate()
        {
            let variance = surrogates[at / count].variance(&means[at - at % count..]);
            if variance.is_none_or(|variance| {
                *status == Status::Constant || interval.half_width < SLIGHT * variance
            }) {
                *status = Status::Fixed;
            }
        }
        let ratios = |skipped: usize| -> Result<Estimate> {
            let mut indices = moments.apply(|means| {
                let mut indices = Vec::with_capacity(surrogates.len() * inputs);
                for (surrogate, own) in surrogates.iter().zip(means.chunks_exact(count)) {
                    let variance = surrogate.variance(own).unwrap_or(f64::INFINITY);
                    indices.extend(own[skipped..][..inputs].iter().map(|part| part / variance));
                }
                indices
            })?;
            stopping::judge(&mut indices, options)?;
            for (output, (surrogate, own)) in
                surrogates.iter().zip(means.chunks_exact(count)).enumerate()
            {
                if surrogate.variance(own).is_none() {
                    (output * inputs..(output + 1) * inputs)
                        .for_each(|index| undefine(&mut indices, index));
                }
            }
            Ok(indices)
        };
        Ok(Self { first: ratios(2)?, total: ratios(2 + inputs)?, evaluations })
    }
}

fn undefine(indices: &mut Estimate, index: usize) {
    let nowhere = Interval { value: f64::NAN, standard_error: f64::NAN, ..indices.outputs[index] };
    indices.outputs[index] = nowhere.with_half_width(f64::NAN);
    indices.statuses[index] = Status::Constant;
    indices.status = indices.status.or_worse(Status::Constant);
}
