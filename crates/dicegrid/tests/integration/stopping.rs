//! Tolerances, budgets and progress.

use std::ops::ControlFlow;

use dicegrid::ErrorKind::{Mismatch, Parameter};
use dicegrid::integration::{Block, Integral, Options, Progress, Status, Tolerance};
use dicegrid::{Key, distributions::LatinHypercube};

use crate::{assert_refused, each, pair, sobol};

#[test]
fn doubling_stops_at_the_first_round_that_is_good_enough_and_reuses_every_point() {
    let f = each(|x| x[0] * x[1] + 100.0);
    for (options, tolerance) in [
        (Options::absolute(1e-6), 1e-6),
        (Options::relative(1e-8), 1.0025e-6),
        (Options { absolute: Some(1e-30), ..Options::relative(1e-8) }, 1.0025e-6),
    ] {
        let mut evaluated = 0;
        let counting = |block: Block, values: &mut Vec<f64>| {
            evaluated += block.points() as u64;
            f(block, values);
        };
        let estimate = sobol(2, options).run(|table| table, counting).unwrap();
        assert_eq!((estimate.status, evaluated), (Status::Converged, 16 * estimate.points));
        let fixed = |points| sobol(2, Options::fixed(points)).run(|table| table, f).unwrap();
        assert_eq!(
            (fixed(estimate.points).outputs, fixed(1).status),
            (estimate.outputs.clone(), Status::Fixed)
        );
        assert!(estimate.outputs[0].half_width < tolerance);
        assert!(fixed(estimate.points / 2).outputs[0].half_width >= tolerance);
    }
}

#[test]
fn every_output_must_meet_the_tolerance() {
    let integrand = |block: Block, values: &mut Vec<f64>| {
        values.extend(block.rows().flat_map(|x| [1.0, x[0], 2.0]))
    };
    let estimate = sobol(1, Options::absolute(1e-7)).run(|table| table, integrand).unwrap();
    assert!(
        estimate.points > 1024 && estimate.outputs.iter().all(|output| output.half_width < 1e-7)
    );
    assert_eq!(estimate.outputs[2].value, 2.0);
}

#[test]
fn a_spent_budget_says_so() {
    for (max_points, points) in [(1024, 1024), (4095, 2048), (4096, 4096)] {
        let integral = sobol(1, Options { max_points, ..Options::absolute(1e-15) });
        let estimate = integral.run(|table| table, each(|x| x[0])).unwrap();
        assert_eq!(
            (estimate.status, estimate.points, estimate.converged()),
            (Status::OutOfBudget, points, false)
        );
    }
}

#[test]
fn a_methods_limit_on_its_rows_ends_the_budget() {
    let hypercube = LatinHypercube::new(Key::new(1), 3000).unwrap();
    let integral = Integral::new(hypercube, 1, Options::absolute(1e-15)).unwrap();
    let estimate = integral.run(|table| table, each(|x| x[0])).unwrap();
    assert_eq!((estimate.status, estimate.points), (Status::OutOfBudget, 2048));
    assert_refused(
        Integral::new(hypercube, 1, Options::fixed(3001)),
        Parameter,
        "3001 for latin-hypercube(3000)",
    );
}

#[test]
fn an_unseen_event_meets_no_relative_tolerance() {
    let integral = sobol(1, Options { points: 1, ..Options::relative(0.1) });
    let estimate = integral.run(|table| table, each(|x| f64::from(x[0] < 1e-4))).unwrap();
    assert!(estimate.converged() && (estimate.outputs[0].value / 1e-4 - 1.0).abs() < 0.2);
}

