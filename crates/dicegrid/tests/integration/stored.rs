//! Sums as JSON.

use dicegrid::ErrorKind::{Mismatch, Parameter, Parse, Range};
use dicegrid::integration::{Block, Estimate, Integral, Options, Piece, Status, Step, Sums};
use dicegrid::{Key, MethodName};
use serde_json::{Value, json};

use crate::{assert_refused, keep_going, methods, pair, sobol};

/// Written by version 0.1, for [`integral`]. Never edit it: every release must read it.
const VERSION_1: &str = include_str!("sums_1.json");
/// Rows 3 to 1025 of the first replicate and 0 to 99 of the second. Never edit it either.
const VERSION_2: &str = include_str!("sums_2.json");
/// The estimate of [`integral`].
const ESTIMATE_1: &str = include_str!("estimate_1.json");

fn integral() -> Integral {
    Integral::new(
        methods(u64::MAX)[0],
        2,
        Options { replicates: 2, label: "pair".into(), ..Options::fixed(2000) },
    )
    .unwrap()
}

fn as_version_1(sums: &Sums) -> Sums {
    let mut stored = serde_json::to_value(sums).unwrap();
    for node in stored["nodes"].as_array_mut().unwrap() {
        let added = ["extremes", "prefixes", "first_values"];
        node.as_object_mut().unwrap().retain(|field, _| !added.contains(&field.as_str()));
    }
    serde_json::from_value(stored).unwrap()
}

#[test]
fn finished_version_1_sums_keep_their_value_and_mislead_no_longer() {
    let rare = |block: Block, values: &mut Vec<f64>| {
        values.extend(block.rows().flat_map(|x| [f64::from(x[0] < 0.50001), x[0]]));
        dicegrid::Result::<()>::Ok(())
    };
    let (fixed, doubling) = (sobol(1, Options::default()), sobol(1, Options::absolute(1e-5)));
    let mut sums = fixed.sums();
    let fresh = fixed.resume(&mut sums, |table| table, rare, keep_going).unwrap().unwrap();
    let mut sums = as_version_1(&sums);
    let Ok(Step::Done(old)) = fixed.next(&sums) else { panic!("no row is missing") };
    assert_eq!((&old.means, old.outputs[0].standard_error), (&fresh.means, 0.0));
    assert_eq!(old.statuses, [Status::Constant, Status::Fixed]);
    let resumed = doubling.resume(&mut sums, |table| table, rare, keep_going).unwrap().unwrap();
    assert!(resumed.converged() && resumed.outputs[0].contains(0.50001), "{resumed:?}");
    assert_eq!(Sums::from_json(&sums.to_json()).unwrap(), sums);
}

#[test]
fn version_2_and_the_estimate_are_read() {
    let (integral, mut expected) = (integral(), integral().sums());
    for (replicates, rows) in [(0..1, 3..1026), (1..2, 0..100)] {
        expected
            .merge(integral.evaluate(&Piece { replicates, rows }, |table| table, pair).unwrap())
            .unwrap();
    }
    let mut sums = Sums::from_json(VERSION_2).unwrap();
    assert_eq!((&sums, sums.to_json().as_str()), (&expected, VERSION_2.trim_end()));
    let estimate = integral.resume(&mut sums, |table| table, pair, keep_going).unwrap().unwrap();
    assert_eq!(Estimate::from_json(ESTIMATE_1).unwrap(), estimate);
    assert_eq!(estimate.to_json(), ESTIMATE_1.trim_end());
    assert_refused(
        Estimate::from_json(&ESTIMATE_1.replace("estimate/1", "estimate/2")),
        Parse,
        "estimate/2",
    );
    let miscounted = ESTIMATE_1.replace("\"replicates\":2", "\"replicates\":3");
    assert_refused(Estimate::from_json(&miscounted), Mismatch, "3 replicates");
}

