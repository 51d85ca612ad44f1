//! The reference generators, against the originals' output and a plain transcription.

#![allow(clippy::disallowed_methods, reason = "the originals use the platform's maths library")]

mod indexed;
mod oracle;
mod pairs;
mod sobol_burley;
#[path = "../support/mod.rs"]
mod support;

use dicegrid::{Cells, Layout, Region, Table, Value};

#[test]
fn every_level_passes() {
    support::rerun_simd_tests_at_lower_levels();
}

macro_rules! vectors {
    ($name:literal) => {
        include_str!(concat!("vectors/", $name))
    };
}
use vectors;

/// The lines of a CSV file, which must number `count`.
fn records<const N: usize>(text: &str, count: usize) -> Vec<[u64; N]> {
    let (header, lines) = text.split_once('\n').unwrap();
    let radices = header.split(',').map(|name| if name.ends_with("_hex") { 16 } else { 10 });
    let parse = |line: &str| {
        let fields = line.split(',').zip(radices.clone());
        let fields = fields.map(|(field, radix)| u64::from_str_radix(field, radix).unwrap());
        fields.collect::<Vec<_>>().try_into().unwrap()
    };
    let records: Vec<_> = lines.lines().map(parse).collect();
    assert_eq!(records.len(), count);
    records
}

/// The steps between two floats. It is huge if their signs differ, even at zero.
fn ulps(a: f64, b: f64) -> u64 {
    a.to_bits().abs_diff(b.to_bits())
}

/// Fills a rectangle in both layouts, on one thread and on the pool, and compares every cell.
fn check_fills<T: Value>(
    table: &(impl Table + Cells<T>),
    (first_row, rows): (u64, u64),
    (first_column, columns): (u64, u64),
    cell: impl Fn(u64, u64) -> T,
) {
    let span = |start, len| dicegrid::Span::with_len(start, len).unwrap();
    let (row_span, column_span) = (span(first_row, rows), span(first_column, columns));
    for layout in [Layout::RowMajor, Layout::ColumnMajor] {
        let region = Region { rows: row_span, columns: column_span, layout };
        let mut out = vec![T::zeroed(); (rows * columns) as usize];
        let mut threaded = out.clone();
        table.fill_region(region, &mut out).unwrap();
        table.par_fill_region(region, &mut threaded).unwrap();
        assert!(out == threaded, "{region:?}");
        for (at, value) in (0..).zip(out) {
            let (row, column) = match layout {
                Layout::RowMajor => (at / columns, at % columns),
                Layout::ColumnMajor => (at % rows, at / rows),
            };
            assert_eq!(value, cell(first_row + row, first_column + column), "{at} of {region:?}");
        }
    }
}
