//! `splitmix64_indexed` and the 3.1.1 pairs as their specification reads, on the platform's maths
//! library. The benchmarks time this too.

use dicegrid::reference::physics_in_parallel::KernelType;

const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
const SOURCE: u64 = 0x20dd_7f45_5d92_4a31;
const DIRECTION: u64 = 0x64a4_a4fe_1a89_827d;
const KERNEL: u64 = 0xbeb3_9487_4b9c_a7f5;

/// Key, sweep, domain, item and component.
pub type Address = [u64; 5];

#[inline]
fn step(x: u64) -> u64 {
    let a = x.wrapping_add(GAMMA);
    let b = (a ^ (a >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let c = (b ^ (b >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    c ^ (c >> 31)
}

#[inline]
pub fn word([key, sweep, domain, item, component]: Address, draw: u64) -> u64 {
    let mut h = step(key ^ 0x6a09_e667_f3bc_c909);
    for v in [sweep, domain, item, component, draw] {
        h = step(h ^ step(v.wrapping_add(GAMMA)));
    }
    h
}

#[inline]
pub fn unit(address: Address, draw: u64) -> f64 {
    (word(address, draw) >> 11) as f64 / (1u64 << 53) as f64
}

#[inline]
pub fn integer(address: Address, bound: u64) -> u64 {
    let threshold = bound.wrapping_neg() % bound;
    let mut products = (0..).map(|draw| u128::from(word(address, draw)) * u128::from(bound));
    (products.find(|&product| product as u64 >= threshold).unwrap() >> 64) as u64
}

#[inline]
pub fn normal(address: Address) -> f64 {
    let u = ((word(address, 0) >> 11) as f64 + 0.5) / (1u64 << 53) as f64;
    (-2.0 * u.ln()).sqrt() * (std::f64::consts::TAU * unit(address, 1)).cos()
}

pub fn kernel_samples(kernel: KernelType, key: u64, sweep: u64) -> impl Fn(u64) -> f64 {
    let (a, b) = match kernel {
        KernelType::PowerLaw { l, c, mu } => (l.powf(-mu), c.powf(-mu)),
        _ => (0.0, 0.0),
    };
    move |pair| {
        let address = [key, sweep, KERNEL, pair, 0];
        match kernel {
            KernelType::PowerLaw { c, mu, .. } => {
                (unit(address, 0) * (a - b) + b).powf(-1.0 / mu).max(c)
            }
            KernelType::Uniform { l, c } => c + (l - c) * unit(address, 0),
            KernelType::NearestNeighbor { d } => integer(address, 2 * d) as f64,
        }
    }
}

/// Writes the sources, displacements and targets of pairs with uniform sources.
pub fn pairs(shape: &[u64], kernel: KernelType, key: u64, sweep: u64, out: &mut [Vec<i64>; 3]) {
    let [sources, displacements, targets] = out;
    let (rank, sample_of) = (shape.len(), kernel_samples(kernel, key, sweep));
    let mut z = vec![0.0; rank];
    for (pair, displacement) in (0..).zip(displacements.chunks_mut(rank)) {
        let sample = sample_of(pair);
        if let KernelType::NearestNeighbor { .. } = kernel {
            displacement.fill(0);
            displacement[sample as usize / 2] = [1, -1][sample as usize % 2];
        } else {
            for (axis, z) in (0..).zip(&mut z) {
                *z = normal([key, sweep, DIRECTION, pair, axis]);
            }
            let g = 1.0 / z.iter().fold(0.0, |q, z| q + z * z).sqrt();
            for (delta, z) in displacement.iter_mut().zip(&z) {
                *delta = (z * g * sample) as i64;
            }
        }
        for (axis, &extent) in shape.iter().enumerate() {
            let at = pair as usize * rank + axis;
            sources[at] = integer([key, sweep, SOURCE, pair, axis as u64], extent) as i64;
            targets[at] = sources[at] + displacement[axis];
        }
    }
}
