//! The two-dimensional Ising model on a periodic square, by heat-bath sweeps over a checkerboard.

use std::f64::consts::FRAC_PI_2;

use dicegrid::{Key, Philox, Table};
use rayon::prelude::*;

/// Sweeps before measuring starts.
pub const WARM_UP: usize = 200;
/// Runs of sweeps whose means give the error bar.
pub const BLOCKS: usize = 32;

/// A whole simulation. There is no generator to save: the next sweep's number is its state.
#[derive(Clone, Debug, PartialEq)]
pub struct Ising {
    seed: u64,
    side: usize,
    temperature: f64,
    spins: Vec<i8>,
    /// The energy after each sweep so far.
    energies: Vec<i64>,
}

impl Ising {
    pub fn new(seed: u64, side: usize, temperature: f64) -> Result<Self, String> {
        if !(side.is_multiple_of(2) && (4..=16_384).contains(&side)) {
            return Err(format!("the side must be even, from 4 to 16384, got {side}"));
        }
        if !(0.1..=1000.0).contains(&temperature) {
            return Err(format!("the temperature must be from 0.1 to 1000, got {temperature}"));
        }
        Ok(Self { seed, side, temperature, spins: vec![1; side * side], energies: Vec::new() })
    }

    pub fn spins(&self) -> &[i8] {
        &self.spins
    }

    pub fn sweeps(&self) -> usize {
        self.energies.len()
    }

    /// Sweeps on the current Rayon pool until `sweeps` have been made in all.
    pub fn run_until(&mut self, sweeps: usize) -> dicegrid::Result<()> {
        let chances_up = [-4.0, -2.0, 0.0, 2.0, 4.0]
            .map(|field| 1.0 / (1.0 + libm::exp(-2.0 * field / self.temperature)));
        let side = self.side;
        let mut uniforms = vec![0.0; side * side];
        for sweep in self.sweeps()..sweeps {
            // Site (y, x) reads cell (y, x) of this sweep's table, whichever thread updates it.
            let table = Philox::new(Key::new(self.seed).child(sweep as u64));
            table.par_fill(0..side as u64, 0..side as u64, &mut uniforms)?;
            for colour in 0..2 {
                let old = self.spins.clone();
                self.spins.par_chunks_mut(side).enumerate().with_min_len(16).for_each(
                    |(y, row)| {
                        for x in ((y + colour) % 2..side).step_by(2) {
                            let chance = chances_up[(field(&old, side, y, x) + 4) as usize / 2];
                            row[x] = if uniforms[y * side + x] < chance { 1 } else { -1 };
                        }
                    },
                );
            }
            let site_energy = |y: usize, x: usize| {
                i64::from(-self.spins[y * side + x] * field(&self.spins, side, y, x))
            };
            let twice: i64 =
                (0..side).map(|y| (0..side).map(|x| site_energy(y, x)).sum::<i64>()).sum();
            self.energies.push(twice / 2);
        }
        Ok(())
    }

    /// The mean energy of a site and its standard error, once there are enough sweeps.
    pub fn energy(&self) -> Option<(f64, f64)> {
        let measured = self.energies.get(WARM_UP..).filter(|rest| rest.len() >= BLOCKS)?;
        let len = measured.len() / BLOCKS;
        let mean_of =
            |block: &[i64]| block.iter().sum::<i64>() as f64 / (len * self.spins.len()) as f64;
        let means: Vec<f64> = measured.rchunks(len).take(BLOCKS).map(mean_of).collect();
        let mean = means.iter().sum::<f64>() / BLOCKS as f64;
        let squares: f64 = means.iter().map(|block| (block - mean) * (block - mean)).sum();
        Some((mean, (squares / (BLOCKS * (BLOCKS - 1)) as f64).sqrt()))
    }

    pub fn save(&self) -> String {
        let state = (
            self.seed.to_string(),
            self.side,
            self.temperature.to_string(),
            &self.spins,
            &self.energies,
        );
        serde_json::json!(state).to_string()
    }

    /// Continues from what [`Ising::save`] gave for the same seed, side and temperature.
    pub fn resume(&mut self, saved: &str) -> Result<(), String> {
        let (seed, side, temperature, spins, energies): (String, usize, String, Vec<i8>, _) =
            serde_json::from_str(saved).map_err(|error| format!("bad checkpoint: {error}"))?;
        if (seed.parse(), side, temperature.parse())
            != (Ok(self.seed), self.side, Ok(self.temperature))
        {
            return Err(format!(
                "the checkpoint has seed {seed}, side {side} and temperature {temperature}"
            ));
        }
        if spins.len() != self.spins.len() || spins.iter().any(|spin| spin.unsigned_abs() != 1) {
            return Err("bad checkpoint: each site needs a spin of 1 or -1".into());
        }
        (self.spins, self.energies) = (spins, energies);
        Ok(())
    }
}

/// The sum of a site's four neighbours.
fn field(spins: &[i8], side: usize, y: usize, x: usize) -> i8 {
    let before = |at: usize| at.checked_sub(1).unwrap_or(side - 1);
    let after = |at: usize| if at + 1 == side { 0 } else { at + 1 };
    let spin = |y: usize, x: usize| spins[y * side + x];
    spin(before(y), x) + spin(after(y), x) + spin(y, before(x)) + spin(y, after(x))
}

/// Onsager's energy of a site of the infinite lattice.
pub fn exact_energy(temperature: f64) -> f64 {
    let tanh = libm::tanh(2.0 / temperature);
    let factor = 2.0 * tanh * tanh - 1.0;
    // The elliptic integral by the arithmetic-geometric mean. Its complementary modulus is |factor|.
    let (mean, _) =
        (0..32).fold((1.0, factor.abs()), |(a, b): (f64, f64), _| ((a + b) / 2.0, (a * b).sqrt()));
    let elliptic = FRAC_PI_2 / mean;
    -(1.0 + factor * elliptic / FRAC_PI_2) / tanh
}
