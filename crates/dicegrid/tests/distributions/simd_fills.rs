//! Fills of any shape equal single look-ups.

use dicegrid::distributions::*;
use dicegrid::{AnyMethod, Cells, Key, Layout, Method, MethodName, Region, Span, Table, Value};

use crate::catalogue::{CONTINUOUS, TABULATED, any, corner, philox, sobol, typed};

/// Heights and widths on either side of a vector, a transposed square and a tile.
const SHAPES: [(u64, u64); 14] = [
    (0, 3),
    (3, 0),
    (1, 1),
    (1, 19),
    (67, 1),
    (35, 2),
    (33, 3),
    (3, 5),
    (9, 4),
    (35, 6),
    (70, 7),
    (70, 9),
    (530, 19),
    (2100, 3),
];

/// Checks regions within the first `width` columns, whose rows end at `last_row`.
pub fn assert_fills<T: Value>(table: &dyn Cells<T>, last_row: u64, width: u64) {
    for (rows, columns) in SHAPES {
        let rows = Span::with_len(last_row - rows.saturating_sub(1), rows).unwrap();
        let columns = Span::with_len(width.saturating_sub(columns), columns.min(width)).unwrap();
        let cell = |row, column| table.try_get(row, column).unwrap();
        for layout in [Layout::RowMajor, Layout::ColumnMajor] {
            let region = Region { rows, columns, layout };
            let mut out = vec![T::zeroed(); region.cells().unwrap()];
            table.fill_region(region, &mut out).unwrap();
            for (index, &value) in (0..).zip(&out) {
                let (row, column) = match layout {
                    Layout::RowMajor => (index / columns.len(), index % columns.len()),
                    Layout::ColumnMajor => (index % rows.len(), index / rows.len()),
                };
                let expected = cell(rows.start() + row, columns.start() + column);
                assert_eq!(value, expected, "{region:?} at {index}");
            }
        }
    }
}

pub fn assert_float_fills(table: &(impl Cells<f32> + Cells<f64>), last_row: u64, width: u64) {
    assert_fills::<f32>(table, last_row, width);
    assert_fills::<f64>(table, last_row, width);
}

#[test]
fn bulk_quantiles_equal_single_ones_out_to_the_extreme_cells() {
    let spread = corner::<u64>(&philox(1), 701, 1).into_iter().zip((0..64).cycle());
    let words: Vec<u64> =
        spread.flat_map(|(word, shift)| [word >> shift, !(word >> shift)]).collect();
    for distribution in CONTINUOUS.iter().chain(&TABULATED).map(|text| typed(&any(text))) {
        let (mut wide, mut narrow): (Vec<u64>, Vec<u32>) =
            words.iter().map(|&word| (word, (word >> 32) as u32)).unzip();
        Distribution::<f64>::quantiles(&*distribution, &mut wide);
        Distribution::<f32>::quantiles(&*distribution, &mut narrow);
        for ((&word, wide), narrow) in words.iter().zip(wide).zip(narrow) {
            assert_eq!(Distribution::<f64>::quantile(&*distribution, word).to_bits(), wide);
            let high = (word >> 32) as u32;
            assert_eq!(Distribution::<f32>::quantile(&*distribution, high).to_bits(), narrow);
        }
    }
}

#[test]
fn designs() {
    let discrete = ["integer(-5,1000000)", "bernoulli(0.3)", "categorical(1,0,2)"];
    let texts = || CONTINUOUS.into_iter().chain(discrete).chain(["uniform"]).map(any);
    let wide = ["integer(-9000000000000000000,9000000000000000000)"];
    for (method, last_row) in [(philox(2), u64::MAX), (sobol(2), (1 << 32) + 30)] {
        assert_float_fills(&Design::per_column(method, texts()).unwrap(), last_row, 20);
        assert_float_fills(&Design::new(method, any("integer(2,9)")), last_row, u64::MAX);
        let integers = discrete.into_iter().chain(wide).map(any);
        assert_fills::<i64>(&Design::per_column(method, integers).unwrap(), last_row, 4);
        assert_fills::<i64>(&Design::new(method, any(wide[0])), last_row, 50);
    }
    let hypercube = LatinHypercube::new(Key::new(2), 2501).unwrap();
    assert_float_fills(&hypercube, 2500, u64::MAX);
    assert_float_fills(&Design::per_column(hypercube, texts()).unwrap(), 2500, 20);
}

