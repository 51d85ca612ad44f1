//! Every address is valid and distinct.

use std::collections::HashSet;

use dicegrid::{AnyMethod, Key, Method, Philox, Plain, Sobol, Table, UnscrambledSobol};

fn methods() -> [AnyMethod; 2] {
    [AnyMethod::Sobol(Sobol::new(Key::new(1))), AnyMethod::Philox(Philox::new(Key::new(1)))]
}

#[test]
fn no_coordinate_is_narrowed() {
    let offsets = [0, 1 << 16, 1 << 31, 1 << 32, 1 << 34, 1 << 62, 1 << 63];
    for method in methods() {
        let mut seen = HashSet::new();
        for seed in offsets {
            for label in offsets {
                let table = method.with_key(Key::new(5 + seed).child(5 + label));
                for (row, column) in
                    offsets.into_iter().flat_map(|row| offsets.map(|column| (row, column)))
                {
                    assert!(seen.insert(table.get::<u64>(5 + row, 5 + column)));
                }
            }
        }
    }
}

#[test]
fn a_row_iterates_over_its_cells_and_skips_in_constant_time() {
    for table in methods() {
        let row = || table.row::<f64>(u64::MAX).unwrap();
        assert!(row().take(40).eq((0..40).map(|column| table.get::<f64>(u64::MAX, column))));
        assert_eq!(row().nth(usize::MAX), Some(table.get(u64::MAX, usize::MAX as u64)));
    }
    assert_eq!(UnscrambledSobol.row::<f32>(1).unwrap().collect::<Vec<_>>(), [0.5; 21_201]);
}

#[test]
fn uniforms_are_symmetric_cell_centres() {
    assert_eq!(f32::from_word(0), f32::EPSILON / 2.0);
    assert_eq!(f64::from_word(0), f64::EPSILON / 2.0);
    for word in [0, 1 << 63, 0x1234_5678_9abc_def0, u64::MAX] {
        let high = (word >> 32) as u32;
        assert_eq!(f64::from_word(!word), 1.0 - f64::from_word(word));
        assert_eq!(f32::from_word(!high), 1.0 - f32::from_word(high));
        assert!(
            (f64::from(f32::from_word(high)) - f64::from_word(word)).abs()
                < f64::from(f32::EPSILON) / 2.0
        );
    }
}

#[test]
fn counts_are_read_exactly_as_people_type_them() {
    let count = |text: &str| text.parse::<dicegrid::Span>().map(|span| span.len()).ok();
    for text in ["1e6", "1E6", "1e+06", "1.0e6", "0.001e9", "1_000e3", "10^6", "1e6..2e6"] {
        assert_eq!(count(text), Some(1_000_000), "{text}");
    }
    assert_eq!(count("1.8446744073709551615e19"), Some(u64::MAX));
    for text in ["1.5e0", "1.25e1", "1.5", "1e-3", "e6", "1e", "1e20", "1e999", "-1e3", "1._5e3"] {
        assert_eq!(count(text), None, "{text}");
    }
}
