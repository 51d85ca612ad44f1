//! The mappings written slowly and plainly, from the specification. Shares no code with the library.

use std::sync::LazyLock;

fn philox(key: u128, position: u64, column: u64) -> [u32; 4] {
    let column = column ^ (key >> 64) as u64;
    let [mut a, mut b, mut c, mut d] =
        [position, position >> 32, column, column >> 32].map(|x| x as u32);
    for round in 0..10u32 {
        let k0 = (key as u32).wrapping_add(round.wrapping_mul(0x9e3779b9));
        let k1 = ((key >> 32) as u32).wrapping_add(round.wrapping_mul(0xbb67ae85));
        let (p, q) = (a as u64 * 0xd2511f53, c as u64 * 0xcd9e8d57);
        (a, b, c, d) = ((q >> 32) as u32 ^ b ^ k0, q as u32, (p >> 32) as u32 ^ d ^ k1, p as u32);
    }
    [a, b, c, d]
}

fn derive(key: u128, purpose: u64, label: u64) -> u128 {
    let (x, y) = (philox(key, (3 << 62) + purpose, label), philox(key, 3 << 62, 0));
    (0..4).fold(key, |key, i| key ^ ((x[i] ^ y[i]) as u128) << (32 * i))
}

pub fn seed_key(seed: u64) -> u128 {
    derive(0, 1, seed)
}

pub fn child(key: u128, label: u64) -> u128 {
    derive(key, 2, label)
}

pub fn named(key: u128, text: &str) -> u128 {
    let mut key = derive(key, 3, text.len() as u64);
    for chunk in text.as_bytes().chunks(8) {
        key = derive(key, 3, chunk.iter().rev().fold(0, |label, &byte| label * 256 + byte as u64));
    }
    key
}

fn philox_word(key: u128, plane: u64, row: u64, column: u64) -> u32 {
    let position = (plane << 62) + ((row % (1 << 32) / 4) << 32) + (row >> 32);
    philox(key, position, column.rotate_left(32))[(row % 4) as usize]
}

pub fn philox_cell(key: u128, row: u64, column: u64) -> u64 {
    (philox_word(key, 0, row, column) as u64) << 32 | philox_word(key, 1, row, column) as u64
}

static GENERATORS: [u32; 512] = include!("../../data/rank1.txt");

pub fn rank1_cell(key: u128, row: u64, column: u64) -> u64 {
    let mut z = mix(mix((column >> 32) as u32) ^ column as u32) | 1;
    if column < 512 {
        z = z - z % (1 << 20) + GENERATORS[column as usize];
    }
    let shift = philox_cell(derive(key, 4, u64::from_le_bytes(*b"rank1   ")), row >> 32, column);
    (row % (1 << 32)).reverse_bits().wrapping_mul(z.into()).wrapping_add(shift)
}

pub fn stream_word(key: u128, item: u64, position: u64) -> u32 {
    philox_word(key, 2, position, item)
}

/// The S-box, from powers of the field's generator 3.
static S_BOX: LazyLock<[u8; 256]> = LazyLock::new(|| {
    let powers: Vec<u8> =
        std::iter::successors(Some(1), |&x| Some(x ^ twice(x))).take(256).collect();
    let mut inverses = [0u8; 256];
    (0..255).for_each(|k| inverses[powers[k] as usize] = powers[255 - k]);
    inverses.map(|x| (0..5).fold(0x63, |sum, bits| sum ^ x.rotate_left(bits)))
});

fn twice(x: u8) -> u8 {
    x << 1 ^ if x > 127 { 0x1b } else { 0 }
}

fn ars(key: u128, low: u64, high: u64) -> u128 {
    let (mut state, mut key) = (((high as u128) << 64 | low as u128) ^ key, key);
    for round in 1..=7 {
        let old = state.to_le_bytes();
        let s: [u8; 16] = std::array::from_fn(|i| S_BOX[old[(i + 4 * (i % 4)) % 16] as usize]);
        let mixed = std::array::from_fn(|i| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|down| s[i / 4 * 4 + (i + down) % 4]);
            twice(a ^ b) ^ b ^ c ^ d
        });
        let low = (key as u64).wrapping_add(0x9e3779b97f4a7c15);
        key = (((key >> 64) as u64).wrapping_add(0xbb67ae8584caa73b) as u128) << 64 | low as u128;
        state = u128::from_le_bytes(if round < 7 { mixed } else { s }) ^ key;
    }
    state
}

