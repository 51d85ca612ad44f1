//! Sobol's stratification, by exact counts.

use dicegrid::{Key, Region, Sobol, Table};

fn column(table: Sobol, first_row: u64, rows: usize, column: u64) -> Vec<u32> {
    let mut out = vec![0; rows];
    table.fill(first_row..=first_row + (rows as u64 - 1), column..=column, &mut out).unwrap();
    out
}

fn is_permutation(strata: impl ExactSizeIterator<Item = usize>) -> bool {
    let mut seen = vec![false; strata.len()];
    strata.into_iter().all(|stratum| !std::mem::replace(&mut seen[stratum], true))
}

fn digits(word: u32, count: u32) -> usize {
    (u64::from(word) >> (32 - count)) as usize
}

fn assert_every_block_is_stratified(words: &[u32]) {
    for m in 0..=words.len().ilog2() {
        assert!(
            words
                .chunks(1 << m)
                .all(|block| is_permutation(block.iter().map(|&word| digits(word, m)))),
            "2^{m} rows"
        );
    }
}

#[test]
fn every_column_has_one_point_in_each_stratum_of_every_aligned_block() {
    let table = Sobol::new(Key::new(1));
    for index in 0..Sobol::DIMENSIONS + 50 {
        assert_every_block_is_stratified(&column(table, index << 9, 1 << 9, index));
    }
    for first_row in [0, 1 << 31, 1 << 32, u64::MAX - 0xffff] {
        assert_every_block_is_stratified(&column(table, first_row, 1 << 16, 11));
    }
}

#[test]
fn the_first_two_columns_have_one_point_in_each_elementary_interval() {
    for (seed, first_row) in [(0, 0), (1, 5 << 12), (2, 1 << 32), (3, u64::MAX - 0xfff)] {
        let [xs, ys] =
            [0, 1].map(|index| column(Sobol::new(Key::new(seed)), first_row, 1 << 12, index));
        for m in 0..=12 {
            for (xs, ys) in xs.chunks(1 << m).zip(ys.chunks(1 << m)) {
                for k in 0..=m {
                    assert!(is_permutation(
                        xs.iter()
                            .zip(ys)
                            .map(|(&x, &y)| digits(x, k) << (m - k) | digits(y, m - k))
                    ));
                }
            }
        }
    }
}

#[test]
fn rounding_to_f32_never_leaves_the_stratum() {
    let mut values = vec![0.0f32; 64 << 16];
    for seed in 0..100 {
        Sobol::new(Key::new(seed))
            .fill_region(Region::column_major(0..1 << 16, 0..64).unwrap(), &mut values)
            .unwrap();
        assert!(
            values
                .chunks(1 << 16)
                .all(|column| is_permutation(column.iter().map(|x| (x * 65536.0) as usize)))
        );
    }
}

#[test]
fn columns_past_the_last_dimension_are_stratified_and_unrelated() {
    let table = Sobol::new(Key::new(4));
    let columns = [0, 1024, 21_200, 21_201, 21_201 + 1024, 1_000_000]
        .map(|index| column(table, 0, 1 << 12, index));
    for (index, first) in columns.iter().enumerate() {
        assert_every_block_is_stratified(first);
        for second in &columns[..index] {
            // A rescrambled copy would have equal leading digits in all rows or in none.
            let agreeing = first.iter().zip(second).filter(|&(x, y)| x >> 31 == y >> 31).count();
            assert!(agreeing.abs_diff(1 << 11) < 250, "{agreeing}");
        }
    }
}

/// A bias from truncated digits is the same in every replicate, so their spread would hide it.
#[test]
fn intervals_from_replicates_cover_the_mean_of_a_column() {
    const T_7: f64 = 2.364624;
    let mut values = vec![0.0f64; 1 << 16];
    let covered = (0..1000)
        .filter(|&seed| {
            let errors: [f64; 8] = std::array::from_fn(|replicate| {
                Sobol::new(Key::new(seed).child(replicate as u64))
                    .fill(0..1 << 16, 0..1, &mut values)
                    .unwrap();
                values.iter().map(|x| x - 0.5).sum::<f64>() / 65536.0
            });
            let mean = errors.iter().sum::<f64>() / 8.0;
            let variance =
                errors.iter().map(|error| (error - mean) * (error - mean)).sum::<f64>() / 7.0;
            mean.abs() <= T_7 * (variance / 8.0).sqrt()
        })
        .count();
    assert!((930..=970).contains(&covered), "{covered}");
}
