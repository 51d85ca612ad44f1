//! Agreement with other people's implementations.

use dicegrid::{Key, Philox, Table, UnscrambledSobol};

#[test]
fn the_zero_key_gives_the_published_philox_block() {
    let mut words = [0u32; 4];
    Philox::new(Key::from_bits(0)).fill(0..4, 0..1, &mut words).unwrap();
    assert_eq!(words, [0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]);
}

#[test]
fn philox_equals_rand_philox() {
    for seed in 0..200 {
        let key = Key::new(seed);
        let bits = key.to_bits();
        let (quad, column) = (key.child(0).to_bits() as u64 >> 3, key.child(1).to_bits() as u64);
        let (mut ours, mut theirs) = ([0u32; 100], [0u32; 100]);
        Philox::new(key).fill(4 * quad..4 * quad + 100, column..=column, &mut ours).unwrap();
        for (quad, block) in (quad..).zip(theirs.chunks_mut(4)) {
            let upper = column.rotate_left(32) ^ (bits >> 64) as u64;
            let counter =
                u128::from(upper) << 64 | u128::from((quad % (1 << 30)) << 32 | quad >> 30);
            rand_philox::Philox::new([bits as u32, (bits >> 32) as u32], counter).fill_u32(block);
        }
        assert_eq!(ours, theirs);
    }
}

/// The `sobol` crate walks in Gray-code order, and exposes its direction numbers.
#[test]
fn unscrambled_sobol_equals_the_sobol_crate_in_every_dimension() {
    const DIMENSIONS: usize = 21_201;
    let parameters = sobol::params::JoeKuoD6::extended();
    let row = |row: u64| {
        let mut out = vec![0u32; DIMENSIONS];
        UnscrambledSobol.fill(row..=row, 0..DIMENSIONS as u64, &mut out).unwrap();
        out
    };
    for (step, point) in (0..200).zip(sobol::Sobol::<u32>::new(DIMENSIONS, &parameters)) {
        assert!(row(step ^ step >> 1) == point, "point {step}");
    }
    let directions = sobol::Sobol::<u32>::init_direction_vals::<u32>(DIMENSIONS, 32, &parameters);
    for bit in 0..32 {
        assert!(
            row(1 << bit).into_iter().eq(directions.iter().map(|numbers| numbers[bit])),
            "bit {bit}"
        );
    }
}
