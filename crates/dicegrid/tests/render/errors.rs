//! Bad input names its cause, and changes nothing.

use dicegrid::render::{BlueNoise, Sampler, packet};
use dicegrid::{ErrorKind, Key, Result};

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(words), "{error}");
}

#[test]
fn bad_parameters_are_refused() {
    let mut samplers = [Sampler::new(Key::new(1), [0, 0], 0)];
    let [sampler] = samplers;
    assert_refused(BlueNoise::new(Key::new(1), 0), ErrorKind::Parameter, "planned sample");
    assert_refused(sampler.split(0, 0), ErrorKind::Parameter, "count = 0");
    assert_refused(sampler.split(4, 4), ErrorKind::Parameter, "branch = 4");
    assert_refused(sampler.below::<1>(0), ErrorKind::Parameter, "bound > 0");
    assert_refused(packet::split(&mut samplers, 4, 5), ErrorKind::Parameter, "branch = 5");
    assert_refused(packet::below(&samplers, 0, &mut [[0]]), ErrorKind::Parameter, "bound > 0");
    assert_refused(sampler.below_at::<1>(1, 0), ErrorKind::Parameter, "bound > 0");
    assert_refused(
        packet::below_at(&samplers, 1, 0, &mut [[0]]),
        ErrorKind::Parameter,
        "bound > 0",
    );
    assert_eq!(samplers, [sampler]);
}

#[test]
fn wrong_lengths_are_refused() {
    let (key, mut samplers, mut out) = (Key::new(1), [Sampler::default(); 3], [[0.0; 2]; 4]);
    assert_refused(
        packet::new(key, &[[1, 1]; 2], &[1], &mut samplers),
        ErrorKind::Buffer,
        "2 pixels",
    );
    assert_refused(packet::new(key, &[[1, 1]], &[], &mut samplers), ErrorKind::Buffer, "0 indices");
    assert_refused(packet::uniform(&samplers, &mut out), ErrorKind::Buffer, "4 for 3");
    assert_refused(packet::uniform_at(&samplers, 1, &mut out), ErrorKind::Buffer, "4 for 3");
    assert_eq!((samplers, out), ([Sampler::default(); 3], [[0.0; 2]; 4]));
}
