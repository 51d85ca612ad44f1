//! Bad input, bad values and failing integrands.

use dicegrid::ErrorKind::{Buffer, Mismatch, NotFinite, Parameter, Range, TooLarge};
use dicegrid::Table;
use dicegrid::integration::{Block, Integral, Options, Piece};
use dicegrid::paths::Brownian;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{on_threads, seeded};
use crate::{assert_refused, each, keep_going, methods, pair, sobol};

#[test]
fn invalid_options() {
    let default = Options::default;
    for (dimensions, options, kind, words) in [
        (0, default(), Parameter, "at least 1 dimension"),
        (u64::MAX, default(), TooLarge, "dimensions"),
        (1, Options::fixed(0), Parameter, "at least 1 point"),
        (1, Options::fixed(u64::MAX), TooLarge, "2^47"),
        (1, Options { replicates: 1, ..default() }, Parameter, "2 replicates"),
        (1, Options { replicates: u32::MAX, ..default() }, TooLarge, "65,536"),
        (1, Options::absolute(0.0), Parameter, "absolute = 0.0"),
        (1, Options::relative(f64::NAN), Parameter, "relative = NaN"),
        (1, Options { max_points: 5, ..Options::relative(0.1) }, Parameter, "max_points = 5"),
        (1, Options { confidence: 95.0, ..default() }, Parameter, "confidence"),
        (1, Options { block_points: Some(0), ..default() }, Parameter, "a block"),
    ] {
        assert_refused(Integral::new(methods(1)[0], dimensions, options), kind, words);
    }
}

#[test]
fn the_first_value_that_is_not_finite_is_named_on_any_threads() {
    let integral = sobol(1, Options::fixed(1 << 15));
    let at = |replicate, row| integral.replicate(replicate).get::<f64>(row, 0);
    let points = [at(3, 30_001), at(3, 30_002), at(4, 0), at(15, 7)];
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let integrand = |block: Block, values: &mut Vec<f64>| {
            values.extend(
                block.rows().flat_map(|x| [0.0, if points.contains(&x[0]) { bad } else { 1.0 }]),
            );
        };
        let words = format!("{bad} in replicate 3, row 30001, output 1");
        assert_refused(integral.run(|table| table, integrand), NotFinite, &words);
        for threads in [1, 2, 9] {
            assert_refused(
                on_threads(threads, || integral.par_run(|table| table, integrand)),
                NotFinite,
                &words,
            );
        }
    }
}

#[test]
fn an_overflowing_sum_is_an_error() {
    for block_points in [None, Some(1)] {
        let integral = sobol(1, Options { block_points, ..Options::fixed(600) });
        assert_refused(integral.run(|table| table, each(|_| 1e307)), NotFinite, "overflow");
    }
}

#[test]
fn an_integrands_own_error_comes_through_and_the_work_before_it_is_kept() {
    #[derive(Debug, PartialEq)]
    enum Failure {
        Own(u32),
        Library(dicegrid::Error),
    }
    impl From<dicegrid::Error> for Failure {
        fn from(error: dicegrid::Error) -> Self {
            Self::Library(error)
        }
    }
    let integrand = |block: Block, values: &mut Vec<f64>| match block.piece().replicates.start {
        replicate @ 5.. => Err(Failure::Own(replicate)),
        _ => Ok(pair(block, values)?),
    };
    let integral = sobol(2, Options::fixed(1 << 14));
    let (mut sums, mut par_sums) = (integral.sums(), integral.sums());
    assert_eq!(
        integral.resume(&mut sums, |table| table, integrand, keep_going),
        Err(Failure::Own(5))
    );
    assert_eq!(
        integral.par_resume(&mut par_sums, |table| table, integrand, keep_going),
        Err(Failure::Own(5))
    );
    assert_eq!((sums.points(), sums), (5 << 14, par_sums));
}

#[test]
#[should_panic(expected = "the integrand's own")]
fn a_panic_stops_every_thread() {
    let integrand = |block: Block, values: &mut Vec<f64>| {
        assert!(!block.piece().rows.contains(&1_000_000), "the integrand's own");
        values.extend_from_slice(block.coordinates());
    };
    on_threads(3, || sobol(1, Options::fixed(1 << 40)).par_run(|table| table, integrand)).unwrap();
}

#[test]
fn the_wrong_number_of_values() {
    let run = |count: fn(Block) -> usize| {
        sobol(1, Options::fixed(1 << 14))
            .run(|table| table, |block, values| values.resize(count(block), 1.0))
    };
    assert_refused(run(|_| 0), Buffer, "0 values for");
    assert_refused(run(|block| block.points() + 1), Buffer, "values for");
    assert_refused(
        run(|block| block.points() * (1 + block.piece().replicates.start as usize)),
        Mismatch,
        "1 and then",
    );
}

