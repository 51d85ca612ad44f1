//! Fills, look-ups and streams of the methods, beside their peers.

use std::hint::black_box;

use dicegrid::distributions::Normal;
use dicegrid::{Ars, Cells, Key, Method, Philox, Sobol, Table};
use dicegrid_benches::{
    Float, IN_CACHE, NORMAL, UNIFORM, check_moments, compare, heading, inlined, small_rng,
};
use rand::{Rng, RngExt, SeedableRng, rngs::SmallRng};
use rand_distr::{Distribution, StandardNormal};

fn sobol() -> Sobol {
    Sobol::new(Key::new(black_box(7)))
}

fn philox() -> Philox {
    Philox::new(Key::new(black_box(7)))
}

fn ars() -> Ars {
    Ars::new(Key::new(black_box(7)))
}

/// Times fills of 32 columns, each with the table's construction, against a peer that fills a buffer.
fn against<T: Float, P: Float, C: Table + Cells<T>>(
    work: &str,
    table: impl Fn() -> C,
    peer_name: &str,
    peer: fn(&mut [P]),
    (mean, variance): (f64, f64),
) {
    for rows in [IN_CACHE / 32, 4] {
        let (mut ours, mut theirs) = (vec![T::default(); IN_CACHE], vec![P::default(); IN_CACHE]);
        let fills = || {
            for (first, out) in (0..).step_by(rows).zip(ours.chunks_mut(rows * 32)) {
                let (rows, columns) = black_box((first..first + rows as u64, 0..32));
                table().fill(rows, columns, black_box(out)).expect("the buffer fits");
            }
        };
        let work = format!("{work}, {rows} × 32");
        if compare(&work, IN_CACHE, fills, peer_name, || peer(black_box(&mut theirs))) {
            check_moments(&ours, mean, variance);
            check_moments(&theirs, mean, variance);
        }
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

fn uniforms(out: &mut [f64]) {
    small_rng::fill(out, &RngExt::random);
}

fn ziggurat(out: &mut [f64]) {
    small_rng::fill(out, &inlined!(|rng| StandardNormal.sample(rng)));
}

/// Philox's normals are with the other distributions.
fn fills() {
    let burley = "`sobol_burley::sample_4d`";
    against::<f32, _, _>("Sobol `f32`", sobol, burley, burley_loop, UNIFORM);
    against::<f64, _, _>("Sobol `f64`", sobol, burley, burley_loop, UNIFORM);
    let name = "`SmallRng`";
    against::<f32, _, _>("Philox `f32`", philox, name, small_rng::fill_f32, UNIFORM);
    against::<f64, _, _>("Philox `f64`", philox, name, uniforms, UNIFORM);
    against::<f32, _, _>("Ars `f32`", ars, name, small_rng::fill_f32, UNIFORM);
    against::<f64, _, _>("Ars `f64`", ars, name, uniforms, UNIFORM);
    let name = "`StandardNormal` on `SmallRng`";
    let normal = || sobol().map(Normal::STANDARD);
    against::<f64, _, _>("Sobol normal `f64`", normal, name, ziggurat, NORMAL);
    let normal = || ars().map(Normal::STANDARD);
    against::<f64, _, _>("Ars normal `f64`", normal, name, ziggurat, NORMAL);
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

fn main() {
    heading("Tables");
    fills();
    single_values();
    gathers();
}
