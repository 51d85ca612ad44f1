//! Sobol' indices.

use std::f64::consts::PI;

use dicegrid::ErrorKind::{Buffer, NotFinite, Parameter, TooLarge};
use dicegrid::Layout;
use dicegrid::integration::{Block, Indices, Options, Sensitivity, Status};
use libm::{cos, expm1, pow, sin};

use crate::{assert_refused, each, methods};

fn study(method: usize, seed: u64, law: &str, dimensions: u64, options: Options) -> Sensitivity {
    Sensitivity::new(methods(seed)[method], dimensions, &law.parse().unwrap(), options).unwrap()
}

fn ishigami(x: &[f64]) -> f64 {
    let [a, b, c] = [0, 1, 2].map(|input| PI * (2.0 * x[input] - 1.0));
    sin(a) * (1.0 + 0.1 * c * c * c * c) + 7.0 * sin(b) * sin(b)
}

fn ishigamis_indices() -> Vec<f64> {
    let (a, b, both) =
        (pow(1.0 + pow(PI, 4.0) / 50.0, 2.0) / 2.0, 49.0 / 8.0, pow(PI, 8.0) * 8.0 / 22500.0);
    [a, b, 0.0, a + both, b, both].map(|part| part / (a + b + both)).into()
}

/// Of a product of independent factors with the mean 1 and these variances.
fn indices_of_product(variances: [f64; 3]) -> Vec<f64> {
    let square: f64 = variances.iter().map(|variance| 1.0 + variance).product();
    let parts = [variances, variances.map(|variance| variance * square / (1.0 + variance))];
    parts.concat().iter().map(|part| part / (square - 1.0)).collect()
}

#[test]
fn intervals_cover_smooth_unbounded_and_discontinuous_models() {
    type Model = fn(&[f64]) -> f64;
    let models: [(&str, Model, Vec<f64>); 3] = [
        ("uniform", ishigami, ishigamis_indices()),
        (
            "normal",
            |z| libm::exp(0.5 * z[0] + 0.25 * z[1]),
            indices_of_product([0.25, 0.0625, 0.0].map(expm1)),
        ),
        ("uniform", |x| f64::from(x[0] < 0.8 && x[1] < 0.4), indices_of_product([0.25, 1.5, 0.0])),
    ];
    for (model, (law, f, exact)) in models.into_iter().enumerate() {
        let (mut misleading, mut converged) = ([0; 6], 0);
        for seed in 0..200 {
            let indices =
                study(seed as usize % 2, seed, law, 3, Options::fixed(32)).run(each(f)).unwrap();
            let intervals = indices.first.outputs.iter().chain(&indices.total.outputs);
            for ((count, interval), &exact) in misleading.iter_mut().zip(intervals).zip(&exact) {
                *count += usize::from(!interval.contains(exact));
            }
            converged += usize::from(indices.converged());
        }
        assert!(
            misleading.iter().all(|&count| count <= 16) && converged == 200,
            "model {model}: {misleading:?}, {converged}"
        );
    }
}

#[test]
fn a_tolerance_is_met_with_the_same_bits_for_any_threads_blocks_and_layout() {
    let options = Options { points: 4, ..Options::absolute(1e-3) };
    let mut calls = 0;
    let counting = |block: Block, values: &mut Vec<f64>| {
        calls += block.points() as u64;
        each(ishigami)(block, values);
    };
    let indices = study(0, 7, "uniform", 3, options.clone()).run(counting).unwrap();
    assert_eq!((indices.first.status, indices.evaluations), (Status::Converged, calls));
    assert!(
        indices.first.points > 4
            && indices.total.outputs.iter().all(|index| index.half_width < 1e-3)
    );
    let other = Options { block_points: Some(7), layout: Layout::ColumnMajor, ..options };
    assert_eq!(study(0, 7, "uniform", 3, other).par_run(each(ishigami)), Ok(indices));
}

#[test]
fn an_offset_or_a_unit_changes_nothing_and_a_constant_has_no_indices() {
    let model = |block: Block, values: &mut Vec<f64>| {
        values.extend(block.rows().flat_map(|x| {
            let y = ishigami(x);
            [y + 1e6, 1e-200 * y, 0.1, sin(x[0]) * sin(x[0]) + cos(x[0]) * cos(x[0])]
        }));
    };
    let Indices { first, total, .. } =
        study(0, 7, "uniform", 3, Options::absolute(0.01)).run(model).unwrap();
    for (estimate, exact) in [first, total].iter().zip(ishigamis_indices().chunks(3)) {
        let (defined, undefined) = estimate.outputs.split_at(6);
        assert!(
            defined
                .iter()
                .zip(exact.repeat(2))
                .all(|(index, exact)| (index.value - exact).abs() < 1e-4)
        );
        assert!(undefined.iter().all(|index| index.value.is_nan()) && estimate.points == 1024);
        assert_eq!(estimate.statuses, [[Status::Converged; 6], [Status::Constant; 6]].concat());
    }
}

#[test]
fn bad_studies_are_refused() {
    for (law, dimensions, options, kind, words) in [
        ("sphere(3)", 3, Options::default(), Parameter, "independent inputs"),
        ("[normal]", 2, Options::default(), Parameter, "input 1"),
        ("normal", 0, Options::default(), Parameter, "1 dimension"),
        ("normal", u64::MAX, Options::default(), TooLarge, "1,024"),
        ("normal", 2, Options::relative(0.1), Parameter, "absolute"),
    ] {
        assert_refused(
            Sensitivity::new(methods(1)[0], dimensions, &law.parse().unwrap(), options),
            kind,
            words,
        );
    }
    let study = study(0, 7, "uniform", 2, Options::default());
    assert_refused(study.run(each(|x| (x[0] - 0.5).sqrt())), NotFinite, "NaN at [0.");
    assert_refused(study.run(|_, _| ()), Buffer, "0 values");
}
