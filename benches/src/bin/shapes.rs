//! Fills of awkward shapes, beyond the cache, and on two threads.

use std::hint::black_box;

use dicegrid::distributions::Normal;
use dicegrid::{Ars, Cells, Key, Layout, Method, Philox, Rank1, Region, Sobol, Table, Value};
use dicegrid_benches::{
    Float, IN_CACHE, NORMAL, UNIFORM, check_moments, compare, heading, time_alternately, wanted,
};

fn sobol() -> Sobol {
    Sobol::new(key())
}

fn philox() -> Philox {
    Philox::new(key())
}

fn key() -> Key {
    Key::new(black_box(7))
}

fn rectangle(first_row: u64, rows: usize, columns: usize, layout: Layout) -> Region {
    let region = Region::row_major(first_row..first_row + rows as u64, 0..columns as u64);
    black_box(Region { layout, ..region.expect("a valid rectangle") })
}

fn fill<T: Value>(table: impl Table + Cells<T>, region: Region, out: &mut [T]) {
    table.fill_region(region, black_box(out)).expect("the buffer fits");
}

fn beyond_the_cache<T: Float>(work: &str, table: impl Table + Cells<T> + Copy) {
    if wanted(work) {
        let count = (256 << 20) / size_of::<T>();
        let (mut ours, mut constant) = (vec![T::default(); count], vec![T::default(); count]);
        let region = rectangle(0, count / 32, 32, Layout::RowMajor);
        let store = || black_box(&mut constant).fill(black_box(T::from(0.3)));
        compare(work, count, || fill(table, region, &mut ours), "storing a constant", store);
        check_moments(&ours, UNIFORM.0, UNIFORM.1);
    }
}

fn two_threads(method: &str, rows: usize, table: impl Table + Cells<f64>) {
    let work = &format!("Two threads, {method} normal `f64`, {rows} × 32");
    let job = |threads| {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads start");
        let table = &table;
        move |out: &mut [f64]| {
            pool.install(|| table.par_fill(0..rows as u64, 0..32, black_box(out)))
                .expect("the buffer fits")
        }
    };
    let (two, one) = (job(2), job(1));
    let (mut ours, mut single) = (vec![0.0; rows * 32], vec![0.0; rows * 32]);
    if compare(work, rows * 32, || two(&mut ours), "one thread", || one(&mut single)) {
        check_moments(&ours, NORMAL.0, NORMAL.1);
        assert!(ours == single);
    }
}

/// Prints a row of nanoseconds a value for each (first row, rows, columns), in one layout.
fn shapes<T: Float, const N: usize>(
    name: &str,
    table: impl Table + Cells<T> + Copy,
    shapes: [(u64, usize, usize); N],
) {
    for layout in [Layout::RowMajor, Layout::ColumnMajor] {
        let work = format!("{name} `{}`, {layout:?}", std::any::type_name::<T>());
        if !wanted(&work) {
            continue;
        }
        let mut jobs = shapes.map(|(first_row, rows, columns)| {
            let (region, mut out) =
                (rectangle(first_row, rows, columns, layout), vec![T::default(); rows * columns]);
            move || {
                fill(table, region, &mut out);
                out[out.len() - 1]
            }
        });
        for (job, (first_row, rows, columns)) in jobs.iter_mut().zip(shapes) {
            assert_eq!(Ok(job()), table.try_get(first_row + rows as u64 - 1, columns as u64 - 1));
        }
        let mut jobs = jobs.map(|mut job| move || _ = black_box(job()));
        let seconds = time_alternately(jobs.each_mut().map(|job| job as &mut dyn FnMut()));
        let cells = seconds.iter().zip(shapes).map(|(seconds, (_, rows, columns))| {
            format!(" {:.3} |", seconds * 1e9 / (rows * columns) as f64)
        });
        println!("| {work} |{}", cells.collect::<String>());
    }
}

fn shape_table<const N: usize>(title: &str, list: [(u64, usize, usize); N]) {
    let names = list.map(|(_, rows, columns)| format!(" {rows} × {columns} |")).concat();
    println!("\n| {title} |{names}\n|---|{}", "--:|".repeat(N));
    shapes::<f32, N>(&format!("{title}: Sobol"), sobol(), list);
    shapes::<f64, N>(&format!("{title}: Sobol"), sobol(), list);
    shapes::<f32, N>(&format!("{title}: Philox"), philox(), list);
    shapes::<f64, N>(&format!("{title}: Philox"), philox(), list);
    shapes::<f32, N>(&format!("{title}: Ars"), Ars::new(key()), list);
    shapes::<f64, N>(&format!("{title}: Ars"), Ars::new(key()), list);
    shapes::<f64, N>(&format!("{title}: Rank1"), Rank1::new(key()), list);
}

fn main() {
    heading("Sizes, threads and shapes");
    beyond_the_cache::<f32>("256 MiB of Sobol `f32`", sobol());
    beyond_the_cache::<f64>("256 MiB of Sobol `f64`", sobol());
    beyond_the_cache::<f32>("256 MiB of Philox `f32`", philox());
    beyond_the_cache::<f64>("256 MiB of Philox `f64`", philox());
    for rows in [1 << 20, 1 << 16] {
        two_threads("Sobol", rows, sobol().map(Normal::STANDARD));
        two_threads("Philox", rows, philox().map(Normal::STANDARD));
    }

    let [a, b, c, d, e, f] =
        [1, 3, 7, 32, 33, 1000].map(|columns| (0, IN_CACHE / columns, columns));
    shape_table("Widths", [a, b, c, d, e, f, (0, 128, 1000)]);
    let far = (1 << 40) + 12_345;
    shape_table(
        "Odd shapes",
        [(far, 1, 8), (far, 1, 1000), (far, 100, 3), (far, 100, 33), (far, 1 << 20, 7)],
    );
}
