use dicegrid::reference::physics_in_parallel::BoundaryCondition::{Periodic, Reflective};
use dicegrid::reference::physics_in_parallel::KernelType::{NearestNeighbor, PowerLaw, Uniform};
use dicegrid::reference::physics_in_parallel::SourceMode::{Origin, RandomUniform};
use dicegrid::reference::physics_in_parallel::{KernelType, PairTable, RandPairGenerator};
use dicegrid::{ErrorKind, Table};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::support::{on_threads, seeded};
use crate::{check_fills, oracle, ulps, vectors};

fn lines() -> impl Iterator<Item = Value> {
    vectors!("pairs_v1.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

fn kernel_of(line: &Value) -> KernelType {
    let (name, fields) = line["kernel"].as_object().unwrap().iter().next().unwrap();
    let real = |field: &str| fields[field].as_f64().unwrap();
    match name.as_str() {
        "PowerLaw" => PowerLaw { l: real("l"), c: real("c"), mu: real("mu") },
        "Uniform" => Uniform { l: real("l"), c: real("c") },
        _ => NearestNeighbor { d: fields["d"].as_u64().unwrap() },
    }
}

fn buffers(pairs: &RandPairGenerator) -> [&[i64]; 3] {
    [pairs.sources(), pairs.displacements(), pairs.targets()]
}

#[test]
fn simd_pairs_equal_the_vectors() {
    let mut reproduced = 0;
    for line in lines() {
        let [key, sweep, count] = ["key", "sweep", "num_pairs"].map(|f| line[f].as_u64().unwrap());
        let array = |name: &str| {
            serde_json::from_value::<Vec<Vec<i64>>>(line[name].clone()).unwrap().concat()
        };
        let shape: Vec<u64> = serde_json::from_value(line["shape"].clone()).unwrap();
        let mode = if line["source_mode"] == "origin" { Origin } else { RandomUniform };
        let kernel = kernel_of(&line);
        let pairs = RandPairGenerator::new(&shape, kernel, count as usize, mode, key);
        if line["note"] != "ordinary" && matches!(kernel, PowerLaw { .. }) {
            assert_eq!(pairs.unwrap_err().kind(), ErrorKind::Parameter);
            continue;
        }
        let mut pairs = pairs.unwrap();
        pairs.refresh_at(sweep);
        assert_eq!(buffers(&pairs), ["sources", "displacements", "targets"].map(array), "{line}");

        for (rule, name) in [(Periodic, "targets_periodic"), (Reflective, "targets_reflective")] {
            let raw = pairs.targets().iter().zip(shape.iter().cycle());
            let wrapped = raw.map(|(&x, &extent)| rule.wrap(extent, x).unwrap() as i64);
            assert_eq!(wrapped.collect::<Vec<_>>(), array(name));
        }

        let mut samples = vec![0.0; count as usize];
        kernel.fill(key, sweep, 0..count, &mut samples).unwrap();
        for (pair, ours) in samples.into_iter().enumerate() {
            let hex = line["kernel_sample_bits_hex"][pair].as_str().unwrap();
            let theirs = f64::from_bits(u64::from_str_radix(hex, 16).unwrap());
            let allowed = if let PowerLaw { .. } = kernel { 4 } else { 0 };
            assert!(ulps(ours, theirs) <= allowed, "{ours} against {theirs} for {kernel:?}");
        }
        reproduced += 1;
    }
    assert_eq!(reproduced, 41);
}

#[test]
fn simd_long_batches_equal_the_oracle() {
    for shape in [&[7][..], &[64, 1000], &[5, 1, 1 << 62], &[3; 9]] {
        let (rank, count) = (shape.len(), 5001);
        let neighbour = NearestNeighbor { d: rank as u64 };
        for kernel in
            [neighbour, Uniform { l: 40.0, c: -3.0 }, PowerLaw { l: 1e4, c: 1.0, mu: 0.7 }]
        {
            let mut expected = [(); 3].map(|()| vec![0; count * rank]);
            oracle::pairs(shape, kernel, 11, u64::MAX, &mut expected);
            let mut pairs =
                RandPairGenerator::new(shape, kernel, count, RandomUniform, 11).unwrap();
            pairs.refresh_at(u64::MAX);
            assert!(buffers(&pairs) == expected, "{kernel:?} on {shape:?}");
            pairs.refresh_at(0);
            on_threads(2, || pairs.par_refresh_at(u64::MAX));
            assert!(buffers(&pairs) == expected, "{kernel:?} on {shape:?} and two threads");
        }
    }
}

#[test]
fn tables_hold_the_generators_pairs() {
    let kernel = PowerLaw { l: 100.0, c: 1.0, mu: 0.7 };
    for (shape, mode) in [(&[7, 5][..], RandomUniform), (&[3; 11], Origin)] {
        let (rank, columns) = (shape.len(), 3 * shape.len() as u64);
        let mut pairs = RandPairGenerator::new(shape, kernel, 1500, mode, 11).unwrap();
        pairs.refresh_at(4);
        for rule in [None, Some(Periodic), Some(Reflective)] {
            let table = PairTable::new(shape, kernel, mode, 11, 4).unwrap().with_boundary(rule);
            let cell = |row: u64, column: u64| {
                let (kind, axis) = (column as usize / rank, column as usize % rank);
                let raw = buffers(&pairs)[kind][row as usize * rank + axis];
                rule.filter(|_| kind == 2)
                    .map_or(raw, |rule| rule.wrap(shape[axis], raw).unwrap() as i64)
            };
            check_fills(&table, (77, 1423), (0, columns), cell);
            check_fills(&table, (5, 0), (0, columns), cell);
            let single = |row, column| table.try_get::<i64>(row, column).unwrap();
            check_fills(&table, (u64::MAX - 8, 9), (1, 4), single);
            assert_eq!(table.try_get::<i64>(0, columns).unwrap_err().kind(), ErrorKind::Range);
        }
    }
}

/// A long jump magnifies the last bit of a limit's power, so this tries many limits. For about
/// one in a thousand, glibc's own power is not correctly rounded, and nothing portable can follow.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn nearly_every_power_law_is_within_four_ulp_of_glibc() {
    let (mut out, mut apart) = (vec![0.0; 1000], 0);
    for key in 0..2000 {
        let unit = |draw| oracle::unit([key, 0, 0, 0, 0], draw);
        let (c, mu) = (0.1 + 9.0 * unit(0), 0.05 + 4.0 * unit(1));
        let kernel = PowerLaw { l: c * (1.0 + 1e6f64.powf(unit(2))), c, mu };
        kernel.fill(key, 1, 0..1000, &mut out).unwrap();
        let theirs = oracle::kernel_samples(kernel, key, 1);
        apart += u32::from((0..).zip(&out).any(|(pair, &ours)| ulps(ours, theirs(pair)) > 4));
    }
    assert!(apart <= 6, "{apart} of 2000 kernels");
}

#[test]
fn buffers_hold_zeros_and_then_one_sweep() {
    let mut pairs =
        RandPairGenerator::new(&[5, 6], Uniform { l: 9.0, c: 2.0 }, 3, RandomUniform, 1).unwrap();
    assert_eq!((pairs.sweep(), buffers(&pairs)), (None, [&[0; 6][..]; 3]));
    pairs.refresh_at(4);
    assert_eq!((pairs.sweep(), pairs.num_pairs(), pairs.rank()), (Some(4), 3, 2));
    let last = pairs.pair(-1);
    assert_eq!([last.source, last.displacement, last.target], buffers(&pairs).map(|all| &all[4..]));
    assert_eq!(pairs.pair(3), pairs.pair(0));
    assert_eq!(pairs.pair(i64::MIN), pairs.pair(1));
}

#[test]
fn sites_are_row_major() {
    assert_eq!(Periodic.site(&[4, 10], &[-1, 12]), Ok(32));
    assert_eq!(Reflective.site(&[4, 10, 1], &[-1, 10, 7]), Ok(18));
    assert_eq!(Reflective.wrap(1 << 62, i64::MIN), Ok(2));
    assert!(Periodic.site(&[4, 10], &[0]).is_err() && Periodic.wrap(0, 0).is_err());
    assert_eq!(Periodic.site(&[1 << 32; 2], &[0; 2]).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn the_first_fault_is_named() {
    let (bad, good) = (NearestNeighbor { d: 0 }, NearestNeighbor { d: 1 });
    let cases: [(&[u64], _, _, _); 12] = [
        (&[], bad, 0, "an empty shape"),
        (&[3, 0, 0], bad, 0, "0 on axis 1"),
        (&[u64::MAX], good, 1, "from 1 to 2^62"),
        (&[3], bad, 0, "at least one pair"),
        (&[3], bad, 1, "d = 0 and rank 1"),
        (&[3], Uniform { l: 2.0, c: 8.0 }, 1, "l = 2.0, c = 8.0"),
        (&[3], Uniform { l: 1e19, c: 1.0 }, 1, "l <= 2^61"),
        (&[3], PowerLaw { l: 8.0, c: -1.0, mu: 1.0 }, 1, "c = -1.0"),
        (&[3], PowerLaw { l: 8.0, c: 2.0, mu: 1e-15 }, 1, "mu >= 1e-9"),
        (&[3], PowerLaw { l: 8.0, c: 2.0, mu: 2000.0 }, 1, "c^-mu"),
        (&[3], PowerLaw { l: 1e19, c: 1.0, mu: 0.5 }, 1, "below 2^61"),
        (&[3], good, usize::MAX, "fit in memory"),
    ];
    for (shape, kernel, count, message) in cases {
        let error = RandPairGenerator::new(shape, kernel, count, Origin, 0).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
    assert_eq!(bad.fill(0, 0, 0..1, &mut [0.0]).unwrap_err().kind(), ErrorKind::Parameter);
    assert_eq!(good.fill(0, 0, 0..2, &mut [0.0]).unwrap_err().kind(), ErrorKind::Buffer);
    // An upper limit that stands for infinity is no fault.
    assert!(PowerLaw { l: f64::MAX, c: 1.0, mu: 2.0 }.fill(0, 0, 0..1, &mut [0.0]).is_ok());
}

#[test]
#[cfg(feature = "serde")]
fn json_is_the_originals() {
    for line in lines() {
        assert_eq!(serde_json::to_value(kernel_of(&line)).unwrap(), line["kernel"]);
        let kernel: KernelType = serde_json::from_value(line["kernel"].clone()).unwrap();
        assert_eq!(kernel, kernel_of(&line));
    }
    let modes = serde_json::to_string(&[Origin, RandomUniform]).unwrap();
    assert_eq!(modes, r#"["origin","random_uniform"]"#);
}

fn extreme() -> impl Strategy<Value = f64> {
    let edges = [0.0, 5e-324, 1e-300, 1e-9, 1.0, 1.0 + f64::EPSILON, 2000.0, 2e18, 1e19, f64::MAX];
    prop_oneof![
        4 => select(edges.to_vec()),
        4 => (-12.0..20.0).prop_map(|exponent| 10f64.powf(exponent)),
        1 => any::<u64>().prop_map(f64::from_bits),
        1 => select(vec![f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -1.0, -2e18]),
    ]
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn extreme_kernels_are_refused_or_stay_in_their_limits(l in extreme(), c in extreme(), mu in extreme(), key: u64) {
        for kernel in [PowerLaw { l, c, mu }, Uniform { l, c }] {
            let Ok(mut pairs) = RandPairGenerator::new(&[1 << 62, 1], kernel, 16, RandomUniform, key) else { continue };
            // Overflow checks are on.
            pairs.refresh_at(0);
            let mut lengths = [0.0; 16];
            kernel.fill(key, 0, 0..16, &mut lengths).unwrap();
            for (pair, length) in (0..).zip(lengths) {
                let theirs = oracle::kernel_samples(kernel, key, 0)(pair);
                prop_assert!(c <= length && length <= l + l.abs() * 1e-6, "{length} from {kernel:?}");
                prop_assert!((length - theirs).abs() <= theirs.abs() * 1e-6, "{length} from {kernel:?}");
            }
        }
    }
}
