//! Intervals cover, errors fall as theory says, and known integrals come out.

use std::f64::consts::PI;

use dicegrid::distributions::{AnyDistribution, Design, Integer, MultivariateNormal, Normal};
use dicegrid::integration::{Block, Estimate, Integral, Interval, Options, Status};
use dicegrid::paths::Brownian;
use dicegrid::{AnyMethod, Method};
use libm::{atan, cos, erf, erfc, exp, sin};
use rayon::prelude::*;

use crate::{each, keep_going, methods, sobol};

const WEIGHTS: [f64; 4] = [1.5, 1.0, 0.75, 0.5];
const CENTRE: [f64; 4] = [0.3, 0.6, 0.45, 0.8];

/// Genz's four smooth families: oscillatory, product peak, corner peak and Gaussian.
fn genz(family: usize, x: &[f64]) -> f64 {
    let linear = || (0..4).map(|i| WEIGHTS[i] * x[i]).sum::<f64>();
    let squares = (0..4).map(|i| WEIGHTS[i] * (x[i] - CENTRE[i])).map(|d| d * d);
    match family {
        0 => cos(0.5 + linear()),
        1 => 1.0 / squares.map(|square| 1.0 + square).product::<f64>(),
        2 => 1.0 / [1.0 + 0.25 * linear(); 5].iter().product::<f64>(),
        _ => exp(-squares.sum::<f64>()),
    }
}

fn genz_integral(family: usize) -> f64 {
    let product =
        |f: &dyn Fn(f64, f64) -> f64| (0..4).map(|i| f(WEIGHTS[i], CENTRE[i])).product::<f64>();
    match family {
        0 => {
            cos(0.5 + WEIGHTS.iter().sum::<f64>() / 2.0) * product(&|a, _| sin(a / 2.0) / (a / 2.0))
        }
        1 => product(&|a, u| (atan(a * (1.0 - u)) + atan(a * u)) / a),
        2 => {
            let corner = |bits: u32| {
                let linear: f64 = (0..4).map(|i| WEIGHTS[i] * f64::from(bits >> i & 1)).sum();
                [1.0, -1.0][bits.count_ones() as usize % 2] / (1.0 + 0.25 * linear)
            };
            (0..16).map(corner).sum::<f64>() / (24.0 * product(&|a, _| 0.25 * a))
        }
        _ => product(&|a, u| PI.sqrt() / (2.0 * a) * (erf(a * (1.0 - u)) + erf(a * u))),
    }
}

/// How many of 1,000 seeds give an interval that holds the truth.
fn covered(method: usize, exact: f64, run: impl Fn(AnyMethod) -> Estimate + Sync) -> usize {
    let covers = |&seed: &u64| run(methods(seed)[method]).outputs[0].contains(exact);
    (0..1000).into_par_iter().filter(covers).count()
}

fn genz_estimate(method: AnyMethod, family: usize, options: &Options) -> Estimate {
    let integral = Integral::new(method, 4, options.clone()).unwrap();
    integral.run(|table| table, each(|x| genz(family, x))).unwrap()
}

#[test]
fn intervals_cover_genz_integrals_at_a_fixed_budget() {
    for (method, family) in (0..2).flat_map(|method| (0..4).map(move |family| (method, family))) {
        for (guards, expected) in [(false, 930..=970), (true, 950..=990)] {
            let run =
                |method| genz_estimate(method, family, &Options { guards, ..Options::fixed(256) });
            let covered = covered(method, genz_integral(family), run);
            assert!(expected.contains(&covered), "method {method}, family {family}: {covered}");
        }
    }
}

#[test]
fn intervals_cover_genz_integrals_when_stopping_on_a_tolerance() {
    for (method, tolerance) in [(0, 5e-4), (1, 1.5e-2)] {
        for family in 0..4 {
            let options = Options { points: 8, ..Options::relative(tolerance) };
            let covered = covered(method, genz_integral(family), |method| {
                let estimate = genz_estimate(method, family, &options);
                assert!(estimate.status == Status::Converged && estimate.points > 8);
                estimate
            });
            println!("method {method}, family {family}: {covered}");
            assert!(covered >= 930, "method {method}, family {family}: {covered}");
        }
    }
}

