//! The joint strata of a path's steps, and the error that they save on products of steps.

use dicegrid::Key;
use dicegrid::render::{BlueNoise, Sampler, packet};

use crate::strata::fills_boxes;

/// The 16 dimensions of a group are a net in base 16: at 16^m samples, any m of their base-16
/// digits that lead their dimensions take every value once.
#[track_caller]
fn assert_joint_net(samplers: impl Iterator<Item = Sampler>, first_step: u32) {
    let group = |path: Sampler| [0, 1, 2, 3].map(|member| path.bits_at::<4>(first_step + member));
    let points = Vec::from_iter(samplers.map(group));
    let m = points.len().ilog2() as usize / 4;
    let choices = (0..1 << (4 * m)).map(|n: usize| [0, 4, 8, 12].map(|bit| n >> bit & 15));
    // Four dimensions can be chosen in too many ways to try them all.
    for chosen in
        choices.filter(|chosen| chosen[..m].is_sorted()).step_by(if m == 4 { 97 } else { 1 })
    {
        let digits = std::array::from_fn(|slot| {
            let is_first = slot < m && !chosen[..slot].contains(&chosen[slot]);
            let repeats = chosen[..m].iter().filter(|&&other| other == chosen[slot]).count();
            if is_first { 4 * repeats as u32 } else { 0 }
        });
        let projected =
            Vec::from_iter(points.iter().map(|point| chosen.map(|d| point[d / 4][d % 4])));
        assert!(fills_boxes(&projected, digits), "dimensions {:?}", &chosen[..m]);
    }
}

#[test]
fn groups_are_nets_in_base_16() {
    for (seed, first_step) in [0, 4, 1 << 20, u32::MAX - 3].into_iter().enumerate() {
        let sampler = |index| Sampler::new(Key::new(seed as u64), [3, 4], index);
        assert_joint_net((0..256).map(sampler), first_step);
        assert_joint_net((u32::MAX - 4095..=u32::MAX).map(sampler), first_step);
    }
    assert_joint_net((0..1 << 16).map(|index| Sampler::new(Key::new(9), [0, 0], index)), 0);
}

#[test]
fn blue_noise_and_splits_keep_the_joint_strata() {
    let image = BlueNoise::new(Key::new(1), 256).unwrap();
    assert_joint_net((0..256).map(|index| image.sampler([77, 5], index)), 0);
    let image = BlueNoise::new(Key::new(1), 4).unwrap();
    assert_joint_net((0..256).map(|n| image.sampler([n % 8, n / 8 % 8], n / 64)), 0);
    let branch =
        |n: u32| Sampler::new(Key::new(1), [0, 0], n / 4).domain(2).split(4, n % 4).unwrap();
    assert_joint_net((0..256).map(branch), 4);
}

/// A function of the first eight draws, less its integral.
type Integrand = fn(&[[f32; 4]; 8]) -> f32;

/// Writes a draw, given its number.
type Draw = fn(&[Sampler], u32, &mut [[f32; 4]]);

/// The error with steps over that with domains, at each power of two up to `most` samples. Every
/// aligned block of a pixel's samples is an estimate.
fn error_ratios<const N: usize>(
    integrands: [Integrand; N],
    pixels: u32,
    most: u32,
) -> [Vec<f64>; N] {
    let draws: [Draw; 2] = [
        |paths, step, out| packet::uniform_at(paths, step, out).unwrap(),
        |paths, label, out| {
            let mut paths = paths.to_vec();
            packet::domain(&mut paths, label);
            packet::uniform(&paths, out).unwrap();
        },
    ];
    let [steps, domains] = draws.map(|draw| {
        let mut squares = [(); N].map(|()| vec![0.0; most.ilog2() as usize + 1]);
        let mut columns = [(); 8].map(|()| vec![[0.0; 4]; most as usize]);
        for pixel in 0..pixels {
            let paths =
                Vec::from_iter((0..most).map(|index| Sampler::new(Key::new(8), [pixel, 0], index)));
            (0..).zip(&mut columns).for_each(|(number, out)| draw(&paths, number, out));
            let points = Vec::from_iter(
                (0..paths.len()).map(|n| columns.each_ref().map(|column| column[n])),
            );
            for (integrand, squares) in integrands.iter().zip(&mut squares) {
                let mut sums =
                    Vec::from_iter(points.iter().map(|point| f64::from(integrand(point))));
                for square in squares {
                    *square += sums.iter().map(|sum| sum * sum).sum::<f64>();
                    sums = sums.chunks_exact(2).map(|pair| pair[0] + pair[1]).collect();
                }
            }
        }
        squares
    });
    std::array::from_fn(|n| steps[n].iter().zip(&domains[n]).map(|(a, b)| (a / b).sqrt()).collect())
}

