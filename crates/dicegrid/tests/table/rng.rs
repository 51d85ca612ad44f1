use dicegrid::{Key, Philox, PhiloxRng, Table};
use rand::{Rng, RngExt, SeedableRng, seq::SliceRandom};

use crate::oracle;

/// The starts fall inside a block, at the switch to bulk refills, and before carries and the wrap.
#[test]
fn simd_streams_equal_the_oracle_from_any_position() {
    let key = Key::new(9);
    for item in [0, 1 << 32, u64::MAX] {
        for start in [0, 1, 31, 255, (1 << 32) - 300, (1 << 34) - 300, u64::MAX - 400] {
            let word = |position: u64| oracle::stream_word(key.to_bits(), item, position);
            let mut rng = Philox::new(key).rng(item);
            rng.next_u32();
            rng.seek(start);
            for at in (0..400).map(|step| start.wrapping_add(3 * step)) {
                assert_eq!(rng.position(), at);
                assert_eq!(rng.next_u32(), word(at));
                assert_eq!(
                    rng.next_u64(),
                    u64::from(word(at.wrapping_add(2))) << 32 | u64::from(word(at.wrapping_add(1)))
                );
            }
        }
    }
}

/// The lengths end before, at and after a buffer, and each fill starts where the last one ended.
#[test]
fn simd_fills_of_words_equal_the_oracle() {
    let key = Key::new(9);
    for start in [0, 3, 256, (1 << 32) - 700, u64::MAX - 700] {
        let (mut rng, mut at) = (Philox::new(key).rng(5), start);
        rng.seek(start);
        for len in [512, 0, 5, 251, 256, 1000, 1] {
            let mut words = vec![0; len];
            rng.fill_words(&mut words);
            for word in words {
                assert_eq!(word, oracle::stream_word(key.to_bits(), 5, at));
                at = at.wrapping_add(1);
            }
            assert_eq!(rng.position(), at);
        }
    }
}

#[test]
fn bytes_are_the_words_in_little_endian_order() {
    let (mut rng, mut words) = (PhiloxRng::seed_from_u64(3), Philox::new(Key::new(3)).rng(0));
    let mut bytes = [0; 2001];
    rng.fill_bytes(&mut bytes);
    assert!(bytes.into_iter().eq((0..501).flat_map(|_| words.next_u32().to_le_bytes()).take(2001)));
    assert_eq!(rng, words);
    assert_eq!(
        PhiloxRng::from_seed(Key::new(3).to_bits().to_le_bytes()),
        PhiloxRng::seed_from_u64(3)
    );
}

#[test]
fn a_stream_shares_no_words_with_the_cells() {
    let table = Philox::new(Key::new(2));
    let mut rng = table.rng(0);
    let cells: Vec<u32> = (0..200)
        .map(|row| table.get::<u64>(row, 0))
        .flat_map(|cell| [cell as u32, (cell >> 32) as u32])
        .collect();
    assert!((0..200).all(|_| !cells.contains(&rng.next_u32())));
}

#[test]
fn rand_and_rand_distr_accept_it() {
    let mut rng = Philox::new(Key::new(1)).rng(4);
    let gamma = rand_distr::Gamma::new(3.0, 2.0).unwrap();
    let mean = (0..100_000).map(|_| rng.sample::<f64, _>(gamma)).sum::<f64>() / 1e5;
    assert!((mean - 6.0).abs() < 0.05, "{mean}");
    let mut cards: Vec<u8> = (0..52).collect();
    cards.shuffle(&mut rng);
    assert!(!cards.is_sorted());
}
