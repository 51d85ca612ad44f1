//! Goodness of fit to distribution functions written from the densities.

use dicegrid::distributions::{AnyDistribution, Design};
use libm::{erfc, exp, expm1, log};

use crate::catalogue::{CONTINUOUS, any, assert_fits, corner, fits, floats, philox, sobol};

pub fn normal_cdf(z: f64) -> f64 {
    0.5 * erfc(-z / std::f64::consts::SQRT_2)
}

fn cdf(distribution: &AnyDistribution) -> Box<dyn Fn(f64) -> f64> {
    match (distribution.family().name, &floats(distribution)[..]) {
        ("uniform", &[a, b]) => Box::new(move |x| (x - a) / (b - a)),
        ("loguniform", &[a, b]) | ("powerlaw", &[a, b, 0.0]) => {
            Box::new(move |x| log(x / a) / log(b / a))
        }
        ("powerlaw", &[a, b, mu]) => {
            Box::new(move |x| expm1(-mu * log(x / a)) / expm1(-mu * log(b / a)))
        }
        ("triangular", &[a, m, b]) => Box::new(move |x| match x < m {
            true => (x - a) * (x - a) / ((b - a) * (m - a)),
            false => 1.0 - (b - x) * (b - x) / ((b - a) * (b - m)),
        }),
        ("normal", &[mean, sd]) => Box::new(move |x| normal_cdf((x - mean) / sd)),
        ("lognormal", &[mu, sigma]) => Box::new(move |x| normal_cdf((log(x) - mu) / sigma)),
        ("exponential", &[rate]) => Box::new(move |x| 1.0 - exp(-rate * x)),
        ("truncatednormal", &[mean, sd, a, b]) => {
            let tail = move |x: f64| normal_cdf((x - mean) / if a > mean { -sd } else { sd });
            let (first, last) = (tail(a), tail(b));
            Box::new(move |x| (tail(x) - first) / (last - first))
        }
        _ => panic!("{distribution} is not continuous"),
    }
}

/// Counts in 64 equal bins, of which the outer two are halved again and again, down to 2^-16.
pub fn histogram(uniforms: impl Iterator<Item = f64>) -> (Vec<u64>, Vec<f64>) {
    let tails = (7..=16).flat_map(|k| [libm::ldexp(1.0, -k), 1.0 - libm::ldexp(1.0, -k)]);
    let mut edges: Vec<f64> = (0..=64).map(|k| f64::from(k) / 64.0).chain(tails).collect();
    edges.sort_by(f64::total_cmp);
    let mut counts = vec![0; edges.len() - 1];
    for u in uniforms {
        counts[edges[1..edges.len() - 1].partition_point(|&edge| edge <= u)] += 1;
    }
    (counts, edges.windows(2).map(|pair| pair[1] - pair[0]).collect())
}

#[test]
fn samples_fit_to_their_tails() {
    for (seed, text) in (0..).zip(CONTINUOUS) {
        let (table, cdf) = (Design::new(philox(seed), any(text)), cdf(&any(text)));
        let wide = corner::<f64>(&table, 1 << 17, 8).into_iter();
        let (counts, probabilities) = histogram(wide.map(&cdf));
        assert_fits(text, &counts, &probabilities);
        let narrow = corner::<f32>(&table.with_source(philox(100 + seed)), 1 << 17, 8);
        assert_fits(text, &histogram(narrow.into_iter().map(|x| cdf(x.into()))).0, &probabilities);
    }
}

#[test]
fn the_test_notices_a_wrong_scale_and_a_missing_tail() {
    for (wrong, right) in
        [("normal(0,1.02)", "normal"), ("truncatednormal(0,1,-3.5,3.5)", "normal")]
    {
        let sample = corner::<f64>(&Design::new(philox(1), any(wrong)), 1 << 17, 8);
        let (counts, probabilities) = histogram(sample.into_iter().map(cdf(&any(right))));
        assert!(!fits(&counts, &probabilities), "{wrong}");
    }
}

#[test]
fn sobol_strata_survive_in_order() {
    let uniforms = corner::<f64>(&sobol(1), 4096, 3);
    for text in CONTINUOUS {
        let (values, cdf) =
            (corner::<f64>(&Design::new(sobol(1), any(text)), 4096, 3), cdf(&any(text)));
        for (x, u) in values.into_iter().zip(&uniforms) {
            assert!((cdf(x) - u).abs() < 1e-12, "{text} gives {x} at {u}");
        }
    }
}
