//! Integrals over boxes.

use std::f64::consts::PI;

use dicegrid::ErrorKind::Parameter;
use dicegrid::Layout;
use dicegrid::integration::{Block, Bounds, Options};
use libm::exp;

use crate::{assert_refused, sobol};

const INFINITY: f64 = f64::INFINITY;

#[test]
fn every_kind_of_axis_gives_the_integral_in_either_layout() {
    let bounds =
        Bounds::new(&[(-1.0, 2.0), (1.0, INFINITY), (-INFINITY, 0.5), (-INFINITY, INFINITY)])
            .unwrap();
    let integrand = bounds.integrand(|block: Block, values| {
        values.extend(block.rows().flat_map(|x| {
            let density = exp(x[2] - x[1] - x[3] * x[3] / 2.0);
            [density, density * x[0], density * x[3] * x[3]]
        }));
    });
    let [rows, columns] = [Layout::RowMajor, Layout::ColumnMajor].map(|layout| {
        sobol(4, Options { layout, confidence: 0.999, ..Options::relative(1e-3) })
            .par_run(|table| table, &integrand)
            .unwrap()
    });
    assert!(rows == columns && rows.converged());
    let mass = exp(-0.5) * (2.0 * PI).sqrt();
    for (interval, exact) in rows.outputs.iter().zip([3.0 * mass, 1.5 * mass, 3.0 * mass]) {
        assert!(interval.contains(exact), "{exact}: {interval:?}");
    }
}

#[test]
fn a_divergent_integral_does_not_converge() {
    let bounds = Bounds::new(&[(1.0, INFINITY)]).unwrap();
    let integrand = bounds.integrand(crate::each(|x| 1.0 / x[0]));
    assert!(!sobol(1, Options::default()).run(|table| table, integrand).unwrap().converged());
}

#[test]
fn empty_and_overflowing_boxes_are_refused() {
    for (axes, words) in [
        (&[][..], "1 dimension"),
        (&[(0.0, 1.0), (2.0, 2.0)], "(2, 2) for axis 1"),
        (&[(INFINITY, 0.0)], "(inf, 0)"),
        (&[(f64::NAN, 0.0)], "NaN"),
        (&[(0.0, 1e200); 2], "volume"),
    ] {
        assert_refused(Bounds::new(axes), Parameter, words);
    }
}
