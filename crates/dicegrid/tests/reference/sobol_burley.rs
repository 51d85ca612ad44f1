use std::panic::catch_unwind;

use dicegrid::reference::sobol_burley::{v0_3, v0_5};
use dicegrid::{ErrorKind, Table};

use crate::{check_fills, records, vectors};

#[test]
fn simd_values_equal_the_vectors() {
    macro_rules! check {
        ($version:ident, $file:literal) => {
            for record in records(vectors!($file), 2000) {
                let [index, dimension, seed, bits] = record.map(|field| field as u32);
                let (expected, table) = (f32::from_bits(bits), $version::table(seed));
                assert_eq!($version::sample(index, dimension, seed).to_bits(), bits);
                let four = $version::sample_4d(index, dimension / 4, seed);
                assert_eq!(four[dimension as usize % 4].to_bits(), bits);
                let (row, column) = (record[0], record[1]);
                assert_eq!(table.try_get(row, column), Ok(f64::from(expected)));
                check_fills(&table, (row, 1), (column, 1), |_, _| expected);
            }
        };
    }
    check!(v0_3, "sobol_burley_0_3.csv");
    check!(v0_5, "sobol_burley_0_5.csv");
}

#[test]
fn simd_calls_equal_the_crate() {
    assert_eq!(v0_5::NUM_DIMENSIONS, sobol_burley::NUM_DIMENSIONS);
    assert_eq!(v0_5::NUM_DIMENSION_SETS_4D, sobol_burley::NUM_DIMENSION_SETS_4D);
    for (index, set) in (0..1 << 16).flat_map(|index| (0..64).map(move |set| (index, set))) {
        let seed = 0x9e37_79b9u32.wrapping_mul(index ^ set);
        assert_eq!(v0_5::sample_4d(index, set, seed), sobol_burley::sample_4d(index, set, seed));
    }
}

#[test]
fn simd_fills_equal_single_calls() {
    // Empty, ragged, across blocks of 256 rows, and up to both limits.
    let rows = [(0, 0), (0, 1), (250, 15), (1000, 600), (65_536 - 257, 257)];
    let columns = [(0, 0), (255, 1), (3, 2), (2, 3), (1, 7), (0, 32), (223, 33), (0, 256)];
    let shapes = rows.into_iter().flat_map(|rows| columns.map(|columns| (rows, columns)));
    for ((rows, columns), seed) in shapes.chain([((0, 65_536), (5, 4))]).zip([0, 7, !0].repeat(20))
    {
        let new = |row, column| sobol_burley::sample(row as u32, column as u32, seed);
        let old = |row, column| v0_3::sample(row as u32, column as u32, seed);
        check_fills(&v0_5::table(seed), rows, columns, new);
        check_fills(&v0_5::table(seed), rows, columns, |row, column| f64::from(new(row, column)));
        check_fills(&v0_3::table(seed), rows, columns, old);
    }
}

#[test]
fn addresses_past_the_limits_are_refused() {
    let table = v0_3::table(1);
    for (row, column) in [(1 << 16, 0), (1 << 32, 0), (u64::MAX, 0), (0, 256), (0, 1 << 32)] {
        assert_eq!(table.try_get::<f32>(row, column).unwrap_err().kind(), ErrorKind::Range);
        assert_eq!(table.try_get::<f64>(row, column).unwrap_err().kind(), ErrorKind::Range);
    }
    let error = table.fill(65_535..65_537, 0..1, &mut [0f32; 2]).unwrap_err();
    assert_eq!(error.to_string(), "sobol_burley has 2^16 rows, got rows 65535..65537");
    assert_eq!(table.row::<f32>(9).unwrap().count(), 256);

    type Call = fn() -> f32;
    let calls: [(Call, &str); 4] = [
        (|| v0_3::sample(1 << 16, 0, 0), "sample index below 65536, got 65536"),
        (|| v0_5::sample(0, 256, 0), "dimension below 256, got 256"),
        (|| v0_5::sample_4d(u32::MAX, 0, 0)[0], "sample index below 65536, got 4294967295"),
        (|| v0_3::sample_4d(0, 64, 0)[0], "dimension set below 64, got 64"),
    ];
    for (call, message) in calls {
        let panic = catch_unwind(call).unwrap_err().downcast::<String>().unwrap();
        assert!(panic.ends_with(message), "{panic}");
    }
}
