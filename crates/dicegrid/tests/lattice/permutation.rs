use std::collections::BTreeMap;

use dicegrid::permutation::Permutation;
use dicegrid::{ErrorKind, Key};

use crate::statistics::{assert_even, assert_fits};
use crate::support::on_threads;

fn whole(shuffle: &Permutation) -> Vec<u32> {
    let mut order = vec![0; shuffle.len() as usize];
    shuffle.fill(0..shuffle.len(), &mut order).unwrap();
    order
}

fn shuffles(len: u64, count: u64) -> impl Iterator<Item = Permutation> {
    (0..count).map(move |seed| Permutation::new(Key::new(seed), len))
}

#[test]
fn simd_every_length_is_a_bijection_that_its_inverse_undoes() {
    for len in (0..300).chain([1023, 1024, 1025, 4097, 65_536, 65_537, 300_007]) {
        let shuffle = Permutation::new(Key::new(len), len);
        let mut order = whole(&shuffle);
        shuffle.inverse().look_up(&mut order).unwrap();
        assert!(order.into_iter().eq(0..len as u32), "{len}");
        assert_eq!(shuffle.inverse().inverse(), shuffle);
    }
}

#[test]
fn simd_fills_equal_single_elements_at_every_seam() {
    let seams = [64, 1 << 16, 1 << 30, 1 << 31, 1 << 32, 1 << 62, 1 << 63, u64::MAX - 1];
    for len in seams.into_iter().flat_map(|seam| [seam - 1, seam, seam + 1]) {
        let forward = Permutation::new(Key::new(3), len);
        for (shuffle, count) in [(forward, 2049.min(len)), (forward.inverse(), 33)] {
            for start in [0, (len - count) / 3, len - count] {
                let mut wide = vec![0u64; count as usize];
                shuffle.fill(start..start + count, &mut wide).unwrap();
                for (index, &item) in (start..len).zip(&wide) {
                    assert_eq!(shuffle.get(index), Ok(item));
                    assert_eq!(shuffle.inverse().get(item), Ok(index));
                }
                if len <= 1 << 32 {
                    let mut narrow = vec![0u32; count as usize];
                    shuffle.fill(start..start + count, &mut narrow).unwrap();
                    assert!(narrow.into_iter().map(u64::from).eq(wide));
                }
            }
        }
    }
}

#[test]
fn threads_change_nothing() {
    let shuffle = Permutation::new(Key::new(1), 200_003);
    let mut order = vec![0u32; 200_000];
    on_threads(3, || shuffle.par_fill(3..200_003, &mut order)).unwrap();
    assert_eq!(order, whole(&shuffle)[3..]);
}

#[test]
fn all_orders_of_a_few_items_are_equally_likely() {
    for (len, orders) in [(2, 2), (3, 6), (4, 24), (5, 120), (6, 720)] {
        let mut counts = BTreeMap::new();
        for shuffle in shuffles(len, 200_000) {
            *counts.entry(whole(&shuffle)).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), orders);
        assert_even(&counts.into_values().collect::<Vec<_>>(), &format!("orders of {len}"));
    }
}

/// Indices that share a half are where a network with too few rounds shows.
#[test]
fn two_elements_are_jointly_uniform() {
    for (len, other) in [(64, 1), (65, 1), (65, 8), (100, 64), (129, 16)] {
        let mut counts = vec![0; (len * len) as usize];
        for shuffle in shuffles(len, 400_000) {
            counts[(shuffle.get(0).unwrap() * len + shuffle.get(other).unwrap()) as usize] += 1;
        }
        let distinct = (0..len * len).map(|cell| f64::from(cell / len != cell % len));
        assert_fits(&counts, distinct, &format!("elements 0 and {other} of {len}"));
    }
}

#[test]
fn differences_between_related_indices_are_uniform() {
    for len in [(1 << 16) + 1, 1 << 22, 1 << 30, (1 << 30) + 1, 3 << 40, u64::MAX] {
        let half = 1 << (len - 1).ilog2().div_ceil(2);
        for lag in [1, 2, half / 2, half, half + 1] {
            let (mut top, mut bottom) = ([0; 256], [0; 256]);
            for shuffle in shuffles(len, 500) {
                let (mut first, mut second) = ([0u64; 512], [0u64; 512]);
                shuffle.fill(0..512, &mut first).unwrap();
                shuffle.fill(lag..lag + 512, &mut second).unwrap();
                for (a, b) in first.into_iter().zip(second) {
                    let step = (u128::from(len) + u128::from(a) - u128::from(b)) % u128::from(len);
                    top[((step - 1) * 256 / u128::from(len - 1)) as usize] += 1;
                    bottom[step as usize % 256] += 1;
                }
            }
            assert_even(&top, &format!("top digits at lag {lag} of {len}"));
            assert_even(&bottom, &format!("bottom digits at lag {lag} of {len}"));
        }
    }
}

#[test]
fn parity_and_fixed_points_are_those_of_a_true_shuffle() {
    for len in [65, 256, 1000] {
        let (mut parities, mut fixed_points) = ([0; 2], [0; 5]);
        for shuffle in shuffles(len, 10_000) {
            let mut order = whole(&shuffle);
            fixed_points[(0..).zip(&order).filter(|&(at, &item)| at == item).count().min(4)] += 1;
            let mut swaps = 0;
            for at in 0..order.len() {
                while let item = order[at] as usize
                    && item != at
                {
                    order.swap(at, item);
                    swaps += 1;
                }
            }
            parities[swaps % 2] += 1;
        }
        assert_even(&parities, &format!("parity of {len}"));
        let poisson = [1.0, 1.0, 0.5, 1.0 / 6.0, std::f64::consts::E - 8.0 / 3.0];
        assert_fits(&fixed_points, poisson, &format!("fixed points of {len}"));
    }
}

#[test]
fn bad_input_is_refused_and_nothing_is_written() {
    let shuffle = Permutation::new(Key::new(1), 100);
    assert_eq!(shuffle.get(100).unwrap_err().kind(), ErrorKind::Range);
    assert!(Permutation::new(Key::new(1), 0).get(0).is_err());
    let mut out = [5u32, 100];
    assert_eq!(shuffle.fill(99..101, &mut out).unwrap_err().kind(), ErrorKind::Range);
    assert_eq!(shuffle.fill(0..3, &mut out).unwrap_err().kind(), ErrorKind::Buffer);
    assert_eq!(shuffle.look_up(&mut out).unwrap_err().kind(), ErrorKind::Range);
    let long = Permutation::new(Key::new(1), (1 << 32) + 1);
    assert_eq!(long.fill(0..2, &mut out).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(long.look_up(&mut out).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(out, [5, 100]);
}
