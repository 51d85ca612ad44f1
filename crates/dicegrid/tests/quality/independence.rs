//! Columns that should be independent are: those of neighbouring seeds and children, padded
//! columns, and blocks of 2^32 rows.

use dicegrid::{Key, Sobol, Table};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::moments::{LIMIT, Moments, mean};
use crate::owen::Owen;

const PADDING: u64 = Sobol::DIMENSIONS;

/// A key, a first row and a column.
type Place = (Key, u64, u64);
/// The two columns of each trial.
type Pairs = fn(u64) -> [Place; 2];

/// Pairs with separate shuffles. Each trial has its own keys, so trials are independent.
const SEPARATE: [(&str, Pairs); 8] = [
    ("consecutive seeds", |n| [0, 1].map(|step| (Key::new(2 * n + step), 0, 0))),
    ("consecutive children", |n| [0, 1].map(|step| (Key::new(0).child(2 * n + step), 0, 0))),
    ("a parent and its child 0", |n| [Key::new(n), Key::new(n).child(0)].map(|key| (key, 0, 0))),
    ("columns 0 and 21201", |n| [0, PADDING].map(|column| (Key::new(n), 0, column))),
    ("later padded columns", |n| [1, 2].map(|step| (Key::new(0), 0, (2 * n + step) * PADDING))),
    ("rows from 0 and from 2^32", |n| [0, 1 << 32].map(|row| (Key::new(n), row, 0))),
    ("later blocks of rows", |n| [1, 2].map(|step| (Key::new(0), (2 * n + step) << 32, 0))),
    ("a block and a padded column", |n| [(Key::new(n), 1 << 32, 0), (Key::new(n), 0, PADDING)]),
];

/// Columns that are independent beyond doubt, because another generator draws their whole keys.
fn unrelated(trial: u64) -> [Place; 2] {
    let bits: [u128; 2] = Xoshiro256PlusPlus::seed_from_u64(trial).random();
    bits.map(|bits| (Key::from_bits(bits), 0, 0))
}

fn read(rows: usize, (key, first, column): Place) -> Vec<f64> {
    let mut points = vec![0.0; rows];
    Sobol::new(key).fill(first..first + rows as u64, column..=column, &mut points).unwrap();
    points
}

fn error_of_mean(points: &[f64]) -> f64 {
    mean(points.iter().map(|x| x - 0.5))
}

fn error_of_product([x, y]: &[Vec<f64>; 2]) -> f64 {
    mean(x.iter().zip(y).map(|(x, y)| (x - 0.5) * (y - 0.5)))
}

/// In standard errors of the correlation of independent samples.
fn correlation(pairs: &[[f64; 2]]) -> f64 {
    let centre = [0, 1].map(|side| mean(pairs.iter().map(|pair| pair[side])));
    let covariance = |a: usize, b: usize| {
        mean(pairs.iter().map(|pair| (pair[a] - centre[a]) * (pair[b] - centre[b])))
    };
    covariance(0, 1) / (covariance(0, 0) * covariance(1, 1) / pairs.len() as f64).sqrt()
}

/// Pearson's statistic on a 32 by 32 grid, in its standard deviations.
fn unevenness(pairs: &[[f64; 2]]) -> f64 {
    let mut counts = [[0.0; 32]; 32];
    for [x, y] in pairs {
        counts[(x * 32.0) as usize][(y * 32.0) as usize] += 1.0;
    }
    let expected = pairs.len() as f64 / 1024.0;
    let squares = counts.as_flattened().iter().map(|count| (count - expected) * (count - expected));
    (squares.sum::<f64>() / expected - 1023.0) / f64::sqrt(2.0 * 1023.0)
}

/// Scores for the joint law of the first cells, and for the correlation of the two columns' errors
/// and of their sizes; then the moments of the error of their product, row by row.
fn measure(rows: usize, trials: u64, pairs: Pairs) -> ([f64; 3], Moments) {
    let (mut cells, mut errors, mut products) = (vec![], vec![], vec![]);
    for trial in 0..trials {
        let columns = pairs(trial).map(|place| read(rows, place));
        cells.push(columns.each_ref().map(|points| points[0]));
        errors.push(columns.each_ref().map(|points| error_of_mean(points)));
        products.push(error_of_product(&columns));
    }
    let sizes: Vec<_> = errors.iter().map(|pair| pair.map(f64::abs)).collect();
    ([unevenness(&cells), correlation(&errors), correlation(&sizes)], Moments::of(&products))
}

/// The error of the product of two copies of dimension 0 under true shuffles and scrambles.
fn true_product(rows: usize, trials: u64) -> Moments {
    let mut owen = Owen::new(rows, 1);
    let errors = (0..trials).map(|_| {
        error_of_product(&std::array::from_fn(|_| {
            let mut points = vec![0.0; rows];
            owen.shuffle();
            owen.column(0, &mut points);
            points
        }))
    });
    Moments::of(&errors.collect::<Vec<_>>())
}

/// Prints a line for each kind of pair, and tells whether all are independent.
///
/// The hash has Owen's law for pairs of points, not for fours: even with unrelated keys, a million
/// trials find the product's kurtosis a little above a true scramble's. So that alone is held to
/// the unrelated keys.
fn compare(rows: usize, trials: u64) -> bool {
    let (truth, (_, unrelated)) = (true_product(rows, trials), measure(rows, trials, unrelated));
    let mut independent = true;
    for (name, pairs) in SEPARATE {
        let (scores, product) = measure(rows, trials, pairs);
        let ([bias, variance, _], [.., kurtosis]) =
            (product.scores(&truth), product.scores(&unrelated));
        let scores = [scores, [bias, variance, kurtosis]].concat();
        let text: Vec<_> = scores.iter().map(|score| format!("{score:.2}")).collect();
        let gain = |moments: &Moments| moments.variance * 144.0 * rows as f64;
        println!(
            "independence,{name},{rows},{trials},{},{:.3},{:.3},{:.3},{:.3},{:.3}",
            text.join(","),
            gain(&product),
            gain(&truth),
            product.kurtosis,
            unrelated.kurtosis,
            truth.kurtosis
        );
        independent &= scores.iter().all(|score| score.abs() < LIMIT);
    }
    independent
}

#[test]
fn separate_replicates_are_independent() {
    assert!(compare(16, 40_000));
    assert!(compare(1024, 10_000));
}

#[test]
#[ignore = "takes a minute"]
fn separate_replicates_are_independent_in_a_million_trials() {
    assert_eq!([compare(16, 1 << 20), compare(256, 1 << 20), compare(4096, 1 << 16)], [true; 3]);
}

/// They share a shuffle and are stratified jointly, but their scrambles owe nothing to each other.
#[test]
fn neighbouring_columns_have_independent_errors() {
    let across_seeds: Pairs = |n| [0, 1].map(|column| (Key::new(n), 0, column));
    let along_a_row: Pairs = |n| [0, 1].map(|step| (Key::new(0), 0, 2 * n + step));
    for pairs in [across_seeds, along_a_row] {
        let (scores, _) = measure(256, 40_000, pairs);
        assert!(scores.iter().all(|score| score.abs() < LIMIT), "{scores:?}");
    }
}

#[test]
fn dependence_is_noticed() {
    let (scores, _) = measure(256, 4000, |n| [(Key::new(n), 0, 0); 2]);
    assert!(scores.iter().all(|&score| score > 10.0 * LIMIT), "one column twice: {scores:?}");

    let (_, product) = measure(256, 4000, |n| [0, 1].map(|column| (Key::new(n), 0, column)));
    assert!(!product.matches(&true_product(256, 4000)), "columns that share a shuffle");
}
