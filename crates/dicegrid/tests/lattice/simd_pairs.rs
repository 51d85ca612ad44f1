//! Pairs against a plain reading of their specification, and against each other.

use dicegrid::distributions::{Distribution, Normal, PowerLaw, Uniform};
use dicegrid::lattice::{Boundary, Kernel, Pairs, SelfPairs, Settings, Source};
use dicegrid::{Key, Plain, Region, Table};

use crate::support::on_threads;

pub const KERNELS: [&str; 5] =
    ["nearest", "uniform(0,3)", "powerlaw(1,100,0.5)", "uniform(1e3,1e9)", "independent"];
pub const BOUNDARIES: [Boundary; 3] = [Boundary::Periodic, Boundary::Reflecting, Boundary::Open];

pub fn settings(shape: &str, kernel: &str, boundary: Boundary) -> Settings {
    Settings { boundary, ..Settings::new(shape.parse().unwrap(), kernel.parse().unwrap()) }
}

pub fn rows(pairs: &Pairs, first: u64, count: u64) -> Vec<i64> {
    let sweep = pairs.coordinates(5);
    let mut rows = vec![0; (count * sweep.columns()) as usize];
    sweep.fill(first..=first + (count - 1), 0..sweep.columns(), &mut rows).unwrap();
    rows
}

/// The key of sweep 5 of `Pairs::new(Key::from_bits(0), ..)`.
fn sweep_key() -> Key {
    let bits = |derivation: u128, label: u64| {
        let counter = u128::from(label) << 64 | 3 << 62 | derivation;
        let mut words = [0; 4];
        rand_philox::Philox::new([0; 2], counter).fill_u32(&mut words);
        words.iter().rev().fold(0, |bits, &word| bits << 32 | u128::from(word))
    };
    Key::from_bits(bits(4, u64::from_le_bytes(*b"pairs...")) ^ bits(0, 0)).child(5)
}

fn oracle(settings: &Settings, key: Key, row: u64) -> [Vec<i64>; 3] {
    let (bits, extents) = (key.to_bits(), settings.shape.extents());
    let cell = |column: u64| {
        let (item, position) = (column + (row >> 63 << 63), row << 1);
        let lower = (position % (1 << 32) / 4) << 32 | position >> 32 | 2 << 62;
        let counter =
            u128::from(item.rotate_left(32) ^ (bits >> 64) as u64) << 64 | u128::from(lower);
        let mut words = [0; 4];
        rand_philox::Philox::new([bits as u32, (bits >> 32) as u32], counter).fill_u32(&mut words);
        let first = position as usize % 4;
        u64::from(words[first + 1]) << 32 | u64::from(words[first])
    };
    let (rank, mut column, mut word, mut outcomes) = (extents.len(), 1 << 16, 0, 1 << 32);
    let mut digit = |radix: u64| {
        if outcomes * radix > 1 << 32 {
            column += 1;
            (word, outcomes) = (cell(column), 1);
        }
        let product = u128::from(word) * u128::from(radix);
        (word, outcomes) = (product as u64, outcomes * radix);
        (product >> 64) as i64
    };
    let neighbour = if settings.kernel == Kernel::Nearest { digit(2 * rank as u64) } else { 0 };
    let source: Vec<i64> = match &settings.source {
        Source::Site(site) => site.iter().map(|&x| x as i64).collect(),
        _ => extents.iter().map(|&extent| digit(extent)).collect(),
    };
    let direction = if rank == 2 || rank == 3 {
        let (sin, cos) = libm::sincos(std::f64::consts::TAU * f64::from_word(cell(0)));
        let z = if rank == 3 { 2.0 * f64::from_word(cell(1)) - 1.0 } else { 0.0 };
        let radius = ((1.0 - z) * (1.0 + z)).sqrt();
        vec![radius * cos, radius * sin, z]
    } else {
        let normals: Vec<f64> =
            (0..rank as u64).map(|axis| Normal::STANDARD.quantile(cell(axis))).collect();
        let norm = normals.iter().map(|z| z * z).sum::<f64>().sqrt();
        normals.iter().map(|z| z / norm).collect()
    };
    let leap = |length: f64, axis: usize| (length * direction[axis]).round_ties_even() as i64;
    let jump = Vec::from_iter((0..rank).map(|axis| match settings.kernel {
        Kernel::Nearest => i64::from(neighbour / 2 == axis as i64) * (1 - neighbour % 2 * 2),
        Kernel::UniformDistance { min, max } => {
            leap(Uniform::new(min, max).unwrap().quantile(cell(1 << 16)), axis)
        }
        Kernel::PowerLaw { min, max, mu } => {
            leap(PowerLaw::new(min, max, mu).unwrap().quantile(cell(1 << 16)), axis)
        }
        _ => digit(extents[axis]) - source[axis],
    }));
    let target = Vec::from_iter(
        (0..rank)
            .map(|axis| land(settings.boundary, source[axis] + jump[axis], extents[axis] as i64)),
    );
    [source, jump, target]
}