#[test]
fn tables_pieces_and_buffers_are_checked() {
    let (integral, brownian) = (sobol(2, Options::default()), Brownian::new(&[1.0]).unwrap());
    assert_refused(
        integral.run(|table| brownian.paths(table), each(|x| x[0])),
        Range,
        "columns 0..2 of 1",
    );
    let piece = |replicates, rows| Piece { replicates, rows };
    let evaluate = |piece| integral.evaluate(&piece, |table| table, pair);
    assert_refused(evaluate(piece(0..1, std::ops::Range { start: 5, end: 4 })), Range, "reversed");
    assert_refused(evaluate(piece(0..1, 0..u64::MAX)), Range, "2^47");
    assert_refused(
        integral.fill(&piece(0..2, 0..3), |table| table, &mut [0.0; 6]),
        Buffer,
        "12 cells",
    );
    assert_eq!(evaluate(piece(0..4, 9..9)), Ok(integral.sums()));

    let huge = sobol(1 << 24, Options { block_points: Some(u64::MAX), ..Options::fixed(1 << 47) });
    assert_refused(huge.run(|table| table, each(|x| x[0])), TooLarge, "fit in memory");
}

#[test]
fn sums_of_other_jobs_or_of_the_same_rows_do_not_merge() {
    let sums = |integral: &Integral, replicates, rows| {
        integral.evaluate(&Piece { replicates, rows }, |table| table, pair).unwrap()
    };
    let integral = sobol(2, Options::default());
    let mut held = sums(&integral, 1..2, 100..200);
    for other in [
        Integral::new(methods(1)[1], 2, Options::default()).unwrap(),
        Integral::new(methods(2)[0], 2, Options::default()).unwrap(),
        sobol(3, Options::default()),
        sobol(2, Options { label: "other".into(), ..Options::default() }),
    ] {
        assert_refused(held.merge(sums(&other, 0..1, 0..1)), Mismatch, "same job");
        assert_refused(other.next(&held), Mismatch, "same job");
    }
    for rows in [100..200, 0..101, 199..300, 150..151, 0..1024] {
        assert_refused(held.merge(sums(&integral, 0..2, rows)), Mismatch, "of replicate 1 again");
    }
    assert_refused(
        held.add(&Piece { replicates: 0..2, rows: 130..131 }, &[0.0; 4]),
        Mismatch,
        "row 130",
    );
    assert_eq!(held, sums(&integral, 1..2, 100..200));

    assert_refused(integral.next(&sums(&integral, 16..17, 0..1)), Mismatch, "replicate 16 of 16");
    assert_refused(
        integral.next(&sums(&integral, 0..1, 1024..1025)),
        Mismatch,
        "1025 rows of 1024",
    );
}

fn extreme() -> impl Strategy<Value = f64> {
    select(vec![
        f64::NAN,
        f64::INFINITY,
        -1.0,
        0.0,
        5e-324,
        1e-300,
        1e-9,
        0.5,
        0.999_999_999,
        1.0,
        1e30,
        f64::MAX,
    ])
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn extreme_options_give_an_error_or_a_finite_estimate(
        points in select(vec![0, 1, 3, 64, u64::MAX]),
        replicates in select(vec![0, 2, 3, 50, u32::MAX]),
        max_points in select(vec![0, 1, 200]),
        absolute in prop::option::of(extreme()),
        confidence in extreme(),
        scale in extreme(),
    ) {
        let options = Options { points, replicates, max_points, absolute, confidence, ..Options::default() };
        let integral = Integral::new(methods(1)[0], 1, options);
        if let Ok(estimate) = integral.and_then(|integral| integral.run(|table| table, each(|x| scale * x[0]))) {
            let mean = estimate.outputs[0];
            prop_assert!(mean.low.is_finite() && mean.high.is_finite() && mean.contains(mean.value));
        }
    }

    #[test]
    fn extreme_motions_give_an_error_or_finite_paths(
        mut times in prop::collection::vec(extreme(), 0..4),
        covariance in prop::option::of((extreme(), select(vec![0.0, 1e-9, 1e30]), extreme())),
    ) {
        times.sort_by(f64::total_cmp);
        let brownian = match covariance {
            None => Brownian::new(&times),
            Some((a, b, c)) => Brownian::correlated(&times, 2, &[a, b, b, c]),
        };
        if let Ok(brownian) = brownian {
            let mut values = vec![0f32; 20 * brownian.columns() as usize];
            if let Err(error) = brownian.paths(methods(1)[0]).fill(0..20, 0..brownian.columns(), &mut values) {
                let mut given = times.into_iter().chain(covariance.into_iter().flat_map(|(a, _, c)| [a, c]));
                prop_assert!(error.to_string().contains("underflow") && given.any(|x| 0.0 < x && x < 1.2e-38));
            }
            prop_assert!(values.iter().all(|value| value.is_finite()));
        }
    }
}