#[test]
fn a_constant_ends_an_absolute_tolerance_early_and_is_not_trusted_on_a_fixed_budget() {
    for value in [0.0, -2.5] {
        for (options, status, points) in [
            (Options::default(), Status::Constant, 1024),
            (Options::absolute(1e-3), Status::Converged, 1 << 14),
            (Options::absolute(1e-12), Status::Constant, 1 << 14),
            (Options { max_points: 4096, ..Options::absolute(1e-12) }, Status::Constant, 1024),
        ] {
            let estimate = sobol(1, options).run(|table| table, each(|_| value)).unwrap();
            assert_eq!((estimate.status, estimate.points), (status, points));
            assert!(estimate.outputs[0].value == value && estimate.outputs[0].half_width > 0.0);
        }
    }
}

#[test]
fn each_output_says_why_it_cannot_be_trusted() {
    let integrand = |block: Block, values: &mut Vec<f64>| {
        let peak = |x: f64| libm::exp(-1e9 * (x - 0.3) * (x - 0.3));
        values.extend(block.rows().flat_map(|x| [x[0], 7.0, libm::pow(x[0], -0.85), peak(x[0])]));
    };
    for (options, first) in [
        (Options::default(), Status::Fixed),
        (Options { max_points: 2048, ..Options::relative(1e-9) }, Status::OutOfBudget),
    ] {
        let estimate = sobol(1, options).run(|table| table, integrand).unwrap();
        assert_eq!(
            estimate.statuses,
            [first, Status::Constant, Status::HeavyTail, Status::FewPoints]
        );
        assert!(!estimate.converged() && estimate.status == Status::FewPoints);
    }
}

#[test]
fn tolerances_may_differ_by_output() {
    let twice = |block: Block, values: &mut Vec<f64>| {
        values.extend(block.rows().flat_map(|x| [x[0], 1e6 * x[0]]))
    };
    let run = |tolerances: &[Tolerance]| {
        sobol(1, Options { tolerances: tolerances.into(), ..Options::default() })
            .run(|table| table, twice)
    };
    let (none, absolute) =
        (Tolerance::default(), |bound| Tolerance { absolute: Some(bound), relative: None });
    let alone = sobol(1, Options::absolute(1e-7)).run(|table| table, each(|x| x[0])).unwrap();
    for tolerances in [[absolute(1e-7), none], [absolute(1.0), absolute(0.1)]] {
        let estimate = run(&tolerances).unwrap();
        assert_eq!((estimate.status, estimate.points), (Status::Converged, alone.points));
    }
    assert_refused(run(&[absolute(1.0); 3]), Mismatch, "3 for 2 outputs");
    let both = Options { tolerances: vec![none], ..Options::absolute(1.0) };
    assert_refused(Integral::new(crate::methods(1)[0], 1, both), Parameter, "both");
}

#[test]
fn progress_rises_to_the_end_and_carries_the_latest_estimate() {
    let integral = sobol(2, Options { max_points: 4096, ..Options::absolute(1e-15) });
    for parallel in [false, true] {
        let mut reports = Vec::new();
        let progress = |Progress { done, planned, estimate, .. }: Progress| {
            assert_eq!(estimate.map_or(16 * 1024, |estimate| 32 * estimate.points), planned);
            reports.push(done);
            ControlFlow::Continue(())
        };
        match parallel {
            false => integral.resume(&mut integral.sums(), |table| table, pair, progress).unwrap(),
            true => {
                integral.par_resume(&mut integral.sums(), |table| table, pair, progress).unwrap()
            }
        };
        assert!(reports.is_sorted() && reports.len() > 6);
        assert_eq!((reports[0], reports[reports.len() - 1]), (0, 16 * 4096));
    }
}

#[test]
fn a_cancelled_run_returns_its_last_round() {
    let cancel_after = |points: u64, options| {
        let progress = |progress: Progress| {
            if progress.done > points { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let integral = sobol(2, options);
        integral.par_resume(&mut integral.sums(), |table| table, pair, progress).unwrap()
    };
    assert_eq!(cancel_after(0, Options::fixed(Options::MAX_POINTS)), None);
    let estimate = cancel_after(1 << 20, Options::absolute(1e-15)).unwrap();
    assert!(
        estimate.status == Status::Unfinished
            && estimate.points >= 1 << 16
            && !estimate.converged()
    );
}
