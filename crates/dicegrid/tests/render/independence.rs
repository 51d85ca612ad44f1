//! Keys, pixels, domains and pseudo-random draws do not repeat or follow each other.

use dicegrid::Key;
use dicegrid::render::Sampler;

fn root(seed: u32) -> Sampler {
    Sampler::new(Key::new(seed.into()), [0, 0], 0)
}

/// Among 2^21 random seeds, none is expected to repeat, and 32 of their bits repeat 512 ± 23 times.
#[track_caller]
fn assert_chance_collisions(make: impl Fn(u32) -> Sampler) {
    let words = Vec::from_iter((0..1 << 21).map(|number| make(number).to_words()));
    let repeats = |part: &dyn Fn(&[u32; 3]) -> u64| {
        let mut parts = Vec::from_iter(words.iter().map(part));
        parts.sort_unstable();
        parts.windows(2).filter(|pair| pair[0] == pair[1]).count()
    };
    assert_eq!(repeats(&|words| u64::from(words[0]) << 32 | u64::from(words[1])), 0);
    // The second half depends on only half of the parent, so its repeats come in clumps.
    let counts =
        [repeats(&|words| words[0].into()), repeats(&|words| (words[0] ^ words[1]).into())];
    assert!(counts.iter().all(|&count| count < 512 + 4 * 23), "{counts:?}");
}

#[test]
fn seeds_collide_no_more_than_by_chance() {
    let (key, root) = (Key::new(0), root(0));
    assert_chance_collisions(|n| Sampler::new(key, [n % 2048, n / 2048], 0));
    assert_chance_collisions(|n| Sampler::new(key, [n % 128, n / 128 % 128], 0).domain(n >> 14));
    assert_chance_collisions(|n| root.domain(n << 25).domain(n >> 7 << 25).domain(n >> 14 << 25));
    // Every path of labels 0 and 1 up to 20 deep, so also (1, 0) and (0, 1), and a parent and its
    // child 0.
    assert_chance_collisions(|n| {
        (0..(n + 1).ilog2()).fold(root, |sampler, k| sampler.domain((n + 1) >> k & 1))
    });
}

/// Over many keys, the leading three bits of any dimension of one draw must say nothing about those
/// of any dimension of the other. Chi-squared has 63 degrees of freedom, and passes 140 once in
/// 10^7.
#[track_caller]
fn assert_independent(roots: &[Sampler], name: &str, draws: impl Fn(Sampler) -> [[u32; 4]; 2]) {
    let mut counts = [[0u32; 64]; 16];
    for [first, second] in roots.iter().copied().map(draws) {
        for (pair, counts) in counts.iter_mut().enumerate() {
            counts[(first[pair / 4] >> 29 << 3 | second[pair % 4] >> 29) as usize] += 1;
        }
    }
    let expected = roots.len() as f64 / 64.0;
    for counts in counts {
        let deviations = counts.map(|count| f64::from(count) - expected);
        let chi_squared = deviations.iter().map(|d| d * d / expected).sum::<f64>();
        assert!(chi_squared < 140.0, "{name}: chi-squared is {chi_squared}");
    }
}

#[test]
fn neighbours_are_independent() {
    let roots = Vec::from_iter((0..1 << 18).map(root));
    for label in (0..32).map(|bit| 1 << bit).chain([3, 0x8000_8000, u32::MAX]) {
        assert_independent(&roots, &format!("label {label}"), |root| {
            [root.domain(0).bits(), root.domain(label).bits()]
        });
    }
    assert_independent(&roots, "child", |root| [root.bits(), root.domain(0).bits()]);
    assert_independent(&roots, "split", |root| {
        [root.domain(1).bits(), root.split(1, 0).unwrap().bits()]
    });
    assert_independent(&roots, "random", |root| [root.bits(), root.random_bits(0)]);
    assert_independent(&roots, "attempts", |root| [root.random_bits(0), root.random_bits(1)]);
}

#[test]
fn steps_are_independent_of_each_other_and_of_domains() {
    let roots = Vec::from_iter((0..1 << 18).map(root));
    for step in [1, 2, 3, 4, 8, 1 << 16, 1 << 31, u32::MAX] {
        assert_independent(&roots, &format!("step {step}"), |root| {
            [root.bits_at(0), root.bits_at(step)]
        });
    }
    assert_independent(&roots, "own draw", |root| [root.bits(), root.bits_at(0)]);
    for number in 0..2 {
        assert_independent(&roots, "domain", |root| {
            [root.domain(number).bits(), root.bits_at(number)]
        });
        assert_independent(&roots, "domain's step", |root| {
            [root.domain(0).bits_at(number), root.bits_at(number)]
        });
    }
}

/// One key this time, so that a pattern within an image would show.
#[test]
fn neighbouring_pixels_are_independent() {
    let addresses =
        Vec::from_iter((0..1 << 18).map(|n| Sampler::from_words([n % 512 * 2, n / 512 * 2, 0])));
    for [right, down] in [[1, 0], [0, 1], [1, 1], [1 << 16, 0], [0, 1 << 31]] {
        assert_independent(&addresses, &format!("offset {right}, {down}"), |address| {
            let [x, y, _] = address.to_words();
            [[x, y], [x + right, y + down]].map(|pixel| Sampler::new(Key::new(5), pixel, 0).bits())
        });
    }
}

#[test]
fn every_bit_of_a_seed_counts() {
    let draw = |seed| Sampler::new(Key::new(seed), [0, 0], 0).bits::<4>();
    assert!((0..64).all(|bit| draw(1) != draw(1 ^ 1 << bit)));
}
