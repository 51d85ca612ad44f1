//! `docs/specification/render.md`, a digit at a time, sharing no code with the library.

use dicegrid::{Key, Table};

/// Two seed words and a sample index, which is not reversed here.
#[derive(Clone, Copy)]
pub struct State([u32; 2], u32);

fn child([a, b]: [u32; 2], label: u32) -> [u32; 2] {
    let t = a.wrapping_add(label ^ label >> 16).wrapping_add(0x510e_527f).wrapping_mul(0x7feb_352d);
    [
        (b ^ t.rotate_right(17)).wrapping_mul(0x21f0_aaad).rotate_right(16),
        (t ^ t >> 15).wrapping_mul(0x846c_a68b).rotate_right(15),
    ]
}

fn pair([a, b]: [u32; 2], salt: u32, first: u32, second: u32) -> [u32; 2] {
    child(child([a, b ^ salt], first), second)
}

fn root(key: Key) -> [u32; 2] {
    let folded = key.to_bits() ^ key.to_bits() >> 64;
    [folded as u32, (folded >> 32) as u32]
}

fn owen(value: u32, [addend, multiplier]: [u32; 2]) -> u32 {
    let mut x = value.reverse_bits();
    x ^= x.wrapping_mul(0x3d20_adea);
    x = x.wrapping_add(addend).wrapping_mul(multiplier | 1);
    x ^= x.wrapping_mul(0x0552_6c56);
    x ^= x.wrapping_mul(0x53a2_2864);
    x.reverse_bits()
}

/// In GF(4).
const PRODUCTS: [[u32; 4]; 4] = [[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]];

/// In GF(16), by Horner's rule in h.
fn times(x: u32, y: u32) -> u32 {
    let scaled = |by: u32| [x & 3, x >> 2].map(|part| PRODUCTS[by as usize][part as usize]);
    let ([u, v], [s, t]) = (scaled(y >> 2), scaled(y & 3));
    (PRODUCTS[2][v as usize] ^ s) | (u ^ v ^ t) << 2
}

/// The polynomial's argument is shifted by repeated synthetic division.
fn shifted(index: u32, shift: u32) -> u32 {
    let mut digits: [u32; 8] = std::array::from_fn(|k| index >> (4 * k) & 15);
    for k in (0..8).flat_map(|done| (done..7).rev()) {
        digits[k] ^= times(shift, digits[k + 1]);
    }
    digits.iter().rfold(0, |word, digit| word << 4 | digit)
}

fn scrambled(seed: [u32; 2], shuffled: u32) -> [u32; 4] {
    let factor = |prime: u128| (prime << 64).isqrt() as u32 | 1;
    std::array::from_fn(|dimension| {
        let p = seed[0].wrapping_mul(factor([23, 29, 31, 37][dimension]));
        let q = seed[1].wrapping_mul(factor([41, 43, 47, 53][dimension]));
        owen(coordinate(shuffled, dimension), [p ^ q >> 16, q ^ p >> 16])
    })
}

/// Faure's matrix over GF(4), entry by entry.
fn coordinate(index: u32, dimension: usize) -> u32 {
    (0..16).fold(0, |point, row| {
        let mut digit = 0;
        for column in (row..16).filter(|column| column & row == row) {
            let entry = (row..column).fold(1, |power, _| PRODUCTS[dimension][power as usize]);
            digit ^= PRODUCTS[entry as usize][(index >> (2 * column) & 3) as usize];
        }
        let (first, second) = (digit & 1, digit >> 1);
        point << 2 | (first ^ (second & dimension as u32)) << 1 | second
    })
}

impl State {
    pub fn new(key: Key, [x, y]: [u32; 2], index: u32) -> Self {
        Self(pair(root(key), 0x9b05_688c, x, y), index)
    }

    pub fn blue_noise(key: Key, planned: u32, [x, y]: [u32; 2], index: u32) -> Self {
        let planned_bits = u64::from(planned).next_power_of_two().ilog2().min(31);
        let (batch, bits) = match u64::from(index) >> planned_bits {
            0 => (0, planned_bits),
            _ => (index.ilog2() + 1, index.ilog2()),
        };
        let tile = pair(root(key), 0x1f83_d9ab, x / 8, y / 8);
        let mut square = 1;
        for width in [4, 2, 1] {
            let (x, y) = (x / width % 2, y / width % 2);
            square = 4 * square + if tile[0] >> square & 1 == 1 { 2 * x + y } else { 2 * y + x };
        }
        let offset = u64::from(square - 64) << bits;
        Self(child(tile, 64 * (offset >> 32) as u32 + batch), offset as u32 ^ index)
    }

    pub fn domain(self, label: u32) -> Self {
        Self(child(self.0, label), self.1)
    }

    pub fn split(self, count: u32, branch: u32) -> Self {
        let index = u64::from(self.1) * u64::from(count) + u64::from(branch);
        Self(pair(self.0, 0x5be0_cd19, count, (index >> 32) as u32), index as u32)
    }

    pub fn words(self) -> [u32; 3] {
        [self.0[0], self.0[1], self.1.reverse_bits()]
    }

    pub fn bits(self) -> [u32; 4] {
        scrambled(self.0, owen(self.1, self.0))
    }

    pub fn bits_at(self, step: u32) -> [u32; 4] {
        let group = child([self.0[1], self.0[0] ^ 0xae5f_9156], step >> 2);
        let own = child(group, step & 3);
        let j = shifted(owen(self.1, group), [0, 6, 10, 12][step as usize & 3]);
        let j = coordinate(j, own[0] as usize >> 13 & 3).reverse_bits();
        scrambled(own, if own[0] >> 15 & 1 == 1 { j ^ j >> 1 & 0x5555_5555 } else { j })
    }

    pub fn random_bits(self, attempt: u32) -> [u32; 4] {
        let [a, b, index_rev] = self.words();
        rand_philox::philox4x32_10([a, b, index_rev, attempt], [0x646e_6572, 0x0000_7265])
    }
}

#[test]
fn the_first_two_dimensions_are_sobols() {
    for index in (0..32).map(|bit| 1 << bit) {
        for dimension in 0..2 {
            let sobol = dicegrid::UnscrambledSobol.try_get::<u32>(index.into(), dimension as u64);
            assert_eq!(Ok(coordinate(index, dimension)), sobol);
        }
    }
}
