//! Latin hypercubes: one point in every interval, and nothing else in common.

use dicegrid::distributions::{Design, Integer, LatinHypercube};
use dicegrid::{Key, Table};

use crate::catalogue::{assert_fits, corner};
use crate::fit::histogram;

fn hypercube(seed: u64, rows: usize) -> LatinHypercube {
    LatinHypercube::new(Key::new(seed), rows as u64).unwrap()
}

/// At a million rows, truncation to `f32` would move thousands of points out of their intervals.
#[test]
fn each_interval_has_one_point_in_both_precisions() {
    for rows in [1, 2, 7, 65, 1000, 1_000_003] {
        let table = hypercube(1, rows);
        let (wide, narrow) = (corner::<f64>(&table, rows, 2), corner::<f32>(&table, rows, 2));
        let mut seen = vec![[false; 2]; rows];
        for (index, (x, y)) in wide.into_iter().zip(narrow.into_iter().map(f64::from)).enumerate() {
            let stratum = (x * rows as f64) as usize;
            assert!(x > 0.0 && (x - y).abs() < 2e-7 && stratum == (y * rows as f64) as usize);
            assert!(!std::mem::replace(&mut seen[stratum][index % 2], true));
        }
    }
}

#[test]
fn each_integer_comes_up_equally_often() {
    let design = Design::new(hypercube(2, 300_000), Integer::new(0..100_000).unwrap());
    let mut counts = vec![0; 100_000];
    corner::<u32>(&design, 300_000, 1).into_iter().for_each(|x| counts[x as usize] += 1);
    assert!(counts.into_iter().all(|count| count == 3));
}

#[test]
fn points_are_uniform_and_columns_independent() {
    let row = corner::<f64>(&hypercube(3, 10), 1, 1 << 19);
    let (counts, probabilities) = histogram(row.into_iter());
    assert_fits("a row", &counts, &probabilities);

    let mut counts = [0; 256];
    for point in corner::<f64>(&hypercube(4, 100_000), 100_000, 2).chunks(2) {
        counts[(point[0] * 16.0) as usize * 16 + (point[1] * 16.0) as usize] += 1;
    }
    assert_fits("pairs", &counts, &[1.0 / 256.0; 256]);
}

#[test]
fn limits_are_refused() {
    assert!(LatinHypercube::new(Key::new(1), 0).is_err());
    assert!(LatinHypercube::new(Key::new(1), (1 << 40) + 1).is_err());
    assert!(hypercube(1, 10).try_get::<f64>(10, 0).is_err());
    let huge = LatinHypercube::new(Key::new(1), 1 << 40).unwrap();
    assert!(huge.try_get::<f64>((1 << 40) - 1, u64::MAX).unwrap() < 1.0);
    assert!(huge.try_get::<f32>(0, 0).unwrap_err().to_string().contains("64-bit"));
}
