//! The spectrum of the error, and the strata behind it.

use std::collections::HashSet;
use std::f64::consts::TAU;

use dicegrid::Key;
use dicegrid::render::{BlueNoise, Sampler};

use crate::strata::assert_net;

/// A smooth function of two dimensions, less its integral.
fn integrand(u: f32, v: f32) -> f64 {
    let (u, v) = (f64::from(u), f64::from(v));
    libm::exp(-u * u - v * v) - 0.557_746_285_351_033_6
}

/// The mean squared error of a pixel, and the error's power within an eighth of the highest
/// frequency.
fn powers([width, height]: [u32; 2], error: impl Fn([u32; 2]) -> f64) -> [f64; 2] {
    let errors =
        Vec::from_iter((0..width * height).map(|number| error([number % width, number / width])));
    let turned = |(re, im): (f64, f64), turns: f64| {
        let (sin, cos) = libm::sincos(TAU * turns);
        (re * cos - im * sin, re * sin + im * cos)
    };
    let transform = |values: &mut dyn Iterator<Item = (f64, f64)>, frequency: f64| {
        let terms = (0..).zip(values).map(|(k, value)| turned(value, frequency * f64::from(k)));
        terms.fold((0.0, 0.0), |sum, term| (sum.0 + term.0, sum.1 + term.1))
    };
    let low = |len: u32| {
        (-(len as i32) / 16..=len as i32 / 16).map(move |k| f64::from(k) / f64::from(len))
    };

    let mut low_power = 0.0;
    for across in low(width) {
        let rows = errors
            .chunks(width as usize)
            .map(|row| transform(&mut row.iter().map(|&e| (e, 0.0)), across));
        let rows = Vec::from_iter(rows);
        for down in low(height).filter(|down| down * down + across * across <= 1.0 / 256.0) {
            let (re, im) = transform(&mut rows.iter().copied(), down);
            low_power += re * re + im * im;
        }
    }
    [errors.iter().map(|e| e * e).sum(), low_power]
}

/// Run with `--nocapture` to see the ratios. The second image has odd sides, and cuts through
/// tiles.
#[test]
fn low_frequencies_have_at_most_half_the_power() {
    for (size, corner) in [([64, 64], 0), ([75, 53], 65_500)] {
        let draws = |n| [(n, 0, None), (n, 2, None), (n, 2, Some(1))];
        for (samples, first, step) in [1, 2, 4, 16].into_iter().flat_map(draws) {
            let mut totals = [[0.0; 2]; 2];
            for key in (0..64).map(Key::new) {
                let image = BlueNoise::new(key, samples).unwrap();
                let blue = |pixel, index| image.sampler(pixel, index);
                let plain = |pixel, index| Sampler::new(key, pixel, index);
                let starts: [&dyn Fn([u32; 2], u32) -> Sampler; 2] = [&blue, &plain];
                for (total, start) in totals.iter_mut().zip(starts) {
                    let [pixel, low] = powers(size, |pixel| {
                        let draw = |index| {
                            let path = start(pixel.map(|p| p + corner), index);
                            step.map_or_else(
                                || path.domain(1).uniform::<4>(),
                                |step| path.uniform_at(step),
                            )
                        };
                        (0..samples).map(draw).map(|u| integrand(u[first], u[first + 1])).sum()
                    });
                    *total = [total[0] + pixel, total[1] + low];
                }
            }
            let [pixel, low] = [0, 1].map(|kind| totals[0][kind] / totals[1][kind]);
            println!(
                "{size:?}, {samples} samples, dimension {first}, step {step:?}: pixel error {pixel:.3}, low power {low:.3}"
            );
            // The pixel errors are equal in expectation, and the margin is the noise of this
            // estimate.
            assert!(low <= 0.5 && pixel < 1.02, "{pixel} and {low} at {samples} samples");
        }
    }
}

/// Not only on average: no key makes a whole image noisier.
#[test]
fn every_key_gives_about_the_plain_pixel_error() {
    let error = |start: &dyn Fn([u32; 2], u32) -> Sampler| {
        let pixels = (0..128 * 128).map(|number| [number % 128, number / 128]);
        let errors = pixels.map(|pixel| {
            (0..4).map(|index| start(pixel, index).uniform()).map(|[u, v]| integrand(u, v)).sum()
        });
        errors.map(|error: f64| error * error).sum::<f64>()
    };
    for key in (0..32).map(Key::new) {
        let image = BlueNoise::new(key, 4).unwrap();
        let ratio = error(&|pixel, index| image.sampler(pixel, index))
            / error(&|pixel, index| Sampler::new(key, pixel, index));
        assert!(ratio < 1.12, "{ratio} for {key}");
    }
}

#[test]
fn aligned_squares_of_pixels_hold_nets_in_any_image() {
    for planned in [1u32, 2, 3, 16, 100] {
        let (image, samples) =
            (BlueNoise::new(Key::new(1), planned).unwrap(), planned.next_power_of_two());
        for (corner, side) in
            [0, 4096, 1 << 16, u32::MAX - 7].into_iter().flat_map(|c| [(c, 1), (c, 2), (c, 8)])
        {
            let pixels =
                (0..side * side).map(|number| [corner + number % side, corner + number / side]);
            assert_net(pixels.flat_map(|pixel| {
                (0..samples).map(move |index| image.sampler(pixel, index).domain(2))
            }));
        }
    }
}

#[test]
fn any_planned_count_gives_a_pixel_nets() {
    for planned in [1 << 16, (1 << 30) + 1, 1 << 31, u32::MAX] {
        let image = BlueNoise::new(Key::new(2), planned).unwrap();
        for first in [0, u32::MAX - 255] {
            assert_net((first..=first + 255).map(|index| image.sampler([u32::MAX, 77], index)));
        }
        let tile: HashSet<[u32; 4]> =
            (0..64).map(|number| image.sampler([number % 8, number / 8], 0).bits()).collect();
        assert_eq!(tile.len(), 64);
    }
}

#[test]
fn samples_past_the_plan_are_new_and_stratified() {
    let image = BlueNoise::new(Key::new(3), 16).unwrap();
    let pixels = (0..64).map(|number| [number % 8, number / 8]);
    let samples =
        |batch: std::ops::Range<u32>, pixel| batch.map(move |index| image.sampler(pixel, index));
    for batch in [0..16, 16..32, 32..64] {
        assert_net(samples(batch.clone(), [3, 5]));
        assert_net(pixels.clone().flat_map(|pixel| samples(batch.clone(), pixel)));
    }
    let points: HashSet<[u32; 4]> =
        pixels.flat_map(|pixel| samples(0..64, pixel)).map(Sampler::bits).collect();
    assert_eq!(points.len(), 64 * 64);
}

#[test]
fn far_pixels_do_not_repeat_near_ones() {
    let image = BlueNoise::new(Key::new(4), 16).unwrap();
    let pixels = (0..32).flat_map(|bit| [[1 << bit, 0], [0, 1 << bit]]).chain([[0, 0]]);
    let points: HashSet<[u32; 4]> = pixels.map(|pixel| image.sampler(pixel, 0).bits()).collect();
    assert_eq!(points.len(), 65);
}
