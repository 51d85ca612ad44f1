//! Fills against the oracle and against single look-ups. These run at every SIMD level.

use dicegrid::distributions::Normal;
use dicegrid::{
    Ars, Cells, Key, Layout, Method, Philox, Rank1, Region, Sobol, Span, Table, UnscrambledSobol,
    Value,
};
use proptest::prelude::*;

use crate::oracle;
use crate::support::{addresses, on_threads, seeded};

const LAYOUTS: [Layout; 2] = [Layout::RowMajor, Layout::ColumnMajor];

fn region(row: u64, rows: u64, column: u64, columns: u64, layout: Layout) -> Region {
    Region {
        rows: Span::with_len(row, rows).unwrap(),
        columns: Span::with_len(column, columns).unwrap(),
        layout,
    }
}

fn filled<T: Value + Default>(table: &(impl Table + Cells<T>), region: Region) -> Vec<T> {
    let mut out = vec![T::default(); region.cells().unwrap()];
    table.fill_region(region, &mut out).unwrap();
    out
}

fn assert_cells<T: Value + Default>(
    table: &(impl Table + Cells<T>),
    region: Region,
    expected: impl Iterator<Item = T>,
) {
    let found = filled(table, region);
    for (((row, column), found), expected) in addresses(region).into_iter().zip(found).zip(expected)
    {
        assert_eq!(found, expected, "fill of {region:?} at ({row}, {column})");
        assert_eq!(table.try_get(row, column), Ok(expected), "look-up of ({row}, {column})");
    }
}

fn assert_method(table: impl Method, cell: fn(u128, u64, u64) -> u64, region: Region) {
    use dicegrid::distributions::Distribution;
    let cells: Vec<u64> = addresses(region)
        .iter()
        .map(|&(row, column)| cell(table.key().to_bits(), row, column))
        .collect();
    let cells = || cells.iter().copied();
    let highs = || cells().map(|cell| (cell >> 32) as u32);
    assert_cells(&table, region, cells());
    assert_cells(&table, region, highs());
    assert_cells(&table, region, cells().map(oracle::uniform_f32));
    assert_cells(&table, region, cells().map(oracle::uniform_f64));
    let normal = Normal::STANDARD;
    assert_cells::<f32>(&table.map(normal), region, highs().map(|word| normal.quantile(word)));
    assert_cells::<f64>(&table.map(normal), region, cells().map(|word| normal.quantile(word)));
}

fn assert_each_method(seed: u64, region: Region) {
    assert_method(Sobol::new(Key::new(seed)), oracle::sobol_cell, region);
    assert_method(Philox::new(Key::new(seed)), oracle::philox_cell, region);
    assert_method(Ars::new(Key::new(seed)), oracle::ars_cell, region);
    assert_method(Rank1::new(Key::new(seed)), oracle::rank1_cell, region);
}

#[test]
fn the_cap_is_obeyed() {
    if let Ok(cap) = std::env::var("DICEGRID_SIMD") {
        // A build for a wider level cannot go below it.
        assert!(dicegrid::simd_level() == Ok(cap.as_str()) || cfg!(target_feature = "avx2"));
    } else if cfg!(target_arch = "x86_64") {
        assert_ne!(dicegrid::simd_level(), Ok("scalar"));
    }
}

/// Widths on either side of each vector, staging method and tile; heights likewise for blocks.
#[test]
fn shapes_at_the_seams_equal_the_oracle() {
    for layout in LAYOUTS {
        for columns in (1..=18).chain([24, 31, 32, 33, 48, 63, 64, 65, 127, 129]) {
            for (row, rows) in [(0, 1), (3, 2), (0, 15), (1, 17), (8, 68), (250, 300)] {
                assert_each_method(columns, region(row, rows, 5, columns, layout));
            }
        }
        for columns in [255, 256, 257, 511, 513, 1023, 1024, 1025, 2050] {
            assert_each_method(1, region(252, 12, 0, columns, layout));
            assert_each_method(1, region(254, 7, 0, columns, layout));
        }
        for rows in [255, 256, 257, 1023, 1025, 2047, 2049, 4100] {
            assert_each_method(2, region(0, rows, 0, 3, layout));
            assert_each_method(2, region(4093, rows, 9, 1, layout));
        }
    }
}

