//! Digits 33 to 64, which a true scramble makes independent from point to point.

use dicegrid::{Key, Method, Philox, Sobol, Table};

use crate::moments::{Moments, mean};

/// For each seed, the error of the mean of a column's low words, read as fractions.
fn errors<M: Method>(method: fn(Key) -> M, low: fn(u64) -> u32, rows: u64, seeds: u64) -> Moments {
    let mut cells = vec![0; rows as usize];
    Moments::of(&Vec::from_iter((0..seeds).map(|seed| {
        method(Key::new(seed)).fill(0..rows, seed % 32..=seed % 32, &mut cells).unwrap();
        mean(cells.iter().map(|&cell| (f64::from(low(cell)) + 0.5) / (1u64 << 32) as f64)) - 0.5
    })))
}

/// The most rows are where these digits would begin to show in an integral, if they were correlated.
#[test]
fn low_words_average_as_independent_numbers_do() {
    for (rows, seeds) in [(2, 1 << 16), (16, 1 << 16), (1 << 10, 1 << 14), (1 << 21, 64)] {
        let independent = errors(Philox::new, |cell| cell as u32, rows, seeds);
        assert!(
            errors(Sobol::new, |cell| cell as u32, rows, seeds).matches(&independent),
            "{rows}"
        );
    }
}

#[test]
fn no_bit_of_the_low_word_follows_a_bit_of_the_high_word() {
    let mut cells = vec![0u64; 1 << 14];
    Sobol::new(Key::new(1)).fill(0..1 << 14, 0..1, &mut cells).unwrap();
    for (high, low) in (32..64).flat_map(|high| (0..32).map(move |low| (high, low))) {
        let differing = cells.iter().filter(|&&cell| (cell >> high ^ cell >> low) & 1 == 1).count();
        // 4.5 standard errors.
        assert!(differing.abs_diff(1 << 13) < 288, "bits {high} and {low}: {differing}");
    }
}

#[test]
fn the_comparison_rejects_stratified_words() {
    let independent = errors(Philox::new, |cell| cell as u32, 16, 1 << 12);
    assert!(!errors(Sobol::new, |cell| (cell >> 32) as u32, 16, 1 << 12).matches(&independent));
}
