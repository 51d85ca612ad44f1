//! The WGSL module and the fills, against the CPU and the known answers.

mod device;
mod errors;
mod fills;
mod known_answers;
mod module;
mod program;
mod translation;

use dicegrid::shader::NORMAL_TOLERANCE;
use dicegrid::{AnyMethod, Key, Philox, Sobol};

/// Ends a test early if there is no device to run it on.
macro_rules! or_skip {
    ($gpu:expr) => {
        match $gpu {
            Some(gpu) => gpu,
            None => return crate::report_skip(),
        }
    };
}
use or_skip;

fn report_skip() {
    use std::io::Write;
    let advice = "no GPU adapter; Mesa's lavapipe (Debian: mesa-vulkan-drivers) serves as one";
    assert!(std::env::var_os("CI").is_none(), "{advice}");
    // The test harness would hide the output of `eprintln!`.
    let line = format!("SKIPPED {}: {advice}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

fn tables(seed: u64) -> [AnyMethod; 2] {
    [Sobol::new(Key::new(seed)).into(), Philox::new(Key::new(seed)).into()]
}

fn halves(number: u64) -> [u32; 2] {
    [number as u32, (number >> 32) as u32]
}

fn key_words(key: Key) -> [u32; 4] {
    bytemuck::cast(key.to_bits().to_le_bytes())
}

/// The distance between two normals' bits, in the unit of [`NORMAL_TOLERANCE`].
#[track_caller]
fn assert_close(found: u32, expected: u32) -> f32 {
    let (found, expected) = (f32::from_bits(found), f32::from_bits(expected));
    let error = (found - expected).abs() / expected.abs().max(1.0);
    assert!(error <= NORMAL_TOLERANCE, "the normal {found} should be {expected}");
    error
}
