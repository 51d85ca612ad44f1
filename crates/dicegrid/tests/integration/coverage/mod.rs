//! How often a run misleads: it says that it converged, and its interval misses the truth.
//!
//! `cargo test --release -p dicegrid --test integration coverage -- --ignored --nocapture` prints
//! the manual's table.

mod integrands;

use dicegrid::distributions::Normal;
use dicegrid::integration::{Block, Estimate, Integral, Interval, Options, Sums};
use dicegrid::{Key, Method, Philox, Table};
use rayon::prelude::*;

use self::integrands::{Case, Kind, Points};
use crate::{keep_going, methods};

/// A case under one method.
struct Trial<'a> {
    case: &'a Case,
    method: usize,
}

/// In percent of the seeds, but for the width.
struct Score {
    misleading_fixed: f64,
    misleading_on_tolerance: f64,
    converged_fixed: f64,
    converged_on_tolerance: f64,
    /// The median half-width at the fixed budget, over that of Student's t.
    width: f64,
}

impl Trial<'_> {
    fn parameter(seed: u64) -> f64 {
        Philox::new(Key::new(seed).named("parameter")).get(0, 0)
    }

    /// Goes on from `sums`, if there are any.
    fn run(&self, seed: u64, options: Options, sums: &mut Option<Sums>) -> Estimate {
        let (Points::Cube(dimensions) | Points::Normal(dimensions)) = self.case.points;
        let integral = Integral::new(methods(seed)[self.method], dimensions, options).unwrap();
        let (sums, a) = (sums.get_or_insert_with(|| integral.sums()), Self::parameter(seed));
        let integrand = |block: Block, values: &mut Vec<f64>| {
            values.extend(block.rows().map(|x| (self.case.f)(x, a)));
            dicegrid::Result::<()>::Ok(())
        };
        let estimate = match self.case.points {
            Points::Cube(_) => integral.resume(sums, |table| table, integrand, keep_going),
            Points::Normal(_) => {
                integral.resume(sums, |table| table.map(Normal::STANDARD), integrand, keep_going)
            }
        };
        estimate.unwrap().unwrap()
    }

    /// The tolerance is the median half-width at four times the default points. Whether a run stops
    /// there is then down to luck, which is the worst case for a stopping rule.
    fn score(&self, seeds: u64, options: &Options) -> Score {
        let tolerance = median((seeds..seeds + 11).map(|seed| {
            let options = Options { points: 4096, guards: true, ..options.clone() };
            self.run(seed, options, &mut None).outputs[0].half_width
        }));
        let both = |seed| {
            let mut sums = None;
            let fixed = self.run(seed, options.clone(), &mut sums);
            let options = Options { absolute: Some(tolerance), ..options.clone() };
            let stopped = self.run(seed, options, &mut sums);
            let truth = (self.case.mean)(Self::parameter(seed));
            let student = Interval::student(&fixed.means[0], fixed.confidence).unwrap();
            let width = fixed.outputs[0].half_width / student.half_width;
            ([fixed, stopped].map(|run| (run.converged(), run.outputs[0].contains(truth))), width)
        };
        let runs: Vec<_> = (0..seeds).into_par_iter().map(both).collect();
        let percent = |mode: usize, counts: fn(&(bool, bool)) -> bool| {
            100.0 * runs.iter().filter(|run| counts(&run.0[mode])).count() as f64 / seeds as f64
        };
        Score {
            misleading_fixed: percent(0, |&(converged, covers)| converged && !covers),
            misleading_on_tolerance: percent(1, |&(converged, covers)| converged && !covers),
            converged_fixed: percent(0, |run| run.0),
            converged_on_tolerance: percent(1, |run| run.0),
            width: median(runs.iter().map(|run| run.1)),
        }
    }
}

fn median(numbers: impl Iterator<Item = f64>) -> f64 {
    let mut numbers: Vec<f64> = numbers.collect();
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}

impl Score {
    fn keeps_the_promise(&self, kind: Kind) -> bool {
        let limit = match kind {
            Kind::Smooth | Kind::Rough => 7.0,
            Kind::Tail => 10.0,
            Kind::InfiniteVariance => 15.0,
        };
        let converged = self.converged_fixed.min(self.converged_on_tolerance);
        self.misleading_fixed.max(self.misleading_on_tolerance) <= limit
            && (kind != Kind::Smooth || (converged == 100.0 && self.width <= 1.5))
    }
}

/// Prints a row for each case, and returns the names of those that break the promise.
fn report(cases: &[Case], seeds: u64, options: &Options) -> Vec<&'static str> {
    let mut broken = Vec::new();
    for case in cases {
        let scores = [0, 1].map(|method| Trial { case, method }.score(seeds, options));
        let [sobol, philox] = scores.each_ref().map(|score| {
            let width =
                if score.width < 100.0 { format!("{:.1}", score.width) } else { "-".into() };
            format!(
                "{:.1}, {:.1} | {:.0}, {:.0} | {width}",
                score.misleading_fixed,
                score.misleading_on_tolerance,
                score.converged_fixed.floor(),
                score.converged_on_tolerance.floor()
            )
        });
        println!("| {} | {sobol} | {philox} |", case.name);
        if !scores.iter().all(|score| score.keeps_the_promise(case.kind)) {
            broken.push(case.name);
        }
    }
    broken
}

fn budget(max_points: u64) -> Options {
    Options { max_points, ..Options::default() }
}

#[test]
fn few_runs_mislead() {
    assert_eq!(report(integrands::QUICK, 300, &budget(1 << 15)), [""; 0]);
}

#[test]
fn without_the_guards_steps_and_tails_mislead() {
    let options = Options { guards: false, ..budget(1 << 12) };
    let cases = &integrands::QUICK[2..];
    assert_eq!(report(cases, 100, &options).len(), cases.len());
}

#[test]
#[ignore = "takes minutes"]
fn the_manuals_table_of_tuned_integrands() {
    let broken =
        [integrands::QUICK, integrands::TUNED].map(|cases| report(cases, 400, &budget(1 << 15)));
    // A sharp corner peak is now and then taken for a tail, as the manual says.
    assert_eq!(broken.concat(), ["(1 + Σx / 2)^-6, of 5"]);
}

#[test]
#[ignore = "takes minutes"]
fn the_manuals_table_of_other_integrands() {
    report(integrands::HIDDEN, 400, &budget(1 << 15));
    assert_eq!(report(integrands::HELD_OUT, 400, &budget(1 << 15)), [""; 0]);
}
