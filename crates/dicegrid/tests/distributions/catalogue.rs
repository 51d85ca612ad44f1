//! Distributions from their text, and ways to read whole tables.

use dicegrid::distributions::*;
use dicegrid::{AnyMethod, Cells, Key, Philox, Sobol, Value};

pub const CONTINUOUS: [&str; 16] = [
    "uniform(300,400)",
    "loguniform(0.001,1)",
    "triangular(1,2,5)",
    "triangular(0,0,1)",
    "normal(1,2)",
    "lognormal(1,0.5)",
    "truncatednormal(0,1,-2,3)",
    "truncatednormal(0,1,-100,100)",
    "truncatednormal(-8,1,0,1)",
    "truncatednormal(20,1,-inf,0)",
    "truncatednormal(-1,1,0,0.1)",
    "exponential(2)",
    "powerlaw(1,100,2)",
    "powerlaw(1,100,1e-15)",
    "powerlaw(1,100,0)",
    "powerlaw(1,100,-3)",
];

pub const TABULATED: [&str; 6] = [
    "gamma(2.5,3)",
    "gamma(0.15)",
    "beta(2,5)",
    "studentt(0.4,1,2)",
    "weibull(1.5)",
    "empirical(1.5,2)",
];

pub trait Both: Distribution<f32> + Distribution<f64> {}
impl<D: Distribution<f32> + Distribution<f64>> Both for D {}

pub fn any(text: &str) -> AnyDistribution {
    text.parse().unwrap()
}

pub fn floats(distribution: &AnyDistribution) -> Vec<f64> {
    distribution.parameters().iter().map(|number| number.to_f64()).collect()
}

/// The distribution from its own constructor.
pub fn typed(distribution: &AnyDistribution) -> Box<dyn Both> {
    match (distribution.family().name, &floats(distribution)[..]) {
        ("uniform", &[a, b]) => Box::new(Uniform::new(a, b).unwrap()),
        ("loguniform", &[a, b]) => Box::new(LogUniform::new(a, b).unwrap()),
        ("triangular", &[a, b, c]) => Box::new(Triangular::new(a, b, c).unwrap()),
        ("normal", &[a, b]) => Box::new(Normal::new(a, b).unwrap()),
        ("lognormal", &[a, b]) => Box::new(LogNormal::new(a, b).unwrap()),
        ("truncatednormal", &[a, b, c, d]) => Box::new(TruncatedNormal::new(a, b, c, d).unwrap()),
        ("exponential", &[a]) => Box::new(Exponential::new(a).unwrap()),
        ("powerlaw", &[a, b, c]) => Box::new(PowerLaw::new(a, b, c).unwrap()),
        ("gamma", &[a, b]) => Box::new(Gamma::new(a, b).unwrap()),
        ("beta", &[a, b]) => Box::new(Beta::new(a, b).unwrap()),
        ("studentt", &[a, b, c]) => Box::new(StudentT::new(a, b, c).unwrap()),
        ("weibull", &[a, b]) => Box::new(Weibull::new(a, b).unwrap()),
        ("empirical", samples) => Box::new(Empirical::new(samples).unwrap()),
        _ => panic!("{distribution} is not continuous"),
    }
}

/// The closed interval that holds a continuous distribution.
pub fn support(distribution: &AnyDistribution) -> (f64, f64) {
    match (distribution.family().name, &floats(distribution)[..]) {
        ("uniform", &[min, max]) => (min.next_up(), max.next_down()),
        ("loguniform" | "powerlaw", &[min, max, ..])
        | ("triangular", &[min, _, max])
        | ("truncatednormal", &[_, _, min, max]) => (min, max),
        ("lognormal", _) => (f64::MIN_POSITIVE, f64::MAX),
        ("exponential" | "gamma" | "weibull", _) => (0.0, f64::MAX),
        ("beta", _) => (0.0, 1.0),
        _ => (f64::MIN, f64::MAX),
    }
}

pub fn philox(seed: u64) -> AnyMethod {
    AnyMethod::Philox(Philox::new(Key::new(seed)))
}

pub fn sobol(seed: u64) -> AnyMethod {
    AnyMethod::Sobol(Sobol::new(Key::new(seed)))
}

/// The top left corner of a table, row after row.
pub fn corner<T: Value>(table: &dyn Cells<T>, rows: usize, columns: usize) -> Vec<T> {
    let mut out = vec![T::zeroed(); rows * columns];
    dicegrid::Table::fill(table, 0..rows as u64, 0..columns as u64, &mut out).unwrap();
    out
}

/// Fails if the counts are too far from these probabilities, at a level of about 1e-6.
pub fn assert_fits(what: &str, counts: &[u64], probabilities: &[f64]) {
    assert!(fits(counts, probabilities), "{what}: {counts:?}");
}

pub fn fits(counts: &[u64], probabilities: &[f64]) -> bool {
    let total = counts.iter().sum::<u64>() as f64;
    let terms = counts.iter().zip(probabilities).filter(|&(&count, &p)| count > 0 || p > 0.0);
    let terms: Vec<f64> =
        terms.map(|(&count, p)| libm::pow(count as f64 - total * p, 2.0) / (total * p)).collect();
    // Wilson and Hilferty's normal approximation to chi-squared.
    let freedom = terms.len() as f64 - 1.0;
    let variance = 2.0 / (9.0 * freedom);
    libm::cbrt(terms.iter().sum::<f64>() / freedom) < 1.0 - variance + 4.75 * variance.sqrt()
}
