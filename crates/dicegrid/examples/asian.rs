//! Prices a geometric Asian call on Brownian paths, and prints Sobol's gain over Philox.

use clap::Parser;
use dicegrid::integration::{Block, Integral, Options};
use dicegrid::paths::Brownian;
use dicegrid::{AnyMethod, Key, Philox, Sobol};
// Unlike the platform's functions, these give the same bits everywhere.
use libm::{erfc, exp, log};

const SPOT: f64 = 100.0;
const STRIKE: f64 = 100.0;
const RATE: f64 = 0.05;
const VOLATILITY: f64 = 0.2;
const MATURITY: f64 = 1.0;

/// Prices a geometric Asian call on Sobol and on Philox, beside its closed form.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Evenly spaced dates in the average
    #[arg(long, default_value_t = 64)]
    dates: u16,
    /// Paths in each of 16 replicates
    #[arg(long, default_value_t = 1 << 14)]
    paths: u64,
}

fn main() -> Result<(), String> {
    compare(&Arguments::parse()).map_err(|error| error.to_string())
}

fn compare(arguments: &Arguments) -> dicegrid::Result<()> {
    let dates = f64::from(arguments.dates);
    let times: Vec<f64> =
        (1..=arguments.dates).map(|date| MATURITY * f64::from(date) / dates).collect();
    let brownian = Brownian::new(&times)?;

    // The logarithm of the geometric average is this, plus the volatility times a path's average.
    let centre =
        log(SPOT) + (RATE - VOLATILITY * VOLATILITY / 2.0) * times.iter().sum::<f64>() / dates;
    let discount = exp(-RATE * MATURITY);
    let payoff = |path: &[f64]| {
        let average = exp(centre + VOLATILITY * path.iter().sum::<f64>() / dates);
        discount * (average - STRIKE).max(0.0)
    };

    let price = |name: &str, method: AnyMethod| -> dicegrid::Result<f64> {
        let integral = Integral::new(method, brownian.columns(), Options::fixed(arguments.paths))?;
        let estimate = integral.par_run(
            |table| brownian.paths(table),
            |block: Block, values| values.extend(block.rows().map(payoff)),
        )?;
        let price = estimate.outputs[0];
        println!("{name:<8}{:.6} ± {:.6} (95%)", price.value, price.half_width);
        Ok(price.standard_error)
    };
    let key = Key::new(arguments.seed);
    let gain = price("Philox", Philox::new(key).into())? / price("Sobol", Sobol::new(key).into())?;
    println!("{:<8}{:.6}", "Exact", discount * expected_payoff(centre, dates));
    println!(
        "Sobol's error is {gain:.0} times smaller: Philox needs {:.0} times the paths.",
        gain * gain
    );
    Ok(())
}

/// Black's formula, since the average is log-normal.
fn expected_payoff(centre: f64, dates: f64) -> f64 {
    let deviation =
        VOLATILITY * (MATURITY * (dates + 1.0) * (2.0 * dates + 1.0) / 6.0).sqrt() / dates;
    let normal_cdf = |z: f64| erfc(-z / std::f64::consts::SQRT_2) / 2.0;
    let d = (centre - log(STRIKE)) / deviation;
    exp(centre + deviation * deviation / 2.0) * normal_cdf(d + deviation) - STRIKE * normal_cdf(d)
}
