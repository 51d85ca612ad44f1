//! The one list of constants from which the WGSL module and the C++ header get theirs.

use alloc::{vec, vec::Vec};

use crate::address::key::{Derivation, Plane};
use crate::cipher::philox4x32::{KEY_STEPS, MULTIPLIERS};
use crate::render::seed::{CHILD_FACTORS, LABEL_OFFSET, Salt};
use crate::render::{blue_noise, draw, matrices, steps};

/// Each constant's name, and its one to four words.
pub fn shared_constants() -> Vec<(&'static str, Vec<u32>)> {
    let words = |name, values: &[u32]| (name, values.to_vec());
    let section = |section: Plane| [(section.at(0) >> 32) as u32];
    vec![
        words("MULTIPLIERS", &MULTIPLIERS),
        words("KEY_STEPS", &KEY_STEPS),
        words("SECTION_HIGH_WORDS", &section(Plane::HighWords)),
        words("SECTION_LOW_WORDS", &section(Plane::LowWords)),
        words("SECTION_STREAMS", &section(Plane::Streams)),
        words("SECTION_KEYS", &section(Plane::Keys)),
        words("DERIVATION_ORIGIN", &[Derivation::Origin as u32]),
        words("DERIVATION_SEED", &[Derivation::Seed as u32]),
        words("DERIVATION_CHILD", &[Derivation::Child as u32]),
        words("DERIVATION_TEXT", &[Derivation::Text as u32]),
        words("SCRAMBLE_FACTORS", &crate::methods::sobol::scramble::SCRAMBLE_FACTORS),
        words("CHILD_FACTORS", &CHILD_FACTORS),
        words("LABEL_OFFSET", &[LABEL_OFFSET]),
        words("SALT_PIXEL", &[Salt::Pixel as u32]),
        words("SALT_BLUE_NOISE", &[Salt::BlueNoise as u32]),
        words("SALT_SPLIT", &[Salt::Split as u32]),
        words("SALT_STEP", &[Salt::Step as u32]),
        words("DIGIT_ONES", &[steps::DIGIT_ONES]),
        words("COINS_BIT", &[steps::COINS_BIT]),
        words("STEP_FACTORS_1", &step_factors(0)),
        words("STEP_FACTORS_2", &step_factors(1)),
        words("STEP_FACTORS_4", &step_factors(2)),
        words("FIRST_KEY_FACTORS", &draw::KEY_FACTORS[0]),
        words("SECOND_KEY_FACTORS", &draw::KEY_FACTORS[1]),
        words("RANDOM_KEY", &draw::RANDOM_KEY),
        words("RECEIVERS", &matrices::RECEIVERS),
        words("FIRST_BITS", &[matrices::FIRST_BITS]),
        words("TILE_BITS", &[blue_noise::TILE_BITS]),
    ]
}

/// One stage's factor for each step of a group, with its four digits packed, first one lowest.
fn step_factors(stage: usize) -> [u32; 4] {
    steps::STEP_FACTORS.map(|stages| stages[stage].iter().rfold(0, |word, digit| word << 4 | digit))
}
