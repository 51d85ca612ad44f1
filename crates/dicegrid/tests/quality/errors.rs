//! The bias, variance and kurtosis of integration errors are those of a true scramble.

use dicegrid::{Key, Method, Philox, Sobol, Table, UnscrambledSobol};

use crate::integrands::{DIMENSIONS, Outcome, integrate};
use crate::owen::Owen;

/// Replicates are consecutive small seeds, as users choose them.
fn with_method<M: Method>(method: fn(Key) -> M, rows: usize, replicates: u64) -> Vec<Outcome> {
    integrate(rows, replicates, |seed, column, out| {
        method(Key::new(seed)).fill(0..rows as u64, column..=column, out).unwrap();
    })
}

fn with_true_scramble(rows: usize, replicates: u64) -> Vec<Outcome> {
    let mut owen = Owen::new(rows, DIMENSIONS);
    integrate(rows, replicates, |_, dimension, out| {
        if dimension == 0 {
            owen.shuffle();
        }
        owen.column(dimension, out);
    })
}

/// Prints a line for each integrand and dimension, and tells whether all of them match.
fn compare(rows: usize, replicates: u64) -> bool {
    let (hashed, truth) =
        (with_method(Sobol::new, rows, replicates), with_true_scramble(rows, replicates));
    // Its errors are only a backdrop for the plot.
    let philox = with_method(Philox::new, rows, replicates / 8);
    let mut all_match = true;
    for ((Outcome { integrand, dimensions, moments }, truth), philox) in
        hashed.iter().zip(&truth).zip(&philox)
    {
        let (truth, philox) = (&truth.moments, &philox.moments);
        let [bias, variance, kurtosis] = moments.scores(truth);
        println!(
            "errors,{integrand},{dimensions},{rows},{replicates},{:.4e},{:.4e},{:.4e},{:.3},{:.3},\
             {bias:.2},{variance:.2},{kurtosis:.2}",
            moments.variance.sqrt(),
            truth.variance.sqrt(),
            philox.variance.sqrt(),
            moments.kurtosis,
            truth.kurtosis,
        );
        all_match &= moments.matches(truth);
    }
    all_match
}

#[test]
fn errors_match_a_true_scramble() {
    for (rows, replicates) in [(16, 16_000), (256, 8000), (4096, 1000)] {
        assert!(compare(rows, replicates));
    }
}

/// Only here does the law of the shuffle matter.
#[test]
fn errors_match_between_powers_of_two() {
    for rows in [24, 100, 700] {
        assert!(compare(rows, 4000));
    }
}

#[test]
#[ignore = "takes minutes"]
fn errors_match_over_the_full_range() {
    let sizes = (4..=20).step_by(2).map(|log| 1 << log);
    let replicates = |rows| ((1 << 26) / rows as u64).clamp(512, 1 << 16);
    let failed: Vec<_> = sizes.filter(|&rows| !compare(rows, replicates(rows))).collect();
    assert!(failed.is_empty(), "{failed:?}");
}

/// The scores of the smooth integrand in one dimension under another scramble of reversed digits.
fn scores_of(scramble: fn(u32, [u32; 2]) -> u32) -> [f64; 3] {
    let (rows, replicates) = (256, 2000);
    let mut words = vec![0u32; rows];
    let outcomes = integrate(rows, replicates, |seed, column, out| {
        let key = [0, 1].map(|row| Philox::new(Key::new(seed)).get(row, column));
        UnscrambledSobol.fill(0..rows as u64, column..=column, &mut words).unwrap();
        for (x, word) in out.iter_mut().zip(&words) {
            let scrambled = scramble(word.reverse_bits(), key).reverse_bits();
            *x = (f64::from(scrambled) + 0.5) / (1u64 << 32) as f64;
        }
    });
    outcomes[0].moments.scores(&with_true_scramble(rows, replicates)[0].moments)
}

#[test]
fn weaker_scrambles_are_told_apart() {
    let [_, variance, _] = scores_of(|x, [shift, _]| x ^ shift);
    assert!(variance > 100.0, "a digital shift: {variance}");
    let [_, _, kurtosis] = scores_of(|x, [a, m]| x.wrapping_add(a).wrapping_mul(m | 1));
    assert!(kurtosis > 100.0, "the keyed step without the fixed ones: {kurtosis}");
}
