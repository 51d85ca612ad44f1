//! Fills of paths equal single look-ups, in any shape.

use dicegrid::paths::Brownian;
use dicegrid::{Cells, Layout, Region, Span, Table, Value};

use crate::methods;
use crate::paths::{COVARIANCES, grids};

fn assert_fills_match<T: Value>(paths: &(impl Table + Cells<T>), rows: Span, columns: Span) {
    for layout in [Layout::RowMajor, Layout::ColumnMajor] {
        let region = Region { rows, columns, layout };
        let mut out = vec![T::zeroed(); region.cells().unwrap()];
        paths.par_fill_region(region, &mut out).unwrap();
        // Large fills are sampled, with a stride that meets every row and column.
        for (index, value) in (0..).zip(&out).step_by(if out.len() > 5000 { 101 } else { 1 }) {
            let (row, column) = match layout {
                Layout::RowMajor => (index / columns.len(), index % columns.len()),
                Layout::ColumnMajor => (index % rows.len(), index / rows.len()),
            };
            let expected: T = paths.try_get(rows.start() + row, columns.start() + column).unwrap();
            assert_eq!(
                bytemuck::bytes_of(value),
                bytemuck::bytes_of(&expected),
                "{region:?} at {index}"
            );
        }
    }
}

/// The heights lie on either side of a single path, of the lanes and of a tile.
fn assert_shapes_match(brownian: &Brownian) {
    let width = brownian.columns();
    for (method, (first_row, height)) in methods(4).into_iter().cycle().zip([
        (0, 0),
        (5, 2),
        (0, 3),
        (1, 16),
        ((1 << 32) - 9, 17),
        (u64::MAX - 32, 33),
        (77, 1100),
    ]) {
        for columns in [0..width, width / 3..width - width / 4, width - 1..width, 0..0] {
            let (rows, columns) =
                (Span::with_len(first_row, height).unwrap(), Span::new(columns).unwrap());
            assert_fills_match::<f64>(&brownian.paths(method), rows, columns);
            assert_fills_match::<f32>(&brownian.paths(method), rows, columns);
        }
    }
}

#[test]
fn one_factor() {
    for times in grids() {
        assert_shapes_match(&Brownian::new(&times).unwrap());
    }
}

#[test]
fn several_factors() {
    for times in grids().iter().filter(|times| times.len() < 20) {
        for (factors, covariance) in COVARIANCES {
            assert_shapes_match(&Brownian::correlated(times, factors, covariance).unwrap());
        }
    }
}

/// Past 2 MiB the normals pass through the output.
#[test]
fn a_large_fill_equals_small_ones() {
    let brownian = Brownian::new(&[0.0, 1.0, 2.0, 3.0, 4.0]).unwrap();
    let (paths, mut large, mut small) =
        (brownian.paths(methods(4)[1]), vec![0.0; 400_000], [0.0; 4000]);
    paths.fill(3..100_003, 1..5, &mut large).unwrap();
    for (start, large) in (3..).step_by(1000).zip(large.chunks(4000)) {
        paths.fill(start..start + 1000, 1..5, &mut small).unwrap();
        assert_eq!(large, small);
    }
}

#[test]
fn paths_too_long_for_lanes() {
    let brownian = Brownian::new(&(1..70_000).map(f64::from).collect::<Vec<_>>()).unwrap();
    let (rows, columns) = (Span::new(3..7).unwrap(), Span::new(0..brownian.columns()).unwrap());
    assert_fills_match::<f64>(&brownian.paths(methods(4)[0]), rows, columns);
}

#[test]
fn the_two_precisions_are_the_same_path() {
    let brownian = Brownian::new(&grids().pop().unwrap()).unwrap();
    let paths = brownian.paths(methods(4)[0]);
    for (single, double) in paths.row::<f32>(9).unwrap().zip(paths.row::<f64>(9).unwrap()) {
        assert!((f64::from(single) - double).abs() < 2e-6);
    }
}
