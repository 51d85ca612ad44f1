//! No way of sharing out the work changes a bit.

use std::ops::ControlFlow;
use std::rc::Rc;

use dicegrid::distributions::Normal;
use dicegrid::integration::{Block, Integral, Options, Piece, Progress, Status, Step};
use dicegrid::{Key, Layout, Method, Sobol, Table};
use proptest::prelude::*;
use rand::seq::SliceRandom;

use crate::support::{on_threads, seeded};
use crate::{keep_going, methods, pair, sobol};

/// Several rounds, none of a power of two.
fn doubling() -> Options {
    Options { points: 300, replicates: 5, max_points: 5000, ..Options::absolute(1e-9) }
}

#[test]
fn threads_blocks_and_layouts() {
    for method in methods(3) {
        let integral = Integral::new(method, 2, doubling()).unwrap();
        let mut expected_sums = integral.sums();
        let expected =
            integral.resume(&mut expected_sums, |table| table, pair, keep_going).unwrap();
        for block_points in [1, 7, 256, 700, u64::MAX] {
            for layout in [Layout::RowMajor, Layout::ColumnMajor] {
                let options = Options { block_points: Some(block_points), layout, ..doubling() };
                let integral = Integral::new(method, 2, options).unwrap();
                let integrand = |block: Block, values: &mut Vec<f64>| {
                    assert!(block.points() as u64 <= block_points);
                    if layout == Layout::RowMajor {
                        return pair(block, values);
                    }
                    let (x, y) = block.coordinates().split_at(block.points());
                    values.extend(
                        x.iter().zip(y).flat_map(|(x, y)| [x / (0.1 + y), 1e6 * (y - 0.5) * x]),
                    );
                    Ok(())
                };
                for threads in [0, 1, 2, 7] {
                    let mut sums = integral.sums();
                    let estimate = match threads {
                        0 => integral.resume(&mut sums, |table| table, integrand, keep_going),
                        _ => on_threads(threads, || {
                            integral.par_resume(&mut sums, |table| table, integrand, keep_going)
                        }),
                    };
                    assert_eq!((&estimate.unwrap(), &sums), (&expected, &expected_sums));
                }
            }
        }
    }
}

/// Columns a power of two apart fall in one set of the cache.
#[test]
fn long_wide_runs_by_columns_avoid_blocks_of_a_power_of_two() {
    let options = Options { replicates: 2, ..Options::fixed(1 << 14) };
    let mut sizes = Vec::new();
    let mut run = |layout| {
        sizes.clear();
        let integrand = |block: Block, values: &mut Vec<f64>| {
            sizes.push(block.points());
            values.extend(block.rows().map(|x| x[0] * x[19]));
        };
        let integral = sobol(20, Options { layout, ..options.clone() });
        integral.run(|table| table, integrand).unwrap()
    };
    assert_eq!(run(Layout::RowMajor), run(Layout::ColumnMajor));
    assert_eq!(sizes.iter().sum::<usize>(), 1 << 15);
    assert!(sizes.iter().filter(|&size| size % 64 == 0).count() <= 1, "{sizes:?}");
}

#[test]
fn blocks_hold_the_rows_of_child_tables() {
    let integral =
        sobol(3, Options { replicates: 4, block_points: Some(25), ..Options::fixed(10) });
    // An integrand need not be Send or Sync.
    let (mut seen, first) = (Vec::new(), Rc::new(0));
    let integrand = |block: Block<f32>, values: &mut Vec<f64>| {
        let Piece { replicates, rows } = block.piece().clone();
        let addresses =
            replicates.clone().flat_map(|replicate| rows.clone().map(move |row| (replicate, row)));
        for ((replicate, row), point) in addresses.zip(block.rows()) {
            let table = Sobol::new(Key::new(1).child(replicate.into())).map(Normal::STANDARD);
            assert_eq!(point, [0, 1, 2].map(|column| table.get::<f32>(row, column)));
            values.push(point[*first].into());
        }
        seen.push(replicates);
    };
    integral.run(|table| table.map(Normal::STANDARD), integrand).unwrap();
    assert_eq!(seen, [0..2, 2..4]);
}

