//! Owen's nested uniform scramble as it is defined, with a coin for every node of the binary tree.
//! The coins come from a generator that has nothing in common with the library's.

use dicegrid::{Table, UnscrambledSobol};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Owen {
    coins: Xoshiro256PlusPlus,
    digits: u32,
    /// The first `digits` digits of the unscrambled points, by dimension. The rest are zero.
    points: Vec<Vec<u32>>,
    shuffle: Vec<u32>,
    scramble: Vec<u32>,
}

impl Owen {
    pub fn new(rows: usize, dimensions: u64) -> Self {
        let (len, digits) = (rows.next_power_of_two(), rows.next_power_of_two().ilog2());
        let column = |dimension| {
            let mut words = vec![0u32; len];
            UnscrambledSobol.fill(0..len as u64, dimension..=dimension, &mut words).unwrap();
            words.iter().map(|word| word >> (32 - digits)).collect()
        };
        Self {
            coins: Xoshiro256PlusPlus::seed_from_u64(rows as u64),
            digits,
            points: (0..dimensions).map(column).collect(),
            shuffle: (0..len as u32).collect(),
            scramble: vec![0; len],
        }
    }

    /// Puts the rows in a fresh order, which is itself a nested scramble.
    pub fn shuffle(&mut self) {
        draw_tree(&mut self.coins, &mut self.shuffle);
    }

    /// The first rows of a dimension, freshly scrambled.
    pub fn column(&mut self, dimension: u64, out: &mut [f64]) {
        draw_tree(&mut self.coins, &mut self.scramble);
        let points = &self.points[dimension as usize];
        for (x, &index) in out.iter_mut().zip(&self.shuffle) {
            let stratum = u64::from(self.scramble[points[index as usize] as usize]);
            // Each point is alone in its stratum, so its further digits are independent coins.
            let word = stratum << (64 - self.digits) | self.coins.next_u64() >> self.digits;
            *x = ((word >> 12) as f64 + 0.5) / (1u64 << 52) as f64;
        }
    }
}

/// Writes the image of every string of digits, growing the tree a level at a time.
fn draw_tree(coins: &mut impl Rng, images: &mut [u32]) {
    images[0] = 0;
    for level in 0..images.len().ilog2() {
        let mut flips = 0;
        for (count, node) in (0..1 << level).rev().enumerate() {
            flips = if count % 32 == 0 { coins.next_u32() } else { flips >> 1 };
            let left = images[node] << 1 | flips & 1;
            (images[2 * node], images[2 * node + 1]) = (left, left ^ 1);
        }
    }
}

#[test]
fn the_trees_of_three_digits_are_nested_and_equally_likely() {
    let (mut coins, mut images) = (Xoshiro256PlusPlus::seed_from_u64(0), [0; 8]);
    let mut counts = std::collections::HashMap::new();
    for _ in 0..128_000 {
        draw_tree(&mut coins, &mut images);
        *counts.entry(images).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 1 << 7, "one coin for each of seven nodes");
    for (images, count) in counts {
        assert!((850..1150).contains(&count), "{images:?} came {count} times");
        for (x, y) in (0..8).flat_map(|x| (0..x).map(move |y| (x, y))) {
            assert_eq!((images[x] ^ images[y]).ilog2(), (x ^ y).ilog2());
        }
    }
}