#[test]
fn damaged_evidence_is_refused() {
    let stored: Value = serde_json::from_str(VERSION_2).unwrap();
    let nodes = stored["nodes"].as_array().unwrap();
    let first = nodes.iter().position(|node| node["first_row"] == 0).unwrap();
    let prefix = &nodes[first]["prefixes"][0];
    for (path, value, kind, words) in [
        ("extremes/0", json!("3ff00000000000000000000000000000"), Parse, "the lesser first"),
        ("extremes", json!(["0".repeat(32)]), Mismatch, "1 extremes for 2 outputs"),
        ("prefixes", json!([prefix, prefix, prefix]), Parse, "3 for 64 rows"),
        ("prefixes/0/sums", json!([]), Mismatch, "0 sums"),
        ("first_values", json!(["0".repeat(16)]), Parse, "1 of 32"),
        ("first_values/0", json!("7ff0000000000000"), Parse, "finite"),
    ] {
        let mut stored = stored.clone();
        *stored.pointer_mut(&format!("/nodes/{first}/{path}")).unwrap() = value;
        assert_refused(Sums::from_json(&stored.to_string()), kind, words);
    }
}

#[test]
fn version_1_is_read_and_resumes_to_the_bits_of_an_unbroken_run() {
    let (integral, piece) = (integral(), Piece { replicates: 0..2, rows: 511..1026 });
    let mut sums = Sums::from_json(VERSION_1).unwrap();
    assert_eq!(sums, as_version_1(&integral.evaluate(&piece, |table| table, pair).unwrap()));
    assert_eq!(sums.to_json(), VERSION_1.trim_end());
    assert_eq!(
        integral.resume(&mut sums, |table| table, pair, keep_going),
        integral.resume(&mut integral.sums(), |table| table, pair, keep_going)
    );
}

#[test]
fn awkward_floats_and_empty_sums_survive_the_trip() {
    for method in MethodName::all(1024).filter_map(|name| name.keyed(Key::new(u64::MAX)).unwrap()) {
        let mut sums = Integral::new(method, 1, Options::default()).unwrap().sums();
        assert_eq!(Sums::from_json(&sums.to_json()).unwrap(), sums);
        let last = Piece {
            replicates: 65_535..65_536,
            rows: Options::MAX_POINTS - 1..Options::MAX_POINTS,
        };
        sums.add(&last, &[-0.0, 5e-324, f64::MAX, 0.1]).unwrap();
        let read: Sums = serde_json::from_value(serde_json::to_value(&sums).unwrap()).unwrap();
        assert_eq!((read.to_json(), &read), (sums.to_json(), &sums));
    }
}

#[test]
fn damaged_sums_are_refused() {
    for (path, value, kind, words) in [
        ("/format", json!("dicegrid-sums/3"), Parse, "not \"dicegrid-sums/3\""),
        ("/method", json!("halton"), Parse, "halton"),
        ("/key", json!("12"), Parse, "32 hexadecimal digits"),
        ("/dimensions", json!(0), Parameter, "dimension"),
        ("/nodes/0/rows", json!(0), Range, "aligned power of two"),
        ("/nodes/0/rows", json!(2), Range, "aligned power of two"),
        ("/nodes/0/rows", json!(-1), Parse, "-1"),
        ("/nodes/0/first_row", json!(u64::MAX), Range, "2^47"),
        ("/nodes/0/replicate", json!(65_536), Range, "65,536"),
        ("/nodes/0/first_row", json!(600), Mismatch, "row 600 of replicate 0 again"),
        ("/nodes/0/sums", json!([]), Parse, "a sum for each output"),
        ("/nodes/0/sums", json!(["0".repeat(32)]), Mismatch, "1 and then 2"),
        ("/nodes/0/sums/0", json!("3ff0"), Parse, "3ff0"),
        ("/nodes/0/sums/0", json!("7ff00000000000000000000000000000"), Parse, "finite"),
        // A leaf has no rounding error, and no node's is as large as its sum.
        ("/nodes/0/sums/0", json!("3ff00000000000000000000000000001"), Parse, "rounding error"),
        ("/nodes/1/sums/0", json!("3ff00000000000003ff0000000000000"), Parse, "rounding error"),
    ] {
        let mut stored: Value = serde_json::from_str(VERSION_1).unwrap();
        *stored.pointer_mut(path).unwrap() = value;
        assert_refused(Sums::from_json(&stored.to_string()), kind, words);
        assert!(serde_json::from_value::<Sums>(stored).is_err());
    }
    assert_refused(Sums::from_json(&VERSION_1[..200]), Parse, "EOF");
}