fn identity(block: Block, values: &mut Vec<f64>) {
    values.extend_from_slice(block.coordinates());
}

/// Points that were truncated, not centred, would share a bias that no replicate reveals.
#[test]
fn intervals_cover_the_mean_of_one_column() {
    let covered = covered(0, 0.5, |method| {
        let options = Options { replicates: 8, guards: false, ..Options::fixed(1 << 16) };
        Integral::new(method, 1, options).unwrap().run(|table| table, identity).unwrap()
    });
    assert!((930..=970).contains(&covered), "{covered}");
}

#[test]
fn the_error_on_the_identity_is_owens() {
    let options = |points| Options { replicates: 1024, ..Options::fixed(points) };
    let mut sums = sobol(1, options(1)).sums();
    for points in (0..=20).map(|power| 1u64 << power) {
        let integrand = |block: Block, values: &mut Vec<f64>| {
            identity(block, values);
            dicegrid::Result::<()>::Ok(())
        };
        let estimate =
            sobol(1, options(points)).par_resume(&mut sums, |table| table, integrand, keep_going);
        let mean = estimate.unwrap().unwrap().outputs[0];
        let (spread, bias, n) = (mean.standard_error, mean.value - 0.5, points as f64);
        let ratio = ((1023.0 * spread * spread + bias * bias) * 12.0 * n * n * n).sqrt();
        println!("{points} points: {ratio}");
        assert!((ratio - 1.0).abs() < 0.1, "{points} points: {ratio}");
    }
}

/// The integral of cos |x| exp(-|x|^2) is pi^(d/2) 1F1(d/2; 1/2; -1/4).
#[test]
fn keisters_integral() {
    for dimensions in [1, 3, 9, 25] {
        let half = dimensions as f64 / 2.0;
        let terms = (0..40).map(f64::from).scan(1.0, |term, k| {
            Some(std::mem::replace(term, *term * -0.25 * (half + k) / ((0.5 + k) * (1.0 + k))))
        });
        let scale = libm::pow(PI, half);
        let exact = scale * terms.sum::<f64>();
        let integrand = each(|z| scale * cos((z.iter().map(|z| z * z).sum::<f64>() / 2.0).sqrt()));
        let integral = sobol(dimensions, Options { confidence: 0.999, ..Options::relative(5e-4) });
        let estimate = integral.par_run(|table| table.map(Normal::STANDARD), integrand).unwrap();
        assert!(
            estimate.converged() && estimate.outputs[0].contains(exact),
            "{exact}: {estimate:?}"
        );
    }
}

/// Spot and strike 1, no interest, volatility 0.3. The logarithm of the average is normal.
#[test]
fn a_geometric_asian_option() {
    let (steps, sigma) = (32.0, 0.3);
    let times: Vec<f64> = (1..=32).map(|step| f64::from(step) / steps).collect();
    let mean = -sigma * sigma / 2.0 * (steps + 1.0) / (2.0 * steps);
    let deviation = sigma * ((steps + 1.0) * (2.0 * steps + 1.0) / 6.0f64).sqrt() / steps;
    let (cdf, d) = (|z: f64| erfc(-z / 2f64.sqrt()) / 2.0, mean / deviation);
    let exact = exp(mean + deviation * deviation / 2.0) * cdf(d + deviation) - cdf(d);

    let brownian = Brownian::new(&times).unwrap();
    let payoff = each(|path| (exp(mean + sigma * path.iter().sum::<f64>() / steps) - 1.0).max(0.0));
    let [quasi, plain] = methods(1).map(|method| {
        let integral =
            Integral::new(method, 32, Options { confidence: 0.999, ..Options::fixed(4096) });
        integral.unwrap().run(|table| brownian.paths(table), payoff).unwrap().outputs[0]
    });
    assert!(quasi.contains(exact) && plain.contains(exact), "{exact}: {quasi:?}, {plain:?}");
    assert!(plain.half_width > 20.0 * quasi.half_width);
}

