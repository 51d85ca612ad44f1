//! Sobol's hashed scramble beside a true nested uniform scramble.
//!
//! The ignored tests cover the full range; scripts/sobol_quality.py runs them and plots the result.

mod collisions;
mod errors;
mod independence;
mod integrands;
mod low_words;
mod moments;
#[allow(dead_code, reason = "only Sobol's keys are needed here")]
#[path = "../table/oracle.rs"]
mod oracle;
mod owen;