fn smooth([u, v, s, t]: [f32; 4]) -> f32 {
    (0.5 + u * v * 2.0) * (0.75 + (s + t) / 4.0)
}

fn disc(u: f32, v: f32) -> f32 {
    f32::from(u * u + v * v < 1.0) / std::f32::consts::FRAC_PI_4
}

fn centred<const N: usize>(values: [f32; N]) -> f32 {
    values.iter().map(|value| value - 0.5).product()
}

/// Each with the highest ratio allowed at 256 and at 1,024 samples. Steps 3 and 4 are in different
/// groups, and gain nothing. The centred products have no part of lower order. That of four steps
/// is the price of the rest: a net takes variance from low orders and leaves it in high ones.
const PRODUCTS: [(&str, Integrand, f64); 10] = [
    ("smooth, steps 0 and 1", |u| smooth(u[0]) * smooth(u[1]) - 1.0, 0.35),
    ("smooth, steps 1 and 2", |u| smooth(u[1]) * smooth(u[2]) - 1.0, 0.35),
    ("smooth, steps 4 and 6", |u| smooth(u[4]) * smooth(u[6]) - 1.0, 0.7),
    ("smooth, steps 0 to 3", |u| u[..4].iter().map(|&u| smooth(u)).product::<f32>() - 1.0, 0.55),
    ("smooth, steps 0 to 7", |u| u.iter().map(|&u| smooth(u)).product::<f32>() - 1.0, 0.9),
    ("discs, steps 1 and 2", |u| disc(u[1][2], u[1][3]) * disc(u[2][0], u[2][1]) - 1.0, 0.85),
    ("discs, steps 1 and 3", |u| disc(u[1][2], u[1][3]) * disc(u[3][0], u[3][1]) - 1.0, 1.02),
    ("smooth, steps 3 and 4", |u| smooth(u[3]) * smooth(u[4]) - 1.0, 1.06),
    ("centred, one of each of 4 steps", |u| centred([u[0][0], u[1][0], u[2][0], u[3][0]]), 1.25),
    ("centred, two of each of 2 steps", |u| centred([u[0][0], u[0][1], u[2][0], u[2][1]]), 0.5),
];

#[test]
fn up_to_16_samples_steps_have_the_error_of_domains() {
    let ratios = error_ratios(PRODUCTS.map(|(_, integrand, _)| integrand), 40_000, 16);
    for ((name, ..), ratios) in PRODUCTS.iter().zip(ratios) {
        assert!(ratios.iter().all(|ratio| (ratio - 1.0).abs() < 0.03), "{name}: {ratios:?}");
    }
}

/// Run with `--nocapture` to see the ratios.
#[test]
fn with_more_samples_products_within_a_group_have_less_error() {
    let ratios = error_ratios(PRODUCTS.map(|(_, integrand, _)| integrand), 1000, 4096);
    for ((name, _, limit), ratios) in PRODUCTS.iter().zip(ratios) {
        println!("{name}, from 16 samples on: {:.2?}", &ratios[4..]);
        assert!(ratios[8] < *limit && ratios[10] < *limit, "{name}: {ratios:?}");
    }
}
