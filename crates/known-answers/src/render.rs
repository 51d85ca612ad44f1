//! The renderer's sampler: single draws, and digests of packets.

use alloc::{format, string::String, vec, vec::Vec};

use dicegrid::Key;
use dicegrid::render::{BlueNoise, Sampler, packet};

use crate::{File, answers, digest};

pub(crate) const FILES: &[File] = &[
    answers!("sampler.csv", draws),
    answers!("packets.csv", packets),
    answers!("steps.csv", steps),
];

/// Seeds, each with a label, a split's count and branch, a bound and an attempt.
const CASES: [(u64, [u32; 5]); 3] = [
    (0, [0, 1, 0, 1, 0]),
    (0x0123_4567_89ab_cdef, [0x9e37_79b9, 12, 7, 1000, 3]),
    (u64::MAX, [u32::MAX, u32::MAX, u32::MAX - 1, u32::MAX, u32::MAX]),
];
/// Planned sample counts for blue noise. 0 stands for the plain sampler.
const PLANS: [u32; 5] = [0, 1, 16, 100, u32::MAX];
const ADDRESSES: [([u32; 2], u32); 4] =
    [([0, 0], 0), ([1919, 1079], 13), ([65_537, 6], 70_000), ([u32::MAX; 2], u32::MAX)];

fn hex(words: &[u32]) -> String {
    words.iter().map(|word| format!("{word:08x}")).collect::<Vec<_>>().join(" ")
}

fn of_words(words: &[[u32; 4]]) -> u64 {
    digest(words.as_flattened().iter().map(|&word| word.into()))
}

fn of_floats(floats: &[[f32; 4]]) -> u64 {
    digest(floats.as_flattened().iter().map(|u| u.to_bits().into()))
}

fn start(key: Key, planned: u32, pixel: [u32; 2], index: u32) -> Sampler {
    match planned {
        0 => Sampler::new(key, pixel, index),
        _ => BlueNoise::new(key, planned).expect("a valid plan").sampler(pixel, index),
    }
}

/// The state at the start and after `domain` then `split`, and the draws of that last state.
fn draws() -> String {
    let mut text = String::from(
        "seed,planned,x,y,index,label,count,branch,bound,attempt,start_hex,end_hex,bits_hex,uniform_hex,below_hex,random_bits_hex\n",
    );
    for (seed, [label, count, branch, bound, attempt]) in CASES {
        let key = Key::new(seed);
        for (planned, ([x, y], index)) in
            PLANS.into_iter().flat_map(|plan| ADDRESSES.map(|address| (plan, address)))
        {
            let start = start(key, planned, [x, y], index);
            let end = start.domain(label).split(count, branch).expect("a valid branch");
            text += &format!(
                "{seed},{planned},{x},{y},{index},{label},{count},{branch},{bound},{attempt},{},{},{},{},{},{}\n",
                hex(&start.to_words()),
                hex(&end.to_words()),
                hex(&end.bits::<4>()),
                hex(&end.uniform::<4>().map(f32::to_bits)),
                hex(&end.below::<4>(bound).expect("a valid bound")),
                hex(&end.random_bits::<4>(attempt)),
            );
        }
    }
    text
}

/// The same calls for a packet in which sampler n has the pixel (n mod 61, n div 61) and index n
/// mod 37.
fn packets() -> String {
    const LEN: usize = 5003;
    let mut text = String::from(
        "seed,planned,len,label,count,branch,bound,attempt,bits_hex,uniform_hex,below_hex,random_bits_hex,random_hex\n",
    );
    let (pixels, indices): (Vec<_>, Vec<_>) =
        (0..LEN as u32).map(|n| ([n % 61, n / 61], n % 37)).unzip();
    for (seed, [label, count, branch, bound, attempt]) in CASES {
        for planned in PLANS {
            let digests = || -> dicegrid::Result<[u64; 5]> {
                let (key, samplers) = (Key::new(seed), &mut vec![Sampler::default(); LEN]);
                let (words, floats) = (&mut vec![[0; 4]; LEN], &mut vec![[0.0; 4]; LEN]);
                match planned {
                    0 => packet::new(key, &pixels, &indices, samplers)?,
                    _ => packet::blue_noise(
                        BlueNoise::new(key, planned)?,
                        &pixels,
                        &indices,
                        samplers,
                    )?,
                }
                packet::domain(samplers, label);
                packet::split(samplers, count, branch)?;
                Ok([
                    packet::bits(samplers, words).map(|()| of_words(words))?,
                    packet::uniform(samplers, floats).map(|()| of_floats(floats))?,
                    packet::below(samplers, bound, words).map(|()| of_words(words))?,
                    packet::random_bits(samplers, attempt, words).map(|()| of_words(words))?,
                    packet::random(samplers, attempt, floats).map(|()| of_floats(floats))?,
                ])
            };
            let digests =
                digests().expect("valid packets").map(|digest| format!("{digest:016x}")).join(",");
            text += &format!(
                "{seed},{planned},{LEN},{label},{count},{branch},{bound},{attempt},{digests}\n"
            );
        }
    }
    text
}

/// One sample's draws at a step, and digests of a packet of that sample and the next ones.
fn steps() -> String {
    const LEN: usize = 301;
    const STEPS: [u32; 9] = [0, 1, 2, 3, 4, 7, 65_537, u32::MAX - 1, u32::MAX];
    let mut text = String::from(
        "seed,planned,x,y,index,step,bound,len,bits_hex,uniform_hex,below_hex,all_bits_hex,all_uniform_hex,all_below_hex\n",
    );
    let addresses = ADDRESSES.into_iter().zip([0, 16, 0, 100]);
    for (seed, [.., bound, _]) in CASES {
        for ((([x, y], index), planned), step) in
            addresses.clone().flat_map(|address| STEPS.map(|step| (address, step)))
        {
            let sample = |n| start(Key::new(seed), planned, [x, y], index.wrapping_add(n as u32));
            let samplers: [Sampler; LEN] = core::array::from_fn(sample);
            let (words, floats) = (&mut [[0; 4]; LEN], &mut [[0.0; 4]; LEN]);
            let digests = [
                packet::bits_at(&samplers, step, words).map(|()| of_words(words)),
                packet::uniform_at(&samplers, step, floats).map(|()| of_floats(floats)),
                packet::below_at(&samplers, step, bound, words).map(|()| of_words(words)),
            ];
            text += &format!(
                "{seed},{planned},{x},{y},{index},{step},{bound},{LEN},{},{},{},{}\n",
                hex(&samplers[0].bits_at::<4>(step)),
                hex(&samplers[0].uniform_at::<4>(step).map(f32::to_bits)),
                hex(&samplers[0].below_at::<4>(step, bound).expect("a valid bound")),
                digests.map(|digest| format!("{:016x}", digest.expect("a valid packet"))).join(","),
            );
        }
    }
    text
}
