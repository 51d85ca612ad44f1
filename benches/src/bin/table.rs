//! Fills, look-ups and streams of the two tables.

use std::hint::black_box;

use dicegrid::distributions::Normal;
use dicegrid::{Ars, Cells, Key, Layout, Method, Philox, Region, Sobol, Table, Value};
use dicegrid_benches::{check_moments, compare, heading, time_alternately, wanted};
use rand::{Rng, RngExt, SeedableRng, rngs::SmallRng};
use rand_distr::{Distribution, StandardNormal};

/// Values in a fill that stays in the second-level cache.
const IN_CACHE: usize = 1 << 16;
const UNIFORM: (f64, f64) = (0.5, 1.0 / 12.0);
const NORMAL: (f64, f64) = (0.0, 1.0);

trait Float: Value + Default + Into<f64> + From<f32> {}
impl Float for f32 {}
impl Float for f64 {}

fn sobol() -> Sobol {
    Sobol::new(Key::new(black_box(7)))
}

fn philox() -> Philox {
    Philox::new(Key::new(black_box(7)))
}

fn ars() -> Ars {
    Ars::new(Key::new(black_box(7)))
}

fn rectangle(first_row: u64, rows: usize, columns: usize, layout: Layout) -> Region {
    let region = Region::row_major(first_row..first_row + rows as u64, 0..columns as u64);
    black_box(Region { layout, ..region.expect("a valid rectangle") })
}

fn fill<T: Value>(table: impl Table + Cells<T>, region: Region, out: &mut [T]) {
    table.fill_region(region, black_box(out)).expect("the buffer fits");
}

/// Times a fill of 32 columns, with the table's construction, against a peer that fills a buffer.
fn against<T: Float, P: Float, C: Table + Cells<T>>(
    work: &str,
    table: impl Fn() -> C,
    peer_name: &str,
    mut peer: impl FnMut(&mut [P]),
    (mean, variance): (f64, f64),
) {
    let (mut ours, mut theirs) = (vec![T::default(); IN_CACHE], vec![P::default(); IN_CACHE]);
    let region = rectangle(0, IN_CACHE / 32, 32, Layout::RowMajor);
    if compare(
        work,
        IN_CACHE,
        || fill(table(), region, &mut ours),
        peer_name,
        || peer(black_box(&mut theirs)),
    ) {
        check_moments(&ours, mean, variance);
        check_moments(&theirs, mean, variance);
    }
}

fn burley_loop(out: &mut [f32]) {
    let seed = black_box(7);
    for (index, row) in (0..).zip(out.as_chunks_mut::<32>().0) {
        for (set, four) in (0..).zip(row.as_chunks_mut().0) {
            *four = sobol_burley::sample_4d(index, set, seed);
        }
    }
}

fn small_rng_loop<T>(mut draw: impl FnMut(&mut SmallRng) -> T) -> impl FnMut(&mut [T]) {
    move |out| {
        let mut rng = SmallRng::seed_from_u64(black_box(7));
        for value in out {
            *value = draw(&mut rng);
        }
    }
}

/// Philox's normals are with the other distributions.
fn fills() {
    let burley = "`sobol_burley::sample_4d`";
    against::<f32, f32, _>("Sobol `f32`", sobol, burley, burley_loop, UNIFORM);
    against::<f64, f32, _>("Sobol `f64`", sobol, burley, burley_loop, UNIFORM);
    against::<f32, f32, _>(
        "Philox `f32`",
        philox,
        "`SmallRng`",
        small_rng_loop(|rng| rng.random()),
        UNIFORM,
    );
    against::<f64, f64, _>(
        "Philox `f64`",
        philox,
        "`SmallRng`",
        small_rng_loop(|rng| rng.random()),
        UNIFORM,
    );
    let small_rng = "`SmallRng`";
    against::<f32, f32, _>(
        "Ars `f32`",
        ars,
        small_rng,
        small_rng_loop(|rng| rng.random()),
        UNIFORM,
    );
    against::<f64, f64, _>(
        "Ars `f64`",
        ars,
        small_rng,
        small_rng_loop(|rng| rng.random()),
        UNIFORM,
    );
    // Left to itself, the compiler calls the ziggurat out of line, at nearly twice the cost.
    let ziggurat = || {
        small_rng_loop(
            #[inline(always)]
            |rng| StandardNormal.sample(rng),
        )
    };
    let name = "`StandardNormal` on `SmallRng`";
    let normal = || sobol().map(Normal::STANDARD);
    against::<f64, f64, _>("Sobol normal `f64`", normal, name, ziggurat(), NORMAL);
    let normal = || ars().map(Normal::STANDARD);
    against::<f64, f64, _>("Ars normal `f64`", normal, name, ziggurat(), NORMAL);
}

