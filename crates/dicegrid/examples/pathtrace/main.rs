//! Renders a box with an area light. The file is the same for any number of threads.
//!
//! ```text
//! cargo run --release --example pathtrace -- --sampler blue-noise --samples 4 --output box.png
//! ```

mod tracer;

use std::error::Error;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};
use dicegrid::Key;
use dicegrid::render::{BlueNoise, Sampler};
use tracer::scene::{OPEN, SHADED};
use tracer::{Colour, in_domains, in_steps, render};

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Stratified within each pixel, and across bounces
    Sobol,
    /// Stratified across neighbouring pixels too
    BlueNoise,
    /// Stratified within each pixel, in a new domain for each bounce
    Domains,
    /// Pseudo-random
    Philox,
}

/// Renders a box with an area light
#[derive(Parser)]
struct Options {
    #[arg(long, value_enum, default_value = "sobol")]
    sampler: Kind,
    /// Render the second scene, in which a ball shades the light
    #[arg(long)]
    shaded: bool,
    /// Samples a pixel
    #[arg(long, default_value = "16")]
    samples: NonZeroU32,
    /// Worker threads [default: one a core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Width and height in pixels
    #[arg(long, default_value_t = 256, value_parser = value_parser!(u32).range(1..=8192))]
    size: u32,
    /// Another seed gives other noise
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The PNG file to write
    #[arg(long, default_value = "pathtrace.png")]
    output: PathBuf,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let (key, size, samples) = (Key::new(options.seed), options.size, options.samples.get());
    rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.unwrap_or(0).into())
        .build_global()?;

    let plain = |pixel, index| Sampler::new(key, pixel, index);
    let blue = BlueNoise::new(key, samples)?;
    let scene = if options.shaded { &SHADED } else { &OPEN };
    let image = match options.sampler {
        Kind::Sobol => render(scene, size, samples, |pixel, index| in_steps(plain(pixel, index))),
        Kind::BlueNoise => {
            render(scene, size, samples, |pixel, index| in_steps(blue.sampler(pixel, index)))
        }
        Kind::Domains => render(scene, size, samples, |pixel, index| {
            in_domains(plain(pixel, index), Sampler::uniform)
        }),
        Kind::Philox => render(scene, size, samples, |pixel, index| {
            in_domains(plain(pixel, index), |sampler| sampler.random(0))
        }),
    };

    let path = &options.output;
    std::fs::write(path, encode(&image, size)?)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    Ok(())
}

/// A PNG file with a gamma of 2.
fn encode(image: &[Colour], size: u32) -> Result<Vec<u8>, png::EncodingError> {
    let levels: Vec<u8> =
        image.as_flattened().iter().map(|value| (value.sqrt() * 256.0) as u8).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size, size);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_source_gamma(png::ScaledFloat::new(0.5));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&levels)?;
    writer.finish()?;
    Ok(file)
}
