//! Prices a European call under Merton's jump diffusion, beside its closed form.
//!
//! R. C. Merton, Journal of Financial Economics 3 (1976). A row holds the motion at maturity, the
//! number of jumps, and one normal for their sizes, since n normal jumps add up to a normal.

use dicegrid::distributions::Law;
use dicegrid::integration::{Block, Integral, Options};
use dicegrid::{AnyMethod, Key, Method, Philox, Sobol};
// Unlike the platform's functions, these give the same bits everywhere.
use libm::{erfc, exp, log};

const SPOT: f64 = 100.0;
const STRIKE: f64 = 100.0;
const RATE: f64 = 0.05;
const VOLATILITY: f64 = 0.2;
const MATURITY: f64 = 1.0;
/// The jumps that are expected by maturity, and the mean and sd of the logarithm of each.
const JUMPS: f64 = 1.0;
const JUMP_MEAN: f64 = -0.1;
const JUMP_SD: f64 = 0.15;

/// The mean of the logarithm of the final price after some jumps. The drift pays for the jumps.
fn centre(jumps: f64) -> f64 {
    let growth = exp(JUMP_MEAN + JUMP_SD * JUMP_SD / 2.0) - 1.0;
    log(SPOT) + (RATE - VOLATILITY * VOLATILITY / 2.0) * MATURITY - JUMPS * growth
        + jumps * JUMP_MEAN
}

fn payoff(row: &[f64]) -> f64 {
    let (motion, jumps, size) = (row[0], row[1], row[2]);
    let price = exp(centre(jumps) + VOLATILITY * motion + JUMP_SD * jumps.sqrt() * size);
    exp(-RATE * MATURITY) * (price - STRIKE).max(0.0)
}

/// Black's formula for each number of jumps, weighted by its probability.
fn closed_form() -> f64 {
    let normal_cdf = |z: f64| erfc(-z / std::f64::consts::SQRT_2) / 2.0;
    let (mut probability, mut sum) = (exp(-JUMPS), 0.0);
    for jumps in (0..40).map(f64::from) {
        let sd = (VOLATILITY * VOLATILITY * MATURITY + jumps * JUMP_SD * JUMP_SD).sqrt();
        let (forward, d) = (exp(centre(jumps) + sd * sd / 2.0), (centre(jumps) - log(STRIKE)) / sd);
        sum += probability * (forward * normal_cdf(d + sd) - STRIKE * normal_cdf(d));
        probability *= JUMPS / (jumps + 1.0);
    }
    exp(-RATE * MATURITY) * sum
}

fn main() -> dicegrid::Result<()> {
    let law: Law = format!("[brownian([{MATURITY}]), poisson({JUMPS}), normal]").parse()?;
    let (key, exact) = (Key::new(1), closed_form());
    let methods: [(&str, AnyMethod); 2] =
        [("Philox", Philox::new(key).into()), ("Sobol", Sobol::new(key).into())];
    for (name, method) in methods {
        let estimate = Integral::new(method, 3, Options::fixed(1 << 16))?.par_run(
            |table| table.map(law.clone()),
            |block: Block, values| values.extend(block.rows().map(payoff)),
        )?;
        let price = &estimate.outputs[0];
        println!("{name:<8}{:.5} (95%: {:.5} to {:.5})", price.value, price.low, price.high);
        assert!((price.value - exact).abs() < 5.0 * price.standard_error);
    }
    println!("{:<8}{exact:.5}", "Exact");
    Ok(())
}