/// The normals include a mean of 0 and a deviation of 0. In `f32`, the last uniforms round onto
/// their bounds.
#[test]
fn lists_of_one_family() {
    let families: [fn(f64) -> String; 3] = [
        |x| format!("normal({},{})", 3.0 - x, x / 7.0),
        |x| format!("uniform({},{})", x * x * x * 20.0, x * x * x * 20.0 + 0.7),
        |x| format!("exponential({})", x / 3.0 + 0.1),
    ];
    for family in families {
        let list = || (0..37).map(|column| any(&family(column.into())));
        for method in [philox(7), sobol(7)] {
            let design = Design::per_column(method, list()).unwrap().starting_at(5).unwrap();
            assert_float_fills(&design, u64::MAX, 24);
            assert_float_fills(&design, 9999, 42);
        }
        // Rows that are longer than the part of a fill that is made at once.
        let long = Design::per_column(philox(7), list().cycle().take(70_000)).unwrap();
        for (at, value) in (0..).zip(corner::<f64>(&long, 2, 70_000)).step_by(997) {
            assert_eq!(value, long.get::<f64>(at / 70_000, at % 70_000));
        }
    }
}

/// Most parts of these fills reach only the first few steps, and some go further.
#[test]
fn counts_with_a_small_mean() {
    for law in ["poisson(0.01)", "poisson(0.2)", "poisson(1.7)", "binomial(40,0.03)"] {
        let table = Design::new(philox(8), any(law));
        for (row, count) in (0..).zip(corner::<u64>(&table, 50_000, 1)) {
            assert_eq!(count, table.get::<u64>(row, 0), "{law}");
        }
    }
}

#[test]
fn vectors() {
    for dimensions in [1, 2, 3, 5] {
        assert_float_fills(
            &Sphere::new(sobol(3), dimensions).unwrap(),
            u64::MAX,
            dimensions as u64,
        );
    }
    let covariance: Vec<f64> = (0..25).map(|at| 1.0 + (at / 5).min(at % 5).min(3) as f64).collect();
    let table = MultivariateNormal::new(philox(3), &[1.0, 2.0, 3.0, 4.0, 5.0], &covariance);
    assert_float_fills(&table.unwrap(), u64::MAX, 5);
}

#[test]
fn a_list_addresses_the_tables_own_columns() {
    let (normal, die) = (Normal::new(1.0, 2.0).unwrap(), Integer::new(1..=6).unwrap());
    let list: [Marginal; 3] = [normal.into(), die.into(), Quantile(f64::sqrt).into()];
    let design = Design::per_column(sobol(4), list).unwrap().starting_at(u64::MAX - 2).unwrap();
    let mut row = [0.0; 3];
    design.fill(5..6, u64::MAX - 2..=u64::MAX, &mut row).unwrap();
    assert_eq!(row[0], sobol(4).map(normal).get::<f64>(5, u64::MAX - 2));
    assert_eq!(row[1], sobol(4).map(die).get::<f64>(5, u64::MAX - 1));
    assert_eq!(row[2], sobol(4).get::<f64>(5, u64::MAX).sqrt());
    assert!(design.try_get::<f64>(5, 0).is_err());
}

#[test]
fn bare_uniform_is_the_plain_table() {
    let design = Design::new(sobol(5), AnyDistribution::default());
    assert_eq!(corner::<f32>(&design, 999, 7), corner::<f32>(&sobol(5), 999, 7));
    assert_eq!(corner::<f64>(&design, 999, 7), corner::<f64>(&sobol(5), 999, 7));
}

#[test]
fn wide_lists_and_threads_change_nothing() {
    for (rows, columns) in [(3, 9001), (11, 3000), (20_000, 5)] {
        let list = Design::per_column(philox(6), vec![any("integer(0,1000)"); columns]).unwrap();
        let whole = corner::<f32>(&Design::new(philox(6), any("integer(0,1000)")), rows, columns);
        assert_eq!(corner::<f32>(&list, rows, columns), whole);
        let mut out = vec![0.0; whole.len()];
        crate::support::on_threads(3, || {
            list.par_fill(0..rows as u64, 0..columns as u64, &mut out)
        })
        .unwrap();
        assert_eq!(out, whole);
    }
}

#[test]
fn every_method_fills_every_kind_of_law() {
    let laws = [
        "uniform",
        "normal",
        "sphere(3)",
        "[exponential,bernoulli,normal]",
        "[normal,sphere(2),brownian([1,2,4]),integer(1,7),[uniform,multivariatenormal([0],[[2]])]]",
    ];
    for name in MethodName::all(2500) {
        let Ok(method) = AnyMethod::new(name, Key::new(5)) else { continue };
        for law in laws.map(|text| text.parse::<Law>().unwrap()) {
            let width = law.columns().unwrap_or(40);
            assert_float_fills(
                &method.map(law),
                name.rows().map_or(u64::MAX, |rows| rows - 1),
                width,
            );
        }
    }
}
