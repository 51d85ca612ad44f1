//! Two integrands with known integrals, each in 1, 2, 4, .. 32 dimensions.
//!
//! - Smooth: the product over j = 1, 2, .. of 1 + (3 x_j^2 - 1) / 2j. Its integral is 1.
//! - Discontinuous: 1 where the y_j = (x_j + 1/3) mod 1 average under 1/2. Its integral is 1/2.
//!   The shift keeps the jumps off the boundaries of the strata.

use crate::moments::{Moments, mean};

pub const DIMENSIONS: u64 = 32;

pub struct Outcome {
    pub integrand: &'static str,
    pub dimensions: u64,
    pub moments: Moments,
}

/// The errors of each integrand over replicates. `column(replicate, dimension, out)` gives points.
pub fn integrate(
    rows: usize,
    replicates: u64,
    mut column: impl FnMut(u64, u64, &mut [f64]),
) -> Vec<Outcome> {
    let mut errors = vec![[vec![], vec![]]; DIMENSIONS.ilog2() as usize + 1];
    let mut points = vec![0.0; rows];
    for replicate in 0..replicates {
        let (mut products, mut sums) = (vec![1.0; rows], vec![0.0; rows]);
        for j in 1..=DIMENSIONS {
            column(replicate, j - 1, &mut points);
            let weight = 0.5 / j as f64;
            for ((product, sum), &x) in products.iter_mut().zip(&mut sums).zip(&points) {
                *product *= 1.0 + (3.0 * x * x - 1.0) * weight;
                *sum += x + if x < 2.0 / 3.0 { -1.0 / 6.0 } else { -7.0 / 6.0 };
            }
            if j.is_power_of_two() {
                let [smooth, discontinuous] = &mut errors[j.ilog2() as usize];
                smooth.push(mean(products.iter().map(|product| product - 1.0)));
                discontinuous.push(mean(sums.iter().map(|&sum| f64::from(sum < 0.0) - 0.5)));
            }
        }
    }
    let outcomes = errors.iter().enumerate().flat_map(|(log, errors)| {
        ["smooth", "discontinuous"].into_iter().zip(errors).map(move |(integrand, errors)| {
            Outcome { integrand, dimensions: 1 << log, moments: Moments::of(errors) }
        })
    });
    outcomes.collect()
}
