//! Quantiles against mpmath's, which `scripts/exact_quantiles.py` writes beside this file.

use dicegrid::distributions::Distribution;

use crate::catalogue::{any, support, typed};

#[test]
fn quantiles_are_within_the_stated_errors_and_their_supports() {
    let mut worst = std::collections::BTreeMap::new();
    for line in include_str!("quantiles.csv").lines().skip(1) {
        let (text, fields) = line[1..].split_once("\",").unwrap();
        let [bits, word, exact, unit] = fields.split(',').collect::<Vec<_>>()[..] else { panic!() };
        let word = u64::from_str_radix(word, 16).unwrap();
        let (named, distribution) = (any(text), typed(&any(text)));
        let (found, epsilon) = if bits == "32" {
            Distribution::<f32>::check(&*distribution).unwrap();
            let found = Distribution::<f32>::quantile(&*distribution, word as u32);
            (found.into(), f32::EPSILON.into())
        } else {
            (Distribution::<f64>::quantile(&*distribution, word), f64::EPSILON)
        };
        let (min, max) = support(&named);
        assert!(min <= found && found <= max, "{found} for {line}");
        let error = (found - exact.parse::<f64>().unwrap()).abs() / unit.parse::<f64>().unwrap();
        let entry = worst.entry((text, bits)).or_insert(0.0);
        *entry = (error / epsilon).max(*entry);
    }
    assert!(worst.len() > 70);
    worst.retain(|(text, _), error| *error > if text.contains("normal") { 6.0 } else { 3.0 });
    assert!(worst.is_empty(), "{worst:#?}");
}
