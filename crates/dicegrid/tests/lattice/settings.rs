//! Text forms, and extreme parameters.

use std::fmt::Display;
use std::str::FromStr;

use dicegrid::Key;
use dicegrid::lattice::{Boundary, Kernel, Pairs, SelfPairs, Settings, Shape, Source};
use proptest::{prelude::*, sample::select};

use crate::simd_pairs::{BOUNDARIES, rows, settings};
use crate::support::seeded;

fn check_text<T: FromStr<Err = dicegrid::Error> + Display>(good: &[&str], bad: &[&str]) {
    for text in good {
        assert_eq!(text.parse::<T>().unwrap().to_string(), *text);
    }
    for text in bad {
        assert!(text.parse::<T>().is_err(), "{text}");
    }
}

#[test]
fn text_round_trips_and_nonsense_is_refused() {
    check_text::<Shape>(
        &["8", "64x1x4294967295"],
        &["", "8x", "0x3", "-1", "18446744073709551615"],
    );
    check_text::<Source>(&["uniform", "site(0,7)"], &["site()", "site(-1)", "site(1", "origin"]);
    check_text::<Boundary>(Boundary::FORMS, &["wrap"]);
    check_text::<SelfPairs>(SelfPairs::FORMS, &[""]);
    check_text::<Kernel>(
        &["nearest", "independent", "uniform(0,2.5)", "powerlaw(1,100,2000)"],
        &["nearest(2)", "uniform(-1,2)", "uniform(1,1e19)", "powerlaw(8,2,1)", "powerlaw(1,2,NaN)"],
    );
}

#[test]
fn impossible_settings_are_refused() {
    let key = Key::new(1);
    for (shape, kernel) in
        [("1x1", "nearest"), ("8", "uniform(7.6,8.4)"), ("8x8", "uniform(0,0.4)")]
    {
        let stuck = settings(shape, kernel, Boundary::Periodic);
        let error =
            Pairs::new(key, Settings { self_pairs: SelfPairs::Redraw, ..stuck }).unwrap_err();
        assert!(error.to_string().contains("self-pairs"), "{error}");
    }
    for site in [vec![8, 0], vec![0]] {
        let square = settings("8x8", "nearest", Boundary::Open);
        assert!(Pairs::new(key, Settings { source: Source::Site(site), ..square }).is_err());
    }
    let vast =
        Pairs::new(key, Settings::new(Shape::new(&[3; 1024]).unwrap(), Kernel::Nearest)).unwrap();
    assert!(vast.sites(0).is_err() && Shape::new(&[3; 1025]).is_err());
    assert_eq!(rows(&vast, 0, 1)[1024..2048].iter().map(|step| step.abs()).sum::<i64>(), 1);
}

const NUMBERS: &[f64] = &[
    f64::NAN,
    f64::INFINITY,
    -2000.0,
    -1.0,
    0.0,
    5e-324,
    1e-15,
    0.5,
    1.0,
    100.0,
    2000.0,
    1e15,
    1e19,
];

proptest! {
    #![proptest_config(seeded(4000))]
    #[test]
    fn extreme_parameters_give_an_error_or_pairs_in_the_support(
        extents in prop::collection::vec(select(&[1, 2, 7, (1 << 32) - 1, u64::MAX][..]), 1..5),
        (min, max, mu) in (select(NUMBERS), select(NUMBERS), select(NUMBERS)),
        (power_law, boundary) in (any::<bool>(), select(&BOUNDARIES[..])),
        self_pairs in select(&[SelfPairs::Keep, SelfPairs::Redraw][..]),
    ) {
        let kernel = if power_law { Kernel::PowerLaw { min, max, mu } } else { Kernel::UniformDistance { min, max } };
        let build = |shape| Pairs::new(Key::new(1), Settings { boundary, self_pairs, ..Settings::new(shape, kernel.clone()) });
        if let Ok(pairs) = Shape::new(&extents).and_then(build) {
            prop_assert_eq!(kernel.to_string().parse(), Ok(kernel));
            let rank = extents.len();
            let inside = |site: &[i64]| site.iter().zip(&extents).all(|(&x, &n)| (x as u64) < n);
            for row in rows(&pairs, 0, 100).chunks(3 * rank) {
                let length = row[rank..2 * rank].iter().fold(0.0, |sum, &x| libm::hypot(sum, x as f64));
                prop_assert!(min - 1.0 <= length && length <= max + 1.5);
                prop_assert!(inside(row) && (boundary == Boundary::Open || inside(&row[2 * rank..])));
            }
        }
    }
}

#[test]
fn text_is_as_forgiving_as_a_distributions() {
    let kernel = Kernel::PowerLaw { min: 1.0, max: 9.0, mu: 2.0 };
    assert_eq!(" Power-Law ( 1, mu = 2, MAX=9 ) ".parse(), Ok(kernel));
    assert_eq!("Site (0, 7)".parse(), Ok(Source::Site(vec![0, 7])));
    for (text, cause) in [
        ("uniform(min=1,top=2)", "the names are min, max"),
        ("uniform(1,min=2)", "given once"),
        ("uniform(max=2)", "uniform(min,max)"),
    ] {
        let error = text.parse::<Kernel>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
