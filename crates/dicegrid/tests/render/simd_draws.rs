//! Lone draws equal the oracle, and packets equal lone draws.

use dicegrid::Key;
use dicegrid::render::{BlueNoise, Sampler, packet};
use proptest::prelude::*;

use crate::oracle::State;
use crate::support::seeded;

/// Words of every length, and those beside each power of two.
fn word() -> impl Strategy<Value = u32> {
    prop_oneof![
        (any::<u32>(), 0..32u32).prop_map(|(word, shift)| word >> shift),
        (0..=32u32, 0..3u64).prop_map(|(power, step)| ((1 << power) + step - 1) as u32),
    ]
}

fn centre(word: u32) -> f32 {
    ((f64::from(word >> 9) + 0.5) / f64::from(1 << 23)) as f32
}

fn check_draws(sampler: Sampler, state: State, number: u32) {
    let (bits, random) = (state.bits(), state.random_bits(number));
    assert_eq!(sampler.to_words(), state.words());
    assert_eq!(Sampler::from_words(state.words()), sampler);
    assert_eq!(sampler.bits(), bits);
    assert_eq!(sampler.uniform(), bits.map(centre));
    assert_eq!(
        sampler.below(number),
        Ok(bits.map(|word| ((u64::from(word) * u64::from(number)) >> 32) as u32))
    );
    assert_eq!(sampler.random_bits(number), random);
    assert_eq!(sampler.random(number), random.map(centre));
    assert_eq!(sampler.bits::<1>(), bits[..1]);
    assert_eq!(sampler.uniform::<2>(), bits.map(centre)[..2]);
    assert_eq!(sampler.bits::<3>(), bits[..3]);

    let bits = state.bits_at(number);
    assert_eq!(sampler.bits_at(number), bits);
    assert_eq!(sampler.uniform_at::<3>(number), bits.map(centre)[..3]);
    assert_eq!(sampler.below_at(number, 1 << 10), Ok(bits.map(|word| word >> 22)));
}

fn check_packet<T: Copy + Default + PartialEq + std::fmt::Debug, const N: usize>(
    samplers: &[Sampler],
    together: impl Fn(&[Sampler], &mut [[T; N]]) -> dicegrid::Result<()>,
    alone: impl Fn(Sampler) -> [T; N],
) {
    let mut out = vec![[T::default(); N]; samplers.len()];
    together(samplers, &mut out).unwrap();
    assert_eq!(out, Vec::from_iter(samplers.iter().copied().map(alone)));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn draws_equal_the_oracle(bits: u128, pixel in [word(), word()], index in word(), label in word(), count in word()) {
        let (key, count) = (Key::from_bits(bits), count.max(1));
        let starts = [
            (Sampler::new(key, pixel, index), State::new(key, pixel, index)),
            (BlueNoise::new(key, count)?.sampler(pixel, index), State::blue_noise(key, count, pixel, index)),
        ];
        for (sampler, state) in starts {
            check_draws(sampler, state, count);
            check_draws(sampler.domain(label), state.domain(label), count);
            check_draws(sampler.split(count, label % count)?, state.split(count, label % count), count);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The lengths cover every remainder after the widest unrolled loop, and a step's second chunk.
    #[test]
    fn packets_equal_lone_draws(
        addresses in prop::collection::vec(([word(), word()], word()), 0..140),
        label in word(),
        count in word(),
    ) {
        let (key, count) = (Key::new(label.into()), count.max(1));
        let image = BlueNoise::new(key, count)?;
        let (pixels, indices): (Vec<_>, Vec<_>) = addresses.iter().copied().unzip();
        let each = |make: &dyn Fn([u32; 2], u32) -> Sampler| {
            Vec::from_iter(addresses.iter().map(|&(pixel, index)| make(pixel, index)))
        };
        let mut samplers = vec![Sampler::default(); addresses.len()];

        packet::new(key, &pixels, &[label], &mut samplers)?;
        assert_eq!(samplers, each(&|pixel, _| Sampler::new(key, pixel, label)));
        packet::new(key, &[[label, 3]], &indices, &mut samplers)?;
        assert_eq!(samplers, each(&|_, index| Sampler::new(key, [label, 3], index)));
        packet::blue_noise(image, &pixels, &indices, &mut samplers)?;
        packet::domain(&mut samplers, label);
        packet::split(&mut samplers, count, label % count)?;
        let alone = |pixel, index| image.sampler(pixel, index).domain(label).split(count, label % count);
        assert_eq!(samplers, each(&|pixel, index| alone(pixel, index).unwrap()));

        check_packet::<_, 1>(&samplers, packet::uniform, Sampler::uniform);
        check_packet::<_, 2>(&samplers, packet::bits, Sampler::bits);
        check_packet::<_, 4>(&samplers, packet::uniform, Sampler::uniform);
        check_packet::<_, 3>(&samplers, |all, out| packet::below(all, count, out), |one| one.below(count).unwrap());
        check_packet::<_, 4>(&samplers, |all, out| packet::uniform_at(all, label, out), |one| one.uniform_at(label));
        check_packet::<_, 1>(&samplers, |all, out| packet::bits_at(all, label, out), |one| one.bits_at(label));
        check_packet::<_, 3>(&samplers, |all, out| packet::below_at(all, label, count, out), |one| one.below_at(label, count).unwrap());
        check_packet::<_, 2>(&samplers, |all, out| packet::random(all, label, out), |one| one.random(label));
        check_packet::<_, 4>(&samplers, |all, out| packet::random_bits(all, label, out), |one| one.random_bits(label));
    }
}
