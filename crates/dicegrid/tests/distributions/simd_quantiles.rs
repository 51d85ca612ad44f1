//! `quantile`: it agrees with the tables, and no value depends on its neighbours.

use dicegrid::distributions::{Design, Values, quantile};

use crate::catalogue::{CONTINUOUS, TABULATED, any, corner, philox};
use crate::tabulated::{U, each, fixed};

#[test]
fn a_tables_uniforms_give_its_values() {
    let uniforms = corner::<f64>(&philox(1), 700, 1);
    let counts = ["poisson(3.5)", "poisson(1e9)", "binomial(90,0.8)", "negativebinomial(0.5,0.01)"];
    let others = ["integer(-5,9)", "bernoulli(0.3)", "categorical(1,2)", "empirical(0.5,3,2)"];
    for text in CONTINUOUS.into_iter().chain(TABULATED).chain(counts).chain(others) {
        let law = any(text);
        let values = corner::<f64>(&Design::new(philox(1), &law), 700, 1);
        assert_eq!(fixed(&law, &uniforms), values, "{text}");
        for (found, value) in each(&law, &uniforms).unwrap().into_iter().zip(values) {
            assert!((found - value).abs() <= 1e-12 * value.abs(), "{text}: {found} for {value}");
        }
    }
}

#[test]
fn a_uniform_between_cells_is_not_moved() {
    assert_eq!(fixed(&any("normal(3,2)"), &[0.5]), [3.0]);
    assert!((fixed(&any("exponential"), &[1.5 * U])[0] / U - 1.5).abs() < 1e-14);
    assert_eq!(fixed(&any("bernoulli"), &[0.5, 0.5 + U]), [0.0, 1.0]);
}

#[test]
fn a_t_may_move_and_scale_with_one_df() {
    let (uniforms, mut out) = ([0.1, 0.7], [0.0; 2]);
    let parameters = [Values::One(4.0), Values::Each(&[1.0, -3.0]), Values::One(2.0)];
    quantile("studentt", &uniforms, &parameters, &mut out).unwrap();
    assert_eq!(out[..1], fixed(&any("studentt(4,1,2)"), &uniforms[..1]));
    assert_eq!(out[1..], fixed(&any("studentt(4,-3,2)"), &uniforms[1..]));
}

#[test]
fn no_value_depends_on_its_neighbours() {
    let draws = corner::<f64>(&philox(2), 3, 1100);
    let [uniforms, sizes, p] = [0, 1, 2].map(|row| &draws[1100 * row..][..1100]);
    let sizes = Vec::from_iter(sizes.iter().map(|u| libm::pow(10.0, 6.0 * u - 2.0)));
    let trials = Vec::from_iter(sizes.iter().map(|size| size.floor()));
    for (family, columns) in [
        ("gamma", &[&sizes[..], p][..]),
        ("weibull", &[&sizes]),
        ("poisson", &[&sizes]),
        ("binomial", &[&trials, p]),
        ("negativebinomial", &[&sizes, p]),
    ] {
        let part = |range: std::ops::Range<usize>| {
            let values =
                Vec::from_iter(columns.iter().map(|all| Values::Each(&all[range.clone()])));
            let mut out = vec![0.0; range.len()];
            quantile(family, &uniforms[range], &values, &mut out).unwrap();
            out
        };
        assert_eq!(part(0..1100), Vec::from_iter((0..1100).flat_map(|at| part(at..at + 1))));
    }
}

#[test]
fn errors_give_the_value_and_its_index() {
    let error = |family, uniforms: &[f64], parameters: &[Values<'_>]| {
        quantile(family, uniforms, parameters, &mut [0.0; 2]).unwrap_err().to_string()
    };
    let (half, one) = ([0.5; 2], Values::One(1.0));
    for (found, words) in [
        (error("poisson", &half, &[Values::Each(&[1.0, -2.0])]), "mean = -2.0 at index 1"),
        (error("gamma", &half, &[one, Values::Each(&[f64::NAN, 1.0])]), "scale = NaN"),
        (error("normal", &half, &[one, Values::Each(&[1.0, -1.0])]), "sd = -1.0 at index 1"),
        (error("studentt", &[U; 2], &[Values::Each(&[1.0, 0.03125])]), "df = 0.03125"),
        (error("weibull", &[1.0 - U; 2], &[Values::Each(&[1.0, 1.0 / 256.0])]), "overflow"),
        (error("poisson", &[0.5, 1.0], &[one]), "1.0 at index 1"),
        (error("poisson", &[f64::NAN, 0.5], &[one]), "NaN at index 0"),
        (error("poisson", &half, &[Values::Each(&[1.0])]), "1 for 2"),
        (error("poisson", &[0.5], &[one]), "2 for 1"),
        (error("beta", &half, &[Values::Each(&half)]), "1 for beta(a,b)"),
    ] {
        assert!(found.contains(words), "{found}");
    }
}
