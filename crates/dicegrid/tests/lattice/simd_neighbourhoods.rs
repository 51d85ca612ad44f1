//! Listed offsets, a boundary for each axis, and every site as a source once.

use dicegrid::lattice::{Boundary, Kernel, Offsets, Pairs, SelfPairs, Settings};
use dicegrid::{Key, Table};

use crate::simd_pairs::{KERNELS, rows};
use crate::statistics::assert_even;

const TRIANGULAR: &str = "offsets([1,0],[-1,0],[0,1],[0,-1],[1,1],[-1,-1])";

fn settings(shape: &str, kernel: &str, boundary: &str, source: &str) -> Settings {
    let settings = Settings::new(shape.parse().unwrap(), kernel.parse().unwrap());
    Settings { boundary: boundary.parse().unwrap(), source: source.parse().unwrap(), ..settings }
}

fn pairs(settings: Settings) -> Pairs {
    Pairs::new(Key::new(3), settings).unwrap()
}

fn sources(settings: Settings, first: u64, count: u64) -> Vec<u64> {
    let mut sites = vec![0; count as usize];
    pairs(settings).sites(5).unwrap().fill(first..=first + (count - 1), 0..1, &mut sites).unwrap();
    sites
}

#[test]
fn each_axis_lands_as_under_its_own_rule_alone() {
    let rules = ["open", "periodic", "reflecting"];
    for kernel in KERNELS.into_iter().chain(["moore"]) {
        let read = |boundary| rows(&pairs(settings("3x4x5", kernel, boundary, "uniform")), 0, 500);
        let mixed = read("open, periodic, reflecting");
        for (axis, rule) in rules.into_iter().enumerate() {
            let on_axis = |rows: &[i64]| Vec::from_iter(rows[axis..].iter().step_by(3).copied());
            assert_eq!(on_axis(&mixed), on_axis(&read(rule)), "{kernel} {rule}");
        }
    }
    let many = Vec::from_iter((0..64).map(|axis| Boundary::ALL[axis % 3]));
    let boundary = Boundary::per_axis(&many).unwrap();
    assert!((0..64).all(|axis| boundary.on_axis(axis) == many[axis]));
    assert!(Boundary::per_axis(&[Boundary::Open; 65]).is_err());
    assert_eq!(boundary.to_string().parse(), Ok(boundary));
}

#[test]
fn offsets_come_up_by_weight_whatever_their_order() {
    let list = [([7, -1], 2.0), ([0, 0], 1.0), ([-7, 1], 2.0), ([2, 2], 0.0)];
    let kernel = Kernel::Offsets(Offsets::new(list).unwrap());
    assert_eq!(kernel.to_string(), "offsets([-7,1]:2,[0,0],[7,-1]:2)");
    assert_eq!(" Offsets( [7, -1] : 2, [-7,1]:2e0, [0,0] )".parse(), Ok(kernel.clone()));
    let mut counts = [0; 3];
    for row in rows(&pairs(Settings::new("5x5".parse().unwrap(), kernel)), 0, 50_000).chunks(6) {
        counts[[[-7, 1], [0, 0], [7, -1]].iter().position(|d| d == &row[2..4]).unwrap()] += 1;
        assert_eq!([(row[0] + row[2]).rem_euclid(5), (row[1] + row[3]).rem_euclid(5)], row[4..]);
    }
    assert!(counts.iter().zip([20_000, 10_000, 20_000]).all(|(n, mean)| i32::abs(n - mean) < 500));
}

#[test]
fn moores_neighbours_are_equally_likely() {
    let mut counts = vec![0; 27];
    for row in rows(&pairs(settings("4x4x4", "moore", "open", "each")), 0, 50_000).chunks(9) {
        counts[(13 + 9 * row[3] + 3 * row[4] + row[5]) as usize] += 1;
    }
    assert_eq!(counts.remove(13), 0);
    assert_even(&counts, "neighbours");
}

#[test]
fn each_pass_starts_from_every_site_once() {
    for (shape, sites) in [("1", 1), ("7x3", 21), ("5x1x49x3", 735)] {
        let read = |source| sources(settings(shape, "nearest", "periodic", source), 0, 3 * sites);
        assert!(read("each").into_iter().eq((0..3 * sites).map(|row| row % sites)));
        let mut passes = Vec::from_iter(read("shuffled").chunks(sites as usize).map(Vec::from));
        assert!(sites == 1 || (passes[0] != passes[1] && !passes[0].is_sorted()));
        for pass in &mut passes {
            pass.sort();
            assert!(pass.iter().copied().eq(0..sites));
        }
    }
    for (shape, sites) in [
        ("1048575x1073741823", 1_048_575 * 1_073_741_823),
        ("4294967295x87381x3", 4_294_967_295 * 262_143),
    ] {
        for first in [sites - 300, u64::MAX - 599] {
            let found = sources(settings(shape, "nearest", "periodic", "each"), first, 600);
            assert!(found.into_iter().eq((0..600).map(|row| (first + row) % sites)));
        }
    }
}

#[test]
fn a_redraw_keeps_a_source_whose_turn_it_is() {
    for source in ["each", "shuffled"] {
        let kept = settings("3x2", "independent", "periodic", source);
        let redrawn = Settings { self_pairs: SelfPairs::Redraw, ..kept.clone() };
        assert!(rows(&pairs(redrawn.clone()), 0, 600).chunks(6).all(|row| row[..2] != row[4..]));
        assert_eq!(sources(redrawn, 0, 600), sources(kept, 0, 600));
    }
}

#[test]
fn what_would_break_symmetry_or_does_not_fit_is_refused() {
    for (kernel, cause) in [
        ("offsets([1,0])", "1 for [1, 0] and 0 for [-1, 0]"),
        ("offsets([1]:2,[-1])", "same weight"),
        ("offsets([1],[-1],[1])", "[1] twice"),
        ("offsets([1],[-1,0])", "each axis"),
        ("offsets([0]:-1)", "weights >= 0"),
        ("offsets([-9223372036854775808])", "1e15"),
        ("offsets()", "positive weight"),
        ("offsets([1],-1)", "are written"),
    ] {
        let error = kernel.parse::<Kernel>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    pairs(settings("4x4", TRIANGULAR, "periodic,open", "uniform"));
    let at_walls = settings("3", "offsets([3],[-3])", "reflecting", "each");
    for (settings, cause) in [
        (settings("4x4", TRIANGULAR, "periodic,reflecting", "uniform"), "reflecting wall"),
        (settings("4x4x4", TRIANGULAR, "open", "uniform"), "2 for 4x4x4"),
        (settings("4x4x4", "nearest", "open,open", "uniform"), "one for each axis"),
        (settings(&["2"; 11].join("x"), "moore", "open", "uniform"), "10 axes"),
        (settings("1e9x1e9", "nearest", "open", "each"), "2^50"),
        (Settings { self_pairs: SelfPairs::Redraw, ..at_walls }, "keep"),
    ] {
        let error = Pairs::new(Key::new(1), settings).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