#[test]
fn pairs_follow_the_specification() {
    for shape in ["7", "5x1", "3x4x5", "4294967295x65537", "2x3x2x3", "9x900x9000x90x9"] {
        for (kernel, boundary) in KERNELS.iter().flat_map(|k| BOUNDARIES.map(|b| (k, b))) {
            let usual = settings(shape, kernel, boundary);
            let source = Source::Site(usual.shape.extents().iter().map(|n| n - 1).collect());
            let fixed = Settings { source, ..usual.clone() };
            let redrawn = Settings { self_pairs: SelfPairs::Redraw, ..usual.clone() };
            let starts = [0, (1 << 63) - 150, u64::MAX - 299, (1 << 32) - 77];
            for (settings, first) in [usual.clone(), usual, fixed, redrawn].into_iter().zip(starts)
            {
                let pairs = Pairs::new(Key::from_bits(0), settings.clone()).unwrap();
                let keep = settings.self_pairs == SelfPairs::Keep;
                let expected = Vec::from_iter((first..=first + 299).map(|row| {
                    let keys =
                        std::iter::once(sweep_key()).chain((1..).map(|n| sweep_key().child(n)));
                    let mut attempts = keys.map(|key| oracle(&settings, key, row));
                    attempts.find(|[from, _, to]| keep || from != to).unwrap()
                }));
                assert!(rows(&pairs, first, 300) == expected.concat().concat(), "{settings:?}");

                let index = |site: &[i64]| {
                    let mut axes = site.iter().zip(settings.shape.extents());
                    axes.try_fold(0, |at, (&x, &n)| ((x as u64) < n).then(|| at * n + x as u64))
                        .unwrap_or(settings.shape.sites().unwrap())
                };
                let mut sites = [0; 600];
                pairs.sites(5).unwrap().fill(first..=first + 299, 0..2, &mut sites).unwrap();
                let indices = expected.iter().flat_map(|[from, _, to]| [index(from), index(to)]);
                assert!(indices.eq(sites), "{settings:?}");
            }
        }
    }
}

#[test]
fn layouts_columns_and_threads_change_nothing() {
    let pairs =
        Pairs::new(Key::new(1), settings("5x6x7", KERNELS[2], Boundary::Reflecting)).unwrap();
    let (whole, sweep) = (rows(&pairs, 0, 10_000), pairs.coordinates(5));
    let mut threaded = vec![0; whole.len()];
    on_threads(3, || sweep.par_fill(0..10_000, 0..9, &mut threaded)).unwrap();
    assert!(threaded == whole);
    assert_eq!(sweep.try_get(777, 4), Ok(whole[777 * 9 + 4]));
    for first in 0..=9 {
        let width = 9 - first;
        let (mut by_row, mut by_column) = (vec![0; 301 * width], vec![0; 301 * width]);
        sweep.fill(99..400, first as u64..9, &mut by_row).unwrap();
        sweep
            .fill_region(Region::column_major(99..400, first as u64..9).unwrap(), &mut by_column)
            .unwrap();
        for (row, column) in (0..301).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let expected = whole[(99 + row) * 9 + first + column];
            assert_eq!(
                [by_row[row * width + column], by_column[column * 301 + row]],
                [expected; 2]
            );
        }
    }
    assert!(sweep.try_get(0, 9).is_err() && pairs.sites(5).unwrap().try_get(0, 2).is_err());
}

/// The oracle's sines differ in their last bits, so the longest jumps are taken as drawn.
#[test]
fn the_longest_jumps_land_exactly() {
    for (shape, boundary) in
        ["1x3", "49x4294967295"].iter().flat_map(|s| BOUNDARIES.map(|b| (s, b)))
    {
        let pairs =
            Pairs::new(Key::new(1), settings(shape, "uniform(9e14,1e15)", boundary)).unwrap();
        for row in rows(&pairs, 0, 50_000).chunks(6) {
            for (axis, &extent) in pairs.settings().shape.extents().iter().enumerate() {
                assert_eq!(row[4 + axis], land(boundary, row[axis] + row[2 + axis], extent as i64));
            }
        }
    }
}

fn land(boundary: Boundary, end: i64, extent: i64) -> i64 {
    match boundary {
        Boundary::Periodic => end.rem_euclid(extent),
        Boundary::Reflecting => end.rem_euclid(2 * extent).min((-1 - end).rem_euclid(2 * extent)),
        _ => end,
    }
}
