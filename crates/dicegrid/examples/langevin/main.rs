//! Heats a fluid of soft spheres with a Langevin thermostat, and measures its temperature.
//!
//! The trajectory is the same on any number of threads.

mod model;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{error::Error, process::ExitCode};

use clap::{Parser, value_parser};

use model::Fluid;

/// Steps that are left out of the means, while the fluid forgets its start.
const WARM_UP: u64 = 300;

/// Measures the temperature of a fluid under a Langevin thermostat.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cells along each axis; each holds three particles on average
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u8).range(3..=100))]
    side: u8,
    /// The thermostat's, from 0.01 to 10
    #[arg(long, default_value_t = 1.5)]
    temperature: f64,
    /// Steps to measure, after 300 to warm up
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u64).range(1..))]
    steps: u64,
    /// 0 for one on each core
    #[arg(long, default_value_t = 0)]
    threads: u8,
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error + Send + Sync>> {
    let &Arguments { seed, side, temperature, steps, threads } = arguments;
    if !(0.01..=10.0).contains(&temperature) {
        return Err(
            format!("the time step suits temperatures from 0.01 to 10, got {temperature}").into()
        );
    }
    rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
    let (mut fluid, mut means) = (Fluid::new(seed, side.into(), temperature)?, [0.0; 2]);
    for _ in 0..WARM_UP {
        fluid.step()?;
    }
    for _ in 0..steps {
        means.iter_mut().zip(fluid.step()?).for_each(|(mean, now)| *mean += now / steps as f64);
    }

    let mut digest = DefaultHasher::new();
    for particle in &fluid.particles {
        (particle.identity, particle.position.map(f64::to_bits)).hash(&mut digest);
    }
    println!("state            {:016x} of {} particles", digest.finish(), fluid.particles.len());
    println!("thermostat       {temperature:.4}");
    println!("kinetic          {:.4}\nconfigurational  {:.4}", means[0], means[1]);
    Ok(())
}

fn main() -> ExitCode {
    let result = run(&Arguments::parse()).inspect_err(|error| eprintln!("error: {error}"));
    ExitCode::from(u8::from(result.is_err()))
}
