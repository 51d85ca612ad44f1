//! A few values for one item, or for each of a list of scattered items.

#[allow(dead_code, reason = "only the chain's uniform is timed here")]
#[path = "../../../crates/dicegrid/tests/reference/oracle.rs"]
mod plain;

use std::hint::black_box;

use dicegrid::distributions::Normal;
use dicegrid::{Ars, Cells, Key, Method, Philox, Sobol, Table};
use dicegrid_benches::{check_moments, compare, heading};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use rand_distr::{Distribution, StandardNormal};

const ITEMS: usize = 4096;
const UNIFORM: (f64, f64) = (0.5, 1.0 / 12.0);
const NORMAL: (f64, f64) = (0.0, 1.0);
const CHAIN: &str = "the plain indexed chain";
const SEEDED: &str = "a `SmallRng` seeded for each";

trait Job<const N: usize>: FnMut(&[u64], &mut [[f64; N]]) {}
impl<const N: usize, F: FnMut(&[u64], &mut [[f64; N]])> Job<N> for F {}

/// Times two jobs on lists of `len` items at a time.
fn row<const N: usize>(
    work: &str,
    len: usize,
    mut ours: impl Job<N>,
    peer_name: &str,
    mut peer: impl Job<N>,
    (mean, variance): (f64, f64),
) {
    let mut rng = SmallRng::seed_from_u64(1);
    let items = Vec::from_iter((0..ITEMS).map(|_| rng.random_range(0..1 << 30)));
    let (mut left, mut right) = (vec![[0.0; N]; ITEMS], vec![[0.0; N]; ITEMS]);
    let len = black_box(len);
    let ours =
        || items.chunks(len).zip(left.chunks_mut(len)).for_each(|(items, out)| ours(items, out));
    let peer =
        || items.chunks(len).zip(right.chunks_mut(len)).for_each(|(items, out)| peer(items, out));
    if compare(work, N * ITEMS, ours, peer_name, peer) {
        check_moments(left.as_flattened(), mean, variance);
        check_moments(right.as_flattened(), mean, variance);
    }
}

/// Work on `state` alone may move out of the loop, on both sides, as it would in a program.
fn each<S: Copy, const N: usize>(state: S, values: impl Fn(&S, u64) -> [f64; N]) -> impl Job<N> {
    move |items: &[u64], out: &mut [[f64; N]]| {
        let state = *black_box(&state);
        for (&item, out) in items.iter().zip(out) {
            *out = values(&state, item);
        }
    }
}

fn get_row(table: impl Table + Cells<f64> + Copy) -> impl Job<3> {
    each(table, |table, item| table.get_row(item))
}

fn gather_rows(table: impl Table + Cells<f64>) -> impl Job<3> {
    move |items: &[u64], out: &mut [[f64; 3]]| {
        black_box(&table).gather_rows(items, 0..3, out).expect("the buffer fits");
    }
}

fn chain<const N: usize>(first_column: impl Fn(u64) -> u64) -> impl Job<N> {
    each([17, 2, 3], move |&[key, sweep, domain], item| {
        let mut values = [0.0; N];
        for (column, value) in (first_column(item)..).zip(&mut values) {
            *value = plain::unit([key, sweep, domain, item, column], 0);
        }
        values
    })
}

/// Left to itself, the compiler calls the ziggurat out of line, at nearly twice the cost.
#[inline(always)]
fn ziggurat<const N: usize>(rng: &mut SmallRng, out: &mut [f64; N]) {
    for value in out {
        *value = StandardNormal.sample(rng);
    }
}

fn seeded_normals() -> impl Job<3> {
    each(7, |seed, item| {
        let mut values = [0.0; 3];
        ziggurat(&mut SmallRng::seed_from_u64(seed ^ item << 8), &mut values);
        values
    })
}

fn serial_normals() -> impl Job<3> {
    let mut stored = SmallRng::seed_from_u64(7);
    move |_: &[u64], out: &mut [[f64; 3]]| {
        let mut rng = stored.clone();
        for values in out {
            ziggurat(&mut rng, values);
        }
        stored = rng;
    }
}

fn gathers(name: &str, method: impl Method, lens: &[usize]) {
    let table = method.map(Normal::STANDARD);
    for &len in lens {
        let work = format!("{name} `gather_rows`, three normals for {len}");
        if len < 256 {
            row(&work, len, gather_rows(table), "`get_row`", get_row(table), NORMAL);
        } else {
            row(&work, len, gather_rows(table), "one serial `SmallRng`", serial_normals(), NORMAL);
        }
    }
}

fn main() {
    heading("A few values for an item");
    let key = Key::new(black_box(7));
    let (ars, philox) = (Ars::new(key), Philox::new(key));
    let one = each(ars, |table, item| [table.get(item, item % 8)]);
    row("One Ars `f64` by address", ITEMS, one, CHAIN, chain(|item| item % 8), UNIFORM);
    row("Ars `get_row`, three `f64`", ITEMS, get_row(ars), CHAIN, chain(|_| 0), UNIFORM);
    row("Philox `get_row`, three `f64`", ITEMS, get_row(philox), CHAIN, chain(|_| 0), UNIFORM);
    let normals = get_row(ars.map(Normal::STANDARD));
    row("Ars `get_row`, three normals", ITEMS, normals, SEEDED, seeded_normals(), NORMAL);
    let normals = get_row(philox.map(Normal::STANDARD));
    row("Philox `get_row`, three normals", ITEMS, normals, SEEDED, seeded_normals(), NORMAL);
    gathers("Ars", ars, &[1, 3, 8, 33, 256]);
    gathers("Philox", philox, &[8, 256]);
    gathers("Sobol", Sobol::new(key), &[8, 256]);

    let stream = each(ars, |table, item| {
        let mut rng = table.rng(item);
        [rng.uniform(), rng.uniform(), rng.uniform(), rng.uniform()]
    });
    let seeded = each(7, |seed, item| {
        let mut rng = SmallRng::seed_from_u64(seed ^ item << 8);
        [rng.random(), rng.random(), rng.random(), rng.random()]
    });
    row("A new Ars stream and four `f64`", ITEMS, stream, SEEDED, seeded, UNIFORM);
    let mut stored = ars.rng(0);
    let long = move |_: &[u64], out: &mut [[f64; 3]]| {
        let mut rng = stored.clone();
        for value in out.as_flattened_mut() {
            *value = rng.normal();
        }
        stored = rng;
    };
    row(
        "A long Ars stream of normals",
        ITEMS,
        long,
        "one serial `SmallRng`",
        serial_normals(),
        NORMAL,
    );
}
