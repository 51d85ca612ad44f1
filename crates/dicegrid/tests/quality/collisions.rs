//! Small seeds and columns share scramble keys no more often than chance has it.
//!
//! Keys are private, so they come from the oracle, which the table tests hold equal to the library.

use dicegrid::Key;

use crate::moments::LIMIT;
use crate::oracle;

/// The addend and multiplier of each of `2^log` columns of each of `2^log` seeds.
fn keys(log: u32, keys_of: impl Fn(Key, u64) -> [u32; 2]) -> Vec<[u32; 2]> {
    let (seeds, keys_of) = ((0..1 << log).map(Key::new), &keys_of);
    seeds.flat_map(|key| (0..1 << log).map(move |column| keys_of(key, column))).collect()
}

fn column_keys(key: Key, column: u64) -> [u32; 2] {
    let [_, _, addend, multiplier, _] = oracle::sobol_keys(key.to_bits(), 0, column);
    [addend, multiplier]
}

/// The pairs whose keys agree in their low `digits` bits, and so scramble that many digits alike;
/// and the number that chance gives.
fn collisions(keys: &[[u32; 2]], digits: u32) -> (f64, f64) {
    let mask = u32::MAX >> (32 - digits);
    let low_bits = |&[a, m]: &[u32; 2]| u64::from(a & mask) << 32 | u64::from((m | 1) & mask);
    let mut keys: Vec<_> = keys.iter().map(low_bits).collect();
    keys.sort_unstable();
    let pairs = |count: usize| count as f64 * (count - 1) as f64 / 2.0;
    let found = keys.chunk_by(|a, b| a == b).map(|equal| pairs(equal.len())).sum();
    (found, pairs(keys.len()) / (1u64 << (2 * digits - 1)) as f64)
}

fn is_chance(keys: &[[u32; 2]], digits: u32) -> bool {
    let (found, expected) = collisions(keys, digits);
    println!("collisions,columns,{},{digits},{found},{expected:.1}", keys.len());
    (found - expected).abs() < LIMIT * expected.sqrt()
}

fn check(log: u32) {
    let keys = keys(log, column_keys);
    assert_eq!([8, 12, 16, 18, 32].map(|digits| is_chance(&keys, digits)), [true; 5]);
}

#[test]
fn keys_collide_by_chance_alone() {
    check(10);
}

#[test]
#[ignore = "the full range"]
fn keys_of_4096_seeds_and_columns_collide_by_chance_alone() {
    check(12);
}

#[test]
fn a_column_xored_into_a_short_seed_is_noticed() {
    let careless =
        |key: Key, column| column_keys(Key::new(key.to_bits() as u16 as u64 ^ column), 0);
    assert!(!is_chance(&keys(8, careless), 32));
}
