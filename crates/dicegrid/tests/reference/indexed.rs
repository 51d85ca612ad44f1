use dicegrid::Table;
use dicegrid::reference::splitmix64_indexed::{self as indexed, Indexed, IndexedKey};

use crate::{check_fills, oracle, records, ulps, vectors};

#[test]
fn simd_words_and_units_equal_the_vectors() {
    for [key, sweep, domain, item, component, draw, word, unit] in
        records(vectors!("indexed_v1.csv"), 1000)
    {
        assert_eq!(indexed::word(key, sweep, domain, item, component, draw), word);
        assert_eq!(indexed::unit(key, sweep, domain, item, component, draw).to_bits(), unit);
        let table = Indexed::new(key, sweep, domain).with_draw(draw);
        check_fills(&table, (item, 1), (component, 1), |_, _| word);
        check_fills(&table, (item, 1), (component, 1), |_, _| f64::from_bits(unit));
    }
}

#[test]
fn simd_integers_equal_the_vectors() {
    for [key, sweep, domain, item, component, bound, value] in
        records(vectors!("indexed_v1_index.csv"), 1000)
    {
        assert_eq!(indexed::integer(key, sweep, domain, item, component, bound), Ok(value));
        let table = Indexed::new(key, sweep, domain).integers(bound).unwrap();
        check_fills(&table, (item, 1), (component, 1), |_, _| value);
    }
    let error = indexed::integer(1, 2, 3, 4, 5, 0).unwrap_err();
    assert_eq!(error.to_string(), "a bound must be at least 1, got 0");
}

/// The vectors hold both ends of the radius and the zeros of the cosine.
#[test]
fn simd_normals_are_within_four_ulp_of_the_vectors() {
    for [key, sweep, domain, item, component, bits] in
        records(vectors!("indexed_v1_normal.csv"), 1000)
    {
        let (ours, theirs) =
            (indexed::normal(key, sweep, domain, item, component), f64::from_bits(bits));
        assert!(ulps(ours, theirs) <= 4, "{ours:e} against {theirs:e}");
        // In a long fill, so that it goes through the vector loop.
        let (first, mut out) = (item.min(u64::MAX - 63), [0.0; 64]);
        let table = Indexed::new(key, sweep, domain).normals();
        table.fill(first..=first + 63, component..=component, &mut out).unwrap();
        assert_eq!(out[(item - first) as usize].to_bits(), ours.to_bits());
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn normals_are_within_four_ulp_of_glibc() {
    let mut out = vec![0.0; 1 << 16];
    for sweep in 0..64 {
        Indexed::new(1, sweep, 3).normals().fill(0..1 << 16, 0..1, &mut out).unwrap();
        for (item, &ours) in (0..).zip(&out) {
            let theirs = oracle::normal([1, sweep, 3, item, 0]);
            assert!(ulps(ours, theirs) <= 4, "{ours:e} against {theirs:e}");
        }
    }
}

#[test]
fn simd_fills_equal_single_values() {
    // Either side of a vector and of a batch, with addresses that carry or end at 2^64 - 1.
    let lengths = [0, 1, 2, 3, 4, 7, 8, 9, 33, 100, 385, 767, 768, 769, 1600];
    let shapes = lengths.into_iter().flat_map(|rows| lengths.map(|columns| (rows, columns)));
    for (case, (rows, columns)) in shapes.filter(|(r, c)| r * c < 60_000).enumerate() {
        let start = |len: u64, case: usize| [0, (1 << 32) - 2, len.wrapping_neg()][case % 3];
        let (rows, columns) = ((start(rows, case), rows), (start(columns, case / 3), columns));
        let table = Indexed::new(u64::MAX, 5, 9).with_draw(6);
        let at = |item, component| [u64::MAX, 5, 9, item, component];
        check_fills(&table, rows, columns, |i, c| oracle::word(at(i, c), 6));
        check_fills(&table, rows, columns, |i, c| oracle::unit(at(i, c), 6));
        check_fills(&table.normals(), rows, columns, |i, c| indexed::normal(u64::MAX, 5, 9, i, c));
        // The third bound rejects half of all draws.
        let bound = [1, 6, (1 << 63) + 1, u64::MAX][case % 4];
        let integers = table.integers(bound).unwrap();
        check_fills(&integers, rows, columns, |i, c| oracle::integer(at(i, c), bound));
    }
}

#[test]
fn no_coordinate_is_narrowed() {
    let word = |[a, b, c, d, e, f]: [u64; 6]| indexed::word(a, b, c, d, e, f);
    for (axis, step) in (0..6).flat_map(|axis| [(axis, 1 << 32), (axis, 1 << 63)]) {
        let mut moved = [3; 6];
        moved[axis] += step;
        assert_ne!(word(moved), word([3; 6]));
    }
}

#[test]
fn provenance_is_the_originals() {
    let strings = [indexed::METHOD, indexed::VERSION, indexed::KEY_ENCODING];
    assert_eq!(strings, ["splitmix64_indexed", "1", "u64_decimal"]);
    assert_eq!(IndexedKey(u64::MAX).to_string(), "18446744073709551615");
    assert_eq!("18446744073709551615".parse(), Ok(IndexedKey(u64::MAX)));
    for text in ["", "-1", "18446744073709551616", "0x10", "1.0"] {
        assert!(text.parse::<IndexedKey>().unwrap_err().to_string().contains(text));
    }
}

#[test]
#[cfg(feature = "serde")]
fn keys_survive_json() {
    let json = serde_json::to_string(&IndexedKey(u64::MAX)).unwrap();
    assert_eq!(json, r#""18446744073709551615""#);
    for json in [&json, "18446744073709551615"] {
        assert_eq!(serde_json::from_str::<IndexedKey>(json).unwrap(), IndexedKey(u64::MAX));
    }
    for json in ["-1", "18446744073709551616", "1e3", "\"x\"", "null"] {
        let error = serde_json::from_str::<IndexedKey>(json).unwrap_err();
        assert!(error.to_string().contains("from 0 to 2^64 - 1"), "{error}");
    }
}
