#[path = "../../examples/langevin/model.rs"]
mod model;

use crate::support::on_threads;
use model::Fluid;

#[test]
fn velocities_and_positions_have_the_thermostats_temperature() {
    let mut fluid = Fluid::new(1, 4, 1.5).unwrap();
    let steps = on_threads(1, || Vec::from_iter((0..4300).map(|_| fluid.step().unwrap())));
    for kind in 0..2 {
        let mean = steps[300..].iter().map(|step| step[kind]).sum::<f64>() / 4000.0;
        assert!((mean / 1.5 - 1.0).abs() < 0.03, "{mean}");
    }
}

#[test]
fn threads_and_the_order_of_storage_change_nothing() {
    let run = |threads, reversed| {
        let mut fluid = Fluid::new(2, 9, 1.0).unwrap();
        if reversed {
            fluid.particles.reverse();
        }
        on_threads(threads, || (0..10).try_for_each(|_| fluid.step().map(drop))).unwrap();
        fluid
    };
    let fluid = run(1, false);
    assert!(!fluid.particles.is_sorted_by_key(|particle| particle.identity));
    assert!(run(3, false) == fluid && run(2, true) == fluid);
}
