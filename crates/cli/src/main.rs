//! The `dicegrid` command.

mod address;
mod count;
mod destination;
mod encoding;
mod export;
mod info;
mod pairs;
mod plot;
mod replay;
mod sample;
mod stream;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Reproducible tables of random and quasi-random numbers
#[derive(Parser)]
#[command(name = "dicegrid", version)]
enum Command {
    Sample(sample::Arguments),
    Plot(plot::Arguments),
    Pairs(pairs::Arguments),
    Replay(replay::Arguments),
    Stream(stream::Arguments),
    /// Print the WGSL module that gives shaders the same numbers
    Shader,
    /// Print the version, the SIMD level in use, the methods and the distributions
    Info,
}

fn run(command: Command) -> anyhow::Result<()> {
    let simd_level = dicegrid::simd_level()?;
    match command {
        Command::Sample(arguments) => sample::run(arguments),
        Command::Plot(arguments) => plot::run(arguments),
        Command::Pairs(arguments) => pairs::run(arguments),
        Command::Replay(arguments) => replay::run(arguments),
        Command::Stream(arguments) => stream::run(arguments),
        Command::Shader => Ok(io::stdout().write_all(dicegrid::shader::wgsl().as_bytes())?),
        Command::Info => Ok(info::write(simd_level, &mut io::stdout())?),
    }
}

/// Whether the reader of the output has all that it wanted.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints to standard error. Unlike `eprintln!`, it does not panic if that is closed or full.
fn tell(message: std::fmt::Arguments<'_>) {
    _ = writeln!(io::stderr(), "{message}");
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Err(error) if !is_closed_pipe(&error) => {
            tell(format_args!("error: {error:#}"));
            if error.is::<destination::Interrupted>() {
                ExitCode::from(130)
            } else {
                ExitCode::FAILURE
            }
        }
        _ => ExitCode::SUCCESS,
    }
}