fn single_values() {
    const COUNT: usize = 4096;
    // Scattered, so that neither side can hoist work out of the loop.
    let mut rng = SmallRng::seed_from_u64(1);
    let addresses: Vec<(u32, u32)> =
        (0..COUNT).map(|_| (rng.random_range(0..1 << 16), rng.random_range(0..32))).collect();
    let (mut ours, mut theirs) = (vec![0.0f32; COUNT], vec![0.0f32; COUNT]);
    let table = sobol();
    let look_up = || {
        for (out, &(row, column)) in black_box(&mut ours).iter_mut().zip(&addresses) {
            *out = black_box(&table).get(row.into(), column.into());
        }
    };
    let burley = || {
        for (out, &(row, column)) in black_box(&mut theirs).iter_mut().zip(&addresses) {
            *out = sobol_burley::sample(row, column, black_box(7));
        }
    };
    if compare("One Sobol look-up", COUNT, look_up, "`sobol_burley::sample`", burley) {
        check_moments(&ours, UNIFORM.0, UNIFORM.1);
        check_moments(&theirs, UNIFORM.0, UNIFORM.1);
    }

    fn total(rng: &mut impl Rng, draws: usize) -> u64 {
        (0..draws).map(|_| rng.next_u64()).map(|bits| (bits ^ bits >> 32) & 0xffff_ffff).sum()
    }
    for (work, items, draws) in
        [("`rng`, long stream", 1, 1 << 16), ("`rng`, 4 draws an item", 1 << 14, 4)]
    {
        let (table, mut ours, mut theirs) = (philox(), 0, 0);
        let streams =
            || ours = (0..items).map(|item| total(&mut black_box(&table).rng(item), draws)).sum();
        let seeded = || {
            theirs = (0..items)
                .map(|item| total(&mut SmallRng::seed_from_u64(black_box(item)), draws))
                .sum()
        };
        if compare(work, 1 << 16, streams, "`SmallRng`", seeded) {
            assert!([ours, theirs].iter().all(|total: &u64| total.abs_diff(1 << 47) < 1 << 41));
        }
    }
}

/// The peers are what a program would call for each of these addresses.
fn gathers() {
    const COUNT: usize = 5003;
    let mut rng = SmallRng::seed_from_u64(1);
    let [rows, columns] =
        [1 << 16, 32].map(|end| Vec::from_iter((0..COUNT).map(|_| rng.random_range(0..end))));
    fn row<T: Float>(
        work: &str,
        table: impl Table + Cells<T>,
        [rows, columns]: [&[u64]; 2],
        peer_name: &str,
        peer: impl Fn(u64, u64) -> T,
    ) {
        let (mut ours, mut theirs) = (vec![T::default(); COUNT], vec![T::default(); COUNT]);
        let gather = || table.gather(black_box(rows), columns, &mut ours).expect("the lists fit");
        let each = || {
            for ((value, &row), &column) in theirs.iter_mut().zip(black_box(rows)).zip(columns) {
                *value = peer(row, column);
            }
        };
        if compare(work, COUNT, gather, peer_name, each) {
            check_moments(&ours, UNIFORM.0, UNIFORM.1);
            check_moments(&theirs, UNIFORM.0, UNIFORM.1);
        }
    }
    let (lists, seed) = ([&*rows, &columns], black_box(7));
    let burley = |row, column| sobol_burley::sample(row as u32, column as u32, seed);
    row("Scattered Sobol `f32`", sobol(), lists, "`sobol_burley::sample`", burley);
    let seeded = |row, column| SmallRng::seed_from_u64(row << 32 | column);
    let name = "a `SmallRng` seeded for each";
    row::<f32>("Scattered Philox `f32`", philox(), lists, name, |row, column| {
        seeded(row, column).random()
    });
    row::<f64>("Scattered Philox `f64`", philox(), lists, name, |row, column| {
        seeded(row, column).random()
    });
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
    shapes::<f32, N>(&format!("{title}: Ars"), ars(), list);
    shapes::<f64, N>(&format!("{title}: Ars"), ars(), list);
}

fn main() {
    heading("Tables");
    fills();
    single_values();
    gathers();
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
