//! Prints the path tracer's error against the sample count, as CSV, for dicegrid's samplers and for
//! other ways to give a path its numbers. With `--shaded`, it renders the second scene.

#[path = "pathtrace/tracer/mod.rs"]
mod tracer;

use dicegrid::render::{BlueNoise, Sampler};
use dicegrid::{Key, Philox, Sobol, Table};
use tracer::scene::{OPEN, SHADED, Scene};
use tracer::{Colour, in_domains, in_steps, render};

const SIZE: u32 = 48;
const REFERENCE_SAMPLES: u32 = 1 << 14;
/// Renders are repeated with new keys until each pixel has had this many samples, and at least
/// twice.
const TOTAL_SAMPLES: u32 = 1 << 8;

/// Makes the image of a scene, a key and a sample count.
type Renderer = fn(&Scene, Key, u32) -> Vec<Colour>;

fn main() {
    let scene =
        if std::env::args().any(|argument| argument == "--shaded") { &SHADED } else { &OPEN };
    let reference = table(scene, Key::new(u64::MAX), REFERENCE_SAMPLES);
    let samplers: [(&str, Renderer); 8] = [
        ("steps", |scene, key, samples| {
            render(scene, SIZE, samples, |pixel, index| in_steps(Sampler::new(key, pixel, index)))
        }),
        ("domains", |scene, key, samples| {
            render(scene, SIZE, samples, |pixel, index| {
                in_domains(Sampler::new(key, pixel, index), Sampler::uniform)
            })
        }),
        ("blue-noise", |scene, key, samples| {
            let image = BlueNoise::new(key, samples).expect("some samples are planned");
            render(scene, SIZE, samples, |pixel, index| in_steps(image.sampler(pixel, index)))
        }),
        ("philox", |scene, key, samples| {
            render(scene, SIZE, samples, |pixel, index| {
                in_domains(Sampler::new(key, pixel, index), |sampler| sampler.random(0))
            })
        }),
        ("table", table),
        ("sobol_burley padded", |scene, key, samples| {
            burley(scene, key, samples, |draw| (0, draw))
        }),
        ("sobol_burley padded with successive columns", |scene, key, samples| {
            burley(scene, key, samples, |draw| (draw, draw))
        }),
        ("sobol_burley real dimensions", |scene, key, samples| {
            burley(scene, key, samples, |draw| (draw, 0))
        }),
    ];

    println!("samples,{}", samplers.map(|(name, _)| name).join(","));
    for samples in (0..=10).map(|power| 1 << power) {
        let renders = (TOTAL_SAMPLES / samples).max(2);
        let errors = samplers.map(|(_, render)| {
            let images = (0..renders).map(|seed| render(scene, Key::new(seed.into()), samples));
            let total: f64 = images.map(|image| squared_error(&image, &reference)).sum();
            format!("{:.5}", (total / f64::from(renders)).sqrt())
        });
        println!("{samples},{}", errors.join(","));
    }
}

/// The mean squared error relative to brightness, so that the light's edge does not drown the rest.
fn squared_error(image: &[Colour], reference: &[Colour]) -> f64 {
    let pairs = image.as_flattened().iter().zip(reference.as_flattened());
    let errors = pairs.map(|(value, truth)| {
        f64::from((value - truth) * (value - truth) / (truth * truth + 0.01))
    });
    errors.sum::<f64>() / (3 * image.len()) as f64
}

/// A Sobol table for each pixel, with four more columns for each draw.
fn table(scene: &Scene, key: Key, samples: u32) -> Vec<Colour> {
    let tables: Vec<_> =
        (0..SIZE * SIZE).map(|pixel| Sobol::new(key.child(pixel.into()))).collect();
    render(scene, SIZE, samples, |[x, y], index| {
        let (table, mut column) = (&tables[(y * SIZE + x) as usize], 0);
        move || {
            column += 4;
            [4, 3, 2, 1].map(|back| table.get(index.into(), column - back))
        }
    })
}

/// `choose` gives each draw a set of four columns, and the number of one of its pixel's seeds.
fn burley(scene: &Scene, key: Key, samples: u32, choose: fn(u32) -> (u32, u32)) -> Vec<Colour> {
    render(scene, SIZE, samples, |[x, y], index| {
        let mut draws = 0;
        move || {
            let (columns, seed) = choose(draws);
            draws += 1;
            let seed = Philox::new(key).get(seed.into(), (y * SIZE + x).into());
            sobol_burley::sample_4d(index, columns, seed)
        }
    })
}
