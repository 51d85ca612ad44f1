//! Lattice pairs and permutations.

mod plain;

use std::hint::black_box;

use dicegrid::lattice::{Matching, PairNoise, Pairs, Settings, Shape};
use dicegrid::permutation::Permutation;
use dicegrid::{Key, Table};
use dicegrid_benches::{check_moments, compare, heading, small_rng::Halves};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::SliceRandom};

const PEER: &str = "plain 3.1.1 pairs";

/// Checks that the first axis of the sources is uniform, and that targets follow from jumps.
fn check<const RANK: usize>(rows: &[[[i64; RANK]; 3]], extent: u64) {
    let firsts: Vec<f64> = rows.iter().map(|[source, ..]| source[0] as f64).collect();
    let length = extent as f64;
    check_moments(&firsts, (length - 1.0) / 2.0, (length * length - 1.0) / 12.0);
    assert!(rows.iter().all(|[from, by, to]| (from[0] + by[0] - to[0]) % extent as i64 == 0));
    assert!(rows.iter().any(|[_, by, _]| by[0] != 0));
}

fn pairs<const RANK: usize>(
    extents: [u64; RANK],
    kernel: &str,
    count: usize,
) -> dicegrid::Result<()> {
    let settings = Settings::new(Shape::new(&extents)?, kernel.parse()?);
    let work = format!("{count} pairs on {}, `{kernel}`", settings.shape);
    let (kernel, pairs) = (settings.kernel.clone(), Pairs::new(Key::new(7), settings)?);
    let (mut ours, mut theirs) = (vec![[[0; RANK]; 3]; count], vec![[[0; RANK]; 3]; count]);
    let (rows, columns) = (0..count as u64, 0..3 * RANK as u64);
    let mut plain = || {
        let (key, sweep, extents, kernel) = black_box((7, 3, extents, kernel.clone()));
        plain::pairs(key, sweep, extents, kernel, black_box(&mut theirs));
    };
    let coordinates = || {
        let out = black_box(ours.as_flattened_mut().as_flattened_mut());
        let sweep = pairs.coordinates(black_box(3));
        sweep.fill(rows.clone(), columns.clone(), out).expect("the buffer fits");
    };
    let timed = compare(&work, count, coordinates, PEER, &mut plain);
    let mut sites = vec![0; 2 * count];
    let indices = || {
        let sweep = pairs.sites(black_box(3)).expect("the lattice is small");
        sweep.fill(rows.clone(), 0..2, black_box(&mut sites)).expect("the buffer fits");
    };
    if timed {
        compare(&format!("{work}, as site indices"), count, indices, PEER, plain);
        check(&ours, extents[0]);
        check(&theirs, extents[0]);
        let index =
            |site: &[i64; RANK]| site.iter().zip(extents).fold(0, |at, (&x, n)| at * n + x as u64);
        assert!(ours.iter().flat_map(|[from, _, to]| [index(from), index(to)]).eq(sites));
    }
    Ok(())
}

/// The peer shuffles or counts through the sites, and picks an offset with `SmallRng`.
fn listed(kernel: &str, source: &str) -> dicegrid::Result<()> {
    const SIDE: i64 = 64;
    const SITES: usize = (SIDE * SIDE) as usize;
    let settings = Settings::new(Shape::new(&[SIDE as u64; 2])?, kernel.parse()?);
    let pairs = Pairs::new(Key::new(7), Settings { source: source.parse()?, ..settings })?;
    let (mut ours, mut theirs) = (vec![[[0; 2]; 3]; SITES], vec![[[0; 2]; 3]; SITES]);
    let fill = || {
        let out = black_box(ours.as_flattened_mut().as_flattened_mut());
        pairs.coordinates(black_box(3)).fill(0..SITES as u64, 0..6, out).expect("the buffer fits");
    };
    let offsets = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
    let mut order = Vec::from_iter(0..SITES as i64);
    let by_hand = || {
        let (mut rng, side) = (Halves::default(), black_box(SIDE));
        if source == "shuffled" {
            order.shuffle(&mut rng);
        }
        for (row, site) in black_box(&mut theirs).iter_mut().zip(&order) {
            let (from, by) = ([site / side, site % side], offsets[rng.random_range(0..8)]);
            *row = [from, by, [0, 1].map(|axis| (from[axis] + by[axis]).rem_euclid(side))];
        }
    };
    if compare(
        &format!("`{kernel}` from `{source}` sites"),
        SITES,
        fill,
        "a loop on `SmallRng`",
        by_hand,
    ) {
        check(&ours, SIDE as u64);
        check(&theirs, SIDE as u64);
    }
    Ok(())
}

