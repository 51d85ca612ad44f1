//! The pairs of `physics_in_parallel` 3.1.1, as a plain scalar loop.
//!
//! It is written for speed: the rank is a constant, and what does not depend on the pair is
//! computed once.

use dicegrid::lattice::Kernel;

const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
const SOURCE: u64 = 0x20dd_7f45_5d92_4a31;
const DIRECTION: u64 = 0x64a4_a4fe_1a89_827d;
const KERNEL: u64 = 0xbeb3_9487_4b9c_a7f5;

fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(GAMMA);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// A hash of the coordinates so far.
#[derive(Clone, Copy)]
struct Chain(u64);

impl Chain {
    fn then(self, coordinate: u64) -> Self {
        Self(mix(self.0 ^ mix(coordinate.wrapping_add(GAMMA))))
    }

    fn unit(self, draw: u64) -> f64 {
        (self.then(draw).0 >> 11) as f64 / (1u64 << 53) as f64
    }

    fn below(self, bound: u64) -> i64 {
        let mut draw = 0;
        loop {
            let product = u128::from(self.then(draw).0) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as i64;
            }
            draw += 1;
        }
    }

    fn normal(self) -> f64 {
        let first = self.unit(0) + 0.5 / (1u64 << 53) as f64;
        (-2.0 * first.ln()).sqrt() * (std::f64::consts::TAU * self.unit(1)).cos()
    }
}

/// Writes each pair's source, displacement and raw target. 3.1.1 has no independent target, so
/// that is drawn as its sources are.
pub fn pairs<const RANK: usize>(
    key: u64,
    sweep: u64,
    shape: [u64; RANK],
    kernel: Kernel,
    out: &mut [[[i64; RANK]; 3]],
) {
    let root = Chain(mix(key ^ 0x6a09_e667_f3bc_c909)).then(sweep);
    let [sources, directions, lengths] =
        [SOURCE, DIRECTION, KERNEL].map(|domain| root.then(domain));
    let site = |pair: Chain| -> [i64; RANK] {
        std::array::from_fn(|axis| pair.then(axis as u64).below(shape[axis]))
    };
    let jump = |pair: u64, length: f64| {
        let pair = directions.then(pair);
        let normals: [f64; RANK] = std::array::from_fn(|axis| pair.then(axis as u64).normal());
        let scale = 1.0 / normals.iter().map(|z| z * z).sum::<f64>().sqrt();
        normals.map(|z| (z * scale * length) as i64)
    };
    let unit = |pair: u64| lengths.then(pair).then(0).unit(0);
    let source = |pair: u64| site(sources.then(pair));
    match kernel {
        Kernel::Nearest => write(out, source, |pair, _| {
            let code = lengths.then(pair).then(0).below(2 * RANK as u64);
            std::array::from_fn(|axis| i64::from(axis as i64 == code / 2) * (1 - 2 * (code % 2)))
        }),
        Kernel::UniformDistance { min, max } => {
            write(out, source, |pair, _| jump(pair, min + (max - min) * unit(pair)));
        }
        Kernel::PowerLaw { min, max, mu } => {
            let (far, near, power) = (max.powf(-mu), min.powf(-mu), -1.0 / mu);
            let length = |pair| (unit(pair) * (far - near) + near).powf(power).max(min);
            write(out, source, |pair, _| jump(pair, length(pair)));
        }
        _ => write(out, source, |pair, from| {
            let to = site(lengths.then(pair));
            std::array::from_fn(|axis| to[axis] - from[axis])
        }),
    }
}

fn write<const RANK: usize>(
    out: &mut [[[i64; RANK]; 3]],
    source: impl Fn(u64) -> [i64; RANK],
    jump: impl Fn(u64, [i64; RANK]) -> [i64; RANK],
) {
    for (pair, row) in (0..).zip(out) {
        let from = source(pair);
        let by = jump(pair, from);
        *row = [from, by, std::array::from_fn(|axis| from[axis] + by[axis])];
    }
}
