//! Measures the energy of the 2-D Ising model, and compares it with Onsager's exact value.
//!
//! The final state is the same on any number of threads, and after a stop and a resume.

mod model;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{error::Error, fs, path::PathBuf, process::ExitCode};

use clap::Parser;

use model::{BLOCKS, Ising, WARM_UP, exact_energy};

/// Measures the energy of the 2-D Ising model.
#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Sites along each axis
    #[arg(long, default_value_t = 64)]
    side: usize,
    /// Near 2.269, the critical point, a finite lattice differs from Onsager's
    #[arg(long, default_value_t = 2.0)]
    temperature: f64,
    /// The sweep to stop at, counting those in the checkpoint
    #[arg(long, default_value_t = 10_000)]
    sweeps: usize,
    /// 0 for one on each core
    #[arg(long, default_value_t = 0)]
    threads: u8,
    /// Resume from this file if it exists, and save to it at the end
    #[arg(long)]
    checkpoint: Option<PathBuf>,
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let mut ising = Ising::new(arguments.seed, arguments.side, arguments.temperature)?;
    if let Some(path) = arguments.checkpoint.as_ref().filter(|path| path.exists()) {
        ising.resume(&fs::read_to_string(path)?)?;
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.into()).build()?;
    pool.install(|| ising.run_until(arguments.sweeps))?;
    if let Some(path) = &arguments.checkpoint {
        fs::write(path, ising.save())?;
    }

    let mut digest = DefaultHasher::new();
    ising.spins().hash(&mut digest);
    println!("state    {:016x} after {} sweeps", digest.finish(), ising.sweeps());
    match ising.energy() {
        Some((mean, error)) => {
            println!("energy   {mean:.5} ± {:.5} (two standard errors)", 2.0 * error)
        }
        None => println!("energy   needs {} sweeps", WARM_UP + BLOCKS),
    }
    println!("Onsager  {:.5}", exact_energy(arguments.temperature));
    Ok(())
}

fn main() -> ExitCode {
    let result = run(&Arguments::parse()).inspect_err(|error| eprintln!("error: {error}"));
    ExitCode::from(u8::from(result.is_err()))
}