/// Each of these is about to carry into another word, replicate or plane of the counter.
#[test]
fn fills_that_straddle_a_carry_equal_the_oracle() {
    let edges = [1 << 16, 1 << 30, 1 << 31, 1 << 32, 1 << 34, 1 << 63, u64::MAX - 18];
    for layout in LAYOUTS {
        for row in edges {
            for column in [21_201, 2 * 21_201, 1 << 32, u64::MAX - 18] {
                assert_each_method(3, region(row - 21, 40, column - 1, 3, layout));
                assert_each_method(3, region(row - 21, 40, column - 21, 40, layout));
            }
        }
    }
}

#[test]
fn unscrambled_fills_equal_the_oracle() {
    for layout in LAYOUTS {
        for (row, rows, column, columns) in
            [(0, 600, 0, 3), (77, 40, 21_101, 100), ((1 << 32) - 300, 300, 7, 9)]
        {
            let region = region(row, rows, column, columns, layout);
            let points = || {
                addresses(region)
                    .into_iter()
                    .map(|(row, column)| oracle::sobol_point(row as u32, column))
            };
            assert_cells(&UnscrambledSobol, region, points());
            assert_cells(&UnscrambledSobol, region, points().map(|x| u64::from(x) << 32));
            assert_cells(&UnscrambledSobol, region, points().map(|x| f64::from(x) / 4294967296.0));
            assert_cells(&UnscrambledSobol, region, points().map(|x| (x >> 9) as f32 / 8388608.0));
        }
    }
}

#[test]
fn empty_fills_succeed() {
    for (rows, columns) in [(0, 5), (5, 0), (0, 0), (0, u64::MAX), (u64::MAX, 0)] {
        let region = region(0, rows, 0, columns, Layout::RowMajor);
        assert!(filled::<f64>(&Sobol::new(Key::new(0)).map(Normal::STANDARD), region).is_empty());
        assert!(filled::<f32>(&Philox::new(Key::new(0)), region).is_empty());
    }
}

fn start() -> impl Strategy<Value = u64> {
    prop_oneof![
        0..2000u64,
        21_000..21_300u64,
        (1u64 << 32) - 2000..1 << 32,
        0..u64::MAX - (1 << 20)
    ]
}

fn any_region(cells: u64) -> impl Strategy<Value = Region> {
    (start(), start(), 0..=cells.ilog2(), any::<[u64; 2]>(), prop::sample::select(&LAYOUTS[..]))
        .prop_map(move |(row, column, scale, [x, y], layout)| {
            region(row, 1 + x % (1 << scale), column, 1 + y % (cells >> scale), layout)
        })
}

fn assert_split_equals_whole<T: Value + Default>(
    table: impl Table + Cells<T>,
    whole: Region,
    cuts: [u64; 2],
    threads: usize,
) {
    let expected = filled(&table, whole);
    let mut parallel = vec![T::default(); expected.len()];
    on_threads(threads, || table.par_fill_region(whole, &mut parallel)).unwrap();
    assert!(parallel == expected);

    let size = |span: Span, cut: u64| span.len() / 4 + 1 + cut % span.len();
    for rows in whole.rows.chunks(size(whole.rows, cuts[0])) {
        for columns in whole.columns.chunks(size(whole.columns, cuts[1])) {
            let part = Region { rows, columns, layout: LAYOUTS[(cuts[0] >> 63) as usize] };
            for ((row, column), value) in addresses(part).into_iter().zip(filled(&table, part)) {
                let (row, column) = (row - whole.rows.start(), column - whole.columns.start());
                let at = match whole.layout {
                    Layout::RowMajor => row * whole.columns.len() + column,
                    Layout::ColumnMajor => column * whole.rows.len() + row,
                };
                assert_eq!(value, expected[at as usize]);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_rectangle_equals_the_oracle(seed: u64, region in any_region(1 << 13)) {
        assert_each_method(seed, region);
    }

    #[test]
    fn any_split_on_any_threads_equals_the_whole(seed: u64, region in any_region(1 << 19), cuts: [u64; 2], threads in 1..6usize) {
        let (sobol, philox) = (Sobol::new(Key::new(seed)), Philox::new(Key::new(seed)));
        assert_split_equals_whole::<u32>(sobol, region, cuts, threads);
        assert_split_equals_whole::<f64>(Ars::new(Key::new(seed)).map(Normal::STANDARD), region, cuts, threads);
        assert_split_equals_whole::<u64>(philox, region, cuts, threads);
        assert_split_equals_whole::<f64>(sobol.map(Normal::STANDARD), region, cuts, threads);
        assert_split_equals_whole::<f32>(philox.map(Normal::STANDARD), region, cuts, threads);
    }
}
