//! Users' functions as tables.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use dicegrid::distributions::{AnyDistribution, Tabulated};
use libm::{erfc, log, pow, sqrt, tan};

use crate::catalogue::{corner, philox};
use crate::tabulated::{U, fixed, rising_uniforms};

type Function = fn(f64) -> f64;

fn uniforms() -> Vec<f64> {
    [rising_uniforms(), corner::<f64>(&philox(1), 20_000, 1)].concat()
}

#[test]
fn tables_follow_their_functions_and_survive_as_text() {
    let functions: [(Function, f64); 7] = [
        (|u| log(u / (1.0 - u)), 0.1),
        (|u| 2.0 - 3.0 * log(-log(u)), 0.1),
        (|u| if u < 0.5 { -1.0 / tan(PI * u) } else { 1.0 / tan(PI * (1.0 - u)) }, 0.1),
        (|u| pow(u, 15.0), 0.0),
        // A kink, an atom and a gap.
        (|u| if u < 0.3 { sqrt(0.3 * u) } else { 1.0 - sqrt(0.7 * (1.0 - u)) }, 0.0),
        (|u| log(u / (1.0 - u) / 2.0).max(0.0), 0.01),
        (|u| if u < 0.6 { u } else { 5.0 + u }, 0.0),
    ];
    let uniforms =
        [uniforms(), Vec::from_iter((-9..9).map(|at| 0.6 + f64::from(2 * at) * U))].concat();
    for (index, (function, floor)) in functions.into_iter().enumerate() {
        let table = Tabulated::from_quantile(function).unwrap();
        assert!(table.is_complete(), "{index}: {table:?}");
        let law = AnyDistribution::from(table);
        let values = fixed(&law, &uniforms);
        for (&u, found) in uniforms.iter().zip(&values) {
            let exact = function(u);
            let allowed = 1e-10 * exact.abs().max(floor);
            assert!((found - exact).abs() <= allowed, "{index} at {u:e}: {found:e} for {exact:e}");
        }
        let reread: AnyDistribution = law.to_string().parse().unwrap();
        assert!(reread == law && fixed(&reread, &uniforms) == values, "{index}");
    }
}

#[test]
fn a_far_mode_leaves_its_gap_empty() {
    let above = |z: f64| 0.5 * erfc(z * FRAC_1_SQRT_2);
    let cdf = move |x: f64| 0.75 * above(-x) + 0.25 * above(8.0 * (60.0 - x));
    let survival = move |x: f64| 0.75 * above(x) + 0.25 * above(8.0 * (x - 60.0));
    let line = f64::NEG_INFINITY..=f64::INFINITY;
    let tables = [
        Tabulated::from_cdf(cdf, line.clone()),
        Tabulated::from_cdf_and_survival(cdf, survival, line),
    ];
    for table in tables.map(Result::unwrap) {
        assert!(table.is_complete(), "{table:?}");
        let (law, step) = (table.into(), 1.0 / f64::from(1 << 20));
        let found = fixed(&law, &[0.75 - step, 0.75 + step]);
        assert!((found[0] / 4.704_640_924_642_726 - 1.0).abs() < 1e-10, "{found:?}");
        assert!((found[1] / 59.440583946918225 - 1.0).abs() < 1e-10, "{found:?}");
        let near = Vec::from_iter((-5000..5000).map(|at| 0.75 + f64::from(2 * at + 1) * U));
        assert!(fixed(&law, &near).iter().all(|x| !(9.0..58.0).contains(x)));
    }
}

#[test]
fn what_cannot_be_tabulated_is_called() {
    let functions: [Function; 5] = [
        |u| (u * 16_777_216.0).floor(),
        |u| f64::from(log(u / (1.0 - u)) as f32),
        |u| -log(u),
        |u| u + 1e-9 * (u.to_bits() % 1009) as f64,
        |u| if u > 0.999 { f64::INFINITY } else { 1.0 },
    ];
    let uniforms = uniforms();
    for (index, function) in functions.into_iter().enumerate() {
        let law = AnyDistribution::from(Tabulated::from_quantile(function).unwrap());
        assert!(
            !law.is_storable() && law.to_string().parse::<AnyDistribution>().is_err(),
            "{index}"
        );
        let exact = Vec::from_iter(uniforms.iter().map(|&u| function(u)));
        assert!(fixed(&law, &uniforms) == exact, "{index}");
    }
    assert!(Tabulated::from_quantile(|_| f64::NAN).is_err());
}

#[test]
fn steps_become_a_choice() {
    let geometric = |u: f64| (log(1.0 - u) / log(0.7)).floor();
    let law = AnyDistribution::of_integers(Tabulated::from_quantile(geometric).unwrap()).unwrap();
    assert_eq!(law.integer_bounds(), Some((0, geometric(1.0 - U) as i128)));
    let uniforms = uniforms();
    assert!(fixed(&law, &uniforms) == Vec::from_iter(uniforms.iter().map(|&u| geometric(u))));
}

#[test]
fn damaged_tables_are_refused() {
    let line: AnyDistribution = "tabulated([[0,0.5,8]],[[0,0.5,-8]])".parse().unwrap();
    assert_eq!(fixed(&line, &[U, 0.25, 0.5, 0.875]), [U, 0.25, 0.5, 0.875]);
    for lower in ["[]", "[[0.1,1]]", "[[0,1],[0,2]]", "[[0,1],[0.5,2]]", "[[0]]", "[[0,nan]]", "3"]
    {
        assert!(
            format!("tabulated({lower},[[0,1]])").parse::<AnyDistribution>().is_err(),
            "{lower}"
        );
    }
}
