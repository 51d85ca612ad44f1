//! The reference generators beside their originals.

#[path = "../../../crates/dicegrid/tests/reference/oracle.rs"]
mod plain;

use std::hint::black_box;

use dicegrid::reference::physics_in_parallel::{KernelType, RandPairGenerator, SourceMode};
use dicegrid::reference::sobol_burley::v0_5;
use dicegrid::reference::splitmix64_indexed::Indexed;
use dicegrid::render::Sampler;
use dicegrid::{Cells, Key, Table, Value};
use dicegrid_benches::{check_moments, compare, heading};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// Values in a fill that stays in the second-level cache.
const IN_CACHE: usize = 1 << 15;
const PLAIN: &str = "a plain loop";

/// Times two jobs that fill a buffer each, and checks that the buffers agree.
fn fills<T: Copy + Default>(
    work: &str,
    len: usize,
    ours: impl Fn(&mut [T]),
    peer_name: &str,
    peer: impl Fn(&mut [T]),
    agree: fn(&T, &T) -> bool,
) {
    let (mut left, mut right) = (vec![T::default(); len], vec![T::default(); len]);
    if compare(work, len, || ours(black_box(&mut left)), peer_name, || peer(black_box(&mut right)))
    {
        assert!(left.iter().zip(&right).all(|(left, right)| agree(left, right)), "{work}");
    }
}

fn fill<T: Value>(table: impl Table + Cells<T>, columns: usize, out: &mut [T]) {
    let rows = 0..(out.len() / columns) as u64;
    table.fill(rows, 0..black_box(columns) as u64, out).expect("the buffer fits");
}

fn sample_4d_loop(columns: usize, out: &mut [f32], sample: impl Fn(u32, u32, u32) -> [f32; 4]) {
    let seed = black_box(7);
    for (index, row) in (0..).zip(out.chunks_mut(columns)) {
        for (set, four) in (0..).zip(row.as_chunks_mut().0) {
            *four = sample(index, set, seed);
        }
    }
}

fn burley() {
    let (four, one) = ("`sobol_burley::sample_4d`", "`sobol_burley::sample`");
    for columns in [4, 32, 256] {
        fills(
            &format!("`sobol_burley` fill, {columns} columns"),
            2 * IN_CACHE,
            |out| fill(v0_5::table(black_box(7)), columns, out),
            four,
            |out| sample_4d_loop(columns, out, sobol_burley::sample_4d),
            f32::eq,
        );
    }
    fills(
        "`sobol_burley` `sample_4d` in a loop, a value",
        IN_CACHE,
        |out| sample_4d_loop(32, out, v0_5::sample_4d),
        four,
        |out| sample_4d_loop(32, out, sobol_burley::sample_4d),
        f32::eq,
    );

    // Scattered, so that neither side can hoist work out of the loop.
    let mut rng = SmallRng::seed_from_u64(1);
    let calls: Vec<[u32; 3]> = (0..4096)
        .map(|_| [rng.random_range(0..1 << 16), rng.random_range(0..64), rng.random()])
        .collect();
    fn each<T>(calls: &[[u32; 3]], call: impl Fn(u32, u32, u32) -> T) -> impl Fn(&mut [T]) {
        move |out| {
            for (out, &[index, dimension, seed]) in out.iter_mut().zip(calls) {
                *out = black_box(call(index, dimension, seed));
            }
        }
    }
    let (ours, theirs) = (each(&calls, v0_5::sample_4d), each(&calls, sobol_burley::sample_4d));
    fills("`sobol_burley` one `sample_4d` call", calls.len(), ours, four, theirs, PartialEq::eq);
    let (ours, theirs) = (each(&calls, v0_5::sample), each(&calls, sobol_burley::sample));
    fills("`sobol_burley` one `sample` call", calls.len(), ours, one, theirs, f32::eq);

    // The sampler at its worst: no two draws share one.
    let key = Key::new(black_box(7));
    let draw = |index, set, seed| Sampler::new(key, [seed, 0], index).uniform_at::<4>(set);
    let (ours, theirs) = (each(&calls, draw), each(&calls, sobol_burley::sample_4d));
    let [mut left, mut right] = [(); 2].map(|()| vec![[0.0; 4]; calls.len()]);
    let work = "A new `Sampler` for each 4-D draw";
    if compare(work, calls.len(), || ours(&mut left), four, || theirs(&mut right)) {
        check_moments(left.as_flattened(), 0.5, 1.0 / 12.0);
        check_moments(right.as_flattened(), 0.5, 1.0 / 12.0);
    }
}

/// The compiler is free to inline `value` and to hoist what a row or the whole table shares.
fn plain_loop<T>(columns: usize, value: impl Fn(plain::Address) -> T) -> impl Fn(&mut [T]) {
    move |out| {
        let [key, sweep, domain] = black_box([17, 2, 3]);
        for (item, row) in (0..).zip(out.chunks_mut(black_box(columns))) {
            for (component, out) in (0..).zip(row) {
                *out = value([key, sweep, domain, item, component]);
            }
        }
    }
}

fn indexed() {
    let table = || Indexed::new(black_box(17), black_box(2), black_box(3));
    for columns in [1, 3, 32, 1000] {
        let len = IN_CACHE / columns * columns;
        let name = |values| format!("`splitmix64_indexed` {values}, width {columns}");
        let words = plain_loop(columns, |address| plain::word(address, 0));
        fills(&name("words"), len, |out| fill(table(), columns, out), PLAIN, words, u64::eq);
        let (ours, theirs) = (
            |out: &mut _| fill(table().normals(), columns, out),
            plain_loop(columns, plain::normal),
        );
        fills(&name("normals"), len, ours, PLAIN, theirs, |a, b| {
            a.to_bits().abs_diff(b.to_bits()) <= 4
        });
    }
    // Hiding each word keeps the compiler from vectorising the loop with the baseline's slow multiply.
    let scalar = plain_loop(32, |address| black_box(plain::word(address, 0)));
    let work = "`splitmix64_indexed` words, width 32";
    fills(
        work,
        IN_CACHE,
        |out| fill(table(), 32, out),
        "a plain loop kept scalar",
        scalar,
        u64::eq,
    );
    let bound = black_box(1000);
    fills(
        "`splitmix64_indexed` integers, width 32",
        IN_CACHE,
        |out| fill(table().integers(bound).expect("the bound is not 0"), 32, out),
        PLAIN,
        plain_loop(32, |address| plain::integer(address, bound)),
        u64::eq,
    );
}

fn pairs() {
    const PAIRS: usize = 4096;
    let shape = black_box([256, 256]);
    for (name, kernel) in [
        ("nearest neighbour", KernelType::NearestNeighbor { d: 2 }),
        ("uniform", KernelType::Uniform { l: 100.0, c: 1.0 }),
        ("power law", KernelType::PowerLaw { l: 100.0, c: 1.0, mu: 1.5 }),
    ] {
        let mut ours = RandPairGenerator::new(&shape, kernel, PAIRS, SourceMode::RandomUniform, 17)
            .expect("the parameters are valid");
        let mut theirs = [(); 3].map(|()| vec![0; 2 * PAIRS]);
        if compare(
            &format!("3.1.1 pairs, rank 2, {name}"),
            PAIRS,
            || ours.refresh_at(black_box(2)),
            PLAIN,
            || plain::pairs(&shape, kernel, black_box(17), black_box(2), &mut theirs),
        ) {
            assert!([ours.sources(), ours.displacements(), ours.targets()] == theirs);
        }
    }
}

fn main() {
    heading("Reference generators");
    burley();
    indexed();
    pairs();
}
