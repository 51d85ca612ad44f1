#[path = "../../examples/ising/model.rs"]
mod model;

use crate::support::on_threads;
use model::{Ising, exact_energy};

#[test]
fn the_energy_is_onsagers_within_its_error_bar() {
    let critical = 2.0 / libm::asinh(1.0);
    assert!((exact_energy(critical) + std::f64::consts::SQRT_2).abs() < 1e-7);
    for temperature in [2.0, 3.0] {
        let mut ising = Ising::new(1, 64, temperature).unwrap();
        on_threads(1, || ising.run_until(10_000)).unwrap();
        let ((mean, error), exact) = (ising.energy().unwrap(), exact_energy(temperature));
        assert!(
            error < 1e-3 && (mean - exact).abs() < 2.0 * error,
            "{mean} ± {error}, not {exact}"
        );
    }
}

#[test]
fn threads_and_a_stop_at_sweep_5_change_nothing() {
    let start = Ising::new(u64::MAX, 256, 2.3).unwrap();
    let run = |mut ising: Ising, threads, sweeps| {
        on_threads(threads, || ising.run_until(sweeps)).unwrap();
        ising
    };
    let unbroken = run(start.clone(), 1, 12);
    assert!(unbroken.spins() != start.spins() && run(start.clone(), 2, 12) == unbroken);
    let (saved, mut resumed) = (run(start.clone(), 2, 5).save(), start);
    resumed.resume(&saved).unwrap();
    assert!(resumed.sweeps() == 5 && run(resumed, 3, 12) == unbroken);
    assert!(Ising::new(0, 256, 2.3).unwrap().resume(&saved).is_err());
}
