//! Uses only the renderer's sampler, so that `scripts/check_examples.sh` can see what it adds.

use std::hint::black_box;

use dicegrid::Key;
use dicegrid::render::{BlueNoise, Sampler, packet};

fn main() -> dicegrid::Result<()> {
    let (key, pixel, number) = black_box((Key::new(black_box(1)), [640, 360], 16));
    let image = BlueNoise::new(key, number)?;
    let mut samplers = [Sampler::new(key, pixel, number), image.sampler(pixel, number)];
    for sampler in samplers {
        let sampler = sampler.domain(number).split(number, 0)?;
        black_box((sampler.uniform::<4>(), sampler.uniform_at::<4>(number)));
        black_box((sampler.below::<1>(number)?, sampler.random::<2>(number)));
    }
    packet::domain(black_box(&mut samplers), number);
    packet::uniform(black_box(&samplers), black_box(&mut [[0.0; 4]; 2]))
}
