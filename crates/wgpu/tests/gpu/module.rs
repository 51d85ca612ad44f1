//! The module that users include, against the Rust functions of the same names.

use std::collections::HashSet;

use dicegrid::distributions::{Distribution, Normal};
use dicegrid::render::{BlueNoise, Sampler};
use dicegrid::{Key, Philox, Plain, Table};

use crate::program::plain;
use crate::{assert_close, halves, key_words, or_skip};

/// Words of every bit length, and their complements, so that carries and shifts meet their edges.
fn awkward<const N: usize>(count: u64) -> Vec<[u32; N]> {
    let table = Philox::new(Key::new(N as u64));
    let word =
        |bits: u64| ((bits >> 32) >> (bits % 33)) as u32 ^ if bits & 64 == 0 { 0 } else { !0 };
    (0..count)
        .map(|row| std::array::from_fn(|column| word(table.get(row, column as u64))))
        .collect()
}

fn wide(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

#[test]
fn values_do_not_depend_on_the_workgroup_or_the_grid() {
    let gpu = or_skip!(plain());
    let inputs = awkward::<4>(200_000);
    let key = Key::new(42).child(3);
    let expected: Vec<_> = inputs
        .iter()
        .map(|&[a, b, c, d]| {
            let (table, row, column) = (Philox::new(key), wide(a, b), wide(c, d));
            let [draw] = Sampler::new(key, [a, b], c).domain(d).uniform();
            let uniform: f32 = table.get(row, column);
            [table.get(row, column), uniform.to_bits(), table.rng(row).next_word(), draw.to_bits()]
        })
        .collect();
    let body = "
        let key = key_child(key_new(vec2(42u, 0u)), vec2(3u, 0u));
        let a = take4();
        var rng = philox_rng(key, a.xy);
        give(philox_bits(key, a.xy, a.zw));
        give(bitcast<u32>(philox_uniform(key, a.xy, a.zw)));
        give(rng_next_word(&rng));
        give(bitcast<u32>(sampler_uniform(sampler_domain(sampler_new(key, a.xy, a.z), a.w)).x));";
    for grid in [(33, 50), (33, 6061), (256, 50), (256, 782)] {
        assert!(gpu.map_on(grid, body, &inputs) == expected, "grid {grid:?}");
    }
}

#[test]
fn samplers_at_awkward_arguments() {
    let gpu = or_skip!(plain());
    let mut inputs = awkward::<9>(20_000);
    for [_, samples, _, _, _, count, branch, bound, _] in &mut inputs {
        (*samples, *count, *bound) = (1.max(*samples), 1.max(*count), 1.max(*bound));
        *branch = (*branch).min(*count - 1);
    }
    let body = "
        let image = blue_noise_new(key_new(vec2(take(), 0u)), take());
        let path = sampler_split(blue_noise_sampler(image, take2(), take()), take(), take());
        give4(sampler_bits(path));
        give4(sampler_below(path, take()));
        give4(bitcast<vec4u>(sampler_random(path, take())));";
    for (input, found) in inputs.iter().zip(gpu.map::<9, 12>(body, &inputs)) {
        let [seed, samples, x, y, index, count, branch, bound, attempt] = *input;
        let image = BlueNoise::new(Key::new(seed.into()), samples).unwrap();
        let path = image.sampler([x, y], index).split(count, branch).unwrap();
        let expected: [[u32; 4]; 3] =
            [path.bits(), path.below(bound).unwrap(), path.random(attempt).map(f32::to_bits)];
        assert_eq!(found, expected.as_flattened(), "{input:?}");
    }
}

#[test]
fn blue_noise_stays_stratified_past_its_budget() {
    let gpu = or_skip!(plain());
    let indices: Vec<_> = (0..64).map(|index| [index]).collect();
    let body = "
        let image = blue_noise_new(key_new(vec2(1u, 0u)), 16u);
        give4(sampler_bits(blue_noise_sampler(image, vec2(5u, 9u), take())));";
    let points = gpu.map::<1, 4>(body, &indices);
    assert_eq!(points.iter().collect::<HashSet<_>>().len(), 64);
    for (batch, dimension) in [0..16, 16..32, 32..64]
        .into_iter()
        .flat_map(|b| [0, 1, 2, 3].map(|d| (&points[b.clone()], d)))
    {
        let strata: HashSet<_> =
            batch.iter().map(|point| point[dimension] >> (32 - batch.len().ilog2())).collect();
        assert_eq!(strata.len(), batch.len());
    }
}

/// Each start is some words before the counter carries or the stream ends.
#[test]
fn streams_run_on_from_any_position() {
    let gpu = or_skip!(plain());
    let starts: Vec<_> = [8, 1 << 32, 1 << 34, 0u64]
        .into_iter()
        .flat_map(|seam| (1..=8).map(move |back| halves(seam.wrapping_sub(back))))
        .collect();
    let body = "
        var rng = philox_rng(key_new(vec2(9u, 0u)), vec2(1u, 2u));
        _ = rng_next_word(&rng);
        rng_seek(&rng, take2());
        for (var draw = 0; draw < 11; draw++) { give(rng_next_word(&rng)); }
        give(rng.position.x);
        give(rng.position.y);";
    for ([low, high], found) in starts.iter().zip(gpu.map::<2, 13>(body, &starts)) {
        let mut rng = Philox::new(Key::new(9)).rng(wide(1, 2));
        rng.seek(wide(*low, *high));
        assert_eq!(found[..11], [(); 11].map(|()| rng.next_word()));
        assert_eq!(found[11..], halves(rng.position()));
    }
}

#[test]
fn no_coordinate_is_narrowed_and_paths_keep_their_order() {
    let gpu = or_skip!(plain());
    // A seed, two labels, a row and a column.
    let mut addresses = vec![[1, 1, 2, 0, 0], [1, 2, 1, 0, 0], [1, 2, 2, 0, 0], [1, 0, 0, 0, 0]];
    for (coordinate, step) in (0..5).flat_map(|c| [1 << 32, 1 << 40, 1 << 63].map(|step| (c, step)))
    {
        addresses.push(addresses[0]);
        addresses.last_mut().unwrap()[coordinate] += step;
    }
    let inputs: Vec<[u32; 10]> = addresses.iter().map(|a| bytemuck::cast(a.map(halves))).collect();
    let body = "
        let key = key_child(key_child(key_new(take2()), take2()), take2());
        give4(key);
        give(philox_bits(key, take2(), take2()));";
    let found = gpu.map::<10, 5>(body, &inputs);
    assert_eq!(found.iter().map(|words| words[4]).collect::<HashSet<_>>().len(), addresses.len());
    for ([seed, first, second, row, column], found) in addresses.into_iter().zip(found) {
        let key = Key::new(seed).child(first).child(second);
        assert_eq!(found[..4], key_words(key));
        assert_eq!(found[4], Philox::new(key).get::<u32>(row, column));
    }
}

#[test]
fn a_lattice_run_resumes_on_another_grid() {
    let gpu = or_skip!(plain());
    let sweeps = |first: u32, end: u32| {
        format!(
            "var height = take();
            for (var sweep = {first}u; sweep < {end}u; sweep++) {{
                let key = key_child(key_new(vec2(7u, 0u)), vec2(sweep, 0u));
                height = height * 3u + philox_bits(key, vec2(item, 0u), vec2u());
            }}
            give(height);"
        )
    };
    let stopped = gpu.map_on::<1, 1>((64, 16), &sweeps(0, 5), &[[0]; 1000]);
    for (site, [found]) in (0..).zip(gpu.map_on((7, 3), &sweeps(5, 10), &stopped)) {
        let step = |sweep| Philox::new(Key::new(7).child(sweep)).get::<u32>(site, 0);
        assert_eq!(
            found,
            (0..10).fold(0u32, |height, sweep| height.wrapping_mul(3).wrapping_add(step(sweep)))
        );
    }
}

/// The first 2^16 words, then 2^14 in each further octave, then the last ones below the centre.
#[test]
fn floats_from_the_lowest_cell_to_the_highest() {
    let gpu = or_skip!(plain());
    let octaves = (2..17)
        .flat_map(|shift| (1 << 14..1 << 15).map(move |word: u32| (word << shift) + word % 4));
    let words: Vec<_> =
        (0..1 << 16).chain(octaves).chain((1 << 31) - 1000..1 << 31).map(|word| [word]).collect();
    let body = "
        let word = take();
        give4(bitcast<vec4u>(vec4(
            f32_from_word(word), f32_from_word(~word), normal_quantile(word), normal_quantile(~word)
        )));";
    let mut worst = 0f32;
    for (&[word], [low, high, negative, positive]) in words.iter().zip(gpu.map(body, &words)) {
        assert_eq!([low, high], [word, !word].map(|word| f32::from_word(word).to_bits()));
        let z = f32::from_bits(positive);
        assert!(0.0 < z && z < 6.34 && f32::from_bits(negative) == -z, "word {word:#x} gives {z}");
        let expected: f32 = Normal::STANDARD.quantile(word);
        worst = worst.max(assert_close(negative, expected.to_bits()));
    }
    println!("largest error of a normal: {worst:e} max(1, |z|)");
}
