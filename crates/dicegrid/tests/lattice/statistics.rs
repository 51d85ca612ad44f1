//! Checks of counts against a law.

/// Panics unless Pearson's statistic is within five standard deviations of its mean, either way.
#[track_caller]
pub fn assert_fits(counts: &[u32], weights: impl IntoIterator<Item = f64>, what: &str) {
    let weights: Vec<f64> = weights.into_iter().take(counts.len()).collect();
    let scale = counts.iter().map(|&n| f64::from(n)).sum::<f64>() / weights.iter().sum::<f64>();
    let (mut statistic, mut freedom) = (0.0, -1.0);
    for (&count, weight) in counts.iter().zip(weights) {
        if weight == 0.0 {
            assert_eq!(count, 0, "{what}: an impossible outcome");
        } else {
            let excess = f64::from(count) - weight * scale;
            statistic += excess * excess / (weight * scale);
            freedom += 1.0;
        }
    }
    let z = standardised(statistic, freedom);
    assert!(z.abs() < 5.0, "{what}: chi-square {statistic:.1} on {freedom} degrees, z = {z:.1}");
}

#[track_caller]
pub fn assert_even(counts: &[u32], what: &str) {
    assert_fits(counts, std::iter::repeat(1.0), what);
}

/// Wilson and Hilferty's normal approximation to a chi-square.
pub fn standardised(statistic: f64, freedom: f64) -> f64 {
    let variance = 2.0 / (9.0 * freedom);
    (libm::cbrt(statistic / freedom) - 1.0 + variance) / variance.sqrt()
}
