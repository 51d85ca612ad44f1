//! The text form, and the list of families.

use dicegrid::distributions::{AnyDistribution, Family, Number};
use proptest::prelude::*;

use crate::catalogue::{CONTINUOUS, TABULATED, any};

#[test]
fn text_is_forgiving_and_prints_in_one_form() {
    for (given, printed) in [
        (" Uniform ( 300.0 , +4e2 ) ", "uniform(300,400)"),
        ("LOG-UNIFORM(1e-30,1E30)", "loguniform(1e-30,1e30)"),
        ("uniform(-0.0,1)", "uniform"),
        ("normal()", "normal"),
        ("normal(5)", "normal(5,1)"),
        ("normal(mean=0,sd=1)", "normal"),
        ("normal( SD = 2 )", "normal(0,2)"),
        ("powerlaw(1,mu=2,max=9)", "powerlaw(1,9,2)"),
        ("integer(high=9007199254740993,low=-1)", "integer(-1,9007199254740993)"),
        ("truncated_normal(0,1,-Infinity,0.1)", "truncatednormal(0,1,-inf,0.1)"),
        ("integer(-1e3,2.0)", "integer(-1000,2)"),
        (
            "integer(9007199254740993,18446744073709551616)",
            "integer(9007199254740993,18446744073709551616)",
        ),
    ] {
        assert_eq!(any(given).to_string(), printed);
        assert_eq!(any(given), any(printed));
    }
    assert_eq!(
        any("integer(9007199254740993,9007199254740995)").integer_bounds(),
        Some(((1 << 53) + 1, (1 << 53) + 2))
    );
}

#[test]
fn the_list_describes_what_is_built() {
    let others = [
        "integer(2,9)",
        "bernoulli",
        "categorical(1,2)",
        "poisson(3)",
        "binomial(3,0.5)",
        "negativebinomial(3,0.5)",
        "choice(a,b)",
        "tabulated([[0,0.5,8]],[[0,0.5,-8]])",
    ];
    let examples = Vec::from_iter(CONTINUOUS.into_iter().chain(TABULATED).chain(others).map(any));
    for family in Family::ALL {
        let example = examples.iter().find(|example| example.family() == family).unwrap();
        assert_eq!(example.is_discrete(), example.integer_bounds().is_some());
        assert_eq!(&any(&example.to_string()), example);
        if !example.parameters().is_empty() {
            assert_eq!(&AnyDistribution::new(family.name, example.parameters()).unwrap(), example);
        }
    }
    assert_eq!(Family::named("Normal").unwrap().to_string(), "normal(mean=0,sd=1)");
    assert_eq!(Family::named("categorical").unwrap().to_string(), "categorical(weights...)");
}

#[cfg(feature = "serde")]
#[test]
fn serde_stores_the_text_and_validates_it() {
    let json = "\"powerlaw(1,100,1e-15)\"";
    assert_eq!(
        serde_json::to_string(&serde_json::from_str::<AnyDistribution>(json).unwrap()).unwrap(),
        json
    );
    let error = serde_json::from_str::<AnyDistribution>("\"powerlaw(-1,100,2)\"").unwrap_err();
    assert!(error.to_string().contains("0 < min < max"));
}

proptest! {
    #![proptest_config(crate::support::seeded(5000))]

    #[test]
    fn every_float_survives_printing(mean: f64) {
        let normal = AnyDistribution::new("normal", &[Number::Real(mean), 0.into()]).unwrap();
        prop_assert_eq!(any(&normal.to_string()).parameters()[0].to_f64(), mean);
    }

    #[test]
    fn any_text_is_refused_or_survives_printing(
        text in "(uniform|Normal|integer|categorical|é)? ?\\(?([-+]?[0-9]{0,20}[.e,é ()]?(inf|nan)?,?(sd=|min=|=)?){0,3}\\)?",
    ) {
        if let Ok(distribution) = text.parse::<AnyDistribution>() {
            prop_assert_eq!(any(&distribution.to_string()), distribution);
        }
    }
}