#[test]
fn a_run_cancelled_again_and_again_resumes_to_the_same_bits() {
    let integral = sobol(2, Options { block_points: Some(200), ..doubling() });
    let expected = integral.resume(&mut integral.sums(), |table| table, pair, keep_going).unwrap();
    for parallel in [false, true] {
        let (mut sums, mut runs) = (integral.sums(), 0);
        let estimate = loop {
            let (before, mut cancelled) = (sums.points(), false);
            let progress = |progress: Progress| {
                assert!(!cancelled);
                cancelled = progress.done > before + 1000;
                if cancelled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let estimate = match parallel {
                false => integral.resume(&mut sums, |table| table, pair, progress),
                true => {
                    on_threads(3, || integral.par_resume(&mut sums, |table| table, pair, progress))
                }
            };
            runs += 1;
            match estimate.unwrap() {
                Some(estimate) if estimate.status != Status::Unfinished => break estimate,
                _ => assert!(sums.points() > before + 1000),
            }
        };
        assert!(runs >= 3, "{runs}");
        assert_eq!(Some(estimate), expected);
    }
}

#[test]
fn sums_extend_to_more_points_and_replicates() {
    let (small, large) =
        (sobol(2, Options { replicates: 3, ..Options::fixed(77) }), sobol(2, doubling()));
    let mut sums = small.sums();
    small.resume(&mut sums, |table| table, pair, keep_going).unwrap();
    assert_eq!(
        large.resume(&mut sums, |table| table, pair, keep_going),
        large.resume(&mut large.sums(), |table| table, pair, keep_going)
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    /// Workers get uneven pieces, answer in any order, and lose a third of their work.
    #[test]
    fn pieces_merge_in_any_order(seed: u64, size in 1u64..3000) {
        let integral = sobol(2, doubling());
        let (mut sums, mut rng) = (integral.sums(), dicegrid::Philox::new(Key::new(seed)).rng(0));
        let estimate = loop {
            let pieces = match integral.next(&sums)? {
                Step::Done(estimate) => break estimate,
                Step::Work { pieces, .. } => pieces,
            };
            let mut uneven = Vec::new();
            for Piece { replicates, rows } in pieces.iter().flat_map(|piece| piece.split(size)) {
                let cut = rows.start + u64::from(rng.next_word()) % (rows.end - rows.start);
                uneven.extend([rows.start..cut, cut..rows.end].map(|rows| Piece { replicates: replicates.clone(), rows }));
            }
            uneven.shuffle(&mut rng);
            for piece in &uneven[uneven.len() / 3..] {
                sums.merge(integral.evaluate(piece, |table| table, pair)?)?;
            }
        };
        let mut local = integral.sums();
        prop_assert_eq!(Some(estimate), integral.resume(&mut local, |table| table, pair, keep_going)?);
        prop_assert_eq!(sums, local);
    }
}

/// Rows past 2^32 are new points, and the last rows can be reached at once.
#[test]
fn far_rows() {
    let integral = sobol(2, Options::fixed(Options::MAX_POINTS));
    for start in [(1 << 32) - 3, Options::MAX_POINTS - 6] {
        let (piece, mut points) = (Piece { replicates: 15..16, rows: start..start + 6 }, [0.0; 12]);
        integral.fill(&piece, |table| table, &mut points).unwrap();
        assert_eq!(points[11], integral.replicate(15).get::<f64>(start + 5, 1));
        let sums = integral.evaluate(&piece, |table| table, pair).unwrap();
        let Step::Work { pieces, .. } = integral.next(&sums).unwrap() else {
            panic!("rows are missing")
        };
        assert_eq!(pieces.iter().map(Piece::points).sum::<u64>(), 16 * Options::MAX_POINTS - 6);
    }
}

#[test]
fn rows_are_the_same_in_either_layout() {
    let estimate = |dimensions, layout| {
        let weighted = |x: &[f64]| x.iter().fold(0.0, |sum, x| 2.0 * sum + x);
        let integral = sobol(dimensions, Options { layout, ..Options::fixed(301) });
        integral.run(|table| table, crate::each(weighted)).unwrap()
    };
    for dimensions in 1..=10 {
        assert_eq!(
            estimate(dimensions, Layout::ColumnMajor),
            estimate(dimensions, Layout::RowMajor)
        );
    }
}

#[test]
fn tasks_begin_with_a_few_rows_and_then_cover_the_round() {
    let integral = sobol(2, Options::fixed(100_000));
    let (mut sums, mut counts) = (integral.sums(), Vec::new());
    while let Step::Work { pieces, .. } = integral.next(&sums).unwrap() {
        let tasks: Vec<Piece> = integral.tasks(&pieces, sums.outputs()).collect();
        counts.push((tasks.len(), tasks[0].points()));
        for task in tasks {
            sums.merge(integral.evaluate(&task, |table| table, pair).unwrap()).unwrap();
        }
    }
    assert_eq!(counts, [(1, 16), (16 * 7, (1 << 14) - 16)]);
}
