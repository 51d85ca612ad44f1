//! Bad parameters get a clear error, and extreme ones an error or values in the support.

use dicegrid::distributions::*;
use dicegrid::{Method, Table};
use proptest::prelude::*;
use proptest::{collection::vec, sample::select};

use crate::catalogue::{any, corner, philox, support, typed};

#[track_caller]
fn assert_refused<T>(result: dicegrid::Result<T>, cause: &str) {
    let message = result.err().expect("an error").to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn errors_name_their_cause() {
    for (text, cause) in [
        ("powerlaw(8,2,1)", "power law needs finite 0 < min < max, got min = 8.0, max = 2.0"),
        ("powerlaw(-1,2,1)", "0 < min"),
        ("powerlaw(1,2,nan)", "mu = NaN"),
        ("uniform(1,1)", "min < max"),
        ("uniform(0,inf)", "finite width"),
        ("loguniform(0,1)", "0 < min"),
        ("triangular(0,2,1)", "min <= mode <= max"),
        ("normal(0,-1)", "sd >= 0"),
        ("normal(0,1e308)", "must not overflow, got mean = 0.0, sd = 1e308 for f64"),
        ("uniform(0,1e-320)", "width max - min must not underflow, got min = 0.0, max = 1e-320"),
        ("powerlaw(1e-200,1e200,0)", "ratio max / min below 8.98e307"),
        ("exponential(1e-320)", "must not overflow, got rate = 1e-320"),
        ("lognormal(0,100)", "708"),
        ("truncatednormal(0,1,2,2)", "min < max"),
        ("truncatednormal(0,1e-200,1,2)", "1e100 sd"),
        ("exponential(0)", "positive"),
        ("integer(3,3)", "high is excluded"),
        ("integer(0,2.5)", "whole"),
        ("integer(0,1e19)", "written as integers"),
        ("integer(-1,18446744073709551615)", "i64 or u64"),
        ("bernoulli(1.5)", "0 <= p <= 1"),
        ("categorical(1,-2)", "-2.0 at index 1"),
        ("categorical(0,0)", "positive weight"),
        ("categorical", "0 for categorical(weights...)"),
        ("normal(1,2,3)", "3 for normal(mean=0,sd=1)"),
        ("gauss(0,1)", "the names are uniform, loguniform"),
        ("normal(0,1", "name(a,b,...)"),
        ("normal(0,one)", "\"one\""),
        ("normal(sigma=2)", "\"sigma=2\"; the names are mean, sd"),
        ("normal(sd=1,sd=2)", "given once"),
        ("normal(0,mean=1)", "given once"),
        ("normal(mean=0,2)", "without names must come first"),
        ("normal(1,2,3,sd=4)", "given once"),
        ("loguniform(max=2)", "no min for loguniform(min,max)"),
        ("loguniform(min=2)", "1 for loguniform(min,max)"),
    ] {
        assert_refused(text.parse::<AnyDistribution>(), cause);
    }
    assert_refused(Integer::new(0..), "a..b");
    assert_refused(Integer::new(0..=u128::MAX), "i64 or u64");
    assert_refused(Sphere::new(philox(1), 0), "dimension");
    assert_refused(Sphere::new(philox(1), usize::MAX), "2^24");
    assert_refused(
        Sphere::new(philox(1), 3).unwrap().try_get::<f64>(0, 3),
        "one column for each dimension, got columns 3..4 of 3",
    );
    assert_refused(Design::per_column(philox(1), Vec::<Marginal>::new()), "a column");
}

#[test]
fn bad_covariances_are_refused() {
    let new = |n, covariance: &[f64]| MultivariateNormal::new(philox(1), &vec![0.0; n], covariance);
    assert_refused(new(2, &[1.0, 0.5, 0.4, 1.0]), "symmetric");
    assert_refused(new(2, &[1.0, 1.1, 1.1, 1.0]), "semidefinite");
    assert_refused(new(2, &[0.0, 1e-9, 1e-9, 1.0]), "semidefinite");
    assert_refused(new(3, &[1.0, 0.9, -0.9, 0.9, 1.0, 0.9, -0.9, 0.9, 1.0]), "semidefinite");
    assert_refused(new(3, &[1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 1.0, 0.5, 1.0]), "semidefinite");
    assert_refused(new(2, &[1.0, f64::NAN, 0.0, 1.0]), "NaN at (0, 1)");
    assert_refused(new(1, &[-1.0]), "variances >= 0");
    assert_refused(new(2, &[1.0; 3]), "3 entries");
    assert_refused(new(0, &[]), "dimension");
    assert_refused(new(4097, &[]), "4096");
    assert_refused(new(1, &[1e100]).unwrap().try_get::<f32>(0, 0), "f32");
}

#[test]
fn types_that_cannot_hold_the_values_are_refused() {
    let design = |text| Design::new(philox(1), any(text));
    assert_refused(design("normal").try_get::<i64>(0, 0), "f32 or f64");
    assert_refused(design("normal(1e300,1)").try_get::<f32>(0, 0), "f32");
    assert_refused(design("loguniform(1e-60,1)").try_get::<f32>(0, 0), "f32");
    assert_refused(design("uniform(1,1.00000001)").try_get::<f32>(0, 0), "hold a number");
    assert_refused(design("integer(0,16777218)").try_get::<f32>(0, 0), "exactly");
    assert_refused(design("integer(0,9007199254740994)").try_get::<f64>(0, 0), "exactly");
    assert_refused(design("integer(0,9223372036854775809)").try_get::<i64>(0, 0), "exactly");
    assert_refused(design("integer(-1,5)").try_get::<u64>(0, 0), "-1 to 4 for u64");
    let mixed = Design::per_column(philox(1), ["bernoulli", "normal"].map(any)).unwrap();
    assert!(mixed.try_get::<u32>(0, 0).is_ok());
    assert_refused(mixed.fill(0..1, 0..2, &mut [0u32; 2]), "f32 or f64");
    assert_refused(mixed.fill(0..1, 0..3, &mut [0.0; 3]), "columns 0..3 of 0..2");
}

#[test]
fn a_type_that_is_too_small_is_told_which_limit_it_breaks() {
    for (text, limit, given) in [
        ("powerlaw(1e-20,1e20,.01)", "ratio max / min", "min = 1e-20, max = 1e20 for f32"),
        ("powerlaw(1e30,1e40,1)", "upper bound", "max = 1e40 for f32"),
        ("loguniform(1e-60,1)", "lower bound", "min = 1e-60 for f32"),
        ("uniform(-3e38,3e38)", "width", "min = -3e38, max = 3e38 for f32"),
        ("triangular(-4e38,-4e38,-3e38)", "bounds", "min = -4e38, max = -3e38 for f32"),
        ("normal(1,1e38)", "tail", "mean = 1.0, sd = 1e38 for f32"),
        ("normal(0,1e-50)", "underflow", "sd = 1e-50 for f32"),
        ("exponential(1e50)", "1 / rate", "rate = 1e50 for f32"),
        ("truncatednormal(0,1e38,0,inf)", "9 sd", "9.00e38 for f32"),
    ] {
        for cause in [limit, given] {
            assert_refused(Design::new(philox(1), any(text)).try_get::<f32>(0, 0), cause);
        }
    }
}

#[test]
fn a_row_is_refused_rather_than_cut_short() {
    let mixed = Design::per_column(philox(1), ["bernoulli", "normal"].map(any)).unwrap();
    assert_eq!(mixed.row::<f64>(0).unwrap().count(), 2);
    assert_refused(mixed.row::<u32>(0), "f32 or f64");
    assert_refused(mixed.starting_at(5).unwrap().row::<f64>(0), "columns 0..1 of 5..7");
}

#[test]
#[should_panic(expected = "-1 to 4 for u32")]
fn get_never_gives_a_wrong_value() {
    philox(1).map(Integer::new(-1..5).unwrap()).get::<u32>(0, 0);
}

fn extreme() -> impl Strategy<Value = f64> {
    let edges = vec![
        0.0,
        5e-324,
        1e-300,
        2e-38,
        1e-15,
        1.0,
        1.0f64.next_up(),
        8.0,
        9.0,
        2000.0,
        1e19,
        3e38,
        1e300,
        f64::MAX,
        f64::INFINITY,
        f64::NAN,
    ];
    let magnitude = prop_oneof![select(edges), 0.0..12.0, (-320.0..308.0).prop_map(libm::exp10)];
    (magnitude, 0..4).prop_map(|(x, sign)| if sign == 0 { -x } else { x })
}

fn assert_values_within<F: dicegrid::Value + Into<f64>>(
    named: &AnyDistribution,
    distribution: &dyn Distribution<F>,
    words: [F::Word; 4],
) {
    if distribution.check().is_ok() {
        let (values, (min, max)) =
            (words.map(|word| distribution.quantile(word).into()), support(named));
        assert!(
            values.iter().all(|x| x.is_finite() && (min..=max).contains(x)),
            "{named}: {values:?}"
        );
        let rounding = 1e-6 * values[0].abs().max(values[3].abs());
        assert!(values.is_sorted_by(|a, b| *a <= b + rounding), "{named}: {values:?}");
    }
}

proptest! {
    #![proptest_config(crate::support::seeded(60_000))]

    #[test]
    fn extreme_parameters(family in select(Family::ALL), numbers in vec(extreme(), 4)) {
        let count = if family.takes_list { 4 } else { family.parameters.len() };
        let parameters: Vec<Number> = numbers[..count].iter().map(|&x| x.into()).collect();
        let Ok(named) = AnyDistribution::new(family.name, &parameters) else { return Ok(()) };
        if let Some((low, high)) = named.integer_bounds() {
            let values = corner::<i64>(&Design::new(philox(1), named), 40, 1);
            prop_assert!(values.into_iter().all(|x| (low..=high).contains(&x.into())));
        } else if named.choice().is_some() {
            let values = corner::<f64>(&Design::new(philox(1), named), 40, 1);
            prop_assert!(values.iter().all(|value| numbers.contains(value)));
        } else {
            assert_values_within::<f64>(&named, &*typed(&named), [0, 1 << 62, 1 << 63, u64::MAX]);
            assert_values_within::<f32>(&named, &*typed(&named), [0, 1 << 30, 1 << 31, u32::MAX]);
        }
    }

    #[test]
    fn extreme_covariances((mean, a, b) in (extreme(), extreme(), extreme()), correlation in -1.1..1.1) {
        let c = correlation * a.sqrt() * b.sqrt();
        if let Ok(table) = MultivariateNormal::new(philox(1), &[mean, 0.0], &[a, c, c, b]) {
            prop_assert!(corner::<f64>(&table, 3, 2).into_iter().all(f64::is_finite));
            prop_assert!(table.try_get::<f32>(0, 0).map_or(true, f32::is_finite));
        }
    }
}
