//! The distribution of pairs.

use std::collections::HashSet;

use dicegrid::lattice::{Boundary, Pairs, SelfPairs, Settings};
use dicegrid::{Key, Table};

use crate::simd_pairs::{BOUNDARIES, KERNELS, rows, settings};
use crate::statistics::{assert_even, standardised};

/// How often each site proposes each site, and in a last column the outside.
fn proposals(settings: Settings) -> Vec<Vec<u32>> {
    let sites = settings.shape.sites().unwrap() as usize;
    let sweep = Pairs::new(Key::new(2), settings).unwrap().sites(0).unwrap();
    let mut pairs = vec![[0; 2]; 200_000];
    sweep.fill(0..200_000, 0..2, pairs.as_flattened_mut()).unwrap();
    let mut counts = vec![vec![0; sites + 1]; sites];
    for [source, target] in pairs {
        counts[source as usize][target as usize] += 1;
    }
    counts
}

#[test]
fn proposals_are_symmetric_for_every_kernel_and_boundary() {
    let weighted = "offsets([1,2]:3,[-1,2]:3,[1,-2]:3,[-1,-2]:3,[5,0],[-5,0])";
    for shape in ["8", "4x3", "2x3x2", "2x2x2x2"] {
        let (mut kernels, mut boundaries) =
            ([&KERNELS[..], &["moore"]].concat(), BOUNDARIES.to_vec());
        if shape == "4x3" {
            kernels.push(weighted);
            boundaries.push("reflecting,periodic".parse().unwrap());
        }
        for (kernel, boundary) in
            kernels.iter().flat_map(|&k| boundaries.iter().map(move |&b| (k, b)))
        {
            if (kernel, boundary) == (KERNELS[3], Boundary::Open) {
                continue; // Every jump leaves the lattice.
            }
            for self_pairs in [SelfPairs::Keep, SelfPairs::Redraw] {
                let counts =
                    proposals(Settings { self_pairs, ..settings(shape, kernel, boundary) });
                let (mut statistic, mut freedom) = (0.0, 0.0);
                for (i, j) in (0..counts.len()).flat_map(|i| (0..i).map(move |j| (i, j))) {
                    let (there, back) = (f64::from(counts[i][j]), f64::from(counts[j][i]));
                    if there + back > 0.0 {
                        statistic += (there - back) * (there - back) / (there + back);
                        freedom += 1.0;
                    }
                }
                let what = format!("{shape} {kernel} {boundary} {self_pairs}");
                assert!(standardised(statistic, freedom) < 5.0, "{what}: {statistic} on {freedom}");
                if self_pairs == SelfPairs::Keep {
                    assert_even(&Vec::from_iter(counts.iter().map(|row| row.iter().sum())), &what);
                } else {
                    assert!((0..counts.len()).all(|site| counts[site][site] == 0), "{what}");
                }
            }
        }
    }
}

#[test]
fn a_reflecting_wall_keeps_half_of_the_edge_sites_proposals() {
    let counts = proposals(settings("8", "nearest", Boundary::Reflecting));
    assert_even(&[counts[0][0], counts[0][1], counts[1][0], counts[1][2], counts[7][7]], "wall");
}

#[test]
fn power_law_jumps_are_rounded_and_isotropic() {
    for (rank, shape) in [(2, "9x9"), (3, "9x9x9"), (4, "9x9x9x9")] {
        let settings = settings(shape, "powerlaw(1,100,2)", Boundary::Periodic);
        let rows = rows(&Pairs::new(Key::new(1), settings).unwrap(), 0, 400_000);
        let jumps = || rows.chunks(rank).skip(1).step_by(3);
        assert!(jumps().all(|jump| jump.iter().any(|&step| step != 0)));
        if rank == 2 {
            let mean = |f: fn(f64, f64) -> f64| {
                jumps().map(|jump| f(jump[0] as f64, jump[1] as f64)).sum::<f64>() / 400_000.0
            };
            let (length, cosine) =
                (mean(libm::hypot), mean(|x, y| libm::cos(4.0 * libm::atan2(y, x))));
            assert!(
                (length / 1.98 - 1.0).abs() < 0.02 && cosine.abs() < 0.06,
                "{length}, {cosine}"
            );
        }
    }
}

#[test]
fn every_bit_of_the_sweep_and_the_pair_counts() {
    let pairs =
        Pairs::new(Key::new(1), settings("4000000000x4000000000", "independent", Boundary::Open));
    let (pairs, numbers) = (pairs.unwrap(), [3, 3 + (1 << 32), 3 + (1 << 63)]);
    let source = |sweep, pair| pairs.sites(sweep).unwrap().try_get(pair, 0).unwrap();
    let sources = numbers.iter().flat_map(|&sweep| numbers.map(|pair| source(sweep, pair)));
    assert_eq!(sources.collect::<HashSet<_>>().len(), 9);
}
