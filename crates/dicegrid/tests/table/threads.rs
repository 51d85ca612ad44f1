//! What a fill asks of its threads: how they share a table that makes whole rows, and their stacks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use dicegrid::distributions::{AnyDistribution, Design};
use dicegrid::{AnyMethod, Cells, Key, Layout, Philox, Region, Sobol, Span, Table, Value};

use crate::support::on_threads;

/// Philox, with a count of the rows that it has been asked for.
struct Counted(Philox, AtomicU64);

impl Table for Counted {}

impl Cells<u32> for Counted {
    fn read_region(&self, region: Region, out: &mut [u32]) {
        self.1.fetch_add(region.rows.len(), Relaxed);
        self.0.read_region(region, out);
    }

    fn makes_whole_rows(&self) -> bool {
        true
    }
}

/// From one column to rows longer than a thread's part, and heights on either side of two bands.
#[test]
fn each_row_is_made_once() {
    let shapes = [(200_003, 1), (700_001, 3), (1000, 252), (31, 9000), (33, 9000), (2, 70_000)];
    for (rows, columns) in shapes.into_iter().chain([(0, 5), (5, 0)]) {
        for layout in [Layout::RowMajor, Layout::ColumnMajor] {
            let last = |len: u64| Span::with_len(u64::MAX - len.saturating_sub(1), len).unwrap();
            let region = Region { rows: last(rows), columns: last(columns), layout };
            let table = Counted(Philox::new(Key::new(1)), AtomicU64::new(0));
            let [mut found, mut expected] = [(); 2].map(|()| vec![0; region.cells().unwrap()]);
            on_threads(3, || table.par_fill_region(region, &mut found)).unwrap();
            table.0.fill_region(region, &mut expected).unwrap();
            assert!(found == expected, "{region:?}");
            assert_eq!(table.1.into_inner(), rows, "{region:?}");
        }
    }
}

/// A design's tile, narrowed integers and a ragged Philox fill each take scratch, one inside another.
#[test]
fn simd_fills_fit_a_stack_of_128_kib() {
    fn fill<T: Value + Default>(table: &(impl Table + Cells<T>), columns: u64) {
        let mut out = vec![T::default(); 9001 * columns as usize];
        table.fill(3..9004, 0..columns, &mut out).unwrap();
        assert_eq!(Ok(out[0]), table.try_get(3, 0));
    }
    let job = || {
        let texts = ["integer(0,9)", "normal"].map(|text| text.parse::<AnyDistribution>().unwrap());
        for method in [AnyMethod::from(Philox::new(Key::new(1))), Sobol::new(Key::new(1)).into()] {
            for columns in [2, 33, 1030] {
                let design =
                    Design::per_column(method, texts.iter().cycle().take(columns)).unwrap();
                fill::<f32>(&design, columns as u64);
                fill::<f64>(&design, columns as u64);
                fill::<u32>(&Design::new(method, &texts[0]), columns as u64);
            }
        }
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(job).unwrap().join().unwrap();
}
