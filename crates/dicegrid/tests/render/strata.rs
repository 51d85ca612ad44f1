//! Exact counts of points in boxes.

use dicegrid::Key;
use dicegrid::render::Sampler;

/// Whether every box with these many binary digits in each dimension holds exactly one point.
pub fn fills_boxes(points: &[[u32; 4]], digits: [u32; 4]) -> bool {
    let mut seen = vec![false; 1 << digits.iter().sum::<u32>()];
    let number = |point: &[u32; 4]| {
        (0..4).fold(0, |number, d| number << digits[d] | u64::from(point[d]) << digits[d] >> 32)
    };
    seen.len() == points.len()
        && points.iter().all(|point| !std::mem::replace(&mut seen[number(point) as usize], true))
}

/// Each half of the draw is a net in base 2, and at powers of 4 the whole is a net in base 4.
#[track_caller]
fn assert_points_are_a_net(points: Vec<[u32; 4]>) {
    let m = points.len().ilog2();
    for k in 0..=m {
        assert!(
            fills_boxes(&points, [k, m - k, 0, 0]) && fills_boxes(&points, [0, 0, k, m - k]),
            "2^{m} points"
        );
    }
    for shape in 0..(m / 2 + 1).pow(4) {
        let digits = [0, 1, 2, 3].map(|d| 2 * (shape / (m / 2 + 1).pow(d) % (m / 2 + 1)));
        assert!(digits.iter().sum::<u32>() != m || fills_boxes(&points, digits), "{digits:?}");
    }
}

/// The samplers' own draws are a net, and so are their draws at a step of each kind.
#[track_caller]
pub fn assert_net(samplers: impl Iterator<Item = Sampler>) {
    let samplers = Vec::from_iter(samplers);
    assert_points_are_a_net(samplers.iter().map(|sampler| sampler.bits()).collect());
    for step in [0, 1, 6, u32::MAX] {
        assert_points_are_a_net(samplers.iter().map(|sampler| sampler.bits_at(step)).collect());
    }
}

/// The blocks lie either side of where 16-bit and signed indices end, and at the very end.
#[test]
fn aligned_blocks_are_nets_at_any_index() {
    for m in 0..=12 {
        for last in [(1 << m) - 1, 0xffff, 0xffff + (1 << m), 0x7fff_ffff + (1 << m), u32::MAX] {
            let sampler = |index| Sampler::new(Key::new(m), [last, 7], index).domain(3);
            assert_net((last - ((1 << m) - 1)..=last).map(sampler));
        }
    }
}

#[test]
fn nets_go_on_past_65536_samples() {
    assert_net((0..1 << 19).map(|index| Sampler::new(Key::new(1), [0, 0], index)));
}

#[test]
fn floats_and_bounded_integers_keep_the_strata() {
    let samplers = (0..1 << 16).map(|index| Sampler::new(Key::new(2), [5, 6], index));
    let floats =
        samplers.clone().map(|sampler| sampler.uniform::<4>().map(|u| (u * 65536.0) as u32));
    let mut floats = Vec::from_iter(floats);
    for dimension in 0..4 {
        floats.sort_by_key(|strata| strata[dimension]);
        assert!(floats.iter().map(|strata| strata[dimension]).eq(0..1 << 16));
    }
    let mut counts = [0; 7];
    samplers.for_each(|sampler| counts[sampler.below::<1>(7).unwrap()[0] as usize] += 1);
    assert!(counts.iter().all(|&count: &i32| (count - 65536 / 7).abs() <= 2), "{counts:?}");
}

#[test]
fn sub_samples_are_stratified_alone_and_together() {
    // From index 2^31 on, the sub-samples' indices need more than 32 bits.
    for first in [0u32, 1 << 31] {
        let sampler = |index: u32| Sampler::new(Key::new(3), [1, 2], first + index);
        let branches = |index, count| {
            (0..count).map(move |branch| sampler(index).split(count, branch).unwrap())
        };
        assert_net(branches(5, 8));
        assert_net((0..16).flat_map(|index| branches(index, 4)));
        assert_net((0..22).flat_map(|index| branches(index, 3)).take(64));
        let twice = |sampler: Sampler| (0..2).map(move |branch| sampler.split(2, branch).unwrap());
        assert_net((0..8).flat_map(|index| branches(index, 4)).flat_map(twice));
    }
}

#[test]
fn sub_samples_do_not_wrap() {
    let branch = |index| Sampler::new(Key::new(4), [0, 0], index).split(4, 1).unwrap().bits::<4>();
    assert_ne!(branch(1), branch(1 + (1 << 30)));
}