#[test]
fn points_come_from_any_table() {
    let (method, integral) =
        (methods(1)[0], sobol(2, Options { confidence: 0.999, ..Options::fixed(4096) }));
    let product = each(|x| x[0] * x[1]);
    let columns =
        ["uniform(1,3)", "exponential(4)"].map(|text| text.parse::<AnyDistribution>().unwrap());
    let design = Design::per_column(method, columns).unwrap();
    let normal = MultivariateNormal::new(method, &[1.0, 2.0], &[1.0, 0.5, 0.5, 1.0]).unwrap();
    let die = Integer::new(1..=6).unwrap();
    let dice = |block: Block<u32>, values: &mut Vec<f64>| {
        values.extend(block.rows().map(|x| f64::from(x[0] * x[1])))
    };
    for (estimate, exact) in [
        (integral.run(|table| design.with_source(table), product), 0.5),
        (integral.run(|table| normal.with_source(table), product), 2.5),
        (integral.run(|table| table.map(die), dice), 12.25),
    ] {
        let mean = estimate.unwrap().outputs[0];
        assert!(mean.contains(exact) && mean.half_width < 0.01, "{exact}: {mean:?}");
    }
}

/// The quantiles are from mpmath's incomplete beta function, at 40 digits.
#[test]
fn the_unguarded_interval_is_students() {
    let confidences = [0.01, 0.5, 0.95, 0.9999, 0.999999999];
    #[rustfmt::skip]
    let quantiles = [
        (1, [0.015709255323664916, 1.0, 12.706204736174694, 6366.197671316637, 636619790.3724186]),
        (2, [0.014142842783549566, 0.816496580927726, 4.302652729749462, 99.99249984375004, 31622.77702514332]),
        (3, [0.013604054691036678, 0.7648923284043453, 3.1824463052837086, 28.000130010950006, 1301.637179562648]),
        (4, [0.013333827192320643, 0.7406970841126826, 2.7764451051977934, 15.544100581546113, 278.3097818922792]),
        (15, [0.012743988929604001, 0.6911969489584898, 2.131449545559775, 5.239088211754155, 13.344105734308084]),
        (31, [0.012634953111463001, 0.6824863060025722, 2.039513446396408, 4.460989140783982, 8.612222921294077]),
        (100, [0.012564846813161355, 0.6769510430114715, 1.9839715185235518, 4.053336701201548, 6.745962981421433]),
        (1001, [0.012536600627659482, 0.6747349193584471, 1.9623367052808796, 3.9063279440312932, 6.168370804984593]),
        (65535, [0.012533517327792653, 0.6744934937856001, 1.9600001837358951, 3.8908313949766073, 6.110303517861486]),
    ];
    for (freedom, quantiles) in quantiles {
        for (confidence, quantile) in confidences.into_iter().zip(quantiles) {
            let integral = sobol(
                1,
                Options { replicates: freedom + 1, confidence, guards: false, ..Options::fixed(1) },
            );
            let estimate = integral.run(|table| table, identity).unwrap();
            let mean = estimate.outputs[0];
            assert_eq!(Interval::student(&estimate.means[0], confidence), Ok(mean));
            let error = (mean.half_width / mean.standard_error / quantile - 1.0).abs();
            let bound = 2e-16 * f64::from(freedom + 3) / (1.0 - confidence);
            assert!(error < bound, "{freedom} degrees at {confidence}: {error}");
            assert_eq!(
                (mean.low, mean.high),
                (mean.value - mean.half_width, mean.value + mean.half_width)
            );
        }
    }
}

#[test]
fn error_bars_survive_tiny_and_huge_values() {
    let integrands: [fn(f64) -> f64; 3] =
        [|x| x, |x| x + f64::from(x < 0.5), |x| libm::pow(x, -0.4)];
    for f in integrands {
        let run = |scale| {
            sobol(1, Options::default())
                .run(|table| table, each(|x| scale * f(x[0])))
                .unwrap()
                .outputs[0]
        };
        for scale in [libm::exp2(-900.0), libm::exp2(900.0)] {
            assert_eq!(run(scale).half_width, scale * run(1.0).half_width);
        }
    }
}
