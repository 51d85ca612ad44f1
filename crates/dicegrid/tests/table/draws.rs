//! Ars's streams, and the laws that any stream draws.

use dicegrid::distributions::{
    AnyDistribution, Bernoulli, Distribution, Exponential, Integer, Normal,
};
use dicegrid::{Ars, ArsRng, Key, Philox, Plain};
use rand::{RngExt, SeedableRng};

use crate::oracle;

/// The starts lie in each place of a block, and before a carry and the wrap.
#[test]
fn simd_ars_streams_equal_the_oracle_from_any_position() {
    assert!(size_of::<ArsRng>() <= 64);
    let key = Key::new(9);
    assert_eq!(ArsRng::seed_from_u64(9), Ars::new(key).rng(0));
    for (item, start) in
        [(0, 0), (1 << 32, 1), (5, 2), (5, (1 << 34) - 301), (u64::MAX, u64::MAX - 400)]
    {
        let mut rng = Ars::new(key).rng(item);
        rng.next_word();
        rng.seek(start);
        let mut words = Vec::new();
        for len in [0, 15, 16, 1, 700, 513, 30] {
            let pair = rng.next_pair();
            let mut filled = vec![0; len];
            rng.fill_words(&mut filled);
            words.extend([pair as u32, (pair >> 32) as u32].into_iter().chain(filled));
        }
        assert_eq!(rng.position(), start.wrapping_add(words.len() as u64));
        for (step, word) in (0..).zip(words) {
            assert_eq!(
                word,
                oracle::ars_stream_word(key.to_bits(), item, start.wrapping_add(step))
            );
        }
    }
}

#[test]
fn a_draw_is_the_quantile_of_the_next_words() {
    let (exponential, die) = (Exponential::new(2.0).unwrap(), Integer::new(1..7).unwrap());
    let named: AnyDistribution = "exponential(2)".parse().unwrap();
    macro_rules! check {
        ($rng:expr) => {
            let (mut rng, mut words) = ($rng, $rng);
            for _ in 0..100 {
                assert_eq!(rng.uniform::<f32>(), f32::from_word(words.next_word()));
                assert_eq!(rng.uniform::<f64>(), f64::from_word(words.next_pair()));
                assert_eq!(
                    rng.normal::<f32>(),
                    Distribution::<f32>::quantile(&Normal::STANDARD, words.next_word())
                );
                assert_eq!(
                    rng.normal::<f64>(),
                    Distribution::<f64>::quantile(&Normal::STANDARD, words.next_pair())
                );
                let mut twin = rng.clone();
                let expected: f64 = exponential.quantile(words.next_pair());
                assert_eq!(rng.draw::<f64>(&exponential), expected);
                assert_eq!(twin.clone().draw::<f64>(&named), expected);
                assert_eq!(twin.sample::<f64, _>(exponential), expected);
                let face = 1 + ((u128::from(words.next_pair()) * 6) >> 64) as u32;
                assert_eq!(
                    (rng.draw::<u32>(&die), twin.sample::<f64, _>(die)),
                    (face, f64::from(face))
                );
            }
            assert!(rng.try_draw::<u32>(&Integer::new(-1..1).unwrap()).is_err());
            assert!(rng.try_draw::<i64>(&named).is_err());
            assert_eq!(rng, words);
        };
    }
    check!(Ars::new(Key::new(1)).rng(4));
    check!(Philox::new(Key::new(1)).rng(4));
}

/// From 64 bits alone, the multiples of 3 would come up half of the time.
#[test]
fn a_vast_range_takes_a_further_word() {
    let (mut rng, vast) = (Ars::new(Key::new(1)).rng(0), Integer::new(0..3u64 << 62).unwrap());
    let thirds = (0..30_000).filter(|_| rng.draw::<u64>(&vast).is_multiple_of(3)).count();
    assert!(thirds.abs_diff(10_000) < 400, "{thirds}");
    let heads: u32 = rng.sample_iter::<u32, _>(Bernoulli::new(0.25).unwrap()).take(40_000).sum();
    assert!(heads.abs_diff(10_000) < 400, "{heads}");
}