pub fn ars_cell(key: u128, row: u64, column: u64) -> u64 {
    (ars(key, row, column / 2) >> (column % 2 * 64)) as u64
}

pub fn ars_stream_word(key: u128, item: u64, position: u64) -> u32 {
    (ars(key, item, (1 << 63) + position / 4) >> (position % 4 * 32)) as u32
}

/// Direction numbers as binary fractions, by the recurrence on v rather than on m.
static DIRECTIONS: LazyLock<Vec<Vec<u32>>> = LazyLock::new(|| {
    let mut all = vec![(0..32).map(|k| 1 << (31 - k)).collect()];
    for line in include_str!("../../data/new-joe-kuo-6.21201").lines().skip(1) {
        let fields: Vec<u32> =
            line.split_whitespace().map(|field| field.parse().unwrap()).collect();
        let (s, a) = (fields[1] as usize, fields[2]);
        let mut v: Vec<u32> = (0..s).map(|k| fields[3 + k] << (31 - k)).collect();
        for k in s..32 {
            let taps = (1..s).filter(|j| a >> (s - 1 - j) & 1 == 1);
            v.push(taps.fold(v[k - s] ^ v[k - s] >> s, |sum, j| sum ^ v[k - j]));
        }
        all.push(v);
    }
    all
});

pub fn sobol_point(index: u32, dimension: u64) -> u32 {
    (0..32)
        .filter(|bit| index >> bit & 1 == 1)
        .fold(0, |x, bit| x ^ DIRECTIONS[dimension as usize][bit])
}

fn owen(value: u32, addend: u32, multiplier: u32) -> u32 {
    let mut x = value.reverse_bits();
    x ^= x.wrapping_mul(0x3d20adea);
    x = x.wrapping_add(addend).wrapping_mul(multiplier | 1);
    x ^= x.wrapping_mul(0x05526c56);
    x ^= x.wrapping_mul(0x53a22864);
    x.reverse_bits()
}

fn mix(mut x: u32) -> u32 {
    x = (x ^ x >> 16).wrapping_mul(0x7feb352d);
    x = (x ^ x >> 15).wrapping_mul(0x846ca68b);
    x ^ x >> 16
}

/// The shuffle's addend and multiplier, the column's addend and multiplier, and the low word's key.
pub fn sobol_keys(key: u128, row: u64, column: u64) -> [u32; 5] {
    let mut key = derive(key, 4, u64::from_le_bytes(*b"sobol   "));
    if (row >> 32, column / 21201) != (0, 0) {
        key = child(child(key, row >> 32), column / 21201);
    }
    let k = [0, 32, 64, 96].map(|shift| (key >> shift) as u32);
    let dimension = column % 21201;
    let addend = mix(k[0].wrapping_add((dimension * 0x9e3779b9) as u32));
    let multiplier = mix(k[1].wrapping_add((dimension * 0xbb67ae85) as u32));
    [k[2], k[3], addend, multiplier, mix(addend ^ k[1]).wrapping_add(multiplier)]
}

pub fn sobol_cell(key: u128, row: u64, column: u64) -> u64 {
    let k = sobol_keys(key, row, column);
    let high = owen(sobol_point(owen(row as u32, k[0], k[1]), column % 21201), k[2], k[3]);
    let x = (high ^ k[4]).wrapping_mul(0x9e3779b9);
    (high as u64) << 32 | (x ^ x >> 20) as u64
}

pub fn uniform_f32(cell: u64) -> f32 {
    ((cell >> 41) as f32 + 0.5) / (1 << 23) as f32
}

pub fn uniform_f64(cell: u64) -> f64 {
    ((cell >> 12) as f64 + 0.5) / (1u64 << 52) as f64
}