fn permutation(len: u32) {
    let (mut ours, mut theirs) = (vec![0u32; len as usize], Vec::from_iter(0..len));
    let fill = || {
        let shuffle = Permutation::new(Key::new(black_box(7)), len.into());
        shuffle.fill(0..shuffle.len(), black_box(&mut ours)).expect("the buffer fits");
    };
    let shuffle = || black_box(&mut theirs).shuffle(&mut SmallRng::seed_from_u64(black_box(7)));
    let work = format!("A whole permutation of {len}");
    if compare(&work, len as usize, fill, "`shuffle` on `SmallRng`", shuffle) {
        for mut order in [ours, theirs] {
            assert!(!order.is_sorted());
            order.sort_unstable();
            assert!(order.into_iter().eq(0..len));
        }
    }
}

fn matching(sites: u64) {
    let (mut ours, mut theirs) = (vec![[0; 2]; sites as usize / 2], Vec::from_iter(0..sites));
    let fill = || {
        let matching = Matching::new(Key::new(7), black_box(3), sites);
        matching.fill(0..sites / 2, black_box(&mut ours)).expect("the buffer fits");
    };
    let shuffle = || black_box(&mut theirs).shuffle(&mut SmallRng::seed_from_u64(black_box(7)));
    let work = format!("A matching of {sites} sites, a pair");
    if compare(&work, sites as usize / 2, fill, "`shuffle` on `SmallRng`", shuffle) {
        assert_eq!(ours.as_flattened().iter().sum::<u64>(), theirs.iter().sum::<u64>());
    }
}

fn pair_noise(count: u64) {
    let pairs = Vec::from_iter((0..count).map(|pair| [pair * 7919 % 1000, pair]));
    let (mut ours, mut theirs) = (vec![0.0; pairs.len()], vec![0.0; pairs.len()]);
    let noise = PairNoise::new(Key::new(7), 3);
    let fill = || noise.fill::<f64>(black_box(&pairs), &mut ours).expect("the buffer fits");
    let seeded = || {
        for (value, &[i, j]) in theirs.iter_mut().zip(black_box(&pairs)) {
            *value = SmallRng::seed_from_u64(i.min(j) << 32 | i.max(j)).random::<f64>();
        }
    };
    let work = format!("Noise for {count} pairs");
    if compare(&work, pairs.len(), fill, "a `SmallRng` seeded for each", seeded) {
        check_moments(&ours, 0.5, 1.0 / 12.0);
        check_moments(&theirs, 0.5, 1.0 / 12.0);
    }
}

fn main() -> dicegrid::Result<()> {
    heading("Lattice pairs and permutations");
    for kernel in ["nearest", "uniform(1,100)", "powerlaw(1,100,2)", "independent"] {
        pairs([200, 200], kernel, 4096)?;
        pairs([40, 40, 40], kernel, 4096)?;
    }
    pairs([200, 200], "nearest", 100)?;
    pairs([1000, 1000], "powerlaw(1,100,2)", 1 << 17)?;
    pairs([10; 5], "powerlaw(1,100,2)", 4096)?;
    listed("moore", "each")?;
    listed("moore", "shuffled")?;
    for len in [1 << 22, (1 << 22) + 1, 100_000, 1000, 52] {
        permutation(len);
    }
    matching(50_000);
    matching(100);
    for count in [3, 12, 5000] {
        pair_noise(count);
    }
    Ok(())
}
