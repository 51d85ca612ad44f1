//! Functions of several outputs.

use dicegrid::ErrorKind::{Mismatch, NotFinite};
use dicegrid::integration::{Block, Estimate, Integral, Options, Status};
use libm::{exp, pow};

use crate::{assert_refused, methods};

fn estimate<const N: usize>(method: usize, seed: u64, f: fn(&[f64]) -> [f64; N]) -> Estimate {
    let integral = Integral::new(methods(seed)[method], 2, Options::default()).unwrap();
    integral
        .run(|table| table, |block: Block, values| values.extend(block.rows().flat_map(f)))
        .unwrap()
}

#[test]
fn ratios_are_covered_through_steps_and_tails() {
    type Outputs = fn(&[f64]) -> [f64; 2];
    let cases: [(Outputs, f64); 3] = [
        (|x| [exp(x[0]), x[0] * exp(x[0])], 1.0 / (exp(1.0) - 1.0)),
        (|x| [1.0 + x[1], 0.01 * x[1] + f64::from(x[0] < 0.50001)], 0.50501 / 1.5),
        (|x| [1.0 + x[1], 1.0 / x[0].sqrt().sqrt()], 8.0 / 9.0),
    ];
    for (case, (f, exact)) in cases.into_iter().enumerate() {
        for method in 0..2 {
            let ratio = |seed| estimate(method, seed, f).apply(|m| [m[1] / m[0]]).unwrap();
            let covered = (0..300)
                .map(ratio)
                .filter(|r| r.converged() && r.outputs[0].contains(exact))
                .count();
            assert!(covered >= 279, "case {case}, method {method}: {covered}");
        }
    }
}

#[test]
fn a_linear_function_has_the_interval_of_the_same_function_of_the_values() {
    let all = estimate(1, 7, |x| [x[0], x[0] + 1e-3 * x[1], 1e-3 * x[1]]);
    let difference = all.apply(|m| [m[1] - m[0]]).unwrap();
    let (found, direct) = (difference.outputs[0], all.outputs[2]);
    assert!((found.half_width / direct.half_width - 1.0).abs() < 1e-6, "{found:?}, {direct:?}");
    assert!(difference.means[0].iter().zip(&all.means[2]).all(|(a, b)| (a - b).abs() < 1e-13));
}

#[test]
fn a_shared_tail_cancels() {
    let both = estimate(0, 7, |x| [pow(x[0], -0.4), pow(x[0], -0.4) + x[1]]);
    let difference = both.apply(|m| [m[1] - m[0]]).unwrap().outputs[0];
    assert!(difference.contains(0.5) && difference.half_width < both.outputs[0].half_width / 100.0);
}

#[test]
fn only_the_values_that_depend_on_a_doubtful_output_are_doubted() {
    let derived = estimate(0, 7, |x| [x[0], 0.0]).apply(|m| [2.0 * m[0], m[0] + m[1]]).unwrap();
    assert_eq!(
        (derived.statuses, derived.status),
        (vec![Status::Fixed, Status::Constant], Status::Constant)
    );
}

#[test]
fn functions_without_an_answer_are_refused() {
    let (estimate, mut calls) = (estimate(0, 7, |x| [x[0], 0.0]), 0);
    assert_refused(estimate.apply(|m| [1.0, m[0] / m[1]]), NotFinite, "inf as value 1");
    assert_refused(estimate.apply(|_| None), Mismatch, "at least 1");
    let growing = |_: &[f64]| {
        calls += 1;
        vec![0.0; calls]
    };
    assert_refused(estimate.apply(growing), Mismatch, "2 for 1");
}
