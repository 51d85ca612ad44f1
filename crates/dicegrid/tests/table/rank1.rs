//! The lattice's structure, and the quality of its generators.

use std::f64::consts::PI;

use dicegrid::{Key, Rank1, Table};

fn words(rows: std::ops::Range<u64>, column: u64) -> Vec<u64> {
    let mut words = vec![0; rows.clone().count()];
    Rank1::new(Key::new(5)).fill(rows, column..=column, &mut words).unwrap();
    words
}

#[test]
fn an_aligned_block_is_evenly_spaced_in_every_column() {
    for column in [0, 1, 511, 512, 1 << 40] {
        for first in [0, 256, (1 << 32) - 256, 1 << 50] {
            let mut block = words(first..first + 256, column);
            block.sort_unstable();
            assert!(block.windows(2).all(|pair| pair[1] - pair[0] == 1 << 56));
        }
    }
}

/// The squared worst-case error for periodic integrands of two columns with kinks, times the square
/// of the rows. Random generators give 10.8 times the rows on average. A single pair may be as
/// poor at one size, so this bounds the mean over the pairs.
#[test]
fn the_first_columns_are_good_in_pairs_at_every_size() {
    let kernel = |x: u64| {
        let x = x as f64 / (1u128 << 64) as f64;
        2.0 * PI * PI * (x * x - x + 1.0 / 6.0)
    };
    let columns: Vec<Vec<u64>> = (0..8).map(|column| words(0..1 << 16, column)).collect();
    for rows in (10..=16).map(|bits| 1 << bits) {
        let mut sum = 0.0;
        for (index, first) in columns.iter().enumerate() {
            for second in &columns[..index] {
                let term = |row: usize| {
                    kernel(first[row].wrapping_sub(first[0]))
                        * kernel(second[row].wrapping_sub(second[0]))
                };
                sum += (0..rows).map(term).sum::<f64>() * rows as f64;
            }
        }
        let of_random = sum / 28.0 / (10.8 * rows as f64);
        assert!(of_random < 0.2, "{of_random} for {rows} rows");
    }
}
