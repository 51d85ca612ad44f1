//! The error of estimates, in one domain, across two, and in the example's path tracer.

use dicegrid::render::Sampler;
use dicegrid::{Key, Philox, Table};

use crate::tracer::scene::{OPEN, SHADED};
use crate::tracer::{Colour, in_domains, in_steps, render};

/// The second and fourth moments, over pixels, of the mean of a function whose integral is 0.
fn moments(pixels: u32, samples: u32, value: impl Fn(u32, u32) -> f64) -> (f64, f64) {
    let errors = (0..pixels).map(|pixel| {
        (0..samples).map(|index| value(pixel, index)).sum::<f64>() / f64::from(samples)
    });
    let (second, fourth) =
        errors.fold((0.0, 0.0), |sums, e| (sums.0 + e * e, sums.1 + e * e * e * e));
    (second / f64::from(pixels), fourth / f64::from(pixels))
}

fn centred(word: u32) -> f64 {
    (f64::from(word) + 0.5) / 4_294_967_296.0 - 0.5
}

/// Owen's scramble jitters each stratum independently, which gives a variance of 1 / (12 n^3) and a
/// normal error.
#[test]
fn each_dimension_has_owens_variance() {
    let key = Key::new(1);
    for (samples, dimension) in [16, 256].into_iter().flat_map(|n| (0..4).map(move |d| (n, d))) {
        let (second, fourth) = moments(20_000, samples, |pixel, index| {
            centred(Sampler::new(key, [0, pixel], index).bits::<4>()[dimension])
        });
        let ratio = second * 12.0 * f64::from(samples * samples * samples);
        let kurtosis = fourth / (second * second);
        assert!((ratio - 1.0).abs() < 0.05 && (kurtosis - 3.0).abs() < 0.5, "{ratio}, {kurtosis}");
    }
}

/// The scrambles of different dimensions must be as independent as those of a table.
#[test]
fn pairs_of_dimensions_have_the_tables_variance() {
    let key = Key::new(2);
    let tables = Vec::from_iter((0..20_000).map(|pixel| dicegrid::Sobol::new(key.child(pixel))));
    let (expected, _) = moments(20_000, 64, |pixel, index| {
        (0..2).map(|column| centred(tables[pixel as usize].get(index.into(), column))).product()
    });
    for first in [0, 2] {
        let (found, _) = moments(20_000, 64, |pixel, index| {
            let words = Sampler::new(key, [pixel, 0], index).bits::<4>();
            centred(words[first]) * centred(words[first + 1])
        });
        assert!((found / expected - 1.0).abs() < 0.07, "{found} against {expected}");
    }
}

/// Nested shuffles leave samples 2k and 2k + 1 in opposite halves in every domain, so they add to a
/// product across two domains. Run with `--nocapture` to see the ratios.
#[test]
fn padding_costs_what_it_costs_the_peer() {
    let (key, samples) = (Key::new(3), 64);
    let ratio = |value: &dyn Fn(u32, u32, u32) -> f64| {
        let product = |pixel, index| value(pixel, index, 0) * value(pixel, index, 1);
        moments(40_000, samples, product).0 * 144.0 * f64::from(samples)
    };
    let ours = ratio(&|pixel, index, label| {
        centred(Sampler::new(key, [pixel, 0], index).domain(label).bits::<1>()[0])
    });
    let peer = ratio(&|pixel, index, label| {
        let seed = Philox::new(key).get(pixel.into(), label.into());
        f64::from(sobol_burley::sample(index, 0, seed)) - 0.5
    });
    println!(
        "variance over that of independent samples: dicegrid {ours:.2}, sobol_burley {peer:.2}"
    );
    assert!((ours - 1.6).abs() < 0.06 && (peer - 1.6).abs() < 0.06, "{ours} and {peer}");
}

/// Half the squared difference of two renders estimates the variance of either.
fn variance([first, second]: [Vec<Colour>; 2]) -> f64 {
    let pairs = first.as_flattened().iter().zip(second.as_flattened());
    pairs.map(|(a, b)| f64::from((a - b) * (a - b) / ((a + b) * (a + b) / 4.0 + 0.01))).sum()
}

/// The limits are on the ratio of errors, which rare bright paths keep near 1 in the shaded scene.
#[test]
fn steps_render_both_scenes_with_less_error_than_domains() {
    let cases = [(&OPEN, 96, 16, 1.03), (&OPEN, 48, 256, 0.88), (&SHADED, 48, 256, 1.0)];
    for (scene, size, samples, limit) in cases {
        let keys = [Key::new(6), Key::new(7)];
        let steps = variance(keys.map(|key| {
            render(scene, size, samples, |pixel, index| in_steps(Sampler::new(key, pixel, index)))
        }));
        let domains = variance(keys.map(|key| {
            render(scene, size, samples, |pixel, index| {
                in_domains(Sampler::new(key, pixel, index), Sampler::uniform)
            })
        }));
        let ratio = (steps / domains).sqrt();
        assert!(ratio < limit, "{ratio} at {samples} samples");
    }
}

/// The peer's last two dimensions are a net at 16 samples, where the two tie, but not at 8.
#[test]
fn rendered_error_is_no_higher_than_the_padded_peers() {
    const SIZE: u32 = 160;
    for (samples, limit) in [(8, 0.96), (16, 1.03)] {
        let keys = [Key::new(4), Key::new(5)];
        let ours = variance(keys.map(|key| {
            render(&OPEN, SIZE, samples, |pixel, index| {
                in_domains(Sampler::new(key, pixel, index), Sampler::uniform)
            })
        }));
        let peer = variance(keys.map(|key| {
            render(&OPEN, SIZE, samples, |[x, y], index| {
                let mut draws = 0;
                move || {
                    draws += 1;
                    sobol_burley::sample_4d(
                        index,
                        0,
                        Philox::new(key).get(draws, (y * SIZE + x).into()),
                    )
                }
            })
        }));
        assert!(ours < limit * peer, "{ours} against {peer} at {samples} samples");
    }
}
