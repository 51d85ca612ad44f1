//! How many values are taken.

use dicegrid::integration::{Block, Options, Solution};

use crate::{Problem, peak, rare, smooth};

fn counted(problem: Problem, options: Options) -> Solution {
    let mut count = 0;
    let integrand = |block: Block, values: &mut Vec<f64>| {
        count += block.points() as u64;
        problem.integrand()(block, values);
    };
    let found = problem.auto(3, options).run(integrand).unwrap();
    assert_eq!(found.evaluations, count);
    found
}

#[test]
fn a_fixed_budget_bounds_every_value() {
    for (points, replicates) in
        [(1, 2), (100, 16), (1024, 16), (1000, 17), (9000, 2), (3, 6000), (5000, 13)]
    {
        for problem in [smooth(), peak(), rare()] {
            let found = counted(problem, Options { replicates, ..Options::fixed(points) });
            let budget = points * u64::from(replicates);
            assert!(found.evaluations <= budget && 4 * found.evaluations > 3 * budget, "{found:?}");
            assert!(found.estimate.replicates >= replicates.min(6));
        }
    }
}

#[test]
fn a_near_tolerance_is_left_to_sobol() {
    for tolerance in [1e-3, 1e-4, 3e-5] {
        let found = counted(smooth(), Options::absolute(tolerance / 10.0));
        let plain = smooth().by_sobol(3, Options::absolute(tolerance / 10.0));
        assert_eq!((found.evaluations, &found.estimate), (16 * plain.points, &plain));
    }
}

#[test]
fn a_far_tolerance_takes_few_values() {
    for (problem, tolerance) in [(smooth(), 1e-9), (peak(), 1e-6), (rare(), 1e-3)] {
        let found = counted(problem, Options::relative(tolerance));
        assert!(found.estimate.converged() && found.evaluations < 1 << 21, "{found:?}");
        assert!(problem.miss(&found.estimate) < 2.0, "{found:?}");
    }
}

#[test]
fn nothing_is_made_of_a_constant() {
    for problem in [Problem { f: |_| 0.0, ..smooth() }, Problem { f: |_| 2.5, ..smooth() }] {
        let found = counted(problem, Options::fixed(4096));
        assert!(found.plan.is_plain(), "{}", found.plan);
        assert_eq!(found.estimate.outputs[0].value, (problem.f)(&[]));
    }
}
