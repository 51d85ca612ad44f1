//! Integers, trials and categories against exact arithmetic.

use dicegrid::distributions::{Bernoulli, Categorical, Design, Integer};
use dicegrid::{Method, Table};

use crate::catalogue::{any, assert_fits, corner, philox, sobol};

#[test]
fn simd_integers_are_the_top_of_the_product() {
    let words = corner::<u64>(&philox(1), 1000, 3);
    for count in [1, 7, (1 << 32) - 1, 1 << 32, (1 << 32) + 1, 10u128.pow(15), 3 << 62, 1 << 64] {
        let integers = corner::<u64>(&philox(1).map(Integer::new(0..count).unwrap()), 1000, 3);
        for (&integer, &word) in integers.iter().zip(&words) {
            // Whatever bits follow the word, the product lies between these.
            let product = count * u128::from(word);
            let last = if count <= 1 << 32 { product } else { product + (count - 1) };
            assert!((product >> 64..=last >> 64).contains(&integer.into()), "{count}");
        }
    }
}

/// From 64 bits alone, a third of these integers would come up half of the time.
#[test]
fn huge_ranges_have_no_bias() {
    for method in [philox(2), sobol(2)] {
        let mut counts = [0; 3];
        for x in corner::<u64>(&method.map(Integer::new(0..3u64 << 62).unwrap()), 1 << 18, 2) {
            counts[(x % 3) as usize] += 1;
        }
        assert_fits("residues", &counts, &[1.0 / 3.0; 3]);
    }
}

/// In the larger ranges the low word often decides, even for a 32-bit type.
#[test]
fn simd_every_type_reads_the_same_integer() {
    for (low, high) in
        [(2, 9), (0, 100_000), (-16_777_216, 16_777_217), (i64::from(i32::MIN), 1 << 31)]
    {
        let table = sobol(3).map(Integer::new(low..high).unwrap());
        let integers = corner::<i64>(&table, 3000, 5);
        assert!(integers.iter().all(|x| (low..high).contains(x)));
        let same = |other: Vec<f64>| assert!(integers.iter().map(|&x| x as f64).eq(other));
        same(corner(&table, 3000, 5));
        same(corner::<i32>(&table, 3000, 5).into_iter().map(f64::from).collect());
        if high < 1 << 25 {
            same(corner::<f32>(&table, 3000, 5).into_iter().map(f64::from).collect());
        }
        if low >= 0 {
            same(corner::<u32>(&table, 3000, 5).into_iter().map(f64::from).collect());
        }
    }
}

#[test]
fn simd_categories_invert_the_cumulative_weights() {
    let crowded = (0..3000).map(|i| if i % 1000 == 999 { 1_000_000 } else { i % 3 }).collect();
    let lists: [Vec<u32>; 5] =
        [vec![5], vec![0, 3, 0, 0, 1, 0], (0..16).collect(), (0..17).rev().collect(), crowded];
    let words = corner::<u64>(&philox(4), 5000, 3);
    for weights in lists {
        let floats: Vec<f64> = weights.iter().map(|&weight| weight.into()).collect();
        let table = philox(4).map(Categorical::new(&floats).unwrap());
        let total: u128 = weights.iter().map(|&weight| u128::from(weight)).sum();
        let ends = weights.iter().scan(0, |sum, &weight| {
            *sum += u128::from(weight);
            Some(*sum << 64)
        });
        let ends: Vec<u128> = ends.collect();
        let exact =
            |&word: &u64| ends.partition_point(|&end| end <= total * u128::from(word)) as u32;
        assert!(words.iter().map(exact).eq(corner::<u32>(&table, 5000, 3)));
    }
}

#[test]
fn samples_fit_their_probabilities() {
    let cases: [(&str, &[f64]); 6] = [
        ("integer(0,7)", &[1.0 / 7.0; 7]),
        ("bernoulli(0.3)", &[0.7, 0.3]),
        ("bernoulli(0.0001)", &[0.9999, 0.0001]),
        ("categorical(1,0,9998,1)", &[0.0001, 0.0, 0.9998, 0.0001]),
        ("categorical(1.5e308,0.5e308,1e-300)", &[0.75, 0.25, 0.0]),
        ("categorical(5e-324,1.5e-323)", &[0.25, 0.75]),
    ];
    for (seed, (text, probabilities)) in (0..).zip(cases) {
        let mut counts = vec![0; probabilities.len()];
        for x in corner::<u32>(&Design::new(philox(seed), any(text)), 1 << 17, 8) {
            counts[x as usize] += 1;
        }
        assert_fits(text, &counts, probabilities);
    }
}

#[test]
fn sobol_gives_exact_shares() {
    for (p, ones) in [(0.0, 0), (0.375, 384), (1.0, 1024)] {
        let table = sobol(5).map(Bernoulli::new(p).unwrap());
        assert_eq!(corner::<u32>(&table, 1024, 1).iter().sum::<u32>(), ones);
    }
    let mut all = corner::<i32>(&sobol(5).map(Integer::new(-512..=511).unwrap()), 1024, 1);
    all.sort();
    assert!(all.into_iter().eq(-512..512));
}

#[test]
fn whole_ranges_are_the_raw_bits() {
    let word: u64 = philox(6).get(1, 2);
    assert_eq!(philox(6).map(Integer::new(0..=u64::MAX).unwrap()).get::<u64>(1, 2), word);
    let signed = philox(6).map(Integer::new(i64::MIN..=i64::MAX).unwrap());
    assert_eq!(signed.get::<i64>(1, 2), (word ^ 1 << 63) as i64);
}
