//! The normal quantile against mpmath's, which `scripts/fit_normal.py` writes beside this file.

use dicegrid::distributions::{Distribution, Normal};
use dicegrid::{Key, Philox, Table};

fn z32(word: u32) -> f32 {
    Normal::STANDARD.quantile(word)
}

fn z64(word: u64) -> f64 {
    Normal::STANDARD.quantile(word)
}

/// Words at both ends of every piece, where the error peaks, and inside it; each with its exact
/// quantile as the sum of two doubles.
fn exact(bits: &str) -> Vec<(u64, f64, f64)> {
    let lines = include_str!("normal_quantiles.csv")
        .lines()
        .map(|line| line.split(',').collect::<Vec<_>>());
    let rows = lines.filter(|fields| fields[0] == bits);
    rows.map(|fields| {
        (
            u64::from_str_radix(fields[1], 16).unwrap(),
            fields[2].parse().unwrap(),
            fields[3].parse().unwrap(),
        )
    })
    .collect()
}

fn worst_error(bits: &str, quantile: fn(u64) -> f64) -> f64 {
    let exact = exact(bits);
    assert!(exact.len() > 1000);
    exact
        .iter()
        .map(|&(word, z, rest)| (quantile(word) - z - rest).abs() / z.abs().max(1.0))
        .fold(0.0, f64::max)
}

#[test]
fn quantiles_are_within_the_stated_errors() {
    let errors = [worst_error("64", z64), worst_error("32", |word| z32(word as u32).into())];
    println!("worst errors: {errors:?}");
    assert!(errors[0] < 1e-15 && errors[1] < 3e-7, "{errors:?}");
}

/// The `f64` quantile, checked above, is a dense oracle for `f32`.
#[test]
fn f32_is_within_its_error_across_the_range() {
    for word in (0..1 << 20).chain((0..=u32::MAX).step_by(211)) {
        // The two `f64` cells that meet at the centre of the high word.
        let centre = u64::from(word) << 32 | 1 << 31;
        let z = (z64(centre - 1) + z64(centre)) / 2.0;
        assert!((f64::from(z32(word)) - z).abs() < 3e-7 * z.abs().max(1.0), "{word:x}");
    }
}

#[test]
fn quantiles_are_exactly_odd_with_the_right_sign() {
    let table = Philox::new(Key::new(0));
    let lower_half = (0..100_000).map(|row| table.get::<u64>(row, 0) >> (1 + row % 63));
    for word in lower_half.chain([0, (1 << 63) - 1]) {
        let high = (word >> 32) as u32;
        assert_eq!(z64(!word).to_bits(), (-z64(word)).to_bits());
        assert_eq!(z32(!high).to_bits(), (-z32(high)).to_bits());
        assert!(z64(word) < 0.0 && z32(high) <= 0.0);
    }
}

#[test]
fn the_extreme_cells_are_finite_and_far_out() {
    assert!((8.2..8.22).contains(&z64(u64::MAX)) && (6.33..6.35).contains(&z32(u32::MAX)));
}

#[test]
fn simd_quantiles_equal_the_scalar_ones_in_every_piece() {
    let words: Vec<u64> = exact("64").iter().flat_map(|&(word, ..)| [word, !word]).collect();
    let mut bits = words.clone();
    Distribution::<f64>::quantiles(&Normal::STANDARD, &mut bits);
    assert!(words.iter().map(|&word| z64(word).to_bits()).eq(bits));

    let words: Vec<u32> =
        exact("32").iter().flat_map(|&(word, ..)| [word as u32, !word as u32]).collect();
    let mut bits = words.clone();
    Distribution::<f32>::quantiles(&Normal::STANDARD, &mut bits);
    assert!(words.iter().map(|&word| z32(word).to_bits()).eq(bits));
}
